// Times each command through the CLI, the Action, the library and MCP: node bench/doors.mjs REPOSITORY BASE HEAD
import { mkdtempSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { Client } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { useTools } from "../scripts/tools.mjs";
import { CLI, git, guard, inSeconds, scratch, timed } from "./measure.mjs";

const [directory, ...revisions] = process.argv.slice(2);
if (revisions.length !== 2) throw new Error("Give a repository, a base and a head.");
await useTools(["flux", "helm"]);
const cwd = resolve(directory);
const [base, head] = revisions.map((revision) => git(cwd, "rev-parse", revision));
const DIST = dirname(CLI);

const COMMANDS = {
  check: { base, head },
  audit: { head: base },
  replay: { head, last: 10 },
  protect: { irreplaceable: true },
  stage: { base, head },
};

/** A run that fails is quick, so it must not pass for a figure. */
function checked(result, report) {
  if (!report || report.verdict === "error") throw new Error(`It failed: ${report?.errors ?? result.stdout}`);
  return result;
}

async function cli(command, options) {
  const flags = Object.entries(options).map(([name, value]) => (value === true ? `--${name}` : `--${name}=${value}`));
  const result = await guard(cwd, [command, ...flags]);
  return checked(result, result.report);
}

/** With no checkout, as in the README's workflow. The repository is served from the disk, so fetching it is included. */
async function action(command, options) {
  const runner = mkdtempSync(join(scratch, "runner-"));
  const [event, output, summary] = ["event", "output", "summary"].map((name) => join(runner, name));
  for (const file of [event, output, summary]) writeFileSync(file, file === event ? "{}" : "");
  const settings = ["allowFilter", "allowAnySHA1InWant"].map((name) => `--config=uploadpack.${name}=true`);
  git(runner, "clone", "--quiet", "--bare", "--shared", ...settings, cwd, "acme/fleet");
  const inputs = Object.entries({ command, "no-network": true, ...options });
  const result = await timed(process.execPath, [join(DIST, "action.js")], {
    cwd: runner,
    env: {
      ...Object.fromEntries(inputs.map(([name, value]) => [`INPUT_${name.toUpperCase()}`, String(value)])),
      GITHUB_EVENT_NAME: "workflow_dispatch",
      GITHUB_EVENT_PATH: event,
      GITHUB_OUTPUT: output,
      GITHUB_STEP_SUMMARY: summary,
      GITHUB_SERVER_URL: pathToFileURL(runner).href,
      GITHUB_REPOSITORY: "acme/fleet",
      GITHUB_SHA: options.head,
      GITHUB_WORKSPACE: runner,
      RUNNER_TEMP: runner,
    },
  });
  const [file] = /^.*report\.json$/m.exec(readFileSync(output, "utf8")) ?? [];
  return checked(result, file && JSON.parse(readFileSync(file, "utf8")));
}

async function library(command, options) {
  const script = `const { ${command} } = await import(${JSON.stringify(pathToFileURL(join(DIST, "index.js")).href)});
    console.log(JSON.stringify(await ${command}(${JSON.stringify({ ...options, noNetwork: true })})));`;
  const result = await timed(process.execPath, ["--input-type=module", "--eval", script], { cwd });
  return checked(result, result.stdout && JSON.parse(result.stdout));
}

/** From the start of the server to its answer. */
async function mcp(name, options) {
  const start = performance.now();
  const client = new Client({ name: "bench", version: "1" });
  const env = { ...process.env, KUBECONFIG: "/dev/null" };
  const args = [CLI, "mcp", "--no-network"];
  await client.connect(new StdioClientTransport({ command: process.execPath, args, cwd, env }));
  const { structuredContent, content } = await client.callTool({ name, arguments: options }, { timeout: 600_000 });
  const seconds = (performance.now() - start) / 1000;
  await client.close();
  return checked({ seconds, stdout: content[0]?.text }, structuredContent);
}

const DOORS = [
  [cli, Object.keys(COMMANDS)],
  [action, ["check", "audit"]],
  [library, ["check", "audit", "replay"]],
  [mcp, ["check", "audit", "protect", "stage"]],
];

console.log("| Command | CLI | Action | Library | MCP |\n|---|--:|--:|--:|--:|");
for (const [command, options] of Object.entries(COMMANDS)) {
  const cells = [];
  for (const [door, commands] of DOORS)
    cells.push(commands.includes(command) ? inSeconds(await door(command, options)) : "");
  console.log(`| \`${command}\` | ${cells.join(" | ")} |`);
}
