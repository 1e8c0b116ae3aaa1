// Reads a branch's first-parent history, with the files that each commit changed.

import pLimit, { type LimitFunction } from "p-limit";
import { cached } from "../../model/collections.ts";
import type { TreeFile } from "./trees.ts";
import { loadFiles, type TreeReader } from "./trees.ts";
/** One file before and after a commit. */
export interface FileChange {
  readonly path: string;
  readonly before?: TreeFile;
  readonly after?: TreeFile;
}

/**
 * A commit on the branch's first-parent history: a merge, a squash or a direct push. Each is a state that the branch
 * was in, and so one that Flux could have fetched. Commits inside a merged branch are not landings. `changes` is the
 * diff against the first parent.
 */
export interface Landing {
  readonly id: string;
  readonly parent?: string;
  /** Seconds since the epoch. A clock can be wrong, so it is never before that of its parent. */
  time: number;
  readonly changes: readonly FileChange[];
}

interface Known {
  readonly landings: Map<string, Landing>;
  /** One object for each version of a file. A commit's `after` is a later one's `before`, so it is parsed only once. */
  readonly versions: Map<string, TreeFile>;
  readonly tips: string[];
  readonly oneAtATime: LimitFunction;
}

const known = new WeakMap<TreeReader, Known>();
const FORMAT =
  "--first-parent --raw --root -z --no-renames --no-abbrev --no-show-signature --no-follow --format=%H%x20%ct%x20%P";

async function read(reader: TreeReader, commit: string, { landings, versions, tips }: Known): Promise<void> {
  await reader.repository.remote?.history();
  const log = (...more: string[]): Promise<string> =>
    reader.repository.git.text(["log", ...FORMAT.split(" "), commit, ...more, "--"]);
  const fields = ((await log(...tips.slice(-1).map((tip) => `^${tip}`))) || (await log())).split("\0");
  const fileOf = (path: string, mode = "", id = ""): TreeFile | undefined =>
    mode.startsWith("100")
      ? cached(versions, `${id} ${path}`, (): TreeFile => ({ path, id, type: "file", commit: "", reader }))
      : undefined;
  let changes: FileChange[] = [];
  for (let index = 0; index < fields.length; index++) {
    const [first = "", second, third, fourth] = (fields[index] ?? "").trim().split(" ");
    if (first.startsWith(":")) {
      const path = fields[++index] ?? "";
      changes.push({ path, before: fileOf(path, first.slice(1), third), after: fileOf(path, second, fourth) });
    } else if (first) {
      changes = [];
      landings.set(first, { id: first, time: Number(second), parent: third, changes });
    }
  }
  tips.push(commit);
}

/** The branch's own commits from this one back. It takes one pass over history, and none of the files' contents. */
export function landingsUpTo(reader: TreeReader, commit: string): Promise<Landing[]> {
  const store = cached(
    known,
    reader,
    (): Known => ({ landings: new Map(), versions: new Map(), tips: [], oneAtATime: pLimit(1) }),
  );
  return store.oneAtATime(async () => {
    const line: Landing[] = [];
    for (let id: string | undefined = commit; id; id = line.at(-1)?.parent) {
      if (!store.landings.has(id)) await read(reader, id, store);
      line.push(store.landings.get(id) as Landing);
    }
    for (const [index, landing] of [...line.entries()].reverse())
      landing.time = Math.max(landing.time, line[index + 1]?.time ?? 0);
    return line;
  });
}

export const loadChanges = (changes: readonly FileChange[]): Promise<void> =>
  loadFiles(changes.flatMap(({ before, after }) => [before ?? [], after ?? []].flat()));
