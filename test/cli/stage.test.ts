import fc from "fast-check";
import { expect, test } from "vitest";
import {
  ballast,
  claim,
  configMap,
  deployment,
  fleet,
  helmRelease,
  kustomize,
  localChart,
  MARKER,
  namespace,
  range,
  sync,
  yaml,
} from "../support/manifests.ts";
import { cli, idOf, idsOf, json, PR } from "../support/programs.ts";
import { createRepository, fingerprint, git, write } from "../support/repository.ts";

const DATA = "PersistentVolumeClaim/shop/data";
const WEB = "Deployment/shop/web";
const KEEP = ["--keep", DATA];
const stage = (directory, ...args) => json(directory, ["stage", "--base=main", "--no-network", ...args]);
const owners = (...all) => ({ "apps/owners.yaml": yaml(...all) });
const orders = (name, spec) => sync(name, "./orders", spec);
const other = sync("other", "./other");
const app = fleet({
  ...ballast,
  ...owners(orders("orders"), other),
  "orders/web.yaml": yaml(deployment("web")),
  "orders/data.yaml": yaml(claim("data")),
  "other/settings.yaml": yaml(configMap("other")),
});
const rename = owners(orders("shop-orders"), other);
const moveData = (to) => ({ "orders/data.yaml": null, [`${to}/data.yaml`]: app["orders/data.yaml"] });
const release = (name, spec) => yaml(helmRelease(name, { ...localChart("./charts/db"), ...spec }));
const charted = (name = "data") => ({
  ...app,
  "orders/data.yaml": release("db"),
  "charts/db/Chart.yaml": yaml({ apiVersion: "v2", name: "db", version: "1.0.0" }),
  "charts/db/templates/all.yaml": yaml(claim(name, { namespace: "{{ .Release.Namespace }}" })),
});
const withVolume = (name, APP) =>
  sync(name, `./${name}`, { components: ["../volume"], postBuild: { substitute: { APP } } });
const shared = {
  ...app,
  ...owners(withVolume("orders", "data"), withVolume("other", "logs")),
  "orders/data.yaml": yaml(configMap("orders")),
  "volume/kustomization.yaml": kustomize({
    apiVersion: "kustomize.config.k8s.io/v1alpha1",
    kind: "Component",
    resources: ["claim.yaml"],
  }),
  "volume/claim.yaml": yaml(claim("${APP}")),
};

/** Writes the steps, and has `check` judge each. Gives all that they lose. */
async function play(base, change, args = []) {
  const directory = createRepository({ base, change });
  const result = await stage(directory, "--write", ...args);
  expect(result).toMatchObject({ exitCode: 0, failures: [], written: true });
  const lost = [];
  let before = "main";
  for (const { branch, commit, verdict } of result.steps) {
    expect(git(directory, "rev-parse", branch, `${branch}^`)).toBe(`${commit}\n${git(directory, "rev-parse", before)}`);
    const report = await json(directory, [
      "check",
      "--no-network",
      "--branch=main",
      "--base",
      before,
      "--head",
      branch,
    ]);
    expect(report.verdict).toBe(verdict);
    lost.push(...["deleted", "at-risk", "deferred"].flatMap((fate) => idsOf(report, fate)));
    before = branch;
  }
  expect(git(directory, "diff", before, "pr")).toBe("");
  return { ...result, directory, lost: lost.sort() };
}

const OLD = "Kustomization/flux-system/orders";
const COPY = /^Copy the data of PersistentVolumeClaim/;
const STAYS = /stays in the cluster, unmanaged/;

test.concurrent.for([
  ["a renamed Kustomization", app, rename, [OLD]],
  ["a rename that drops an object", app, { ...rename, "orders/web.yaml": null }, [WEB, OLD]],
  ["an object that changes owner", app, moveData("other"), []],
  ["a split", app, { ...owners(orders("web"), sync("db", "./db"), other), ...moveData("db") }, [OLD]],
  ["a renamed release", charted(), { "orders/data.yaml": release("store") }, ["HelmRelease/shop/db"]],
  [
    "a release whose claim is renamed with it",
    charted("{{ .Release.Name }}-data"),
    { "orders/data.yaml": release("store") },
    ["HelmRelease/shop/db"],
    COPY,
  ],
  ["a release that changes owner", charted(), { "orders/data.yaml": null, "other/db.yaml": release("db") }, []],
  [
    "a release in another namespace",
    charted(),
    { "orders/data.yaml": release("db", { targetNamespace: "store" }) },
    [],
    COPY,
  ],
  ["a move to another namespace", app, owners(orders("orders", { targetNamespace: "store" }), other), [WEB], COPY],
  ["a retirement", app, { ...owners(other), orders: null }, [WEB, OLD], STAYS, KEEP],
  [
    "a retirement with its Namespace",
    { ...app, "orders/data.yaml": yaml(namespace("own"), claim("data", {}, "standard", "own")) },
    { ...owners(other), orders: null },
    [WEB, OLD],
    STAYS,
    ["--keep=PersistentVolumeClaim/own/*"],
  ],
  [
    "a retirement whose claim comes from a shared component",
    shared,
    owners(withVolume("other", "logs")),
    ["ConfigMap/shop/orders", WEB, OLD],
    STAYS,
    KEEP,
  ],
])("the steps of %s lose only what is meant to go", async ([, base, change, lost, chore, args], { expect }) => {
  const result = await play(base, change, args);
  expect(result.lost).toEqual(lost);
  expect(result.steps[1].byHand).toEqual(chore ? [expect.stringMatching(chore)] : []);
});

