// Random fleets in which an edit reaches its owner by a detour, each with a short history and a small change.
import fc from "fast-check";
import {
  asSecret,
  chartFile,
  chartRef,
  generator,
  helmChart,
  postgres,
  publishedChart,
  REPOSITORY,
  rawChart,
  reconciling,
  releaseOf,
  substituted,
  templateGone,
  tenant,
  values,
  variables,
} from "./detours.ts";
import {
  bootstrap,
  claim,
  configMap,
  definition,
  gitRepository,
  helmRelease,
  kustomize,
  localChart,
  namespace,
  object,
  POLICY,
  PRUNE_DISABLED,
  range,
  source,
  sync,
  yaml,
} from "./manifests.ts";

const when = (condition, value) => (condition ? value : undefined);

/** Few names, so that owners often declare the same object, or one that takes another's along. */
const OBJECTS = [
  configMap("a"),
  configMap("b", "store"),
  configMap("c-${STAGE:=none}"),
  claim("orders"),
  claim("safe", { annotations: PRUNE_DISABLED }),
  namespace("store"),
  definition("example.com", "Widget", "Cluster"),
  object("example.com/v1", "Widget", undefined, "main"),
];
const SPECS = [
  {},
  { prune: false },
  { namePrefix: "eu-" },
  { targetNamespace: "store" },
  { deletionPolicy: "Orphan" },
  { dependsOn: [{ name: "tenant" }] },
  substituted(),
];
const LAYOUTS = ["scanned", "overlay", "ignored"];
const next = (all, one) => all[(all.indexOf(one) + 1) % all.length];

/** A plain Kustomization, to share objects with the others. */
const team = fc.record({
  objects: fc.subarray(OBJECTS, { minLength: 1, maxLength: 4 }),
  spec: fc.constantFrom(...SPECS),
  layout: fc.constantFrom("scanned", ...LAYOUTS),
  parent: fc.constantFrom("clusters/prod", "apps"),
});

const FIRST = {
  stage: "prod",
  persistence: true,
  template: true,
  version: 0,
  ledger: true,
  volume: true,
  shared: 2,
  pauses: 0,
};

const fleets = fc
  .record({
    chartVia: fc.constantFrom("spec", "parent chart", "HelmChart", "mapped", "generated"),
    strategy: fc.constantFrom("ChartVersion", "Revision"),
    valuesVia: fc.constantFrom("ConfigMap", "Secret", "file", "chart"),
    stageAs: fc.constantFrom("prod", "${STAGE}", "${STAGE:=test}", "${STAGE/x/y}", "${STAGE,,}"),
    releaseBy: fc.constantFrom("manifest", "manifest", "values"),
    tenantBy: fc.constantFrom("manifest", "variable", "template", "helper", "ConfigMap", "Secret"),
    tenantVia: fc.constantFrom("repository", "mapped", "generated", "included"),
    copy: fc.constantFrom(
      { from: "@repo/tenant/**", to: "@artifact/tenant/" },
      { from: "@repo/tenant/*", to: "@artifact/" },
      { from: "@repo/tenant", to: "@artifact/" },
    ),
    pausePick: fc.nat(59),
    teams: fc.tuple(team, team),
  })
  .map(({ pausePick, ...layout }) => {
    const places = pausable(layout);
    return { ...FIRST, ...layout, pause: places[pausePick % places.length], gone: [] };
  });

/** What can be suspended in this fleet. */
const pausable = ({ chartVia, tenantVia }) =>
  [
    "tenant",
    "tenant",
    "release",
    when(tenantVia !== "repository", "tenant's source"),
    when(tenantVia === "generated", "tenant's generator"),
    when(["HelmChart", "mapped", "generated"].includes(chartVia), "release's chart"),
  ].filter(Boolean);

const isPaused = (fleet, place) => when(fleet.pause === place && fleet.pauses % 2 === 1, true);
const frozen = (fleet, place) => when(isPaused(fleet, place), reconciling("Disabled"));
const unlessGone = (fleet, name, value) => (fleet.gone.includes(name) ? [] : value);

/** A release of the raw chart in apps/, and the values in tuning/ from which it prints an owner. */
function printed(name, kind, owner) {
  const held = values(name, { object: owner });
  return {
    ...rawChart,
    [`tuning/${name}.yaml`]: yaml(kind === "Secret" ? asSecret(held) : held),
    [`apps/${name}.yaml`]: yaml(helmRelease(name, { ...localChart("./charts/raw"), valuesFrom: [{ kind, name }] })),
  };
}

