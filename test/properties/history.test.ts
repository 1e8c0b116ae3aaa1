// Skipping a commit may make a report more cautious. It may never let through what the fold over every commit blocks.

import { memoize } from "es-toolkit";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { planFromGit } from "../../src/commands/git-planner.ts";
import { reportOn } from "../../src/verdict/verdict.ts";
import {
  bootstrap,
  claim,
  configMap,
  deployment,
  kustomize,
  namespace,
  PRUNE_DISABLED,
  range,
  sync,
  yaml,
} from "../support/manifests.ts";
import { idOf } from "../support/programs.ts";
import { playStories } from "../support/stories.ts";

const numRuns = Number(process.env.PROPERTY_RUNS ?? 40);
const seed = Number(process.env.PROPERTY_SEED ?? 1);

const STALLS = ["suspended", "broken", "dangling", "immutable"].flatMap((how) => [`apps ${how}`, `team ${how}`]);
const EDITS = [
  ...["protects", "drops claim", "drops map", "stops pruning", "forces"].flatMap((how) => [
    `apps ${how}`,
    `team ${how}`,
  ]),
  ...["team orphans", "team leaves", "team waits", "infra suspended", "infra dangling"],
];

/** The root declares `infra` and `apps`, and `apps` declares `team`. Each switch that is `on` changes one thing. */
function filesWith(on) {
  const owner = (name, spec) =>
    sync(name, `./${name}`, {
      suspend: on.has(`${name} suspended`) || undefined,
      prune: !on.has(`${name} stops pruning`),
      force: on.has(`${name} forces`) || undefined,
      deletionPolicy: on.has(`${name} orphans`) ? "Orphan" : undefined,
      dependsOn: on.has(`${name} dangling`) ? [{ name: "absent" }] : undefined,
      ...spec,
    });
  const directory = (name, more) => {
    const files = {
      "web.yaml": yaml(deployment(name, "web:1", on.has(`${name} immutable`) ? "other" : name)),
      "map.yaml": on.has(`${name} drops map`) ? null : yaml(configMap(name)),
      "claim.yaml": on.has(`${name} drops claim`)
        ? null
        : yaml(claim(name, on.has(`${name} protects`) ? { annotations: PRUNE_DISABLED } : {})),
      ...more,
    };
    const resources = [
      ...Object.keys(files).filter((file) => files[file]),
      ...(on.has(`${name} broken`) ? ["lost.yaml"] : []),
    ];
    const all = Object.entries({ ...files, "kustomization.yaml": kustomize({ resources }) });
    return Object.fromEntries(all.map(([file, text]) => [`${name}/${file}`, text]));
  };
  const team = owner("team", on.has("team waits") ? { dependsOn: [{ name: "infra" }] } : {});
  return {
    ...bootstrap(),
    "clusters/prod/infra.yaml": yaml(owner("infra")),
    "clusters/prod/apps.yaml": yaml(owner("apps")),
    "README.md": on.has("readme") ? "Edited" : "Hello",
    "infra/store.yaml": yaml(namespace("store")),
    "infra/shop.yaml": on.has("namespace goes") ? null : yaml(namespace("shop")),
    ...directory("apps", { "team.yaml": on.has("team leaves") ? null : yaml(team) }),
    ...directory("team"),
  };
}

const edits = (maxLength) => fc.array(fc.constantFrom(...EDITS, ...EDITS, ...STALLS), { minLength: 1, maxLength });

/** The switch that each commit flips: a stall comes and goes amid other edits. */
const stories = fc
  .tuple(edits(2), fc.constantFrom(...STALLS), edits(3), edits(2))
  .map(([before, stall, during, after]) => [...before, stall, ...during, stall, ...after, "namespace goes"]);

const outline = ({ removals, concerns, errors }) =>
  [
    ...removals.map((each) => `${idOf(each)} ${each.fate} ${each.cause}`),
    ...concerns.map(({ rule, message }) => `${rule}: ${message}`),
    ...errors,
  ].sort();

const play = (all, now = undefined) =>
  playStories(all, filesWith, async (workspace, base, head) => ({
    chosen: await planFromGit({ workspace, now }, base, head),
    every: await planFromGit({ workspace, now, everyCommit: true, buildAll: true }, base, head),
  }));

const verdictOf = (plan) => reportOn(plan, {}, { declarations: [] }).verdict;

/** What a Namespace takes of earlier leftovers only informs. */
const claimsLost = ({ removals }) =>
  removals
    .filter(
      ({ kind, fate, cause }) => kind === "PersistentVolumeClaim" && fate !== "kept" && cause !== "namespace-removed",
    )
    .map(idOf);

/** Whether Git builds the claim of `apps` or of `team`. */
const buildsClaim = (on, name) => !on.has(`${name} drops claim`) && !(name === "team" && on.has("team leaves"));

