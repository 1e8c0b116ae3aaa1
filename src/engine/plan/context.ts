import { isDeepStrictEqual } from "node:util";
import { once } from "es-toolkit";
import { cached, groupBy } from "../../model/collections.ts";
import { isForced } from "../../model/exclusions.ts";
import type { Inventory } from "../../model/inventory.ts";
import { findIn, objectsIn } from "../../model/inventory.ts";
import { isDefinition, isNamespace, type KubeObject, type ObjectRef, specOf } from "../../model/objects.ts";
import { addressOf, type FindOwner, type Holding, type Owner, waitsFor } from "../../model/owners.ts";
import { definedKind, kindKey } from "../../model/scope.ts";
import type { Cause, Comparison, Fate, Move, OwnerChange } from "./types.ts";

export interface Outcome {
  readonly fate: Fate;
  readonly reason?: string;
  readonly move?: Move;
}

/** Several rules can each explain one loss. This adds a sentence after those that the loss already has. */
export const withAddedReason = <T extends Outcome>(loss: T, sentence: string): T => ({
  ...loss,
  reason: loss.reason ? `${loss.reason} ${sentence}` : sentence,
});

/** An object that leaves an inventory, with its fate. Its `owner` is the one in the base. */
export interface Loss extends Holding, Outcome {
  readonly cause: Cause;
  readonly tidied?: boolean;
  readonly takenBy?: ObjectRef;
  readonly successor?: ObjectRef;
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
  /**
   * What the rules have asked so far: whose objects leave their inventories, whether the cluster was searched, and
   * whether that was for a definition, which any chart can bring.
   */
  readonly asked: { readonly losing: Set<string>; searched: boolean; everyChart: boolean };
  /** Service accounts that go in this very change. */
  readonly goingAccounts?: ReadonlySet<string>;
}

/** Whether the change can make the owner apply or prune anything that it did not before. */
export const differs = ({ before, after, otherSpecs }: OwnerChange): boolean =>
  !before ||
  !after ||
  before.fingerprint !== after.fingerprint ||
  before.waiting?.reason !== after.waiting?.reason ||
  !before.stall !== !after.stall ||
  before.target !== after.target ||
  (before.inventory !== after.inventory && [before, after].some(({ inventory }) => inventory.state === "built")) ||
  (otherSpecs ?? []).length > 0 ||
  (before.object !== after.object &&
    (!isDeepStrictEqual(specOf(before.object), specOf(after.object)) ||
      isForced(before.object) !== isForced(after.object)));

const COMPOSER = /crossplane|upbound|composit|xrd|\bkro\b/;

const texts = new WeakMap<KubeObject, string>();

export function contextOf(comparison: Comparison): Context {
  const { owners, orphans = [] } = comparison;
  const asked = { losing: new Set<string>(), searched: false, everyChart: false };
  const holdingsOn = (side: "before" | "after", of = (owner: Owner): Inventory => owner.inventory): Holding[] =>
    [...owners.values()].flatMap((change) => {
      const owner = change[side];
      return owner ? objectsIn(of(owner)).map((object) => ({ owner, object })) : [];
    });
  // A stalled owner counts with what it builds: it takes those objects over once it runs again, which may be after a
  // prune.
  const wanted = ({ own, inventory, stall }: Owner): Inventory => (stall && own.state === "built" ? own : inventory);
  const holders = once(() =>
    groupBy(holdingsOn("after", wanted), ({ owner, object }) => addressOf(owner.target, object)),
  );
  const holdings = once(() => [...holdingsOn("before"), ...orphans]);
  const by = (keyFor: (object: KubeObject) => string): (() => Map<string, Holding[]>) =>
    once(() => groupBy(holdings(), ({ owner, object }) => `${owner.target}|${keyFor(object)}`));
  const [byNamespace, byKind] = [by((object) => object.namespace), by(kindKey)];
  const kindsBefore = once(() => groupBy(holdings(), ({ object }) => object.kind));
  const kindsAfter = once(() => groupBy(holdingsOn("after"), ({ object }) => object.kind));
  const searchIn = (index: ReadonlyMap<string, readonly Holding[]>, kind: string, word: string): Holding[] =>
    answer(index.get(kind)).filter(({ object }) =>
      cached(texts, object, () => JSON.stringify(object.body)).includes(word),
    );
  const answer = (found: readonly Holding[] = []): readonly Holding[] => {
    asked.searched = true;
    return found;
  };
  // The other definitions are those of Crossplane and kro. Nearly every app has a custom resource that could be theirs,
  // so we pull all charts to find one only in a cluster that shows a trace of them.
  const composes = once(
    () =>
      holdings().some(({ object }) => COMPOSER.test(object.group)) ||
      [...owners.values()].some(({ before }) => COMPOSER.test(`${before?.object.name} ${before?.chartName}`)),
  );
  return {
    ...comparison,
    before: (key) => owners.get(key ?? "")?.before,
    after: (key) => owners.get(key ?? "")?.after,
    holdings: () => answer(holdings()),
    dependantsOf: ({ owner: { target }, object }) => {
      if (isNamespace(object)) return answer(byNamespace().get(`${target}|${object.name}`));
      return isDefinition(object) ? answer(byKind().get(`${target}|${definedKind(object)}`)) : [];
    },
    search: (kind, word) => {
      asked.everyChart ||= kind === "CustomResourceDefinition" || composes();
      return searchIn(kindsBefore(), kind, word).map(({ object }) => object);
    },
    searchAfter: (kind, word) => searchIn(kindsAfter(), kind, word),
    holdersOf: ({ owner, object }) => {
      asked.losing.add(owner.key);
      return answer(holders().get(addressOf(owner.target, object)));
    },
    asked,
  };
}

/** Whether the owner builds the head's files before its parent gives it the head's spec. */
export function firstPassOf(context: Context, { before, after, firstPass }: OwnerChange): "certain" | "race" | "never" {
  if (!before || firstPass?.state !== "built") return "never";
  const declaresItself = (owner: Owner | undefined): boolean =>
    owner?.target === before.home && findIn(owner.inventory, before.object) !== undefined;
  if (declaresItself(after)) return "certain";
  if (before.parent === undefined && declaresItself(before)) return "certain";
  return waitsFor(before, before.parent, context.before) ? "never" : "race";
}
