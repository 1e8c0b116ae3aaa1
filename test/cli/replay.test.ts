import { readFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, expect, test } from "vitest";
import {
  configMaps,
  deployment,
  dropOld,
  fleet,
  MARKER,
  namespace,
  sync,
  withOld,
  yaml,
} from "../support/manifests.ts";
import { cli, json } from "../support/programs.ts";
import { createRepository, temporary, write } from "../support/repository.ts";

const previews = (round, count = 7) => ({
  "previews/all.yaml": yaml(configMaps(`preview-${round}`, count), configMaps("shared", 21)),
});
const restoreOld = { "apps/old.yaml": yaml(configMaps("old", 8)) };
const HISTORY = [
  ["01T10:00", "Bump web", { "apps/web.yaml": yaml(configMaps("web", 1)) }],
  ["02T10:00", "Tidy <script>alert(1)</script>", dropOld],
  ["02T10:05", "Put the shop back", restoreOld],
  ["03T10:00", "Rotate previews", previews(2, 9)],
  ["04T10:00", "Break the build", { "apps/bad.yaml": "kind: [\n" }],
  ["05T10:00", "Mend the build", { "apps/bad.yaml": null }],
  ["06T10:00", "Rotate previews again", previews(3)],
  ["07T10:00", `Retire the shop\n\n${MARKER}`, dropOld],
  ["20T10:00", "Reopen the shop", restoreOld],
].map(([time, message, files]) => ({ date: `2026-03-${time}:00Z`, message, files }));

const directory = createRepository({
  base: withOld(8, { "clusters/prod/previews.yaml": yaml(sync("previews", "./previews")), ...previews(1) }),
  history: HISTORY,
});
const page = join(temporary(), "replay.html");
const replay = (...args) => json(directory, ["replay", "--no-network", ...args]);
let result;

beforeAll(async () => {
  result = await replay(`--html=${page}`);
});

test("each commit gets the verdict that check gives it, past one that does not build", async () => {
  expect(result.commits.map(({ verdict }) => verdict)).toEqual([
    "pass",
    "block",
    "pass",
    "block",
    "error",
    "pass",
    "block",
    "declared",
    "pass",
  ]);
  for (const { id, verdict, removals } of result.commits) {
    expect(await json(directory, ["check", `--base=${id}^`, `--head=${id}`])).toMatchObject({
      verdict,
      counts: { total: removals },
    });
  }
});

test("only what came back soon is a likely accident", () => {
  expect(result.commits.filter(({ likelyAccident }) => likelyAccident)).toMatchObject([
    { rules: ["max-deletions"], restored: { objects: 8, afterSeconds: 300, commit: result.commits[2].id } },
  ]);
});

test("other limits show what they would have stopped", () => {
  expect(result.candidates.maxDeletions.filter(({ value }) => value === 5 || value === 10)).toEqual([
    { value: 5, current: true, stopped: 4, accidentsStopped: 1 },
    { value: 10, current: false, stopped: 2, accidentsStopped: 0 },
  ]);
});

test("the suggested policy can be pasted, spares the habit and still stops the accident", async () => {
  const { stdout } = await cli(directory, ["replay"]);
  expect(stdout).toContain("squash");
  const draft = write(temporary(), { "draft.yaml": /^ {4}maxDeletions:[\s\S]*?\n\n/m.exec(stdout)[0] });
  const tried = await replay(`--config=${join(draft, "draft.yaml")}`);

  expect(result.suggestion.policy.overrides).toEqual([
    { kustomization: "flux-system/previews", maxDeletions: 9, maxDeletionPercentage: 30 },
  ]);
  expect(tried.commits.filter(({ verdict }) => verdict === "block")).toMatchObject([{ likelyAccident: true }]);
});

const LOSSES = {
  "that also deletes a Namespace": (round) => yaml(namespace(`n-${round}`), configMaps(`a-${round}`, 6), others),
  "that takes most of the owner": (round) => yaml(configMaps(`a-${round}`, 30), others),
};
const others = configMaps("shared", 20);

test.concurrent.for(Object.entries(LOSSES))("no override is learnt from a commit %s", async ([, make], { expect }) => {
  // Two small rotations are a habit. The large one before them is no part of it.
  const rounds = [make(0), ...[1, 2, 3].map((round) => yaml(configMaps(`b-${round}`, 3), others))];
  const directory = createRepository({
    base: fleet({ "apps/all.yaml": rounds[0] }),
    history: rounds.slice(1).map((text) => ({ files: { "apps/all.yaml": text } })),
  });
  const { suggestion } = await json(directory, ["replay", "--no-network"]);
  expect(suggestion.policy.overrides).toEqual([{ kustomization: "flux-system/apps", maxDeletionPercentage: 14 }]);
});

test("an error counts in the rate, as it fails the check too", async () => {
  expect((await cli(directory, ["replay"])).stdout).toContain(
    "blocked 4 of 9 commits (44.4%), 1 of them with an error",
  );
});

test("a suggestion never undoes an override of the policy's", async () => {
  const overrides = [{ cluster: "clusters/prod", maxDeletions: 0 }];
  const draft = join(write(temporary(), { "draft.yaml": yaml({ overrides }) }), "draft.yaml");
  expect((await replay(`--config=${draft}`)).suggestion.policy.overrides).toEqual(overrides);
});

test("--last and --since bound the commits", async () => {
  const counts = await Promise.all(
    ["--last=2", "--since=2026-03-06", "--since=HEAD~4"].map(async (flag) => (await replay(flag)).counts.commits),
  );
  expect(counts).toEqual([2, 3, 4]);
});

test("the page stands alone, and a subject stays text", () => {
  const html = readFileSync(page, "utf8");
  expect(html.match(/<circle class="block"/g)).toHaveLength(3);
  expect(html).toContain("Tidy &#60;script&#62;");
  expect(html).not.toMatch(/<script|src=|href=/);
});

test.concurrent("it can skip version bumps, marks what it saw in part, and prices each warning", async ({ expect }) => {
  const team = (path) => ({
    "clusters/prod/team.yaml": yaml(sync("team", path, { sourceRef: { kind: "Bucket", name: "team" } })),
  });
  const directory = createRepository({
    base: withOld(6, { ...team("./a"), "apps/web.yaml": yaml(deployment("web")) }),
    history: [
      { files: { "apps/web.yaml": yaml(deployment("web", "web:2")) } },
      { files: team("./b") },
      { files: dropOld },
    ],
  });
  const { counts, warningCosts } = await json(directory, ["replay", "--no-network", "--removals-only"]);
  expect(counts).toMatchObject({ commits: 2, blocked: 1, partial: 1 });
  expect(warningCosts).toEqual({ "unseen-change": 1 });
  const headline = async (...flags) =>
    (await cli(directory, ["replay", "--no-network", "--removals-only", ...flags])).stdout;
  expect(await headline()).toContain("blocked 1 of 3 commits (33.3%)");
  expect(await headline("--last=2")).toContain("blocked 1 of 2 commits (50.0%)");
});
