// Holds the guard against a small model of Flux that shares no code with it. The model plays every order of events, for
// one Kustomization with one claim. Whenever some order deletes the claim, the guard has to report that commit.
import { uniqBy } from "es-toolkit";
import fc from "fast-check";
import {
  apps,
  claim,
  deployment,
  fleet,
  gitRepository,
  kustomize,
  PRUNE_DISABLED,
  yaml,
} from "../support/manifests.ts";
import { holdAgainstModel } from "../support/models.ts";

const STALLS = ["suspended", "source suspended", "broken", "dangling", "new selector"];
const EDITS = ["no claim", "no claim", "no claim", "protected", "no prune", "next path", "next has no claim"];

const directory = (path, on, hasClaim) => ({
  [`${path}/web.yaml`]: yaml(deployment("web", "web:1", on.has("new selector") ? "other" : "web")),
  [`${path}/data.yaml`]: hasClaim
    ? yaml(claim("data", on.has("protected") ? { annotations: PRUNE_DISABLED } : {}))
    : null,
  [`${path}/kustomization.yaml`]: kustomize({
    resources: ["web.yaml", ...(hasClaim ? ["data.yaml"] : []), ...(on.has("broken") ? ["lost.yaml"] : [])],
  }),
});

const filesWith = (on) =>
  fleet({
    "clusters/prod/source.yaml": yaml(gitRepository("apps", { suspend: on.has("source suspended") || undefined })),
    ...apps({
      sourceRef: { kind: "GitRepository", name: "apps" },
      path: on.has("next path") ? "./next" : "./apps",
      suspend: on.has("suspended") || undefined,
      prune: !on.has("no prune"),
      dependsOn: on.has("dangling") ? [{ name: "absent" }] : undefined,
    }),
    ...directory("apps", on, !on.has("no claim")),
    ...directory("next", on, !on.has("next has no claim")),
  });

/** One reconciliation, with the switches of the owner's `spec` and of the `revision` that it builds. */
function reconcile(world, spec, revision) {
  const isStalled =
    spec.has("suspended") ||
    revision.has("broken") ||
    (spec.has("dangling") && !world.hasDependency) ||
    (revision.has("new selector") && !world.isMendedByHand);
  if (isStalled) return world;
  const hasClaim = !revision.has(spec.has("next path") ? "next has no claim" : "no claim");
  if (hasClaim) return { ...world, claim: revision.has("protected") ? "protected" : "plain" };
  if (world.claim === "plain" && !spec.has("no prune")) return { ...world, claim: "gone", deletes: world.hadClaim };
  return { ...world, claim: world.claim === "gone" ? "gone" : "unlisted" };
}

/** Each state in which a commit can leave the cluster. The parent applies the new specs at any moment of it. */
function outcomesOf(world, was, on) {
  // A claim that one pass of a commit creates and the next deletes has held no data.
  const start = { ...world, deletes: false, hadClaim: world.claim !== "gone" };
  const mayFetch = [was, on].some((each) => !each.has("source suspended"));
  const fetches = [...(mayFetch ? [true] : []), ...(on.has("source suspended") ? [false] : [])];
  return fetches.flatMap((fetched) => {
    const stored = fetched ? on : world.stored;
    return [start, reconcile(start, was, stored)].map((each) => ({ ...reconcile(each, on, stored), stored }));
  });
}

function afterCommit(worlds, on, was) {
  const all = worlds.flatMap((world) => outcomesOf(world, was, on));
  return uniqBy(all, (world) => JSON.stringify({ ...world, stored: [...world.stored] }));
}

const FIRST_WORLDS = [false, true].flatMap((hasDependency) =>
  [false, true].map((isMendedByHand) => ({ hasDependency, isMendedByHand, claim: "plain", stored: new Set() })),
);

holdAgainstModel({
  filesWith,
  firstWorlds: FIRST_WORLDS,
  afterCommit,
  flips: fc.uniqueArray(fc.constantFrom(...STALLS, ...EDITS), { minLength: 1, maxLength: 2 }),
  rareStories: [
    "source suspended + next has no claim, dangling, next path",
    "next has no claim, source suspended, next has no claim, next path",
    "source suspended + new selector, no claim + dangling, source suspended + no prune",
    "dangling + no claim, protected + new selector, no claim + source suspended, dangling",
    "suspended, source suspended + no claim, broken, suspended",
    "dangling + new selector, no claim + protected, no claim + protected, no claim, new selector + protected",
    "broken + no prune, dangling + broken, new selector, no prune, protected, no claim + protected, new selector + source suspended",
    "new selector, suspended, no claim, suspended + protected, no claim + new selector, suspended + protected, no claim, suspended",
  ],
});
