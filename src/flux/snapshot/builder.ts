import { isKustomization, type ObjectRef, specOf } from "../../model/objects.ts";
import type { Inventory } from "../../plan/types.ts";
import { anyOf, type Search, searchOf } from "../build/search.ts";
import type { Node, Recipe } from "../recipe.ts";
import type { Workspace } from "../workspace.ts";
import type { Snapshot } from "./snapshot.ts";

const UNBUILT: Inventory = { state: "unbuilt" };

const isUnbuilt = (node: Node): boolean => node.own.state === "unbuilt";

/** The unbuilt Kustomizations that a search of their inputs does not rule out. */
export const unbuiltWhere = (snapshot: Snapshot, test: (search: Search, node: Node) => boolean): Node[] =>
  [...snapshot.nodes.values()].filter((node) => {
    const { inputs } = node.recipe;
    return (
      isUnbuilt(node) && isKustomization(node.object) && inputs && test(searchOf(inputs, specOf(node.object)), node)
    );
  });

/** Unbuilt owners that may declare something that these owners looked for and did not find. */
function providersFor(snapshot: Snapshot, nodes: readonly Node[], eagerOnly: boolean): Node[] {
  const missed = nodes.flatMap(({ lookups }) =>
    lookups.filter(({ found, eager }) => (!found || found.gone) && (eager || !eagerOnly)),
  );
  const refs = missed.map(
    ({ ref }): ObjectRef => (ref.kind === "ExternalArtifact" ? { ...ref, kind: "ArtifactGenerator" } : ref),
  );
  return refs.length > 0 ? unbuiltWhere(snapshot, anyOf(refs)) : [];
}

/** Owners that the shape of the tree depends on: those that can declare an owner, or the source of one. */
export function structuralNodes(snapshot: Snapshot): Node[] {
  const nodes = [...snapshot.nodes.values()];
  const all = snapshot.builder.workspace.settings.everything;
  const declaring = nodes.filter(({ key, recipe }) => all || recipe.declaresOwners || key === snapshot.rootKey);
  // What is built next may bring the missing sources with it.
  return declaring.some(isUnbuilt) ? declaring : [...declaring, ...providersFor(snapshot, nodes, true)];
}

/** Runs the builds of one cluster. Its snapshots share them, so an owner that is unchanged is built at most once. */
export class Builder {
  readonly workspace: Workspace;
  /** Owners whose trailing source is taken as it stands, and owners whose remote bases are taken as empty. */
  readonly actual = new Set<string>();
  readonly offline = new Set<string>();
  readonly #done = new Map<string, Inventory>();

  constructor(workspace: Workspace) {
    this.workspace = workspace;
  }

  inventoryOf({ key, result }: Recipe): Inventory {
    return typeof result === "function" ? (this.#done.get(key) ?? UNBUILT) : result;
  }

  /** Tells whether there was anything to run. */
  async run(recipes: readonly Recipe[]): Promise<boolean> {
    const open = recipes.flatMap(({ key, result }) =>
      typeof result === "function" && !this.#done.has(key) ? [{ key, result }] : [],
    );
    await Promise.all(
      open.map(async ({ key, result }) => this.#done.set(key, await this.workspace.build(key, result))),
    );
    return open.length > 0;
  }

  /** Takes one step toward having these owners built: what they read comes first. */
  step(...wanted: readonly (readonly [Snapshot, readonly Node[]])[]): Promise<boolean> {
    return this.run(
      wanted.flatMap(([snapshot, nodes]) => {
        let layer = nodes;
        const seen = new Set<Node>();
        // Owners that read each other end the descent, and are built as they stand.
        for (
          let next = providersFor(snapshot, layer, false);
          next.some((node) => !seen.has(node));
          next = providersFor(snapshot, layer, false)
        ) {
          layer = next;
          for (const node of next) seen.add(node);
        }
        return layer.map(({ recipe }) => recipe);
      }),
    );
  }
}