test("only --write changes the repository, and only by new branches with no marker", async () => {
  const directory = createRepository({ base: app, commits: [{ message: MARKER, files: rename }] });
  const before = fingerprint(write(directory, { "notes.txt": "Not committed" }));
  const { stdout } = await cli(directory, ["stage", ...PR, "--no-network"]);
  expect(stdout).toMatch(/1\. Merge pr-1-protect.*2\. Merge pr-2-change.*3\. Merge pr-3-tidy.*--write/s);
  expect(fingerprint(directory)).toEqual(before);

  expect(await stage(directory, "--write")).toMatchObject({ notes: [expect.stringContaining("not committed")] });
  const after = fingerprint(directory);
  expect(after).toEqual(expect.arrayContaining(before));
  expect(git(directory, "log", "main..pr-3-tidy")).not.toContain(MARKER);
  expect(git(directory, "diff", "main", "pr-1-protect")).toContain("+  deletionPolicy: Orphan");
  git(directory, "fsck", "--strict");

  expect(await stage(directory, "--write")).toMatchObject({ exitCode: 2, errors: [expect.stringContaining("exist")] });
  expect(fingerprint(directory)).toEqual(after);
});

const recreating = { ...app, ...owners(orders("orders", { force: true }), other) };

test.concurrent.for([
  ["a routine change", app, { "orders/web.yaml": yaml(deployment("web", "web:2")) }, [], 0, "needs no steps"],
  ["a retirement that keeps nothing", app, owners(other), [], 1, "with --keep"],
  ["a pattern that matches no removal", app, rename, ["--keep=Secret/*"], 2, "matches nothing"],
  ["a claim that force makes anew", recreating, { "orders/data.yaml": yaml(claim("data", {}, "fast")) }, KEEP, 1, DATA],
])("%s makes no branch", async ([, base, change, args, exitCode, words], { expect }) => {
  const directory = createRepository({ base, change });
  const result = await cli(directory, ["stage", ...PR, "--no-network", "--write", ...args]);
  expect(result.exitCode).toBe(exitCode);
  expect(result.stdout + result.stderr).toContain(words);
  expect(git(directory, "branch", "--list", "pr-*")).toBe("");
});

test("the steps keep all that moves or is named, and end at the user's tree", async () => {
  const fates = fc.array(fc.constantFrom("stays", "moves", "kept", "goes"), { minLength: 2, maxLength: 4 });
  const property = fc.asyncProperty(fates, fc.boolean(), fc.boolean(), async (drawn, isRenamed, inOneFile) => {
    const all = ["moves", ...drawn];
    const claims = (...some) => range(all.length, 0).flatMap((n) => (some.includes(all[n]) ? claim(`data-${n}`) : []));
    const ids = (...some) => claims(...some).map(({ kind, metadata }) => idOf({ kind, ...metadata }));
    const files = (directory, objects) =>
      Object.fromEntries(
        inOneFile
          ? [[`${directory}/all.yaml`, yaml(objects)]]
          : objects.map((each) => [`${directory}/${each.metadata.name}.yaml`, yaml(each)]),
      );
    const old = files("orders", claims(...all));
    const change = {
      ...Object.fromEntries(Object.keys(old).map((path) => [path, null])),
      ...files("orders", claims("stays")),
      ...files("other", claims("moves")),
      ...(isRenamed ? rename : {}),
    };
    const { lost } = await play(
      { ...app, ...old },
      change,
      ids("kept").map((id) => `--keep=${id}`),
    );
    expect(lost).toEqual([...(isRenamed ? [OLD] : []), ...ids("goes")]);
  });
  const { PROPERTY_RUNS = 4, PROPERTY_SEED = 1 } = process.env;
  await fc.assert(property, { numRuns: Number(PROPERTY_RUNS), seed: Number(PROPERTY_SEED), endOnFailure: true });
});
