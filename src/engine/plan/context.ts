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
  /** These three are as in `Removal`. */
  readonly tidied?: boolean;
  readonly takenBy?: ObjectRef;
  readonly successor?: ObjectRef;
}

/** A comparison, with the indexes that the rules share. */
export interface Context extends Comparison {
  readonly before: FindOwner;
  readonly after: FindOwner;
  /** All that the cluster holds before the change, leftovers included. */
  readonly holdings: () => readonly Holding[];
  /** For a Namespace, the objects in it. For a CRD, the objects of its kind. Both are as before the change. */
  readonly dependantsOf: (holding: Holding) => readonly Holding[];
  /** The base's objects of a kind that have this word somewhere. */
  readonly search: (kind: string, word: string) => readonly KubeObject[];
  /** The same, after the change. */
  readonly searchAfter: (kind: string, word: string) => readonly Holding[];
  /** The owners that apply the same object after the change. */
  readonly holdersOf: (holding: Holding) => readonly Holding[];
  /**
   * Most owners are not built at first, so a search may have missed objects. The rules leave a record here, from which
   * `select/` decides what else to build before the plan is made again.
   */
  readonly asked: {
    /** The keys of the owners for which `holdersOf` was called, since an object leaves their inventories. */
    readonly losing: Set<string>;
    /** A rule looked through the objects of other owners. */
    searched: boolean;
    /** A rule needs a definition, such as a CRD, which any chart can bring. */
    everyChart: boolean;
  };
  /** Service accounts that go in this very change. */
  readonly goingAccounts?: ReadonlySet<string>;
}

/** Whether the change can make the owner apply or prune anything that it did not before. */
export const differs = ({ before, after, otherBuilds }: OwnerChange): boolean =>
  !before ||
  !after ||
  before.fingerprint !== after.fingerprint ||
  before.waiting?.reason !== after.waiting?.reason ||
  !before.stall !== !after.stall ||
  before.target !== after.target ||
  (before.inventory !== after.inventory && [before, after].some(({ inventory }) => inventory.state === "built")) ||
  (otherBuilds ?? []).length > 0 ||
  (before.object !== after.object &&
    (!isDeepStrictEqual(specOf(before.object), specOf(after.object)) ||
      isForced(before.object) !== isForced(after.object)));

const CROSSPLANE_OR_KRO = /crossplane|upbound|composit|xrd|\bkro\b/;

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
  const indexBy = (keyFor: (object: KubeObject) => string): (() => Map<string, Holding[]>) =>
    once(() => groupBy(holdings(), ({ owner, object }) => `${owner.target}|${keyFor(object)}`));
  const [byNamespace, byKind] = [indexBy((object) => object.namespace), indexBy(kindKey)];
  const kindsBefore = once(() => groupBy(holdings(), ({ object }) => object.kind));
  const kindsAfter = once(() => groupBy(holdingsOn("after"), ({ object }) => object.kind));
  const searchIn = (index: ReadonlyMap<string, readonly Holding[]>, kind: string, word: string): Holding[] =>
    recordSearch(index.get(kind)).filter(({ object }) =>
      cached(texts, object, () => JSON.stringify(object.body)).includes(word),
    );
  const recordSearch = (found: readonly Holding[] = []): readonly Holding[] => {
    asked.searched = true;
    return found;
  };
  // Apart from CRDs, `search` is used for the definitions of Crossplane and kro. Nearly every app has a custom resource
  // that could be theirs, so we pull all charts to find one only in a cluster that shows a trace of those two.
  const hasCrossplaneOrKro = once(
    () =>
      holdings().some(({ object }) => CROSSPLANE_OR_KRO.test(object.group)) ||
      [...owners.values()].some(({ before }) => CROSSPLANE_OR_KRO.test(`${before?.object.name} ${before?.chartName}`)),
  );
  return {
    ...comparison,
    before: (key) => owners.get(key ?? "")?.before,
    after: (key) => owners.get(key ?? "")?.after,
    holdings: () => recordSearch(holdings()),
    dependantsOf: ({ owner: { target }, object }) => {
      if (isNamespace(object)) return recordSearch(byNamespace().get(`${target}|${object.name}`));
      return isDefinition(object) ? recordSearch(byKind().get(`${target}|${definedKind(object)}`)) : [];
    },
    search: (kind, word) => {
      asked.everyChart ||= kind === "CustomResourceDefinition" || hasCrossplaneOrKro();
      return searchIn(kindsBefore(), kind, word).map(({ object }) => object);
    },
    searchAfter: (kind, word) => searchIn(kindsAfter(), kind, word),
    holdersOf: ({ owner, object }) => {
      asked.losing.add(owner.key);
      return recordSearch(holders().get(addressOf(owner.target, object)));
    },
    asked,
  };
}

/**
 * Whether the owner builds the head's files with its old spec, before its parent gives it the new one.
 *
 * `certain`: it applies its own manifest, as the root does, so only that pass can bring the new spec. `never`: it has
 * no such build, or `dependsOn` makes it wait for its parent. `race`: either of the two may reconcile first.
 */
export function firstPassOf(context: Context, { before, after, firstPass }: OwnerChange): "certain" | "race" | "never" {
  if (!before || firstPass?.state !== "built") return "never";
  const declaresItself = (owner: Owner | undefined): boolean =>
    owner?.target === before.home && findIn(owner.inventory, before.object) !== undefined;
  if (declaresItself(after)) return "certain";
  if (before.parent === undefined && declaresItself(before)) return "certain";
  return waitsFor(before, before.parent, context.before) ? "never" : "race";
}
