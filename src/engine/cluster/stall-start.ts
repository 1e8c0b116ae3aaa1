// When a stall began, and at which commits the owner may have run in spite of it. stalls.ts finds its cause.

import { isDeepStrictEqual } from "node:util";
import { keyOf, specOf } from "../../model/objects.ts";
import { factsOf, hasSameCause, isUncertain, type Stall } from "../../model/stalls.ts";
import type { Cluster, OwnerState } from "./state.ts";

/**
 * Whether nobody but the root can have applied what causes this stall: the root suspends itself, or suspends or
 * removes its own source. The commit that does so has been applied, or there would be no stall.
 */
function comesFromRootApply({ cause, blamed }: Stall, owner: OwnerState, { rootKey, rootSource }: Cluster): boolean {
  if (cause === "source-suspended" || cause === "source")
    return blamed !== undefined && keyOf(blamed) === keyOf(rootSource);
  return owner.key === rootKey && ["suspended", "missing", "dependency"].includes(cause);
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
 * or gives it a new `path` while its source is suspended. No cause may be sure to keep it idle.
 */
function mayRunAnyway(owner: OwnerState, previous: OwnerState | undefined): boolean {
  const [before = [], after = []] = [previous, owner].map((each) =>
    each?.stallCauses.filter(({ isTakenAsMet }) => !isTakenAsMet),
  );
  const isIn = (causes: Stall[], stall: Stall): boolean => causes.some((each) => hasSameCause(each, stall));
  // A build that is broken in Git does not stop an owner whose source still has an older revision.
  const hasOlderRevision = after.some(({ cause }) => cause === "source-suspended");
  const keepsIdle = (stall: Stall): boolean => {
    const { reapplies, liesIn, races } = factsOf(stall);
    if (isUncertain(stall) || reapplies || (hasOlderRevision && liesIn === "files")) return false;
    return isIn(before, stall) || !races;
  };
  const aCauseEnds = before.some((stall) => !isIn(after, stall));
  const appliesNewSpec =
    after.every((stall) => factsOf(stall).reapplies) &&
    !isDeepStrictEqual(previous && specOf(previous.object), specOf(owner.object));
  return (aCauseEnds || appliesNewSpec) && !after.some(keepsIdle);
}

/** With which commit a stall began, and whether the owner still applied that commit. */
export function beginningOf(
  stall: Stall,
  owner: OwnerState,
  cluster: Cluster,
  stallsItself: boolean,
): Pick<Stall, "since" | "isAppliedFirst" | "racedAt" | "uncertainBefore"> {
  const { arrival, tree } = cluster;
  const previous = arrival.previous?.owners.get(owner.key);
  const winsRace = arrival.assumes?.racesWon?.get(owner.key) === tree.commit;
  if (previous?.stall) {
    const { since, racedAt: earlier = [] } = previous.stall;
    const races = arrival.followsDirectly && mayRunAnyway(owner, previous);
    return {
      since,
      isAppliedFirst: (races && winsRace && owner.own.state !== "broken") || undefined,
      racedAt: races ? [...earlier, tree.commit] : earlier,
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
    return { since, isAppliedFirst: undefined, racedAt: [] };

  const surelyApplied = previous !== undefined && (comesFromRootApply(stall, owner, cluster) || stallsItself);
  // In the change itself, the owner's first pass covers this race (passes.ts).
  const races = beginsHere && !surelyApplied && (factsOf(stall).races || !previous) && !arrival.isChange;
  const isAppliedFirst = surelyApplied || (races && winsRace) || undefined;
  return { since, isAppliedFirst, racedAt: races ? [tree.commit] : [] };
}
