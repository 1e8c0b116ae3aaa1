// Skipping an owner may change the time that a check takes, and never its report.
import fc from "fast-check";
import { expect, test } from "vitest";
import { repositoryOf, stories } from "../support/fleet-generator.ts";
import { apartFromNotes } from "../support/programs.ts";
import { createRepository } from "../support/repository.ts";
import { checkHere } from "../support/scenarios.ts";

const numRuns = Number(process.env.PROPERTY_RUNS ?? 30);
const seed = Number(process.env.PROPERTY_SEED ?? 4);

test("a check gives the same report with and without --build-all", { timeout: numRuns * 120_000 }, async () => {
  const reports = [];
  const property = fc.asyncProperty(stories, async (story) => {
    const directory = createRepository(repositoryOf(story));
    const [usual, whole] = await Promise.all([checkHere(directory), checkHere(directory, ["--build-all"])]);
    expect(apartFromNotes(usual)).toEqual(apartFromNotes(whole));
    reports.push(whole);
  });
  await fc.assert(property, { seed, numRuns, endOnFailure: true });

  // Two reports that are both empty, or both errors, agree and prove nothing.
  const share = (holds) => reports.filter(holds).length / reports.length;
  expect(
    share(({ removals }) => removals.length > 0),
    "runs with removals",
  ).toBeGreaterThan(1 / 3);
  expect(
    share(({ verdict }) => verdict === "error"),
    "runs that end in an error",
  ).toBeLessThan(1 / 5);
});
