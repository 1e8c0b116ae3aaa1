import { isCreateOnly, isSkipped } from "../../model/exclusions.ts";
import { findIn } from "../../model/inventory.ts";
import { idOf, isHelmRelease, isKustomization } from "../../model/objects.ts";
import { ancestorsOf, type Holding, type Owner, waitsFor } from "../../model/owners.ts";
import { factsOf } from "../../model/stalls.ts";
import { type Context, firstPassOf, type Loss } from "./context.ts";

type Handover = "safe" | "race" | "late";

/** The owner gets its new spec before it builds the new files. */
function startsWithNewSpec(context: Context, key: string): boolean {
  const change = context.owners.get(key);
  return change?.before !== undefined && waitsFor(change.before, change.before.parent, context.before);
}

/** The new owner has the object in the first pass that makes it ready at this commit. */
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

  const current = context.after(from.key);
  const waits =
    waitsFor(from, to.key, context.before) ||
    (current !== undefined && startsWithNewSpec(context, from.key) && waitsFor(current, to.key, context.after));
  if (waits) return adoptsAtOnce(context, holding) ? "safe" : "race";

  const earlier = context.before(to.key);
  // Of two owners, one that has stopped applying has left the object to the other.
  const isIdle = ({ stall }: Owner): boolean => stall !== undefined && !factsOf(stall).reapplies;
  if (earlier && findIn(earlier.inventory, object)) {
    if (isIdle(from) === isIdle(earlier)) return "race";
    return isIdle(from) ? "safe" : "late";
  }
  if (to.waiting || to.stall || waitsFor(to, from.key, context.after)) return "late";
  return !earlier && ancestorsOf(to, context.after).some(({ key }) => key === from.key) ? "late" : "race";
}

/** Corrects a loss for the other owners that apply the same object. A safe handover is no loss at all. */
export function afterHandover(context: Context, loss: Loss): Loss | undefined {
  const { owner, object, cause, fate } = loss;
  const all = context.holdersOf(loss);
  const holders = all.filter((holding) => holding.owner.key !== owner.key);
  if (fate === "kept") return all.length > 0 ? undefined : loss;
  const [first] = holders;
  if (!first) return all.length > 0 && cause === "uninstalled" ? { ...loss, move: "reinstalled" } : loss;

  const names = holders.map((holding) => idOf(holding.owner.object)).join(" and ");
  const later = `It is made anew by ${names}, without its data.`;
  if (isHelmRelease(owner.object)) {
    return { ...loss, reason: later, move: cause === "uninstalled" ? "reinstalled" : "from-chart" };
  }
  // When the old owner is removed, its finalizer deletes at once and ignores dependsOn, so no handover is safe.
  const finalizing = cause === "owner-removed";
  const handovers = holders.map((holding) => handoverTo(context, owner, holding));
  if (!finalizing && handovers.includes("safe")) return undefined;

  const shared = findIn(context.before(first.owner.key)?.inventory, object) !== undefined;
  const move = finalizing ? "owner-renamed" : shared ? "shared" : "moved";
  const late =
    handovers.every((handover) => handover === "late") && !(finalizing && isKustomization(first.owner.object));
  if (late) return { ...loss, move, reason: later };
  // A waiting owner prunes long after the new one has relabelled, unless that waits for the same tag or resume.
  const waitsToo = holders.every((holding) => holding.owner.waiting);
  if (fate === "deferred") return shared || waitsToo ? { ...loss, move } : undefined;
  return { ...loss, move, fate: "at-risk", reason: `It survives only if ${names} applies it first.` };
}
