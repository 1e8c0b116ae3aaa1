// Times check against the baseline, and against itself at a tenth of the size.
import { join } from "node:path";
import { generateFleet, OBJECTS_PER_APP } from "./fleet.mjs";
import { baseline, CLI, guard, inSeconds, median, ratio, scratch, timed } from "./measure.mjs";

const check = (repository, base, head, runs = 5, options = {}) =>
  median(runs, () => guard(repository, ["check", `--base=${base}`, `--head=${head}`], options));

export async function benchCommit(label, repository, base, head) {
  const ours = await check(repository, base, head);
  const all = await baseline(repository, base, head, ours.report.clusters);
  console.log(`${label}: ${inSeconds(ours)} (${ours.report.verdict})`);
  console.log(`  ${ratio(all, ours)} times faster than the baseline (${all.builds} builds, ${inSeconds(all)})`);
  console.log(
    `  ${ratio(ours, all.slowest)} times its slowest flux build (${all.slowest.name}, ${inSeconds(all.slowest)})`,
  );
}

export async function benchFleets(size) {
  const [small, large] = [size / 10, size].map((apps) => generateFleet(join(scratch, `fleet-${apps}`), apps));
  const scale = `${size} Kustomizations and ${size * OBJECTS_PER_APP} objects`;

  const [docs, node] = [
    await check(small, "main", "docs", 15),
    await median(15, () => timed(process.execPath, ["-e", "0"])),
  ];
  console.log(
    `A commit that Flux does not read: ${inSeconds(docs)}, ${ratio(docs, node)} times node -e 0 (${inSeconds(node)})`,
  );

  await benchCommit(`A change to each of ${size / 10} Kustomizations`, small, "main", "every-app");

  const [few, many] = [await check(small, "main", "one-app"), await check(large, "main", "one-app")];
  console.log(
    `One app among ${scale}: ${inSeconds(many)}, ${ratio(many, few)} times a tenth of that (${inSeconds(few)})`,
  );

  const some = await check(small, "main", "nothing-left", 3);
  const all = await check(large, "main", "nothing-left", 1, { peak: true });
  const args = [CLI, "check", "--base=main", "--head=nothing-left", "--no-network", "--format=markdown"];
  const { stdout } = await timed(process.execPath, args, { cwd: large });
  console.log(`Removing all of it: ${inSeconds(all)}, ${ratio(all, some)} times a tenth of that (${inSeconds(some)})`);
  console.log(
    `  ${all.report.counts.total} removals, ${Math.round(all.megabytes)} MB at the peak, a summary of ${Buffer.byteLength(stdout)} bytes`,
  );
}
