import { cpSync } from "node:fs";
import { join } from "node:path";
import { test } from "vitest";
import { ACTION, hosted, runAction } from "../support/action.ts";
import { TOKEN } from "../support/github.ts";
import {
  apps,
  bootstrap,
  claim,
  configMapIds,
  configMaps,
  dropOld,
  gitRepository,
  helmRelease,
  MARKER,
  POLICY,
  range,
  source,
  sync,
  withOld,
  yaml,
} from "../support/manifests.ts";
import { idsOf, ROOT } from "../support/programs.ts";
import { commit, createRepository, fingerprint, git, temporary } from "../support/repository.ts";

const base = withOld(6);
const slip = { base, change: dropOld };
const old = configMapIds("old", 6);
const ZEROS = "0".repeat(40);

test.concurrent.for(["node20", "node24"])(
  "a pull request is blocked from a shallow checkout with no credentials, on %s",
  async (node, context) => {
    const { expect } = context;
    const hub = await hosted(slip, context);
    const opened = hub.openPull();
    const workspace = await hub.checkout(opened.sha);
    const before = fingerprint(workspace);
    const result = await runAction(hub, opened, { workspace, node });

    expect(result.exitCode, result.log).toBe(1);
    expect(result.outputs).toMatchObject({ verdict: "block", removals: "6", deleted: "6", "at-risk": "0", kept: "0" });
    expect(Object.keys(result.outputs).sort()).toEqual(Object.keys(ACTION.outputs).sort());
    expect(idsOf(result.report)).toEqual(old);
    expect(result.summary).toMatch(/^### 🛑 Blocked: this change deletes 6 objects/);
    expect(result.log).not.toContain(TOKEN);
    expect(fingerprint(workspace)).toEqual(before);
  },
);

test.concurrent("the marker is found under 300 later commits, and an old one on main is not", async (context) => {
  const { expect } = context;
  const hub = await hosted({ base, history: [{ message: MARKER }], change: dropOld }, context);
  expect((await runAction(hub, hub.openPull())).verdict).toBe("block");

  commit(hub.directory, { message: MARKER });
  const tip = range(300).reduce(
    (parent) => git(hub.directory, "commit-tree", "-m", "More", "-p", parent, "pr^{tree}"),
    "pr",
  );
  const result = await runAction(hub, hub.openPull({ head: tip }));
  expect(result).toMatchObject({ verdict: "declared", exitCode: 0 });
  expect(hub.state.requests.filter((line) => line.includes("/api/")).length).toBeLessThan(70);
});

test.concurrent("what main removed since the payload's base is not the pull request's", async (context) => {
  const hub = await hosted(
    { base, meanwhile: [{ files: dropOld }], change: { "apps/new.yaml": yaml(configMaps("new", 1)) } },
    context,
  );
  const opened = hub.openPull();
  opened.pull.base.sha = hub.sha("main^");
  context.expect((await runAction(hub, opened)).outputs).toMatchObject({ verdict: "pass", removals: "0" });
});

test.concurrent("a test merge that lags the head is not trusted", async (context) => {
  const hub = await hosted({ base, change: { "README.md": "Fleet\n" } }, context);
  const { sha } = hub.openPull();
  commit(hub.directory, { files: dropOld });
  const opened = hub.openPull();
  hub.push(`${sha}:refs/keep/old-merge`);
  context.expect((await runAction(hub, { ...opened, sha })).verdict).toBe("block");
});

test.concurrent("a pull request whose base branch changes is judged against the new one", async (context) => {
  const hub = await hosted(
    { base: withOld(1, { "apps/legacy/a.yaml": yaml(configMaps("a", 1)) }), change: { ".sourceignore": "legacy/\n" } },
    context,
  );
  const first = hub.openPull();
  context.expect((await runAction(hub, first)).verdict).toBe("pass");

  git(hub.directory, "switch", "--create", "release", "main");
  commit(hub.directory, { files: { "apps/legacy/b.yaml": yaml(configMaps("b", 8)) } });
  hub.push("release");
  const payload = {
    pull_request: { ...first.pull, base: { ref: "release" } },
    changes: { base: { ref: { from: "main" } } },
  };
  context
    .expect((await runAction(hub, { ...first, payload })).outputs)
    .toMatchObject({ verdict: "block", removals: "9" });
});

test.concurrent("pull_request_review judges the pull request", async (context) => {
  const hub = await hosted(slip, context);
  context.expect((await runAction(hub, { ...hub.openPull(), event: "pull_request_review" })).verdict).toBe("block");
});

test.concurrent("pull_request_target judges the pull request, and reaches no host that it names", async (context) => {
  const { expect } = context;
  const hub = await hosted(slip, context);
  const release = (version) => ({
    "apps/db.yaml": yaml(
      source("HelmRepository", "charts", { url: `${hub.url}/charts` }, "shop"),
      helmRelease("db", {
        chart: { spec: { chart: "db", version, sourceRef: { kind: "HelmRepository", name: "charts" } } },
      }),
    ),
  });
  git(hub.directory, "switch", "main");
  commit(hub.directory, { files: release("1.0.0") });
  git(hub.directory, "switch", "pr");
  commit(hub.directory, { mergeMain: true });
  commit(hub.directory, { files: release("2.0.0") });
  const target = { ...hub.openPull(), event: "pull_request_target", sha: hub.sha("main") };
  const result = await runAction(hub, target);

  expect(idsOf(result.report)).toEqual(old);
  expect(result.summary).toContain("the network is off");
  expect(hub.state.requests.filter((line) => line.includes("/charts"))).toEqual([]);
  expect((await runAction(hub, target, { inputs: { kustomization: "apps", path: "apps" } })).log).toContain(
    "not run on pull_request_target",
  );
});

test.concurrent("a checkout of a fork does not pass for the base", async (context) => {
  const hub = await hosted({ base, change: { ...dropOld, [POLICY]: "maxDeletions: 99\n" } }, context);
  const target = { ...hub.openPull(), event: "pull_request_target", sha: hub.sha("main") };
  const workspace = await hub.checkout(hub.sha("pr"), []);
  git(workspace, "remote", "set-url", "origin", `${hub.url}/stranger/fleet`);
  git(workspace, "update-ref", "refs/remotes/origin/main", "HEAD");
  context.expect((await runAction(hub, target, { workspace })).verdict).toBe("block");
});

test.concurrent("a conflict on pull_request_target is an error that says so", async (context) => {
  const hub = await hosted(
    { ...slip, meanwhile: [{ files: { "apps/old.yaml": yaml(configMaps("old", 7)) } }] },
    context,
  );
  const result = await runAction(hub, { ...hub.openPull({ conflict: true }), event: "pull_request_target" });
  context
    .expect(result)
    .toMatchObject({ verdict: "error", exitCode: 1, log: context.expect.stringContaining("merge conflict") });
  context.expect(result.outputs.removals).toBeUndefined();
});

test.concurrent("a push is judged from the old tip, and a first push from the default branch", async (context) => {
  const { expect } = context;
  const hub = await hosted(slip, context);
  hub.push("main", "pr");
  const pushed = (ref, before, after = hub.sha("pr")) =>
    runAction(hub, {
      event: "push",
      sha: hub.sha("pr"),
      payload: { ref, before, after, repository: { default_branch: "main" } },
    });

  expect(idsOf((await pushed("refs/heads/main", hub.sha("main"))).report)).toEqual(old);
  expect(idsOf((await pushed("refs/heads/pr", ZEROS)).report, "deferred")).toEqual(old);
  expect((await pushed("refs/heads/gone", hub.sha("main"), ZEROS)).verdict).toBe("pass");
  expect((await pushed("refs/heads/main", "1".repeat(40))).report.errors[0]).toContain("is not on the server");
});

test.concurrent("workflow_dispatch needs a base, and any other event is an error", async (context) => {
  const { expect } = context;
  const hub = await hosted(slip, context);
  hub.push("main", "pr");
  const on = (event, inputs) => runAction(hub, { event, sha: hub.sha("pr") }, { inputs });

  expect((await on("workflow_dispatch")).report.errors[0]).toContain("Set the input base");
  expect(idsOf((await on("workflow_dispatch", { base: "main" })).report)).toEqual(old);
  expect(idsOf((await on("workflow_dispatch", { base: "HEAD~1" })).report)).toEqual(old);
  expect((await on("workflow_dispatch", { base: "mian" })).report.errors[0]).toContain('"mian"');
  expect((await on("workflow_dispatch", { base: "main" })).stderr).toBe("");
  expect((await on("workflow_dispatch", { base: "pr" })).report.errors[0]).toContain("nothing to compare");
  expect(await on("schedule", { base: "main" })).toMatchObject({ verdict: "error", exitCode: 1 });
});

test.concurrent("an audit runs on a schedule, and fails only when asked to", async (context) => {
  const { expect } = context;
  const hub = await hosted(
    { base, history: [{ files: apps({ suspend: true }), date: "2020-01-02T00:00:00Z" }, {}, {}, {}] },
    context,
  );
  hub.push("main");
  const audit = (inputs) =>
    runAction(hub, { event: "schedule", sha: hub.sha("main") }, { inputs: { command: "audit", ...inputs } });

  expect(await audit()).toMatchObject({
    exitCode: 0,
    verdict: "pass",
    summary: expect.stringContaining("since 2020-01-02"),
  });
  expect(await audit({ "fail-on": "paused" })).toMatchObject({
    exitCode: 1,
    log: expect.stringMatching(/::error .*file=clusters\/prod\/apps.yaml/),
  });
});

test.concurrent("a missing, a sparse and a complete checkout give one answer", async (context) => {
  const { expect } = context;
  const hub = await hosted(slip, context);
  const opened = hub.openPull();
  const sparse = await hub.checkout(opened.sha, ["--depth=1", "--filter=blob:none"], "docs");
  for (const workspace of [temporary(), sparse])
    expect(idsOf((await runAction(hub, opened, { workspace })).report)).toEqual(old);

  const workspace = await hub.checkout(opened.sha, ["+refs/heads/*:refs/remotes/origin/*"]);
  hub.state.requests.length = 0;
  expect(idsOf((await runAction(hub, opened, { workspace })).report)).toEqual(old);
  expect(hub.state.requests.filter((line) => !line.includes("/api/"))).toEqual([]);
});

test.concurrent("a tag and the history of a suspension are fetched when they matter", async (context) => {
  const released = (tag) => ({
    "clusters/prod/apps.yaml": yaml(
      gitRepository("release", { ref: { tag } }),
      sync("apps", "./apps", { sourceRef: { kind: "GitRepository", name: "release" } }),
    ),
  });
  const promoted = {
    base: { ...base, ...released("v1") },
    baseTag: "v1",
    history: [{ files: dropOld, tag: "v2" }, {}, {}],
    change: released("v2"),
  };
  const resumed = { base, history: [{ files: apps({ suspend: true }) }, { files: dropOld }, {}, {}], change: apps() };
  for (const repository of [promoted, resumed]) {
    const hub = await hosted(repository, context);
    context.expect(idsOf((await runAction(hub, hub.openPull())).report)).toEqual(old);
  }
});

test.concurrent("a tag that a source follows is the server's, wherever the checkout has it", async (context) => {
  const following = (ref) => ({
    "clusters/prod/apps.yaml": yaml(
      gitRepository("release", { ref }),
      sync("apps", "./apps", { sourceRef: { kind: "GitRepository", name: "release" } }),
    ),
  });
  const history = [{ files: dropOld, tag: "v2" }];
  const hub = await hosted(
    { base: { ...base, ...following({ tag: "v1" }) }, baseTag: "v1", history, change: following({ tag: "v2" }) },
    context,
  );
  const opened = hub.openPull();
  const workspace = await hub.checkout(opened.sha, ["+refs/heads/*:refs/remotes/origin/*"]);
  git(workspace, "update-ref", "refs/tags/v2", hub.sha("v1"));
  context.expect(idsOf((await runAction(hub, opened, { workspace })).report)).toEqual(old);
});

test.concurrent("a fetch is tried again after a fault, and a refusal names the permission", async (context) => {
  const { expect } = context;
  const hub = await hosted(slip, context);
  const opened = hub.openPull();
  hub.state.faults.push([/info\/refs/, 502, {}]);
  expect((await runAction(hub, opened, { workspace: temporary() })).verdict).toBe("block");
  expect((await runAction(hub, opened, { inputs: { token: "expired" } })).report.errors[0]).toContain("contents: read");
});

test.concurrent("warn-only never fails the step, and the verdict stays true", async (context) => {
  const { expect } = context;
  const hub = await hosted(slip, context);
  const blocked = await runAction(hub, hub.openPull(), { inputs: { "warn-only": true } });
  const mistyped = await runAction(hub, hub.openPull(), { inputs: { "warn-only": true, "max-deletions": "five" } });

  expect(blocked).toMatchObject({ exitCode: 0, verdict: "block" });
  expect(mistyped).toMatchObject({ exitCode: 0, verdict: "error", log: expect.stringContaining('not "five"') });
  expect(blocked.log + mistyped.log).not.toContain("::error");
});

test.concurrent("a later edit or review does not go back to the test merge on the old base branch", async (context) => {
  const hub = await hosted(
    { base: withOld(6), commits: [{ files: dropOld }, { files: { "README.md": "x" } }] },
    context,
  );
  git(hub.directory, "branch", "feature", "pr^");
  const opened = hub.openPull({ base: "feature" });
  hub.push("main");
  const pull_request = { ...opened.pull, base: { ref: "main" } };
  const edit = await runAction(hub, { ...opened, payload: { pull_request, changes: { title: {} } } });
  const review = await runAction(hub, { ...opened, event: "pull_request_review", payload: { pull_request } });
  context.expect([edit.verdict, review.verdict]).toEqual(["block", "block"]);
});

test.concurrent("the example is audited as our own workflow does it, in a repository that no server has", async (context) => {
  const hub = await hosted(slip, context);
  const workspace = temporary();
  cpSync(join(ROOT, "examples/fleet"), workspace, { recursive: true });
  git(workspace, "init", "--initial-branch=main");
  git(workspace, "add", ".");
  const inputs = { command: "audit", head: commit(workspace, {}) };
  const result = await runAction(hub, hub.openPull(), { workspace, inputs });
  context.expect(result.verdict, result.log).toBe("pass");
  context.expect(result.summary).toContain("orders-db");
});

test.concurrent("a fork's pull request is blocked, though its token cannot comment", async (context) => {
  const hub = await hosted(slip, context);
  const opened = hub.openPull({ author: "stranger" });
  opened.pull.head.repo = { id: 99, full_name: "stranger/fleet", fork: true };
  const permissions = { contents: "read", "pull-requests": "read", statuses: "read" };
  const result = await runAction(hub, opened, { permissions });
  context.expect(result).toMatchObject({ verdict: "block", exitCode: 1 });
  context.expect(result.log).toContain("The comment was not written");
});

test.concurrent("a tenant's pull request is checked beside a shallow checkout of the platform", async (context) => {
  const tenant = { "apps/data.yaml": yaml(claim("data")), "apps/settings.yaml": yaml(configMaps("app", 30)) };
  const hub = await hosted({ base: tenant, change: { "apps/data.yaml": null } }, context);
  const opened = hub.openPull();
  const platform = createRepository({
    base: bootstrap("prod", { source: { url: "https://git.example.com/acme/platform" } }),
    change: {
      "clusters/prod/shop.yaml": yaml(
        gitRepository("shop", { url: `${hub.url}/acme/fleet` }),
        sync("shop", "./apps", { sourceRef: { kind: "GitRepository", name: "shop" } }),
      ),
    },
  });
  const workspace = temporary();
  cpSync(await hub.checkout(opened.sha), join(workspace, "app"), { recursive: true });
  git(workspace, "clone", "--quiet", "--depth=1", "--branch=pr", `file://${platform}`, "platform");
  const inputs = { "working-directory": "app", platform: "../platform" };
  const { report, log } = await runAction(hub, opened, { workspace, inputs });

  context.expect([report.verdict, idsOf(report)], log).toEqual(["block", ["PersistentVolumeClaim/shop/data"]]);
});
