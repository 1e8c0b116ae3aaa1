import { readFileSync } from "node:fs";
import { join } from "node:path";
import { loadAll } from "js-yaml";
import { test } from "vitest";
import { mergeFields } from "../../src/model/fields.ts";
import {
  apps,
  bootstrap,
  claim,
  configMap,
  configMaps,
  database,
  fleet,
  helmRelease,
  kustomize,
  localChart,
  namespace,
  POLICY,
  PRUNE_DISABLED,
  sync,
  withOld,
  yaml,
} from "../support/manifests.ts";
import { check, cli, idOf, idsOf, json } from "../support/programs.ts";
import { commit, createRepository, git, temporary, write } from "../support/repository.ts";

const shielded = { annotations: PRUNE_DISABLED };
const base = fleet({
  "apps/data.yaml": yaml(claim("data"), database("orders")),
  "apps/keep.yaml": yaml(configMaps("keep", 40)),
  "apps/db.yaml": yaml(helmRelease("db", localChart("./chart"))),
  "chart/Chart.yaml": yaml({ apiVersion: "v2", name: "db", version: "1.0.0" }),
  "chart/templates/all.yaml": yaml(claim("chart-a"), claim("chart-b"), configMap("chart")),
  "apps/ledger.yaml": yaml(sync("ledger", "./ledger", { prune: false, deletionPolicy: "Delete" })),
  "ledger/data.yaml": yaml(claim("ledger")),
});
const AT_STAKE = [
  "Database/shop/orders",
  ...["chart-a", "chart-b", "data", "ledger"].map((name) => `PersistentVolumeClaim/shop/${name}`),
];

const audit = (directory, ...args) => json(directory, ["audit", "--no-network", ...args]);
const objectsOf = ({ findings }, rule) =>
  findings
    .filter((each) => each.rule === rule)
    .map(({ object }) => idOf(object))
    .sort();
const small = (files, history) => createRepository({ base: { ...bootstrap(), ...apps(), ...files }, history });

test.concurrent("the blast radius of an owner is what check counts when it is removed", async ({ expect }) => {
  const { owners } = await audit(createRepository({ base }));
  for (const name of ["apps", "infra"]) {
    const { counts } = await check(createRepository({ base, change: { [`clusters/prod/${name}.yaml`]: null } }));
    expect(owners.find(({ owner }) => owner.name === name).blastRadius).toMatchObject({
      objects: counts.total,
      irreplaceable: counts.irreplaceable,
    });
  }
  expect(owners.map(({ owner, depth, size }) => [owner.name, depth, size])).toEqual([
    ["flux-system", 0, 4],
    ["infra", 1, 33],
    ["apps", 1, 44],
    ["db", 2, 3],
    ["ledger", 2, 1],
  ]);
});

test.concurrent("once its patches are merged, removing those objects keeps them", async ({ expect }) => {
  const directory = createRepository({ base });
  const before = await audit(directory);
  expect(objectsOf(before, "unprotected")).toEqual(expect.arrayContaining(AT_STAKE));
  expect(before.counts["no-backup"]).toBeGreaterThan(0);

  git(directory, "switch", "main");
  for (const { target, declaredAt, patch } of before.findings
    .filter(({ rule }) => rule !== "no-backup")
    .map(({ fix }) => fix)) {
    const isTarget = ({ kind, metadata }) => kind === target.kind && metadata.name === target.name;
    const documents = loadAll(readFileSync(join(directory, declaredAt.file), "utf8"));
    commit(directory, {
      files: { [declaredAt.file]: yaml(documents.map((each) => (isTarget(each) ? mergeFields(each, patch) : each))) },
    });
  }
  // A protection is no backup, so only those findings are left, and "any" fails on them too.
  expect(await audit(directory, "--fail-on=unprotected,ineffective")).toMatchObject({ exitCode: 0 });
  expect(await audit(directory, "--fail-on=any")).toMatchObject({
    exitCode: 1,
    failOn: expect.arrayContaining(["stalled", "left-behind", "no-backup"]),
    findings: before.findings.filter(({ rule }) => rule === "no-backup").map(({ rule, object }) => ({ rule, object })),
  });

  git(directory, "switch", "--force-create", "pr");
  commit(directory, {
    message: `Retire the shop\n\nFlux-Applied: ${git(directory, "rev-parse", "main")}`,
    files: { "apps/data.yaml": null, "apps/db.yaml": null, "apps/ledger.yaml": null },
  });
  const report = await check(directory);
  expect(idsOf(report, "kept")).toEqual(AT_STAKE);
  expect(report.verdict).toBe("pass");
});

test.concurrent.for([
  [
    "a wrong value",
    { "apps/a.yaml": yaml(claim("data", { annotations: { "kustomize.toolkit.fluxcd.io/prune": "false" } })) },
    "prune: false",
  ],
  [
    "Helm's marker under a Kustomization",
    { "apps/a.yaml": yaml(claim("data", { annotations: { "helm.sh/resource-policy": "keep" } })) },
    "does not take for protection",
  ],
  [
    "an unprotected Namespace",
    { "apps/a.yaml": yaml(claim("data", shielded), namespace("shop")) },
    "goes with Namespace/shop",
  ],
  ["force", { "apps/a.yaml": yaml(claim("data", shielded)), ...apps({ force: true }) }, "under force"],
])("a protection does not work with %s", async ([, files, message], { expect }) => {
  const report = await audit(small(files), "--fail-on=ineffective");
  expect(report).toMatchObject({ exitCode: 1, counts: { ineffective: 1 } });
  expect(report.findings[0]).toMatchObject({
    object: { name: "data" },
    message: expect.stringContaining(message),
    fix: { patch: expect.any(Object) },
  });
});

