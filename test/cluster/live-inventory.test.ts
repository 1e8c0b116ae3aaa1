// --live-inventory against a real API server, with exactly the role that we ship.
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { connect } from "node:net";
import { pipeline } from "node:stream";
import { load } from "js-yaml";
import { afterAll, beforeAll, expect, test } from "vitest";
import { LIVE_FLEET, startLiveFleet } from "../support/live-fleet.ts";
import { configMapIds, dropOld } from "../support/manifests.ts";
import { check, idsOf, run } from "../support/programs.ts";
import { createRepository } from "../support/repository.ts";

let cluster;

beforeAll(async () => {
  cluster = await startLiveFleet();
});
afterAll(() => cluster?.stop());

const live = (repository, env = cluster.reader) =>
  check(createRepository({ base: LIVE_FLEET, ...repository }), ["--live-inventory"], { env });

test("the role can neither write nor read a Secret", async () => {
  const can = async (...args) =>
    (await run("kubectl", ["auth", "can-i", ...args, "--namespace=shop"], { env: cluster.reader })).stdout.trim();
  expect([
    await can("get", "configmaps"),
    await can("get", "secrets"),
    await can("patch", "configmaps"),
    await can("list", "configmaps"),
  ]).toEqual(["yes", "no", "no", "no"]);
});

test("a cluster that has applied the base gives the answer that Git gives", async () => {
  const change = { ...dropOld, "apps/blog.yaml": null, "apps/safe.yaml": null, "apps/login.yaml": null };
  const [fromCluster, fromGit] = [await live({ change }), await check(createRepository({ base: LIVE_FLEET, change }))];
  expect(fromCluster.counts, fromCluster.stdout).toMatchObject({ deleted: 18, kept: 1 });
  expect(idsOf(fromCluster)).toEqual(idsOf(fromGit));
});

test("a change that removes nothing is quiet", async () => {
  expect(await live({ change: { "README.md": "Fleet\n" } })).toMatchObject({
    verdict: "pass",
    removals: [],
    findings: [],
  });
});

test("a cluster that lags behind main still has what main removed", async () => {
  const report = await live({ history: [{ files: dropOld }], change: { "README.md": "Fleet\n" } });
  expect(idsOf(report)).toEqual(configMapIds("old", 6));
});

test("an annotation made by hand protects", async () => {
  await cluster.kubectl(["annotate", "--namespace=shop", "pvc", "data", "kustomize.toolkit.fluxcd.io/prune=disabled"]);
  const report = await live({ change: { "apps/data.yaml": null } });
  expect(report.verdict).toBe("pass");
  expect(idsOf(report, "kept")).toEqual(["PersistentVolumeClaim/shop/data"]);
});

test("a pass rests on a reconcile: disabled that the cluster shows", async () => {
  const annotate = (...edits) =>
    cluster.kubectl([
      "annotate",
      "--namespace=shop",
      "pvc",
      "data",
      ...edits.map((each) => `kustomize.toolkit.fluxcd.io/${each}`),
    ]);
  await annotate("prune-", "reconcile=disabled");
  const report = await live({ change: { "apps/data.yaml": null } });
  await annotate("prune=disabled", "reconcile-");
  expect(report.verdict).toBe("pass");
  expect(report.restsOn).toMatchObject([
    { protection: "reconcile: disabled or ssa: Ignore", object: { name: "data" } },
  ]);
});

test("a suspension made by hand defers", async () => {
  await cluster.kubectl([
    "patch",
    "--namespace=flux-system",
    "kustomization",
    "blog",
    "--type=merge",
    "-p",
    '{"spec":{"suspend":true}}',
  ]);
  expect(idsOf(await live({ change: { "blog/config.yaml": null } }), "deferred")).toEqual(configMapIds("blog", 6));
});

test("a missing permission is an error that names it", async () => {
  const { verdict, errors } = await live({ change: { "apps/orders.yaml": null } });
  expect(verdict).toBe("error");
  expect(errors[0]).toContain('get on databases in the API group "postgresql.cnpg.io"');
});

test("no kubeconfig is an error", async () => {
  expect((await live({ change: dropOld }, {})).errors[0]).toContain("kubeconfig");
});

test.each(["proxy-url", "HTTPS_PROXY"])("a credential plugin, a list of kubeconfigs and %s", async (way) => {
  const { port } = new URL(cluster.address.url);
  const tunnels = new Set();
  const proxy = createServer().on("connect", ({ url }, client) => {
    tunnels.add(url);
    const server = connect(Number(port), "127.0.0.1", () => client.write("HTTP/1.1 200 OK\r\n\r\n"));
    pipeline(client, server, client, () => {});
  });
  await once(proxy.listen(0, "127.0.0.1"), "listening");
  const via = `http://127.0.0.1:${proxy.address().port}`;
  const config = load(readFileSync(cluster.reader.KUBECONFIG, "utf8"));
  config.users[0].user = { exec: { command: "echo", args: [JSON.stringify({ status: config.users[0].user })] } };
  Object.assign(config.clusters[0].cluster, {
    server: "https://cluster.invalid",
    "tls-server-name": "kubernetes",
    ...(way === "proxy-url" && { [way]: via }),
  });
  const file = `${cluster.reader.KUBECONFIG}-${way}`;
  writeFileSync(file, JSON.stringify(config));
  const KUBECONFIG = [`${file}-missing`, file, cluster.reader.KUBECONFIG].join(":");
  const report = await live({ change: dropOld }, { KUBECONFIG, ...(way === "HTTPS_PROXY" && { https_proxy: via }) });
  proxy.close();
  expect(report.errors).toEqual([]);
  expect([...tunnels]).toEqual(["cluster.invalid:443"]);
});
