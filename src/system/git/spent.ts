// Tells whether a commit's removal marker was used up by an earlier merge.

import { mergeTree } from "./change.ts";
import { log, mergeBase } from "./history.ts";
import type { Repository } from "./repository.ts";

const MOST_PATHS = 200;
const MOST_CANDIDATES = 20;

/**
 * Whether the base has had all of this commit's change since it was made. A branch that is reused after a squash
 * brings its old marker along, and that must not cover the same removal a second time.
 */
export async function isSpent(repository: Repository, base: string, commit: string): Promise<boolean> {
  const { git } = repository;
  const start = await mergeBase(repository, base, commit);
  if (!start || start === base) return false;
  const paths = (await git.text(["diff-tree", "-r", "-z", "--name-only", start, commit])).split("\0").filter(Boolean);
  const [marked] = await log(repository, ["--max-count=1", commit]);
  if (!marked || paths.length === 0) return false;
  const edits = await log(repository, ["--first-parent", base, `^${start}`, "--", ...paths.slice(0, MOST_PATHS)]);
  for (const { id, tree } of edits.filter(({ time }) => time >= marked.time).slice(-MOST_CANDIDATES)) {
    const merged = await mergeTree(repository, id, commit);
    if (merged.conflicts.length === 0 && merged.tree === tree) return true;
  }
  return false;
}
