// Two plans for one cluster, as one.

import { uniqBy } from "es-toolkit";
import { addressOf, addressOfHolding, ownerKey } from "../../model/owners.ts";
import type { ClusterPlan, PlannedLoss } from "./plan.ts";
import { type Fate, isWorse, joinPlans } from "./types.ts";

/** The first plan, with those losses of the second that `choose` gives. */
export function combined(
  first: ClusterPlan,
  second: ClusterPlan,
  choose: (loss: PlannedLoss, known?: PlannedLoss) => PlannedLoss | undefined,
): ClusterPlan {
  const losses = new Map(first.losses.map((loss) => [addressOfHolding(loss), loss]));
  const taken = second.losses.flatMap((loss) => choose(loss, losses.get(addressOfHolding(loss))) ?? []);
  for (const loss of taken) losses.set(addressOfHolding(loss), loss);
  const losers = new Set(taken.map(({ removal }) => ownerKey(removal.cluster, removal.owner)));
  const owners = second.plan.owners.filter(({ cluster, owner }) => losers.has(ownerKey(cluster, owner)));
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

/** What goes now, and besides that what goes later. */
export const withDeferred = (now: ClusterPlan, later: ClusterPlan): ClusterPlan =>
  combined(now, later, (loss, known) =>
    !known || isWorse(loss.fate, known.fate === "kept" ? "kept" : "deleted") ? loss : undefined,
  );

export const withFate = (loss: PlannedLoss, fate: Fate, reason?: string, unconfirmed?: boolean): PlannedLoss => ({
  ...{ ...loss, fate, reason },
  removal: { ...loss.removal, fate, reason, unconfirmed: unconfirmed || undefined },
});

/**
 * The likely plan, in which each object that fares worse in the other is `at-risk`. `unconfirmed` marks what that adds.
 */
export function withDoubt(likely: ClusterPlan, other: ClusterPlan, reason: string, unconfirmed = false): ClusterPlan {
  const concerns = other.concerns.map((raised) =>
    unconfirmed ? { ...raised, concern: { ...raised.concern, unconfirmed } } : raised,
  );
  return combined(likely, { ...other, concerns }, (loss, known) => {
    if (isWorse(loss.fate, known?.fate ?? "kept") && known?.fate !== "at-risk")
      return withFate(loss, "at-risk", reason, unconfirmed && (!known || known.fate === "kept"));
    // It goes either way, and the doubt is whether its data goes with it.
    const takesData = known?.removal.safeBy && loss.removal.holds && loss.fate !== "kept";
    return takesData ? withFate(loss, known.fate, reason, unconfirmed) : undefined;
  });
}
