import { cached } from "../../model/collections.ts";
import { dataOf } from "../../model/data.ts";
import { GuardError } from "../../model/errors.ts";
import { fieldsAt, textAt } from "../../model/fields.ts";
import { blindSpot, builtObjectsIn, findIn, type Inventory, objectsIn } from "../../model/inventory.ts";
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
import { addressOf, isSuspended, type Owner, targetOf } from "../../model/owners.ts";
import { revealPlaceholders } from "../../model/placeholders.ts";
import { kindKey } from "../../model/scope.ts";
import { holdsEncrypted, sealOf } from "../../model/sops.ts";
import { sample } from "../../model/text.ts";
import { clusterAt, type Root } from "../../render/discover/root.ts";
import { LiveObjects } from "../../system/cluster/live-objects.ts";
import { ForbiddenError, inventoryOf, type ObjectReader } from "../../system/cluster/reader.ts";
import { keepSecret } from "../../system/secrets.ts";
import type { Loss } from "../plan/context.ts";
import { withoutProtection } from "../plan/exclusions.ts";
import type { OwnerChange } from "../plan/types.ts";
import type { Given } from "../resolve/state.ts";
import { findFrom } from "../resolve/world.ts";
import type { Sides } from "./sides.ts";

/** Whether a name from Git, in which a placeholder stands for any value, can be this live one. */
function canBe(fromGit: string, live: string): boolean {
  const literals = revealPlaceholders(fromGit).split(/\$\{\w+\}/);
  return literals.length === 1
    ? fromGit === live
    : new RegExp(`^${literals.map((part) => part.replace(/\W/g, "\\$&")).join(".*")}$`).test(live);
}

/** The base as a cluster has it: live specs, `status.inventory`, and the live protections of what would go. */
export class LiveBase {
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
  async readInputs({ base, head }: Sides, known: Given["live"]): Promise<Given["live"]> {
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

  /** Of an owner that has yet to apply the base, an object that goes has only the protection that the cluster shows. */
  #unconfirmed(inventory: Inventory, after: Owner | undefined): Inventory {
    const objects = objectsIn(inventory).map((object) =>
      this.#live.find(this.#entries.get(keyOf(object)) ?? object) || findIn(after?.inventory, object)
        ? object
        : withoutProtection(object),
    );
    return inventory.state === "built" ? { ...inventory, objects } : inventory;
  }

  #ownerFor(entry: KubeObject, parent: string | undefined, { before, after }: Partial<OwnerChange>): Owner {
    const live = this.#live.find(entry);
    const object = live ?? before?.object ?? entry;
    const entries = live && (inventoryOf(live) ?? []);
    // Against a head that cannot be seen, the whole live inventory would look stale.
    const comparable = entries && !isHelmRelease(object) && !(after && blindSpot(after.inventory));
    const inventory: Inventory = comparable
      ? { state: "built", objects: entries.map((each) => this.#objectFor(each, [before?.inventory, after?.inventory])) }
      : (before?.inventory ?? { state: "unseen", reason: "the base does not declare it" });
    const waiting = isSuspended(object)
      ? `${idOf(object)} is suspended in the cluster, so it goes when that resumes.`
      : undefined;
    const fromSource = before && !isSuspended(before.object) ? before.waiting : undefined;
    const key = addressOf("", entry);
    const isBehind = this.#unapplied.has(key) || (!isKustomization(object) && this.#unapplied.has(parent ?? ""));
    return {
      fingerprint: "",
      ...before,
      key,
      object,
      parent,
      home: "",
      target: targetOf(object, ""),
      inventory:
        isBehind && before?.fingerprint !== after?.fingerprint
          ? this.#unconfirmed(inventory, isHelmRelease(object) ? undefined : after)
          : inventory,
      waiting: waiting ?? fromSource,
    };
  }

  /** Puts the cluster's own state in place of each owner's base. */
  async overlay(changes: readonly OwnerChange[], rootKey: string): Promise<OwnerChange[]> {
    const result = new Map(changes.map((change) => [change.key, change]));
    const root = result.get(rootKey)?.before?.object;
    const queue: [KubeObject, string | undefined][] = root ? [[root, undefined]] : [];
    await this.#live.readTree(queue.map(([object]) => object));
    const seen = new Set<string>();
    for (const [entry, parent] of queue) {
      const key = addressOf("", entry);
      if (seen.has(key)) continue;
      seen.add(key);
      const change = result.get(key) ?? { key };
      const before = this.#ownerFor(entry, parent, change);
      // A suspension by hand outlasts the merge, as Git never set the field.
      const byHand = isSuspended(before.object) && !(change.before && isSuspended(change.before.object));
      const after = change.after && {
        ...change.after,
        waiting: change.after.waiting ?? (byHand ? before.waiting : undefined),
      };
      const stale = isHelmRelease(entry) ? undefined : after?.inventory;
      result.set(key, { ...change, before, after, firstPass: change.firstPass ?? stale });
      const children = before.target ? [] : builtObjectsIn(before.inventory).filter(isOwner);
      queue.push(...children.map((child): [KubeObject, string] => [this.#entries.get(keyOf(child)) ?? child, key]));
    }
    return [...result.values()];
  }
}
