import { test } from "vitest";
import { hosted, runAction } from "../support/action.ts";
import { claim, object, PRUNE_DISABLED, sync, withOld, yaml } from "../support/manifests.ts";
import { check, rulesOf } from "../support/programs.ts";
import { commit, createRepository, daysAgo, git } from "../support/repository.ts";

const base = withOld(1);
const dropData = { "apps/data.yaml": null };
const retired = (days, files = {}) => ({
  base: { ...base, "apps/data.yaml": yaml(claim("data")), ...files },
  history: [
    { date: daysAgo(90) },
    { date: daysAgo(days), files: { "apps/data.yaml": yaml(claim("data", { annotations: PRUNE_DISABLED })) } },
    { date: daysAgo(0) },
  ],
  change: dropData,
});
const posted = (state, description) => [{ context: "kustomization/apps/0c9c2e41", state, description }];
const SUCCESS = posted("success", "reconciliation succeeded");
const FAILURE = posted("failure", "reconciliation failed");

test.concurrent("a young protection counts only once Flux's status shows it", async (context) => {
  const { expect } = context;
  const hub = await hosted(retired(7), context);
  const opened = hub.openPull();
  hub.state.statuses = { [hub.sha("main")]: SUCCESS };
  hub.state.faults.push([/statuses/, 403, { message: "Resource not accessible by integration" }]);
  const young = await runAction(hub, opened);
  expect(young.outputs, young.log).toMatchObject({ verdict: "block", "at-risk": "1" });
  expect(young.summary).toContain(`Flux-Applied: ${hub.sha("main")}`);
  expect(young.log).toContain("statuses: read");

  const { verdict, report } = await runAction(hub, opened);
  expect(verdict).toBe("pass");
  expect(report.restsOn).toMatchObject([{ object: { name: "data" }, commit: hub.sha("main^"), proof: "status" }]);
});

test.concurrent("a namesake in another namespace may have posted the status", async (context) => {
  const namesake = {
    "infra/twin.yaml": yaml(sync("apps", "./twin", {}, { namespace: "store" })),
    "twin/empty.yaml": "",
  };
  const hub = await hosted(retired(7, namesake), context);
  hub.state.statuses = { [hub.sha("main")]: SUCCESS };
  context.expect(rulesOf((await runAction(hub, hub.openPull())).report)).toEqual(["unconfirmed"]);
});

test.concurrent("an old protection counts, unless Flux's newest status is a failure", async (context) => {
  const { expect } = context;
  const hub = await hosted(retired(40), context);
  const opened = hub.openPull();
  expect((await runAction(hub, opened)).report).toMatchObject({ verdict: "pass", restsOn: [{ proof: "age" }] });
  expect(hub.state.comments).toEqual([]);

  hub.state.statuses = { [hub.sha("main")]: FAILURE };
  expect(rulesOf((await runAction(hub, opened)).report)).toEqual(["unconfirmed"]);
});

test.concurrent("the check waits for a status where Flux is seen to post them", async (context) => {
  const hub = await hosted(retired(7), context);
  hub.state.statuses = { [hub.sha("main~2")]: SUCCESS };
  const running = runAction(hub, hub.openPull());
  const hasAsked = () => hub.state.requests.some((line) => line.includes(`${hub.sha("main~2")}/statuses`));
  await context.expect.poll(hasAsked, { timeout: 60_000 }).toBe(true);
  hub.state.statuses[hub.sha("main")] = SUCCESS;
  context.expect((await running).report.restsOn).toMatchObject([{ proof: "status" }]);
});

test.concurrent("the trailer outlives a squash, in a merge queue and on the branch", async (context) => {
  const { expect } = context;
  const hub = await hosted({ ...retired(7), confirmed: "main" }, context);
  const { pull } = hub.openPull();
  const before = hub.sha("main");
  git(hub.directory, "switch", "--create", "queue", "main");
  const squash = commit(hub.directory, { message: "Retire the data (#7)", files: dropData });
  hub.push("queue:refs/heads/queue");
  const merge_group = {
    base_sha: before,
    head_sha: squash,
    base_ref: "refs/heads/main",
    head_ref: "refs/heads/gh-readonly-queue/main/pr-7-0",
  };
  const queued = await runAction(hub, { event: "merge_group", sha: squash, payload: { merge_group } });
  expect(queued.report, queued.log).toMatchObject({ verdict: "pass", restsOn: [{ proof: "trailer" }] });

  hub.push("queue:refs/heads/main");
  Object.assign(pull, { landed: [squash], merged_at: daysAgo(0) });
  const payload = { before, after: squash, ref: "refs/heads/main", repository: { default_branch: "main" } };
  expect((await runAction(hub, { event: "push", sha: squash, payload })).verdict).toBe("pass");
});

const bucket = (spec, metadata) => object("s3.aws.upbound.io/v1beta1", "Bucket", "shop", "logs", { spec }, metadata);
const application = (finalizers) =>
  object("argoproj.io/v1alpha1", "Application", "shop", "logs", { spec: {} }, { finalizers });
const resourceSet = (annotations) => {
  const resources = [object("v1", "PersistentVolumeClaim", "shop", "data")];
  return object("fluxcd.controlplane.io/v1", "ResourceSet", "shop", "logs", { spec: { resources } }, { annotations });
};

/** An object that was there for days, is edited just now, and then goes. */
const editedThenRemoved = (before, after) => ({
  base: { ...base, "apps/logs.yaml": before && yaml(before) },
  history: [{ date: daysAgo(3) }, { files: { "apps/logs.yaml": yaml(after) } }],
  change: { "apps/logs.yaml": null },
});

const YOUNG = {
  "spec.deletionPolicy=Orphan": [bucket({}), bucket({ deletionPolicy: "Orphan" })],
  "its operator's default": [application(["resources-finalizer.argocd.argoproj.io"]), application()],
  "reconcile: disabled": [resourceSet(), resourceSet({ "fluxcd.controlplane.io/reconcile": "disabled" })],
  // The build gives the bucket a namespace, and the API server takes that away.
  "prune: disabled": [bucket({}), bucket({}, { annotations: PRUNE_DISABLED })],
};

for (const [protection, [before, after]] of Object.entries(YOUNG))
  test.concurrent(`a removal that is saved by ${protection} waits for Flux`, async (context) => {
    const { expect } = context;
    const hub = await hosted(editedThenRemoved(before, after), context);
    const opened = hub.openPull();
    const young = await runAction(hub, opened);
    expect(young.verdict, young.log).toBe("block");
    expect(young.report.restsOn).toMatchObject([{ protection, object: { name: "logs" }, commit: hub.sha("main") }]);
    expect(young.report.nextSteps).toMatchObject([{ title: "Confirm that the cluster has the protection" }, {}, {}]);

    hub.state.statuses = { [hub.sha("main")]: SUCCESS };
    expect((await runAction(hub, opened)).verdict).toBe("pass");
  });

test.concurrent("a default that an object has had from its start is no protection", async ({ expect }) => {
  const report = await check(createRepository(editedThenRemoved(null, application())));
  expect(report).toMatchObject({ verdict: "pass", removals: [{ safeBy: "its operator's default" }], restsOn: [] });
});

test.concurrent("a marker and a retain field that stand in for each other are both listed", async ({ expect }) => {
  const both = bucket({ deletionPolicy: "Orphan" }, { annotations: PRUNE_DISABLED });
  const { restsOn } = await check(createRepository(editedThenRemoved(bucket({}), both)));
  expect(restsOn.map(({ protection }) => protection)).toEqual(["prune: disabled", "spec.deletionPolicy=Orphan"]);
});
