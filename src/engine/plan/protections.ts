// A protection in Git may not have reached the cluster. This file lists an owner's protections and takes them off
// again, so that `proof/` can see what the change would delete without them.

import { groupBy } from "../../model/collections.ts";
import { exclusionOf, isForced, uninstallExclusion, withoutProtection } from "../../model/exclusions.ts";
import { type Fields, listAt, mergeFields } from "../../model/fields.ts";
import type { Condition } from "../../model/hazards/hazard.ts";
import { objectsIn } from "../../model/inventory.ts";
import {
  idOf,
  isHelmRelease,
  isKustomization,
  KUSTOMIZE_GROUP,
  type KubeObject,
  keyOf,
  OPERATOR_GROUP,
  specOf,
} from "../../model/objects.ts";
import { dependenciesOf, type Holding, isOperatorPaused, isSuspended, type Owner } from "../../model/owners.ts";
import { fieldsFor, NO_PRUNE, ORPHAN } from "../../model/protections.ts";
import type { OwnerChange } from "./types.ts";

/** A protection of one object. For a setting, that object is the owner itself. */
export interface HeldProtection extends Holding {
  /** Its name in a report. */
  readonly words: string;
  readonly isOn: (object: KubeObject) => boolean;
  readonly turnOff: (object: KubeObject) => KubeObject;
  /** For a field that tells an operator to keep the data: the hazard that applies if the cluster lacks that field. */
  readonly hazard?: Condition;
}

const withFields =
  (fields: Fields): HeldProtection["turnOff"] =>
  (object) => ({ ...object, body: mergeFields(object.body, fields) });

const SETTINGS: readonly Omit<HeldProtection, keyof Holding>[] = [
  { ...ORPHAN, turnOff: withFields(fieldsFor({ ...ORPHAN, value: "MirrorPrune" })) },
  { ...NO_PRUNE, turnOff: withFields(fieldsFor({ ...NO_PRUNE, value: true })) },
  { words: "suspend: true", isOn: isSuspended, turnOff: withFields({ spec: { suspend: false } }) },
  {
    words: "reconcile: disabled",
    isOn: isOperatorPaused,
    turnOff: withFields({ metadata: { annotations: { [`${OPERATOR_GROUP}/reconcile`]: "enabled" } } }),
  },
];

export const NO_FORCE = "force turned off";

export const isSetting = ({ owner, object }: HeldProtection): boolean => object === owner.object;

/** The owner's own settings, such as `prune: false`, and the marker on each of its objects that has one. */
export function protectionsOf(owner: Owner, live?: boolean): HeldProtection[] {
  const markerOn = (object: KubeObject): string | undefined =>
    (exclusionOf(owner.object, object, live) ?? (isHelmRelease(owner.object) ? uninstallExclusion(object) : undefined))
      ?.marker;
  const isOn = (object: KubeObject): boolean => markerOn(object) !== undefined;
  return [
    ...SETTINGS.filter((each) => each.isOn(owner.object)).map((each) => ({ ...each, owner, object: owner.object })),
    ...objectsIn(owner.inventory).flatMap((object) => {
      const words = markerOn(object);
      return words ? { owner, object, words, isOn, turnOff: withoutProtection } : [];
    }),
  ];
}

/** A `dependsOn` makes a move safe, since the old owner then prunes only after the new one has applied. */
export function dependencyProtectionsOf(owner: Owner): HeldProtection[] {
  const keysOf = (object: KubeObject): string[] =>
    dependenciesOf({ object, home: owner.home }).map(({ key, readyExpr }) => (readyExpr ? "" : key));
  return (isKustomization(owner.object) ? dependenciesOf(owner) : []).map(({ key, ref }) => ({
    owner,
    object: owner.object,
    words: `dependsOn ${idOf(ref)}`,
    isOn: (object) => keysOf(object).includes(key),
    turnOff: (object) => {
      const dependsOn = listAt(specOf(object), "dependsOn").filter((_, index) => keysOf(object)[index] !== key);
      return withFields({ spec: { dependsOn } })(object);
    },
  }));
}

/**
 * `edited` are objects with an edit that the API server may refuse. They survive only while force is off, both in the
 * Kustomization's spec and on the object, so each of the two counts as a protection.
 */
export function forceProtectionsOf(owner: Owner, edited: readonly KubeObject[]): HeldProtection[] {
  if (!isKustomization(owner.object) || isForced(owner.object)) return [];
  const marked = withFields({ metadata: { annotations: { [`${KUSTOMIZE_GROUP}/force`]: "enabled" } } });
  const isUnmarked = (object: KubeObject): boolean => !isForced(owner.object, object);
  const setting = { isOn: (object: KubeObject) => !isForced(object), turnOff: withFields({ spec: { force: true } }) };
  return [
    { ...setting, object: owner.object },
    ...edited.filter(isUnmarked).map((object) => ({ object, isOn: isUnmarked, turnOff: marked })),
  ].map((each) => ({ ...each, owner, words: NO_FORCE }));
}

/** The same change, as it would be if the cluster had never got these protections. */
export function unprotected(change: OwnerChange, protections: readonly HeldProtection[]): OwnerChange {
  const { before, after, firstPass } = change;
  if (!before || protections.length === 0) return change;
  // The settings of the owner itself go under the key "".
  const byObject = groupBy(protections, (protection) => (isSetting(protection) ? "" : keyOf(protection.object)));
  const without = (object: KubeObject, key: string): KubeObject =>
    (byObject.get(key) ?? []).reduce((rest, { turnOff }) => turnOff(rest), object);
  const objects = objectsIn(before.inventory).map((object) => without(object, keyOf(object)));
  const hasMarkers = before.inventory.state === "built" && !protections.every(isSetting);
  return {
    ...change,
    before: {
      ...before,
      object: without(before.object, ""),
      inventory: hasMarkers ? { ...before.inventory, objects } : before.inventory,
    },
    // Under force, the pass with the old spec no longer fails on the edit.
    firstPass: firstPass ?? (protections.some(({ words }) => words === NO_FORCE) ? after?.own : undefined),
  };
}
