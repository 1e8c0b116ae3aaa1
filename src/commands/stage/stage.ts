import { filterAsync, uniq, uniqBy } from "es-toolkit";
import { clustersAt } from "../../engine/compare/fleet.ts";
import type { Plan } from "../../engine/plan/types.ts";
import type { Reliance, Relied } from "../../engine/proof/reliance.ts";
import { GuardError } from "../../model/errors.ts";
import { idOf, refOf } from "../../model/objects.ts";
import { sample, shellQuote } from "../../model/text.ts";
import type { Workspace } from "../../render/workspace.ts";
import { commitOn, createBranches, editedTree, resolvedTree } from "../../system/git/branches.ts";
import { branchNamed, defaultBase, merge, resolveRevisions } from "../../system/git/change.ts";
import { openRepository } from "../../system/git/repository.ts";
import { changedPaths, type Tree, TreeReader } from "../../system/git/trees.ts";
import { withoutSecrets } from "../../system/secrets.ts";
import { confirmCommand, contextAdvice, needsContexts } from "../../verdict/confirm.ts";
import { headline } from "../../verdict/formats/summary.ts";
import { judge, type Report } from "../../verdict/verdict.ts";
import { neededBy, unconfirmedOf } from "../check/proof.ts";
import { planFromGit, workspaceFor } from "../git-planner.ts";
import type { Options } from "../options.ts";
import { withRealPlaces } from "../places.ts";
import { loadPolicy, policyAt } from "../policy-file.ts";
import type { Target } from "../protect/candidates.ts";
import { failureOf, subjectFor } from "../protect/protect.ts";
import { type Attempt, attemptOf, type Goal, isDone, othersReached, searchEdits } from "../protect/search.ts";
import { choresIn, type Guard, guardsFor, type Keep, lostIn, placeOf, toKeep, unseenMovesIn } from "./keep.ts";
import type { StageRequest, StageResult, StageStep } from "./types.ts";

const ORPHANING: Goal = { orphan: true, undo: false };
const MARKING: Goal = { orphan: false, undo: false };

// The user's own messages are not copied, since one may hold the marker.
const MESSAGES = {
  "1-protect": "Protect what must outlive BRANCH\n\nLet Flux apply this before the change merges.\n",
  "2-change": "Apply BRANCH\n\nFlux must have applied the protections first.\n",
  "3-tidy": "Take off the protections for BRANCH\n\nFlux must have applied the change first.\n",
};

/** A commit, with its check against its parent. */
interface Proof extends Pick<StageStep, "branch" | "commit" | "files"> {
  readonly report: Report;
  /** The protections that it is taken to find in the cluster. */
  readonly reliance?: Reliance;
}

type Prove = (step: keyof typeof MESSAGES, parent: string, tree: string) => Promise<Proof>;

/** As a report has it, with secrets masked. */
const placeOfTarget = (target: Target): string => placeOf(withoutSecrets(subjectFor(target)));

function keysOf({ targets }: Attempt, places: readonly string[]): Set<string> {
  const wanted = new Set(places);
  return new Set([...targets].flatMap(([key, each]) => (wanted.has(placeOfTarget(each)) ? key : [])));
}

/** Adds protections to an attempt. Where a Kustomization cannot be made to orphan, each of its objects gets its own. */
async function guarded(
  workspace: Workspace,
  tree: Tree,
  start: Attempt,
  guards: readonly Guard[],
): Promise<{ attempt: Attempt; failures: string[]; others: Target[] }> {
  const owners = keysOf(
    start,
    guards.flatMap(({ heldBy }) => (heldBy ? placeOf(heldBy) : [])),
  );
  const orphaning = await searchEdits(workspace, tree, start, owners, ORPHANING);
  const orphaned = new Set(
    [...owners].flatMap((key) => {
      const target = orphaning.targets.get(key) as Target;
      return isDone(target, ORPHANING) ? placeOfTarget(target) : [];
    }),
  );
  const objects = keysOf(
    start,
    guards.flatMap(({ heldBy, object }) => (heldBy && orphaned.has(placeOf(heldBy)) ? [] : placeOf(object))),
  );
  const attempt = await searchEdits(workspace, tree, orphaning, objects, MARKING);
  return {
    attempt,
    failures: [...objects].flatMap((key) =>
      isDone(attempt.targets.get(key), MARKING) ? [] : failureOf(start.targets.get(key) as Target, MARKING),
    ),
    others: [...othersReached(start, attempt, owners, ORPHANING), ...othersReached(start, attempt, objects, MARKING)],
  };
}

/** Only the change itself may still block, for what it is meant to delete. */
const faultsOf = ({ branch, report }: Proof, keep: Keep): string[] => [
  ...report.errors.map((error) => `${branch} cannot be checked: ${error}`),
  ...lostIn(report, keep).map((each) =>
    `No protection keeps ${idOf(each)} of ${each.cluster}. ${each.reason ?? ""}`.trim(),
  ),
  ...unseenMovesIn(report),
  ...(report.verdict === "block" && !branch.endsWith("2-change") ? [`${branch}: ${headline(report)}.`] : []),
];

/**
 * The steps after the protections. These stay on through the change, since an old owner can still apply its files.
 * Git can merge their lines into nonsense, and then the user's own tree is tried.
 */
async function stepsAfter(prove: Prove, first: Proof, carried: string, end: string, keep: Keep): Promise<Proof[]> {
  const change = await prove("2-change", first.commit, carried);
  if (carried === end) return [change];
  const steps = [change, ...(change.report.errors.length > 0 ? [] : [await prove("3-tidy", change.commit, end)])];
  const isSound = (proofs: readonly Proof[]): boolean => proofs.every((each) => faultsOf(each, keep).length === 0);
  if (isSound(steps)) return steps;
  const direct = [await prove("2-change", first.commit, end)];
  return isSound(direct) || steps.length === 1 ? direct : steps;
}

