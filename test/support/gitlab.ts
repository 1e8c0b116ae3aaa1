// A stand-in for GitLab on loopback, written from its API docs: one private project, and the calls that we make.
import { mkdirSync } from "node:fs";
import { createServer } from "node:http";
import { createServer as createSecureServer } from "node:https";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { serveGit } from "./git-server.ts";
import { listen, succeed } from "./programs.ts";
import { createRepository, git, temporary } from "./repository.ts";

export const TOKEN = "glpat-testtoken0123456789";
const JOB_TOKEN = "glcbt-jobtoken0123456789";
const JOB_TOKEN_READS = /^GET .*\/(merge_requests\/7|pipelines|jobs|bridges)$/;
const LOGIN = `basic ${btoa(`gitlab-ci-token:${JOB_TOKEN}`)}`;
export const BOT = { id: 1, username: "project_bot" };
export const LONGEST_NOTE = 1_000_000;

function page({ searchParams }, items) {
  const size = Math.min(Number(searchParams.get("per_page") ?? 20), 100);
  const number = Number(searchParams.get("page") ?? 1);
  const next = number * size < items.length ? String(number + 1) : "";
  return [200, items.slice((number - 1) * size, number * size), { "x-next-page": next }];
}

function answer(state, method, url, body) {
  const route = `${method} ${url.pathname.replace(/^\/api\/v4(\/projects\/(?:42|acme%2Ffleet))?(\/merge_requests\/7(?=\/))?/, "")}`;
  const [, note] = /^PUT \/notes\/(\d+)$/.exec(route) ?? [];
  const [, commit] = /^GET \/repository\/commits\/(\w+)\/merge_requests$/.exec(route) ?? [];
  const [, group, member] = /^GET \/groups\/(.+)\/members\/all\/(.+)/.exec(route) ?? [];
  if (body?.length > state.longestNote) return [400, { message: { note: ["is too long"] } }];
  if (note)
    return [
      200,
      Object.assign(
        state.notes.find(({ id }) => id === Number(note)),
        { body },
      ),
    ];
  if (commit) return page(url, state.landed.includes(commit) ? [{ ...state.request, state: "merged" }] : []);
  if (state.groups[decodeURIComponent(group)]?.includes(member)) return [200, { state: "active", access_level: 30 }];
  if (/^POST .*\/(pipelines|retry)$/.test(route)) return [201, state.started.push(route)];
  const [, pipeline, kind] = /^GET \/pipelines\/(\d+)\/(jobs|bridges)$/.exec(route) ?? [];
  if (pipeline) return page(url, state[kind][pipeline] ?? []);
  if (route.endsWith("/statuses")) return page(url, state.statuses);
  switch (route) {
    case "GET /merge_requests":
      return page(url, state.request ? [state.request] : []);
    case "GET /pipelines":
      return page(
        url,
        state.pipelines.filter((each) =>
          ["ref", "sha"].every((key) => [null, each[key]].includes(url.searchParams.get(key))),
        ),
      );
    case "GET /user":
      return [200, BOT];
    case "GET /users":
      return [200, [{ id: url.searchParams.get("username") }]];
    case "GET /merge_requests/7":
      return [200, state.request];
    case "GET /approvals":
      return [200, { approved_by: state.approvals }];
    case "GET /versions":
      return page(url, state.versions);
    case "GET /notes":
      return page(url, state.notes);
    case "POST /notes":
      state.notes.push({ id: state.notes.length + 1, author: BOT, body });
      return [201, state.notes.at(-1)];
    default:
      return [404, { message: "404 Not Found" }];
  }
}

