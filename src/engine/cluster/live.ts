import { cached } from "../../model/collections.ts";
import { dataOf } from "../../model/data.ts";
import { GuardError } from "../../model/errors.ts";
import { withoutProtection } from "../../model/exclusions.ts";
import { fieldsAt, omit, textAt } from "../../model/fields.ts";
import { blindSpot, findIn, type Inventory, objectsIn } from "../../model/inventory.ts";
import {
  idOf,
  isHelmRelease,
  isKustomization,
  isOwner,
  isSecret,
  type KubeObject,
  keyOf,
  type ObjectRef,
  specOf,
} from "../../model/objects.ts";
import { addressOf, isPaused, isSuspended, targetOf } from "../../model/owners.ts";
import { revealPlaceholders } from "../../model/placeholders.ts";
import { kindKey } from "../../model/scope.ts";
import { holdsEncrypted, sealOf } from "../../model/sops.ts";
import { sample } from "../../model/text.ts";
import { clusterAt, type Root } from "../../render/discover/root.ts";
import { CONTROLLER_FIELDS } from "../../render/kustomization/renderer.ts";
import { jobFor } from "../../render/renderers.ts";
import { LiveObjects } from "../../system/cluster/live-objects.ts";
import { ForbiddenError, inventoryOf, type ObjectReader } from "../../system/cluster/reader.ts";
import { keepSecret } from "../../system/secrets.ts";
import { findFrom } from "../cluster/world.ts";
import type { Loss } from "../plan/context.ts";
import type { Builder } from "./builder.ts";
import { settle } from "./settle.ts";
import type { Arrival, Cluster, OwnerState, Pair } from "./state.ts";
import type { Stepped } from "./step.ts";
import { ownerAt } from "./walk.ts";
import { worldOf } from "./world.ts";

/** Whether a name from Git, in which a placeholder stands for any value, can be this live one. */
function canBe(fromGit: string, live: string): boolean {
  const literals = revealPlaceholders(fromGit).split(/\$\{\w+\}/);
  return literals.length === 1
    ? fromGit === live
    : new RegExp(`^${literals.map((part) => part.replace(/\W/g, "\\$&")).join(".*")}$`).test(live);
}

/** The base as a cluster has it: live specs, `status.inventory`, and the live protections of what would go. */
export class LiveCluster {
  readonly #cluster: ObjectReader;
  readonly #inside: boolean;
  readonly #unapplied: ReadonlySet<string>;
  readonly #inputs = new Map<string, Promise<KubeObject | undefined>>();
  readonly #live: LiveObjects;
  /** The live identity of each object that Git knows by another. */
  readonly #entries = new Map<string, KubeObject>();

  /** From `inside` the cluster, it also reads variables and values, and does without what its role may not read. */
  constructor(cluster: ObjectReader, inside?: { readonly unapplied: readonly ObjectRef[] }) {
    this.#unapplied = new Set(inside?.unapplied.map((owner) => addressOf("", owner)));
    this.#cluster = cluster;
    this.#inside = inside !== undefined;
    this.#live = new LiveObjects(this.#cluster);
  }

  /** The root that this cluster follows. */
  async rootAmong(roots: readonly Root[]): Promise<Root> {
    const context = await this.#cluster.contextName();
    await this.#live.read(roots.map(({ object }) => object));
    const pathIn = ({ object }: Root): string | undefined => {
      const live = this.#live.find(object);
      return live && clusterAt(textAt(specOf(live), "path"));
    };
    const root = roots.find((each) => pathIn(each) === clusterAt(textAt(specOf(each.object), "path")));
    if (root) return root;
    const names = sample(roots.map(({ cluster }) => cluster));
    throw new GuardError(
      `The cluster of the context ${context} has no root Kustomization at ${names}. Choose another with --context.`,
    );
  }

