// Merges two plans for the same cluster, such as what Flux deletes now and what it deletes once a stall ends.

import { uniqBy } from "es-toolkit";
import { addressOf, addressOfHolding, ownerKey } from "../../model/owners.ts";
import { isInvalid } from "./invalid.ts";
import type { ClusterPlan, PlannedLoss } from "./plan.ts";
import { type Fate, isWorse, joinPlans } from "./types.ts";

/**
 * Adds the second plan to the first. `choose` gets each loss of the second, and the first's loss of the same object if
 * there is one. It returns the loss to report, or nothing to leave the first plan as it is.
 */
export function combined(
  first: ClusterPlan,
  second: ClusterPlan,
  choose: (loss: PlannedLoss, known?: PlannedLoss) => PlannedLoss | undefined,
): ClusterPlan {
  const losses = new Map(first.losses.map((loss) => [addressOfHolding(loss), loss]));
  const taken = second.losses.flatMap((loss) => choose(loss, losses.get(addressOfHolding(loss))) ?? []);
  for (const loss of taken) losses.set(addressOfHolding(loss), loss);
  const losingOwners = new Set(taken.map(({ removal }) => ownerKey(removal.cluster, removal.owner)));
  const owners = second.plan.owners.filter(({ cluster, owner }) => losingOwners.has(ownerKey(cluster, owner)));
  return {
    plan: joinPlans(first.plan, { ...second.plan, owners }),
    losses: [...losses.values()],
    concerns: uniqBy([...first.concerns, ...second.concerns], (raised) => `${raised.rule} ${addressOfHolding(raised)}`),
    edits: uniqBy([...first.edits, ...second.edits], ({ owner, after }) => addressOf(owner.target, after)),
    finalized: new Set([...first.finalized, ...second.finalized]),
    changed: new Set([...first.changed, ...second.changed]),
    atStake: new Set([...first.atStake, ...second.atStake]),
    forced: [...first.forced, ...second.forced],
    everyChart: first.everyChart || second.everyChart,
    searched: first.searched || second.searched,
  };
}

/** Adds what goes once a stall ends. An object that already goes today, or may, keeps today's fate. */
export const withDeferred = (now: ClusterPlan, later: ClusterPlan): ClusterPlan =>
  combined(now, later, (loss, known) => (!known || (known.fate === "kept" && loss.fate !== "kept") ? loss : undefined));

/**
 * A claim left Git under `prune: false` while its owner was suspended, and the change turns `prune` on. The claim is in
 * neither commit, yet the change dooms it. This adds what the stalls' end deletes with the change, and not without it.
 */
export function withNewlyDoomed(plan: ClusterPlan, without: ClusterPlan, withChange: ClusterPlan): ClusterPlan {
  const goes = ({ fate }: PlannedLoss): boolean => fate !== "kept";
  const known = new Set([...plan.losses, ...without.losses].filter(goes).map(addressOfHolding));
  const losses = withChange.losses.filter((loss) => goes(loss) && !known.has(addressOfHolding(loss)));
  if (losses.length === 0) return plan;
  const { owners } = withChange.plan;
  return combined(
    plan,
    { ...withChange, plan: joinPlans({ owners }), losses, concerns: [], edits: [] },
    (loss) => loss,
  );
}

export const withFate = (loss: PlannedLoss, fate: Fate, reason?: string, unconfirmed?: boolean): PlannedLoss => ({
  ...loss,
  fate,
  reason,
  removal: { ...loss.removal, fate, reason, unconfirmed: unconfirmed || undefined },
});

/**
 * For when Git cannot show which of two plans is true. This gives the likely one, in which each object that fares worse
 * in the other is `at-risk`, for the reason given. Set `unconfirmed` if the doubt is whether Flux has applied a protection:
 * what only the other plan has is then marked so.
 */
export function withDoubt(
  likely: ClusterPlan,
  other: ClusterPlan,
  reasonOf: (loss: PlannedLoss) => string | undefined,
  unconfirmed = false,
): ClusterPlan {
  const concerns = other.concerns.map((raised) =>
    unconfirmed ? { ...raised, concern: { ...raised.concern, unconfirmed } } : raised,
  );
  return combined(likely, { ...other, concerns }, (loss, known) => {
    if (!known && isInvalid(loss.object)) return undefined;
    if (isWorse(loss.fate, known?.fate ?? "kept") && known?.fate !== "at-risk")
      return withFate(loss, "at-risk", reasonOf(loss), unconfirmed && (!known || known.fate === "kept"));
    // The object goes in both plans, but a field such as `deletionPolicy: Orphan` keeps its data only in the likely
    // one.
    const takesData = known?.removal.safeBy && loss.removal.holds && loss.fate !== "kept";
    return takesData ? withFate(loss, known.fate, reasonOf(loss), unconfirmed) : undefined;
  });
}
