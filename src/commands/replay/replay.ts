import { availableParallelism } from "node:os";
import pLimit from "p-limit";
import type { PlanOptions } from "../../engine/compare/extent.ts";
import type { Plan } from "../../engine/plan/types.ts";
import { GuardError } from "../../model/errors.ts";
import { type Commit, log, SHALLOW_ADVICE } from "../../system/git/history.ts";
import { type Repository, resolveCommits } from "../../system/git/repository.ts";
import { TreeReader } from "../../system/git/trees.ts";
import { withoutSecrets } from "../../system/secrets.ts";
import { session } from "../../system/session.ts";
import type { Policy } from "../../verdict/schema.ts";
import { reportOn } from "../../verdict/verdict.ts";
import { consentTo } from "../check/check.ts";
import { asErrorPlan, planAsSeen, planFromGit, workspaceFor } from "../git-planner.ts";
import type { Options, RawOptions } from "../options.ts";
import { withRealPlaces } from "../places.ts";
import { policyAt } from "../policy-file.ts";
import { openAt, subjectOf } from "../subject.ts";
import { evidenceOf } from "./evidence.ts";
import type { JudgedCommit, Replay } from "./types.ts";

type Window = Pick<RawOptions, "head" | "branch" | "since" | "removalsOnly">;

const DEFAULT_COMMITS = 500;
/** An added or removed line that can drop or rename an object: an item of a list, or one of these keys. */
const REMOVING_LINE =
  "^[[:space:]#]*(- +[^:]*$|-? *(kind|name|namespace|path|releaseName|targetNamespace|enabled|prune|suspend|force|resources|components):)|^[[:alnum:]*/!.][^:]*$";

const DATE = /^\d{4}-\d\d-\d\d([T ].+)?$|^\d+[ .](second|minute|hour|day|week|month|year)s?([ .]ago)?$|^yesterday$/;
/** Enough commits in flight to keep every core building, and few enough that their trees stay in memory. */
const AT_ONCE = Math.min(availableParallelism() * 2, 8);

/**
 * Turns --since into an argument for git log. We validate the date ourselves, because git treats text that it cannot
 * parse as "now".
 */
async function startOf(repository: Repository, since: string): Promise<string> {
  const impossible = /^\d{4}-/.test(since) && Number.isNaN(Date.parse(since.slice(0, 10)));
  if (DATE.test(since) && !impossible) return `--since=${/^[\d-]+$/.test(since) ? `${since} 00:00` : since}`;
  const [commit] = await resolveCommits(repository, [since]);
  if (commit) return `^${commit}`;
  throw new GuardError(`--since takes a revision, or a date such as 2026-01-31 or "6 months ago", not "${since}".`);
}

/** The commits to judge, oldest first, and how many among and around them were skipped. */
async function commitsOf(
  repository: Repository,
  head: string,
  span: Window,
  last?: number,
): Promise<[Commit[], number]> {
  const { since, removalsOnly } = span;
  const most = last ?? (since ? Number.POSITIVE_INFINITY : DEFAULT_COMMITS);
  const filter = removalsOnly ? [`-G${REMOVING_LINE}`, "--no-patch", "--no-textconv"] : [];
  const paths = removalsOnly ? ["--", "*.yaml", "*.yml", "*.sourceignore"] : [];
  const range = ["--first-parent", "--min-parents=1", ...(since ? [await startOf(repository, since)] : []), head];
  const limit = Number.isFinite(most) ? [`--max-count=${most}`] : [];
  const commits = (
    await log(repository, [...limit, ...filter, ...range, ...paths], { GIT_LITERAL_PATHSPECS: "0" })
  ).reverse();
  const [oldest] = commits;
  if (oldest) {
    const end = commits.length === most ? [`^${oldest.parents[0]}`] : [];
    const all = removalsOnly ? await log(repository, [...range, ...end]) : commits;
    return [commits, all.length - commits.length];
  }
  throw new GuardError(
    `There is no commit to replay. ${repository.shallow ? SHALLOW_ADVICE : "The first commit of a repository is never replayed, nor any before --since."}`,
  );
}

async function judgeCommit(planning: PlanOptions, commit: Commit, policy: Policy): Promise<JudgedCommit> {
  const [base = ""] = commit.parents;
  const planner = {
    plan: () => planFromGit({ ...planning, now: commit.time }, base, commit.id),
    planAt: (from: string, to: string) => planAsSeen(planning, from, to),
    planBetween: (from: string, to: string) => planFromGit(planning, from, to),
  };
  const whole = await planner.plan().catch(asErrorPlan);
  // To save memory, drop the owners' sizes from a plan that has nothing to judge, as most have.
  const plan: Plan = whole.removals.length + whole.concerns.length > 0 ? whole : { ...whole, owners: [] };
  const subject = subjectOf(planning.workspace.reader.repository, { base, head: commit.id, merged: commit.id });
  return { commit, plan, report: reportOn(plan, policy, await consentTo(plan, policy, planner, subject)) };
}

/** Judges each commit of the branch as if it were a pull request, by today's policy or a draft. */
export async function replay(options: Options, span: Window): Promise<Replay> {
  const [repository, head] = await openAt(options, span.head ?? "HEAD");
  const reader = new TreeReader(repository);
  const tree = await reader.tree(head);
  const loaded = withRealPlaces(await policyAt(tree, options.config), options, [tree]);
  const policy = { ...loaded.policy, ...options.limits };
  const planning = {
    workspace: await workspaceFor(options, reader, loaded, { branch: span.branch }),
    buildAll: options.buildAll,
  };
  const [commits, skipped] = await commitsOf(repository, head, span, options.last);

  let done = 0;
  const history = await pLimit(AT_ONCE).map(commits, (commit) =>
    judgeCommit(planning, commit, policy).finally(() =>
      session().progress?.(`${++done} of ${commits.length} commits replayed`, true),
    ),
  );
  const failure = history.every(({ plan }) => plan.errors.length > 0) && history.at(-1)?.plan.errors[0];
  if (failure) throw new GuardError(`No commit could be judged. ${failure}`);
  const evidence = evidenceOf(history, skipped, policy, [
    ...(options.network
      ? []
      : ["The network was off, so a release with a remote chart blocks as unseen when it is removed."]),
    ...(commits.length === DEFAULT_COMMITS && !options.last && !span.since
      ? [`These are the last ${DEFAULT_COMMITS} commits. For more, use --since, --last or --last all.`]
      : []),
    ...(span.removalsOnly
      ? [
          "Only commits that edit a list, or a key such as name, path or enabled, were judged. What a version bump or another Helm value deletes is missing.",
        ]
      : []),
    ...(repository.shallow ? [`Older commits are missing. ${SHALLOW_ADVICE}`] : []),
  ]);
  return withoutSecrets(evidence);
}
