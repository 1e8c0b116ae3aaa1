import { readFileSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { test } from "vitest";
import { BOT, LONGEST_NOTE, startGitLab, TOKEN } from "../support/gitlab.ts";
import {
  bootstrap,
  claim,
  configMaps,
  dropOld,
  kustomize,
  MARKER,
  POLICY,
  PRUNE_DISABLED,
  range,
  withOld,
  yaml,
} from "../support/manifests.ts";
import { check, json, listen, succeed } from "../support/programs.ts";
import { commit, daysAgo, fingerprint, git, temporary, write } from "../support/repository.ts";

const other = { "apps/other.yaml": yaml(configMaps("other", 7)) };
const slip = { base: withOld(6, other), change: dropOld };
const guarded = (approvers) => ({
  base: withOld(6, { [POLICY]: yaml({ approvers }) }),
  commits: [{ message: MARKER, files: dropOld }],
});
const inJob = ({ cwd, env }, variables) =>
  json(cwd, ["check", "--no-network", "--comment"], { env: { ...env, ...variables } });

test.concurrent.for(["detached", "merged_result", "merge_train"])(
  "a %s pipeline gives the report of a local check, from a shallow clone that it leaves as it is",
  async (type, context) => {
    const lab = await startGitLab(
      { ...slip, meanwhile: [{ files: { "apps/new.yaml": yaml(configMaps("new", 3)) } }] },
      context,
    );
    const job = await lab.mergeRequest(type);
    const before = fingerprint(job.cwd);
    const { stdout, stderr, exitCode } = await inJob(job);
    // A train judges its car, which is a commit of its own.
    const head = type === "merge_train" ? job.env.CI_COMMIT_SHA : lab.sha("pr");
    const local = (await check(lab.directory)).stdout.replace(lab.sha("pr"), head);
    context.expect([exitCode, stderr, stdout]).toEqual([1, "", local]);
    context.expect(fingerprint(job.cwd)).toEqual(before);
  },
);

test.concurrent("a retried job of a merged result judges the target branch as it is now", async (context) => {
  // The request drops a folder of one ConfigMap. Between the two attempts, the target branch puts a claim there.
  const base = withOld(1, { "apps/kustomization.yaml": kustomize({ resources: ["shop", "other.yaml"] }), ...other });
  const shop = (...objects) => ({
    "apps/shop/all.yaml": yaml(objects),
    "apps/shop/kustomization.yaml": kustomize({ resources: ["all.yaml"] }),
  });
  const change = { "apps/kustomization.yaml": kustomize({ resources: ["other.yaml"] }) };
  const lab = await startGitLab({ base: { ...base, ...shop(...configMaps("shop", 1)) }, change }, context);
  const job = await lab.mergeRequest("merged_result");
  context.expect((await inJob(job)).verdict).toBe("pass");

  git(lab.directory, "switch", "main");
  commit(lab.directory, { files: shop(...configMaps("shop", 1), claim("data")) });
  await lab.push("main", "main^");
  context.expect(await inJob(job)).toMatchObject({ verdict: "block", counts: { deleted: 2 } });
});

test.concurrent("in a train, neither the removal nor the marker of the car in front is this one's", async (context) => {
  const lab = await startGitLab(slip, context);
  git(lab.directory, "switch", "--create", "front", "main");
  commit(lab.directory, { message: MARKER, files: { "apps/other.yaml": null } });
  const report = await inJob(await lab.mergeRequest("merge_train", "front"));
  context.expect(report).toMatchObject({ verdict: "block", counts: { deleted: 6 } });
});

test.concurrent("a pushed tag is judged from the tag before it", async (context) => {
  const base = withOld(6, bootstrap("prod", { source: { ref: { semver: "1.x" } } }));
  const history = [{ files: dropOld }, { tag: "v1.1.0" }];
  const lab = await startGitLab({ base, baseTag: "v1.0.0", history }, context);
  const variables = { CI_COMMIT_BRANCH: "", CI_COMMIT_TAG: "v1.1.0", CI_COMMIT_BEFORE_SHA: "0".repeat(40) };
  const { counts } = await inJob(await lab.push("main", "main^"), variables);
  context.expect(counts).toMatchObject({ deleted: 6, deferred: 0 });
});

test.concurrent("a push is judged from the commit before it, and a topic branch whole", async (context) => {
  const lab = await startGitLab(
    { ...slip, commits: [{ files: dropOld }, {}], meanwhile: [{ files: { "apps/other.yaml": null } }] },
    context,
  );
  context.expect((await inJob(await lab.push("main", "main^"))).counts.deleted).toBe(7);
  context.expect((await inJob(await lab.push("pr", "pr^"))).counts.deleted).toBe(6);
  context.expect(lab.state.notes).toEqual([]);
});

test.concurrent("a squash that drops the marker is still declared", async (context) => {
  const lab = await startGitLab({ base: slip.base, commits: [{ files: dropOld }, { message: MARKER }] }, context);
  await lab.mergeRequest();
  git(lab.directory, "switch", "main");
  lab.state.landed.push(commit(lab.directory, { files: dropOld }));
  context.expect((await inJob(await lab.push("main", "main^"))).verdict).toBe("declared");
});

test.concurrent("one note is kept up to date, behind pages of others and a stranger's copy", async (context) => {
  const lab = await startGitLab(slip, context);
  await inJob(await lab.mergeRequest());
  const [ours] = lab.state.notes;
  context.expect(ours.body).toContain(`${lab.url}/acme/fleet/-/blob/${lab.sha("main")}/apps/old.yaml#L`);
  const copy = { id: 500, author: { id: 9 }, body: ours.body };
  lab.state.notes = [{ ...copy }, ...range(130, 1000).map((id) => ({ id, author: BOT, body: "Another tool" })), ours];
  commit(lab.directory, { message: MARKER });
  await inJob(await lab.mergeRequest());

  context.expect([lab.state.notes.length, lab.state.notes[0]]).toEqual([132, copy]);
  context.expect(ours.body).toContain("Declared");
});

test.concurrent("the note on a huge removal fits, and keeps its totals", async (context) => {
  const claims = yaml(range(1500).map((n) => claim(`${"long-".repeat(40)}${n}`)));
  const lab = await startGitLab({ base: withOld(1, { "apps/old.yaml": claims }), change: dropOld }, context);
  await inJob(await lab.mergeRequest());
  context.expect(lab.state.notes[0].body).toContain("deletes 1500 objects");
  context.expect(lab.state.notes[0].body.length).toBeLessThan(LONGEST_NOTE);
});

test.concurrent.for([
  ["no token", { GITLAB_TOKEN: "" }, {}, /Set GITLAB_TOKEN/],
  ["a 401", { GITLAB_TOKEN: "expired" }, {}, /401.*Set GITLAB_TOKEN/],
  ["a 403", {}, { faults: [{ at: /POST/, status: 403 }] }, /403.*scope api/],
  ["a 429 that stays", {}, { faults: [{ at: /notes/, status: 429, headers: { "retry-after": "0" } }] }, /429/],
  ["a lower size limit", {}, { longestNote: 100 }, /400.*too long/],
])("a note that meets %s is a warning, and the verdict stands", async ([, variables, state, warning], context) => {
  const lab = await startGitLab(slip, context);
  Object.assign(lab.state, state);
  const { verdict, exitCode, stderr } = await inJob(await lab.mergeRequest(), variables);
  context.expect([verdict, exitCode, stderr]).toEqual(["block", 1, context.expect.stringMatching(warning)]);
  context.expect(stderr).not.toContain(TOKEN);
});

test.concurrent("a 429 that passes is waited out", async (context) => {
  const lab = await startGitLab(slip, context);
  lab.state.faults.push({ at: /POST/, status: 429, headers: { "retry-after": "1" }, times: 1 });
  await inJob(await lab.mergeRequest());
  context.expect(lab.state.notes).toHaveLength(1);
});

test.concurrent("an approval counts from a listed user who is not the author, until the next push", async (context) => {
  const lab = await startGitLab(guarded(["keeper", "author"]), context);
  const job = await lab.mergeRequest();
  lab.approve("author");
  lab.approve("stranger");
  const verdicts = [(await inJob(job)).verdict];
  lab.approve("keeper");
  verdicts.push((await inJob(job)).verdict);
  commit(lab.directory, {});
  verdicts.push((await inJob(await lab.mergeRequest())).verdict);
  context.expect(verdicts).toEqual(["block", "declared", "block"]);
});

test.concurrent("a member of a listed group can approve, also where only a system note has the time", async (context) => {
  const lab = await startGitLab(guarded(["@acme/platform/data"]), context);
  const job = await lab.mergeRequest();
  const user = { username: "keeper" };
  lab.state.groups["acme/platform/data"] = ["keeper"];
  lab.state.approvals.push({ user });
  lab.state.notes.push({
    id: 90,
    system: true,
    author: user,
    body: "approved this merge request",
    created_at: "2026-02-01T00:00:00Z",
  });
  context.expect((await inJob(job)).verdict).toBe("declared");
});

test.concurrent("approvals that cannot be read accept no declaration, where a local run only warns", async (context) => {
  const lab = await startGitLab(guarded(["keeper"]), context);
  const job = await lab.mergeRequest();
  lab.approve("keeper");
  lab.state.faults.push({ at: /approvals/, status: 403 });
  const reports = [await inJob(job), await inJob(job, { GITLAB_TOKEN: "" }), await check(lab.directory)];
  context.expect(reports.map(({ verdict, findings }) => [verdict, findings[0].rule, findings[0].level])).toEqual([
    ["block", "approval", "block"],
    ["block", "approval", "block"],
    ["declared", "approval", "warn"],
  ]);
});

test.concurrent("what the job has edited is judged", async (context) => {
  const lab = await startGitLab({ base: slip.base, meanwhile: [{}] }, context);
  const job = await lab.push("main", "main^");
  write(job.cwd, dropOld);
  context.expect((await inJob(job)).counts.deleted).toBe(6);
});

/** A checkout with all of the history, as a runner's is when that is shorter than its depth. */
function complete(lab, { cwd, env }) {
  git(cwd, "fetch", "--unshallow", lab.directory, env.CI_COMMIT_SHA);
  return { cwd, env };
}

test.concurrent("a complete checkout with no branch at all is judged", async (context) => {
  const lab = await startGitLab(slip, context);
  context.expect((await inJob(complete(lab, await lab.mergeRequest()))).counts.deleted).toBe(6);
});

test.concurrent.for([
  ["as it is", [], {}],
  ["with an edit", [], { "apps/new.yaml": yaml(configMaps("new", 1)) }],
  ["with --head", ["--head=HEAD"], {}],
  ["with --base", ["--base=origin/main"], {}],
])("a stale origin/main in a reused directory is not the base, %s", async ([, flags, edit], context) => {
  const history = [{ files: { "apps/data.yaml": yaml(claim("data")) } }];
  const lab = await startGitLab({ base: withOld(1), history, change: { "apps/data.yaml": null } }, context);
  const { cwd, env } = complete(lab, await lab.mergeRequest());
  git(cwd, "update-ref", "refs/remotes/origin/main", lab.sha("main^"));
  write(cwd, edit);
  const report = await json(cwd, ["check", "--no-network", ...flags], { env });
  context.expect(report).toMatchObject({ verdict: "block", counts: { deleted: 1 } });
});

test.concurrent("a server that accepts and never answers is an error, and is hung up on", async (context) => {
  const lab = await startGitLab(slip, context);
  const { cwd, env } = await lab.mergeRequest();
  const open = new Set();
  const server = createServer((socket) => open.add(socket.resume().on("close", () => open.delete(socket))));
  const url = `http://127.0.0.1:${await listen(server)}/acme/fleet`;
  context.onTestFinished(() => void server.close());
  const { errors } = await json(cwd, ["check", "--timeout=2"], { env: { ...env, CI_PROJECT_URL: url } });
  context.expect(errors[0]).toContain(`${url}.git cannot be fetched. git fetch made no progress for 2 seconds.`);
  await context.expect.poll(() => open.size, { timeout: 60_000 }).toBe(0);
});

test.concurrent("approvals count in a branch's pipeline, and where the job has only the source branch", async (context) => {
  const lab = await startGitLab(guarded(["keeper"]), context);
  const [merged, { cwd }] = [await lab.mergeRequest("merged_result"), await lab.mergeRequest()];
  context.expect((await inJob({ ...merged, cwd })).verdict).toBe("block");
  lab.approve("keeper");
  context
    .expect((await inJob(await lab.push("pr", "pr^"), { CI_OPEN_MERGE_REQUESTS: "acme/fleet!7" })).verdict)
    .toBe("declared");
});

test.concurrent("a marker in the description blocks still, and the comment says why", async (context) => {
  const lab = await startGitLab(slip, context);
  const { verdict } = await inJob(await lab.mergeRequest("detached"), { CI_MERGE_REQUEST_DESCRIPTION: MARKER });
  context.expect(verdict).toBe("block");
  context.expect(lab.state.notes[0].body).toContain("The marker in the title or description does not count");
});

test.concurrent.for([
  ["a merged result", {}],
  ["a branch's pipeline", { CI_MERGE_REQUEST_IID: "" }],
  [
    "a fork's branch, with only the job's token",
    { CI_MERGE_REQUEST_IID: "", GITLAB_TOKEN: "", CI_PROJECT_ID: "9", CI_PROJECT_URL: "fork" },
  ],
  ["a protected branch", { CI_MERGE_REQUEST_IID: "", CI_COMMIT_REF_PROTECTED: "true", GUARD_JUDGES: "request" }],
  ["the default branch", { CI_MERGE_REQUEST_IID: "", CI_DEFAULT_BRANCH: "pr", GUARD_JUDGES: "request" }],
])("the present target is the base, in %s", async ([, variables], context) => {
  const lab = await startGitLab({ base: slip.base, history: [{ files: dropOld }], commits: [{}] }, context);
  git(lab.directory, "branch", "next", "main");
  git(lab.directory, "branch", "--force", "main", "main^");
  const job = await lab.mergeRequest("CI_MERGE_REQUEST_IID" in variables ? "detached" : "merged_result", "next");
  const branch = {
    CI_DEFAULT_BRANCH: "next",
    CI_MERGE_REQUEST_TARGET_BRANCH_NAME: "next",
    CI_COMMIT_BRANCH: "pr",
    CI_OPEN_MERGE_REQUESTS: "acme/fleet!7",
  };
  context.expect((await inJob(job, { ...branch, ...variables })).counts.deleted).toBe(6);
});

test.concurrent("the runner's CA is trusted, and a dropped connection is tried again", async (context) => {
  const [key, cert] = ["key", "cert"].map((name) => join(temporary(), name));
  const request = "req -x509 -newkey rsa:2048 -nodes -subj /CN=lab -addext subjectAltName=IP:127.0.0.1";
  await succeed("openssl", [...request.split(" "), "-keyout", key, "-out", cert]);
  const lab = await startGitLab(slip, context, { key: readFileSync(key), cert: readFileSync(cert) });
  lab.state.faults.push({ at: /GET.*notes/, times: 1 });
  const report = await inJob(await lab.mergeRequest(), { CI_SERVER_TLS_CA_FILE: cert, GIT_SSL_CAINFO: undefined });
  context.expect([report.verdict, report.stderr, lab.state.notes.length]).toEqual(["block", "", 1]);
});

test.concurrent("a refused fetch gets GitLab's advice", async (context) => {
  const lab = await startGitLab(slip, context);
  const { errors } = await inJob(await lab.mergeRequest(), { CI_JOB_TOKEN: "expired" });
  context.expect(errors[0]).toContain("job token allowlist");
});

test.concurrent.for([
  ["merge_request_event", "POST /pipelines"],
  ["push", "POST /jobs/5/retry"],
])("a push that changes a verdict renews the request's %s pipeline", async ([source, call], context) => {
  const meanwhile = [{ files: { [POLICY]: yaml({ maxDeletions: 1 }) } }];
  const lab = await startGitLab({ base: withOld(2, other), change: dropOld, meanwhile }, context);
  await lab.mergeRequest();
  lab.state.request.head_pipeline = { id: 3, source };
  lab.state.jobs[3] = [
    { id: 3, name: "lint" },
    { id: 4, name: "flux-prune-guard:push", allow_failure: true },
    { id: 5, name: "flux-prune-guard:branch" },
  ];
  await inJob(await lab.push("main", "main^"), { CI_JOB_NAME: "flux-prune-guard:push" });
  context.expect(lab.state.started).toEqual([call]);
});

test.concurrent("a young protection counts only once Flux's status shows it", async (context) => {
  const hourly = Object.entries(withOld(1)).map(([path, text]) => [
    path,
    text.replace(/interval: \w+/g, "interval: 1h"),
  ]);
  const data = (annotations) => ({
    "apps/data.yaml": yaml({ ...claim("data"), metadata: { ...claim("data").metadata, annotations } }),
  });
  const lab = await startGitLab(
    {
      base: { ...Object.fromEntries(hourly), ...data({}) },
      history: [{ date: daysAgo(3) }, { files: data(PRUNE_DISABLED) }],
      change: { "apps/data.yaml": null },
    },
    context,
  );
  const job = await lab.mergeRequest();
  context.expect((await inJob(job)).verdict).toBe("block");
  lab.state.statuses.push({
    name: "kustomization/apps/0c9c2e41",
    status: "success",
    description: "reconciliation succeeded",
  });
  context.expect((await inJob(job)).verdict).toBe("pass");
});