function chartOf(fleet, valuesFiles) {
  const spec = { reconcileStrategy: fleet.strategy, valuesFiles };
  const suspend = isPaused(fleet, "release's chart");
  const copy = [{ from: "@repo/charts/postgres/**", to: "@artifact/postgres/" }];
  if (valuesFiles) copy.push({ from: `@repo/${valuesFiles[0]}`, to: "@artifact/postgres/values.yaml" });
  return {
    spec: [localChart("./charts/postgres", spec), []],
    "parent chart": [localChart("./charts/stack", spec), []],
    HelmChart: [chartRef("HelmChart"), helmChart({ ...spec, suspend })],
    mapped: [chartRef("OCIRepository"), publishedChart({ suspend })],
    generated: [chartRef("ExternalArtifact"), generator("database", copy, frozen(fleet, "release's chart"))],
  }[fleet.chartVia];
}

/** A release whose claim depends on a template, a version and the values of a stage. */
function releaseFiles(fleet) {
  const { chartVia, valuesVia, stageAs, releaseBy } = fleet;
  const content = (persistence) => (chartVia === "parent chart" ? { postgres: { persistence } } : { persistence });
  const stages = { prod: content(fleet.persistence), test: content(false) };
  const held = Object.entries(stages).map(([stage, each]) => values(`db-${stage}`, each));
  const [chart, chartSource] = chartOf(fleet, when(valuesVia === "file", [`stages/${stageAs}.yaml`]));
  const kind = valuesVia === "Secret" ? "Secret" : "ConfigMap";
  const valuesFrom = when(valuesVia !== "file", [{ kind, name: `db-${stageAs}`, optional: valuesVia === "chart" }]);
  const release = helmRelease("db", { ...chart, valuesFrom, suspend: isPaused(fleet, "release") });
  const version = `1.${fleet.version}.0`;
  const declared =
    releaseBy === "values" ? printed("db-release", "ConfigMap", release) : { "apps/db-release.yaml": yaml(release) };
  return {
    ...postgres,
    ...chartFile("postgres", version),
    ...when(!fleet.template, templateGone),
    ...when(
      chartVia === "parent chart",
      chartFile("stack", version, {
        dependencies: [{ name: "postgres", version: "1.x", repository: "file://../postgres" }],
      }),
    ),
    "sources/database.yaml": yaml(chartSource),
    ...{
      ConfigMap: { "tuning/db.yaml": yaml(held) },
      Secret: { "tuning/db.yaml": yaml(held.map(asSecret)) },
      file: { "stages/prod.yaml": yaml(stages.prod), "stages/test.yaml": yaml(stages.test) },
      chart: {
        ...chartFile("profile", "1.0.0"),
        "charts/profile/templates/values.yaml": yaml(held),
        "tuning/profile.yaml": yaml(releaseOf("profile", {}, { reconcileStrategy: "Revision" })),
      },
    }[valuesVia],
    ...declared,
    ...when(fleet.gone.includes("release"), { "apps/db-release.yaml": null }),
  };
}

function tenantSourceOf(fleet) {
  const suspend = isPaused(fleet, "tenant's source");
  const upstream = gitRepository("upstream", { suspend });
  const copies = [
    { ...fleet.copy, exclude: when(fleet.gone.includes("storage"), ["storage"]) },
    { from: `@repo/volumes/${fleet.stageAs}.json`, to: "@artifact/tenant/volumes.yaml" },
  ];
  const from = { kind: "GitRepository", name: "upstream" };
  const include = [{ repository: { name: "upstream" }, fromPath: "tenant", toPath: "vendor" }];
  const named = (kind) => ({ kind, name: "tenant" });
  return {
    repository: [{ sourceRef: REPOSITORY }, []],
    mapped: [
      { sourceRef: named("OCIRepository"), path: "./" },
      source("OCIRepository", "tenant", {
        url: "oci://registry.example.com/acme/tenant",
        ref: { tag: "latest" },
        suspend,
      }),
    ],
    generated: [
      { sourceRef: named("ExternalArtifact") },
      [upstream, generator("tenant", copies, { from, ...frozen(fleet, "tenant's generator") })],
    ],
    included: [
      { sourceRef: named("GitRepository"), path: "./vendor" },
      [upstream, gitRepository("tenant", { include })],
    ],
  }[fleet.tenantVia];
}