  /** Reads the objects that would go, and tells whether that brought anything new. */
  async readProtections(losses: readonly Loss[]): Promise<boolean> {
    const applied = losses
      .filter(({ owner, cause }) => !isHelmRelease(owner.object) && /^(pruned|owner-removed)$/.test(cause))
      .map((loss) => ({ ...loss, object: this.#entries.get(keyOf(loss.object)) ?? loss.object }));
    return this.#inside ? (await this.#live.tryLosses(applied)).more : this.#live.readLosses(applied);
  }

  #readInput(ref: ObjectRef): Promise<KubeObject | undefined> {
    return cached(this.#inputs, keyOf(ref), async () => {
      const found = await this.#cluster.get([ref]).catch((error: unknown) => {
        if (!(error instanceof ForbiddenError)) throw error;
      });
      const object = found?.get(keyOf(ref));
      if (object && isSecret(object)) keepSecret(Object.values(dataOf(object)));
      return object;
    });
  }

  /** The cluster's own copy of each input that Git lacks, or has only encrypted and unchanged, besides those `known`. */
  async #readInputs(base: Cluster, head: Cluster): Promise<Arrival["live"]> {
    const known = base.arrival.live;
    const wanted = (this.#inside ? [base, head] : []).flatMap(({ owners }) =>
      [...owners.values()].flatMap((owner) =>
        owner.job.lookups.flatMap(({ ref: { name, ...rest }, found }) => {
          if (owner.home || !name || known?.has(addressOf("", { ...rest, name }))) return [];
          const seals = [base, head]
            .map((state) => findFrom(state, owner, { ...rest, name }))
            .map((each) => each && sealOf(each.object));
          return !found || (holdsEncrypted(found.object) && seals[0] === seals[1]) ? [{ ...rest, name }] : [];
        }),
      ),
    );
    const objects = (await Promise.all(wanted.map((ref) => this.#readInput(ref)))).flatMap((object) => object ?? []);
    return objects.length > 0
      ? new Map([...(known ?? []), ...objects.map((object) => [addressOf("", object), object] as const)])
      : undefined;
  }

  /** An entry of a live inventory, with its manifest from Git and its metadata from the cluster. */
  #objectFor(entry: KubeObject, inGit: readonly (Inventory | undefined)[]): KubeObject {
    const matches = (object: KubeObject): boolean =>
      kindKey(object) === kindKey(entry) &&
      canBe(object.name, entry.name) &&
      (!entry.namespace || canBe(object.namespace, entry.namespace));
    const object =
      inGit.map((each) => findIn(each, entry)).find(Boolean) ?? inGit.flatMap(objectsIn).find(matches) ?? entry;
    this.#entries.set(keyOf(object), entry);
    const live = this.#live.find(entry);
    return live ? { ...object, body: { ...object.body, metadata: fieldsAt(live.body, "metadata") } } : object;
  }

  /**
   * The owner has yet to apply the base, so a protection in Git may not be live. If an object goes and could not be
   * read from the cluster, take it as unprotected.
   */
  #unconfirmed(inventory: Inventory, after: Inventory | undefined): Inventory {
    const objects = objectsIn(inventory).map((object) =>
      this.#live.find(this.#entries.get(keyOf(object)) ?? object) || findIn(after, object)
        ? object
        : withoutProtection(object),
    );
    return inventory.state === "built" ? { ...inventory, objects } : inventory;
  }

  /** The fields that steer the controller are the cluster's. The rest are Git's, whose names may hold placeholders. */
  #ownerFor(known: OwnerState, entry: KubeObject, { before, after }: Omit<Pair, "key">): OwnerState {
    const live = this.#live.find(entry);
    const entries = live && (inventoryOf(live) ?? []);
    const steering = Object.entries(live ? specOf(live) : {}).filter(([field]) => CONTROLLER_FIELDS.includes(field));
    const spec = { ...omit(specOf(known.object), CONTROLLER_FIELDS), ...Object.fromEntries(steering) };
    const object = live ? { ...live, body: { ...live.body, spec } } : known.object;
    // Against a head that cannot be seen, the whole live inventory would look stale.
    const comparable = entries && !isHelmRelease(object) && !(after && blindSpot(after.own));
    const inventory: Inventory = comparable
      ? { state: "built", objects: entries.map((each) => this.#objectFor(each, [before?.inventory, after?.own])) }
      : (before?.inventory ?? { state: "unseen", reason: "the base does not declare it" });
    const isBehind =
      this.#unapplied.has(known.key) || (!isKustomization(object) && this.#unapplied.has(known.parent ?? ""));
    const isUnconfirmed = isBehind && before?.job.key !== after?.job.key;
    const suspension = { cause: "suspended", reason: `${idOf(object)} is suspended in the cluster` } as const;
    return {
      ...known,
      object,
      target: targetOf(object, ""),
      inventory: isUnconfirmed
        ? this.#unconfirmed(inventory, isHelmRelease(object) ? undefined : after?.own)
        : inventory,
      stall: isPaused(object) ? suspension : known.stall?.cause === "suspended" ? undefined : known.stall,
      // A suspension by hand outlasts the merge, as Git never set the field.
      suspendedByHand: isSuspended(object) && !(before && isSuspended(before.object)),
    };
  }

  /** The cluster as the API server has it. `fromGit` is what history says, and `arrive` applies the change. */
  async clusterFor(
    builder: Builder,
    fromGit: Cluster,
    arrive: (cluster: Cluster) => Promise<Stepped>,
  ): Promise<Cluster> {
    const { cluster: head } = await arrive(fromGit);
    const live = await this.#readInputs(fromGit, head);
    if (live)
      return this.clusterFor(builder, await settle(builder, fromGit.start, { ...fromGit.arrival, live }), arrive);

    const owners = new Map(fromGit.owners);
    const root = owners.get(fromGit.rootKey)?.object;
    const queue: [KubeObject, OwnerState | undefined][] = root ? [[root, undefined]] : [];
    await this.#live.readTree(queue.map(([object]) => object));
    const seen = new Set<string>();
    for (const [entry, parent] of queue) {
      const key = addressOf("", entry);
      if (seen.has(key)) continue;
      seen.add(key);
      const [before, after] = [fromGit, head].map((each) => each.owners.get(key));
      const place = { key, home: "", parent: parent?.key, lineage: parent ? [...parent.lineage, parent.key] : [] };
      const object = this.#live.find(entry) ?? entry;
      const job = before?.job ?? (await jobFor(worldOf(builder, fromGit, { ...place, object })));
      const known = before ?? ownerAt({ ...place, object }, job, builder.inventoryOf(job), fromGit.arrival, {});
      const owner = this.#ownerFor({ ...known, ...place }, entry, { before, after });
      owners.set(key, owner);
      const children = owner.target ? [] : objectsIn(owner.inventory).filter(isOwner);
      queue.push(
        ...children.map((child): [KubeObject, OwnerState] => [this.#entries.get(keyOf(child)) ?? child, owner]),
      );
    }
    return { ...fromGit, owners, isLive: true };
  }
}
