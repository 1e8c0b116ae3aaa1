// What `force` deletes: Flux answers an edit that the API server refuses by deleting the object and creating it again.

import { isDeepStrictEqual } from "node:util";
import { once } from "es-toolkit";
import { ignoresMarker, isAppliedByForce, isCreateOnly, isForced, isSkipped } from "../../model/exclusions.ts";
import { findIn, objectsIn } from "../../model/inventory.ts";
import { isIrreplaceableUnder } from "../../model/irreplaceable.ts";
import { idOf, type KubeObject, keyOf, specOf } from "../../model/objects.ts";
import { addressOfHolding, type Holding, type Owner } from "../../model/owners.ts";
import { definedKind, hasKnownScopes, kindKey } from "../../model/scope.ts";
import { type Rejection, rejections } from "../../model/validation.ts";
import type { OwnerConcern } from "./concerns.ts";
import { type Context, firstPassOf, type Loss } from "./context.ts";
import type { ObjectEdit } from "./edits.ts";
import { policyHazards } from "./stakes.ts";
import type { Fate, OwnerChange } from "./types.ts";

/** Under `spec.ignore`, an annotation that left Git stays on the live object, where force reads it too. */
const isForceLingering = (owner: Owner, object: KubeObject): boolean =>
  ignoresMarker(owner.object, object, "force") && owner.onceForced?.has(keyOf(object)) === true;

function reasonFor({ field, invalid, isLowered }: Rejection): string {
  if (isLowered) return `Its ${field} goes down. If its operator refuses that, force deletes it and makes it anew.`;
  return invalid
    ? `Its ${field} has an invalid value, so force deletes it and cannot make it anew.`
    : `Its ${field} cannot be changed, so force deletes it and makes it anew.`;
}

/** Under force, an apply that is rejected becomes a delete and a create, whatever protects the object. */
export function recreation(context: Context, { from, owner, before, after }: ObjectEdit): Loss[] {
  if (!before || isSkipped(after) || isCreateOnly(after)) return [];
  const change = context.owners.get(owner.key);
  const forced = isForced(owner.object, before, after);
  // A change that turns force off can come too late: the owner may apply the new files with its old spec first.
  const forcedAtFirstPass = from && change && firstPassOf(context, change) !== "never" && isForced(from.object);
  const firstPassVersion = forcedAtFirstPass ? findIn(change.firstPass, before) : undefined;
  const lingers = !forced && from !== undefined && isForceLingering(from, after);
  // A CRD can declare fields immutable in its schema.
  const needsDefinition = forced && !hasKnownScopes(after.group) && !isDeepStrictEqual(specOf(before), specOf(after));
  const definition = needsDefinition
    ? context.search("CustomResourceDefinition", after.group).find((each) => definedKind(each) === kindKey(after))
    : undefined;
  const found = [
    ...(forced || lingers ? rejections(before, after, definition) : []),
    ...(firstPassVersion ? rejections(before, firstPassVersion).map((each) => ({ ...each, certain: false })) : []),
  ];
  const rejection = found.find(({ certain }) => certain) ?? found[0];
  if (!rejection) return [];
  let fate: Fate = "at-risk";
  if (forced && owner.waiting) fate = "deferred";
  else if (forced && rejection.certain) fate = "deleted";
  const why = lingers ? " Its force annotation left Git, and spec.ignore kept it on the live object." : "";
  return [{ owner: from ?? owner, object: before, cause: "recreated", fate, reason: reasonFor(rejection) + why }];
}

/** The objects that force applies after this change, and did not before. They can be new to the owner. */
export function newlyForced({ before, after }: OwnerChange): KubeObject[] {
  if (!after || after.stall) return [];
  return objectsIn(after.inventory).filter((object) => {
    const old = findIn(before?.inventory, object);
    const wasForced = before && old && isAppliedByForce(before.applied ?? before.object, old);
    return !wasForced && isAppliedByForce(after.object, object);
  });
}

interface Forced extends Holding {
  /** The same object in the cluster, whichever owner applied it. */
  readonly held: Holding;
}

/** The irreplaceable objects among the `newlyForced` that the cluster already has. */
export function comingUnderForce(context: Context, change: OwnerChange): Forced[] {
  const { before, after: owner } = change;
  if (!owner) return [];
  const byAddress = once(() => new Map(context.holdings().map((each) => [addressOfHolding(each), each])));
  return newlyForced(change)
    .filter((object) => isIrreplaceableUnder(policyHazards(context, { owner, object }), object))
    .flatMap((object) => {
      const own = findIn(before?.inventory, object);
      const held =
        before && own ? { owner: before, object: own } : byAddress().get(addressOfHolding({ owner, object }));
      return held ? { owner, object, held } : [];
    });
}

/**
 * Say that a commit changed a claim's `storageClassName` a year ago, and the API server refused it. The cluster still
 * has the old version, so turning force on today recreates the claim, though this change does not edit it.
 */
export function recreationOfEarlier({ earlierVersions }: Context, { owner, object, held }: Forced): Loss[] {
  const { objects = [], isWhole = true } = earlierVersions?.get(addressOfHolding(held)) ?? {};
  const [rejection] = [held.object, ...objects].flatMap((version) => rejections(version, object));
  if (!rejection && isWhole) return [];
  const reason = rejection
    ? `The cluster may hold an earlier version. ${reasonFor(rejection)}`
    : "Force recreates it if the cluster holds a version that cannot be changed into this one, and not all of its history could be read.";
  return [{ ...held, cause: "recreated", fate: owner.waiting ? "deferred" : "at-risk", reason }];
}

export function forcedConcern({ owner, object }: Forced): OwnerConcern {
  const message = `${idOf(object)} comes under force, so an edit that the API server refuses will delete it, whatever protects it.`;
  return { rule: "protection-lifted", owner, object, message, ifIrreplaceable: true };
}
