// Holds the guard against a small model of several Kustomizations that run in any order. The root declares `apps` and
// `db`, and `apps` declares `team`, which has the claim. Whenever some order deletes it, the guard has to report that commit.
import fc from "fast-check";
import { apps, claim, configMap, fleet, kustomize, PRUNE_DISABLED, sync, yaml } from "../support/manifests.ts";
import { holdAgainstModel } from "../support/models.ts";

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

holdAgainstModel({
  filesWith,
  firstWorlds: [FIRST_WORLD],
  afterCommit,
  now: IN_A_YEAR,
  flips: fc.uniqueArray(fc.constantFrom(...STALLS, ...EDITS), { minLength: 1, maxLength: 3 }),
  rareStories: [
    "claim, claim + team suspended, apps suspended + team suspended",
    "team waits, apps broken, db suspended + claim, claim, db suspended",
    "team waits, apps broken + claim, claim, db suspended + claim, team waits, protected + claim, db suspended",
  ],
});
