import { uniq } from "es-toolkit";
import type { Installation } from "../../model/flux-versions.ts";
import type { Inventory } from "../../model/inventory.ts";
import type { KubeObject } from "../../model/objects.ts";
import type { Holding, Owner } from "../../model/owners.ts";
import { addressOf, dependenciesOf } from "../../model/owners.ts";
import type { Race, Stall } from "../../model/stalls.ts";
import type { Root } from "../../render/discover/root.ts";
import type { Job } from "../../render/job.ts";
import type { Found } from "../../render/reads.ts";
import type { ReleaseInputs } from "../../render/release/inputs.ts";
import type { Tree, TreeFile } from "../../system/git/trees.ts";
import { isOurs } from "../../system/git/trees.ts";
import type { Comparison } from "../plan/types.ts";

/** An owner's place in the tree. */
export interface Place extends Pick<Owner, "key" | "object" | "home" | "parent" | "orphaned"> {
  /** The keys of the owners above it. */
  readonly lineage: readonly string[];
  /** The files that may declare it. */
  readonly manifests?: readonly TreeFile[];
}

export interface OwnerState extends Owner, Place {
  /** How to build `own`, and how `inventory` was built. */
  readonly job: Job;
  readonly appliedJob?: Job;
  /** Every reason that it could be stalled. `stall` is the first of these that is not taken as met. */
  readonly stallCauses: readonly Stall[];
  /** Its declarations by other parents. */
  readonly duplicates: readonly KubeObject[];
  readonly suspendedByHand?: boolean;
  /** For a release: the upgrades whose values are still in it, oldest first. */
  readonly releases?: readonly ReleaseInputs[];
}

export interface CatalogEntry extends Found {
  /** Where a release makes the object: whether its chart is in a source's files, or is pulled. */
  readonly chart?: Job["chart"];
}

/** The objects that other owners can read: sources, values, variables and inputs. They are filed by `shelfOf`, then by name. */
export type Catalog = ReadonlyMap<string, ReadonlyMap<string, CatalogEntry>>;

/** An object that no inventory lists any more. An owner among them runs on, at its `place`. */
export interface Leftover extends Holding {
  readonly place?: Place;
  readonly since: string;
}

/** What is taken to be so, where Git cannot show it or where we ask "what if". */
export interface Assumptions {
  /** Every stall has ended, and every source has caught up with the branch. The cluster then holds what Git asks for. */
  readonly stallsLifted?: boolean;
  /** An edit that the API server refuses, such as a Deployment's new selector, stalls its owner. Nobody mends it by hand. */
  readonly refusedEditsStall?: boolean;
  /** These causes, by `causeKey`, stall nothing. A dependency that Git lacks, say, is made by something else. */
  readonly causesMet?: ReadonlySet<string>;
  /**
   * A commit suspends a Kustomization and also edits its files, which it may apply first. By the key of a stalled
   * owner, this gives the one of its `races` in which it did run.
   */
  readonly racesWon?: ReadonlyMap<string, Race>;
}

/** A commit as it arrives at a cluster. */
export interface Arrival {
  readonly tree: Tree;
  /** What the cluster held before. Without it, we know nothing of the cluster's past. */
  readonly previous?: Cluster;
  /** `previous` is of this commit's parent. If commits were skipped, we cannot tell which of them pruned what. */
  readonly followsDirectly?: boolean;
  /** It is the change being judged, and not history. */
  readonly isChange?: boolean;
  readonly assumes?: Assumptions;
  readonly leftovers?: ReadonlyMap<string, Leftover>;
  /** By address: sources, values and variables as the cluster has them, for where Git has none, or only ciphertext. */
  readonly live?: ReadonlyMap<string, KubeObject>;
  /** flux-operator has deleted the root. */
  readonly isRootDeleted?: boolean;
}

/** What one cluster holds once a commit has arrived. */
export interface Cluster {
  readonly arrival: Arrival;
  readonly tree: Tree;
  /** The root as it was discovered, and as it turned out. */
  readonly start: Root;
  readonly root: Root;
  readonly rootKey: string;
  readonly rootSource: KubeObject;
  /** The Flux that is running when the commit arrives, which for a change is the base's. */
  readonly flux: Installation;
  readonly owners: ReadonlyMap<string, OwnerState>;
  readonly catalog: Catalog;
  readonly leftovers: ReadonlyMap<string, Leftover>;
  /** Its inventories and protections were read from the API server. */
  readonly isLive?: boolean;
  /** The addresses of service accounts that Flux has deleted. */
  readonly deletedAccounts?: ReadonlySet<string>;
  /** The commit that deleted the data at each address. */
  readonly deletedData?: ReadonlyMap<string, string>;
  readonly earlierVersions?: Comparison["earlierVersions"];
}

export const NEVER_APPLIED: Inventory = { state: "built", objects: [] };

/** For a change: its base. */
export const baseOf = ({ isChange, previous }: Arrival): Cluster | undefined => (isChange ? previous : undefined);

/** The paths of the files of this repository that the owner's build reads. */
export const pathsReadBy = (owner: OwnerState): string[] => [...owner.job.files].filter(isOurs).map(({ path }) => path);

export const readsAny = (owner: OwnerState, paths: ReadonlySet<string>): boolean =>
  pathsReadBy(owner).some((path) => paths.has(path));

/** The ways in which the owner may run at this cluster's commit, although it is stalled after it. */
export const racesAt = ({ tree }: Cluster, owner: OwnerState | undefined): Race[] =>
  owner?.stall?.races?.filter(({ commit }) => commit === tree.commit) ?? [];

/** Whether the owner looks for a source, values or variables that are not there. */
export const lacksSomething = ({ job }: OwnerState): boolean =>
  job.lookups.some(({ ref, found }) => ref.name && (!found || found.gone));

/** Whether the owner is the root, or was made along with it. */
export const isTop = ({ root, rootKey }: Cluster, key: string): boolean =>
  key === rootKey || (root.peers ?? []).some((peer) => addressOf("", peer) === key);

/** The owner, then its parent, and so on up to the root. */
export const lineOf = ({ owners }: Cluster, owner: OwnerState | undefined): OwnerState[] =>
  owner ? [owner, ...owner.lineage.toReversed().flatMap((key) => owners.get(key) ?? [])] : [];

export interface Pair {
  readonly key: string;
  readonly before?: OwnerState;
  readonly after?: OwnerState;
}

export const pairsOf = (base: Cluster, head: Cluster): Pair[] =>
  uniq([...base.owners.keys(), ...head.owners.keys()]).map((key) => ({
    key,
    before: base.owners.get(key),
    after: head.owners.get(key),
  }));

/**
 * These owners, and all that decide what they apply: their parents, their `dependsOn`, the owners that provide their
 * sources, values and variables, and theirs in turn.
 */
export function withUpstream({ owners }: Cluster, keys: Iterable<string>): OwnerState[] {
  const reached = new Set([...keys].flatMap((key) => owners.get(key) ?? []));
  for (const owner of reached) {
    const providers = owner.job.lookups.map(({ found }) => found?.provider);
    for (const key of [owner.parent, ...providers, ...dependenciesOf(owner).map((each) => each.key)])
      reached.add(owners.get(key ?? "") ?? owner);
  }
  return [...reached];
}
