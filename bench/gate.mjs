// The gate's memory and builds, idle and over many revisions, against a real API server. It needs Node 24.
import { execFileSync, spawn } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";
import { startCluster } from "../test/support/cluster.ts";
import { serveGit } from "../test/support/git-server.ts";
import { configMap, configMaps, gitRepository, namespace, sync, yaml } from "../test/support/manifests.ts";
import { listen, wrapped } from "../test/support/programs.ts";
import { commit, createRepository, git } from "../test/support/repository.ts";
import { CLI, scratch } from "./measure.mjs";

export async function benchGate(revisions) {
  Object.assign(process.env, { TMPDIR: scratch, GIT_CONFIG_COUNT: "2" });
  Object.assign(process.env, { GIT_CONFIG_KEY_0: "user.name", GIT_CONFIG_VALUE_0: "Bench" });
  Object.assign(process.env, { GIT_CONFIG_KEY_1: "user.email", GIT_CONFIG_VALUE_1: "bench@example.com" });
  const directory = createRepository({ base: { "apps/settings.yaml": yaml(configMaps("settings", 50)) } });
  git(directory, "switch", "main");
  const server = createServer((request, response) => serveGit(directory, request, response));
  const url = `http://127.0.0.1:${await listen(server)}/.git`;
  const cluster = await startCluster();
  await cluster.apply(yaml(namespace("shop"), gitRepository("flux-system", { url }), sync("apps", "./apps")));
  await cluster.reconcile("apps", directory, "./apps");
  const revision = `main@sha1:${git(directory, "rev-parse", "HEAD")}`;
  const artifact = { revision, path: "a", url: "a", digest: "sha256:0", lastUpdateTime: new Date().toISOString() };
  const patch = ["--subresource=status", "--type=merge", "-p", JSON.stringify({ status: { artifact } })];
  await cluster.kubectl(["patch", "gitrepository", "flux-system", "--namespace=flux-system", ...patch]);

  const runs = join(scratch, "flux-runs");
  const env = { ...process.env, ...cluster.env, ...wrapped("flux", `echo >>${runs}; exec $REAL "$@"`) };
  const args = ["gate", "--source=GitRepository/flux-system/flux-system", "--interval=100ms", "--no-network"];
  const gate = spawn(process.execPath, [CLI, ...args], { env, stdio: ["ignore", "pipe", "inherit"] });
  const lines = createInterface({ input: gate.stdout })[Symbol.asyncIterator]();
  const builds = () => (existsSync(runs) ? readFileSync(runs).length : 0);
  const idle = async (label) => {
    const before = builds();
    await sleep(20_000);
    const megabytes = Math.round(Number(execFileSync("ps", ["-o", "rss=", "-p", String(gate.pid)])) / 1024);
    console.log(`The gate, idle ${label}: ${megabytes} MB, ${builds() - before} flux runs in 200 passes`);
  };

  await idle("from the start");
  for (let count = 1; count <= revisions; count++) {
    const id = commit(directory, {
      files: { "apps/version.yaml": yaml(configMap("version", "shop", {}, { n: `v${count}` })) },
    });
    while (JSON.parse((await lines.next()).value).pin !== id);
    if (count % (revisions / 5) === 0) await idle(`after ${count} revisions`);
  }
  gate.kill();
  server.close();
  await cluster.stop();
}
