// Sources for the gate to hold: a real API server and a real Git server, each behind a hook that can bring a fault.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { request as forward } from "node:https";
import { createInterface } from "node:readline";
import { buffer } from "node:stream/consumers";
import { afterAll, beforeAll, onTestFinished } from "vitest";
import { startCluster } from "./cluster.ts";
import { serveGit } from "./git-server.ts";
import { claim, configMap, configMaps, namespace, range, secret, source, sync, yaml } from "./manifests.ts";
import { CLI, json, succeed } from "./programs.ts";
import { commit, createRepository, git, temporary } from "./repository.ts";
import { startHttps } from "./servers.ts";

export const PASSWORD = "deploy-token-0123456789";
export const ALLOW = "flux-prune-guard/allow";
export const HELD = "flux-prune-guard/held";
const NAMES = range(24).map((n) => `fleet-${n}`);

/** Objects for apps/. Each source's Kustomization gives them a namespace of their own. */
export const APPS = {
  "apps/ballast.yaml": yaml(configMaps("ballast", 2, null)),
  "apps/old.yaml": yaml(configMaps("old", 6, null)),
  "apps/data.yaml": yaml(claim("data")),
};
export const routine = (key) => ({ "apps/settings.yaml": yaml(configMap("settings", null, {}, { key })) });

/** Starts a cluster that has the gate's printed RBAC, and gives a way to add a source to it. */
export function gatedSources() {
  const free = [...NAMES];
  let cluster;
  let token;

  beforeAll(async () => {
    cluster = await startCluster();
    const flags = NAMES.flatMap((name) =>
      ["Git", "OCI"].map((kind) => `--source=${kind}Repository/flux-system/${name}`),
    );
    await cluster.apply(await succeed(process.execPath, [CLI, "gate", "--manifests", ...flags]));
    token = await cluster.tokenOf("flux-prune-guard-gate");
  });
  afterAll(() => cluster?.stop());

  /** `hooks.api` and `hooks.git` hear each request first. One that gives true has answered it. */
  async function servers(root, hooks) {
    const api = await startHttps(async (request, response) => {
      const body = await buffer(request);
      if (await hooks.api?.(request, response)) return;
      const { method, headers } = request;
      const options = { method, headers, ca: readFileSync(cluster.address.certificate) };
      // The cluster can stop while a gate that was left running still asks.
      const [answer] = await once(forward(cluster.address.url + request.url, options).end(body), "response").catch(
        () => [],
      );
      if (!answer) return void response.destroy();
      await hooks.answered?.(request);
      answer.pipe(response.writeHead(answer.statusCode, answer.headers));
    });
    const forge = await startHttps(async (request, response) => {
      if (await hooks.git?.(request, response)) return;
      if (request.headers.authorization === `Basic ${btoa(`git:${PASSWORD}`)}`)
        return serveGit(root, request, response);
      response.writeHead(401, { "www-authenticate": "Basic" }).end();
    });
    onTestFinished(() => [api, forge].forEach(({ stop }) => void stop()));
    return { api, forge };
  }

  return async function gated({ files = APPS, kind = "GitRepository", spec = {}, reader = {}, login, served } = {}) {
    const name = free.shift();
    const directory = createRepository({ base: files });
    git(directory, "switch", "main");
    const hooks = {};
    const { api, forge } = await servers(directory, hooks);
    const kubectl = (...args) => cluster.kubectl([...args, "--namespace=flux-system"]);
    const live = async () => JSON.parse(await kubectl("get", kind, name, "--output=json", "--show-managed-fields"));
    const pin = async () => Object.entries((await live()).spec.ref).find(([key]) => /commit|digest/.test(key))?.[1];
    const start = git(directory, "rev-parse", "HEAD");
    const ca = readFileSync(forge.certificate, "utf8");
    const fields = { url: `${forge.url}/.git`, ref: { branch: "main" }, secretRef: { name }, ...spec };
    await cluster.apply(
      yaml(
        namespace(name),
        secret(name, login ?? { username: "git", password: PASSWORD, "ca.crt": ca }, "flux-system"),
        source(kind, name, fields),
        sync(name, "./apps", { sourceRef: { kind, name }, targetNamespace: name, ...reader }),
      ),
    );

    /** The controllers' part: they serve a revision, and apply it. */
    async function apply(commit, revision = `main@sha1:${commit}`) {
      const checkout = temporary();
      git(checkout, "clone", directory, ".");
      git(checkout, "checkout", commit);
      const artifact = { revision, path: "a", url: "a", digest: "sha256:0", lastUpdateTime: new Date().toISOString() };
      await kubectl(
        "patch",
        kind,
        name,
        "--subresource=status",
        "--type=merge",
        "-p",
        JSON.stringify({ status: { artifact } }),
      );
      await cluster.reconcile(name, checkout, "./apps", revision);
    }
    await apply(start, served);

    const args = ["gate", `--source=${kind}/flux-system/${name}`, "--no-network"];
    const env = cluster.envFor(token, api);

    /** The gate as a long-running process. */
    function launch(...flags) {
      const child = spawn(process.execPath, [CLI, ...args, ...flags], { env: { ...process.env, ...env } });
      const lines = [];
      createInterface({ input: child.stdout }).on("line", (line) => lines.push(line));
      onTestFinished(() => void child.kill());
      return { child, lines, exited: once(child, "exit") };
    }

    return {
      name,
      directory,
      start,
      hooks,
      cluster,
      env,
      kubectl,
      live,
      pin,
      apply,
      launch,
      push: (changes, message) => commit(directory, { files: changes, message }),
      pass: (...flags) =>
        json(directory, [...args, ...(flags.includes("--release") ? [] : ["--once"]), ...flags], { env }),
      allow: (revision) => kubectl("annotate", "--overwrite", kind, name, `${ALLOW}=${revision}`),
      held: async () => (await live()).metadata.annotations?.[HELD],
      events: async () =>
        JSON.parse(await kubectl("get", "events", `--field-selector=involvedObject.name=${name}`, "--output=json"))
          .items,
    };
  };
}
