import { sumBy } from "es-toolkit";
import type { PolicyHazards } from "../../model/hazards/hazard.ts";
import type { Inventory } from "../../model/inventory.ts";
import type { Stakes } from "../../model/irreplaceable.ts";
import type { KubeObject, ObjectRef } from "../../model/objects.ts";
import type { Holding, Owner, OwnerRef } from "../../model/owners.ts";
import type { Location } from "../../model/paths.ts";
import type { DataFacts } from "../../model/storage/types.ts";

export type Fate = "deleted" | "at-risk" | "deferred" | "kept";

/** Worst first. */
export const FATES: readonly Fate[] = ["deleted", "at-risk", "deferred", "kept"];

export const isWorse = (a: Fate, b: Fate): boolean => FATES.indexOf(a) < FATES.indexOf(b);

export const CAUSES = [
  "pruned",
  "owner-removed",
  "namespace-removed",
  "definition-removed",
  "cluster-removed",
  "recreated",
  "uninstalled",
  "upgraded",
] as const;

export type Cause = (typeof CAUSES)[number];

export interface Edit extends Location {
  /** A deleted file's line is one of the base; an edited file's is one of the head. */
  readonly change: "deleted" | "edited";
  /** The outermost directory that is deleted with the file. */
  readonly directory?: string;
}

/** Why an object that is still in Git goes anyway, which decides the safe recipe. */
export const MOVES = [
  // Another owner takes it over, and may do so too late.
  "moved",
  // Two owners applied it, and one of them drops it.
  "shared",
  // Its owner is removed, and another applies it.
  "owner-renamed",
  // Its owner builds the new files with its old spec, and does not find it there.
  "old-spec",
  // A chart drops it, and another owner applies it.
  "from-chart",
  // Its release is uninstalled, and an install makes it anew.
  "reinstalled",
  // It appears in another namespace or cluster, as a new object.
  "relocated",
] as const;

export type Move = (typeof MOVES)[number];

export interface Removal extends ObjectRef, Stakes {
  /**
   * The new chart drops it under the old values too, so the chart's author removed it, and not an edit of the values.
   */
  readonly tidied?: boolean;
  readonly cluster: string;
  readonly owner: OwnerRef;
  readonly fate: Fate;
  readonly cause: Cause;
  /** Why it has this fate, where that is not plain. */
  readonly reason?: string;
  /** The removed owner, Namespace or CRD that takes it along. */
  readonly takenBy?: ObjectRef;
  readonly move?: Move;
  /** For a claim: the new claim that takes its mount, and starts empty. */
  readonly successor?: ObjectRef;
  /** Only a protection saves it, or its data, and nothing shows that Flux has applied that. */
  readonly unconfirmed?: boolean;
  /** It left Git earlier, and history suggests that it is still in the cluster. */
  readonly leftover?: boolean;
  /** The other cluster in which the change adds it, or its owner. */
  readonly toCluster?: string;
  /** Absent where the group is not known either, as in a saved diff. */
  readonly apiVersion?: string;
  readonly partOfFlux?: boolean;
  readonly data?: DataFacts;
  readonly labels?: Readonly<Record<string, string>>;
  readonly declaredAt?: Location;
  readonly edit?: Edit;
}

export interface OwnerSize {
  readonly cluster: string;
  readonly owner: OwnerRef;
  readonly declaredBy?: OwnerRef;
  /** Objects in the inventory before the change, where that is known. */
  readonly size?: number;
  /** The owner is neither deleted nor reinstalled. */
  readonly stays: boolean;
  /** The owner stays, and now builds no object at all. */
  readonly emptied: boolean;
  /** For a Helm release: the change edits its values, so what an upgrade drops is the author's doing. */
  readonly valuesEdited?: boolean;
}

/** The rules whose level a policy can set, worst first. */
export const RULES = [
  "forbidden",
  "protected",
  "unconfirmed",
  "emptied",
  "unseen",
  "destructive-edit",
  "scale-down",
  "max-total",
  "max-deletions",
  "max-percentage",
  "in-use",
  "backup-removed",
  "comes-back-empty",
  "uninstalled",
  "ineffective",
  "cluster-removed",
  "left-running",
  "protection-lifted",
  "stalled",
  "paused",
  "resumed",
  "dead-pattern",
  "unknown-variable",
  "unseen-change",
] as const;

export type Rule = (typeof RULES)[number] | "approval" | "configuration";

