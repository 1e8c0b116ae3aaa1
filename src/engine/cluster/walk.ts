import { uniqBy } from "es-toolkit";
import { GuardError } from "../../model/errors.ts";
import { isForced } from "../../model/exclusions.ts";
import type { Inventory } from "../../model/inventory.ts";
import { blindSpot, objectsIn } from "../../model/inventory.ts";
import { LIMITS } from "../../model/limits.ts";
import { idOf, isOwner, type KubeObject, keyOf, type ObjectRef, specOf } from "../../model/objects.ts";
import type { Owner } from "../../model/owners.ts";
import { addressOf, sourceRefOf, targetOf } from "../../model/owners.ts";
import type { Job } from "../../render/job.ts";
import type { Found } from "../../render/reads.ts";
import { jobFor } from "../../render/renderers.ts";
import type { Builder } from "./builder.ts";
import { addToCatalog, findInCatalog, type OpenCatalog } from "./catalog.ts";
import type { Diagnosis } from "./stalls.ts";
import type { Arrival, Cluster, OwnerState, Place } from "./state.ts";
import { NEVER_APPLIED } from "./state.ts";
import { findFrom, preservedFor, type View, worldOf } from "./world.ts";

/** What one walk down the tree of owners hands to the next. */
export interface Draft {
  readonly state: Cluster;
  /**
   * Each owner's last build, which stands in until it is built again. A Kustomization can apply the ConfigMap of its
   * own variables. Without this, the ConfigMap would vanish whenever a new build is due, and the owner would never
   * settle.
   */
  readonly lastBuilt: ReadonlyMap<string, readonly KubeObject[]>;
  /** How often each owner's job has changed from one walk to the next. */
  readonly jobChanges: ReadonlyMap<string, number>;
  /** The stalls that were last found. The next walk gives each owner its own. */
  readonly diagnoses?: ReadonlyMap<string, Diagnosis>;
  /** How many walks there have been. */
  readonly walks: number;
}

const MOST_JOB_CHANGES = 12;
const NEVER_SETTLES: Inventory = {
  state: "unseen",
  reason: "it keeps changing its own variables or spec, and never settles",
};

/**
 * A root can point its GitRepository at another ref or repository, which may lack the manifest that says so. Keep the
 * source as we last saw it. Otherwise the next walk would fall back to the old source, and go back and forth.
 */
function carriedSource(place: OwnerState, { tree, catalog }: View): KubeObject[] {
  const { job } = place;
  const [file] = job.files;
  const elsewhere = !job.inputs || (file !== undefined && file.commit !== tree.commit);
  const source = elsewhere ? findInCatalog(catalog, place, sourceRefOf(place.object)) : undefined;
  return source ? [source.object] : [];
}

type Applied = Pick<
  OwnerState,
  "inventory" | "fingerprint" | "applied" | "appliedJob" | "values" | "chartName" | "releases"
>;

/**
 * A stalled owner keeps the inventory that it last applied. If we do not know when the stall began, we do not know that
 * inventory either, and take it to hold what it builds now.
 */
function heldWhileStalled(
  { stall, own }: OwnerState,
  { isChange }: Arrival,
  last?: OwnerState,
): Partial<Applied & Pick<Owner, "target">> {
  if (!stall || stall.isAppliedFirst || !(stall.since || isChange || own.state === "broken")) return {};
  if (!last) return { inventory: NEVER_APPLIED, fingerprint: "never applied" };
  const {
    inventory,
    fingerprint,
    values,
    chartName,
    releases,
    target,
    applied = last.object,
    appliedJob = last.job,
  } = last;
  // The cluster may have rendered it after all, with values that Git does not show.
  const hidden = stall.cause === "render" && !isChange ? [{ reason: `in the base, ${blindSpot(own)}` }] : undefined;
  const held = hidden && inventory.state === "built" ? { ...inventory, hidden } : inventory;
  return { inventory: held, fingerprint, values, chartName, releases, target, applied, appliedJob };
}

function onceForcedIn({ object, inventory, onceForced = new Set() }: OwnerState): Owner["onceForced"] {
  const forced = specOf(object).ignore ? objectsIn(inventory).filter((each) => isForced(each, each)) : [];
  return forced.length > 0 ? new Set([...onceForced, ...forced.map(keyOf)]) : onceForced;
}

