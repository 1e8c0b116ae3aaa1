import { pick, sortBy, uniq } from "es-toolkit";
import { EMPTY_PLAN, FATES, type Fate, type OwnerSize, type Plan, type Removal } from "../engine/plan/types.ts";
import { groupBy } from "../model/collections.ts";
import { idOf, keyOf, type ObjectRef } from "../model/objects.ts";
import { keyInCluster, ownerKey } from "../model/owners.ts";
import { compareText } from "../model/text.ts";
import { nextSteps, type Step } from "./advice.ts";
import { approverLists, type Consent, type Declaration, isForbidden, openViolations } from "./coverage.ts";
import { declareCommand, declarerNotes, markerNotes, neededAmong } from "./declare.ts";
import { harmOf, harmOfRule, rankOf } from "./harm.ts";
import { type Intent, intentOf } from "./intent.ts";
import { applyRules, blocks, isCounted, type JudgedRemoval, sizesByOwner, type Violation } from "./rules.ts";
import type { Policy } from "./schema.ts";
import { protectionOf, settingsOf } from "./settings.ts";

export type Verdict = "pass" | "declared" | "block" | "error";

export const EXIT_CODES: Readonly<Record<Verdict, number>> = { pass: 0, declared: 0, block: 1, error: 2 };

export interface Finding
  extends Pick<
    Violation,
    "rule" | "level" | "message" | "cluster" | "owner" | "object" | "objects" | "setting" | "edit" | "holdsData"
  > {
  /** It would block, and a marker covers it. */
  readonly declared: boolean;
}

export interface OwnerLoss extends OwnerSize {
  readonly removals: number;
}

export interface Coverage {
  readonly owners: number;
  readonly seen: number;
}

/**
 * How the guard knows that Flux has applied a protection:
 * - `live`: the object in the cluster has it.
 * - `status`: Flux has posted a successful commit status on a commit that has it.
 * - `trailer`: a `Flux-Applied` trailer of the change names such a commit.
 * - `born`: the object has never been in Git without it.
 * - `age`: it has been in Git for at least 30 days.
 */
export type Proof = "live" | "status" | "trailer" | "born" | "age";

