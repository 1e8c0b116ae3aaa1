// Holds the guard against a small model of several Kustomizations that run in any order. The root declares `apps` and
// `db`, and `apps` declares `team`, which has the claim. Whenever some order deletes it, the guard has to report that commit.
import fc from "fast-check";
import { expect, test } from "vitest";
import { planFromGit } from "../../src/commands/git-planner.ts";
import { apps, claim, configMap, fleet, kustomize, PRUNE_DISABLED, range, sync, yaml } from "../support/manifests.ts";
import { playStories, reportsClaim } from "../support/stories.ts";

const numRuns = Number(process.env.PROPERTY_RUNS ?? 40);
const seed = Number(process.env.PROPERTY_SEED ?? 1);

// The search for refused edits plays many commits of the last 30 days, and would hide one that another search misses.
const IN_A_YEAR = Date.now() / 1000 + 365 * 86_400;

function filesWith(on) {
  const spec = (name) => ({ suspend: on.has(`${name} suspended`) || undefined });
  const dependsOn = on.has("team waits") ? [{ name: "db" }] : undefined;
  return fleet({
    ...apps(spec("apps")),
    "README.md": on.has("readme") ? "Edited" : "Hello",
    "clusters/prod/db.yaml": yaml(sync("db", "./db", spec("db"))),
    "db/map.yaml": yaml(configMap("db")),
    "apps/kustomization.yaml": kustomize({ resources: ["team.yaml", ...(on.has("apps broken") ? ["lost.yaml"] : [])] }),
    "apps/team.yaml": yaml(sync("team", "./team", { ...spec("team"), dependsOn })),
    "team/map.yaml": yaml(configMap("map")),
    "team/data.yaml": on.has("claim")
      ? yaml(claim("data", on.has("protected") ? { annotations: PRUNE_DISABLED } : {}))
      : null,
  });
}

function reconcileTeam(world, on) {
  // A dependant with the same source waits until its dependency has applied the same revision.
  if (world.teamSuspended || (world.teamWaits && !world.dbIsCurrent)) return world;
  if (on.has("claim")) return { ...world, claim: on.has("protected") ? "protected" : "plain" };
  return { ...world, claim: "unlisted", deletes: world.deletes || world.claim === "plain" };
}

/** The state after one reconciliation, for each of the four owners. */
const movesFrom = (world, on) => [
  { ...world, appsSuspended: on.has("apps suspended"), dbSuspended: on.has("db suspended") },
  world.dbSuspended ? world : { ...world, dbIsCurrent: true },
  world.appsSuspended || on.has("apps broken")
    ? world
    : { ...world, teamSuspended: on.has("team suspended"), teamWaits: on.has("team waits") },
  reconcileTeam(world, on),
];

/** Each state in which a commit can leave the cluster, once no reconciliation changes anything more. */
function afterCommit(worlds, on) {
  const reached = new Set(worlds.map((world) => JSON.stringify({ ...world, dbIsCurrent: false, deletes: false })));
  const settled = [];
  for (const state of reached) {
    const moves = movesFrom(JSON.parse(state), on).map((each) => JSON.stringify(each));
    if (moves.every((each) => each === state)) settled.push(JSON.parse(state));
    for (const each of moves) reached.add(each);
  }
  return settled;
}

const FIRST_WORLD = {
  appsSuspended: false,
  dbSuspended: false,
  teamSuspended: false,
  teamWaits: false,
  claim: "unlisted",
};

const STALLS = ["apps suspended", "db suspended", "team suspended", "apps broken", "team waits"];
const EDITS = ["claim", "claim", "claim", "protected", "readme"];
const flips = fc.uniqueArray(fc.constantFrom(...STALLS, ...EDITS), { minLength: 1, maxLength: 3 });
const stories = fc.array(
  flips.map((each) => each.join(" + ")),
  { minLength: 8, maxLength: 8 },
);

/** The commits of a story that can delete the claim, and that the guard passes without naming it. */
async function missedIn(story) {
  const plansOf = async (workspace, base, head) => ({
    plan: await planFromGit({ workspace, now: IN_A_YEAR }, base, head),
  });
  const missed = [];
  let worlds = [FIRST_WORLD];
  for (const { name, on, plan } of await playStories([story], filesWith, plansOf)) {
    worlds = afterCommit(worlds, on);
    if (worlds.some(({ deletes }) => deletes) && !reportsClaim(plan)) missed.push(name);
  }
  return missed;
}

test.for(range(numRuns, seed))("the guard reports each commit of seed %i that can delete the claim", async (seed) => {
  const [story] = fc.sample(stories, { seed, numRuns: 1 });
  expect(await missedIn(story)).toEqual([]);
});

// Random stories seldom reach these.
test.for([
  "claim, claim + team suspended, apps suspended + team suspended",
  "team waits, apps broken, db suspended + claim, claim, db suspended",
  "team waits, apps broken + claim, claim, db suspended + claim, team waits, protected + claim, db suspended",
])("the guard reports each commit that can delete the claim in: %s", async (story) => {
  expect(await missedIn(story.split(", "))).toEqual([]);
});
