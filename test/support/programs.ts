import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { chmodSync, existsSync, readdirSync, readFileSync, symlinkSync } from "node:fs";
import { createServer } from "node:net";
import { resolve as absolute, delimiter, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { BIN, ROOT } from "../../scripts/tools.mjs";
import { temporary, write } from "./repository.ts";

export { BIN, ROOT };
export const CLI = join(ROOT, "dist/cli.js");

export function run(program, args, { cwd, env, input = "" } = {}) {
  return new Promise((resolve) => {
    const options = { cwd, env: { ...process.env, ...env }, maxBuffer: 1 << 28 };
    const child = execFile(program, args, options, (error, stdout, stderr) =>
      resolve({ exitCode: error ? error.code : 0, stdout, stderr }),
    );
    child.stdin.on("error", () => {}).end(input);
  });
}

export async function succeed(program, args, options) {
  const { exitCode, stdout, stderr } = await run(program, args, options);
  if (exitCode !== 0) throw new Error(`${program} ${args.join(" ")} exited with ${exitCode}: ${stdout}${stderr}`);
  return stdout;
}

/** The built CLI. */
export const cli = (cwd, args, options) => run(process.execPath, [CLI, ...args], { cwd, ...options });

export async function json(cwd, args, options) {
  const result = await cli(cwd, [...args, "--format=json"], options);
  return { ...result, ...JSON.parse(result.stdout) };
}

export const PR = ["--base=main", "--head=pr"];

export const check = (cwd, args = [], options) => json(cwd, ["check", ...PR, "--no-network", ...args], options);

/** The reports with and without `--build-all` may differ only in their notes. */
export const apartFromNotes = ({ exitCode, stdout }) => ({ exitCode, ...JSON.parse(stdout), notes: undefined });

export const idOf = ({ kind, namespace, name }) => [kind, namespace, name].filter(Boolean).join("/");
export const idsOf = ({ removals }, fate = "deleted") =>
  removals
    .filter((each) => each.fate === fate)
    .map(idOf)
    .sort();
export const rulesOf = ({ findings }) => [...new Set(findings.map(({ rule }) => rule))];

/** An environment in which this shell script runs in place of a program. `$REAL` is the real one. */
export function wrapped(name, script, real = name) {
  const directory = write(temporary(), { [name]: `#!/bin/sh\nREAL=${join(BIN, real)}\n${script}\n` });
  chmodSync(join(directory, name), 0o755);
  return { PATH: `${directory}:${process.env.PATH}` };
}

/** An environment with every program of PATH but these, and no cached download. */
export function lacking(programs) {
  const directory = temporary();
  const taken = new Set(programs);
  for (const folder of process.env.PATH.split(delimiter).filter(existsSync)) {
    for (const name of readdirSync(folder).filter((each) => !taken.has(each))) {
      taken.add(name);
      symlinkSync(absolute(folder, name), join(directory, name));
    }
  }
  const cache = temporary();
  return { PATH: directory, XDG_CACHE_HOME: cache, RUNNER_TOOL_CACHE: cache };
}

export async function listen(server) {
  await once(server.listen(0, "127.0.0.1"), "listening");
  return server.address().port;
}

export async function freePort() {
  const server = createServer();
  const port = await listen(server);
  await once(server.close(), "close");
  return port;
}

export async function until(ready, what) {
  for (let attempt = 0; attempt < 600; attempt++) {
    if (await ready()) return;
    await sleep(200);
  }
  throw new Error(`Gave up waiting for ${what}`);
}

/** Starts a server, and gives the function that stops it. */
export function daemon(program, args, cwd, env) {
  const child = spawn(program, args, { cwd, env: { ...process.env, ...env }, stdio: "ignore" });
  const exited = once(child, "exit");
  return async () => {
    child.kill("SIGKILL");
    await exited;
  };
}

/** Whether the process whose id is in this file is alive. A killed one stays listed, as Z, until something reaps it. */
export const isRunning = async (pidFile) =>
  /^[^Z]/.test((await run("ps", ["-o", "stat=", "-p", readFileSync(pidFile, "utf8").trim()])).stdout);