/** Serves a new repository. A fault answers every request that it matches, or only the first `times`. With no status, it hangs up. */
export async function startGitLab(repository, { onTestFinished }, tls) {
  const [directory, root] = [createRepository(repository), temporary()];
  mkdirSync(join(root, "acme"));
  const bare = join(root, "acme/fleet.git");
  git(root, "init", "--bare", "--initial-branch=main", bare);
  git(bare, "config", "uploadpack.allowFilter", "true");
  git(bare, "config", "uploadpack.allowAnySHA1InWant", "true");
  const state = {
    notes: [],
    approvals: [],
    versions: [],
    landed: [],
    started: [],
    statuses: [],
    pipelines: [], // newest first
    jobs: {},
    bridges: {},
    groups: {},
    faults: [],
    longestNote: LONGEST_NOTE,
  };

  const server = (tls ? createSecureServer : createServer)(tls ?? {}, async (request, response) => {
    const url = new URL(request.url, "http://127.0.0.1");
    const reply = (status, value, headers) =>
      response.writeHead(status, { "content-type": "application/json", ...headers }).end(JSON.stringify(value));
    if (!url.pathname.startsWith("/api/v4/"))
      return request.headers.authorization === LOGIN ? serveGit(root, request, response) : reply(401, {});
    const isJobs =
      request.headers["job-token"] === JOB_TOKEN && JOB_TOKEN_READS.test(`${request.method} ${url.pathname}`);
    if (request.headers["private-token"] !== TOKEN && !isJobs) return reply(401, { message: "401 Unauthorized" });
    const fault = state.faults.find(({ at, times = 1 }) => times > 0 && at.test(`${request.method} ${url.pathname}`));
    if (fault?.times) fault.times--;
    if (fault && !fault.status) return request.socket.destroy();
    if (fault) return reply(fault.status, { message: "refused" }, fault.headers);
    reply(...answer(state, request.method, url, JSON.parse((await text(request)) || "{}").body));
  });
  const url = `${tls ? "https" : "http"}://127.0.0.1:${await listen(server)}`;
  onTestFinished(() => void server.close());

  const sha = (name) => git(directory, "rev-parse", name);
  let clock = Date.parse("2026-01-01T00:00:00Z");
  const now = () => {
    clock += 60_000;
    return new Date(clock).toISOString();
  };

  /** What a runner does: a shallow clone of one commit, and the job's variables. */
  async function job(commit, variables) {
    git(
      directory,
      "push",
      "--force",
      "--quiet",
      bare,
      "refs/heads/*:refs/heads/*",
      "--tags",
      `${commit}:refs/pipelines/1`,
    );
    const cwd = temporary();
    git(cwd, "init");
    git(cwd, "remote", "add", "origin", `${url}/acme/fleet.git`);
    await succeed(
      "git",
      [
        "-c",
        "http.sslVerify=false",
        "-c",
        `http.extraheader=Authorization: ${LOGIN}`,
        "fetch",
        "--depth=1",
        "origin",
        commit,
      ],
      {
        cwd,
      },
    );
    git(cwd, "checkout", commit);
    const env = {
      GITLAB_CI: "true",
      GITLAB_TOKEN: TOKEN,
      CI_JOB_TOKEN: JOB_TOKEN,
      CI_JOB_NAME: "flux-prune-guard",
      CI_API_V4_URL: `${url}/api/v4`,
      CI_SERVER_URL: url,
      CI_PROJECT_ID: "42",
      CI_PROJECT_URL: `${url}/acme/fleet`,
      CI_PROJECT_DIR: cwd,
      CI_DEFAULT_BRANCH: "main",
      CI_COMMIT_SHA: commit,
      ...variables,
    };
    return { cwd, env };
  }

  /** A pipeline of the merge request for `pr`: `detached`, `merged_result`, or `merge_train` behind the commit `onto`. */
  function mergeRequest(type = "detached", onto = "main") {
    state.request = { iid: 7, sha: sha("pr"), target_branch: "main", author: { username: "author" } };
    state.versions.unshift({ head_commit_sha: sha("pr"), created_at: now() });
    const variables = {
      CI_PIPELINE_SOURCE: "merge_request_event",
      CI_PIPELINE_ID: "9",
      CI_MERGE_REQUEST_IID: "7",
      CI_MERGE_REQUEST_SOURCE_PROJECT_ID: "42",
      CI_MERGE_REQUEST_SOURCE_BRANCH_NAME: "pr",
      CI_MERGE_REQUEST_EVENT_TYPE: type,
      CI_MERGE_REQUEST_TARGET_BRANCH_NAME: "main",
    };
    if (type === "detached") return job(sha("pr"), variables);
    const tree = git(directory, "merge-tree", "--write-tree", onto, "pr");
    return job(git(directory, "commit-tree", "-m", "Merge", "-p", onto, "-p", "pr", tree), {
      ...variables,
      CI_MERGE_REQUEST_SOURCE_BRANCH_SHA: sha("pr"),
      CI_MERGE_REQUEST_TARGET_BRANCH_SHA: sha(onto),
    });
  }

  const push = (branch, before) =>
    job(sha(branch), { CI_PIPELINE_SOURCE: "push", CI_COMMIT_BRANCH: branch, CI_COMMIT_BEFORE_SHA: sha(before) });
  const approve = (username) => state.approvals.push({ user: { username }, approved_at: now() });

  return { url, state, directory, sha, mergeRequest, push, approve };
}
