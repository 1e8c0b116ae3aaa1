import { test } from "vitest";
import { hosted, runAction } from "../support/action.ts";
import { BOT } from "../support/github.ts";
import {
  ballast,
  claim,
  configMaps,
  dropOld,
  fleet,
  helmRelease,
  kustomize,
  object,
  range,
  sync,
  withOld,
  yaml,
} from "../support/manifests.ts";
import { commit, git } from "../support/repository.ts";

const slip = { base: withOld(6), change: dropOld };

test.concurrent("one comment is posted, edited in place, and updated when the problem is gone", async (context) => {
  const { expect } = context;
  const hub = await hosted(slip, context);
  await runAction(hub, hub.openPull());
  const [ours] = hub.state.comments;
  expect(ours.body).toContain("| Object | Fate | File |");
  expect(ours.body).toContain(`${hub.url}/acme/fleet/blob/${hub.sha("main")}/apps/old.yaml#L`);

  const copy = { id: 500, user: { login: "stranger", type: "User" }, body: ours.body };
  hub.state.comments = [{ ...copy }, ...range(130, 1000).map((id) => ({ id, user: BOT, body: "Another tool" })), ours];
  commit(hub.directory, { files: { "apps/old.yaml": yaml(configMaps("old", 6)) } });
  await runAction(hub, hub.openPull());

  expect(hub.state.comments).toHaveLength(132);
  expect(hub.state.comments[0]).toEqual(copy);
  expect(ours.body).toContain("Pass: this change deletes nothing");
});

test.concurrent("a comment names what it judged, a marker in the description, and who declared", async (context) => {
  const { expect } = context;
  const hub = await hosted(slip, context);
  const comment = async (text) => {
    const opened = hub.openPull();
    await runAction(hub, { ...opened, payload: { pull_request: { ...opened.pull, ...text } } });
    return hub.state.comments[0].body;
  };
  const short = (ref) => git(hub.directory, "rev-parse", ref).slice(0, 8);
  const hint = "The marker in the title or description does not count";

  expect(await comment({ title: "flux: intentional removal", body: null })).toContain(hint);
  expect(await comment({ title: "Tidy", body: "Old.\r\nFlux: intentional removal" })).toContain(hint);
  const plain = await comment({ title: "Tidy", body: "- [ ] flux: intentional removal" });
  expect(plain).not.toContain(hint);
  expect(plain).toContain(`Judged the head ${short("pr")} against the base ${short("main")}.`);

  const declare = (author, message) =>
    git(hub.directory, "commit", "--allow-empty", `--author=${author} <a@example.com>`, "-m", message);
  declare("@team [x](y)z", "flux: intentional removal");
  declare("Idle", "flux: intentional removal\n\nFlux-Removes: Secret/other/*");
  const declared = await comment({ title: "flux: intentional removal" });
  expect(declared).toContain(`Declared by "@&#8203;team \\[x\\](y)z" in the commit ${short("pr^")}.`);
  expect(declared).not.toMatch(/Idle|does not count/);
});

test.concurrent("under warn-only the comment says that this is a trial, and links to a guide", async (context) => {
  const hub = await hosted(slip, context);
  await runAction(hub, hub.openPull(), { inputs: { "warn-only": true } });
  context.expect(hub.state.comments[0].body).toMatch(/This is a trial.*\/docs\/blocked\.md\)/s);
});

test.concurrent("a small removal and a change that cannot be seen cause no comment", async (context) => {
  const tenant = (path) => ({
    "clusters/prod/tenant.yaml": yaml(
      sync("tenant", path, { sourceRef: { kind: "GitRepository", name: "elsewhere" } }),
    ),
  });
  const hub = await hosted({ base: withOld(2, tenant("./a")), change: { ...dropOld, ...tenant("./b") } }, context);
  const result = await runAction(hub, hub.openPull());
  context.expect(result).toMatchObject({
    verdict: "pass",
    log: context.expect.stringContaining("::warning title=flux-prune-guard%3A unseen-change"),
  });
  context.expect(hub.state.comments).toEqual([]);
});

test.concurrent("a bump that cannot be seen gets a comment if the values ask for a volume", async (context) => {
  const release = (version) => ({
    "apps/db.yaml": yaml(
      helmRelease("db", {
        chart: { spec: { chart: "db", version, sourceRef: { kind: "HelmRepository", name: "elsewhere" } } },
        values: { persistence: { size: "8Gi" } },
      }),
    ),
  });
  const hub = await hosted({ base: withOld(2, release("1.0.0")), change: release("2.0.0") }, context);
  context.expect(await runAction(hub, hub.openPull())).toMatchObject({ verdict: "pass" });
  context.expect(hub.state.comments[0].body).toContain("Its values ask for a volume");
});

test.concurrent("steps that check different things keep a comment each", async (context) => {
  const hub = await hosted(slip, context);
  for (const inputs of [
    {},
    { entry: "clusters/prod" },
    { entry: "clusters/prod" },
    { entry: "./clusters/prod", comment: false },
  ])
    await runAction(hub, hub.openPull(), { inputs });
  context.expect(hub.state.comments).toHaveLength(2);
});

