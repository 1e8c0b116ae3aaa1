// The search for the last commit that a stalled owner applied.

import { uniq } from "es-toolkit";
import { textAt } from "../../model/fields.ts";
import { LIMITS } from "../../model/limits.ts";
import { specOf } from "../../model/objects.ts";
import { cleanPath, directoriesOf, parentOf } from "../../model/paths.ts";
import type { Stall } from "../../model/stalls.ts";
import type { FileChange, Landing } from "../../system/git/line.ts";
import type { Cluster, OwnerState } from "../cluster/state.ts";
import { pathsReadBy, withUpstream } from "../cluster/state.ts";
import { locate } from "../compare/causes.ts";

const failsOnItsFiles = ({ cause }: Stall): boolean => ["broken", "invalid", "render"].includes(cause);

/** Where a commit is likely to have begun or ended the owner's stall. */
function watchedBy(cluster: Cluster, owner: OwnerState): string[] {
  const { object, job, symptoms, parent } = owner;
  const declared = [
    locate(cluster, cluster.owners.get(parent ?? owner.key), object),
    ...job.lookups.map(({ found }) => found && locate(cluster, cluster.owners.get(found.provider ?? ""), found.object)),
  ].flatMap((place) => place?.file ?? []);
  const own = [
    ...pathsReadBy(owner).map(parentOf),
    cleanPath(textAt(specOf(object), "path")),
    ...(job.inputs?.missing ?? []),
  ];
  return uniq([...declared, ...(symptoms.some(failsOnItsFiles) ? own.filter(Boolean) : [])]);
}

/**
 * The commits that touched an owner's stall, back to the one that began it, or nothing if there are too many. `at` gives
 * what a commit shows on its own.
 */
export async function commitsOfStall(
  cluster: Cluster,
  key: string,
  line: readonly Landing[],
  at: (commit: string) => Promise<Cluster | undefined>,
): Promise<Landing[] | undefined> {
  // It applies a commit only if those that hold it up now did.
  const suspects = withUpstream(cluster, [key]).filter((each) => each.key === key || each.stall);
  const causes = new Set(suspects.flatMap(({ symptoms }) => symptoms.map(({ cause }) => cause)));
  const watched = new Set(suspects.flatMap((each) => watchedBy(cluster, each)));
  const isStalledAt = async (index: number): Promise<boolean> => {
    const then = line[index] && (await at(line[index].id));
    const stalled = suspects
      .flatMap((each) => then?.owners.get(each.key) ?? [])
      .filter(({ stall, symptoms }) => stall || symptoms.some(({ cause }) => causes.has(cause)));
    for (const path of stalled.flatMap((each) => (then ? watchedBy(then, each) : []))) watched.add(path);
    return stalled.length > 0;
  };
  const isWatched = ({ path }: FileChange): boolean =>
    watched.has(path) || [...directoriesOf([path])].some((each) => watched.has(each));

  const found: Landing[] = [];
  for (let stalled = 0; found.length < LIMITS.backlogSteps; ) {
    let edit = line.findIndex(({ changes, parent }, index) => index >= stalled && (!parent || changes.some(isWatched)));
    if (edit > stalled && !(await isStalledAt(edit))) {
      // It began later, through a file that was not watched. That is most often a recent commit.
      for (let reach = 1; edit - stalled > 1; reach *= 2) {
        const middle = Math.min(stalled + reach, (stalled + edit) >> 1);
        if (await isStalledAt(middle)) stalled = middle;
        else edit = middle;
      }
      return [...found, line[stalled] as Landing];
    }
    found.push(line[edit] as Landing);
    stalled = edit + 1;
    if (!(await isStalledAt(stalled))) return found;
  }
  return undefined;
}
