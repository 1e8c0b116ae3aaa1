/** Worst first. */
declare const AUDIT_RULES: readonly ["stalled", "ineffective", "unprotected", "dead-pattern", "paused", "left-behind", "no-backup", "unseen"];
type AuditRule = (typeof AUDIT_RULES)[number];
interface Coverage {
    readonly owners: number;
    readonly seen: number;
}
/** An object's identity, as in a Flux inventory: the API version is no part of it. */
interface ObjectRef {
    readonly group: string;
    readonly kind: string;
    readonly namespace: string;
    readonly name: string;
}
/** A guess that a source is a directory of this repository, with the evidence for it. */
interface Inference {
    readonly source: string;
    readonly directory: string;
    readonly evidence: string;
}
type OwnerRef = Omit<ObjectRef, "group">;
/** All that goes if an owner's manifest leaves Git, the owner included. */
interface BlastRadius {
    readonly objects: number;
    readonly irreplaceable: number;
    /** Owners that go with it, and whose contents cannot be seen. */
    readonly unseenOwners: number;
}
interface AuditedOwner {
    readonly cluster: string;
    readonly owner: OwnerRef;
    readonly declaredBy?: OwnerRef;
    readonly depth: number;
    /** Absent where its inventory cannot be seen. */
    readonly size?: number;
    readonly blastRadius: BlastRadius;
}
interface Location {
    readonly file: string;
    readonly line: number;
}
type Fields = Readonly<Record<string, unknown>>;
/** Fields to add to the manifest of `target`. Lists are appended to. */
interface Fix {
    readonly target: ObjectRef;
    readonly declaredAt?: Location;
    readonly patch: Fields;
}
interface AuditFinding {
    readonly rule: AuditRule;
    readonly cluster: string;
    /** Absent for a `dead-pattern`, which is about the policy. */
    readonly owner?: OwnerRef;
    readonly object?: ObjectRef;
    readonly inBaseline?: boolean;
    /** It is one of Flux's own objects, which `protect --irreplaceable` leaves out. */
    readonly partOfFlux?: boolean;
    /** The `protect` command that mends it. */
    readonly command?: string;
    readonly message: string;
    readonly declaredAt?: Location;
    readonly fix?: Fix;
    /** For an unseen owner: what would make it seen. */
    readonly step?: string;
    /** When a pause, a stall or a leftover began, as an ISO time. */
    readonly since?: string;
    /** The commit that began a stall, or that took a leftover out of Git. */
    readonly commit?: string;
    /** For a stalled owner: what Flux deletes once the owner applies again. */
    readonly waiting?: readonly ObjectRef[];
}
interface Audit {
    readonly schemaVersion: 1;
    readonly verdict: "pass" | "block";
    readonly clusters: readonly string[];
    readonly failOn: readonly AuditRule[];
    readonly counts: Readonly<Record<AuditRule, number>>;
    readonly coverage: Coverage;
    /** Each cluster's version of Flux, or null where it is not known. */
    readonly fluxVersions: Readonly<Record<string, string | null>>;
    /** The least share of owners, in percent, that has to be seen. */
    readonly minCoverage?: number;
    /** Kustomizations that are in Git, and that no cluster reads. */
    readonly unread: readonly {
        readonly file: string;
        readonly object: ObjectRef;
    }[];
    /** The mappings that were inferred. */
    readonly inferred: readonly Inference[];
    /** Each cluster's tree, depth first, with the widest blast radius leading. */
    readonly owners: readonly AuditedOwner[];
    readonly findings: readonly AuditFinding[];
    readonly notes: readonly string[];
}
type Verdict = "pass" | "declared" | "block" | "error";
/** The rules whose level a policy can set, worst first. */
declare const RULES: readonly ["forbidden", "protected", "unconfirmed", "emptied", "unseen", "destructive-edit", "scale-down", "max-total", "max-deletions", "max-percentage", "in-use", "backup-removed", "comes-back-empty", "uninstalled", "ineffective", "cluster-removed", "left-running", "protection-lifted", "stalled", "paused", "resumed", "dead-pattern", "unknown-variable", "unseen-change"];
type Rule = (typeof RULES)[number] | "approval" | "configuration";
interface Restoration {
    readonly objects: number;
    /** The first commit that put any of them back. */
    readonly commit: string;
    readonly afterSeconds: number;
}
interface ReplayedCommit {
    readonly id: string;
    readonly time: string;
    readonly subject: string;
    readonly verdict: Verdict;
    /** The rules that would block it, declared or not. */
    readonly rules: readonly Rule[];
    readonly removals: number;
    /** The most that one owner loses, which is what `maxDeletions` bounds. */
    readonly mostFromOneOwner: number;
    readonly likelyAccident: boolean;
    /** Some of what it changed could not be seen. */
    readonly partial: boolean;
    readonly restored?: Restoration;
    readonly error?: string;
}
type Limit = "maxDeletions" | "maxDeletionPercentage" | "maxTotalDeletions";
interface Trial {
    /** Commits that would need a marker. */
    readonly stopped: number;
    readonly accidentsStopped: number;
}
interface Candidate extends Trial {
    readonly value: number;
    readonly current: boolean;
}
interface Suggestion extends Trial {
    /** The content of a policy file. */
    readonly policy: Readonly<Record<string, unknown>>;
    readonly newOverrides: number;
}
interface Replay {
    readonly schemaVersion: 1;
    readonly counts: Readonly<Record<"commits" | "skipped" | "withRemovals" | "blocked" | "declared" | "errors" | "likelyAccidents" | "partial", number>>;
    /** Oldest first. */
    readonly commits: readonly ReplayedCommit[];
    /** The whole policy's result with one limit changed. */
    readonly candidates: Readonly<Record<Limit, readonly Candidate[]>>;
    /** For each rule that only warned: how many more commits it would block. */
    readonly warningCosts: Readonly<Partial<Record<Rule, number>>>;
    readonly suggestion: Suggestion;
    readonly notes: readonly string[];
}
/** What a caller of the library gives for each type of option. */
interface Values {
    text: string;
    list: readonly string[];
    switch: boolean;
    number: number;
    count: number | "all";
}
interface Flag<Type extends keyof Values = keyof Values> {
    readonly type: Type;
    /** The placeholder for the value in the help, such as `dir` in `--entry <dir>`. */
    readonly value?: string;
    readonly help: string;
    /** The Action's input, where it is not named as the flag is. `false` if it has none. */
    readonly input?: string | false;
    /** The description for a coding agent. MCP offers only the options that have one. */
    readonly agent?: string;
}
type Table = Readonly<Record<string, Flag>>;
type Given<T extends Table> = {
    readonly [Key in keyof T]?: Values[T[Key]["type"]];
};
declare const BUILDING: {
    directory: Flag<"text">;
    entry: Flag<"list">;
    noNetwork: Flag<"switch">;
    branch: Flag<"text">;
    config: Flag<"text">;
    platform: Flag<"text">;
    localSources: Flag<"list">;
    chartCache: Flag<"text">;
    timeout: Flag<"number">;
};
interface CommonOptions extends Omit<Given<typeof BUILDING>, "directory"> {
    /** A directory of the repository, at which relative paths start too. Default: the process's own. */
    readonly cwd?: string;
    /** Stops the call, which then rejects with the signal's reason. */
    readonly signal?: AbortSignal;
    /** Default: the work tree as it stands, or for `replay` HEAD. */
    readonly head?: string;
}
declare const AUDIT: {
    directory: Flag<"text">;
    entry: Flag<"list">;
    noNetwork: Flag<"switch">;
    branch: Flag<"text">;
    config: Flag<"text">;
    platform: Flag<"text">;
    localSources: Flag<"list">;
    chartCache: Flag<"text">;
    timeout: Flag<"number">;
    head: Flag<"text">;
    failOn: Flag<"list">;
    baseline: Flag<"text">;
    minCoverage: Flag<"number">;
};
interface AuditOptions extends CommonOptions, Omit<Given<typeof AUDIT>, "directory"> {
}
declare const CHECK: {
    directory: Flag<"text">;
    entry: Flag<"list">;
    noNetwork: Flag<"switch">;
    branch: Flag<"text">;
    config: Flag<"text">;
    platform: Flag<"text">;
    localSources: Flag<"list">;
    chartCache: Flag<"text">;
    timeout: Flag<"number">;
    maxDeletions: Flag<"number">;
    maxDeletionPercentage: Flag<"number">;
    maxTotalDeletions: Flag<"number">;
    buildAll: Flag<"switch">;
    liveInventory: Flag<"switch">;
    context: Flag<"text">;
    kustomization: Flag<"list">;
    path: Flag<"list">;
    kustomizationFile: Flag<"list">;
    namespace: Flag<"text">;
    recursive: Flag<"switch">;
    diff: Flag<"text">;
    diffExitCode: Flag<"number">;
    base: Flag<"text">;
    head: Flag<"text">;
};
interface CheckOptions extends CommonOptions, Omit<Given<typeof CHECK>, "directory"> {
}
declare const JUDGING: {
    directory: Flag<"text">;
    entry: Flag<"list">;
    noNetwork: Flag<"switch">;
    branch: Flag<"text">;
    config: Flag<"text">;
    platform: Flag<"text">;
    localSources: Flag<"list">;
    chartCache: Flag<"text">;
    timeout: Flag<"number">;
    maxDeletions: Flag<"number">;
    maxDeletionPercentage: Flag<"number">;
    maxTotalDeletions: Flag<"number">;
    buildAll: Flag<"switch">;
};
interface JudgingOptions extends CommonOptions, Omit<Given<typeof JUDGING>, "directory"> {
}
declare const REPLAY: {
    directory: Flag<"text">;
    entry: Flag<"list">;
    noNetwork: Flag<"switch">;
    branch: Flag<"text">;
    config: Flag<"text">;
    platform: Flag<"text">;
    localSources: Flag<"list">;
    chartCache: Flag<"text">;
    timeout: Flag<"number">;
    maxDeletions: Flag<"number">;
    maxDeletionPercentage: Flag<"number">;
    maxTotalDeletions: Flag<"number">;
    buildAll: Flag<"switch">;
    head: Flag<"text">;
    since: Flag<"text">;
    last: Flag<"count">;
    removalsOnly: Flag<"switch">;
};
interface ReplayOptions extends CommonOptions, Omit<Given<typeof REPLAY>, "directory"> {
}
/** What the manifest, or the rest of the cluster, says beyond the kind. */
interface Stakes {
    /** Why it is irreplaceable, where its kind alone does not say. */
    readonly holds?: string;
    /** The field that makes its deletion leave what it owns. */
    readonly safeBy?: string;
}
type Fate = "deleted" | "at-risk" | "deferred" | "kept";
declare const CAUSES: readonly ["pruned", "owner-removed", "namespace-removed", "definition-removed", "cluster-removed", "recreated", "uninstalled", "upgraded"];
type Cause = (typeof CAUSES)[number];
/** Why an object that is still in Git goes anyway, which decides the safe recipe. */
declare const MOVES: readonly ["moved", "shared", "owner-renamed", "old-spec", "from-chart", "reinstalled", "relocated"];
type Move = (typeof MOVES)[number];
/** An object that schedules backups, such as a Velero Schedule. */
interface Backup {
    readonly kind: string;
    readonly namespace: string;
    readonly name: string;
    /** It is still there after the change. */
    readonly stays: boolean;
}
/** What becomes of an object's data. A field that is not known is left out. */
interface DataFacts {
    readonly size?: string;
    readonly storageClass?: string;
    readonly reclaimPolicy?: string;
    /** Whose policy that is. A volume keeps the one that its class had when it was made, so a class's policy today proves nothing. */
    readonly reclaimPolicyFrom?: "volume" | "class";
    readonly backups?: readonly Backup[];
    /** `Kind/name` of what a new copy of the object is filled from. */
    readonly restoredFrom?: string;
}
interface Edit extends Location {
    /** A deleted file's line is one of the base; an edited file's is one of the head. */
    readonly change: "deleted" | "edited";
    /** The outermost directory that is deleted with the file. */
    readonly directory?: string;
}
interface Removal extends ObjectRef, Stakes {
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
interface JudgedRemoval extends Removal {
    /** False for what is kept, and for what the policy ignores. */
    readonly counted: boolean;
    readonly irreplaceable?: string;
}
/** Something that the policy may care about and that is not a removal. */
interface Concern {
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
/** A rule that fired, with the removals behind it. */
interface Violation extends Concern {
    readonly level: "block" | "warn";
    readonly removals: readonly Removal[];
    /** The policy key that sets the limit. */
    readonly setting?: string;
    /** Every object that it is about, where `inBulk` has merged several warnings into this one. */
    readonly objects?: readonly ObjectRef[];
}
interface Finding extends Pick<Violation, "rule" | "level" | "message" | "cluster" | "owner" | "object" | "objects" | "setting" | "edit" | "holdsData"> {
    /** It would block, and a marker covers it. */
    readonly declared: boolean;
}
/**
 * What the change does to an app, such as "renames shop to store". It affects only the report's wording, never the
 * verdict.
 */
interface Intent {
    readonly verb: "retires" | "renames" | "moves";
    readonly name: string;
    /** The new name, namespace or cluster. */
    readonly to?: string;
}
interface OwnerSize {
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
interface OwnerLoss extends OwnerSize {
    readonly removals: number;
}
/**
 * How the guard knows that Flux has applied a protection:
 * - `live`: the object in the cluster has it.
 * - `status`: Flux has posted a successful commit status on a commit that has it.
 * - `trailer`: a `Flux-Applied` trailer of the change names such a commit.
 * - `born`: the object has never been in Git without it.
 * - `age`: it has been in Git for at least 30 days.
 */
type Proof = "live" | "status" | "trailer" | "born" | "age";
/** A protection that the verdict depends on: if Flux has not applied it, the verdict would differ. */
interface RestsOn {
    readonly cluster: string;
    readonly object: ObjectRef;
    readonly protection: string;
    /** The commit that added the protection. For one older than 30 days, it is just some commit that has it. */
    readonly commit: string;
    /** That commit is from the last 24 hours. */
    readonly recent: boolean;
    /** Absent where nothing shows that the cluster has it. */
    readonly proof?: Proof;
}
/** A commit or a review whose marker the verdict rests on. */
interface Declared {
    readonly commit: string;
    readonly author: string;
    /** What its message says beside the marker and the trailers. */
    readonly reason: string;
    /** The patterns in its trailers. A bare marker has none. */
    readonly patterns: readonly string[];
}
interface Step {
    readonly title: string;
    readonly text: string;
    readonly code?: {
        readonly language: "yaml" | "sh";
        readonly text: string;
    };
}
interface Report {
    readonly schemaVersion: 1;
    readonly verdict: Verdict;
    /** The commits that were compared, where there are any. */
    readonly change?: {
        readonly base: string;
        readonly head: string;
    };
    readonly clusters: readonly string[];
    readonly counts: Readonly<Record<"total" | "deleted" | "atRisk" | "deferred" | "kept" | "irreplaceable", number>>;
    /** The owners that the change edits or removes, and how many of them could be seen in full. */
    readonly coverage: Coverage;
    readonly intent: readonly Intent[];
    readonly errors: readonly string[];
    readonly findings: readonly Finding[];
    readonly owners: readonly OwnerLoss[];
    readonly removals: readonly JudgedRemoval[];
    readonly restsOn: readonly RestsOn[];
    readonly declarations: readonly Declared[];
    readonly notes: readonly string[];
    readonly nextSteps: readonly Step[];
    readonly declareCommand?: string;
}
/** What merging a change will make Flux delete. A check that cannot be made gives the verdict `error`. */
declare const check: (options?: CheckOptions) => Promise<Report>;
/** Finds the objects that one mistaken edit could delete today. It rejects if the audit cannot be made. */
declare const audit: (options?: AuditOptions) => Promise<Audit>;
/** The policy's verdict on each commit of the branch. It rejects if no commit can be judged. */
declare const replay: (options?: ReplayOptions) => Promise<Replay>;
export {
  Audit as AuditReport,
  Replay as ReplayReport,
  AuditOptions as AuditOptions,
  CheckOptions as CheckOptions,
  CommonOptions as CommonOptions,
  JudgingOptions as JudgingOptions,
  ReplayOptions as ReplayOptions,
  ObjectRef as ObjectRef,
  OwnerRef as OwnerRef,
  Location as Location,
  JudgedRemoval as Removal,
  Coverage as Coverage,
  Finding as Finding,
  Report as Report,
  Verdict as Verdict,
  check as check,
  audit as audit,
  replay as replay,
};
