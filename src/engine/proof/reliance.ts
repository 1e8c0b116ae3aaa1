// Finds the protections that a plan relies on, by planning again without them and seeing what else would go.

import { memoize } from "es-toolkit";
import { groupBy } from "../../model/collections.ts";
import { type Field, fieldsThatDiffer } from "../../model/field-differences.ts";
import { assumedHazards } from "../../model/hazards/assumed.ts";
import type { PolicyHazards } from "../../model/hazards/hazard.ts";
import { findIn } from "../../model/inventory.ts";
import { BY_DEFAULT, irreplaceable, stakesIn } from "../../model/irreplaceable.ts";
import { isKustomization, type KubeObject, keyOf, type ObjectRef, refOf } from "../../model/objects.ts";
import { addressOf, addressOfHolding, clusterName, type Holding } from "../../model/owners.ts";
import { revealed } from "../../model/placeholders.ts";
import { rejections } from "../../model/validation.ts";
import { type OwnerState, withUpstream } from "../cluster/state.ts";
import { withDoubt } from "../plan/combine.ts";
import type { ClusterPlan, PlannedLoss } from "../plan/plan.ts";
import {
  dependencyProtectionsOf,
  forceProtectionsOf,
  type HeldProtection,
  isSetting,
  NO_FORCE,
  protectionsOf,
  unprotected,
} from "../plan/protections.ts";
import type { Plan } from "../plan/types.ts";
import type { JudgedCluster } from "./judged-cluster.ts";
import { type Origin, originOfRoot, originsOf } from "./origin.ts";

/** A protection without which the change would delete more. */
export interface Relied {
  readonly cluster: string;
  readonly object: ObjectRef;
  readonly owner: ObjectRef;
  readonly protection: string;
  /** The protection is a default, such as `force` being off, so most objects have had it from the start. */
  readonly isDefault: boolean;
  /** The keys of the objects that it saves, or that would take those along. */
  readonly saves: ReadonlySet<string>;
  readonly origin: () => Promise<Origin>;
  /** How to tell from the live object that it has the protection. */
  readonly fields: () => Promise<readonly Field[]>;
  /** The live cluster shows it. */
  readonly isLive: boolean;
  /**
   * Set if a commit status can serve as proof: the name of the Kustomization that applies the protection, and how many
   * clusters have one of that name.
   */
  readonly applier?: { readonly name: string; readonly clusters: number };
}

export interface Reliance {
  readonly protections: readonly Relied[];
  /**
   * The plan in which all that only these protections save is `at-risk`. Nothing proves the `unconfirmed` ones, and Git
   * shows that the `barred` ones have not reached the cluster.
   */
  readonly without: (unconfirmed: readonly Relied[], barred?: readonly Relied[]) => Plan;
}

const UNCONFIRMED = "Nothing shows that Flux has applied its protection.";
const BARRED =
  "Its protection has not reached the cluster: Flux has skipped the object, or been stalled, since that came.";

/**
 * An object goes, and a field of its own tells its operator to keep the data. That field needs proof like any
 * protection.
 */
function retentionOf({ owner, object, removal }: PlannedLoss, hazards?: PolicyHazards): HeldProtection[] {
  const { safeBy: words, cluster } = removal;
  const added = hazards?.(cluster, object) ?? [];
  const reason = words && irreplaceable({ ...removal, safeBy: undefined }, [...assumedHazards(object), ...added]);
  const isOn = (version: KubeObject): boolean => stakesIn(version, added).safeBy !== undefined;
  return reason ? [{ owner, object, words, isOn, turnOff: (each) => each, hazard: { reason } }] : [];
}

function planWithout({ replan, held }: JudgedCluster, protections: readonly HeldProtection[]): ClusterPlan {
  const byOwner = groupBy(
    protections.filter(({ hazard }) => !hazard),
    ({ owner }) => owner.key,
  );
  const byAddress = groupBy(protections, ({ owner, object }) =>
    addressOf(clusterName(held.start.cluster, owner.target), object),
  );
  return replan({
    edit: (change) => unprotected(change, byOwner.get(change.key) ?? []),
    hazards: (cluster, object) =>
      (byAddress.get(addressOf(cluster, object)) ?? []).flatMap(({ hazard }) => hazard ?? []),
  });
}

/**
 * The protections that could matter: those of owners that go or lose an object, the `dependsOn` of those and of the
 * owners upstream, and `force` being off where an edit may be refused.
 */
function candidatesIn({ held, planned, changes }: JudgedCluster): HeldProtection[] {
  const refused = groupBy(
    planned.edits.filter(({ before, after }) => before && before !== after && rejections(before, after).length > 0),
    ({ owner }) => owner.key,
  );
  const keys = new Set([...planned.atStake, ...planned.finalized]);
  if (keys.size + refused.size === 0) return [];
  const upstream = new Set(withUpstream(held, keys).map(({ key }) => key));
  return changes().flatMap(({ key, before }) => {
    if (!before) return [];
    const edited = refused.get(key)?.flatMap(({ after }) => findIn(before.inventory, after) ?? []);
    return [
      ...(keys.has(key) ? protectionsOf(before, held.isLive) : []),
      ...(upstream.has(key) ? dependencyProtectionsOf(before) : []),
      ...(edited ? forceProtectionsOf(before, edited) : []),
    ];
  });
}

