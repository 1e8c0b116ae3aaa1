// The command that a report prints to confirm a protection, against a real API server.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { load } from "js-yaml";
import { afterAll, beforeAll, expect, test } from "vitest";
import { startCluster } from "../support/cluster.ts";
import {
  apps,
  ballast,
  bootstrap,
  claim,
  configMap,
  fleet,
  helmRelease,
  localChart,
  namespace,
  PRUNE_DISABLED,
  sync,
  yaml,
} from "../support/manifests.ts";
import { check, rulesOf, run } from "../support/programs.ts";
import { createRepository, temporary, write } from "../support/repository.ts";

let clusters = [];
beforeAll(async () => {
  clusters = await Promise.all([startCluster(), startCluster()]);
  for (const cluster of clusters) await cluster.apply(yaml(namespace("shop")));
});
afterAll(() => Promise.all(clusters.map(({ stop }) => stop())));

async function confirm(directory, env) {
  const { nextSteps, findings } = await check(directory);
  expect(rulesOf({ findings })).toContain("unconfirmed");
  const { exitCode, stderr } = await run("sh", ["-c", nextSteps[0].code.text], { cwd: directory, env });
  return { exitCode, stderr, verdict: (await check(directory)).verdict };
}

const refused = { exitCode: 1, verdict: "block" };
const confirmed = { exitCode: 0, verdict: "pass" };
const [KEEP, HELM_KEEP] = [{ annotations: PRUNE_DISABLED }, { annotations: { "helm.sh/resource-policy": "keep" } }];
const orders = (name, spec) => sync(name, "./orders", spec);
const chart = (version, metadata) => ({
  "chart/Chart.yaml": yaml({ apiVersion: "v2", name: "db", version }),
  "chart/templates/data.yaml": yaml(claim("charted", metadata)),
});

/** A repository, and the live object without its protection and with it. */
const CASES = {
  "a Kustomization's object": [
    {
      base: fleet({ ...ballast, "apps/data.yaml": yaml(claim("data")) }),
      history: [{ files: { "apps/data.yaml": yaml(claim("data", KEEP)) } }],
      change: { "apps/data.yaml": null },
    },
    claim("data"),
    claim("data", KEEP),
  ],
  "an owner's setting": [
    {
      base: fleet({
        ...ballast,
        "apps/orders.yaml": yaml(orders("orders")),
        "orders/data.yaml": yaml(claim("orders")),
      }),
      history: [{ files: { "apps/orders.yaml": yaml(orders("orders", { deletionPolicy: "Orphan" })) } }],
      change: { "apps/orders.yaml": yaml(orders("shop")) },
    },
    orders("orders"),
    orders("orders", { deletionPolicy: "Orphan" }),
  ],
  "a Helm release's object": [
    {
      base: fleet({ ...ballast, ...chart("1.0.0"), "apps/db.yaml": yaml(helmRelease("db", localChart("./chart"))) }),
      history: [{ files: chart("1.1.0", HELM_KEEP) }],
      change: { "apps/db.yaml": null },
    },
    claim("charted"),
    claim("charted", HELM_KEEP),
  ],
  "force that is turned off": [
    {
      base: fleet({ ...ballast, ...apps({ force: true }), "apps/data.yaml": yaml(claim("data")) }),
      history: [{ files: apps() }],
      change: { "apps/data.yaml": yaml(claim("data", {}, "fast")) },
    },
    sync("apps", "./apps", { force: true }),
    sync("apps", "./apps"),
  ],
};

test.for(Object.entries(CASES))(
  "%s is confirmed only once the cluster has it",
  async ([, [repository, without, having]]) => {
    const [{ apply, env }] = clusters;
    const directory = createRepository(repository);
    expect(await confirm(directory, env), "with no such object").toMatchObject(refused);
    await apply(yaml(without));
    expect(await confirm(directory, env)).toMatchObject({
      ...refused,
      stderr: expect.stringContaining(having.metadata.name),
    });
    await apply(yaml(having));
    expect(await confirm(directory, env)).toMatchObject(confirmed);
  },
);

test("of two clusters, each has to have it", async () => {
  const names = ["prod", "staging"];
  const configs = clusters.map(({ env }) => load(readFileSync(env.KUBECONFIG, "utf8")));
  const both = {
    ...configs[0],
    clusters: configs.map((config, index) => ({ ...config.clusters[0], name: names[index] })),
    contexts: names.map((name) => ({ name, context: { cluster: name, user: "test" } })),
  };
  const KUBECONFIG = join(write(temporary(), { config: yaml(both) }), "config");
  const env = { KUBECONFIG, CONTEXT_CLUSTERS_PROD: "prod", CONTEXT_CLUSTERS_STAGING: "staging" };
  const directory = createRepository({
    base: fleet({
      ...bootstrap("staging"),
      "clusters/staging/apps.yaml": yaml(sync("apps", "./apps")),
      "apps/settings.yaml": yaml(configMap("settings")),
      "apps/data.yaml": yaml(claim("shared")),
    }),
    history: [{ files: { "apps/data.yaml": yaml(claim("shared", KEEP)) } }],
    change: { "apps/data.yaml": null },
  });
  await clusters[0].apply(yaml(claim("shared", KEEP)));
  await clusters[1].apply(yaml(claim("shared")));
  expect(await confirm(directory, env)).toMatchObject(refused);
  await clusters[1].apply(yaml(claim("shared", KEEP)));
  expect(await confirm(directory, { KUBECONFIG }), "with no context named").toMatchObject({ verdict: "block" });
  expect(await confirm(directory, env)).toMatchObject(confirmed);
});
