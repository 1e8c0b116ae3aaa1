// Kustomizations that read a real Git server and a real OCI registry, both on loopback.

import { chmodSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { serveGit } from "../support/git-server.ts";
import { configMap, database, fleet, source, sync, yaml } from "../support/manifests.ts";
import { idsOf, json, PR, rulesOf, succeed } from "../support/programs.ts";
import { commit, createRepository, git, temporary, write } from "../support/repository.ts";
import { startHttps, startRegistry } from "../support/servers.ts";

const DATABASE = "Database/shop/orders";
const LOGIN = `Basic ${btoa("reader:open-sesame")}`;
const versions = {
  "v1.0.0": { "deploy/settings.yaml": yaml(configMap("settings")), "deploy/orders.yaml": yaml(database("orders")) },
  "v1.1.0": { "deploy/more.yaml": yaml(configMap("more")) },
  "v2.0.0": { "deploy/orders.yaml": null },
};
const huge = () => ({ "deploy/huge.bin": Buffer.alloc(101 * 1024 * 1024) });
const root = temporary();
const requests = [];
const [commits, digests] = [{}, {}];
let server;
let registry;

const push = async (tag, directory) => {
  const flags = [`--path=${directory}`, "--source=test", "--revision=test", "--output=json"];
  return JSON.parse(await succeed("flux", ["push", "artifact", `oci://${registry.host}/vendor/app:${tag}`, ...flags]))
    .digest;
};

beforeAll(async () => {
  registry = await startRegistry();
  server = await startHttps((request, response) => {
    requests.push(request);
    if (request.url.startsWith("/hangs")) return;
    if (request.url.startsWith("/private") && request.headers.authorization !== LOGIN)
      response.writeHead(401, { "www-authenticate": "Basic" }).end();
    else serveGit(root, request, response);
  });
  git(root, "init", "--initial-branch=main", "app");
  symlinkSync("app", join(root, "private"));
  for (const [tag, files] of Object.entries(versions)) {
    commits[tag] = commit(join(root, "app"), { files, tag });
    digests[tag] = await push(tag, join(root, "app"));
  }
  git(join(root, "app"), "branch", "one", "v1.1.0");
});
afterAll(() => Promise.all([server.stop(), registry.stop()]));

const reading = (kind, url, ref) => ({
  "clusters/prod/vendor.yaml": yaml(
    source(kind, "vendor", { url, ref }),
    sync("vendor", "./deploy", { sourceRef: { kind, name: "vendor" } }),
  ),
});
const urlOf = (kind) => (kind === "GitRepository" ? `${server.url}/app` : `oci://${registry.host}/vendor/app`);

function bump(kind, from, to, { url = urlOf(kind), args = [], env } = {}) {
  const directory = createRepository({ base: fleet(reading(kind, url, from)), change: reading(kind, url, to) });
  return json(directory, ["check", ...PR, ...args], { env: { GIT_SSL_CAINFO: server.certificate, ...env } });
}
const [V1, V2] = [{ tag: "v1.0.0" }, { tag: "v2.0.0" }];
const expectUnseen = (report, reason) => {
  expect(rulesOf(report).join()).toMatch(/^unseen/);
  expect(report.findings[0].message).toContain(reason);
};

describe.each(["GitRepository", "OCIRepository"])("a %s", (kind) => {
  const pin = (tag) => (kind === "GitRepository" ? { commit: commits[tag] } : { digest: digests[tag] });

  test.each([
    ["tag", (tag) => ({ tag })],
    ["range", (tag) => ({ semver: `${tag[1]}.x` })],
    ["commit or digest", pin],
  ])("whose %s moves past a database blocks", async (_, refOf) => {
    const report = await bump(kind, refOf("v1.0.0"), refOf("v2.0.0"));
    expect([report.verdict, idsOf(report)]).toEqual(["block", [DATABASE]]);
    expect(report.removals[0].edit.file).toBe("clusters/prod/vendor.yaml");
  });

  test("that only gains objects is quiet", async () => {
    expect(await bump(kind, V1, { tag: "v1.1.0" })).toMatchObject({ verdict: "pass", findings: [] });
  });

  test("at a tag that is not there is unseen", async () => {
    expect(await bump(kind, V1, { tag: "v3.0.0" })).toMatchObject({ verdict: "block", findings: [{ rule: "unseen" }] });
  });

  test("is not fetched with the network off, unless its digest is in the cache", async () => {
    const pinned = (...args) => bump(kind, pin("v1.0.0"), pin("v2.0.0"), { args: [`--chart-cache=${cache}`, ...args] });
    const cache = temporary();
    requests.length = 0;
    const offline = await pinned("--no-network");
    expectUnseen(offline, "the network is off");
    expect([requests, offline.coverage]).toEqual([[], { owners: 2, seen: 1 }]);
    await pinned();
    expect(idsOf(await pinned("--no-network"))).toEqual([DATABASE]);
  });

  test("that is too large is unseen", async () => {
    if (kind === "OCIRepository") await push("huge", write(temporary(), huge()));
    else {
      git(join(root, "app"), "config", "core.compression", "0");
      commit(join(root, "app"), { files: huge(), tag: "huge" });
    }
    expectUnseen(await bump(kind, V1, { tag: "huge" }), "larger than the limit of 100 MiB");
  });
});

test.each([
  ["auths", "DOCKER_CONFIG", "config.json"],
  ["credHelpers", "DOCKER_CONFIG", "config.json"],
  ["credsStore", "DOCKER_CONFIG", "config.json"],
  ["auths", "REGISTRY_AUTH_FILE", "auth.json"],
  ["auths", "XDG_RUNTIME_DIR", "containers/auth.json"],
])("a registry gets the login in the %s of %s", async (key, variable, file) => {
  const front = await startHttps(({ url, headers }, response) => {
    if (url.startsWith("/token") && headers.authorization === LOGIN) response.end('{"token":"pass"}');
    else if (headers.authorization === "Bearer pass")
      response.writeHead(307, { location: `http://${registry.host}${url}` }).end();
    else response.writeHead(401, { "www-authenticate": `Bearer realm="${front.url}/token"` }).end();
  });
  const { host } = new URL(front.url);
  const config = { auths: { [host]: { auth: LOGIN.slice(6) } }, credHelpers: { [host]: "test" }, credsStore: "test" };
  const home = write(temporary(), {
    [file]: JSON.stringify({ [key]: config[key] }),
    "docker-credential-test": `#!/bin/sh\n[ "$(cat)" = ${host} ] && echo '{"Username":"reader","Secret":"open-sesame"}'`,
  });
  chmodSync(join(home, "docker-credential-test"), 0o755);
  const env = {
    DOCKER_CONFIG: temporary(),
    [variable]: variable.endsWith("FILE") ? join(home, file) : home,
    PATH: `${home}:${process.env.PATH}`,
    SSL_CERT_FILE: front.certificate,
  };
  const report = await bump("OCIRepository", V1, V2, { url: `oci://${host}/vendor/app`, env });
  await front.stop();
  expect(idsOf(report)).toEqual([DATABASE]);
});

test("a branch is followed", async () => {
  expect(idsOf(await bump("GitRepository", { branch: "one" }, V2))).toEqual([DATABASE]);
});

test("git's own login is used, and neither the workflow's token nor a manifest's password", async () => {
  const url = `${server.url}/private`;
  requests.length = 0;
  const env = { GITHUB_TOKEN: "workflow", INPUT_TOKEN: "workflow" };
  expectUnseen(
    await bump("GitRepository", V1, V2, { url: url.replace("//", "//reader:open-sesame@"), env }),
    "Username",
  );
  expect(requests.filter(({ headers }) => headers.authorization)).toEqual([]);

  const config = write(temporary(), { config: `[http "${server.url}"]\n  extraHeader = Authorization: ${LOGIN}\n` });
  expect(
    idsOf(await bump("GitRepository", V1, V2, { url, env: { GIT_CONFIG_GLOBAL: join(config, "config") } })),
  ).toEqual([DATABASE]);
});

test("a server that hangs is given up on", async () => {
  expectUnseen(
    await bump("GitRepository", V1, V2, { url: `${server.url}/hangs`, args: ["--timeout=5"] }),
    "did not deliver it in 5 seconds",
  );
});

test("only https and ssh are fetched", async () => {
  for (const url of [
    join(root, "app"),
    `file://${root}/app`,
    server.url.replace("https", "http"),
    "ext::false",
    "ssh://-oProxyCommand=false/app",
  ])
    expectUnseen(await bump("GitRepository", V1, V2, { url }), "its URL is not https or ssh");
});
