import { cached } from "../collections.ts";
import { at, listAt, textAt } from "../model/fields.ts";
import {
  isKustomization,
  KUSTOMIZE_GROUP,
  type KubeObject,
  keyOf,
  type ObjectRef,
  referenceFrom,
  SOURCE_GROUP,
  specOf,
} from "../model/objects.ts";
import type { Inventory, Owner, OwnerRef } from "./types.ts";

/** An object in a particular cluster. An owner's key is its address. */
export const addressOf = (target: string, ref: ObjectRef): string => `${target}|${keyOf(ref)}`;

/** What a report calls the cluster that a kubeconfig reaches. */
export const clusterName = (cluster: string, target: string): string => (target ? `${cluster}@${target}` : cluster);

export function targetOf(object: KubeObject, home: string): string {
  const { kubeConfig } = specOf(object);
  const name = textAt(kubeConfig, "secretRef", "name") || textAt(kubeConfig, "configMapRef", "name");
  return name ? `${home && `${home}@`}${object.namespace}/${name}` : home;
}

export const ownerRefOf = ({ object: { kind, namespace, name } }: Owner): OwnerRef => ({ kind, namespace, name });

export const objectsIn = (inventory: Inventory | undefined): readonly KubeObject[] =>
  inventory?.state === "built" ? inventory.objects : [];

const indexes = new WeakMap<readonly KubeObject[], Map<string, KubeObject>>();

export function findIn(inventory: Inventory | undefined, ref: ObjectRef): KubeObject | undefined {
  if (inventory?.state !== "built") return undefined;
  const { objects } = inventory;
  return cached(indexes, objects, () => new Map(objects.map((object) => [keyOf(object), object]))).get(keyOf(ref));
}

export const isSuspended = (object: KubeObject): boolean => specOf(object).suspend === true;

export const sourceRefOf = (kustomization: KubeObject): ObjectRef =>
  referenceFrom(kustomization, specOf(kustomization).sourceRef, SOURCE_GROUP);

export type FindOwner = (key: string | undefined) => Owner | undefined;

export function ancestorsOf(owner: Owner, find: FindOwner): Owner[] {
  const chain: Owner[] = [];
  for (let next = find(owner.parent); next && !chain.includes(next); next = find(next.parent)) chain.push(next);
  return chain;
}

/**
 * Whether `owner` applies a commit only after `other` has. The controller compares revisions only along
 * `dependsOn` edges that share a source and have no `readyExpr`.
 */
export function waitsFor(owner: Owner, other: string | undefined, find: FindOwner): boolean {
  if (!isKustomization(owner.object)) return false;
  const source = keyOf(sourceRefOf(owner.object));
  const reached = new Set([owner]);
  for (const { object, home } of reached) {
    for (const edge of listAt(specOf(object), "dependsOn")) {
      const ref = { ...referenceFrom(object, edge, KUSTOMIZE_GROUP), kind: "Kustomization" };
      const next = find(addressOf(home, ref));
      if (!next || at(edge, "readyExpr") || keyOf(sourceRefOf(next.object)) !== source) continue;
      if (next.key === other) return true;
      reached.add(next);
    }
  }
  return false;
}
