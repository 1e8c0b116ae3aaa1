// Searches many texts for many words at once.

import { cached } from "./collections.ts";

interface Branch {
  readonly next: Map<number, Branch>;
  word?: string;
}

/** The words that any of the texts holds. Each text is read once, however many words there are. */
export function wordsIn(texts: readonly string[], words: Iterable<string>): Set<string> {
  const root: Branch = { next: new Map() };
  for (const word of words) {
    let branch = root;
    for (let at = 0; at < word.length; at++)
      branch = cached(branch.next, word.charCodeAt(at), (): Branch => ({ next: new Map() }));
    branch.word = word;
  }
  const found = new Set<string>();
  for (const text of texts) {
    for (let start = 0; start < text.length; start++) {
      let branch: Branch | undefined = root;
      for (let at = start; branch && at < text.length; at++) {
        branch = branch.next.get(text.charCodeAt(at));
        if (branch?.word) found.add(branch.word);
      }
    }
  }
  return found;
}
