// Once a merge request has a pipeline, "Pipelines must succeed" ignores the pipeline of its branch. If only the guard's
// job caused that pipeline, a request could merge while the project's tests fail. This command fails when they do.
import { setTimeout as sleep } from "node:timers/promises";
import type { GitLab, Job, Run } from "../../forges/gitlab/api.ts";
import { apiOf } from "../../forges/gitlab/pipeline.ts";
import { GuardError } from "../../model/errors.ts";
import { messageOf } from "../../system/secrets.ts";
import { inert } from "../../verdict/formats/terminal.ts";
import { EXIT_CODES } from "../../verdict/verdict.ts";
import type { Command } from "../command.ts";

const POLL_SECONDS = 10;
const ENDED = ["failed", "canceled", "skipped", "manual"];

type Answer = readonly [passes: boolean, why: string];

const isGuard = ({ name }: Job): boolean => name.startsWith("flux-prune-guard");

/** Whether this job would cause a pipeline without the guard. GitLab creates none if all jobs are in .pre or .post. */
const makesPipeline = (job: Job): boolean => !isGuard(job) && ![".pre", ".post"].includes(job.stage);

/**
 * Whether the branch's pipeline failed only in the guard's job. That failure can be ignored: it may have been judged
 * against another target branch, and this pipeline runs the guard again. The job must be in .post, the last stage, or
 * its failure could have made GitLab skip the user's tests.
 */
function onlyGuardFailed(jobs: readonly Job[]): boolean {
  const failed = jobs.filter(({ status, mayFail }) => !mayFail && ["failed", "canceled"].includes(status));
  return failed.length > 0 && failed.every((job) => isGuard(job) && job.stage === ".post");
}

/** The statuses of these jobs. A job that triggers a child pipeline is replaced by that pipeline's jobs. */
async function statesOf(api: GitLab, jobs: readonly Job[]): Promise<string[]> {
  const states = jobs.map(async ({ status, child }) => (child ? statesOf(api, await api.jobs(child)) : [status]));
  return (await Promise.all(states)).flat();
}

/**
 * Polls the branch's pipeline until it ends. It gives up once that has waited `seconds` for a runner with no job
 * running, because this very job may be occupying the only runner.
 */
async function outcome(api: GitLab, newest: () => Promise<Run | undefined>, seconds: number): Promise<Answer> {
  for (let activeAt = Date.now(); ; await sleep(Math.min(POLL_SECONDS, seconds) * 1000)) {
    const run = await newest();
    if (!run) return [true, "There is nothing to wait for. The branch has no pipeline for this commit."];
    const subject = `The branch's pipeline, ${run.url},`;
    if (run.status === "success") return [true, `${subject} passed.`];
    const jobs = await api.jobs(run.id);
    if (run.status === "failed" && onlyGuardFailed(jobs))
      return [true, `${subject} failed only in the guard's job, which this pipeline has run again.`];
    if (ENDED.includes(run.status))
      return [false, `${subject} has the status ${run.status}. Retry this job once that pipeline has passed.`];
    const states = await statesOf(api, jobs);
    if (states.includes("running") || !states.includes("pending")) activeAt = Date.now();
    if (Date.now() - activeAt >= seconds * 1000)
      return [
        false,
        `${subject} is waiting for a runner, so this job stops to free its own. Retry this job once that pipeline has passed.`,
      ];
  }
}

export const run: Command = async ({ seconds }) => {
  const { env } = process;
  const branch = env.CI_MERGE_REQUEST_SOURCE_BRANCH_NAME;
  if (!branch)
    throw new GuardError(
      "await-branch runs only in a merge request's pipeline on GitLab. Limit its job to those with the rule if: $CI_MERGE_REQUEST_IID.",
    );
  // This pipeline and the branch's can be in different projects when the request comes from a fork. In a merged results
  // pipeline, CI_COMMIT_SHA is the merge commit, so prefer the source branch's own commit.
  const [own, source] = [apiOf(env, env.CI_PROJECT_ID), apiOf(env, env.CI_MERGE_REQUEST_SOURCE_PROJECT_ID)];
  const commit = env.CI_MERGE_REQUEST_SOURCE_BRANCH_SHA || env.CI_COMMIT_SHA || "";
  const answer = async (): Promise<Answer> =>
    (await own.jobs(Number(env.CI_PIPELINE_ID))).some(makesPipeline)
      ? [
          true,
          "There is nothing to wait for. This pipeline has jobs of your own, so GitLab would ignore the branch's pipeline even without the guard.",
        ]
      : outcome(source, () => source.branchPipeline(branch, commit), seconds);
  const [passes, why] = await answer().catch((error: unknown) => {
    throw new GuardError(
      `The result of the branch's pipeline could not be read, so this job cannot tell whether your tests passed. ${messageOf(error)} ` +
        "If none of your jobs runs only in the branch's pipeline, you can instead set the template's input await_branch to false.",
    );
  });
  return { exitCode: EXIT_CODES[passes ? "pass" : "block"], json: why, text: () => `${inert(why)}\n` };
};
