import type { Tree, TreeFile } from "../git/trees.ts";
import type { KubeObject, ObjectRef } from "../model/objects.ts";
import type { Inventory, Owner } from "../plan/types.ts";
import type { Inputs } from "./build/inputs.ts";
import type { Workspace } from "./workspace.ts";

export interface Found {
  readonly object: KubeObject;
  /** The key of the owner that applies it. */
  readonly provider?: string;
  /** The change takes it out of Git, so this is the base's. */
  readonly gone?: boolean;
}

/** What an owner can see while its recipe is worked out. */
export interface Scope {
  readonly workspace: Workspace;
  readonly tree: Tree;
  /** The policy's values for what only this cluster has. */
  readonly variables: Readonly<Record<string, string>>;
  /** Finds a source, ConfigMap or Secret among what has been built. `eager` asks for it even if the owner is unchanged. */
  readonly find: (ref: ObjectRef, eager?: boolean) => Found | undefined;
  /** The manifests of the owner that provides something, or else of this owner's parent. Ask only while building. */
  readonly manifestsOf: (provider?: string) => readonly TreeFile[];
  /** The base's root reads this source, so it is this repository. */
  readonly rootSource: ObjectRef & { readonly body?: KubeObject["body"] };
  /** The owner as the base has it. */
  readonly earlier?: KubeObject;
  /** Take a source that trails the branch as it is now, not as it will be. */
  readonly actual: boolean;
  /** Build remote bases as empty. */
  readonly offline: boolean;
}

/** How to get an owner's inventory. Equal keys give equal inventories. */
export interface Recipe extends Pick<Owner, "held" | "doubt" | "values" | "chartName"> {
  readonly key: string;
  /** The inventory where nothing has to run, or else what to run. */
  readonly result: Inventory | (() => Promise<Inventory>);
  readonly inputs?: Inputs;
  /** It can declare another owner, so it is built even when unchanged. */
  readonly declaresOwners?: boolean;
  /** It, or its source, is suspended, so removals pile up. */
  readonly paused?: boolean;
  /** The ref of a source that gets this branch's commits only later. */
  readonly trailing?: string;
  readonly pathMissing?: boolean;
  readonly variables?: Readonly<Record<string, string>>;
  /** Stands for the encrypted values among its variables. */
  readonly sealed?: string;
  /** For a Helm release: its chart is in a source that we see, so rendering it needs no network. */
  readonly localChart?: boolean;
  /** It may read this repository in a way that the policy has yet to spell out. */
  readonly unmapped?: string;
}

export interface Lookup {
  readonly ref: ObjectRef;
  readonly eager: boolean;
  readonly found?: Found;
}

export interface Node extends Owner {
  readonly recipe: Recipe;
  /** What the recipe gives. `inventory` differs where the cluster still has what an earlier commit built. */
  readonly own: Inventory;
  readonly lookups: readonly Lookup[];
  /** Its declarations by other parents. */
  readonly rivals: readonly KubeObject[];
  readonly depth: number;
}

/** The paths, in their repository, of the files that the owner's build reads. */
export const inputPathsOf = (node: Node | undefined): string[] =>
  [...(node?.recipe.inputs?.files.values() ?? [])].map(({ path }) => path);
