import { uniqBy } from "es-toolkit";
import { GuardError } from "../../model/errors.ts";
import type { Inventory } from "../../model/inventory.ts";
import { LIMITS } from "../../model/limits.ts";
import { idOf, isKustomization, isOwner, type KubeObject, type ObjectRef } from "../../model/objects.ts";
import { addressOf, isSuspended, sourceRefOf, targetOf, waitsFor } from "../../model/owners.ts";
import type { Found, World } from "../../render/reads.ts";
import { jobFor } from "../../render/renderers.ts";
import type { Builder } from "./builder.ts";
import { addToCatalog, findInCatalog, type OpenCatalog } from "./catalog.ts";
import type { ClusterState, Given, OwnerState, Place } from "./state.ts";
import { findFrom, type View, worldOf } from "./world.ts";

/** What a pass hands to the next. */
export interface Draft {
  readonly state: ClusterState;
  /** Until an owner is built anew its last build stands in, or one that feeds itself would never settle. */
  readonly lastBuilt: ReadonlyMap<string, readonly KubeObject[]>;
  /** How often each owner's job has changed from one pass to the next. */
  readonly revisions: ReadonlyMap<string, number>;
}

const MOST_REVISIONS = 12;
const RESTLESS: Inventory = {
  state: "unseen",
  reason: "it keeps changing its own variables or spec, and never settles",
};

/** A root that points its source elsewhere no longer builds the file that says so, and would swing back. */
function carriedSource(place: OwnerState, { tree, catalog }: View): KubeObject[] {
  const { job } = place;
  const [file] = job.files;
  const elsewhere = !job.inputs || (file !== undefined && file.commit !== tree.commit);
  const source = elsewhere ? findInCatalog(catalog, place, sourceRefOf(place.object)) : undefined;
  return source ? [source.object] : [];
}

/** `dependsOn` compares revisions, so whatever waits for a suspended Kustomization stops with it. */
function withDependants(owners: ReadonlyMap<string, OwnerState>): ReadonlyMap<string, OwnerState> {
  const suspended = [...owners.values()].filter(({ object }) => isKustomization(object) && isSuspended(object));
  if (suspended.length === 0) return owners;
  return new Map(
    [...owners].map(([key, owner]) => {
      const cause = !owner.paused && suspended.find((each) => waitsFor(owner, each.key, (at) => owners.get(at ?? "")));
      const waiting = cause && `It depends on ${idOf(cause.object)}, so it goes when that resumes.`;
      return [key, waiting ? { ...owner, paused: true, waiting } : owner];
    }),
  );
}

async function ownerAt(
  builder: Builder,
  world: World,
  { applied }: Given,
  place: Place,
  duplicates: readonly KubeObject[],
  restless: boolean,
): Promise<OwnerState> {
  const job = await jobFor(world);
  const { values, chartName, waiting, caveat, paused } = job;
  const own = restless ? RESTLESS : builder.inventoryOf(job);
  const target = targetOf(place.object, place.home);
  const state = { ...place, values, chartName, waiting, caveat, paused, target, job, own, duplicates };
  return { ...state, inventory: own, fingerprint: job.key, ...applied?.get(job.key) };
}

/** One pass down the tree, with the builds that are done. An owner sees what the last pass found, or else this one. */
export async function walk(builder: Builder, draft: Draft): Promise<Draft> {
  const last = draft.state;
  const { root, rootKey, given } = last;
  const owners = new Map<string, OwnerState>();
  const duplicates = new Map<string, KubeObject[]>();
  const lastBuilt = new Map(draft.lastBuilt);
  const revisions = new Map(draft.revisions);
  const catalog: OpenCatalog = new Map();
  let count = 0;

  const ownerOf = (place: Place): Promise<OwnerState> => {
    if (place.lineage.length > LIMITS.nesting)
      throw new GuardError(`${idOf(place.object)} is nested deeper than the limit of ${LIMITS.nesting} owners.`);
    const find = (ref: ObjectRef): Found | undefined =>
      findInCatalog(last.catalog, place, ref) ?? findInCatalog(catalog, place, ref) ?? findFrom(last, place, ref);
    const others: KubeObject[] = [];
    duplicates.set(place.key, others);
    const restless = (revisions.get(place.key) ?? 0) > MOST_REVISIONS;
    return ownerAt(builder, worldOf(builder.workspace, last, place, find), given, place, others, restless);
  };

  /** Takes the owner in, and gives its children. */
  const add = (owner: OwnerState): Place[] => {
    const { key, inventory, target, job } = owner;
    owners.set(key, owner);
    if (last.owners.get(key)?.job.key !== job.key) revisions.set(key, (revisions.get(key) ?? 0) + 1);
    if (inventory.state === "built") lastBuilt.set(key, inventory.objects);
    const objects = inventory.state === "unseen" ? [] : (lastBuilt.get(key) ?? []);
    count += objects.length;
    if (count > LIMITS.objectsPerCluster)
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

  const top: Place[] = given.rootless ? [] : [{ key: rootKey, object: root.object, home: "", lineage: [] }];
  const peers: Place[] = (root.peers ?? []).map((object) => ({
    key: addressOf("", object),
    object,
    home: "",
    lineage: [],
  }));
  for (const start of [...top, ...peers, ...(given.leftRunning ?? [])]) {
    // A level at a time, so that its sources are fetched side by side.
    for (let level = [start]; level.length > 0; ) {
      const first = new Set(uniqBy(level, ({ key }) => key).filter(({ key }) => !owners.has(key)));
      const next = (await Promise.all([...first].map(ownerOf))).flatMap(add);
      for (const { key, parent, object } of level.filter((place) => !first.has(place))) {
        if (parent !== undefined && owners.get(key)?.parent !== undefined) duplicates.get(key)?.push(object);
      }
      level = next;
    }
  }
  return { state: { ...last, owners: withDependants(owners), catalog }, lastBuilt, revisions };
}
