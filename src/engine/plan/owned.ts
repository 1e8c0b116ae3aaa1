// Objects that are in no inventory, because an operator makes them: the Secret of an ExternalSecret, for example. Here
// the ExternalSecret is the `maker`.

import { isDeepStrictEqual } from "node:util";
import { uniq } from "es-toolkit";
import { type Owned, type Ownership, ownedBy } from "../../model/hazards/hazard.ts";
import { HAZARDS, hazardsOf } from "../../model/hazards/table.ts";
import type { KubeObject, ObjectRef } from "../../model/objects.ts";
import type { Holding } from "../../model/owners.ts";
import type { Context } from "./context.ts";

const ownsOf = (maker: KubeObject): Owned[] => hazardsOf(maker).flatMap(({ owns = [] }) => owns);

const madeBy = (maker: KubeObject): (ObjectRef & Ownership)[] =>
  ownsOf(maker).flatMap((owned) => {
    const made = ownedBy(maker, owned);
    return made ? { ...made, group: "", kind: owned.kind, namespace: maker.namespace } : [];
  });

const ownershipOf = (maker: KubeObject, { kind, name }: ObjectRef): Ownership | undefined =>
  madeBy(maker).find((each) => each.kind === kind && each.name === name);

/** The made objects that are deleted when their maker is deleted, or when it is edited into `next`. */
export function takenBy(maker: KubeObject, next?: KubeObject): ObjectRef[] {
  if (ownsOf(maker).length === 0 || isDeepStrictEqual(maker.body, next?.body)) return [];
  return madeBy(maker).filter((made) => made.goes && !(next && ownershipOf(next, made)));
}

/** The objects whose operators write this one after the change. */
export function writersOf(context: Context, target: string, wanted: ObjectRef): Holding[] {
  const makers = HAZARDS.filter(({ owns }) => owns?.some(({ kind }) => kind === wanted.kind));
  return uniq(makers.flatMap(({ kinds }) => kinds.split(" ")))
    .flatMap((kind) => context.searchAfter(kind, wanted.name))
    .filter(({ owner, object }) => owner.target === target && object.namespace === wanted.namespace)
    .filter(({ object }) => ownershipOf(object, wanted));
}

/** Whether a writer makes the object where it is missing. An ExternalSecret under `creationPolicy: Merge` only fails then. */
export const creates = (writer: KubeObject, wanted: ObjectRef): boolean =>
  ownershipOf(writer, wanted)?.isCreated === true;
