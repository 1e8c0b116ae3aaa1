import { existsSync } from "node:fs";
import { join, resolve } from "node:path";
import { pick } from "es-toolkit";
import { joinPlans, type Plan } from "../../engine/plan/types.ts";
import { GuardError } from "../../model/errors.ts";
import { nearMissIn } from "../../model/marker.ts";
import { POLICY_FILE } from "../../model/paths.ts";
import { commitsBetween } from "../../system/git/history.ts";
import { beforeRebase } from "../../system/git/rebase.ts";
import { isSpent } from "../../system/git/spent.ts";
import { changedPaths, TreeReader } from "../../system/git/trees.ts";
import { withoutSecrets } from "../../system/secrets.ts";
import { approverLists, type Consent, type Declaration, openViolations } from "../../verdict/coverage.ts";
import type { Policy } from "../../verdict/schema.ts";
import { hazardsIn, idleOverrides } from "../../verdict/settings.ts";
import { EXIT_CODES, type Report, reportOn, wouldBlock } from "../../verdict/verdict.ts";
import { asErrorPlan, gitPlanner } from "../git-planner.ts";
import { type Options, usesDiff } from "../options.ts";
import type { Planner } from "../planner.ts";
import { type LoadedPolicy, loadPolicy, policyFromFile } from "../policy-file.ts";
import type { Subject } from "../subject.ts";

/**
 * A wrong --base can make the change empty, and an empty change passes. Say so, or it would look like a clean result.
 */
async function emptyNote({ change: { base, head, merged, branch } }: Subject, reader: TreeReader): Promise<string[]> {
  if (changedPaths(await reader.tree(base), await reader.tree(merged)).length > 0) return [];
  const from = `${branch ?? "the base"} (${base.slice(0, 8)})`;
  const to = head === base ? "itself" : head.slice(0, 8);
  return [`The change is empty: ${from} was compared with ${to}, and no file differs. Name another base with --base.`];
}

async function policyFor(options: Options, subject?: Subject, reader?: TreeReader): Promise<LoadedPolicy> {
  if (options.config) return policyFromFile(options.config, subject?.repository.workTree ?? options.directory);
  if (subject && reader) {
    const { base, merged } = subject.change;
    return loadPolicy(...(await Promise.all([reader.tree(base), reader.tree(merged)])));
  }
  const file = join(options.directory, POLICY_FILE);
  return existsSync(file) ? policyFromFile(file, options.directory) : { policy: {}, proposed: {}, concerns: [] };
}

async function planFromDiff(options: Options, policy: Policy, subject?: Subject): Promise<Plan> {
  const { diff, directory, targets } = options;
  if (diff === undefined) {
    const { planFromCluster } = await import("../../engine/diff/live.ts");
    return planFromCluster(targets, {
      ...options,
      hazards: hazardsIn(policy),
      root: subject?.repository.workTree ?? directory,
    });
  }
  const { planFromSavedDiff } = await import("../../engine/diff/saved.ts");
  const { UNCONFIRMED } = await import("../../engine/diff/text.ts");
  const owner = { kind: "Kustomization", namespace: targets[0]?.namespace ?? "", name: targets[0]?.name ?? "" };
  const { plan, unconfirmed } = await planFromSavedDiff(
    diff === "-" ? diff : resolve(directory, diff),
    options.diffExitCode,
    owner,
  );
  // Saved output that lacks the closing line of flux diff may be incomplete, unless it exited with 0. The deletions
  // that it shows are enough to block, but it cannot prove that there are no others, so a pass becomes an error.
  if (unconfirmed && !wouldBlock(plan, [], policy)) throw new GuardError(UNCONFIRMED);
  return unconfirmed ? joinPlans(plan, { notes: [UNCONFIRMED] }) : plan;
}

/**
 * Collects the change's removal markers and their approvals, and stops as soon as they cover everything that would
 * block.
 */