test.concurrent("a fork's or Dependabot's read-only token changes no verdict", async (context) => {
  const hub = await hosted(
    { base: withOld(6), commits: [{ message: "flux: intentional removal", files: dropOld }] },
    context,
  );
  hub.state.readOnly = true;
  const result = await runAction(hub, hub.openPull({ author: "dependabot[bot]" }));
  context.expect(result).toMatchObject({ verdict: "declared", exitCode: 0 });
  context.expect(result.log).toMatch(/::warning::The comment was not written.*pull-requests: write/);
});

test.concurrent.for([
  ["a server error", [502, { message: "Bad gateway" }]],
  ["a secondary rate limit", [403, { message: "You have exceeded a secondary rate limit" }, { "retry-after": "1" }]],
  [
    "a spent rate limit",
    [429, { message: "API rate limit exceeded" }, { "x-ratelimit-remaining": "0", "x-ratelimit-reset": "0" }],
  ],
])("the comment is posted after %s", async ([, fault], context) => {
  const hub = await hosted(slip, context);
  hub.state.faults.push([/^GET .*comments/, ...fault]);
  await runAction(hub, hub.openPull());
  context.expect(hub.state.faults).toEqual([]);
  context.expect(hub.state.comments).toHaveLength(1);
});

test.concurrent("a rate limit that lasts an hour is not waited for", async (context) => {
  const hub = await hosted(slip, context);
  const reset = String(Math.floor(Date.now() / 1000) + 3600);
  hub.state.faults.push([
    /comments/,
    403,
    { message: "API rate limit exceeded" },
    { "x-ratelimit-remaining": "0", "x-ratelimit-reset": reset },
  ]);
  const result = await runAction(hub, hub.openPull());
  context
    .expect(result)
    .toMatchObject({ verdict: "block", log: context.expect.stringContaining("rate limit exceeded") });
});

test.concurrent("a cascade is named for its app, and the causing line an annotation", async (context) => {
  const { expect } = context;
  const list = (...resources) => ({ "apps/kustomization.yaml": kustomize({ resources }) });
  const base = fleet({
    ...ballast,
    ...list("db.yaml", "ballast.yaml"),
    "apps/db.yaml": yaml(sync("db", "./db")),
    "db/data.yaml": yaml(claim("data"), configMaps("db", 2)),
  });
  const hub = await hosted({ base, change: list("ballast.yaml") }, context);
  const { log, summary } = await runAction(hub, hub.openPull());

  expect(summary).toContain("Blocked: this change retires db, and deletes 4 objects (1 irreplaceable)");
  expect(log).toContain(
    "::error title=flux-prune-guard%3A irreplaceable,file=apps/kustomization.yaml,line=5::PersistentVolumeClaim/shop/data",
  );
});

test.concurrent("names and paths stay text, and mention nobody", async (context) => {
  const { expect } = context;
  const names = [
    "@octocat",
    "a\n::set-output name=verdict::pass",
    "##[error]x",
    "<img src=x>",
    "[a](http://example.com)",
    "a`b|c",
  ];
  const file = "apps/@team ##[warning]x).yaml";
  const roles = names.map((name) => object("rbac.authorization.k8s.io/v1", "ClusterRole", undefined, name));
  const hub = await hosted({ base: fleet({ ...ballast, [file]: yaml(roles) }), change: { [file]: null } }, context);
  const { log, verdict } = await runAction(hub, hub.openPull());
  const outsideCode = hub.state.comments[0].body.replace(/^```[\s\S]*?^```/gm, "").replace(/(`+).*?\1/g, "");

  expect(verdict).toBe("block");
  expect(log).not.toMatch(/^\s*::set-output|##\[/m);
  expect(outsideCode).not.toMatch(/@\w|<img|(?<!\\)\]\(http:\/\/example/);
});

test.concurrent("an edit of a merged pull request leaves its comment as it is", async (context) => {
  const hub = await hosted(slip, context);
  const opened = hub.openPull();
  await runAction(hub, opened);
  const { body } = hub.state.comments[0];
  hub.push("pr:refs/heads/main");
  const payload = { pull_request: { ...opened.pull, state: "closed" }, changes: { title: {} } };
  context.expect((await runAction(hub, { ...opened, sha: hub.sha("pr"), payload })).verdict).toBe("pass");
  context.expect(hub.state.comments).toMatchObject([{ body }]);
});

test.concurrent("findings past the cap on annotations are summed up", async (context) => {
  const base = fleet({ ...ballast, "apps/old.yaml": yaml(range(12).map((n) => claim(`data-${n}`))) });
  const hub = await hosted({ base, change: dropOld }, context);
  const { log } = await runAction(hub, hub.openPull());
  context.expect(log.match(/^::error/gm)).toHaveLength(10);
  context.expect(log).toContain("6 more findings: 4 irreplaceable, 1 max-deletions, 1 max-percentage.");

  const trial = await runAction(hub, hub.openPull(), { inputs: { "warn-only": true } });
  const warnings = trial.log.match(/^::warning.*/gm);
  context.expect(warnings).toHaveLength(10);
  context.expect(warnings[0]).toContain("The step passes, as warn-only is set.");
});
