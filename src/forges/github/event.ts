import { readFileSync } from "node:fs";
import * as z from "zod";
import { GuardError } from "../../model/errors.ts";
import { messageOf } from "../../system/secrets.ts";
import { branchOf, type Event, type Pull } from "../forge.ts";

/** What the runner says about this run. */
export interface Run {
  readonly event: string;
  readonly sha: string;
  readonly server: string;
  readonly owner: string;
  readonly repo: string;
  /** The names of the workflow and the job. See `Pipeline.job`. */
  readonly job: string;
  /** The name of the workflow's file. */
  readonly workflow: string;
  readonly repeated: boolean;
  readonly payloadFile: string;
  /** Gitea and Forgejo run the same workflows, and have an API of their own. This is its address. */
  readonly giteaApi?: string;
}

const sha = z.string().regex(/^([0-9a-f]{40}|[0-9a-f]{64})$/);
// A push event has a commit id of all zeros for `before` if it creates the ref, and for `after` if it deletes it.
const unlessZero = sha.transform((id) => (/^0+$/.test(id) ? undefined : id));

const pullSchema = z.object({
  number: z.int(),
  head: z.object({ sha }),
  user: z.object({ login: z.string() }).nullish(),
});

export const pullOf = ({ number, head, user }: z.infer<typeof pullSchema>): Pull => ({
  number,
  head: head.sha,
  author: user?.login,
});

const pullEvent = (testMerge: "fresh" | "unsure" | "stale"): z.ZodType<Event> =>
  z
    .object({
      pull_request: pullSchema.extend({
        base: z.object({ ref: z.string() }),
        state: z.string().optional(),
        title: z.string().nullish(),
        body: z.string().nullish(),
      }),
      changes: z.object({ base: z.unknown().optional() }).nullish(),
    })
    .transform(({ pull_request: pull, changes }) => ({
      type: "pull",
      pull: pullOf(pull),
      branch: pull.base.ref,
      // `changes` is set when the pull request was edited, which does not make GitHub merge it again.
      testMerge: changes?.base !== undefined ? "stale" : changes && testMerge === "fresh" ? "unsure" : testMerge,
      closed: pull.state === "closed",
      text: [pull.title, pull.body].join("\n\n"),
    }));

const SCHEMAS: Readonly<Record<string, z.ZodType<Event>>> = {
  pull_request: pullEvent("fresh"),
  pull_request_review: pullEvent("unsure"),
  pull_request_target: pullEvent("stale"),
  merge_group: z
    .object({ merge_group: z.object({ base_sha: sha, head_sha: sha, base_ref: z.string(), head_ref: z.string() }) })
    .transform(({ merge_group: group }) => ({
      type: "queue",
      base: group.base_sha,
      head: group.head_sha,
      branch: branchOf(group.base_ref),
      pullNumber: Number(/\/pr-(\d+)-[0-9a-f]+$/.exec(group.head_ref)?.[1]) || undefined,
    })),
  push: z
    .object({
      ref: z.string(),
      before: unlessZero,
      after: unlessZero,
      repository: z.object({ default_branch: z.string().optional() }).optional(),
    })
    .transform(({ ref, before, after, repository }) => ({
      type: "push",
      before,
      after,
      branch: branchOf(ref),
      tag: /^refs\/tags\/(.+)/.exec(ref)?.[1],
      defaultBranch: repository?.default_branch,
    })),
  workflow_dispatch: z.unknown().transform(() => ({ type: "dispatch" })),
};

export function runOf(env: NodeJS.ProcessEnv): Run {
  const server = (env.GITHUB_SERVER_URL || "https://github.com").replace(/\/$/, "");
  const isGitea = env.GITEA_ACTIONS || env.FORGEJO_ACTIONS || /\/api\/v1\/?$/.test(env.GITHUB_API_URL ?? "");
  const [owner = "", repo = ""] = (env.GITHUB_REPOSITORY ?? "").split("/");
  return {
    event: env.GITHUB_EVENT_NAME ?? "",
    sha: env.GITHUB_SHA ?? "",
    server,
    giteaApi: isGitea ? `${server}/api/v1` : undefined,
    owner,
    repo,
    job: `${env.GITHUB_WORKFLOW}/${env.GITHUB_JOB}`,
    workflow: /([^/]+?\.ya?ml)@/.exec(env.GITHUB_WORKFLOW_REF ?? "")?.[1] ?? "",
    repeated: Number(env.GITHUB_RUN_ATTEMPT) > 1,
    payloadFile: env.GITHUB_EVENT_PATH ?? "",
  };
}

export const namesAChange = ({ event }: Run): boolean => Object.hasOwn(SCHEMAS, event) && event !== "workflow_dispatch";

export function readEvent({ event, payloadFile }: Run): Event {
  const schema = Object.hasOwn(SCHEMAS, event) ? SCHEMAS[event] : undefined;
  if (!schema) {
    throw new GuardError(
      `The event "${event}" names no change to check. Run check on ${Object.keys(SCHEMAS).join(", ")}, or set command: audit.`,
    );
  }
  try {
    return schema.parse(JSON.parse(readFileSync(payloadFile, "utf8")));
  } catch (error) {
    const reason = error instanceof z.ZodError ? z.prettifyError(error) : messageOf(error);
    throw new GuardError(
      `The payload of this ${event} event cannot be read: ${reason}\nCheck that GITHUB_EVENT_PATH names the file that the runner wrote, and that no earlier step changes it.`,
    );
  }
}
