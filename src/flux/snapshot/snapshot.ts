import { isDeepStrictEqual } from "node:util";
import { GuardError } from "../../errors.ts";
import type { Tree } from "../../git/trees.ts";
import { releaseRecipe } from "../../helm/release.ts";
import { LIMITS } from "../../limits.ts";
import {
  idOf,
  isHelmRelease,
  isKustomization,
  isOwner,
  type KubeObject,
  type ObjectRef,
  specOf,
} from "../../model/objects.ts";
import { addressOf, findIn, sourceRefOf, targetOf } from "../../plan/owners.ts";
import type { Inventory } from "../../plan/types.ts";
import { kustomizationRecipe } from "../build/kustomization.ts";
import { resourceSetRecipe } from "../build/resource-set.ts";
import type { Root } from "../discovery/root.ts";
import type { Found, Lookup, Node, Recipe, Scope } from "../recipe.ts";
import type { Builder } from "./builder.ts";
import { addToCatalog, type Catalog } from "./catalog.ts";

type Place = Pick<Node, "key" | "object" | "home" | "parent" | "depth">;
type Find = (ref: ObjectRef) => Found | undefined;

interface Worked {
  readonly recipe: Recipe;
  readonly lookups: readonly Lookup[];
}

/** What the cluster has for an owner in place of what its recipe gives. */
export type Pin = Pick<Node, "inventory" | "fingerprint" | "applied" | "values" | "chartName">;

const MOST_PASSES = 20;

const recipeOf = (object: KubeObject, scope: Scope): Promise<Recipe> =>
  (isKustomization(object) ? kustomizationRecipe : isHelmRelease(object) ? releaseRecipe : resourceSetRecipe)(
    object,
    scope,
  );

/** One cluster's tree of owners at one commit, as far as it has been built. It runs no build itself. */
export class Snapshot {
  readonly builder: Builder;
  readonly tree: Tree;
  /** For a head: its base. */
  readonly earlier?: Snapshot;
  readonly cluster: string;
  readonly rootKey: string;
  root: Root | undefined;
  nodes: ReadonlyMap<string, Node> = new Map();
  catalog: Catalog = new Map();
  /** By recipe key, so that a pin lapses if the recipe turns out otherwise. */
  readonly pins = new Map<string, Pin>();
  /** Owners that left Git and go on reconciling. */
  readonly adopted = new Map<string, Place>();
  /** Sources, values and variables that left Git and stay in the cluster, by address. */
  readonly spared = new Set<string>();
  readonly #recipes = new Map<KubeObject, Worked & { readonly given: readonly unknown[] }>();
  /** The root's source, as this commit declares it. */
  #source?: KubeObject;
  readonly #lastBuilt = new Map<string, readonly KubeObject[]>();

  constructor(builder: Builder, tree: Tree, root: Root, earlier?: Snapshot) {
    this.builder = builder;
    this.tree = tree;
    this.cluster = root.cluster;
    this.root = root;
    this.earlier = earlier;
    this.#source = earlier ? undefined : root.source;
    this.rootKey = earlier?.rootKey ?? addressOf("", root.object);
  }

  find(home: string, ref: ObjectRef): Found | undefined {
    const address = addressOf(home, ref);
    const found = this.catalog.get(address);
    if (found) return found;
    const before = this.earlier?.catalog.get(address);
    if (before) return this.spared.has(address) ? before : { ...before, gone: true };
    const seed = this.root?.source;
    return seed && addressOf("", seed) === address ? { object: seed } : undefined;
  }

