import { isDeepStrictEqual } from "node:util";
import { findIn, objectsIn } from "../../model/inventory.ts";
import { isMarked, KUSTOMIZE_GROUP, type KubeObject, specOf } from "../../model/objects.ts";
import type { Owner } from "../../model/owners.ts";
import { definedKind, hasKnownScopes, kindKey } from "../../model/scope.ts";
import { type Context, firstPassOf, type Loss } from "./context.ts";
import type { ObjectEdit } from "./edits.ts";
import { ignoresMarker, isCreateOnly, isForced, isSkipped } from "./exclusions.ts";
import type { OwnerChange } from "./types.ts";
import { rejections } from "./validation.ts";

/** Under `spec.ignore`, an annotation that left Git stays on the live object, where force reads it too. */
const isForceLingering = ({ before, recent = [] }: OwnerChange, object: KubeObject): boolean =>
  before !== undefined &&
  ignoresMarker(before.object, object, "force") &&
  recent.some(({ inventory }) =>
    [findIn(inventory, object)].some((old) => old && isMarked(old, `${KUSTOMIZE_GROUP}/force`, "enabled")),
  );

/** Whether what force does with this change depends on earlier commits. */
export const needsHistory = (change: OwnerChange): boolean =>
  newlyForced(change).length > 0 ||
  objectsIn(change.after?.inventory).some((object) => {
    const old =
      change.before && ignoresMarker(change.before.object, object, "force") && findIn(change.before.inventory, object);
    return old && rejections(old, object).length > 0;
  });

/** Under force, an apply that is rejected becomes a delete and a create, whatever protects the object. */
export function recreation(context: Context, { from, owner, before, after, waiting }: ObjectEdit): Loss[] {
  if (!before || isSkipped(after) || isCreateOnly(after)) return [];
  const change = context.owners.get(owner.key);
  const forced = isForced(owner.object, before, after);
  const early = from && change && firstPassOf(context, change) !== "never" && isForced(from.object);
  const first = early ? findIn(change.firstPass, before) : undefined;
  const lingers = !forced && change !== undefined && isForceLingering(change, after);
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
  const fate = forced && waiting ? "deferred" : forced && rejection.certain ? "deleted" : "at-risk";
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

/** The object as the cluster has it after these states of its owner, oldest first: a rejected edit needs force. */
const lastAccepted = (states: readonly Owner[], ref: KubeObject): KubeObject | undefined =>
  states.reduce<KubeObject | undefined>((live, owner) => {
    const next = findIn(owner.inventory, ref);
    return live && next && !isForced(owner.object, live, next) && rejections(live, next).length > 0 ? live : next;
  }, undefined);

/** Force is the usual cure for an apply that keeps failing, and it then carries out the edit that was rejected. */
export function forcedBacklog(change: OwnerChange): Loss[] {
  const { before, recent = [] } = change;
  if (!before || recent.length === 0) return [];
  return newlyForced(change).flatMap((object): Loss[] => {
    const live = lastAccepted([...recent, before], object);
    const [rejection] = live ? rejections(live, object) : [];
    if (!live || !rejection) return [];
    const reason = `An earlier commit changed its ${rejection.field}, which Flux cannot do without force. Unless it was made anew by hand, force now deletes it.`;
    return [{ owner: before, object: live, cause: "recreated", fate: "at-risk", reason }];
  });
}
