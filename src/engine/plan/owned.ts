// Objects that are in no inventory, because an operator makes them for one that is.

import { isDeepStrictEqual } from "node:util";
import { uniq } from "es-toolkit";
import { type Owned, ownedBy } from "../../model/hazards/hazard.ts";
import { HAZARDS, hazardsOf } from "../../model/hazards/table.ts";
import type { KubeObject, ObjectRef } from "../../model/objects.ts";
import type { Context } from "./context.ts";

const ownsOf = (maker: KubeObject): Owned[] => hazardsOf(maker).flatMap(({ owns = [] }) => owns);

const madeBy = (maker: KubeObject): (ObjectRef & { goes: boolean })[] =>
  ownsOf(maker).flatMap((owned) => {
    const made = ownedBy(maker, owned);
    return made ? { ...made, group: "", kind: owned.kind, namespace: maker.namespace } : [];
  });

const makes = (maker: KubeObject, { kind, name }: ObjectRef): boolean =>
  madeBy(maker).some((each) => each.kind === kind && each.name === name);

/** What an object takes along when it goes, or when it becomes `next`. */
export function takenBy(maker: KubeObject, next?: KubeObject): ObjectRef[] {
  if (ownsOf(maker).length === 0 || isDeepStrictEqual(maker.body, next?.body)) return [];
  return madeBy(maker).filter((made) => made.goes && !(next && makes(next, made)));
}

/** Whether an operator makes the object after the change. */
export function isMade(context: Context, target: string, wanted: ObjectRef): boolean {
  const near = (kind: string): KubeObject[] =>
    context
      .searchAfter(kind, "")
      .flatMap(({ owner, object }) => (owner.target === target && object.namespace === wanted.namespace ? object : []));
  const makers = HAZARDS.filter(({ owns }) => owns?.some(({ kind }) => kind === wanted.kind));
  return uniq(makers.flatMap(({ kinds }) => kinds.split(" ")))
    .flatMap(near)
    .some((maker) => makes(maker, wanted));
}
