// A stand-in for a GitHub Enterprise Server on loopback: one private repository, and the API calls that we make.
import { mkdirSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { serveGit } from "./git-server.ts";
import { checkedRequest } from "./github-specification.ts";
import { permissionsOn, permits } from "./github-workflow.ts";
import { listen, succeed } from "./programs.ts";
import { git, temporary } from "./repository.ts";

export const TOKEN = "ghs_testtoken0123456789";
export const BOT = { login: "github-actions[bot]", type: "Bot" };
const BASIC = `basic ${Buffer.from(`x-access-token:${TOKEN}`).toString("base64")}`;
const LONGEST_COMMENT = 65_536;

function page(url, items) {
  const size = Math.min(Number(url.searchParams.get("per_page") ?? 30), 100);
  const number = Number(url.searchParams.get("page") ?? 1);
  url.searchParams.set("page", String(number + 1));
  return [
    200,
    items.slice((number - 1) * size, number * size),
    number * size < items.length ? { link: `<${url}>; rel="next"` } : {},
  ];
}

const REFUSED = [403, { message: "Resource not accessible by integration" }];

/** A pull request's run, in which the guard's job has the id of the run with a 1 after it. */
const runOf = ({ number, title, head, run }) => ({
  id: number,
  event: "pull_request",
  status: "completed",
  conclusion: "success",
  display_title: title,
  head_branch: head.ref,
  ...run,
});

function jobsOf({ id, conclusion }) {
  const jobs = [
    { id: id * 10, name: "lint", conclusion: "success" },
    { id: id * 10 + 1, name: "flux-prune-guard", conclusion },
    { id: id * 10 + 2, name: "after-push", conclusion: "skipped" },
  ];
  return { total_count: jobs.length, jobs };
}

function answer(state, method, url, body) {
  const route = `${method} ${url.pathname.replace(/^\/api\/v3(\/repos\/acme\/fleet)?/, "")}`;
  const [, id] = /\/(?:runs|jobs|pulls|commits|comments|collaborators)\/([^/]+)/.exec(route) ?? [];
  if (method !== "GET" && state.readOnly) return REFUSED;
  if (body?.length > LONGEST_COMMENT) return [422, { message: "Body is too long" }];
  if (/^GET \/issues\/\d+\/events$/.test(route)) return page(url, state.events);
  const [, org, team, member] = /^GET \/orgs\/(.+)\/teams\/(.+)\/memberships\/(.+)/.exec(route) ?? [];
  if (state.teams?.[`${org}/${team}`]?.includes(member)) return [200, { state: "active" }];
  switch (route.replace(`/${id}`, "/ID")) {
    case "POST /actions/runs/ID/rerun":
    case "POST /actions/jobs/ID/rerun":
      return [201, {}];
    case "GET /actions/runs/ID/jobs":
      return [200, jobsOf(runOf(state.pulls.find(({ number }) => number === Number(id))))];
    case "GET /issues/7/comments":
      return page(url, state.comments);
    case "POST /issues/7/comments":
      state.comments.push({ id: state.comments.length + 1, user: BOT, body });
      return [201, state.comments.at(-1)];
    case "PATCH /issues/comments/ID":
      return [
        200,
        Object.assign(
          state.comments.find((comment) => comment.id === Number(id)),
          { body },
        ),
      ];
    case "GET /pulls":
      return page(
        url,
        state.pulls.filter(({ base, landed }) => !landed && base?.ref === url.searchParams.get("base")),
      );
    case "GET /actions/workflows/guard.yaml/runs": {
      const pulls = state.pulls.filter(({ head }) => head.sha === url.searchParams.get("head_sha"));
      return [200, { workflow_runs: pulls.map(runOf).reverse() }];
    }
    case "GET /pulls/ID":
      return [200, state.pulls.find(({ number }) => number === Number(id))];
    case "GET /pulls/ID/reviews":
      return page(url, state.reviews);
    case "GET /commits/ID/statuses":
      return page(url, state.statuses?.[id] ?? []);
    case "GET /commits/ID/pulls":
      return page(
        url,
        state.pulls.filter(({ landed = [] }) => landed.includes(id)),
      );
    case "GET /collaborators/ID/permission":
      return [200, { permission: state.writers.includes(id) ? "write" : "read" }];
    default:
      return [404, { message: "Not Found" }];
  }
}

/**
 * Serves a repository that `createRepository` made. `faults` are answers, each given once, in place of the next
 * request whose method and path match.
 */
export async function startGitHub(directory, onTestFinished) {
  const root = temporary();
  mkdirSync(join(root, "acme"));
  const bare = join(root, "acme/fleet");
  git(root, "init", "--bare", "--initial-branch=main", bare);
  git(bare, "config", "uploadpack.allowFilter", "true");
  git(bare, "config", "uploadpack.allowAnySHA1InWant", "true");
  const state = {
    comments: [],
    pulls: [],
    reviews: [],
    events: [],
    writers: [],
    faults: [],
    requests: [],
    readOnly: false,
    permissions: permissionsOn("pull_request"),
  };

  const violations = [];
  const server = createServer(async (request, response) => {
    const url = new URL(request.url, `http://${request.headers.host}`);
    const line = `${request.method} ${url.pathname}`;
    state.requests.push(line);
    const reply = (status, value, headers) =>
      response.writeHead(status, { "content-type": "application/json", ...headers }).end(JSON.stringify(value));
    const fault = state.faults.findIndex(([pattern]) => pattern.test(line));
    if (fault >= 0) return reply(...state.faults.splice(fault, 1)[0].slice(1));
    const isApi = url.pathname.startsWith("/api/v3/");
    // Two headers are refused, as GitHub refuses them.
    if (String(request.headersDistinct.authorization) !== (isApi ? `token ${TOKEN}` : BASIC))
      return reply(401, { message: "Bad credentials" });
    if (!isApi) return permits(state.permissions, "git") ? serveGit(root, request, response) : reply(...REFUSED);
    const sent = JSON.parse((await text(request)) || "{}");
    try {
      const { operationId, checkedAnswer } = checkedRequest(request.method, url, sent);
      if (!permits(state.permissions, operationId)) return reply(...REFUSED);
      const [status, value, headers] = answer(state, request.method, url, sent.body);
      reply(status, status < 300 ? checkedAnswer(status, value) : value, headers);
    } catch (error) {
      // The Action turns many failed calls into warnings, so the test itself has to fail.
      violations.push(error);
      reply(400, { message: error.message });
    }
  });
  const url = `http://127.0.0.1:${await listen(server)}`;
  onTestFinished(() => {
    server.close();
    if (violations.length > 0) throw violations[0];
  });

  const push = (...refspecs) => git(directory, "push", "--force", "--quiet", bare, ...refspecs);
  const sha = (name) => git(directory, "rev-parse", name);

  /** What GitHub does when a pull request opens or changes. Its branch is not pushed, as a fork's is not. */
  function openPull({ number = 7, head = "pr", base = "main", author = "author", conflict = false } = {}) {
    push(`${base}:refs/heads/${base}`, `${head}:refs/pull/${number}/head`, "--tags");
    const merge = conflict
      ? sha(base)
      : git(
          directory,
          "commit-tree",
          "-m",
          "Merge",
          "-p",
          base,
          "-p",
          head,
          git(directory, "merge-tree", "--write-tree", base, head),
        );
    push(`${merge}:refs/pull/${number}/merge`);
    const pull = {
      number,
      title: `Change ${number}`,
      user: { login: author },
      head: { sha: sha(head), ref: head },
      base: { ref: base, sha: sha(base) },
    };
    state.pulls = [...state.pulls.filter((each) => each.number !== number), pull];
    return { pull, event: "pull_request", sha: merge, payload: { pull_request: pull } };
  }

  /** What actions/checkout does, with `persist-credentials: false`. */
  async function checkout(commit, flags = ["--depth=1"], sparse) {
    const cwd = temporary();
    const withToken = (...args) => succeed("git", ["-c", `http.extraheader=AUTHORIZATION: ${BASIC}`, ...args], { cwd });
    git(cwd, "init");
    git(cwd, "remote", "add", "origin", `${url}/acme/fleet`);
    await withToken("fetch", "--no-tags", "origin", `+${commit}:refs/remotes/pull/merge`, ...flags);
    if (sparse) git(cwd, "sparse-checkout", "set", sparse);
    await withToken("checkout", "--force", commit);
    return cwd;
  }

  return { url, state, directory, push, sha, openPull, checkout, header: `AUTHORIZATION: ${BASIC}` };
}
