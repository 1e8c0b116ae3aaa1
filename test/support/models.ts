// Holds the guard against a model of Flux: whenever some order of events deletes the claim, it has to report that commit.
import fc from "fast-check";
import { expect, test } from "vitest";
import { planFromGit } from "../../src/commands/git-planner.ts";
import { range } from "./manifests.ts";
import { playStories } from "./stories.ts";

const numRuns = Number(process.env.PROPERTY_RUNS ?? 40);
const seed = Number(process.env.PROPERTY_SEED ?? 1);

/** An error fails the check too, as when the commit breaks the build. */
const reportsClaim = (plan) =>
  plan.errors.length > 0 || plan.removals.some((each) => each.name === "data" && each.fate !== "kept");

/** The commits of a story that can delete the claim, and that the guard passes without naming it. */
async function missedIn(story, { filesWith, firstWorlds, afterCommit, now }) {
  const plansOf = async (workspace, base, head) => ({ plan: await planFromGit({ workspace, now }, base, head) });
  const missed = [];
  let [worlds, was] = [firstWorlds, new Set()];
  for (const { name, on, plan } of await playStories([story], filesWith, plansOf)) {
    worlds = afterCommit(worlds, on, was);
    was = on;
    if (worlds.some(({ deletes }) => deletes) && !reportsClaim(plan)) missed.push(name);
  }
  return missed;
}

/**
 * Declares a test for each random story, whose commits come from `flips`, and for each of `rareStories`, which random
 * ones seldom reach. A world is one state that the cluster may be in. `afterCommit(worlds, on, was)` gives the worlds
 * after a commit, from the switches that are on now and those that were on before.
 */
export function holdAgainstModel({ flips, rareStories, ...model }) {
  const stories = fc.array(
    flips.map((each) => each.join(" + ")),
    { minLength: 8, maxLength: 8 },
  );

  test.for(range(numRuns, seed))("the guard reports each commit of seed %i that can delete the claim", async (seed) => {
    const [story] = fc.sample(stories, { seed, numRuns: 1 });
    expect(await missedIn(story, model)).toEqual([]);
  });

  test.for(rareStories)("the guard reports each commit that can delete the claim in: %s", async (story) => {
    expect(await missedIn(story.split(", "), model)).toEqual([]);
  });
}