/** A Kustomization that a manifest, a chart or values declare, and that reads tenant/ through some source. */
function tenantFiles(fleet) {
  const [spec, sources] = tenantSourceOf(fleet);
  const owner = tenant({ ...spec, suspend: isPaused(fleet, "tenant") });
  const charted = (templates) => ({
    ...chartFile("onboarding", `1.${fleet.pause === "tenant" ? fleet.pauses : 0}.0`),
    ...templates,
    "apps/tenant.yaml": yaml(releaseOf("onboarding")),
  });
  const volumes = (...names) =>
    JSON.stringify({ apiVersion: "v1", kind: "List", items: names.map((name) => claim(name)) });
  return {
    "tenant/settings.yaml": yaml(configMap("tenant-settings"), configMap("a")),
    "tenant/storage/quota.yaml": yaml(configMap("quota", "store")),
    "tenant/storage/ledger.yaml": fleet.ledger ? yaml(claim("ledger")) : null,
    "volumes/prod.json": fleet.volume ? volumes("invoices", "receipts") : volumes("invoices"),
    "volumes/test.json": volumes("invoices"),
    "sources/tenant.yaml": yaml(sources),
    ...{
      manifest: { "apps/tenant.yaml": yaml(owner) },
      variable: { "apps/tenant.yaml": yaml(tenant({ ...spec, suspend: "${FREEZE}" })) },
      template: charted({ "charts/onboarding/templates/sync.yaml": yaml(owner) }),
      helper: charted({
        "charts/onboarding/templates/_helpers.tpl": `{{- define "sync" }}\n${yaml(owner)}{{- end }}\n`,
        "charts/onboarding/templates/sync.yaml": '{{ include "sync" . }}\n',
      }),
      ConfigMap: printed("tenant", "ConfigMap", owner),
      Secret: printed("tenant", "Secret", owner),
    }[fleet.tenantBy],
    ...when(fleet.gone.includes("tenant"), { "apps/tenant.yaml": null }),
  };
}

const teamFiles = ({ objects, spec, layout, parent }, n) => ({
  [`teams/${n}/objects.yaml`]: yaml(objects),
  [`teams/${n}/own.yaml`]: yaml(configMap(`own-${n}`)),
  ...when(layout === "ignored", { [`teams/${n}/.sourceignore`]: "objects.yaml\n" }),
  ...when(layout === "overlay", {
    [`teams/${n}/kustomization.yaml`]: kustomize({ resources: ["objects.yaml", "own.yaml", "../../shared"] }),
  }),
  ...when(parent, { [`${parent}/team-${n}.yaml`]: yaml(sync(`team-${n}`, `./teams/${n}`, spec)) }),
});

function filesOf(fleet) {
  const sources = {
    "OCIRepository/flux-system/database": when(fleet.chartVia === "mapped", "charts/postgres"),
    "OCIRepository/flux-system/tenant": when(fleet.tenantVia === "mapped", "tenant"),
  };
  const FREEZE = String(fleet.tenantBy === "variable" && Boolean(isPaused(fleet, "tenant")));
  const readers = ["apps", "sources", "tuning"];
  return Object.assign(
    {
      ...bootstrap(),
      [POLICY]: yaml({ sources }),
      "clusters/prod/sync.yaml": yaml(
        sync("infra", "./infra"),
        readers.map((name) => sync(name, `./${name}`, substituted())),
      ),
      ...Object.fromEntries(readers.map((name) => [`${name}/own.yaml`, yaml(configMap(`own-${name}`))])),
      "infra/variables.yaml": yaml(variables({ STAGE: fleet.stage, FREEZE })),
      "infra/namespaces.yaml": yaml(namespace("shop"), unlessGone(fleet, "Namespace", namespace("store"))),
      "infra/definitions.yaml": yaml(unlessGone(fleet, "CRD", definition("example.com", "Widget", "Cluster"))),
      "shared/kustomization.yaml": kustomize({
        configMapGenerator: [{ name: "shared", namespace: "shop", files: ["notes.txt"] }],
        resources: ["objects.yaml"],
      }),
      "shared/notes.txt": String(fleet.shared),
      "shared/objects.yaml": yaml(range(fleet.shared).map((n) => configMap(`shared-${n}`))),
    },
    releaseFiles(fleet),
    tenantFiles(fleet),
    ...fleet.teams.map(teamFiles),
  );
}

