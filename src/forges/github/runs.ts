// Finds the guard's own check among the workflow runs of a pull request.
import type { getOctokit } from "@actions/github";
import { uniqBy } from "es-toolkit";
import type { OpenPull } from "../forge.ts";

type Actions = ReturnType<typeof getOctokit>["rest"]["actions"];
type WorkflowRun = Awaited<ReturnType<Actions["getWorkflowRun"]>>["data"];
type Job = Awaited<ReturnType<Actions["getJobForWorkflowRun"]>>["data"];

/** Whether the run waits for a maintainer's approval. Re-running it would start a stranger's workflow without that. */
const awaitsApproval = ({ status, conclusion }: WorkflowRun): boolean =>
  [status, conclusion].includes("action_required");

/**
 * The newest run of each event, given all runs of the pull request's head commit, newest first.
 * GitHub does not say which pull request started a run. The branch tells most of them apart, and the title does so
 * where one branch is proposed to both staging and main.
 */
export function runsOf({ source, title }: OpenPull, runs: readonly WorkflowRun[]): WorkflowRun[] {
  const ofBranch = runs.filter(
    ({ event, head_branch, head_repository }) =>
      event.startsWith("pull_request") && head_branch === source?.branch && head_repository?.id === source?.repository,
  );
  const newest = (some: WorkflowRun[]): WorkflowRun[] => uniqBy(some, ({ event }) => event);
  // If the branch has several pull requests, or GitHub lists none as for a fork, prefer the runs with our title.
  const isShared = ofBranch.some(({ pull_requests }) => pull_requests?.length !== 1);
  const titled = isShared ? ofBranch.filter(({ display_title }) => display_title === title) : [];
  return newest([...titled, ...ofBranch]).filter((run) => !awaitsApproval(run));
}

/** The API does not say which Action a job uses, but a step without a name of its own is named after it. */
export const runsTheGuard = ({ name, steps = [] }: Job): boolean =>
  [name, ...steps.map((step) => step.name)].some((each) => each.includes("flux-prune-guard"));
