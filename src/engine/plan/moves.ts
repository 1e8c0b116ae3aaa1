// An object that leaves one owner's inventory and is in another's. kustomize-controller prunes an object only while
// its labels name the pruning Kustomization, so the result depends on which owner runs first.

import { isCreateOnly, isSkipped } from "../../model/exclusions.ts";
import { findIn } from "../../model/inventory.ts";
import { idOf, isHelmRelease, isKustomization } from "../../model/objects.ts";
import { ancestorsOf, type Holding, type Owner, waitsFor } from "../../model/owners.ts";
import { factsOf } from "../../model/stalls.ts";
import { type Context, firstPassOf, type Loss } from "./context.ts";

/** The new owner relabels the object before the old one prunes (`safe`), after that or never (`late`), or either. */
type Handover = "safe" | "race" | "late";

/** The owner gets its new spec before it builds the new files. */
function startsWithNewSpec(context: Context, key: string): boolean {
  const change = context.owners.get(key);
  return change?.before !== undefined && waitsFor(change.before, change.before.parent, context.before);
}

/**
 * Whether the new owner's first pass at this commit applies the object. If that pass uses an old spec that lacks the
 * object, the owner turns Ready without it, and a `dependsOn` on it guarantees nothing.
 */
function adoptsAtOnce(context: Context, { owner, object }: Holding): boolean {
  const change = context.owners.get(owner.key);
  if (!change || firstPassOf(context, change) === "never") return true;
  return findIn(change.firstPass, object) !== undefined;
}

/** An object survives a move only if the new owner relabels it before the old one prunes. */
function handoverTo(context: Context, from: Owner, holding: Holding): Handover {
  const { owner: to, object } = holding;
  // Helm leaves Flux's owner labels as they are, and a skipped object never gets new ones.
  if (isHelmRelease(to.object) || isSkipped(object) || isCreateOnly(object)) return "late";
  if (!isKustomization(to.object) || !isKustomization(from.object)) return "race";

  const fromAfter = context.after(from.key);
  const oldWaitsForNew =
    waitsFor(from, to.key, context.before) ||
    (fromAfter !== undefined && startsWithNewSpec(context, from.key) && waitsFor(fromAfter, to.key, context.after));
  if (oldWaitsForNew) return adoptsAtOnce(context, holding) ? "safe" : "race";

  const toBefore = context.before(to.key);
  // If both owners already apply the object, its labels name whichever ran last. If just one of them has stopped
  // applying, the labels name the other.
  const isIdle = ({ stall }: Owner): boolean => stall !== undefined && !factsOf(stall).reapplies;
  if (toBefore && findIn(toBefore.inventory, object)) {
    if (isIdle(from) === isIdle(toBefore)) return "race";
    return isIdle(from) ? "safe" : "late";
  }
  // The new owner has to run second if it is held up, if it depends on the old one, or if the old one creates it.
  if (to.waiting || to.stall || waitsFor(to, from.key, context.after)) return "late";
  return !toBefore && ancestorsOf(to, context.after).some(({ key }) => key === from.key) ? "late" : "race";
}

/** Corrects a loss for the other owners that apply the same object. A safe handover is no loss at all. */
export function afterHandover(context: Context, loss: Loss): Loss | undefined {
  const { owner, object, cause, fate } = loss;
  const allHolders = context.holdersOf(loss);
  const holders = allHolders.filter((holding) => holding.owner.key !== owner.key);
  // A kept object that some owner still applies is still managed, so there is nothing to report.
  if (fate === "kept") return allHolders.length > 0 ? undefined : loss;
  const [first] = holders;
  if (!first) return allHolders.length > 0 && cause === "uninstalled" ? { ...loss, move: "reinstalled" } : loss;

  const names = holders.map((holding) => idOf(holding.owner.object)).join(" and ");
  const remadeReason = `It is made anew by ${names}, without its data.`;
  if (isHelmRelease(owner.object)) {
    return { ...loss, reason: remadeReason, move: cause === "uninstalled" ? "reinstalled" : "from-chart" };
  }
  // When the old owner is removed, its finalizer deletes at once and ignores dependsOn, so no handover is safe.
  const finalizing = cause === "owner-removed";
  const handovers = holders.map((holding) => handoverTo(context, owner, holding));
  if (!finalizing && handovers.includes("safe")) return undefined;

  const shared = findIn(context.before(first.owner.key)?.inventory, object) !== undefined;
  const move = finalizing ? "owner-renamed" : shared ? "shared" : "moved";
  // A finalizer runs when the parent prunes the old owner, so a new Kustomization may still get in before it.
  const late =
    handovers.every((handover) => handover === "late") && !(finalizing && isKustomization(first.owner.object));
  if (late) return { ...loss, move, reason: remadeReason };
  // The old owner is waiting, as when it is suspended, so the new one relabels the object long before the prune. That
  // is not sure if both applied it already, or if the new one is waiting too.
  const waitsToo = holders.every((holding) => holding.owner.waiting);
  if (fate === "deferred") return shared || waitsToo ? { ...loss, move } : undefined;
  return { ...loss, move, fate: "at-risk", reason: `It survives only if ${names} applies it first.` };
}
