// The real flux diff against a real API server.

import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { hosted, runAction } from "../support/action.ts";
import { LIVE_FLEET, startLiveFleet } from "../support/live-fleet.ts";
import {
  configMap,
  configMapIds,
  definition,
  dropOld,
  helmRelease,
  localChart,
  MARKER,
  POLICY,
  secret,
  sync,
  yaml,
} from "../support/manifests.ts";
import { idsOf, json, PR, rulesOf } from "../support/programs.ts";
import { createRepository, fingerprint, temporary } from "../support/repository.ts";

const NODES = ["node20", "node24"];
const APPS = ["--kustomization=apps", "--path=./apps"];
let cluster;

beforeAll(async () => {
  cluster = await startLiveFleet();
});
afterAll(() => cluster?.stop());

async function step(node, context, commit, { env = cluster.env, path = "./apps", workspace } = {}) {
  const hub = await hosted({ base: LIVE_FLEET, commits: [commit] }, context);
  return runAction(hub, hub.openPull(), { node, env, workspace, inputs: { kustomization: "apps", path } });
}

const diff = (change, args = APPS, base = LIVE_FLEET) =>
  json(createRepository({ base, change }), ["check", ...PR, ...args], { env: cluster.env });

describe.for(NODES)("the Action on %s", (node) => {
  test("six removals fail", async (context) => {
    const result = await step(node, context, { files: dropOld });
    expect(result, result.log).toMatchObject({ exitCode: 1, verdict: "block" });
    expect(idsOf(result.report)).toEqual(configMapIds("old", 6));
  });

  test("the same with the marker pass", async (context) => {
    expect(await step(node, context, { message: MARKER, files: dropOld })).toMatchObject({
      exitCode: 0,
      verdict: "declared",
    });
  });

  test("two pass", async (context) => {
    const result = await step(node, context, { files: { "apps/few.yaml": null } });
    expect(result).toMatchObject({ exitCode: 0, outputs: { verdict: "pass", removals: "2" } });
  });

  test("a bad path fails, and is named", async (context) => {
    const result = await step(node, context, { files: dropOld }, { path: "./aps" });
    expect(result).toMatchObject({
      exitCode: 1,
      verdict: "error",
      log: expect.stringContaining("./aps is not a directory"),
    });
  });

  test("a read-only token fails, and is named", async (context) => {
    const result = await step(node, context, { files: dropOld }, { env: cluster.reader });
    expect(result).toMatchObject({ exitCode: 1, verdict: "error", log: expect.stringContaining("read-only token") });
  });
});

test("the Action refuses to diff without a checkout", async (context) => {
  expect(
    (await step(process.execPath, context, { files: dropOld }, { workspace: temporary() })).report.errors[0],
  ).toContain("actions/checkout");
});

test("the inventory gives groups, protections and a removed child's contents", async () => {
  const report = await diff({ "apps/blog.yaml": null, "apps/safe.yaml": null, "apps/orders.yaml": null });
  expect(idsOf(report)).toEqual([
    ...configMapIds("blog", 6),
    ...configMapIds("more", 4),
    "Database/shop/orders",
    "Kustomization/flux-system/blog",
  ]);
  expect(idsOf(report, "kept")).toEqual(["PersistentVolumeClaim/shop/safe"]);
  expect(report.removals[0]).toMatchObject({ group: "postgresql.cnpg.io", irreplaceable: "it holds a database" });
});

test("several Kustomizations each have their own limits, and the checkout is not written to", async () => {
  const base = {
    ...LIVE_FLEET,
    [POLICY]: yaml({ overrides: [{ kustomization: "flux-system/apps", maxDeletions: 10 }] }),
  };
  const directory = createRepository({ base, change: { ...dropOld, "blog/more.yaml": null } });
  const before = fingerprint(directory);
  const report = await json(
    directory,
    ["check", ...PR, ...APPS, "--kustomization=flux-system/blog", "--path=blog", "--context=test"],
    { env: cluster.env },
  );

  expect(report.findings).toMatchObject([{ rule: "max-percentage", owner: { name: "blog" } }]);
  expect(report.counts.deleted).toBe(10);
  expect(fingerprint(directory)).toEqual(before);
});

test("--recursive follows a child through --local-sources", async () => {
  const report = await diff({ "blog/config.yaml": null }, [
    ...APPS,
    "--recursive",
    "--local-sources=GitRepository/flux-system/flux-system=./",
  ]);
  expect(report.removals.map(({ owner }) => owner.name)).toEqual(Array(6).fill("blog"));
});

test("a removed release takes its templated CRDs, and not those of crds/", async () => {
  const base = {
    ...LIVE_FLEET,
    "charted/db.yaml": yaml(helmRelease("db", localChart("./db"))),
    "charted/keep.yaml": yaml(configMap("keep")),
  };
  const [plain, templated] = ["Plain", "Templated"].map((kind) => definition("example.com", kind));
  templated.metadata.annotations = { "meta.helm.sh/release-name": "db" };
  await cluster.apply(yaml(sync("charted", "./charted"), plain, templated));
  await cluster.reconcile("charted", createRepository({ base }), "charted");
  const entries = [plain, templated].map(({ metadata }) => ({
    id: `_${metadata.name}_apiextensions.k8s.io_CustomResourceDefinition`,
    v: "v1",
  }));
  await cluster.kubectl([
    "patch",
    "helmrelease/db",
    "--namespace=shop",
    "--subresource=status",
    "--type=merge",
    "-p",
    JSON.stringify({ status: { inventory: { entries } } }),
  ]);
  const report = await diff({ "charted/db.yaml": null }, ["--kustomization=charted", "--path=charted"], base);
  expect(idsOf(report)).toEqual(["CustomResourceDefinition/templateds.example.com", "HelmRelease/shop/db"]);
});

test("--kustomization-file gives the spec", async () => {
  const change = { "next.yaml": yaml(sync("blog", "./blog", { namePrefix: "eu-" })) };
  const report = await diff(change, ["--kustomization=blog", "--path=blog", "--kustomization-file=next.yaml"]);
  expect(report.counts.deleted).toBe(10);
  expect(rulesOf(report)).toContain("max-deletions");
});

test("a Secret that drifts is no removal, and its values are not printed", async () => {
  const report = await diff({ "apps/login.yaml": yaml(secret("login", { password: "another-horse-battery" })) });
  expect(report.verdict).toBe("pass");
  expect(report.stdout + report.stderr).not.toContain("horse");
});

test.for(NODES)("a stopped server fails, and is named, on %s", async (node, context) => {
  await cluster.stop();
  const result = await step(node, context, { files: dropOld });
  expect(result).toMatchObject({ exitCode: 1, verdict: "error", log: expect.stringContaining("cannot be reached") });
});
