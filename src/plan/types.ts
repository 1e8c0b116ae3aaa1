import type { KubeObject, ObjectRef } from "../model/objects.ts";

export type Fate = "deleted" | "at-risk" | "deferred" | "kept";

/** Worst first. */
export const FATES: readonly Fate[] = ["deleted", "at-risk", "deferred", "kept"];

export const CAUSES = [
  "pruned",
  "owner-removed",
  "namespace-removed",
  "definition-removed",
  "recreated",
  "uninstalled",
  "upgraded",
] as const;

export type Cause = (typeof CAUSES)[number];

export type OwnerRef = Omit<ObjectRef, "group">;

export interface Location {
  readonly file: string;
  readonly line: number;
}

export interface Edit extends Location {
  /** A deleted file's line is one of the base; an edited file's is one of the head. */
  readonly change: "deleted" | "edited";
}

/** Why an object that is still in Git goes anyway, which decides the safe recipe. */
export const MOVES = ["moved", "shared", "owner-renamed", "old-spec", "from-chart", "reinstalled"] as const;

export type Move = (typeof MOVES)[number];

export interface Removal extends ObjectRef {
  readonly cluster: string;
  readonly owner: OwnerRef;
  readonly fate: Fate;
  readonly cause: Cause;
  /** Why it has this fate, where that is not plain. */
  readonly reason?: string;
  /** The removed owner, Namespace or CRD that takes it along. */
  readonly takenBy?: ObjectRef;
  readonly move?: Move;
  /** Absent where the group is not known either, as in a saved diff. */
  readonly apiVersion?: string;
  readonly partOfFlux?: boolean;
  readonly declaredAt?: Location;
  readonly edit?: Edit;
}

export interface OwnerSize {
  readonly cluster: string;
  readonly owner: OwnerRef;
  readonly declaredBy?: OwnerRef;
  /** Objects in the inventory before the change, where that is known. */
  readonly size?: number;
  readonly stays: boolean;
  readonly emptied: boolean;
  /** For a Helm release: the change edits its values, so what an upgrade drops is the author's doing. */
  readonly valuesEdited?: boolean;
}

/** The rules whose level a policy can set, worst first. */
export const RULES = [
  "protected",
  "emptied",
  "unseen",
  "scale-down",
  "max-total",
  "max-deletions",
  "max-percentage",
  "cluster-removed",
  "left-running",
  "protection-lifted",
  "paused",
  "resumed",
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
  /** The concern stands only if its object is irreplaceable. */
  readonly ifIrreplaceable?: boolean;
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
}

export const EMPTY_PLAN: Plan = {
  clusters: [],
  removals: [],
  owners: [],
  concerns: [],
  errors: [],
  notes: [],
  additions: [],
};

export const joinPlans = (...plans: readonly Partial<Plan>[]): Plan => ({
  clusters: [...new Set(plans.flatMap((plan) => plan.clusters ?? []))],
  removals: plans.flatMap((plan) => plan.removals ?? []),
  owners: plans.flatMap((plan) => plan.owners ?? []),
  concerns: plans.flatMap((plan) => plan.concerns ?? []),
  errors: [...new Set(plans.flatMap((plan) => plan.errors ?? []))],
  notes: [...new Set(plans.flatMap((plan) => plan.notes ?? []))],
  additions: plans.flatMap((plan) => plan.additions ?? []),
});

export interface Built {
  readonly state: "built";
  readonly objects: readonly KubeObject[];
  /** Why some objects may be missing from these, such as a remote base that was built as empty. */
  readonly hidden?: readonly string[];
  /** For a Helm release: the name in the chart's own Chart.yaml. */
  readonly chartName?: string;
}

/**
 * What an owner applies. `unbuilt` is the same on both sides, and nothing has needed it yet. A chart that is `failing`
 * does not render here, and may not in the cluster either.
 */
export type Inventory =
  | Built
  | { readonly state: "unbuilt" }
  | { readonly state: "unseen"; readonly reason: string; readonly foreign?: boolean; readonly failing?: boolean }
  | { readonly state: "broken"; readonly reason: string };

/** A Kustomization, HelmRelease or ResourceSet, on one side of a change. */
export interface Owner {
  readonly key: string;
  readonly object: KubeObject;
  /** The owner as it was when it last applied, if that was before a pause or a broken build. */
  readonly applied?: KubeObject;
  /** The key of the owner that declares it. */
  readonly parent?: string;
  /** The kubeconfig that reaches the cluster which holds this object, or "" for the root's cluster. */
  readonly home: string;
  /** The same, for the cluster that it applies to. */
  readonly target: string;
  readonly inventory: Inventory;
  /** Equal fingerprints give equal inventories. */
  readonly fingerprint: string;
  /** Why a new commit does not reach it yet. */
  readonly held?: string;
  /** Why its inventory rests on the change's own word. */
  readonly doubt?: string;
  /** For a Helm release: a digest of its values, and the chart's name as far as the spec tells. */
  readonly values?: string;
  readonly chartName?: string;
}

export interface OwnerChange {
  readonly key: string;
  readonly before?: Owner;
  readonly after?: Owner;
  /** What the base's spec builds from the head's files. */
  readonly firstPass?: Inventory;
  /** What it builds under the specs that other parents give it. */
  readonly rivals?: readonly Inventory[];
  /** Where the change turns force on: the owner before each of the last edits that bear on it, oldest first. */
  readonly recent?: readonly Owner[];
}

export interface Comparison {
  readonly cluster: string;
  readonly root: string;
  readonly owners: ReadonlyMap<string, OwnerChange>;
  /** The base's metadata was read from the cluster. */
  readonly live?: boolean;
}
