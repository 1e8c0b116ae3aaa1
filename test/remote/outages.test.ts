// A chart repository and a registry on loopback that fail, once or for good, and what a check asks of them.

import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { afterAll, beforeAll, expect, test } from "vitest";
import { patienceWith } from "../../src/render/sources/remote/patience.ts";
import { follow } from "../../src/system/http.ts";
import { ballast, claim, configMap, fleet, helmRelease, namespace, source, yaml } from "../support/manifests.ts";
import { idsOf, json, listen, PR, rulesOf, succeed } from "../support/programs.ts";
import { createRepository, temporary, write } from "../support/repository.ts";

const CLAIM = "PersistentVolumeClaim/shop/data";
const FAULTS = {
  429: (response) => response.writeHead(429, { "retry-after": "0" }).end(),
  503: (response) => response.writeHead(503).end(),
  reset: (response) => response.socket.resetAndDestroy(),
  hang: () => {},
};

const digestOf = (bytes) => `sha256:${createHash("sha256").update(bytes).digest("hex")}`;
const files = new Map();
const servers = [];

beforeAll(async () => {
  const packages = temporary();
  for (const version of ["1.0.0", "2.0.0"]) {
    const chart = write(temporary(), {
      "Chart.yaml": yaml({ apiVersion: "v2", name: "db", version }),
      "templates/all.yaml": yaml(configMap("settings"), ...(version === "1.0.0" ? [claim("data")] : [])).replaceAll(
        "namespace: shop",
        "namespace: {{ .Release.Namespace }}",
      ),
    });
    await succeed("helm", ["package", chart, `--destination=${packages}`]);
    const archive = readFileSync(join(packages, `db-${version}.tgz`));
    const manifest = JSON.stringify({ layers: [{ digest: digestOf(archive) }] });
    files.set(`db-${version}.tgz`, archive).set(digestOf(archive), archive);
    files.set(version, manifest).set(digestOf(manifest), manifest);
  }
  await succeed("helm", ["repo", "index", packages]);
  files.set("index.yaml", readFileSync(join(packages, "index.yaml")));
});
afterAll(() => {
  for (const server of servers) server.close().closeAllConnections();
});

/** Serves the charts in both protocols, once it has answered the first `times` requests with the fault. */
async function registry(fault, times = 0) {
  const requests = [];
  const server = createServer(({ url }, response) =>
    requests.push(url) <= times ? fault(response) : response.end(files.get(url.split("/").at(-1))),
  );
  servers.push(server);
  return { host: `127.0.0.1:${await listen(server)}`, requests };
}

function release(name, { host }, version, { oci, ...more } = {}) {
  const spec = oci ? { type: "oci", url: `oci://${host}/charts`, insecure: true } : { url: `http://${host}` };
  const chart = { spec: { chart: "db", version, sourceRef: { kind: "HelmRepository", name } } };
  return {
    [`apps/${name}.yaml`]: yaml(source("HelmRepository", name, spec, "shop"), helmRelease(name, { chart, ...more })),
  };
}

const checked = (base, change, args = []) =>
  json(createRepository({ base: fleet({ ...ballast, ...base }), change }), ["check", ...PR, "--timeout=6", ...args]);
const bump = (server, more) => checked(release("db", server, "1.0.0", more), release("db", server, "2.0.0", more));

const cases = [...Object.keys(FAULTS).map((fault) => [fault, "registry"]), ["503", "repository"]];

test.concurrent.for(cases)("one %s from a %s does not hide the claim that goes", async ([fault, kind]) => {
  const report = await bump(await registry(FAULTS[fault], 1), { oci: kind === "registry" });
  expect(idsOf(report)).toEqual([CLAIM]);
  expect(rulesOf(report)).toEqual(["protected"]);
});

test.concurrent.for(cases)("a lasting %s from a %s is an error that says to run again", async ([fault, kind]) => {
  const report = await bump(await registry(FAULTS[fault], Infinity), { oci: kind === "registry" });
  expect(report).toMatchObject({ verdict: "error", exitCode: 2 });
  expect(report.stdout).toContain("run this again");
});

test("a registry that refuses us is asked once, and its release is unseen", async () => {
  const server = await registry((response) => response.writeHead(403).end(), Infinity);
  expect(await bump(server)).toMatchObject({ verdict: "pass", findings: [{ rule: "unseen-change" }] });
  expect(server.requests).toEqual(["/index.yaml"]);
});

test("a Retry-After that is longer than the pull may take ends it at once", async () => {
  const server = await registry((response) => response.writeHead(429, { "retry-after": "3600" }).end(), 1);
  expect((await bump(server)).verdict).toBe("error");
  expect(server.requests).toEqual(["/index.yaml"]);
});

test("the requests of one pull share its time", async () => {
  const { host } = await registry((response) => setTimeout(() => response.end(), 100), Infinity);
  const ask = patienceWith(host, 0.9);
  const pull = async () => {
    for (let page = 0; page < 20; page++) await ask((limits, left) => follow(new URL(`http://${host}`), limits, left));
  };
  await expect(pull()).rejects.toThrow("did not deliver its chart in 0.9 seconds");
});

test("a removal pulls the releases of its namespace, and one elsewhere cannot fail it", async () => {
  const [own, near, far] = [await registry(), await registry(), await registry(FAULTS[503], Infinity)];
  const base = {
    ...release("db", own, "1.0.0"),
    ...release("near", near, "2.0.0"),
    ...release("far", far, "1.0.0", { targetNamespace: "store" }),
  };
  const report = await checked(base, { "apps/db.yaml": null });
  expect(report.verdict).toBe("block");
  expect([own, near, far].map(({ requests }) => requests.length)).toEqual([2, 2, 0]);

  const whole = await checked(base, { "apps/db.yaml": null }, ["--build-all"]);
  expect(far.requests).not.toEqual([]);
  expect(whole).toMatchObject({ verdict: "block", removals: report.removals, findings: report.findings });
});

test.concurrent.for([
  ["lists what a chart put there", 0, "block", "PersistentVolumeClaim"],
  ["is an error if that chart's registry is down", Infinity, "error", "HelmRelease/shop/far"],
])("the removal of a Namespace %s", async ([, times, verdict, text]) => {
  const base = release("far", await registry(FAULTS[503], times), "1.0.0", { targetNamespace: "store" });
  const report = await checked(base, { "infra/namespaces.yaml": yaml(namespace("shop")) });
  expect(report.verdict).toBe(verdict);
  expect(report.stdout).toContain(text);
});
