import { existsSync } from "node:fs";
import { ignoreGuardError } from "../../model/errors.ts";
import type { Event, Pipeline } from "../forge.ts";
import { checkOf, GitLab } from "./api.ts";

interface Request {
  readonly project: string;
  readonly url: string;
  readonly number: number;
  readonly target?: string;
}

/**
 * The event for a merge request. Its test merge is always `stale`, so that we make the merge ourselves. A retried job
 * of a merged results pipeline gets the merge of the first attempt, which lacks whatever the target branch has gained
 * since, such as a claim in a folder that the request drops.
 */
function mergeRequest(number: number, head: string, branch: string, text?: string): Event {
  return { type: "pull", pull: { number, head }, branch, testMerge: "stale", closed: false, text };
}

/**
 * Whether this branch's pipeline checks a proposed change rather than a push that has landed. That is so for an
 * unprotected branch other than the default, and wherever the template sets GUARD_JUDGES=request.
 */
const isTopic = (env: NodeJS.ProcessEnv): boolean =>
  Boolean(env.CI_COMMIT_BRANCH && env.CI_DEFAULT_BRANCH) &&
  (env.GUARD_JUDGES === "request" ||
    (env.CI_COMMIT_BRANCH !== env.CI_DEFAULT_BRANCH && env.CI_COMMIT_REF_PROTECTED !== "true"));

/**
 * The merge requests that this pipeline is for, each with its target project. A fork's pipeline runs in the fork, whose
 * own main branch must not be used as the base.
 */
function requestsOf(env: NodeJS.ProcessEnv): Request[] {
  if (env.CI_MERGE_REQUEST_IID) {
    const project = env.CI_MERGE_REQUEST_PROJECT_ID || env.CI_PROJECT_ID || "";
    const url = env.CI_MERGE_REQUEST_PROJECT_URL || env.CI_PROJECT_URL || "";
    return [{ project, url, number: Number(env.CI_MERGE_REQUEST_IID) }];
  }
  const open = (isTopic(env) && env.CI_OPEN_MERGE_REQUESTS) || "";
  return [...open.matchAll(/([^,]+)!(\d+)/g)].map(([, project = "", number]) => ({
    project,
    url: `${env.CI_SERVER_URL}/${project}`,
    number: Number(number),
  }));
}

function eventOf(env: NodeJS.ProcessEnv, sha: string, request?: Request): Event | undefined {
  const targetAtStart = env.CI_MERGE_REQUEST_TARGET_BRANCH_NAME;
  if (request && env.CI_MERGE_REQUEST_IID && targetAtStart) {
    const { number, target = targetAtStart } = request;
    // GitLab sets these two only if the pipeline runs on a merge commit. In a merge train, the base includes the
    // requests that are ahead of this one.
    const { CI_MERGE_REQUEST_SOURCE_BRANCH_SHA: source, CI_MERGE_REQUEST_TARGET_BRANCH_SHA: base } = env;
    if (base && env.CI_MERGE_REQUEST_EVENT_TYPE === "merge_train")
      return { type: "queue", base, head: sha, branch: targetAtStart, pullNumber: number };
    const text = [env.CI_MERGE_REQUEST_TITLE, env.CI_MERGE_REQUEST_DESCRIPTION].join("\n\n");
    return mergeRequest(number, source || sha, target, text);
  }
  const { CI_COMMIT_BRANCH: branch, CI_DEFAULT_BRANCH: defaultBranch, CI_COMMIT_BEFORE_SHA: before = "" } = env;
  if (request && defaultBranch) return mergeRequest(request.number, sha, request.target ?? defaultBranch);
  // Compare a topic branch with the commit at which it left the default branch, by giving no `before`. If only the last
  // push were judged, a second push would hide the first one's removal.
  if (isTopic(env)) return { type: "push", after: sha, branch: defaultBranch, defaultBranch };
  const tag = env.CI_COMMIT_TAG || undefined;
  if (env.CI_PIPELINE_SOURCE !== "push" || !(branch || tag)) return undefined;
  return { type: "push", before: /^0*$/.test(before) ? undefined : before, after: sha, branch, tag, defaultBranch };
}

const caFileOf = ({ CI_SERVER_TLS_CA_FILE: file = "" }: NodeJS.ProcessEnv): string | undefined =>
  existsSync(file) ? file : undefined;

export function apiOf(env: NodeJS.ProcessEnv, project = ""): GitLab {
  const { CI_API_V4_URL: root = "", CI_JOB_TOKEN: jobToken, CI_JOB_NAME: job = "", GITLAB_TOKEN: token } = env;
  return new GitLab({ root, project, job, token, jobToken, caFile: caFileOf(env) });
}

/** A pipeline of GitLab CI, if it is for a merge request, a topic branch or a push. */
export async function gitlabPipeline(env: NodeJS.ProcessEnv, warn: Pipeline["warn"]): Promise<Pipeline | undefined> {
  const { CI_COMMIT_SHA: sha = "", CI_JOB_TOKEN: jobToken, CI_JOB_NAME: job = "" } = env;
  // Ask the API for each request's target branch. A branch pipeline is not told it, and it may have been changed since
  // any pipeline started.
  const requests = await Promise.all(
    requestsOf(env).map(async (each) => ({
      ...each,
      ...(await apiOf(env, each.project).present(each.number).catch(ignoreGuardError)),
    })),
  );
  const request = requests.find(({ target }) => target === env.CI_DEFAULT_BRANCH) ?? requests[0];
  if (request && !request.target && !env.CI_MERGE_REQUEST_IID)
    warn(
      `The target of !${request.number} cannot be read, so the default branch is the base. Set GITLAB_TOKEN to an access token with the scope api.`,
    );
  if (requests.length > 1)
    warn(`This branch has ${requests.length} merge requests, and only !${request?.number} is judged.`);
  const { url = env.CI_PROJECT_URL, project = env.CI_PROJECT_ID } = request ?? {};
  const event = eventOf(env, sha, request);
  if (!event || !url) return undefined;
  const forge = apiOf(env, project);
  return {
    sha,
    url: `${url}.git`,
    login: jobToken && btoa(`gitlab-ci-token:${jobToken}`),
    caFile: caFileOf(env),
    ifRefused:
      "Whoever started the job must be able to read the project, and a fork must be on its job token allowlist.",
    filesAt: (commit) => `${url}/-/blob/${commit}`,
    event: () => event,
    forge: () => forge,
    job: checkOf(job),
    // If the request has its own pipeline, the guard runs both there and in the branch's. Both start together, and each
    // would post a first comment, so the branch's job stays silent.
    silent: env.GUARD_JUDGES === "request" && request?.hasOwnPipeline,
    warn,
  };
}