export function ownerAt(
  place: Place,
  job: Job,
  own: Inventory,
  arrival: Arrival,
  more: Partial<OwnerState>,
): OwnerState {
  const { values, chartName, caveat, key: fingerprint, release } = job;
  const last = arrival.previous?.owners.get(place.key);
  const reused = preservedFor(arrival, place) ?? [];
  const owner = {
    ...{ ...place, job, own, caveat, stallCauses: [], duplicates: [], ...more },
    ...{ inventory: own, fingerprint, values, chartName, target: targetOf(place.object, place.home) },
    releases: release && (last?.fingerprint === fingerprint && reused.length > 0 ? reused : [...reused, release]),
    mergedValues: release?.values.merged,
    onceForced: last && onceForcedIn(last),
  };
  return { ...owner, ...heldWhileStalled(owner, arrival, last) };
}

/** Where a walk starts: the root, the Kustomizations that were made along with it, and owners that left Git and still run. */
function ownersWithoutParent({ root, rootKey, arrival }: Cluster): Place[] {
  const topAt = (key: string, object: KubeObject): Place => ({ key, object, home: "", lineage: [] });
  return [
    ...(arrival.isRootDeleted ? [] : [topAt(rootKey, root.object)]),
    ...(root.peers ?? []).map((peer) => topAt(addressOf("", peer), peer)),
    ...[...(arrival.leftovers?.values() ?? [])].flatMap(({ place }) => place ?? []),
  ];
}

/** Goes down the tree of owners once, with the builds that are done. It runs none. */
export async function walk(builder: Builder, draft: Draft): Promise<Draft> {
  const last = draft.state;
  const { root, rootKey, arrival } = last;
  const owners = new Map<string, OwnerState>();
  const duplicates = new Map<string, KubeObject[]>();
  const lastBuilt = new Map(draft.lastBuilt);
  const jobChanges = new Map(draft.jobChanges);
  const catalog: OpenCatalog = new Map();
  let objectCount = 0;

  const ownerOf = async (place: Place): Promise<OwnerState> => {
    if (place.lineage.length > LIMITS.nesting)
      throw new GuardError(`${idOf(place.object)} is nested deeper than the limit of ${LIMITS.nesting} owners.`);
    const find = (ref: ObjectRef): Found | undefined =>
      findInCatalog(last.catalog, place, ref) ?? findInCatalog(catalog, place, ref) ?? findFrom(last, place, ref);
    const others: KubeObject[] = [];
    duplicates.set(place.key, others);
    const neverSettles = (jobChanges.get(place.key) ?? 0) > MOST_JOB_CHANGES;
    const job = await jobFor(worldOf(builder, last, place, find));
    const own = neverSettles ? NEVER_SETTLES : builder.inventoryOf(job);
    return ownerAt(place, job, own, arrival, { ...draft.diagnoses?.get(place.key), duplicates: others });
  };

  /** Records the owner and what others can read of its objects, and gives the owners among those objects. */
  const record = (owner: OwnerState): Place[] => {
    const { key, inventory, target, job } = owner;
    owners.set(key, owner);
    if (last.owners.get(key)?.job.key !== job.key) jobChanges.set(key, (jobChanges.get(key) ?? 0) + 1);
    if (inventory.state === "built") lastBuilt.set(key, inventory.objects);
    const objects = inventory.state === "unseen" ? [] : (lastBuilt.get(key) ?? []);
    objectCount += objects.length;
    if (objectCount > LIMITS.objectsPerCluster)
      throw new GuardError(`${root.cluster} has more objects than the limit of ${LIMITS.objectsPerCluster}.`);

    addToCatalog(catalog, owner, [...(key === rootKey ? carriedSource(owner, last) : []), ...objects]);
    const below = {
      home: target,
      parent: key,
      lineage: [...owner.lineage, key],
      manifests: job.inputs?.manifests ?? owner.manifests,
      orphaned: owner.orphaned,
    };
    return objects.filter(isOwner).map((object) => ({ ...below, key: addressOf(target, object), object }));
  };

  /** Goes down a level at a time until one has no children, so that the sources of a level are fetched side by side. */
  const descendToLeaves = async (top: Place): Promise<void> => {
    let level = [top];
    while (level.length > 0) {
      const unvisited = new Set(uniqBy(level, ({ key }) => key).filter(({ key }) => !owners.has(key)));
      const children = (await Promise.all([...unvisited].map(ownerOf))).flatMap(record);
      // Two parents can declare one owner. The first that we meet counts, and the other's version is kept beside it.
      for (const { key, parent, object } of level.filter((place) => !unvisited.has(place))) {
        if (parent !== undefined && owners.get(key)?.parent !== undefined) duplicates.get(key)?.push(object);
      }
      level = children;
    }
  };

  for (const top of ownersWithoutParent(last)) await descendToLeaves(top);
  return { ...draft, state: { ...last, owners, catalog }, lastBuilt, jobChanges, walks: draft.walks + 1 };
}
