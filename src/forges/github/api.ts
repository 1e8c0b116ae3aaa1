import { getOctokit } from "@actions/github";
import { retry } from "@octokit/plugin-retry";
import { throttling } from "@octokit/plugin-throttling";
import pRetry from "p-retry";
import { at } from "../../model/fields.ts";
import { clip, oneLine } from "../../model/text.ts";
import { messageOf } from "../../system/secrets.ts";
import { ApiError, type Comment, type Forge, type OpenPull, type Pull, type Review, type Status } from "../forge.ts";
import { pullOf, type Run } from "./event.ts";
import { runsOf, runsTheGuard } from "./runs.ts";

interface Check {
  readonly run: number;
  /** Absent where the guard is not in exactly one job, as in a matrix. The whole run is then the check. */
  readonly job?: number;
  readonly passed: boolean;
}

const RETRIES = 2;
const LONGEST_WAIT_SECONDS = 65;
const LONGEST_CALL_SECONDS = 180;

const waitAndRetry = (seconds: number, _options: unknown, _octokit: unknown, retries: number): boolean =>
  retries < RETRIES && seconds <= LONGEST_WAIT_SECONDS;

/**
 * Makes a `catch` handler that says which call failed, and which permission the workflow needs if GitHub refused it.
 */
function failedTo(what: string, permission: string, scope = "pull-requests"): (error: unknown) => never {
  return (error) => {
    const status = Number(at(error, "status"));
    const reason = clip(oneLine(messageOf(error)), 200);
    const refused = [401, 403, 404].includes(status) && !/rate limit/i.test(reason);
    const forks = permission === "write" ? ", which a fork's pull request never gets" : "";
    const isTemporary = !status || status === 429 || status >= 500 || /rate limit/i.test(reason);
    const otherwise = isTemporary ? " Run the job again later." : "";
    const advice = refused ? ` It needs the permission ${scope}: ${permission}${forks}.` : otherwise;
    throw new ApiError(`GitHub's API failed to ${what} (${status || "no answer"}: ${reason}).${advice}`);
  };
}

function failedToRerun(error: unknown): never {
  const reason = clip(oneLine(messageOf(error)), 200);
  const advice = /not accessible|not found/i.test(reason) ? " It needs the permission actions: write." : "";
  throw new ApiError(`GitHub's API failed to re-run it (${reason}).${advice}`);
}

/** The few calls that we make, paged and retried. GITHUB_API_URL says where they go. */
export class GitHub implements Forge {
  readonly #octokit: ReturnType<typeof getOctokit>;
  readonly #repo: Pick<Run, "owner" | "repo">;
  readonly #workflow: string;