test.concurrent("a protected claim in a protected Namespace is no finding", async ({ expect }) => {
  const report = await audit(
    small({ "apps/a.yaml": yaml(claim("data", shielded), namespace("shop", shielded)) }),
    "--fail-on=ineffective",
  );
  expect(report).toMatchObject({ exitCode: 0, counts: { ineffective: 0 } });
  expect(objectsOf(report, "unprotected")).toEqual([
    "GitRepository/flux-system/flux-system",
    "Kustomization/flux-system/flux-system",
  ]);
});

test.concurrent("a pause has the age of the line that set it, in a manifest or a patch", async ({ expect }) => {
  const patched = kustomize({
    resources: ["child.yaml"],
    patches: [{ patch: yaml(sync("child", "./child", { suspend: true })) }],
  });
  const history = [
    {
      files: { "apps/child.yaml": yaml(sync("child", "./child")), "child/README.md": "Empty\n" },
      date: "2020-01-01T00:00:00Z",
    },
    { files: apps({ suspend: true }), date: "2021-01-01T00:00:00Z" },
    { files: { "apps/kustomization.yaml": patched }, date: "2022-01-01T00:00:00Z" },
    { files: apps({ suspend: true, interval: "1h" }), date: "2023-01-01T00:00:00Z" },
  ];
  const { findings } = await audit(small({}, history));
  expect(
    findings.filter(({ rule }) => rule === "paused").map(({ object, since }) => [object.name, since.slice(0, 4)]),
  ).toEqual([
    ["apps", "2021"],
    ["child", "2022"],
  ]);
});

test.concurrent("an owner that does not build is unseen, and a root that does not is an error", async ({ expect }) => {
  expect(objectsOf(await audit(small({})), "unseen")).toEqual(["Kustomization/flux-system/apps"]);
  expect(await audit(small({ "clusters/prod/bad.yaml": "kind: [\n" }))).toMatchObject({
    exitCode: 2,
    verdict: "error",
  });
});

test.concurrent("a fix comes with a command whatever its object is called, unless it turns force off", async ({
  expect,
}) => {
  const { findings } = await audit(
    small({
      ...apps({ force: true }),
      "apps/all.yaml": yaml(claim("data", shielded), helmRelease("crm", localChart("./chart"))),
      "chart/Chart.yaml": yaml({ apiVersion: "v2", name: "crm", version: "1.0.0" }),
      "chart/templates/all.yaml": yaml(claim("salesforce")),
    }),
  );
  const of = (rule, name) => findings.find((each) => each.rule === rule && each.object.name === name);
  expect(of("unprotected", "salesforce").command).toContain("PersistentVolumeClaim/shop/salesforce");
  expect(of("ineffective", "data").fix.patch).toEqual({ spec: { force: false } });
  expect(of("ineffective", "data").command).toBeUndefined();
});

test.concurrent.for(["text", "markdown"])(
  "the %s has the tree and the command that protects",
  async (format, { expect }) => {
    const args = ["audit", `--format=${format}`];
    const directory = createRepository({ base });
    expect((await cli(directory, args)).stdout).not.toContain("Removing it deletes");
    const { stdout } = await cli(directory, [...args, "--tree"]);
    expect(stdout).toMatch(/Kustomization\/flux-system\/apps`?[ |]+44[ |]+49 \(5 irreplaceable\)/);
    expect(stdout).toContain("To protect all but Flux's own, run: flux-prune-guard protect --irreplaceable --write");
  },
);

test.concurrent("it says how much it saw, what would show the rest, and what nobody reads", async ({ expect }) => {
  const directory = createRepository({
    base: withOld(1, {
      "clusters/prod/team.yaml": yaml(sync("team", "./", { sourceRef: { kind: "Bucket", name: "team" } })),
      "archive/old.yaml": yaml(sync("old", "./apps")),
    }),
  });
  const audited = (percent) => json(directory, ["audit", "--no-network", `--min-coverage=${percent}`]);
  const report = await audited(75);
  expect(report).toMatchObject({
    exitCode: 0,
    coverage: { owners: 4, seen: 3 },
    unread: [{ file: "archive/old.yaml" }],
  });
  expect(report.findings.find(({ rule }) => rule === "unseen").step).toContain("map it under sources");
  expect((await audited(76)).exitCode).toBe(1);
});

test.concurrent("a baseline's findings do not fail it, and a new one does", async ({ expect }) => {
  const directory = createRepository({ base: withOld(1, { [POLICY]: yaml({ protect: ["Secrett/*/*"] }) }) });
  const first = await json(directory, ["audit", "--fail-on=any"]);
  expect([first.exitCode, first.counts["dead-pattern"]]).toEqual([1, 1]);
  const flags = ["audit", "--fail-on=any", `--baseline=${join(write(temporary(), { saved: first.stdout }), "saved")}`];
  expect((await json(directory, flags)).exitCode).toBe(0);
  write(directory, { "apps/data.yaml": yaml(claim("data")) });
  expect((await json(directory, flags)).exitCode).toBe(1);
});

test.concurrent("a baseline matches with its keys in any order", async ({ expect }) => {
  const directory = createRepository({ base: withOld(1, { "apps/data.yaml": yaml(claim("data")) }) });
  const { findings } = await json(directory, ["audit"]);
  const reversed = findings.map((each) => ({
    ...each,
    object: Object.fromEntries(Object.entries(each.object).reverse()),
  }));
  const saved = join(write(temporary(), { saved: JSON.stringify({ findings: reversed }) }), "saved");
  const report = await json(directory, ["audit", "--fail-on=any", `--baseline=${saved}`]);
  expect([report.exitCode, report.findings[0].inBaseline]).toEqual([0, true]);
});
