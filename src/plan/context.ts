import { groupBy, once } from "../collections.ts";
import { isDefinition, isNamespace, type KubeObject, type ObjectRef } from "../model/objects.ts";
import { definedKind, kindKey } from "../model/scope.ts";
import { addressOf, ancestorsOf, type FindOwner, objectsIn, waitsFor } from "./owners.ts";
import { isRejected } from "./rejected.ts";
import type { Cause, Comparison, Fate, Move, Owner, OwnerChange } from "./types.ts";

export interface Holding {
  readonly owner: Owner;
  readonly object: KubeObject;
}

export interface Outcome {
  readonly fate: Fate;
  readonly reason?: string;
  readonly move?: Move;
}

/** One object's end. Its `owner` is the one in the base. */
export interface Loss extends Holding, Outcome {
  readonly cause: Cause;
  readonly takenBy?: ObjectRef;
}

/** A comparison, with the indexes that the rules share. */
export interface Context extends Comparison {
  readonly before: FindOwner;
  readonly after: FindOwner;
  readonly holdings: () => readonly Holding[];
  /** The base's objects in a Namespace, and of a CRD's kind. */
  readonly dependantsOf: (holding: Holding) => readonly Holding[];
  /** The owners that apply an object after the change. */
  readonly holdersOf: (address: string) => readonly Holding[];
}

export function contextOf(comparison: Comparison): Context {
  const holdingsOn = (side: "before" | "after"): Holding[] =>
    [...comparison.owners.values()].flatMap((change) => {
      const owner = change[side];
      return owner ? objectsIn(owner.inventory).map((object) => ({ owner, object })) : [];
    });
  const holders = once(() => groupBy(holdingsOn("after"), ({ owner, object }) => addressOf(owner.target, object)));
  const holdings = once(() => holdingsOn("before"));
  const by = (keyFor: (object: KubeObject) => string): (() => Map<string, Holding[]>) =>
    once(() => groupBy(holdings(), ({ owner, object }) => `${owner.target}|${keyFor(object)}`));
  const [byNamespace, byKind] = [by((object) => object.namespace), by(kindKey)];
  return {
    ...comparison,
    before: (key) => comparison.owners.get(key ?? "")?.before,
    after: (key) => comparison.owners.get(key ?? "")?.after,
    holdings,
    dependantsOf: ({ owner: { target }, object }) => {
      if (isNamespace(object)) return byNamespace().get(`${target}|${object.name}`) ?? [];
      return (isDefinition(object) && byKind().get(`${target}|${definedKind(object)}`)) || [];
    },
    holdersOf: (address) => holders().get(address) ?? [],
  };
}

/** Why the owner's new spec does not arrive yet: an owner above it is held on both sides. */
export const frozenBy = (context: Context, owner: Owner): string | undefined =>
  ancestorsOf(owner, context.before)
    .map(({ key, held }) => held && context.after(key)?.held)
    .find(Boolean);

/** Whether the owner builds the head's files before its parent gives it the head's spec. */
export function firstPassOf(context: Context, { before, firstPass }: OwnerChange): "certain" | "race" | "never" {
  if (!before || before.held || firstPass?.state !== "built" || isRejected(firstPass, before)) return "never";
  if (context.holdersOf(before.key).some(({ owner }) => owner.key === before.key)) return "certain";
  if (frozenBy(context, before)) return "certain";
  if (
    before.parent === undefined &&
    objectsIn(before.inventory).some((o) => addressOf(before.home, o) === before.key)
  ) {
    return "certain";
  }
  return waitsFor(before, before.parent, context.before) ? "never" : "race";
}
