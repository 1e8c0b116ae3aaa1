// Compares replay with separate checks, in time and in result, on commits spread evenly over the history.
import { guard, inSeconds, ratio } from "./measure.mjs";

const SAMPLES = 50;

const outcomeOf = (verdict, removals, rules) => JSON.stringify([verdict, removals, [...new Set(rules)].sort()]);

export async function benchReplay(repository) {
  const replay = await guard(repository, ["replay"]);
  const { commits, counts } = replay.report;
  const spread = (list, count) =>
    list.length <= count ? list : Array.from({ length: count }, (_, n) => list[Math.floor((n * list.length) / count)]);
  const sample = spread(commits, SAMPLES);
  // An even sample is mostly routine, so agreement is also tried where there is something to disagree on.
  const eventful = spread(
    commits.filter((commit) => commit.verdict !== "pass" || commit.removals > 0),
    SAMPLES,
  );

  let seconds = 0;
  const differing = [];
  for (const commit of new Set([...sample, ...eventful])) {
    const check = await guard(repository, ["check", `--base=${commit.id}^`, `--head=${commit.id}`]);
    const { verdict, counts, findings } = check.report;
    const rules = findings.filter(({ level }) => level === "block").map(({ rule }) => rule);
    if (sample.includes(commit)) seconds += check.seconds;
    if (outcomeOf(verdict, counts.total, rules) !== outcomeOf(commit.verdict, commit.removals, commit.rules))
      differing.push(commit);
  }
  const agreed = (list) => `${list.filter((commit) => !differing.includes(commit)).length} of ${list.length}`;
  const [each, separate] = [{ seconds: replay.seconds / commits.length }, { seconds: seconds / sample.length }];
  const accidents = commits.filter((commit) => commit.likelyAccident).map(({ id }) => id.slice(0, 8));
  console.log(
    `replay: ${commits.length} commits in ${inSeconds(replay)}; ${counts.blocked} blocked; likely accidents: ${accidents.join(" ") || "none"}`,
  );
  console.log(`  a commit: ${inSeconds(each)}, ${ratio(each, separate)} of a separate check (${inSeconds(separate)})`);
  console.log(
    `  agrees with check on ${agreed(sample)} sampled commits, and ${agreed(eventful)} with removals or errors`,
  );
  for (const { id } of differing) console.log(`  differs on ${id}`);
  if (differing.length > 0) process.exitCode = 1;
}
