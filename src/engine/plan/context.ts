import { isDeepStrictEqual } from "node:util";
import { once } from "es-toolkit";
import { cached, groupBy } from "../../model/collections.ts";
import { textAt } from "../../model/fields.ts";
import { builtObjectsIn, findIn, type Question } from "../../model/inventory.ts";
import { isDefinition, isNamespace, type KubeObject, type ObjectRef, refOf, specOf } from "../../model/objects.ts";
import { addressOf, ancestorsOf, type FindOwner, type Holding, type Owner, waitsFor } from "../../model/owners.ts";
import { definedKind, kindKey } from "../../model/scope.ts";
import { isForced } from "./exclusions.ts";
import { isRejected } from "./rejected.ts";
import type { Cause, Comparison, Fate, Move, OwnerChange } from "./types.ts";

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
  /** All of the base's objects. */
  readonly holdings: () => readonly Holding[];
  /** The base's objects in a Namespace, and of a CRD's kind. */
  readonly dependantsOf: (holding: Holding) => readonly Holding[];
  /** The base's objects of a kind that have this word somewhere. */
  readonly search: (kind: string, word: string) => readonly KubeObject[];
  /** The same, after the change. */
  readonly searchAfter: (kind: string, word: string) => readonly Holding[];
  /** The owners that apply the same object after the change. */
  readonly holdersOf: (holding: Holding) => readonly Holding[];
}

/** Whether the change can make the owner apply or prune anything that it did not before. */
export const differs = ({ before, after, otherSpecs }: OwnerChange): boolean =>
  !before ||
  !after ||
  before.fingerprint !== after.fingerprint ||
  before.waiting !== after.waiting ||
  before.target !== after.target ||
  (before.inventory !== after.inventory && [before, after].some(({ inventory }) => inventory.state === "built")) ||
  (otherSpecs ?? []).length > 0 ||
  (before.object !== after.object &&
    (!isDeepStrictEqual(specOf(before.object), specOf(after.object)) ||
      isForced(before.object) !== isForced(after.object)));

const texts = new WeakMap<KubeObject, string>();

export function contextOf(comparison: Comparison): Context {
  const { owners, orphans = [], ask } = comparison;
  const holdingsOn = (side: "before" | "after"): Holding[] =>
    [...owners.values()].flatMap((change) => {
      const owner = change[side];
      return owner ? builtObjectsIn(owner.inventory).map((object) => ({ owner, object })) : [];
    });
  const holders = once(() => groupBy(holdingsOn("after"), ({ owner, object }) => addressOf(owner.target, object)));
  const holdings = once(() => [...holdingsOn("before"), ...orphans]);
  const by = (keyFor: (object: KubeObject) => string): (() => Map<string, Holding[]>) =>
    once(() => groupBy(holdings(), ({ owner, object }) => `${owner.target}|${keyFor(object)}`));
  const [byNamespace, byKind] = [by((object) => object.namespace), by(kindKey)];
  const kindsBefore = once(() => groupBy(holdings(), ({ object }) => object.kind));
  const kindsAfter = once(() => groupBy(holdingsOn("after"), ({ object }) => object.kind));
  const searchIn = (index: ReadonlyMap<string, readonly Holding[]>, kind: string, word: string): Holding[] =>
    answer({ kind, mentions: word }, index.get(kind)).filter(({ object }) =>
      cached(texts, object, () => JSON.stringify(object.body)).includes(word),
    );
  const answer = (question: Question, found: readonly Holding[] = []): readonly Holding[] => {
    ask?.(question);
    return found;
  };
  return {
    ...comparison,
    before: (key) => owners.get(key ?? "")?.before,
    after: (key) => owners.get(key ?? "")?.after,
    holdings: () => answer({}, holdings()),
    dependantsOf: ({ owner: { target }, object }) => {
      if (isNamespace(object)) return answer({ namespace: object.name }, byNamespace().get(`${target}|${object.name}`));
      if (!isDefinition(object)) return [];
      const kind = textAt(specOf(object), "names", "kind");
      return answer({ kind }, byKind().get(`${target}|${definedKind(object)}`));
    },
    search: (kind, word) => searchIn(kindsBefore(), kind, word).map(({ object }) => object),
    searchAfter: (kind, word) => searchIn(kindsAfter(), kind, word),
    holdersOf: ({ owner, object }) => answer(refOf(object), holders().get(addressOf(owner.target, object))),
  };
}

/** Why the owner's new spec does not arrive yet: an owner above it is held on both sides. */
export const frozenBy = (context: Context, owner: Owner): string | undefined =>
  ancestorsOf(owner, context.before)
    .map(({ key, waiting }) => waiting && context.after(key)?.waiting)
    .find(Boolean);

/** Whether the owner builds the head's files before its parent gives it the head's spec. */
export function firstPassOf(context: Context, { before, after, firstPass }: OwnerChange): "certain" | "race" | "never" {
  if (!before || before.waiting || firstPass?.state !== "built" || isRejected(firstPass, before)) return "never";
  const declaresItself = (owner: Owner | undefined): boolean =>
    owner?.target === before.home && findIn(owner.inventory, before.object) !== undefined;
  if (declaresItself(after) || frozenBy(context, before)) return "certain";
  if (before.parent === undefined && declaresItself(before)) return "certain";
  return waitsFor(before, before.parent, context.before) ? "never" : "race";
}
