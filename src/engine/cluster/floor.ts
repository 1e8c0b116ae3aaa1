// The floor: an object that the base builds and the head does not is reported, even if we believe that a stall kept it
// from the cluster. That belief comes from history and can be wrong, and it must not hide a deletion.

import { addressOfHolding } from "../../model/owners.ts";
import { describeWait, factsOf, isUncertain } from "../../model/stalls.ts";
import { combined, withFate } from "../plan/combine.ts";
import { findUnscoped, isInvalid } from "../plan/invalid.ts";
import type { ClusterPlan, PlannedLoss } from "../plan/plan.ts";
import { isSetting, protectionsOf, unprotected } from "../plan/protections.ts";
import { takerAmong } from "../plan/takers.ts";
import type { OwnerChange } from "../plan/types.ts";
import { waitingIn } from "./pending.ts";
import { type Cluster, withUpstream } from "./state.ts";

const UNSURE = "The cluster may be behind Git, and Git does not show that it stays.";

/** Takes off the protections that the base asks for and the cluster lacks, as when no tag has them yet. */
export const asFarAsApplied =
  (held: Cluster) =>
  (change: OwnerChange): OwnerChange => {
    const now = held.owners.get(change.key);
    if (
      !now ||
      !change.before ||
      (now.fingerprint === change.before.fingerprint && now.object === change.before.object)
    )
      return change;
    const lacking = protectionsOf(change.before).filter((protection) => {
      const applied = isSetting(protection) ? now.object : findUnscoped(now.inventory, protection.object);
      return applied && !protection.isOn(applied);
    });
    return unprotected(change, lacking);
  };

/** Whether the owner is sure to have applied nothing since its stall began. Under a suspended source, it still runs. */
function isCertainlyStalled(held: Cluster, key: string): boolean {
  const stalls = withUpstream(held, [key]).flatMap(({ stall }) => stall ?? []);
  return (
    stalls.length > 0 &&
    stalls.every((stall) => !isUncertain(stall) && !stall.uncertainBefore && !factsOf(stall).reapplies)
  );
}

/** `believed` is the plan for what the cluster is taken to hold, and `asked` the plan between the two commits in Git. */
export function withFloor(believed: ClusterPlan, asked: ClusterPlan, held: Cluster, next: Cluster): ClusterPlan {
  const raised = new Map<string, PlannedLoss>();
  function fateOf(loss: PlannedLoss, known: PlannedLoss | undefined): PlannedLoss | undefined {
    const { owner } = loss;
    const taker = takerAmong(raised, loss);
    if (taker) return withFate(loss, taker.fate, loss.reason);
    const waiting = waitingIn(held, [owner.key]);
    if (!waiting && !waitingIn(next, [owner.key])) return undefined;
    // The believed plan may lack the object, because it was added during the stall. We accept that only if the stall is
    // certain. Or that plan may keep it, because the cluster's version is still protected. We accept that only if we
    // read that version from the API server.
    if (known ? held.isLive : isCertainlyStalled(held, owner.key)) return undefined;
    return waiting && waitingIn(next, [owner.key])
      ? withFate(loss, "deferred", describeWait(waiting))
      : withFate(loss, "at-risk", UNSURE);
  }
  return combined(believed, { ...asked, concerns: [] }, (loss, known) => {
    if (loss.fate === "kept" || isInvalid(loss.object)) return undefined;
    // Both plans delete it. But say that the cluster's Bucket has `deletionPolicy: Orphan`, and Git's has lost that
    // during the stall. If we are wrong about the stall, the data goes too.
    if (known && known.fate !== "kept")
      return known.removal.safeBy && loss.removal.holds ? withFate(loss, known.fate, UNSURE) : undefined;
    const found = fateOf(loss, known);
    if (found) raised.set(addressOfHolding(loss), found);
    return found;
  });
}
