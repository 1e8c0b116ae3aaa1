// Clusters that follow a tag or another branch get each step only when someone releases it.

import { uniq } from "es-toolkit";
import { type Cluster, readsAny } from "../../engine/cluster/state.ts";
import type { Repository } from "../../system/git/repository.ts";

/**
 * Tells whether to assume that a tag or branch gets each step before the next is merged, as the instructions then ask.
 * That is not assumed of a ref on a line that the change edits: moving a pin from v1 to v2 is itself the release, and
 * only the real tags show what it deletes.
 */
export async function releasedRefs({ git }: Repository, from: string, to: string): Promise<(ref: string) => boolean> {
  const patch = await git.lines(["diff-tree", "-r", "--patch", "--unified=0", from, to]);
  const edited = patch.filter((line) => /^[-+].*\b((branch|tag|semver)["']?:|value:|refs\/)/.test(line));
  return (ref) => !edited.some((line) => line.includes(ref));
}

/** Each cluster that reads these files through another ref, in words. */
export const followersOf = (states: readonly Cluster[], files: ReadonlySet<string>): string[] =>
  uniq(
    states.flatMap(({ root, owners }) =>
      [...owners.values()].flatMap((owner) =>
        owner.job.trailing && readsAny(owner, files) ? `${root.cluster}, where ${owner.job.trailing}` : [],
      ),
    ),
  );
