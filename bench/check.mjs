// Times check against the baseline, and against itself at a tenth of the size.

import { join } from "node:path";
import { memoize } from "es-toolkit";
import { benchAgainst } from "./against.mjs";
import { generateFleet, OBJECTS_PER_APP } from "./fleet.mjs";
import { flate, fluxAlone, gitAlone } from "./floors.mjs";
import { baseline, guard, inSeconds, median, ratio, scratch, timed } from "./measure.mjs";

const check = (repository, base, head, runs = 5, options = {}) =>
  median(runs, () => guard(repository, ["check", `--base=${base}`, `--head=${head}`], options));

export async function benchCommit(label, repository, base, head) {
  const ours = await check(repository, base, head, 7);
  const all = await baseline(repository, base, head, ours.report.clusters);
  const floor = await fluxAlone(repository, base, head);
  console.log(`${label}: ${inSeconds(ours)} (${ours.report.verdict})`);
  console.log(`  ${ratio(all, ours)} times faster than the baseline (${all.builds} builds, ${inSeconds(all)})`);
  console.log(
    `  ${ratio(ours, all.slowest)} times its slowest flux build (${all.slowest.name}, ${inSeconds(all.slowest)})`,
  );
  console.log(
    `  Node's start and the check's flux runs alone: ${inSeconds(floor)}, ${ratio(floor, all.slowest)} times that build`,
  );
}

async function benchDocs(repository) {
  const docs = await check(repository, "main", "docs", 21);
  const node = await median(21, () => timed(process.execPath, ["-e", "0"]));
  const floor = await gitAlone(repository, "main", "docs");
  console.log(
    `A commit that Flux does not read: ${inSeconds(docs)}, ${ratio(docs, node)} times node -e 0 (${inSeconds(node)})`,
  );
  console.log(`  Only reading both commits through simple-git: ${inSeconds(floor)}, ${ratio(floor, node)} times`);
}

async function benchOneApp(small, large, size) {
  const [few, many] = [await check(small, "main", "one-app"), await check(large, "main", "one-app")];
  const floors = [await fluxAlone(small, "main", "one-app"), await fluxAlone(large, "main", "one-app")];
  console.log(
    `One app among ${size} Kustomizations and ${size * OBJECTS_PER_APP} objects: ${inSeconds(many)}, ${ratio(many, few)} times a tenth of that (${inSeconds(few)})`,
  );
  console.log(
    `  Node's start and the flux runs alone: ${inSeconds(floors[1])}, ${ratio(floors[1], floors[0])} times (${inSeconds(floors[0])})`,
  );
  const peer = [await flate(small, "main", "one-app"), await flate(large, "main", "one-app")];
  console.log(
    peer[0]
      ? `  flate diff: ${inSeconds(peer[1])}, ${ratio(peer[1], peer[0])} times (${inSeconds(peer[0])})`
      : "  flate is not on PATH",
  );
}

async function benchRemoval(small, large) {
  const some = await check(small, "main", "nothing-left", 1, { peak: true });
  const all = await check(large, "main", "nothing-left", 1, { peak: true });
  console.log(`Removing all of it: ${inSeconds(all)}, ${ratio(all, some)} times a tenth of that (${inSeconds(some)})`);
  console.log(
    `  ${all.report.counts.total} removals, ${Math.round(all.megabytes)} MB at the peak (${Math.round(some.megabytes)} MB for a tenth)`,
  );
}

async function benchEveryApp(small, size) {
  const every = await check(small, "main", "every-app", 1);
  const all = await baseline(small, "main", "every-app", every.report.clusters);
  console.log(
    `A change to each of ${size / 10} Kustomizations: ${inSeconds(every)}, ${ratio(all, every)} times faster than the baseline`,
  );
}

/** Each case is a branch of the generated fleets. `share` is the part of the size at which two bundles are compared. */
export const CASES = {
  docs: { share: 0.1, bench: (fleet, size) => benchDocs(fleet(size / 10)) },
  "one-app": { share: 1, bench: (fleet, size) => benchOneApp(fleet(size / 10), fleet(size), size) },
  "nothing-left": { share: 1, bench: (fleet, size) => benchRemoval(fleet(size / 10), fleet(size)) },
  "every-app": { share: 0.1, bench: (fleet, size) => benchEveryApp(fleet(size / 10), size) },
};

export async function benchFleets(size, names, against) {
  const fleet = memoize((apps) => generateFleet(join(scratch, `fleet-${apps}`), apps));
  for (const name of names) {
    const { share, bench } = CASES[name];
    const apps = Math.ceil(size * share);
    if (against) await benchAgainst(against, `${name}, ${apps} apps`, fleet(apps), "main", name);
    else await bench(fleet, size);
  }
}
