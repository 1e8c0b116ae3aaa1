import type { Plan, Rule } from "../../engine/plan/types.ts";
import type { Commit } from "../../system/git/history.ts";
import type { Limit } from "../../verdict/settings.ts";
import type { Report, Verdict } from "../../verdict/verdict.ts";

/** One commit of the branch, judged against the one before it. */
export interface JudgedCommit {
  readonly commit: Commit;
  readonly plan: Plan;
  readonly report: Report;
}

export interface Restoration {
  readonly objects: number;
  /** The first commit that put any of them back. */
  readonly commit: string;
  readonly afterSeconds: number;
}

export interface ReplayedCommit {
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

export interface Trial {
  /** Commits that would need a marker. */
  readonly stopped: number;
  readonly accidentsStopped: number;
}

export interface Candidate extends Trial {
  readonly value: number;
  readonly current: boolean;
}

export interface Suggestion extends Trial {
  /** The content of a policy file. */
  readonly policy: Readonly<Record<string, unknown>>;
  readonly newOverrides: number;
}

export interface Replay {
  readonly schemaVersion: 1;
  readonly counts: Readonly<
    Record<
      "commits" | "skipped" | "withRemovals" | "blocked" | "declared" | "errors" | "likelyAccidents" | "partial",
      number
    >
  >;
  /** Oldest first. */
  readonly commits: readonly ReplayedCommit[];
  /** The whole policy's result with one limit changed. */
  readonly candidates: Readonly<Record<Limit, readonly Candidate[]>>;
  /** For each rule that only warned: how many more commits it would block. */
  readonly warningCosts: Readonly<Partial<Record<Rule, number>>>;
  readonly suggestion: Suggestion;
  readonly notes: readonly string[];
}