  #rootSource(): Scope["rootSource"] {
    if (this.earlier || !this.root) return (this.earlier ?? this).#rootSource();
    const ref = sourceRefOf(this.root.object);
    return this.find("", ref)?.object ?? ref;
  }

  /** The recipe for an owner's spec on this tree. `find` decides whose sources and variables it sees. */
  async work({ key, object, home, parent }: Place, find: Find = (ref) => this.find(home, ref)): Promise<Worked> {
    const { workspace, actual, offline } = this.builder;
    const lookups: Lookup[] = [];
    const recipe = await recipeOf(object, {
      workspace,
      tree: this.tree,
      variables: workspace.settings.variablesOf(this.cluster),
      manifestsOf: (provider = parent) => this.nodes.get(provider ?? "")?.recipe.inputs?.manifests ?? [],
      rootSource: this.#rootSource(),
      earlier: (this.earlier ? this.earlier.nodes.get(key) : { object })?.object,
      actual: actual.has(key),
      offline: offline.has(key) || !workspace.settings.network,
      find: (ref, eager = false) => {
        lookups.push({ ref, eager, found: find(ref) });
        return lookups.at(-1)?.found;
      },
    });
    return { recipe, lookups };
  }

  #isCurrent(home: string, { ref, found }: Lookup): boolean {
    const now = this.find(home, ref);
    return now?.object === found?.object && now?.gone === found?.gone;
  }

  async #node(place: Place, rivals: readonly KubeObject[]): Promise<Node> {
    const { key, object, home } = place;
    const { actual, offline, workspace } = this.builder;
    const earlier = this.earlier?.nodes.get(key)?.object;
    const given = [
      home,
      this.#rootSource().body,
      earlier,
      actual.has(key),
      offline.has(key),
      workspace.incompleteInputs.size,
    ];
    let worked = this.#recipes.get(object);
    if (
      !worked?.given.every((each, index) => each === given[index]) ||
      !worked.lookups.every((each) => this.#isCurrent(home, each))
    ) {
      worked = { ...(await this.work(place)), given };
      this.#recipes.set(object, worked);
    }
    const { recipe, lookups } = worked;
    const { held, doubt, values, chartName } = recipe;
    const own = this.builder.inventoryOf(recipe);
    const pin = this.pins.get(recipe.key) ?? { inventory: own, fingerprint: recipe.key };
    return {
      ...place,
      values,
      chartName,
      ...pin,
      target: targetOf(object, home),
      held,
      doubt,
      recipe,
      own,
      lookups,
      rivals,
    };
  }

  /** Until an owner is built anew, its last build stands in, or an owner that feeds itself would never settle. */
  #objectsOf(key: string, inventory: Inventory): readonly KubeObject[] {
    if (inventory.state === "built") this.#lastBuilt.set(key, inventory.objects);
    return inventory.state === "unseen" ? [] : (this.#lastBuilt.get(key) ?? []);
  }

  /** A root that points its source elsewhere no longer builds the file that says so, and would swing back. */
  #carriedSource({ object, own, recipe: { inputs } }: Node): KubeObject[] {
    const [file] = inputs?.files.values() ?? [];
    if (!inputs || (file && file.commit !== this.tree.commit)) return this.#source ? [this.#source] : [];
    this.#source = findIn(own, sourceRefOf(object)) ?? this.#source;
    return [];
  }

  async #walk(): Promise<void> {
    const nodes = new Map<string, Node>();
    const catalog: Catalog = new Map();
    const rivals = new Map<string, KubeObject[]>();
    const queue: Place[] = this.root ? [{ key: this.rootKey, object: this.root.object, home: "", depth: 0 }] : [];
    const adopted = [...this.adopted.values()];
    let count = 0;
    for (let index = 0, place = queue[0] ?? adopted.pop(); place; place = queue[++index] ?? adopted.pop()) {
      if (!queue[index]) queue.push(place);
      const known = nodes.get(place.key);
      if (known && place.parent !== undefined && known.parent !== undefined) rivals.get(place.key)?.push(place.object);
      if (known) continue;
      if (place.depth > LIMITS.nesting) {
        throw new GuardError(`${idOf(place.object)} is nested deeper than the limit of ${LIMITS.nesting} owners.`);
      }
      const others: KubeObject[] = [];
      const node = await this.#node(place, others);
      rivals.set(node.key, others);
      nodes.set(node.key, node);
      const objects = this.#objectsOf(node.key, node.inventory);
      count += objects.length;
      if (count > LIMITS.objectsPerCluster) {
        throw new GuardError(`${this.cluster} has more objects than the limit of ${LIMITS.objectsPerCluster}.`);
      }
      if (node.key === this.rootKey) addToCatalog(catalog, node, this.#carriedSource(node));
      addToCatalog(catalog, node, objects);
      for (const object of objects.filter(isOwner)) {
        queue.push({
          key: addressOf(node.target, object),
          object,
          home: node.target,
          parent: node.key,
          depth: node.depth + 1,
        });
      }
    }
    this.nodes = nodes;
    this.catalog = catalog;
  }

  /** A root that declares itself is what it declares. */
  #followRoot(): boolean {
    const { root } = this;
    const declared = root && findIn(this.nodes.get(this.rootKey)?.own, root.object);
    if (!root || !declared || isDeepStrictEqual(specOf(declared), specOf(root.object))) return false;
    this.root = { ...root, object: declared };
    return true;
  }

  /** Works the tree out again from the builds that are done. */
  async refresh(): Promise<void> {
    for (let pass = 0; pass < MOST_PASSES; pass++) {
      const source = this.#rootSource().body;
      await this.#walk();
      const current = [...this.nodes.values()].every(({ home, lookups }) =>
        lookups.every((each) => this.#isCurrent(home, each)),
      );
      if (!this.#followRoot() && current && source === this.#rootSource().body) return;
    }
    throw new GuardError(`The Kustomizations of ${this.cluster} keep changing each other's specs, and never settle.`);
  }
}
