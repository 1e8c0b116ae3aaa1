import { isDeepStrictEqual } from "node:util";
import { findIn, objectsIn } from "../../model/inventory.ts";
import { type KubeObject, keyOf, specOf } from "../../model/objects.ts";
import type { Owner } from "../../model/owners.ts";
import { definedKind, hasKnownScopes, kindKey } from "../../model/scope.ts";
import { type Context, firstPassOf, type Loss } from "./context.ts";
import type { ObjectEdit } from "./edits.ts";
import { ignoresMarker, isCreateOnly, isForced, isSkipped } from "./exclusions.ts";
import type { OwnerChange } from "./types.ts";
import { rejections } from "./validation.ts";

/** Under `spec.ignore`, an annotation that left Git stays on the live object, where force reads it too. */
const isForceLingering = (owner: Owner, object: KubeObject): boolean =>
  ignoresMarker(owner.object, object, "force") && owner.onceForced?.has(keyOf(object)) === true;

/** Under force, an apply that is rejected becomes a delete and a create, whatever protects the object. */
export function recreation(context: Context, { from, owner, before, after }: ObjectEdit): Loss[] {
  if (!before || isSkipped(after) || isCreateOnly(after)) return [];
  const change = context.owners.get(owner.key);
  const forced = isForced(owner.object, before, after);
  const early = from && change && firstPassOf(context, change) !== "never" && isForced(from.object);
  const first = early ? findIn(change.firstPass, before) : undefined;
  const lingers = !forced && from !== undefined && isForceLingering(from, after);
  const isCustom = forced && !hasKnownScopes(after.group) && !isDeepStrictEqual(specOf(before), specOf(after));
  const definition = isCustom
    ? context.search("CustomResourceDefinition", after.group).find((each) => definedKind(each) === kindKey(after))
    : undefined;
  const found = [
    ...(forced || lingers ? rejections(before, after, definition) : []),
    ...(first ? rejections(before, first).map((each) => ({ ...each, certain: false })) : []),
  ];
  const rejection = found.find(({ certain }) => certain) ?? found[0];
  if (!rejection) return [];
  const fate = forced && owner.waiting ? "deferred" : forced && rejection.certain ? "deleted" : "at-risk";
  const reason = rejection.invalid
    ? `Its ${rejection.field} has an invalid value, so force deletes it and cannot make it anew.`
    : `Its ${rejection.field} cannot be changed, so force deletes it and makes it anew.`;
  const why = lingers ? " Its force annotation left Git, and spec.ignore kept it on the live object." : "";
  return [{ owner: from ?? owner, object: before, cause: "recreated", fate, reason: reason + why }];
}

/** The objects that come under force with this change. */
export const newlyForced = ({ before, after }: OwnerChange): KubeObject[] =>
  objectsIn(after?.inventory).filter((object) => {
    const old = before && after && isForced(after.object, object) && findIn(before.inventory, object);
    return old && !isForced(before.object, old) && !isSkipped(object) && !isCreateOnly(object);
  });