/** The stalls that Git shows for certain, of the owner or of one that it needs. */
const isCertainlyStalled = (on, name) =>
  ["apps", ...(name === "team" ? ["team", "infra"] : [])].some(
    (each) => on.has(`${each} suspended`) || on.has(`${each} broken`),
  );

const playedBy = memoize((seed) => play(fc.sample(stories, { seed, numRuns: 1 })));

function expectNoLaxer(played) {
  for (const { name, chosen, every } of played) {
    if (verdictOf(every) !== "pass") expect.soft(verdictOf(chosen), name).not.toBe("pass");
    expect.soft(claimsLost(chosen), name).toEqual(expect.arrayContaining(claimsLost(every)));
  }
}

/** A stall reaches `team` from its parent or its dependency, in commits that also do something else, or nothing at all. */
const teamEdits = fc.constantFrom("readme", "team drops claim", "team drops claim", "team protects", "team suspended");
const indirectStories = fc
  .tuple(
    fc.constantFrom("team waits", "team waits + team drops claim"),
    fc.constantFrom("infra suspended", "infra suspended", "infra dangling", "apps suspended"),
    fc.constantFrom("team drops claim", "team drops claim", "team protects"),
    fc.array(teamEdits, { minLength: 1, maxLength: 3 }),
  )
  .map(([start, stall, first, during]) => [start, `${stall} + ${first}`, ...during, "readme", stall]);

// The search for refused edits plays many commits of the last 30 days, and would hide one that another search misses.
const IN_A_YEAR = Date.now() / 1000 + 365 * 86_400;

describe.for(range(numRuns, seed))("the history of seed %i", (seed) => {
  test("gives the verdict of the fold over every commit, or a stricter one", async () => {
    expectNoLaxer(await playedBy(seed));
  });

  test("does so too for an old stall of another owner", async () => {
    expectNoLaxer(await play(fc.sample(indirectStories, { seed, numRuns: 1 }), IN_A_YEAR));
  });

  test("hides no claim that the base builds and the head does not", async () => {
    let before = new Set();
    const cameBehindAStall = new Map();
    for (const { name, chosen, on } of await playedBy(seed)) {
      for (const owner of ["apps", "team"]) {
        const [was, is] = [buildsClaim(before, owner), buildsClaim(on, owner)];
        if (!was && is) cameBehindAStall.set(owner, isCertainlyStalled(before, owner));
        const bothBuild = [before, on].every((each) => !each.has("apps broken") && !each.has(`${owner} broken`));
        if (was && !is && bothBuild && !cameBehindAStall.get(owner))
          expect.soft(chosen.removals.map(idOf), name).toContain(`PersistentVolumeClaim/shop/${owner}`);
      }
      before = on;
    }
    expect(before.has("namespace goes")).toBe(true);
  });
});

test("the histories have removals of every fate", async () => {
  const played = (await Promise.all(range(numRuns, seed).map((each) => playedBy(each)))).flat();
  expect(new Set(played.flatMap(({ every }) => every.removals.map(({ fate }) => fate))).size).toBe(4);
});

test("an owner whose removal waits behind a stall goes on pruning", async () => {
  const played = await play(
    ["suspended", "dangling", "immutable"].map((how) => [`apps ${how}`, "team leaves", "team drops claim"]),
  );
  expect(played.filter(({ name }) => name.endsWith("claim")).map(({ chosen }) => outline(chosen))).toEqual(
    ["deleted", "deleted", "at-risk"].map((fate) => [`PersistentVolumeClaim/shop/team ${fate} pruned`]),
  );
});

test("what left Git just as pruning was turned off goes with its Namespace", async () => {
  const { chosen } = (await play([["apps drops claim + apps stops pruning", "apps forces", "namespace goes"]])).at(-1);
  expect(outline(chosen)).toContain("PersistentVolumeClaim/shop/apps at-risk namespace-removed");
});

test("a protection that was lifted along with a suspension may be gone from the cluster", async () => {
  const story = ["apps protects", "apps protects + apps suspended", "apps drops claim", "apps suspended"];
  expect(outline((await play([story])).at(-1).chosen)).toContain("PersistentVolumeClaim/shop/apps at-risk pruned");
});

test("an owner that resumes recreates what came under force meanwhile", async () => {
  const { chosen } = (await play([["apps immutable", "apps dangling", "apps forces", "apps dangling"]])).at(-1);
  expect(outline(chosen)).toEqual([
    "Deployment/shop/apps deleted recreated",
    expect.stringMatching(/^protection-lifted/),
  ]);
});

test("no warning is about what a stall has kept from the cluster", async () => {
  const all = [
    ["apps dangling", "team orphans", "team orphans"],
    ["apps dangling", "team dangling"],
    ["team suspended", "team drops claim", "team drops claim"],
    ["apps dangling", "team leaves", "team leaves"],
  ];
  const played = await play(all);
  for (const story of all) {
    const { name, chosen } = played.find((each) => each.name === story.join(", "));
    expect.soft(outline(chosen), name).toEqual([]);
  }
});