const remove = (name) => (fleet) => ({ gone: [...fleet.gone, name] });
const inTeam = (n, edit) => (fleet) => ({ teams: fleet.teams.with(n, { ...fleet.teams[n], ...edit(fleet.teams[n]) }) });

const RELEASE_EDITS = {
  "drop the template": () => ({ template: false }),
  "drop the template and bump": ({ version }) => ({ template: false, version: version + 1 }),
  "flip the values": ({ persistence }) => ({ persistence: !persistence }),
};
const TENANT_EDITS = {
  "drop the tenant's claim": () => ({ ledger: false }),
  "drop a volume": (fleet) => (fleet.tenantVia === "generated" ? { volume: false } : { volume: false, ledger: false }),
};
const OTHER_EDITS = {
  bump: ({ version }) => ({ version: version + 1 }),
  "switch the stage": ({ stage }) => ({ stage: next(["prod", "test"], stage) }),
  "suspend or resume": ({ pauses }) => ({ pauses: pauses + 1 }),
  "shrink the shared base": () => ({ shared: 1 }),
  ...Object.fromEntries(
    ["release", "tenant", "storage", "Namespace", "CRD"].map((name) => [`remove the ${name}`, remove(name)]),
  ),
  "drop a team's object": inTeam(0, ({ objects }) => ({ objects: objects.slice(1) })),
  "move an object to the other team": ({ teams: [from, to] }) => ({
    teams: [
      { ...from, objects: from.objects.slice(1) },
      { ...to, objects: [...new Set([...to.objects, ...from.objects.slice(0, 1)])] },
    ],
  }),
  "change a team's spec": inTeam(1, ({ spec }) => ({ spec: next(SPECS, spec) })),
  "change a team's layout": inTeam(0, ({ layout }) => ({ layout: next(LAYOUTS, layout) })),
  "move a team": inTeam(1, ({ parent }) => ({ parent: next(["clusters/prod", "apps"], parent) })),
  "remove a team": inTeam(1, () => ({ parent: undefined })),
};
const EDITS = { ...RELEASE_EDITS, ...TENANT_EDITS, ...OTHER_EDITS };

const oneOf = (edits) => fc.constantFrom(...Object.keys(edits));
const edit = fc.oneof(oneOf(RELEASE_EDITS), oneOf(TENANT_EDITS), oneOf(OTHER_EDITS), oneOf(OTHER_EDITS));

/** A larger change would have every owner built anyway. */
const change = fc.oneof({ arbitrary: fc.tuple(edit), weight: 3 }, { arbitrary: fc.tuple(edit, edit), weight: 1 });

/** Chance alone would seldom suspend, then remove behind that, then resume. */
const backlog = ({ pause }) =>
  fc.record({
    history: fc.tuple(
      fc.constant("suspend or resume"),
      oneOf(pause.startsWith("tenant") ? TENANT_EDITS : RELEASE_EDITS),
    ),
    change: fc.oneof({ arbitrary: fc.constant(["suspend or resume"]), weight: 3 }, { arbitrary: change, weight: 1 }),
  });

/** A fleet, one edit for each commit of its `history`, and the edits of the `change`. */
export const stories = fc.noBias(
  fleets.chain((fleet) =>
    fc
      .oneof(
        { arbitrary: fc.record({ history: fc.constant([]), change }), weight: 2 },
        { arbitrary: fc.record({ history: fc.array(edit, { minLength: 1, maxLength: 2 }), change }), weight: 1 },
        { arbitrary: backlog(fleet), weight: 1 },
      )
      .map((edits) => ({ fleet, ...edits })),
  ),
);

/** What `createRepository` takes. */
export function repositoryOf({ fleet, history, change }) {
  let current = fleet;
  const commitOf = (names) => {
    const removed = Object.keys(filesOf(current)).map((path) => [path, null]);
    for (const name of names) current = { ...current, ...EDITS[name](current) };
    return { message: names.join(", "), files: { ...Object.fromEntries(removed), ...filesOf(current) } };
  };
  return { base: filesOf(fleet), history: history.map((name) => commitOf([name])), commits: [commitOf(change)] };
}
