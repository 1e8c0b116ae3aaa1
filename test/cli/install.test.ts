import { spawn } from "node:child_process";
import { cpSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { load } from "js-yaml";
import { expect, test } from "vitest";
import { dropOld, withOld } from "../support/manifests.ts";
import { ROOT, run, succeed } from "../support/programs.ts";
import { commit, createRepository, git, temporary, write } from "../support/repository.ts";

async function tarball() {
  const directory = temporary();
  await succeed("npm", ["pack", `--pack-destination=${directory}`], { cwd: ROOT });
  return join(directory, readdirSync(directory)[0]);
}

/** A copy of the work tree, so that uncommitted work is tested too. */
function gitUrl() {
  const directory = temporary();
  for (const name of readdirSync(ROOT).filter((each) => ![".git", ".tools", "node_modules"].includes(each))) {
    cpSync(join(ROOT, name), join(directory, name), { recursive: true });
  }
  git(directory, "init");
  commit(directory, {});
  return `git+file://${directory}`;
}

const INITIALIZE = { protocolVersion: "2025-06-18", capabilities: {}, clientInfo: { name: "test", version: "1" } };

/** One call to the MCP server, with no SDK, since the project that installs us has none. */
async function overMcp(node, command, cwd) {
  const server = spawn(node, [command, "mcp"], { cwd });
  const send = (message) => server.stdin.write(`${JSON.stringify({ jsonrpc: "2.0", ...message })}\n`);
  send({ id: 1, method: "initialize", params: INITIALIZE });
  for await (const line of createInterface({ input: server.stdout })) {
    const { id, result } = JSON.parse(line);
    if (id === 2) server.stdin.end();
    if (id === 2) return result.structuredContent;
    send({ method: "notifications/initialized" });
    send({ id: 2, method: "tools/call", params: { name: "check", arguments: {} } });
  }
}

const PROGRAM = `import { check, type Report } from "flux-prune-guard";
const report: Report = await check({ maxDeletions: 5, signal: AbortSignal.timeout(170_000) });
console.log(JSON.stringify(report));
// @ts-expect-error: a limit is a number
export const mistake = () => check({ maxDeletions: "5" });
`;

test.for([tarball, gitUrl])(
  "installed from a %o, the command, mcp and the typed library agree on each Node",
  async (source) => {
    const project = write(temporary(), { "package.json": '{ "type": "module" }', "program.ts": PROGRAM });
    await succeed("npm", ["install", "--offline", await source()], { cwd: project });
    await succeed(
      join(ROOT, "node_modules/.bin/tsc"),
      ["--strict", "--module", "nodenext", "--target", "es2022", "program.ts"],
      { cwd: project },
    );
    const command = join(project, "node_modules/.bin/flux-prune-guard");
    const cwd = createRepository({ base: withOld(6), change: dropOld });
    const { exitCode, stdout } = await run(command, ["check", "--format=json"], { cwd });
    const report = JSON.parse(stdout);
    expect([exitCode, report.counts.deleted]).toEqual([1, 6]);

    for (const node of ["node20", "node24"]) {
      expect(await run(node, [command, "check", "--format=json"], { cwd })).toEqual({ exitCode, stdout, stderr: "" });
      expect(await overMcp(node, command, cwd)).toEqual(report);
      expect(JSON.parse(await succeed(node, [join(project, "program.js")], { cwd }))).toEqual(report);
    }
  },
);

test("the pre-push hook judges the commit that is pushed, whatever is checked out", async () => {
  const cwd = createRepository({ base: withOld(6), change: dropOld });
  git(cwd, "switch", "main");
  const [{ entry, stages }] = load(readFileSync(join(ROOT, ".pre-commit-hooks.yaml"), "utf8"));
  const pushing = async (ref) => (await run(join(ROOT, entry), [], { cwd, env: { PRE_COMMIT_TO_REF: ref } })).exitCode;
  expect([stages, await pushing("pr"), await pushing("main")]).toEqual([["pre-push"], 1, 0]);
});