export async function consentTo(plan: Plan, policy: Policy, planner: Planner, subject?: Subject): Promise<Consent> {
  const declarations: Declaration[] = [];
  // The same declarations, but each counts only where the approvers that the policy asks for have approved.
  const approved: Declaration[] = [];
  if (!subject || plan.errors.length > 0 || !wouldBlock(plan, [], policy)) return { declarations };
  const approvers = approverLists(openViolations(plan, [], policy), plan, policy);
  const unbuilt: string[] = [];
  const marked: string[] = [];
  let reviewsSeen = false;
  const { repository, change } = subject;
  for (const each of await subject.markers(policy)) {
    const { marker, commit, base, approvedBy } = each;
    const seen = await planner.planAt?.(base, commit);
    // A marked commit that does not build covers nothing.
    const builds = !seen || seen.errors.length === 0;
    (builds ? marked : unbuilt).push(commit);
    if (!builds || (await isSpent(repository, change.base, commit))) continue;
    // After a rebase, the same edit can delete more than its author saw. So also plan it on the base that it was
    // written on.
    const earlier = seen && (await beforeRebase(repository, each));
    const written = earlier && (await planner.planBetween?.(earlier.from, earlier.to).catch(asErrorPlan));
    declarations.push({
      ...marker,
      seen,
      written,
      origin: { commit, author: each.author, isReview: each.authorTime === undefined },
    });
    reviewsSeen ||= approvedBy !== undefined;
    const granted = new Set<string>();
    for (const list of approvers) if (!approvedBy || (await approvedBy(list))) granted.add(String(list));
    approved.push({ ...marker, seen, written, isApproved: (list) => granted.has(String(list)) });
    if (!wouldBlock(plan, approved, policy)) return { declarations, approved: reviewsSeen || undefined };
  }
  const lacking = approverLists(openViolations(plan, approved, policy), plan, policy);
  const nearMisses = (await commitsBetween(repository, change.base, change.head)).flatMap(({ id, message }) => {
    const words = nearMissIn(message);
    return words ? [{ commit: id, words }] : [];
  });
  return { declarations, approved: false, lacking, marked, unbuilt, nearMisses };
}

export async function check(options: Options, subject: Subject | undefined): Promise<Report> {
  const reader = subject && new TreeReader(subject.repository);
  const loaded = await policyFor(options, subject, reader);
  const policy = { ...loaded.policy, ...options.limits };
  const planner: Planner =
    subject && reader && !usesDiff(options)
      ? await gitPlanner(options, subject.change, reader, loaded)
      : { plan: () => planFromDiff(options, policy, subject) };
  const found = await planner.plan();
  const fromGit = subject && !usesDiff(options) && !options.liveInventory;
  const { remoteBase } = subject?.change ?? {};
  const notes = [
    ...(remoteBase
      ? [`This is compared with ${remoteBase}, which differs from your local branch. Name another base with --base.`]
      : []),
    ...(fromGit && reader ? await emptyNote(subject, reader) : []),
    ...(fromGit && options.entries.length === 0 ? idleOverrides(policy, found.clusters) : []),
  ];
  const remarks = {
    concerns: [...loaded.concerns, ...((await planner.policyConcerns?.(found)) ?? [])],
    notes,
  };
  const reportOf = async (each: Plan): Promise<Report> => {
    const plan = joinPlans(each, remarks);
    const change = subject && !subject.change.isUncommitted ? pick(subject.change, ["base", "head"]) : undefined;
    return { ...reportOn(plan, policy, await consentTo(plan, policy, planner, subject)), change };
  };
  const report = await reportOf(found);
  // A change that passes only because of a protection also needs proof that Flux has applied it.
  const reliance = planner.reliance?.();
  if (!subject || !reliance?.protections.length || EXIT_CODES[report.verdict] !== 0) return withoutSecrets(report);
  const { withProof } = await import("./proof.ts");
  return withoutSecrets(await withProof({ plan: found, report, reliance }, policy, subject, reportOf));
}
