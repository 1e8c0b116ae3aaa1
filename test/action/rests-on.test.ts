import { test } from "vitest";
import { hosted, runAction } from "../support/action.ts";
import { object, PRUNE_DISABLED, sync, withOld, yaml } from "../support/manifests.ts";
import { check } from "../support/programs.ts";
import { createRepository, daysAgo } from "../support/repository.ts";

const claim = (annotations) =>
  yaml({ apiVersion: "v1", kind: "PersistentVolumeClaim", metadata: { name: "data", namespace: "shop", annotations } });
const hourly = Object.entries(withOld(1)).map(([path, text]) => [path, text.replace(/interval: \w+/g, "interval: 1h")]);
const retired = (date) => ({
  base: { ...Object.fromEntries(hourly), "apps/data.yaml": claim({}) },
  history: [{ date: daysAgo(3) }, { date, files: { "apps/data.yaml": claim(PRUNE_DISABLED) } }, { date }],
  change: { "apps/data.yaml": null },
});

test.concurrent("a young protection counts only once Flux's status shows it", async (context) => {
  const { expect } = context;
  const hub = await hosted(retired(), context);
  const opened = hub.openPull();
  const status = (description) => [{ context: "kustomization/apps/0c9c2e41", state: "success", description }];
  hub.state.statuses = { [hub.sha("main")]: status("dependency not ready") };
  hub.state.faults.push([/statuses/, 403, { message: "Resource not accessible by integration" }]);
  const young = await runAction(hub, opened);
  expect(young.outputs, young.log).toMatchObject({ verdict: "block", "at-risk": "1" });
  expect(young.summary).toMatch(/Run this check again after .* UTC/);
  expect(young.log).toContain("statuses: read");

  hub.state.statuses = { [hub.sha("main")]: status("reconciliation succeeded") };
  const { verdict, report } = await runAction(hub, opened);
  expect(verdict).toBe("pass");
  expect(report.restsOn).toMatchObject([{ object: { name: "data" }, commit: hub.sha("main^"), recent: true }]);
  expect(hub.state.comments[0].body).toContain("rests on");
});

test.concurrent("an old protection counts, unless it is only ahead in the queue", async (context) => {
  const { expect } = context;
  const hub = await hosted(retired(daysAgo(2)), context);
  const opened = hub.openPull();
  expect((await runAction(hub, opened)).report).toMatchObject({ verdict: "pass", restsOn: [{ recent: false }] });
  expect(hub.state.comments).toEqual([]);

  hub.push("main~2:refs/heads/main");
  const group = {
    base_sha: hub.sha("main"),
    head_sha: opened.sha,
    base_ref: "refs/heads/main",
    head_ref: "refs/heads/gh-readonly-queue/main/pr-7-0",
  };
  const queued = await runAction(hub, { event: "merge_group", sha: opened.sha, payload: { merge_group: group } });
  expect(queued.outputs, queued.log).toMatchObject({ verdict: "block", "at-risk": "1" });
  expect(queued.summary).toContain("ahead in the merge queue");
});

test.concurrent("a rename rests on Orphan, and the check waits out the source's interval", async (context) => {
  const { expect } = context;
  const named = (name, spec) => ({ "clusters/prod/orders.yaml": yaml(sync(name, "./orders", spec)) });
  const orphan = { deletionPolicy: "Orphan" };
  const base = { ...Object.fromEntries(hourly), ...named("orders"), "orders/data.yaml": claim({}) };
  const history = [{ date: daysAgo(3) }, { date: daysAgo(3590 / 86_400), files: named("orders", orphan) }];
  const hub = await hosted({ base, history, change: named("shop-orders", orphan) }, context);
  const { verdict, report } = await runAction(hub, hub.openPull());
  expect(verdict).toBe("pass");
  expect(report.restsOn).toMatchObject([
    { protection: "deletionPolicy: Orphan", object: { name: "orders" }, commit: hub.sha("main") },
  ]);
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
  base: { ...Object.fromEntries(hourly), "apps/logs.yaml": before && yaml(before) },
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
    expect(young.report.nextSteps).toMatchObject([{ title: "Wait for Flux" }]);

    const status = {
      context: "kustomization/apps/0c9c2e41",
      state: "success",
      description: "reconciliation succeeded",
    };
    hub.state.statuses = { [hub.sha("main")]: [status] };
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