/** Each protection without which more would go, with the objects that it saves. */
function savingProtectionsIn(judged: JudgedCluster): Map<HeldProtection, Holding[]> {
  const { held, planned, builder } = judged;
  const candidates = candidatesIn(judged);
  const worst = candidates.length > 0 ? withDoubt(planned, planWithout(judged, candidates), () => "") : planned;
  // `withDoubt` reuses each entry that it leaves alone, so the new entries are what the protections save.
  const asPlanned = new Set([...planned.losses, ...planned.concerns]);
  const saved = [...worst.losses, ...worst.concerns].filter((each) => !asPlanned.has(each));
  const [byOwner, byAddress] = [groupBy(saved, ({ owner }) => owner.key), groupBy(saved, addressOfHolding)];
  const waitingFor = (key: string): Holding[] =>
    [...byOwner].flatMap(([other, some]) => (withUpstream(held, [other]).some((each) => each.key === key) ? some : []));
  const savedBy = (protection: HeldProtection): Holding[] => {
    if (!isSetting(protection)) return byAddress.get(addressOfHolding(protection)) ?? [];
    return protection.words.startsWith("dependsOn")
      ? waitingFor(protection.owner.key)
      : (byOwner.get(protection.owner.key) ?? []);
  };
  // A leftover has left Git, so no edit of it can still be waiting for Flux, and there is nothing to prove.
  const retentions = worst.losses
    .filter((loss) => loss.fate !== "kept" && !held.leftovers.has(addressOfHolding(loss)))
    .flatMap((loss) => retentionOf(loss, builder.workspace.settings.hazards));
  return new Map([
    ...candidates
      .map((protection): [HeldProtection, Holding[]] => [protection, savedBy(protection)])
      .filter(([, some]) => some.length > 0),
    ...retentions.map((protection): [HeldProtection, Holding[]] => [protection, [protection]]),
  ]);
}

/**
 * Flux's commit status has the Kustomization's name, and no namespace or cluster. It is proof only if no cluster has
 * two of that name.
 */
function reporterOf({ object }: OwnerState, all: readonly JudgedCluster[]): Relied["applier"] {
  const counts = all.map(
    ({ held }) =>
      [...held.owners.values()].filter((each) => isKustomization(each.object) && each.object.name === object.name)
        .length,
  );
  const isUnique = isKustomization(object) && counts.every((count) => count <= 1);
  return isUnique ? { name: object.name, clusters: counts.filter(Boolean).length } : undefined;
}

function reliedIn(judged: JudgedCluster, all: readonly JudgedCluster[]): Map<Relied, HeldProtection> {
  const { held, history } = judged;
  const protections = savingProtectionsIn(judged);
  // A marker is applied by the object's owner. A setting is in the owner's own manifest, which its parent applies.
  const applierOf = (protection: HeldProtection): OwnerState => {
    const { key, parent = key } = protection.owner;
    return held.owners.get(isSetting(protection) ? parent : key) as OwnerState;
  };
  const applied = new Map(
    [...protections.keys()].map((protection) => [protection, { ...protection, owner: applierOf(protection) }]),
  );
  const byApplier = groupBy(applied.values(), ({ owner }) => owner.key);
  const originsIn = memoize((owner: OwnerState) =>
    originsOf(history.timeline, held, owner, byApplier.get(owner.key) ?? []),
  );
  const reporter = memoize((owner: OwnerState) => reporterOf(owner, all));

  function reliedOf(protection: HeldProtection, saved: readonly Holding[]): Relied {
    const { owner, object, words, isOn, turnOff, hazard } = protection;
    const applier = applierOf(protection);
    const isGenerated = isSetting(protection) && !findIn(applier.own, object);
    const origin = async (): Promise<Origin> =>
      isGenerated
        ? originOfRoot(history.timeline, held)
        : ((await originsIn(applier)).get(applied.get(protection) as Holding) as Origin);
    return {
      cluster: clusterName(held.start.cluster, isSetting(protection) ? owner.home : owner.target),
      object: revealed(refOf(object)),
      owner: refOf(applier.object),
      protection: words,
      isDefault: words === BY_DEFAULT || words === NO_FORCE,
      saves: new Set(saved.map((each) => keyOf(revealed(refOf(each.object))))),
      origin,
      fields: async () =>
        fieldsThatDiffer(object, hazard ? ((await origin()).before ?? { ...object, body: {} }) : turnOff(object), isOn),
      // Only metadata is read from the cluster, and an operator's field can be anywhere.
      isLive: held.isLive === true && !hazard && (isSetting(protection) || isKustomization(applier.object)),
      applier: isGenerated ? undefined : reporter(applier),
    };
  }
  return new Map([...protections].map(([protection, saved]) => [reliedOf(protection, saved), protection]));
}

export function relianceOf(all: readonly JudgedCluster[], planOf: (all: readonly JudgedCluster[]) => Plan): Reliance {
  const found = all.map((judged) => reliedIn(judged, all));
  return {
    protections: found.flatMap((each) => [...each.keys()]),
    without: (unconfirmed, barred = []) =>
      planOf(
        all.map((judged, index) => {
          const withoutSome = (planned: ClusterPlan, some: readonly Relied[], reason: string): ClusterPlan => {
            const protections = some.flatMap((each) => found[index]?.get(each) ?? []);
            return protections.length > 0
              ? withDoubt(planned, planWithout(judged, protections), () => reason, reason === UNCONFIRMED)
              : planned;
          };
          return {
            ...judged,
            planned: withoutSome(withoutSome(judged.planned, barred, BARRED), [...barred, ...unconfirmed], UNCONFIRMED),
          };
        }),
      ),
  };
}
