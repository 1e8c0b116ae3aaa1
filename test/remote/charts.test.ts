// Charts from a real HTTP chart repository and a real OCI registry, both on loopback.

import { existsSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { ballast, claim, configMap, fleet, helmRelease, secret, source, yaml } from "../support/manifests.ts";
import { idsOf, json, listen, PR, rulesOf, succeed, wrapped } from "../support/programs.ts";
import { createRepository, temporary, write } from "../support/repository.ts";
import { startRegistry } from "../support/servers.ts";

const CLAIM = "PersistentVolumeClaim/shop/data";
const VERSIONS = ["1.0.0", "1.1.0", "2.0.0"];
const LOGIN = ["--username=reader", "--password=open-sesame"];
const HTPASSWD = "reader:$2y$05$S4iCcDXybjIvKI4QUkGRy.IsEQZgWpZ.7iuG69JHsT5C.nqK5OFru\n";

const packages = temporary();
const requests = [];
const stops = [];
let http;
let open;
let closed;

const helmHome = () => ({ HELM_CONFIG_HOME: temporary(), HELM_CACHE_HOME: temporary() });

async function registryWithCharts(auth) {
  const { host, stop } = await startRegistry(auth, { htpasswd: HTPASSWD });
  stops.push(stop);
  for (const version of VERSIONS)
    await succeed("helm", [
      "push",
      "--plain-http",
      ...LOGIN,
      join(packages, `db-${version}.tgz`),
      `oci://${host}/charts`,
    ]);
  return host;
}

beforeAll(async () => {
  for (const version of VERSIONS) {
    const templates = {
      "templates/settings.yaml": yaml(configMap("settings")),
      "templates/claim.yaml": version < "2" ? yaml(claim("data")) : null,
    };
    await succeed("helm", [
      "package",
      write(temporary(), { "Chart.yaml": yaml({ apiVersion: "v2", name: "db", version }), ...templates }),
      `--destination=${packages}`,
    ]);
  }
  await succeed("helm", ["repo", "index", packages]);
  const server = createServer(({ url, headers }, response) => {
    const [, area, file = ""] = url.split("/");
    requests.push({ url, authorization: headers.authorization });
    if (area === "private" && headers.authorization !== `Basic ${btoa("reader:open-sesame")}`)
      return response.writeHead(401).end();
    return existsSync(join(packages, file))
      ? response.end(readFileSync(join(packages, file)))
      : response.writeHead(404).end();
  });
  http = `http://127.0.0.1:${await listen(server)}`;
  stops.push(() => server.close().closeAllConnections());
  open = await registryWithCharts();
  closed = await registryWithCharts({ htpasswd: { realm: "charts", path: "htpasswd" } });
});
afterAll(() => Promise.all(stops.map((stop) => stop())));

const fromRepository = (spec) => (version) =>
  yaml(
    source("HelmRepository", "charts", spec, "shop"),
    helmRelease("db", {
      chart: { spec: { chart: "db", version, sourceRef: { kind: "HelmRepository", name: "charts" } } },
    }),
  );
const fromRegistry = (host) => fromRepository({ type: "oci", url: `oci://${host}/charts`, insecure: true });
const byReference = (host, key) => (version) =>
  yaml(
    source("OCIRepository", "db", { url: `oci://${host}/charts/db`, insecure: true, ref: { [key]: version } }, "shop"),
    helmRelease("db", { chartRef: { kind: "OCIRepository", name: "db" } }),
  );

function upgrade(release, from, to, env, args = [], options = {}) {
  const base = fleet({
    ...ballast,
    "apps/login.yaml": yaml(secret("login", { username: "reader", password: "open-sesame" })),
    "apps/db.yaml": release(from),
  });
  return json(
    createRepository({ base, change: { "apps/db.yaml": to ? release(to) : null } }),
    ["check", ...PR, ...args],
    { env, ...options },
  );
}

describe.for(["helm", "helm3"])("with %s", (program) => {
  const runner = () => ({ ...helmHome(), ...wrapped("helm", 'exec "$REAL" "$@"', program) });

  test("an upgrade from an HTTP repository that drops a claim is blocked", async () => {
    expect(idsOf(await upgrade(fromRepository({ url: `${http}/public` }), "1.0.0", "2.0.0", runner()))).toEqual([
      CLAIM,
    ]);
  });

  test("so is one from an OCI HelmRepository, and one by chartRef", async () => {
    expect(idsOf(await upgrade(fromRegistry(open), "1.x", ">=1.0.0", runner()))).toEqual([CLAIM]);
    expect(idsOf(await upgrade(byReference(open, "tag"), "1.1.0", "2.0.0", runner()))).toEqual([CLAIM]);
  });

  test("a private registry needs the runner's login", async () => {
    const env = runner();
    expect(rulesOf(await upgrade(fromRegistry(closed), "1.0.0", "2.0.0", env))).toEqual(["unseen-change"]);
    await succeed("helm", ["registry", "login", "--plain-http", ...LOGIN, closed], { env });
    expect(idsOf(await upgrade(fromRegistry(closed), "1.0.0", "2.0.0", env))).toEqual([CLAIM]);
  });

  test("so does a private HTTP repository", async () => {
    const env = runner();
    await succeed("helm", ["repo", "add", ...LOGIN, "ours", `${http}/private`], { env });
    expect(idsOf(await upgrade(fromRepository({ url: `${http}/private` }), "1.0.0", "2.0.0", env))).toEqual([CLAIM]);
  });
});

test("a range takes its newest version, and a bump that drops nothing is quiet", async () => {
  expect(await upgrade(fromRepository({ url: `${http}/public` }), "1.0.0", "^1.0.0")).toMatchObject({
    removals: [],
    findings: [],
  });
  expect(await upgrade(byReference(open, "semver"), "1.0.x", "1.x")).toMatchObject({ removals: [], findings: [] });
});

describe("an OCIRepository's ref", () => {
  const CHART = "application/vnd.cncf.helm.chart.content.v1.tar+gzip";
  const release = (spec) =>
    yaml(
      source("OCIRepository", "db", { url: `oci://${open}/charts/db`, insecure: true, ...spec }, "shop"),
      helmRelease("db", { chartRef: { kind: "OCIRepository", name: "db" } }),
    );

  beforeAll(async () => {
    const [url, type] = [`http://${open}/v2/charts/db/manifests`, "application/vnd.oci.image.manifest.v1+json"];
    const body = await (await fetch(`${url}/2.0.0`, { headers: { accept: type } })).text();
    for (const tag of ["latest", "v0.2.0", "0.3.0_build", "0.4.0-rc.1"])
      await fetch(`${url}/${tag}`, { method: "PUT", headers: { "content-type": type }, body });
  });

  test.for([
    ["is latest by default", {}],
    ["takes a tag that starts with v, and its range beats its tag", { ref: { semver: "0.2.x", tag: "1.0.0" } }],
    ["reads _ as + for a chart's layer", { ref: { semver: "0.3.x" }, layerSelector: { mediaType: CHART } }],
    ["applies its filter", { ref: { semver: "<2.0.0-0", semverFilter: "(?i)-RC[[:punct:]]" } }],
  ])("%s", async ([, spec]) => {
    expect(idsOf(await upgrade(release, { ref: { tag: "1.0.0" } }, spec))).toEqual([CLAIM]);
  });
});

test.for([
  ["2.0.0", ["db-1.1.0.tgz", "db-2.0.0.tgz", "index.yaml"]],
  [">=1.0.0, !=2.0.0", ["db-1.1.0.tgz", "index.yaml"]],
])("a bump to %s downloads the index and each chart once", async ([version, files]) => {
  requests.length = 0;
  await upgrade(fromRepository({ url: `${http}/public` }), "1.1.0", version, {});
  expect(requests.map(({ url }) => url.replace("/public/", "")).sort()).toEqual(files);
});

test("credentials in manifests and the workflow's token are sent nowhere", async () => {
  const release = fromRepository({
    url: `${http.replace("//", "//reader:open-sesame@")}/private`,
    secretRef: { name: "login" },
  });
  requests.length = 0;
  const report = await upgrade(release, "1.0.0", undefined, { GITHUB_TOKEN: "ghs_secret" });

  expect(report).toMatchObject({
    verdict: "block",
    findings: [{ rule: "unseen", message: expect.stringContaining("401") }],
  });
  expect(requests.map(({ authorization }) => authorization)).toEqual([undefined]);
  expect(report.stdout).not.toContain("open-sesame");
});

test("--no-network pulls nothing, and a chart cache still serves", async () => {
  const [release, cache] = [fromRepository({ url: `${http}/public` }), `--chart-cache=${temporary()}`];
  await upgrade(release, "1.0.0", "2.0.0", {}, [cache]);
  requests.length = 0;
  expect(rulesOf(await upgrade(release, "1.0.0", "2.0.0", {}, ["--no-network"]))).toEqual(["unseen-change"]);
  expect(idsOf(await upgrade(release, "1.0.0", "2.0.0", {}, ["--no-network", cache]))).toEqual([CLAIM]);
  expect(requests).toEqual([]);
});