/** A protection that the verdict depends on: if Flux has not applied it, the verdict would differ. */
export interface RestsOn {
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
export interface Declared {
  readonly commit: string;
  readonly author: string;
  /** What its message says beside the marker and the trailers. */
  readonly reason: string;
  /** The patterns in its trailers. A bare marker has none. */
  readonly patterns: readonly string[];
}

export interface Report {
  readonly schemaVersion: 1;
  readonly verdict: Verdict;
  /** The commits that were compared, where there are any. */
  readonly change?: { readonly base: string; readonly head: string };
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

export const wouldBlock = (plan: Plan, declarations: readonly Declaration[], policy: Policy): boolean =>
  openViolations(plan, declarations, policy).length > 0;

const violationKey = ({ rule, cluster, owner, object }: Violation): string =>
  `${rule} ${ownerKey(cluster, owner)} ${object ? keyOf(object) : ""}`;

const findingOf = (violation: Violation, declared = false): Finding => ({
  ...pick(violation, ["rule", "level", "message", "cluster"]),
  declared,
  ...pick(violation, ["owner", "object", "objects", "setting", "edit", "holdsData"]),
});

function approvalFindings(lists: readonly (readonly string[])[], approved: boolean | undefined): Finding[] {
  if (lists.length === 0 || approved) return [];
  const needed = `an approving review of the present head, by someone other than the author, from: ${lists.map((list) => list.join(", ")).join("; and another from: ")}`;
  const message =
    approved === undefined
      ? `Reviews cannot be seen from here. The pull request will also need ${needed}.`
      : `The removal is declared. It also needs ${needed}.`;
  return [
    { rule: "approval", level: approved === undefined ? "warn" : "block", message, cluster: "", declared: false },
  ];
}

function judgedRemovals(plan: Plan, policy: Policy): JudgedRemoval[] {
  const settingsFor = settingsOf(policy, plan.owners);
  const rank = (removal: JudgedRemoval): number =>
    (removal.counted ? 0 : 100) + rankOf(harmOf(removal)) * 10 + FATES.indexOf(removal.fate);
  return plan.removals
    .map((removal) => ({
      ...removal,
      counted: isCounted(removal, settingsFor),
      irreplaceable: protectionOf(settingsFor(removal), removal),
    }))
    .sort((a, b) => rank(a) - rank(b) || compareText(idOf(a), idOf(b)) || compareText(a.cluster, b.cluster));
}

/**
 * Sorts violations by the harm that they do. Removing rook-ceph deletes five CRDs and a CephCluster, and the reader
 * must see the CephCluster first, since that holds the data.
 */
function byHarm(violations: readonly Violation[], removals: readonly JudgedRemoval[]): Violation[] {
  const harms = new Map(removals.map((removal) => [keyInCluster(removal), harmOf(removal)]));
  const rank = ({ rule, cluster, object }: Violation): number => {
    if (rule === "forbidden") return -1;
    const own = object && harms.get(keyInCluster({ ...object, cluster }));
    return Math.min(rankOf(harmOfRule(rule)), rankOf(own ?? "count"));
  };
  return sortBy(violations, [rank]);
}

function ownerLosses(plan: Plan, counted: readonly Removal[]): OwnerLoss[] {
  const sizes = sizesByOwner(plan);
  return [...groupBy(counted, ({ cluster, owner }) => ownerKey(cluster, owner))]
    .map(([key, group]) => {
      const { cluster, owner } = group[0];
      return { cluster, owner, stays: true, emptied: false, ...sizes.get(key), removals: group.length };
    })
    .sort((a, b) => b.removals - a.removals);
}

function coverageOf({ concerns, changedOwners }: Plan): Coverage {
  const hidden = concerns.filter(({ rule, object }) => object && rule.startsWith("unseen"));
  const unseen = uniq(hidden.map(({ cluster, object }) => ownerKey(cluster, object))).length;
  const owners = Math.max(changedOwners, unseen);
  return { owners, seen: owners - unseen };
}

/** The verdict is worked out here and nowhere else; every output is rendered from this value. */
export function reportOn(plan: Plan, policy: Policy, consent: Consent): Report {
  const { declarations, approved, lacking } = consent;
  const all = applyRules(plan, policy);
  const open = declarations.length > 0 ? openViolations(plan, declarations, policy) : all.filter(blocks);
  const openKeys = new Set(open.map(violationKey));
  const covered = all.filter((violation) => blocks(violation) && !openKeys.has(violationKey(violation)));
  const approval =
    open.length === 0 && covered.length > 0
      ? approvalFindings(lacking ?? approverLists(covered, plan, policy), approved)
      : [];
  const blocked = open.length > 0 || approval.some(blocks);

  const removals = judgedRemovals(plan, policy);
  const counted = removals.filter((removal) => removal.counted);
  const count = (fate: Fate): number => counted.filter((removal) => removal.fate === fate).length;
  const intent = intentOf(counted, plan.additions);
  const suffice = (some: readonly Declaration[]): boolean => !wouldBlock(plan, some, policy);
  const needed = covered.length > 0 ? neededAmong(declarations, suffice) : [];
  const inOrder = (some: readonly Violation[]): Violation[] => byHarm(some, removals);
  const failed = plan.errors.length > 0;
  const isStopped = open.length > 0 && !failed;
  const command = isStopped && !open.some(isForbidden) ? declareCommand(open, removals) : undefined;
  return {
    schemaVersion: 1,
    verdict: failed ? "error" : blocked ? "block" : covered.length > 0 ? "declared" : "pass",
    clusters: plan.clusters,
    counts: {
      total: counted.length,
      deleted: count("deleted"),
      atRisk: count("at-risk"),
      deferred: count("deferred"),
      kept: removals.filter(({ fate }) => fate === "kept").length,
      irreplaceable: counted.filter((removal) => removal.irreplaceable).length,
    },
    coverage: coverageOf(plan),
    intent,
    errors: plan.errors,
    findings: [
      ...approval,
      ...inOrder(open).map((each) => findingOf(each)),
      ...inOrder(covered).map((each) => findingOf(each, true)),
      ...all.filter((violation) => !blocks(violation)).map((each) => findingOf(each)),
    ],
    owners: ownerLosses(plan, counted),
    removals,
    restsOn: [],
    declarations: needed.flatMap(({ origin, reason = "", trailers = [] }) =>
      origin ? { commit: origin.commit, author: origin.author, reason, patterns: trailers } : [],
    ),
    notes: [
      ...plan.notes,
      ...(command ? markerNotes(consent) : []),
      ...(open.length === 0 ? declarerNotes(needed) : []),
    ],
    nextSteps: isStopped ? nextSteps(open, removals, intent, plan.clusters.length > 1, command) : [],
    declareCommand: command,
  };
}

export const errorReport = (message: string): Report =>
  reportOn({ ...EMPTY_PLAN, errors: [message] }, {}, { declarations: [] });

/** The report of a revision that someone lets through the gate by hand, whatever was found. */
export const overridden = (report: Report, why: string): Report => ({
  ...report,
  verdict: "declared",
  errors: [],
  findings: report.findings.map((finding) => ({ ...finding, declared: blocks(finding) })),
  notes: [...report.notes, ...report.errors, why],
  nextSteps: [],
  declareCommand: undefined,
});

export const percentOf = ({ owners, seen }: Coverage): number => (owners === 0 ? 100 : (seen * 100) / owners);
