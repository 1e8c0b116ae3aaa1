// The manual work that is left after the steps, such as copying data from a kept claim to the one that replaces it.

import { uniq } from "es-toolkit";
import type { Removal } from "../../engine/plan/types.ts";
import { idOf, type ObjectRef } from "../../model/objects.ts";
import { keyInCluster } from "../../model/owners.ts";
import { sample } from "../../model/text.ts";
import type { Report } from "../../verdict/verdict.ts";
import type { Target } from "../protect/candidates.ts";
import { subjectFor } from "../protect/protect.ts";
import { keyOfTarget } from "./guarded.ts";
import { isLost, type Keep } from "./keep.ts";

/** For each kept claim, keyed by `keyInCluster`: the new claims that its app may use instead. */
export type Successors = ReadonlyMap<string, readonly ObjectRef[]>;

const isClaim = ({ kind }: ObjectRef): boolean => kind === "PersistentVolumeClaim";

/** `atTheEnd` gives every object after the change. It is asked for only when a chart drops a claim. */
export async function successorsOf(
  kept: readonly Removal[],
  additions: readonly string[],
  atTheEnd: () => Promise<readonly Target[]>,
): Promise<Successors> {
  const isClaimOfChart = (each: Removal): boolean => isClaim(each) && each.owner.kind === "HelmRelease";
  const added = new Set(additions);
  const arrivals = (kept.some(isClaimOfChart) ? await atTheEnd() : []).filter(
    (each) => isClaim(each.object) && added.has(keyOfTarget(each)),
  );
  const newClaimsOfSameRelease = ({ cluster, owner }: Removal): ObjectRef[] =>
    arrivals
      .filter((each) => idOf(each.owner.object) === idOf(owner))
      .map(subjectFor)
      .filter((each) => each.cluster === cluster);
  return new Map(
    kept.flatMap((each) => {
      const successors = each.successor ? [each.successor] : isClaimOfChart(each) ? newClaimsOfSameRelease(each) : [];
      return successors.length > 0 ? [[keyInCluster(each), successors]] : [];
    }),
  );
}

/**
 * Warns that the app will start on an empty claim. It is printed before the steps, while the user can still keep the
 * old name.
 */
export const successorNotes = (kept: readonly Removal[], successors: Successors): string[] =>
  kept.flatMap((each) => {
    const names = successors.get(keyInCluster(each))?.map(idOf);
    return names
      ? `The steps keep ${idOf(each)}, but the app gets ${sample(names)}, which starts empty. Either copy the data across after step 2, or change the branch to keep the old name.`
      : [];
  });

/** What is left to do for each object that stays with no owner. */
export const choresIn = ({ removals }: Report, keep: Keep, successors: Successors): string[] =>
  uniq(
    removals.flatMap((each) => {
      const purpose = keep.get(keyInCluster(each));
      if (purpose === "orphaned")
        return `All that ${idOf(each)} applied stays in the cluster, unmanaged, and its workloads keep running. Delete what you no longer need.`;
      if (isLost(each) || purpose === undefined || purpose === "adopted") return [];
      return purpose === "copied" || successors.has(keyInCluster(each))
        ? `Copy the data of ${idOf(each)} to the object that replaces it, which starts empty. Then delete the old one.`
        : `${idOf(each)} stays in the cluster, unmanaged. Delete it when you no longer need it.`;
    }),
  );
