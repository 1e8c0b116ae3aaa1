// When a stall began, and at which commits the owner may have run in spite of it. stalls.ts finds its cause.

import { isDeepStrictEqual } from "node:util";
import { uniq } from "es-toolkit";
import { keyOf, specOf } from "../../model/objects.ts";
import { dependenciesOf } from "../../model/owners.ts";
import { factsOf, hasSameCause, isUncertain, type Race, type Stall } from "../../model/stalls.ts";
import type { Cluster, OwnerState } from "./state.ts";
import { storedRevisionsOf } from "./stored-revision.ts";

/**
 * Whether nobody but the root can have applied what causes this stall: the root suspends itself, or suspends or
 * removes its own source. The commit that does so has been applied, or there would be no stall.
 */
function comesFromRootApply(stall: Stall, owner: OwnerState, { rootKey, rootSource }: Cluster): boolean {
  const { cause, blamed } = stall;
  if (cause === "source-suspended" || cause === "source")
    return blamed !== undefined && keyOf(blamed) === keyOf(rootSource);
  return owner.key === rootKey && factsOf(stall).races === true;
}

/**
 * Whether the owner waits for a dependency that stalled at the commit before, and still applied that one. The owner's
 * own stall begins only now, but what causes it is in the cluster already, so there is no race.
 */
function wasBoundToStall({ stallCauses }: OwnerState, previous: OwnerState | undefined, { arrival }: Cluster): boolean {
  const stalledBefore = (previous ? dependenciesOf(previous) : [])
    .filter(({ key }) => arrival.previous?.owners.get(key)?.stall?.isAppliedFirst)
    .map(({ ref }) => keyOf(ref));
  return stallCauses.some(
    ({ cause, blamed }) => cause === "dependency" && blamed && stalledBefore.includes(keyOf(blamed)),
  );
}

/** The earlier cause of an ongoing stall, if it may have kept nothing from the cluster. */
function uncertainBefore(earlier: Stall, stall: Stall): Stall | undefined {
  if (earlier.uncertainBefore || hasSameCause(earlier, stall)) return earlier.uncertainBefore;
  // An owner resumes under a suspended source. It applies the stored revision, as if it had never been suspended.
  const isMadeUpFor = factsOf(stall).reapplies && earlier.cause !== "broken";
  return isUncertain(earlier) || isMadeUpFor ? earlier : undefined;
}

/**
 * Whether an owner may run at a commit although it is stalled after it. One commit mends its build and suspends it, say,
 * or gives it a new `path` while its source is suspended.
 */
function mayRunAnyway(owner: OwnerState, previous: OwnerState | undefined): boolean {
  const [before = [], after = []] = [previous, owner].map((each) =>
    each?.stallCauses.filter(({ isTakenAsMet }) => !isTakenAsMet),
  );
  const isIn = (causes: Stall[], stall: Stall): boolean => causes.some((each) => hasSameCause(each, stall));
  const reapplies = (stall: Stall): boolean => factsOf(stall).reapplies === true;
  // A build that is broken in Git does not stop an owner whose source still has an older revision.
  const hasOlderRevision = after.some(({ cause }) => cause === "source-suspended");
  const mayLetItRun = (stall: Stall): boolean =>
    isUncertain(stall) || reapplies(stall) || (hasOlderRevision && factsOf(stall).liesIn === "files");
  const mayComeTooLate = (stall: Stall): boolean => factsOf(stall).races === true && !isIn(before, stall);

  const hasNewSpec = !isDeepStrictEqual(previous && specOf(previous.object), specOf(owner.object));
  if (hasNewSpec && after.some(reapplies) && after.every(mayLetItRun)) return true;
  const aCauseEnds = before.some((stall) => !isIn(after, stall));
  return aCauseEnds && after.every((stall) => mayLetItRun(stall) || mayComeTooLate(stall));
}

/** An owner that runs at this commit builds its files, or those that its suspended source has stored. */
function racesOf(owner: OwnerState, cluster: Cluster): Race[] {
  const { commit } = cluster.tree;
  return uniq([commit, ...storedRevisionsOf(cluster, owner)]).map((revision) => ({ commit, revision }));
}

/** With which commit a stall began, and whether the owner still applied that commit. */
export function beginningOf(
  stall: Stall,
  owner: OwnerState,
  cluster: Cluster,
  stallsItself: boolean,
): Pick<Stall, "since" | "isAppliedFirst" | "races" | "uncertainBefore"> {
  const { arrival, tree } = cluster;
  const previous = arrival.previous?.owners.get(owner.key);
  const winsRace = arrival.assumes?.racesWon?.get(owner.key)?.commit === tree.commit;
  if (previous?.stall) {
    const { since, races: earlier = [] } = previous.stall;
    const mayRun = arrival.followsDirectly && mayRunAnyway(owner, previous);
    return {
      since,
      isAppliedFirst: (mayRun && winsRace && owner.own.state !== "broken") || undefined,
      races: mayRun ? [...earlier, ...racesOf(owner, cluster)] : earlier,
      uncertainBefore: uncertainBefore(previous.stall, stall),
    };
  }

  // If commits were skipped, or the parent was not built at the commit before, the stall may be older than this commit.
  const parentBefore = arrival.previous?.owners.get(owner.parent ?? "");
  const beginsHere = arrival.followsDirectly && parentBefore?.own.state !== "unbuilt";
  const since = beginsHere ? tree.commit : undefined;
  // An owner that does not build has nothing to apply. A new one is stalled from its start, unless it can apply the
  // revision that its source has stored.
  if (owner.own.state === "broken" || !(previous || mayRunAnyway(owner, undefined)))
    return { since, isAppliedFirst: undefined, races: [] };

  const surelyApplied = previous !== undefined && (comesFromRootApply(stall, owner, cluster) || stallsItself);
  const causeMayComeLate = factsOf(stall).races && !wasBoundToStall(owner, previous, cluster);
  const mayRun = beginsHere && !surelyApplied && (causeMayComeLate || !previous);
  const isAppliedFirst = surelyApplied || (mayRun && winsRace) || undefined;
  return { since, isAppliedFirst, races: mayRun ? racesOf(owner, cluster) : [] };
}
