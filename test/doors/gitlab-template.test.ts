import { readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { runInNewContext } from "node:vm";
import { mapValues } from "es-toolkit";
import { loadAll } from "js-yaml";
import { test } from "vitest";
import { startGitLab } from "../support/gitlab.ts";
import { dropOld, withOld } from "../support/manifests.ts";
import { CLI, cli, ROOT, run, until } from "../support/programs.ts";
import { temporary } from "../support/repository.ts";

const GUARD = "flux-prune-guard";
const [AWAIT, BRANCH, PUSH] = ["await-branch", "branch", "push"].map((name) => `${GUARD}:${name}`);

/** The jobs as GitLab reads them with these inputs, once a project has set these keys of the first. */
function template(overrides, inputs = {}) {
  const text = readFileSync(join(ROOT, "templates/gitlab-ci.yml"), "utf8");
  const [{ spec }] = loadAll(text);
  const [, jobs] = loadAll(
    text.replace(/\$\[\[ inputs\.(\w+) \]\]/g, (_, name) => inputs[name] ?? spec.inputs[name].default ?? ""),
  );
  Object.assign(jobs[GUARD], overrides);
  return mapValues(jobs, (job) => ({ ...jobs[job.extends], ...job }));
}

// With its variables filled in, a rule is JavaScript too.
const holds = (rule, variables) =>
  runInNewContext(rule.if.replace(/\$(\w+)/g, (_, name) => JSON.stringify(variables[name] ?? null)));

const push = (branch, isProtected) => ({
  CI_PIPELINE_SOURCE: "push",
  CI_COMMIT_BRANCH: branch,
  CI_COMMIT_REF_PROTECTED: String(isProtected),
});
const tagPush = { ...push(undefined, true), CI_COMMIT_TAG: "v1.1.0" };
const open = { CI_OPEN_MERGE_REQUESTS: "acme/fleet!7" };

test.for([
  ["a merge request", { CI_PIPELINE_SOURCE: "merge_request_event", ...open }, [GUARD, AWAIT]],
  [
    "a merge request, without await_branch",
    { CI_PIPELINE_SOURCE: "merge_request_event" },
    [GUARD],
    { await_branch: false },
  ],
  ["a topic branch", push("topic", false), [BRANCH]],
  ["the default branch", push("main", false), [PUSH]],
  ["a protected branch", push("production", true), [PUSH]],
  ["the default branch with a request", { ...push("main", true), ...open }, [BRANCH, PUSH]],
  ["a schedule", { ...push("main", true), CI_PIPELINE_SOURCE: "schedule" }, []],
  ["a tag", tagPush, []],
  ["a tag, with the input tags", tagPush, [PUSH], { tags: true }],
])("the jobs for %s", ([, variables, expected, inputs], { expect }) => {
  const jobs = Object.entries(template({}, inputs)).filter(([, { rules }]) =>
    rules.some((rule) => holds(rule, { CI_DEFAULT_BRANCH: "main", ...variables })),
  );
  expect(jobs.map(([name]) => name)).toEqual(expected);
});

test("the guard starts a request's pipeline, and every job follows the project's stage and runner", ({ expect }) => {
  expect(template()[GUARD].stage).toBe("test");
  const jobs = template({ stage: "lint", tags: ["own"], allow_failure: true, when: "manual", needs: ["build"] });
  expect(mapValues(jobs, ({ stage, tags, needs }) => [stage, tags, needs])).toEqual({
    [GUARD]: ["lint", ["own"], ["build"]],
    [AWAIT]: [".post", ["own"], [{ job: GUARD, optional: true, artifacts: false }]],
    [BRANCH]: [".post", ["own"], []],
    [PUSH]: ["lint", ["own"], []],
  });
  expect(jobs[AWAIT]).toMatchObject({ allow_failure: false, when: "always", retry: 2 });
});

function play(name, { cwd, env }) {
  const [{ script, variables }, bin] = [template()[name], temporary()];
  symlinkSync(CLI, join(bin, GUARD));
  return run("sh", ["-ec", script.join("\n")], {
    cwd,
    env: { ...env, ...variables, CI_JOB_NAME: name, PATH: `${bin}:${process.env.PATH}` },
  });
}

test.concurrent("the jobs fail, keep one comment, and leave a report, which for a push is empty", async (context) => {
  const lab = await startGitLab({ base: withOld(6), change: dropOld }, context);
  const onBranch = async () => {
    const { cwd, env } = await lab.push("pr", "pr^");
    return { cwd, env: { ...env, ...open, CI_COMMIT_REF_PROTECTED: "true" } };
  };
  for (const [name, job, findings] of [
    [GUARD, await lab.mergeRequest(), [{ check_name: "max-deletions" }]],
    [BRANCH, await onBranch(), [{ check_name: "max-deletions" }]],
    [PUSH, await onBranch(), []],
  ]) {
    const { exitCode, stderr } = await play(name, job);
    const report = readFileSync(join(job.cwd, template()[name].artifacts.reports.codequality), "utf8");
    context
      .expect([exitCode, stderr.split("\n")[0]])
      .toEqual([1, context.expect.stringMatching(/^Blocked: .* 6 objects in clusters\/prod$/)]);
    context.expect(JSON.parse(report)).toMatchObject(findings);
    context.expect(lab.state.notes).toHaveLength(1);
  }
});

test.concurrent("the branch's job comments only where the request has no pipeline of its own", async (context) => {
  const lab = await startGitLab({ base: withOld(6), change: dropOld }, context);
  await lab.mergeRequest();
  const { cwd, env } = await lab.push("pr", "pr^");
  const notes = [];
  for (const source of ["merge_request_event", "push"]) {
    lab.state.request.head_pipeline = { source };
    await play(BRANCH, { cwd, env: { ...env, ...open } });
    notes.push(lab.state.notes.length);
  }
  context.expect(notes).toEqual([0, 1]);
});

const job = (name, status, more) => ({ name, status, stage: "test", ...more });
const lastGuard = job(BRANCH, "failed", { stage: ".post" });
const child = job("deploy", "running", { downstream_pipeline: { id: 4, source: "parent_pipeline" } });

/** The request's pipeline is 9, with only the guard's jobs, and the branch's is 3. Newer ones have no say. */
async function hiding(context, status, { jobs, bridges } = {}) {
  const lab = await startGitLab({ base: withOld(1), change: dropOld }, context);
  const request = await lab.mergeRequest("merged_result");
  const branch = { id: 3, ref: "pr", sha: lab.sha("pr"), source: "push", status, web_url: "pipelines/3" };
  const others = [{ source: "merge_request_event" }, { source: "webide" }, { ref: "copy" }, { sha: lab.sha("main") }];
  const opposite = { ...branch, id: 8, status: status === "success" ? "failed" : "success" };
  lab.state.pipelines = [...others.map((each) => ({ ...opposite, ...each })), ...(status ? [branch, opposite] : [])];
  lab.state.jobs = { 9: [job(GUARD, "success"), job(AWAIT, "running", { stage: ".post" })], ...jobs };
  lab.state.bridges = { ...bridges };
  const wait = (variables) =>
    cli(request.cwd, ["await-branch", "--timeout=1"], { env: { ...request.env, ...variables } });
  return { lab, request, branch, wait };
}

test.concurrent.for([
  ["passed", "success", {}, 0, "pipelines/3, passed"],
  ["is not there", undefined, {}, 0, "no pipeline"],
  ["failed in an outside status", "failed", {}, 1, "status failed"],
  ["was canceled", "canceled", {}, 1, "status canceled"],
  ["was skipped", "skipped", {}, 1, "status skipped"],
  ["waits for a person", "manual", {}, 1, "status manual"],
  ["failed, where the project's own job hides it", "failed", { jobs: { 9: [job("unit", "success")] } }, 0, "your own"],
  ["failed, where the project's own trigger hides it", "failed", { bridges: { 9: [child] } }, 0, "your own"],
  [
    "failed, where the project's job makes no pipeline",
    "failed",
    { jobs: { 9: [job("notify", "success", { stage: ".post" })] } },
    1,
    "status failed",
  ],
  [
    "failed only in the guard",
    "failed",
    { jobs: { 3: [job("lint", "failed", { allow_failure: true }), lastGuard] } },
    0,
    "only in the guard",
  ],
  ["failed in the guard and a test", "failed", { jobs: { 3: [job("unit", "failed"), lastGuard] } }, 1, "status failed"],
  ["stopped at an early guard", "failed", { jobs: { 3: [job(GUARD, "failed")] } }, 1, "status failed"],
  ["needs this runner", "running", { jobs: { 3: [job("unit", "pending")] } }, 1, "waiting for a runner"],
  [
    "has a child that needs this runner",
    "running",
    { bridges: { 3: [child] }, jobs: { 4: [job("unit", "pending")] } },
    1,
    "waiting for a runner",
  ],
])("await-branch, for a branch's pipeline that %s", async ([, status, state, exitCode, words], context) => {
  const { wait } = await hiding(context, status, state);
  context.expect(await wait()).toMatchObject({ exitCode, stdout: context.expect.stringContaining(words) });
});

test.concurrent.for([
  ["a job runs", [job("unit", "running"), job("lint", "pending")]],
  ["no job needs a runner", [job("later", "scheduled")]],
])("await-branch waits past its timeout while %s", async ([, jobs], context) => {
  const { lab, branch, wait } = await hiding(context, "running");
  let polls = 0;
  Object.defineProperty(lab.state.jobs, 3, { get: () => ++polls && jobs });
  const waiting = wait();
  await Promise.race([waiting, until(async () => polls >= 3, "three polls")]);
  branch.status = "success";
  context.expect(await waiting).toMatchObject({ exitCode: 0 });
});

test.concurrent("the template's job fails with the branch's pipeline, on the job's token alone", async (context) => {
  const { request } = await hiding(context, "failed", { jobs: { 3: [job("unit", "failed")] } });
  context
    .expect(await play(AWAIT, { ...request, env: { ...request.env, GITLAB_TOKEN: "" } }))
    .toMatchObject({ exitCode: 1, stdout: context.expect.stringContaining("status failed") });
});

test.concurrent.for([
  [
    "with no token that GitLab takes",
    { GITLAB_TOKEN: "", CI_JOB_TOKEN: "old" },
    /could\s+not\s+be\s+read.*Set\s+GITLAB_TOKEN.*await_branch/s,
  ],
  ["for a fork that cannot be read", { CI_MERGE_REQUEST_SOURCE_PROJECT_ID: "43" }, /projects\/43\/pipelines/],
  ["outside a merge request", { CI_MERGE_REQUEST_SOURCE_BRANCH_NAME: "" }, /only in a merge request/],
])("await-branch is an error %s", async ([, variables, words], context) => {
  const { wait } = await hiding(context, "success");
  context.expect(await wait(variables)).toMatchObject({ exitCode: 2, stderr: context.expect.stringMatching(words) });
});