/** The step before may be squashed, so the trailer names whatever the base has become by then. */
async function confirmationFor(
  needed: readonly Relied[],
  { clusters }: Report,
  baseName: string,
): Promise<Pick<StageStep, "confirmCommand" | "confirmAdvice">> {
  const young = await filterAsync(needed, async (each) => (await each.origin()).standing === "young");
  if (young.length === 0) return {};
  const all = await Promise.all(young.map(unconfirmedOf));
  const byContext = needsContexts(all, clusters.length > 1);
  return {
    confirmCommand: confirmCommand(all, [`$(git rev-parse ${shellQuote(baseName)})`], byContext),
    confirmAdvice: byContext ? contextAdvice(all) : undefined,
  };
}

/** Works out the merges that reach the end of a branch with nothing lost, and checks each against the one before. */
async function staging(options: Options, request: StageRequest): Promise<StageResult> {
  const repository = await openRepository(options.directory);
  const named = request.head ?? "HEAD";
  const { base, head, branch } = await resolveRevisions(repository, { ...request, head: named });
  const merged = await merge(repository, base, head);
  const checkedOut = named === "HEAD" && (await repository.git.text(["branch", "--show-current"]));
  const name = checkedOut || ((await branchNamed(repository, named)) ?? head.slice(0, 8));
  const baseName = request.base ?? (await defaultBase(repository)) ?? base;
  const reader = new TreeReader(repository);
  const [tree, last] = await Promise.all([reader.tree(base), reader.tree(merged)]);
  const loaded = await (options.config ? policyAt(tree, options.config) : loadPolicy(tree, last));
  // One workspace for every step, so that each build is made once.
  const workspace = await workspaceFor(options, reader, withRealPlaces(loaded, options, [tree, last]), branch);
  const planning = { workspace, buildAll: false };
  const reportOf = (plan: Plan): Report => withoutSecrets(judge(plan, loaded.policy, { declarations: [] }));
  const prove: Prove = async (step, parent, files) => {
    const commit = await commitOn(repository, parent, files, MESSAGES[step].split("BRANCH").join(name));
    let reliance: Reliance | undefined;
    const onReliance = (found: Reliance): void => {
      reliance = found;
    };
    const report = reportOf(await planFromGit({ ...planning, onReliance }, parent, commit));
    return {
      branch: `${name}-${step}`,
      commit,
      files: changedPaths(await reader.tree(parent), await reader.tree(commit)),
      report,
      reliance,
    };
  };

  const plan = await planFromGit(planning, base, merged);
  const whole = reportOf(plan);
  if (whole.errors.length > 0) throw new GuardError(whole.errors.join(" "));
  const keep = toKeep(whole, withoutSecrets(plan.additions), request.keep ?? []);
  const isDirty = !request.head && (await repository.git.lines(["status", "--porcelain"])).length > 0;
  const notes = isDirty ? ["Edits that are not committed are left out."] : [];
  const none = { schemaVersion: 1, verdict: "pass", steps: [], kept: [], failures: [], written: false, notes } as const;
  const refusal = (failures: string[]): StageResult => ({ ...none, verdict: "block", failures: uniq(failures) });
  if (keep.size === 0 && whole.verdict !== "block") return none;
  if (keep.size === 0)
    return refusal([
      `${headline(whole)}.`,
      ...unseenMovesIn(whole),
      "It moves nothing that a protection would save. Name the data to keep with --keep, or declare the removal.",
    ]);

  const end = await repository.git.text(["rev-parse", `${merged}^{tree}`]);
  let attempt = attemptOf(new Map(), (await clustersAt(workspace, tree)).states);
  let proofs: Proof[] = [{ branch: name, commit: merged, files: [], report: whole }];
  // One protection can show the need for another, as for the Namespace of a claim.
  for (let faults = proofs.flatMap((each) => faultsOf(each, keep)); faults.length > 0; ) {
    const guards = proofs.flatMap(({ report }) => guardsFor(report, keep));
    const next = await guarded(workspace, tree, attempt, guards);
    if (next.failures.length > 0) return refusal(next.failures);
    if (next.attempt === attempt) return refusal(faults);
    attempt = next.attempt;
    if (next.others.length > 0)
      notes.push(`The protections also reach ${sample(uniq(next.others.map((each) => idOf(subjectFor(each)))))}.`);
    const first = await prove("1-protect", base, await editedTree(repository, base, attempt.texts));
    proofs = [
      first,
      ...(await stepsAfter(prove, first, await resolvedTree(repository, first.commit, merged), end, keep)),
    ];
    faults = proofs.flatMap((each) => faultsOf(each, keep));
  }

  if (request.write) await createBranches(repository, base, proofs);
  return {
    ...none,
    steps: await Promise.all(
      proofs.map(async ({ report, reliance, ...step }) => ({
        ...step,
        verdict: report.verdict,
        headline: headline(report),
        ...(await confirmationFor(reliance ? neededBy(reliance, loaded.policy) : [], report, baseName)),
        declareCommand: report.declareCommand,
        byHand: choresIn(report, keep),
      })),
    ),
    kept: uniqBy(lostIn(whole, keep), placeOf).map((each) => ({ ...refOf(each), cluster: each.cluster })),
    written: request.write === true,
  };
}

export const stage: typeof staging = async (...given) => withoutSecrets(await staging(...given));
