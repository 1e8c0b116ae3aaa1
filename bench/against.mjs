// Runs one check with this bundle and with another, in CPU time. It needs GNU time.

import { join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { CLI, inSeconds, median, ratio, timed } from "./measure.mjs";

/** A check that takes longer runs only once. */
const SHORT_SECONDS = 3;

/** The CPU time includes every program that the check starts. The memory is that of the largest process. */
async function usage(cli, cwd, base, head) {
  const command = [process.execPath, cli, "check", `--base=${base}`, `--head=${head}`, "--no-network", "--format=json"];
  const { stdout, stderr } = await timed("time", ["--format=%U %S %M", ...command], { cwd });
  if (!stdout) throw new Error(`${cli} gave no report. ${stderr || "Install GNU time."}`);
  const [user, system, kilobytes] = stderr.trim().split("\n").at(-1).split(" ").map(Number);
  return { seconds: user + system, megabytes: Math.round(kilobytes / 1024), report: JSON.parse(stdout) };
}

async function steadyUsage(...check) {
  const first = await usage(...check);
  return first.seconds > SHORT_SECONDS ? first : median(3, () => usage(...check));
}

export async function benchAgainst(dist, label, ...change) {
  const [ours, other] = [await steadyUsage(CLI, ...change), await steadyUsage(join(dist, "cli.js"), ...change)];
  const line = (each) =>
    `${inSeconds(each)} of CPU, ${each.megabytes} MB (${each.report.verdict}, ${each.report.counts.total} removals)`;
  const memory = (ours.megabytes / other.megabytes).toPrecision(3);
  const reports = isDeepStrictEqual(ours.report, other.report) ? "are equal" : "differ";
  console.log(`${label}: ${ratio(other, ours)} times as fast, in ${memory} times the memory; the reports ${reports}`);
  console.log(`  this bundle: ${line(ours)}\n  the other: ${line(other)}`);
}
