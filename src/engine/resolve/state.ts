import type { Installation } from "../../model/flux-versions.ts";
import type { Inventory } from "../../model/inventory.ts";
import type { KubeObject } from "../../model/objects.ts";
import { addressOf, type Owner } from "../../model/owners.ts";
import type { Root } from "../../render/discover/root.ts";
import type { Job, ReleaseInputs } from "../../render/job.ts";
import type { Tree, TreeFile } from "../../system/git/trees.ts";
import { isOurs } from "../../system/git/trees.ts";
import type { Catalog } from "./catalog.ts";

/** An owner's place in the tree. */
export interface Place extends Pick<Owner, "key" | "object" | "home" | "parent" | "orphaned"> {
  /** The keys of the owners above it. */
  readonly lineage: readonly string[];
  /** The files that may declare it. */
  readonly manifests?: readonly TreeFile[];
}

export interface OwnerState extends Owner, Place {
  readonly job: Job;
  /** What its job gives. `inventory` differs where the cluster still has what an earlier commit built. */
  readonly own: Inventory;
  /** It is suspended, or waits for something that is. */
  readonly paused: boolean;
  /** Its declarations by other parents. */
  readonly duplicates: readonly KubeObject[];
}

/** What the cluster has for an owner, in place of what its job gives. */
export type Applied = Pick<Owner, "inventory" | "fingerprint" | "applied" | "values" | "chartName">;

/** What is true of the cluster and cannot be read from the commit. */
export interface Given {
  /** For a head: its base. */
  readonly earlier?: ClusterState;
  /** By job key, so that an entry lapses if the job turns out otherwise. */
  readonly applied?: ReadonlyMap<string, Applied>;
  /** Owners whose source trails the branch, and is taken as it is now. */
  readonly asItStands?: ReadonlySet<string>;
  /** Owners whose remote bases are taken as empty. */
  readonly offline?: ReadonlySet<string>;
  /** Owners that left Git and go on reconciling. */
  readonly leftRunning?: readonly Place[];
  /** The addresses of sources, values and variables that left Git and stay in the cluster. */
  readonly kept?: ReadonlySet<string>;
  /** The root's source as the commit declares it, for a root that can no longer build the file that says so. */
  readonly declaredSource?: KubeObject;
  /** By owner: the earlier releases whose values Helm reuses, oldest first. */
  readonly preserved?: ReadonlyMap<string, readonly ReleaseInputs[]>;
  /** By address: sources, values and variables as the cluster has them, for where Git has none, or only ciphertext. */
  readonly live?: ReadonlyMap<string, KubeObject>;
  /** flux-operator has deleted the root. */
  readonly rootless?: boolean;
}

/** One cluster's tree of owners at one commit. */
export interface ClusterState {
  readonly tree: Tree;
  /** The root as it was discovered, and as it turned out. */
  readonly start: Root;
  readonly root: Root;
  readonly rootKey: string;
  readonly rootSource: KubeObject;
  /** The Flux that is running when the commit arrives, which for a head is the base's. */
  readonly flux: Installation;
  readonly owners: ReadonlyMap<string, OwnerState>;
  readonly catalog: Catalog;
  readonly given: Given;
}

/** The paths of the files of this repository that the owner's build reads. */
export const pathsReadBy = (owner: OwnerState): string[] => [...owner.job.files].filter(isOurs).map(({ path }) => path);

/** Whether the owner is the root, or was made along with it. */
export const isTop = ({ root, rootKey }: ClusterState, key: string): boolean =>
  key === rootKey || (root.peers ?? []).some((peer) => addressOf("", peer) === key);
