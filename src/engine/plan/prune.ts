// What an owner that stays prunes. As in kustomize-controller, an object is "stale" if the last inventory lists it and
// the new build does not.

import { type Exclusion, exclusionOf, isCreateOnly, isSkipped, prunes } from "../../model/exclusions.ts";
import { textAt } from "../../model/fields.ts";
import { findIn, type Inventory, objectsIn } from "../../model/inventory.ts";
import { isKustomization, type KubeObject } from "../../model/objects.ts";
import type { Owner } from "../../model/owners.ts";
import { rotatesInto } from "../../model/rotation.ts";
import { hasKnownScopes } from "../../model/scope.ts";
import { describeWait, type Wait } from "../../model/stalls.ts";
import { type Context, firstPassOf, type Loss, type Outcome } from "./context.ts";
import { namesakeIn } from "./invalid.ts";
import { afterHandover } from "./moves.ts";
import type { Fate, OwnerChange } from "./types.ts";

const RACE = "It depends on whether its owner builds the new files before it gets its new spec.";

export const LEFT_BEHIND: Outcome = { fate: "kept", reason: "Its owner now applies to another cluster." };

/**
 * The outcome of a deletion with this `fate`. A sure exclusion keeps the object, and an unsure one leaves it at risk.
 */
export function excluded(exclusion: Exclusion | undefined, fate: Fate, reason?: string): Outcome {
  if (!exclusion) return { fate, reason };
  if (exclusion.certain) return { fate: "kept", reason: exclusion.reason };
  return { fate: fate === "deleted" ? "at-risk" : fate, reason: exclusion.reason };
}

/** Tells whether a pass that builds `inventory` finds an object of the base stale. */
export function staleIn(before: Owner, inventory: Inventory | undefined): (object: KubeObject) => boolean {
  const rotates = rotatesInto(objectsIn(inventory).filter((object) => !findIn(before.inventory, object)));
  // An object that had no namespace and gets one is not stale. Either its kind is cluster-scoped, and it is the same
  // object, or the API server refused it before, and there is nothing to prune.
  const gainsNamespace = (object: KubeObject): boolean =>
    !object.namespace && namesakeIn(inventory, object) !== undefined;
  return (object) =>
    inventory?.state === "built" && !findIn(inventory, object) && !rotates(object) && !gainsNamespace(object);
}

/**
 * What happens when `owner` finds the object stale. Flux reads `prune: disabled` from the live object, so pass the
 * version that the cluster has at that moment.
 */
export function pruned(context: Context, owner: Owner, object: KubeObject, waiting?: Wait): Outcome {
  if (!prunes(owner.object)) return { fate: "kept", reason: "Its owner has prune: false." };
  return excluded(
    exclusionOf(owner.object, object, context.live),
    waiting ? "deferred" : "deleted",
    waiting && describeWait(waiting),
  );
}

/** Where two orders of events end differently, the object is at risk if either deletes it. */
function eitherOf(first: Outcome | undefined, second: Outcome | undefined, inGit: boolean): Outcome | undefined {
  if (first?.fate === second?.fate) return second;
  const either = (...fates: Fate[]): Outcome | undefined => [second, first].find((o) => o && fates.includes(o.fate));
  if (either("deleted", "at-risk")) return { fate: "at-risk", reason: RACE, move: inGit ? "old-spec" : undefined };
  return either("deferred") ?? second;
}

/** Tells what becomes of an object that is stale in one of the other builds that its owner may apply. */
export function lostToOtherBuilds(
  context: Context,
  [before, after]: readonly [Owner, Owner],
  others: OwnerChange["otherBuilds"] = [],
): (object: KubeObject) => Outcome | undefined {
  const builds = others.map(({ inventory, reason }) => ({ isStale: staleIn(before, inventory), reason }));
  return (object) => {
    const reason = builds.find(({ isStale }) => isStale(object))?.reason;
    const mayPrune = (owner: Owner): boolean => pruned(context, owner, object).fate !== "kept";
    return reason && [before, after].some(mayPrune) ? { fate: "at-risk", reason } : undefined;
  };
}

const SKIPPED =
  "Flux 2.7.0 to 2.8.6 prune a cluster-scoped object that they skip, if the build gives it a namespace. Upgrade Flux first.";

/**
 * Flux lists a cluster-scoped object in the inventory without a namespace, but among the skipped objects with the one
 * that the build gave it. In some versions the two do not match, so an object that gains `ssa: Ignore` is pruned.
 */
function lostBySkipping(context: Context, after: Owner, object: KubeObject): Outcome | undefined {
  if (!context.prunesSkipped || !isKustomization(after.object)) return undefined;
  const skips = (each: KubeObject): boolean => isSkipped(each) || isCreateOnly(each);
  const next = findIn(after.inventory, object);
  // An object that Flux skipped before this change has already left the inventory.
  if (!next || !skips(next) || skips(object) || !textAt(next.body, "metadata", "namespace")) return undefined;
  if (object.namespace) {
    // The kind may be cluster-scoped after all. Only its CRD can tell, and that may be in a chart that is not built
    // yet.
    context.asked.everyChart ||= !hasKnownScopes(object.group);
    return undefined;
  }
  const { fate, reason = SKIPPED } = pruned(context, after, object, after.waiting);
  return fate === "kept" ? undefined : { fate, reason };
}

/** What a Kustomization or ResourceSet that stays prunes, over the pass with its old spec and the one with its new. */
export function pruneLosses(context: Context, change: OwnerChange): Loss[] {
  const { before, after, firstPass } = change;
  if (!before || !after) return [];
  const order = firstPassOf(context, change);
  const staleAtFirstPass = staleIn(before, firstPass);
  const staleAtSecondPass = staleIn(before, after.inventory);
  const staleInGit = after.stall ? staleIn(before, after.own) : staleAtSecondPass;
  const overwritten = lostToOtherBuilds(context, [before, after], change.otherBuilds);

  const outcomeOf = (object: KubeObject): Outcome | undefined => {
    // With another `kubeConfig`, the owner forgets the old cluster. Only a pass with the old spec can still prune
    // there.
    if (before.target !== after.target) {
      const early = order !== "never" && staleAtFirstPass(object) ? pruned(context, before, object) : undefined;
      return early ? eitherOf(early, LEFT_BEHIND, false) : LEFT_BEHIND;
    }
    const stays = !staleAtSecondPass(object);
    const inGit = !staleInGit(object);
    const secondPass = (live: KubeObject): Outcome | undefined =>
      stays ? undefined : pruned(context, after, live, after.waiting);
    const withFirstPass = (): Outcome | undefined => {
      // The first pass applies the object, so the second sees the markers that this version has.
      if (!staleAtFirstPass(object)) return secondPass((!context.live && findIn(firstPass, object)) || object);
      const outcome = pruned(context, before, object);
      if (!inGit) return outcome;
      // Only the old spec lacks it, as when `path` changes and the files move. It is pruned, and then made anew.
      return outcome.fate === "kept" ? undefined : { ...outcome, move: "old-spec" };
    };
    if (order === "never") return secondPass(object);
    return order === "certain" ? withFirstPass() : eitherOf(withFirstPass(), secondPass(object), inGit);
  };

  return objectsIn(before.inventory).flatMap((object): Loss | Loss[] => {
    const outcome = outcomeOf(object) ?? overwritten(object);
    const skipped = outcome ? undefined : lostBySkipping(context, after, object);
    if (skipped) return { owner: before, object, cause: "pruned", ...skipped };
    return (outcome && afterHandover(context, { owner: before, object, cause: "pruned", ...outcome })) ?? [];
  });
}
