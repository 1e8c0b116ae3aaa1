// One run each of the built CLI and the built Action. The slow tier has the rest.
import { test } from "vitest";
import { hosted, runAction } from "./support/action.ts";
import { claim, fleet, helmRelease, source, yaml } from "./support/manifests.ts";
import { check, idsOf } from "./support/programs.ts";
import { createRepository, fingerprint } from "./support/repository.ts";

const slip = {
  base: fleet({ "apps/data.yaml": yaml(claim("data")), "apps/logs.yaml": yaml(claim("logs")) }),
  change: { "apps/data.yaml": null },
};
const blocked = { verdict: "block", exitCode: 1 };

test.concurrent("the CLI blocks a dropped claim, and writes nothing", async ({ expect }) => {
  const directory = createRepository(slip);
  const before = fingerprint(directory);
  const report = await check(directory);
  expect(report).toMatchObject(blocked);
  expect(idsOf(report)).toEqual(["PersistentVolumeClaim/shop/data"]);
  expect(fingerprint(directory)).toEqual(before);
});

test.concurrent("the Action blocks a dropped claim", async (context) => {
  const hub = await hosted(slip, context);
  const result = await runAction(hub, hub.openPull());
  context.expect(result).toMatchObject(blocked);
  context.expect(idsOf(result.report)).toEqual(["PersistentVolumeClaim/shop/data"]);
});

test.concurrent("the CLI's --no-network pulls no chart", async ({ expect }) => {
  const charts = source("HelmRepository", "charts", { url: "http://127.0.0.1:1" }, "shop");
  const chart = { spec: { chart: "db", version: "1.0.0", sourceRef: { kind: "HelmRepository", name: "charts" } } };
  const base = fleet({ "apps/charts.yaml": yaml(charts), "apps/db.yaml": yaml(helmRelease("db", { chart })) });
  const { stdout } = await check(createRepository({ base, change: { "apps/db.yaml": null } }));
  expect(stdout).toContain("the network is off");
});
