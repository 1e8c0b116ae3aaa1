// Times the built CLI and the baseline, side by side.
import { execFile, execFileSync } from "node:child_process";
import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { availableParallelism, tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import pLimit from "p-limit";

export const CLI = fileURLToPath(new URL("../dist/cli.js", import.meta.url));
export const scratch = mkdtempSync(join(tmpdir(), "bench-"));
process.on("exit", () => rmSync(scratch, { recursive: true, force: true }));

// A hosted runner has no extra certificates, whose loading would flatter every ratio to `node -e 0`.
const { NODE_EXTRA_CA_CERTS: _, ...inherited } = process.env;
const ENV = { ...inherited, KUBECONFIG: "/dev/null" };

export const git = (cwd, ...args) => execFileSync("git", args, { cwd, encoding: "utf8" }).trim();

export function timed(program, args, { cwd, env } = {}) {
  const start = performance.now();
  return new Promise((resolve) => {
    execFile(program, args, { cwd, env: { ...ENV, ...env }, maxBuffer: 1 << 30 }, (_error, stdout, stderr) =>
      resolve({ seconds: (performance.now() - start) / 1000, stdout, stderr }),
    );
  });
}

export async function median(runs, measure) {
  const results = [];
  for (let run = 0; run < runs; run++) results.push(await measure());
  return results.sort((a, b) => a.seconds - b.seconds)[runs >> 1];
}

const PEAK = "data:text/javascript,process.on('exit',()=>console.error(process.resourceUsage().maxRSS))";

/** One cold run of the CLI. `peak` also gives its peak memory. */
export async function guard(cwd, args, { env, peak } = {}) {
  const flags = peak ? ["--import", PEAK] : [];
  const result = await timed(process.execPath, [...flags, CLI, ...args, "--no-network", "--format=json"], { cwd, env });
  return { ...result, report: JSON.parse(result.stdout), megabytes: Number(result.stderr) / 1024 };
}

/**
 * The flux builds that a command runs, in order, each in a directory of its own. A wrapper around flux copies them. With
 * `alone` it fails each batch, after which the guard builds its members one by one.
 */
export async function recordBuilds(repository, args, { alone } = {}) {
  const record = mkdtempSync(join(scratch, "builds-"));
  const flux = execFileSync("sh", ["-c", "command -v flux"], { encoding: "utf8" }).trim();
  const wrapper = `#!/bin/sh
${alone ? 'case "$*" in *--recursive*) echo ✗ >&2; exit 1;; esac' : ""}
if [ "$1" = build ]; then
  copy=$(mktemp -d "${record}/copy-XXXXXX") && echo "$copy" >>"${record}/order" && cp -R ../. "$copy" && printf '%s\\n' "$@" >"$copy/args"
fi
exec "${flux}" "$@"
`;
  writeFileSync(join(record, "flux"), wrapper, { mode: 0o755 });
  await guard(repository, args, { env: { PATH: `${record}:${ENV.PATH}` } });
  const linesOf = (file) => readFileSync(file, "utf8").trimEnd().split("\n");
  return linesOf(join(record, "order")).map((copy) => ({
    cwd: join(copy, "source"),
    args: linesOf(join(copy, "args")),
  }));
}

/**
 * One whole build of each Kustomization of one side. An audit builds them all, but a large one in parts and with no CRD
 * schemas, so each one's last build gets the files of its others, as Git has them.
 */
async function buildsOf(repository, commit, cluster) {
  const last = new Map();
  const all = await recordBuilds(repository, ["audit", `--head=${commit}`, `--entry=${cluster}`], { alone: true });
  for (const build of all.filter(({ args }) => args.at(-1) !== "patches")) {
    const earlier = last.get(String(build.args));
    if (earlier) cpSync(earlier.cwd, build.cwd, { recursive: true, force: false });
    last.set(String(build.args), build);
  }
  for (const { cwd } of last.values()) {
    for (const path of readdirSync(cwd, { recursive: true }).filter((each) => /\.ya?ml$/.test(each))) {
      if (!readFileSync(join(cwd, path), "utf8").includes("openAPIV3Schema:")) continue;
      writeFileSync(
        join(cwd, path),
        execFileSync("git", ["show", `${commit}:${path}`], { cwd: repository, maxBuffer: 1 << 28 }),
      );
    }
  }
  return [...last.values()];
}

/** Every Kustomization built with flux on both sides, on all cores. Only flux's own time counts. */
export async function baseline(repository, base, head, clusters) {
  const builds = [];
  for (const commit of [base, head]) {
    for (const cluster of clusters) builds.push(...(await buildsOf(repository, commit, cluster)));
  }
  const build = ({ cwd, args }) => timed("flux", args, { cwd });
  const start = performance.now();
  const times = await pLimit(availableParallelism()).map(builds, build);
  const seconds = (performance.now() - start) / 1000;
  const slowest = builds[times.indexOf(times.toSorted((a, b) => b.seconds - a.seconds)[0])];
  return {
    seconds,
    builds: builds.length,
    slowest: { name: slowest.args.at(-1), ...(await median(5, () => build(slowest))) },
  };
}

export const inSeconds = ({ seconds }) => `${seconds.toPrecision(3)} s`;
export const ratio = (a, b) => (a.seconds / b.seconds).toPrecision(3);
