// The package's public types. They import nothing, and the type checker holds the code to them.

export interface CommonOptions {
  /** A directory of the repository, at which relative paths start too. Default: the process's own. */
  readonly cwd?: string;
  /** Stops the call, which then rejects with the signal's reason. */
  readonly signal?: AbortSignal;
  /** Default: the work tree as it stands, or for `replay` HEAD. */
  readonly head?: string;
  readonly branch?: string;
  readonly entry?: readonly string[];
  readonly config?: string;
  readonly platform?: string;
  readonly localSources?: readonly string[];
  readonly noNetwork?: boolean;
  /** `false` is the same as `noNetwork`. */
  readonly network?: boolean;
  readonly chartCache?: string;
  /** In seconds. */
  readonly timeout?: number;
}

export interface JudgingOptions extends CommonOptions {
  readonly buildAll?: boolean;
  readonly maxDeletions?: number;
  readonly maxDeletionPercentage?: number;
  readonly maxTotalDeletions?: number;
}

export interface CheckOptions extends JudgingOptions {
  /** Default: the main branch. */
  readonly base?: string;
  readonly liveInventory?: boolean;
  readonly context?: string;
  readonly kustomization?: readonly string[];
  readonly path?: readonly string[];
  readonly kustomizationFile?: readonly string[];
  readonly namespace?: string;
  readonly recursive?: boolean;
  readonly diff?: string;
  readonly diffExitCode?: number;
}

export interface AuditOptions extends CommonOptions {
  readonly failOn?: readonly string[];
  readonly baseline?: string;
  readonly minCoverage?: number;
}

export interface ReplayOptions extends JudgingOptions {
  readonly since?: string;
  readonly last?: number | "all";
  readonly removalsOnly?: boolean;
}

export type Verdict = "pass" | "declared" | "block" | "error";

export interface OwnerRef {
  readonly kind: string;
  readonly namespace: string;
  readonly name: string;
}

export interface ObjectRef extends OwnerRef {
  readonly group: string;
}

export interface Location {
  readonly file: string;
  readonly line: number;
}

export interface Coverage {
  readonly owners: number;
  readonly seen: number;
}

export interface Removal extends ObjectRef {
  readonly cluster: string;
  readonly owner: OwnerRef;
  readonly fate: "deleted" | "at-risk" | "deferred" | "kept";
  readonly cause:
    | "pruned"
    | "owner-removed"
    | "namespace-removed"
    | "definition-removed"
    | "recreated"
    | "uninstalled"
    | "upgraded";
  /** False for what is kept, and for what the policy ignores. */
  readonly counted: boolean;
  /** Why it is irreplaceable, if it is. */
  readonly irreplaceable?: string;
  readonly reason?: string;
  readonly takenBy?: ObjectRef;
  readonly declaredAt?: Location;
  readonly edit?: Location;
}

export interface Finding {
  /** Later releases add rules. */
  readonly rule: string;
  readonly level: "block" | "warn";
  readonly message: string;
  readonly cluster: string;
  /** It would block, and a marker covers it. */
  readonly declared: boolean;
  readonly owner?: OwnerRef;
  readonly object?: ObjectRef;
  readonly setting?: string;
  readonly edit?: Location;
}

export interface Report {
  readonly schemaVersion: 1;
  readonly verdict: Verdict;
  readonly clusters: readonly string[];
  readonly counts: Readonly<Record<"total" | "deleted" | "atRisk" | "deferred" | "kept" | "irreplaceable", number>>;
  readonly coverage: Coverage;
  /** With any of these, the other fields are incomplete. */
  readonly errors: readonly string[];
  readonly findings: readonly Finding[];
  readonly owners: readonly {
    readonly cluster: string;
    readonly owner: OwnerRef;
    readonly removals: number;
    readonly size?: number;
  }[];
  readonly removals: readonly Removal[];
  readonly notes: readonly string[];
  readonly nextSteps: readonly {
    readonly title: string;
    readonly text: string;
    readonly code?: { readonly language: string; readonly text: string };
  }[];
  readonly declareCommand?: string;
}

export interface AuditReport {
  readonly schemaVersion: 1;
  readonly verdict: "pass" | "block";
  readonly clusters: readonly string[];
  /** The number of findings of each rule. */
  readonly counts: Readonly<Record<string, number>>;
  readonly coverage: Coverage;
  readonly owners: readonly {
    readonly cluster: string;
    readonly owner: OwnerRef;
    readonly size?: number;
    readonly blastRadius: Readonly<Record<"objects" | "irreplaceable" | "unseenOwners", number>>;
  }[];
  readonly findings: readonly {
    readonly rule: string;
    readonly cluster: string;
    readonly message: string;
    readonly owner?: OwnerRef;
    readonly object?: ObjectRef;
    readonly declaredAt?: Location;
    /** The `protect` command that mends it. */
    readonly command?: string;
  }[];
  readonly notes: readonly string[];
}

export interface ReplayReport {
  readonly schemaVersion: 1;
  readonly counts: Readonly<
    Record<"commits" | "withRemovals" | "blocked" | "declared" | "errors" | "likelyAccidents" | "partial", number>
  >;
  /** Oldest first. */
  readonly commits: readonly {
    readonly id: string;
    readonly time: string;
    readonly subject: string;
    readonly verdict: Verdict;
    readonly rules: readonly string[];
    readonly removals: number;
    readonly likelyAccident: boolean;
    readonly error?: string;
  }[];
  readonly notes: readonly string[];
}

/** What merging a change will make Flux delete. A check that cannot be made gives the verdict `error`. */
export function check(options?: CheckOptions): Promise<Report>;

/** What one slip could take today. It rejects if the audit cannot be made. */
export function audit(options?: AuditOptions): Promise<AuditReport>;

/** The policy's verdict on each commit of the branch. It rejects if no commit can be judged. */
export function replay(options?: ReplayOptions): Promise<ReplayReport>;