/** Something that the policy may care about and that is not a removal. */
export interface Concern {
  readonly rule: Rule;
  readonly cluster: string;
  readonly message: string;
  readonly object?: ObjectRef;
  readonly owner?: OwnerRef;
  readonly labels?: Removal["labels"];
  /** As for a removal. */
  readonly unconfirmed?: boolean;
  /** The concern stands only if its object is irreplaceable. */
  readonly ifIrreplaceable?: boolean;
  /** For `unseen` and `unseen-change`: what is known of the owner shows data. */
  readonly holdsData?: boolean;
  /** For `scale-down`: how many machines go. */
  readonly machines?: number;
  /** For `scale-down`: how many claims, or whole groups of machines, go. */
  readonly irreplaceable?: number;
  readonly edit?: Edit;
}

/** What a change makes Flux do. Every way of checking gives one, and one policy judges it. */
export interface Plan {
  readonly clusters: readonly string[];
  readonly removals: readonly Removal[];
  readonly owners: readonly OwnerSize[];
  readonly concerns: readonly Concern[];
  /** What the change breaks. With any of these, the rest is incomplete. */
  readonly errors: readonly string[];
  /** What this way of checking cannot do, in sentences. */
  readonly notes: readonly string[];
  /** `cluster:key` of each object that enters an inventory. */
  readonly additions: readonly string[];
  /** The objects that gain a protection. */
  readonly protections: readonly string[];
  /** How many owners the change edits or removes. */
  readonly changedOwners: number;
}

export const EMPTY_PLAN: Plan = {
  clusters: [],
  removals: [],
  owners: [],
  concerns: [],
  errors: [],
  notes: [],
  additions: [],
  protections: [],
  changedOwners: 0,
};

export const joinPlans = (...plans: readonly Partial<Plan>[]): Plan => ({
  clusters: [...new Set(plans.flatMap((plan) => plan.clusters ?? []))],
  removals: plans.flatMap((plan) => plan.removals ?? []),
  owners: plans.flatMap((plan) => plan.owners ?? []),
  concerns: plans.flatMap((plan) => plan.concerns ?? []),
  errors: [...new Set(plans.flatMap((plan) => plan.errors ?? []))],
  notes: [...new Set(plans.flatMap((plan) => plan.notes ?? []))],
  additions: [...new Set(plans.flatMap((plan) => plan.additions ?? []))],
  protections: plans.flatMap((plan) => plan.protections ?? []),
  changedOwners: sumBy(plans, (plan) => plan.changedOwners ?? 0),
});

export interface OwnerChange {
  readonly key: string;
  readonly before?: Owner;
  readonly after?: Owner;
  /** What the base's spec builds from the head's files. */
  readonly firstPass?: Inventory;
  /** What a release's new chart makes of its old values, where both change. */
  readonly underOldValues?: Inventory;
  /** What else it may apply, and why: its build under the spec that another parent gives it, say. */
  readonly otherBuilds?: readonly { readonly inventory: Inventory; readonly reason: string }[];
}

export interface OperatorHandover {
  readonly instance: KubeObject;
  /** The instance came in an earlier merge, so flux-operator has had time to adopt Flux's objects. */
  readonly earlier: boolean;
}

export interface EarlierVersions {
  readonly objects: readonly KubeObject[];
  /** False if the history that could be read does not go back to the object's first version. */
  readonly isWhole: boolean;
}

/** All that the rules are given: the owners of one cluster before and after a change, and what history adds. */
export interface Comparison {
  /** By address: the versions that the cluster may hold of an object that comes under force. */
  readonly earlierVersions?: ReadonlyMap<string, EarlierVersions>;
  readonly hazards?: PolicyHazards;
  readonly handover?: OperatorHandover;
  /** These two depend on the cluster's version of Flux. See `Behaviour` in `model/flux-versions.ts`. */
  readonly retriesPrune?: boolean;
  readonly prunesSkipped?: boolean;
  readonly cluster: string;
  /** The key of the root Kustomization. */
  readonly root: string;
  readonly owners: ReadonlyMap<string, OwnerChange>;
  /** Objects that earlier commits left in the cluster, and that no inventory of the base lists. */
  readonly orphans?: readonly Holding[];
  /** The base's metadata was read from the cluster. */
  readonly live?: boolean;
  /** The addresses of service accounts that earlier commits deleted. */
  readonly deletedAccounts?: ReadonlySet<string>;
  /** The commit that deleted the data at each address. */
  readonly deletedData?: ReadonlyMap<string, string>;
  /** The change's edit to the cluster's FluxInstance. */
  readonly instance?: { readonly before: KubeObject; readonly after: KubeObject };
}