  constructor({ owner, repo, workflow }: Run, token: string) {
    if (!token)
      throw new ApiError(
        "GitHub's API cannot be used, as the input token is empty. Leave that input out to use the workflow's own token, or on the command line set GITHUB_TOKEN.",
      );
    const throttle = { onRateLimit: waitAndRetry, onSecondaryRateLimit: waitAndRetry };
    this.#octokit = getOctokit(token, { throttle, retry: { retries: RETRIES } }, retry, throttling);
    this.#octokit.hook.before("request", ({ request }) => {
      request.signal = AbortSignal.timeout(LONGEST_CALL_SECONDS * 1000);
    });
    this.#repo = { owner, repo };
    this.#workflow = workflow;
  }

  async pull(number: number): Promise<Pull> {
    const { data } = await this.#octokit.rest.pulls
      .get({ ...this.#repo, pull_number: number })
      .catch(failedTo("read a pull request", "read"));
    return { ...pullOf(data), closed: data.state === "closed" };
  }

  async openPulls(base: string): Promise<OpenPull[]> {
    const { paginate, rest } = this.#octokit;
    const pulls = await paginate(rest.pulls.list, { ...this.#repo, base, state: "open", per_page: 100 }).catch(
      failedTo("list pull requests", "read"),
    );
    return pulls.map((pull) => ({
      ...pullOf(pull),
      isFork: pull.head.repo?.id !== pull.base.repo?.id,
      source: { repository: pull.head.repo?.id, branch: pull.head.ref },
      title: pull.title,
    }));
  }

  /**
   * The guard's checks on a pull request, one for each event that triggered the workflow. It waits for runs in
   * progress, since they may have read the old base and cannot be re-run until they end.
   */
  async #checks(pull: OpenPull): Promise<Check[]> {
    const { paginate, rest } = this.#octokit;
    const finished = async (): Promise<{ id: number; conclusion: string | null }[]> => {
      const { data } = await rest.actions
        .listWorkflowRuns({ ...this.#repo, workflow_id: this.#workflow, head_sha: pull.head, per_page: 100 })
        .catch(failedToRerun);
      const runs = runsOf(pull, data.workflow_runs);
      if (runs.some(({ status }) => status !== "completed")) throw new Error("Its last run has not ended.");
      return runs;
    };
    const runs = await pRetry(finished, {
      retries: 36,
      factor: 1,
      minTimeout: 10_000,
      shouldRetry: ({ error }) => !(error instanceof ApiError),
    });
    const checks: Check[] = [];
    for (const run of runs) {
      const query = { ...this.#repo, run_id: run.id, per_page: 100 };
      const jobs = await paginate(rest.actions.listJobsForWorkflowRun, query).catch(failedToRerun);
      const started = jobs.filter(({ conclusion }) => conclusion !== "skipped");
      // A run in which no job started may be a fork's that no maintainer has approved. Running it again would bypass
      // that.
      if (started.length === 0) continue;
      const ours = started.filter(runsTheGuard);
      const job = ours.length === 1 ? ours[0] : undefined;
      checks.push({ run: run.id, job: job?.id, passed: (job ?? run).conclusion === "success" });
    }
    return checks;
  }

  async standingResults(pull: OpenPull): Promise<boolean[]> {
    return (await this.#checks(pull)).map(({ passed }) => passed);
  }

  async checkAgain(pull: OpenPull): Promise<void> {
    const { actions } = this.#octokit.rest;
    const checks = await this.#checks(pull);
    if (checks.length === 0)
      throw new ApiError("This workflow has no started run for that pull request, so there is none to re-run.");
    for (const { run, job } of checks) {
      const request = job
        ? actions.reRunJobForWorkflowRun({ ...this.#repo, job_id: job })
        : actions.reRunWorkflow({ ...this.#repo, run_id: run });
      await request.catch(failedToRerun);
    }
  }

  async pullsThatLanded(commit: string): Promise<Pull[]> {
    const { paginate, rest } = this.#octokit;
    const pulls = await paginate(rest.repos.listPullRequestsAssociatedWithCommit, {
      ...this.#repo,
      commit_sha: commit,
      per_page: 100,
    }).catch(failedTo("find a commit's pull request", "read"));
    return pulls
      .filter(({ merged_at }) => merged_at)
      .sort((a, b) => Date.parse(a.merged_at ?? "") - Date.parse(b.merged_at ?? ""))
      .map(pullOf);
  }

  async statuses(ref: string): Promise<Status[]> {
    const { paginate, rest } = this.#octokit;
    const all = await paginate(rest.repos.listCommitStatusesForRef, { ...this.#repo, ref, per_page: 100 }).catch(
      failedTo("list a commit's statuses", "read", "statuses"),
    );
    return all.map(({ context, state, description }) => ({ context, state, description: description ?? "" }));
  }

  /**
   * After a force push, GitHub can report an older review against the new head, or against no commit. So a review gets
   * a `commit` only if it came after every force push.
   */
  async reviews(number: number): Promise<Review[]> {
    const { paginate, rest } = this.#octokit;
    const [reviews, events] = await Promise.all([
      paginate(rest.pulls.listReviews, { ...this.#repo, pull_number: number, per_page: 100 }),
      paginate(rest.issues.listEvents, { ...this.#repo, issue_number: number, per_page: 100 }),
    ]).catch(failedTo("list reviews", "read"));
    const forcePushes = events.flatMap(({ event, created_at }) =>
      event === "head_ref_force_pushed" ? Date.parse(created_at) : [],
    );
    return reviews.flatMap(({ user, state, commit_id, submitted_at = "", body }) => {
      const isAfterForcePushes = forcePushes.every((time) => time < Date.parse(submitted_at));
      return user
        ? [{ user: user.login, state, commit: (isAfterForcePushes && commit_id) || undefined, body: body ?? "" }]
        : [];
    });
  }

  async canWrite(username: string): Promise<boolean> {
    const answer = await this.#octokit.rest.repos
      .getCollaboratorPermissionLevel({ ...this.#repo, username })
      .catch((error: unknown) =>
        at(error, "status") === 404 ? undefined : failedTo("read a reviewer's access", "read")(error),
      );
    return ["admin", "write"].includes(answer?.data.permission ?? "");
  }

  /** A token that may not read the organisation's teams is told that there is no such member. */
  async isInTeam(team: string, username: string): Promise<boolean> {
    const [org = "", slug = ""] = team.split("/");
    const answer = await this.#octokit.rest.teams
      .getMembershipForUserInOrg({ org, team_slug: slug, username })
      .catch(() => undefined);
    return answer?.data.state === "active";
  }

  async ownComment(number: number, tag: string): Promise<Comment | undefined> {
    const { paginate, rest } = this.#octokit;
    const comments = await paginate(rest.issues.listComments, {
      ...this.#repo,
      issue_number: number,
      per_page: 100,
    }).catch(failedTo("list comments", "write"));
    const tagged = comments.filter(({ body }) => body?.startsWith(tag));
    // A GitHub App's token, such as GITHUB_TOKEN, cannot ask who it is. In that case accept a tagged comment from any
    // bot.
    const self = tagged.length > 0 ? await rest.users.getAuthenticated().catch(() => undefined) : undefined;
    const own = tagged.find(({ user }) => (self?.data.login ? user?.login === self.data.login : user?.type === "Bot"));
    return own && { id: own.id, body: own.body ?? "" };
  }

  async writeComment(number: number, body: string, id?: number): Promise<void> {
    const { issues } = this.#octokit.rest;
    const request = id
      ? issues.updateComment({ ...this.#repo, comment_id: id, body })
      : issues.createComment({ ...this.#repo, issue_number: number, body });
    await request.catch(failedTo("post the comment", "write"));
  }
}
