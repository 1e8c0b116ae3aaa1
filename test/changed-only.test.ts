// Building only what a change can affect must give the plan that building everything gives.
import fc from "fast-check";
import { afterAll, expect, test } from "vitest";
import { planFromGit } from "../src/flux/git-plan.ts";
import { Workspace } from "../src/flux/workspace.ts";
import { openRepository } from "../src/git/repository.ts";
import { TreeReader } from "../src/git/trees.ts";
import { removeScratch } from "../src/scratch.ts";
import {
  bootstrap,
  claim,
  configMap,
  definition,
  helmRelease,
  kustomize,
  localChart,
  namespace,
  object,
  PRUNE_DISABLED,
  range,
  sync,
  yaml,
} from "./support/manifests.ts";
import { createRepository, git } from "./support/repository.ts";

const APPS = 4;

/** Few names, so that owners often declare the same object, or what another one reads. */
const OBJECTS = [
  configMap("a"),
  configMap("b", "store"),
  configMap("c-${SUFFIX:=none}"),
  claim("data"),
  claim("safe", { annotations: PRUNE_DISABLED }),
  namespace("shop"),
  definition("example.com", "Widget", "Cluster"),
  object("example.com/v1", "Widget", "shop", "main"),
  helmRelease("db", { ...localChart("./chart"), valuesFrom: [{ kind: "ConfigMap", name: "values", optional: true }] }),
  configMap("values", "shop", {}, { "values.yaml": "persistence: false\n" }),
  configMap("variables", "flux-system", {}, { SUFFIX: "set" }),
];

const SPECS = [
  {},
  {},
  { prune: false },
  { namePrefix: "eu-" },
  { targetNamespace: "store" },
  { deletionPolicy: "Orphan" },
  { dependsOn: [{ name: "app-1" }] },
  { postBuild: { substituteFrom: [{ kind: "ConfigMap", name: "variables", optional: true }] } },
];

const FIELDS = {
  objects: fc.subarray(OBJECTS, { maxLength: 5 }),
  spec: fc.constantFrom(...SPECS),
  layout: fc.constantFrom("scanned", "listed", "overlay"),
  parent: fc.constantFrom("root", "root", "root", "previous", "previous", "none"),
  ignored: fc.constantFrom(false, false, false, true),
};
const app = fc.record(FIELDS);
const edit = fc.tuple(
  fc.nat(APPS - 1),
  fc.oneof(...Object.entries(FIELDS).map(([key, value]) => fc.record({ [key]: value }))),
);

function filesOf(apps, shared) {
  const declared = (parent, at) =>
    apps.flatMap((each, n) =>
      each.parent === parent && (parent === "root" || n === at + 1) ? [sync(`app-${n}`, `./apps/${n}`, each.spec)] : [],
    );
  const own = apps.flatMap(({ objects, layout, ignored }, n) => [
    [`apps/${n}/objects.yaml`, yaml(objects, configMap(`own-${n}`))],
    [`apps/${n}/children.yaml`, yaml(declared("previous", n), configMap(`parent-${n}`))],
    [`apps/${n}/.sourceignore`, ignored && layout === "scanned" ? "objects.yaml\n" : null],
    [
      `apps/${n}/kustomization.yaml`,
      layout === "scanned"
        ? null
        : kustomize({
            resources: ["objects.yaml", "children.yaml", ...(layout === "overlay" ? ["../../shared"] : [])],
          }),
    ],
  ]);
  return {
    ...bootstrap(),
    "clusters/prod/apps.yaml": yaml(declared("root"), configMap("root")),
    "shared/kustomization.yaml": kustomize({
      configMapGenerator: [{ name: "shared", namespace: "shop", files: ["notes.txt"] }],
      resources: ["objects.yaml"],
    }),
    "shared/notes.txt": String(shared),
    "shared/objects.yaml": yaml(range(shared).map((n) => configMap(`shared-${n}`))),
    "chart/Chart.yaml": yaml({ apiVersion: "v2", name: "db", version: "1.0.0" }),
    "chart/templates/claim.yaml": `{{- if ne .Values.persistence false }}\n${yaml(claim("db"))}{{- end }}\n`,
    "chart/values.yaml": "persistence: true\n",
    ...Object.fromEntries(own),
  };
}

async function planOf(directory, everything) {
  const entries = { only: [], also: [], warn: true };
  const settings = {
    entries,
    network: false,
    seconds: 60,
    sources: {},
    proposedSources: {},
    variablesOf: () => ({}),
    helm: {},
    directory,
    everything,
  };
  const workspace = new Workspace(new TreeReader(await openRepository(directory)), settings);
  const { removals, concerns, errors } = await planFromGit(
    workspace,
    git(directory, "rev-parse", "main"),
    git(directory, "rev-parse", "pr"),
  );
  const sorted = (items) => items.map((item) => JSON.stringify(item)).sort();
  return { removals: sorted(removals), concerns: sorted(concerns), errors: sorted(errors) };
}

afterAll(removeScratch);

test("building only what changed gives the same plan as building everything", { timeout: 3_600_000 }, async () => {
  let withRemovals = 0;
  const size = fc.constantFrom(2, 2, 2, 1);
  const property = fc.asyncProperty(
    fc.array(app, { minLength: APPS, maxLength: APPS }),
    fc.array(edit, { minLength: 1, maxLength: 3 }),
    size,
    async (apps, edits, shared) => {
      const edited = apps.map((each, n) =>
        Object.assign({}, each, ...edits.filter(([at]) => at === n).map(([, fields]) => fields)),
      );
      const directory = createRepository({ base: filesOf(apps, 2), change: filesOf(edited, shared) });
      const [narrow, whole] = await Promise.all([planOf(directory, false), planOf(directory, true)]);
      expect(narrow).toEqual(whole);
      if (whole.removals.length > 0) withRemovals++;
    },
  );
  const numRuns = Number(process.env.PROPERTY_RUNS ?? 40);
  await fc.assert(property, { seed: Number(process.env.PROPERTY_SEED ?? 4), numRuns, endOnFailure: true });
  expect(withRemovals).toBeGreaterThan(numRuns / 4);
});
