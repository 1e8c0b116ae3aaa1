import { once } from "es-toolkit";
import type { Event, Pipeline } from "../forge.ts";
import { GitLab } from "./api.ts";

function mergeRequest(number: number, head: string, branch: string, isMerged: boolean, text?: string): Event {
  return { type: "pull", pull: { number, head }, branch, testMerge: isMerged ? "fresh" : "stale", closed: false, text };
}

function eventOf(env: NodeJS.ProcessEnv, sha: string): Event | undefined {
  const number = Number(env.CI_MERGE_REQUEST_IID);
  const target = env.CI_MERGE_REQUEST_TARGET_BRANCH_NAME;
  if (number && target) {
    // Set only where the pipeline runs on a merge. In a train, the base is the car in front.
    const { CI_MERGE_REQUEST_SOURCE_BRANCH_SHA: source, CI_MERGE_REQUEST_TARGET_BRANCH_SHA: base } = env;
    if (base && env.CI_MERGE_REQUEST_EVENT_TYPE === "merge_train")
      return { type: "queue", base, head: sha, branch: target, pullNumber: number };
    const text = [env.CI_MERGE_REQUEST_TITLE, env.CI_MERGE_REQUEST_DESCRIPTION].join("\n\n");
    return mergeRequest(number, source || sha, target, Boolean(source), text);
  }
  const { CI_COMMIT_BRANCH: branch, CI_DEFAULT_BRANCH: defaultBranch, CI_COMMIT_BEFORE_SHA: before = "" } = env;
  if (env.CI_PIPELINE_SOURCE !== "push" || !branch) return undefined;
  // A topic branch is judged whole, or a second push would hide the first one's removal.
  const isTopic = defaultBranch && branch !== defaultBranch && env.CI_COMMIT_REF_PROTECTED !== "true";
  const open = Number(/^[^,]*!(\d+)$/.exec(env.CI_OPEN_MERGE_REQUESTS ?? "")?.[1]);
  if (isTopic && open) return mergeRequest(open, sha, defaultBranch, false);
  if (isTopic) return { type: "push", after: sha, branch: defaultBranch, defaultBranch };
  return { type: "push", before: /^0*$/.test(before) ? undefined : before, after: sha, branch, defaultBranch };
}

/** A pipeline of GitLab CI, if it is for a merge request or a push. */
export function gitlabPipeline(env: NodeJS.ProcessEnv, warn: Pipeline["warn"]): Pipeline | undefined {
  const { CI_COMMIT_SHA: sha = "", CI_JOB_TOKEN: token } = env;
  // A fork's pipeline runs in the fork, and its branches must not pass for the base.
  const url = env.CI_MERGE_REQUEST_PROJECT_URL || env.CI_PROJECT_URL;
  const project = env.CI_MERGE_REQUEST_PROJECT_ID || env.CI_PROJECT_ID || "";
  const event = eventOf(env, sha);
  if (!event || !url) return undefined;
  return {
    sha,
    url: `${url}.git`,
    login: token && btoa(`gitlab-ci-token:${token}`),
    filesAt: (commit) => `${url}/-/blob/${commit}`,
    event: () => event,
    forge: once(() => new GitLab(env.CI_API_V4_URL ?? "", project, env.GITLAB_TOKEN)),
    job: env.CI_JOB_NAME ?? "",
    warn,
  };
}
