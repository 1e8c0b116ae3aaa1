import { commitTree, mergeTree } from "./change.ts";
import { log, mergeBase } from "./history.ts";
import type { MarkedCommit } from "./marked.ts";
import type { Repository } from "./repository.ts";

/**
 * Rebuilds a marked commit's change on the base that it had when it was written. After a rebase the same edit can
 * delete more than its author saw. Gives undefined if the base has not moved.
 */
export async function beforeRebase(
  repository: Repository,
  { base, commit, authorTime }: MarkedCommit,
): Promise<{ from: string; to: string } | undefined> {
  const start = authorTime && (await mergeBase(repository, base, commit));
  if (!start) return undefined;
  const line = ["--first-parent", "--max-count=1", start];
  const [then] = await log(repository, [`--until=@${authorTime} +0000`, ...line]);
  const from = (then ?? (await log(repository, ["--max-parents=0", ...line]))[0])?.id;
  if (!from || from === start) return undefined;
  const undone = await commitTree(repository, `${from}^{tree}`, [start]);
  const { tree, conflicts } = await mergeTree(repository, undone, commit);
  // If undoing the base's newer commits conflicts, we cannot recover the original, and use the commit's tree as it is.
  return { from, to: await commitTree(repository, conflicts.length > 0 ? `${commit}^{tree}` : tree, [from]) };
}
