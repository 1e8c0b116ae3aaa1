// Deletions that reach a release by a detour: nothing that its own manifest names is edited.
import {
  asSecret,
  bumpDropsClaim,
  chartFile,
  chartRef,
  generator,
  helmChart,
  lost,
  lostLater,
  lostOnResuming,
  ORDERS,
  packaged,
  postgres,
  publishedChart,
  quiet,
  releaseOf,
  substituted,
  templateGone,
  values,
  variables,
  withChart,
} from "../support/detours.ts";
import {
  apps,
  bootstrap,
  claim,
  configMap,
  gitRepository,
  helmRelease,
  localChart,
  namespace,
  POLICY,
  source,
  sync,
  yaml,
} from "../support/manifests.ts";
import { scenarios } from "../support/scenarios.ts";

const db = (spec) => ({ "apps/db.yaml": yaml(helmRelease("db", spec)) });
const direct = (spec, chart) => db({ ...localChart("./charts/postgres", chart), ...spec });
const declared = (...objects) => ({ "infra/chart.yaml": yaml(objects) });
const viaHelmChart = (spec, files) =>
  withChart({ ...declared(helmChart(spec)), ...db(chartRef("HelmChart")), ...files });
const archive = (version, files) => ({
  "packages/db.tgz": packaged("postgres", { ...postgres, ...chartFile("postgres", version), ...files }),
});

/** Helm wants the chart one directory down in an archive. */
const generated = (...copies) => ({
  ...declared(generator("database", [{ from: "@repo/charts/postgres/**", to: "@artifact/postgres/" }, ...copies])),
  ...db(chartRef("ExternalArtifact")),
});
const mapped = {
  [POLICY]: yaml({ sources: { "OCIRepository/flux-system/database": "charts/postgres" } }),
  ...declared(publishedChart()),
  ...db(chartRef("OCIRepository")),
};

const tuned = (object) => ({ "tuning/db.yaml": yaml(object) });
const persistence = (on, name = "db-prod") => values(name, { persistence: on });
const valuesNamed = (name, STAGE, kind = "ConfigMap") => ({
  ...apps(substituted()),
  "infra/vars.yaml": yaml(variables({ REGION: "eu", STAGE })),
  "clusters/prod/tuning.yaml": yaml(sync("tuning", "./tuning")),
  ...direct({ valuesFrom: [{ kind, name }] }),
});
const valuesFile = (name) => ({
  "stages/prod.yaml": "persistence: true\n",
  "stages/test.yaml": "persistence: true\n",
  ...direct({}, { reconcileStrategy: "Revision", valuesFiles: [`./stages/${name}.yaml`] }),
});
const inProd = apps({ postBuild: { substitute: { STAGE: "prod" } } });

const profile = (version, on) => ({
  ...chartFile("profile", version),
  "charts/profile/templates/values.yaml": yaml(persistence(on, "durable")),
});
const profiled = withChart({
  "charts/postgres/values.yaml": "persistence: false\n",
  ...profile("1.0.0", true),
  "infra/profile.yaml": yaml(releaseOf("profile")),
  ...direct({ valuesFrom: [{ kind: "ConfigMap", name: "durable", optional: true }] }),
});

const cluster = (name) => ({
  ...bootstrap(name),
  [`clusters/${name}/shop.yaml`]: yaml(namespace("shop"), helmRelease("db", localChart("./charts/postgres"))),
});
const scratchForClaim = { "charts/postgres/templates/claim.yaml": yaml(configMap("scratch")) };
const eachItsOwn = { ...lost, deleted: [ORDERS, "ConfigMap/shop/scratch"] };
const chartSource = (spec) => ({ "infra/charts.yaml": yaml(gitRepository("charts", spec)) });

scenarios({
  "helm-chart-elsewhere": {
    about: "The release names a HelmChart of another Kustomization, and that chart drops its claim",
    base: viaHelmChart(),
    change: bumpDropsClaim,
    expect: lost,
  },
  "helm-chart-of-a-parent-chart": {
    about: "The claim's template is in a chart that the HelmChart's chart depends on",
    base: viaHelmChart(
      { chart: "./charts/stack", reconcileStrategy: "Revision" },
      chartFile("stack", "1.0.0", {
        dependencies: [{ name: "postgres", version: "1.0.0", repository: "file://../postgres" }],
      }),
    ),
    change: templateGone,
    expect: lost,
  },
  "helm-chart-of-an-archive": {
    about: "The HelmChart names a .tgz, which is replaced",
    base: viaHelmChart({ chart: "./packages/db.tgz" }, archive("1.0.0")),
    change: archive("1.1.0", templateGone),
    expect: lost,
  },
  "helm-chart-not-bumped": {
    about: "The template goes and the version stays, so the HelmChart packages nothing",
    base: viaHelmChart(),
    change: templateGone,
    expect: quiet,
  },
  "chart-from-generator": {
    about: "The chart reaches its release as an ExternalArtifact, and drops its claim",
    base: withChart(generated()),
    change: templateGone,
    expect: lost,
  },
  "generator-swaps-the-values": {
    about: "The generator copies values.yaml from outside the chart, and only that file changes",
    base: withChart({
      "stages/prod.yaml": "persistence: true\n",
      ...generated({ from: "@repo/stages/prod.yaml", to: "@artifact/postgres/values.yaml" }),
    }),
    change: { "stages/prod.yaml": "persistence: false\n" },
    expect: lost,
  },
  "generated-chart-grows": {
    about: "The generated chart only gains a template",
    base: withChart(generated()),
    change: { "charts/postgres/templates/extra.yaml": yaml(configMap("extra")) },
    expect: quiet,
  },
  "chart-from-mapped-source": {
    about: "The policy maps the release's OCIRepository to a chart of this repository, which drops its claim",
    base: withChart(mapped),
    change: bumpDropsClaim,
    expect: lost,
  },
  "chart-from-mapped-bucket": {
    about: "A Bucket is mapped to the chart's directory, so no manifest spells that",
    base: withChart({
      [POLICY]: yaml({ sources: { "Bucket/flux-system/database": "charts/postgres" } }),
      ...declared(source("Bucket", "database", { bucketName: "database", endpoint: "storage.example.com" })),
      ...db(localChart("./", { sourceRef: { kind: "Bucket", name: "database", namespace: "flux-system" } })),
    }),
    change: bumpDropsClaim,
    expect: lost,
  },
  "variable-names-the-values": {
    about: "valuesFrom names its ConfigMap by a variable, and only that ConfigMap changes",
    base: withChart({ ...valuesNamed("db-${STAGE}", "prod"), ...tuned(persistence(true)) }),
    change: tuned(persistence(false)),
    expect: lost,
  },
  "variable-beats-its-default": {
    about: "The variable has a default that names another ConfigMap",
    base: withChart({ ...valuesNamed("db-${STAGE:=test}", "prod"), ...tuned(persistence(true)) }),
    change: tuned(persistence(false)),
    expect: lost,
  },
  "rewritten-variable-names-a-secret": {
    about: "A replacement in the variable gives the name, and the values are in a Secret",
    base: withChart({
      ...valuesNamed("db-${STAGE/live/prod}", "live", "Secret"),
      ...tuned(asSecret(persistence(true))),
    }),
    change: tuned(asSecret(persistence(false))),
    expect: lost,
  },
  "default-not-taken": {
    about: "Only the ConfigMap that the unused default names changes",
    base: withChart({
      ...valuesNamed("db-${STAGE:=test}", "prod"),
      ...tuned([persistence(true), persistence(true, "db-test")]),
    }),
    change: tuned([persistence(true), persistence(false, "db-test")]),
    expect: quiet,
  },
  "variable-names-the-values-file": {
    about: "valuesFiles names its file by a variable, and only that file changes",
    base: withChart({ ...inProd, ...valuesFile("${STAGE}") }),
    change: { "stages/prod.yaml": "persistence: false\n" },
    expect: lost,
  },
  "lowered-variable-names-the-values-file": {
    about: "The variable comes from another Kustomization, and is put in lower case",
    base: withChart({
      ...apps(substituted()),
      "infra/vars.yaml": yaml(variables({ STAGE: "PROD" })),
      ...valuesFile("${STAGE,,}"),
    }),
    change: { "stages/prod.yaml": "persistence: false\n" },
    expect: lost,
  },
  "values-file-of-another-stage": {
    about: "The file that the variable does not name changes",
    base: withChart({ ...inProd, ...valuesFile("${STAGE}") }),
    change: { "stages/test.yaml": "persistence: false\n" },
    expect: quiet,
  },
  "values-made-by-a-chart": {
    about: "Another release makes the optional values that turn the claim on, and the release that reads them goes",
    base: profiled,
    change: { "apps/db.yaml": null },
    expect: { ...lost, deleted: [ORDERS, "HelmRelease/shop/db", "ConfigMap/shop/db-settings"] },
  },
  "chart-changes-the-values-that-it-makes": {
    about: "A new version of that other chart turns the claim off",
    base: profiled,
    change: profile("1.1.0", false),
    expect: lost,
  },
  "one-version-packaged-twice": {
    about: "prod packaged 1.0.0 with a claim, and staging with a ConfigMap in its place: the bump costs each its own",
    base: { ...postgres, ...cluster("prod") },
    history: [{ files: scratchForClaim }, { files: cluster("staging") }],
    change: bumpDropsClaim,
    expect: eachItsOwn,
  },
  "one-version-packaged-twice-in-one-cluster": {
    about: "Two releases of one cluster got 1.0.0 at different times",
    base: withChart({
      "charts/postgres/templates/settings.yaml": yaml(configMap("settings-{{ .Release.Name }}")),
      "charts/postgres/templates/claim.yaml": yaml(claim("orders")),
      ...direct(),
    }),
    history: [
      { files: scratchForClaim },
      { files: { "apps/replica.yaml": yaml(helmRelease("replica", localChart("./charts/postgres"))) } },
    ],
    change: bumpDropsClaim,
    expect: eachItsOwn,
  },
  "helm-chart-resumed": {
    about: "A new version dropped the claim while the HelmChart was suspended, and that is resumed",
    base: viaHelmChart(),
    history: [{ files: declared(helmChart({ suspend: true })) }, { files: bumpDropsClaim }],
    change: declared(helmChart()),
    expect: lostOnResuming,
  },
  "helm-chart-stays-suspended": {
    about: "The new version comes while the HelmChart is suspended",
    base: viaHelmChart({ suspend: true }),
    change: bumpDropsClaim,
    expect: lostLater,
  },
  "source-of-a-helm-chart-resumed": {
    about: "It was the HelmChart's source that was suspended",
    base: viaHelmChart({ sourceRef: { kind: "GitRepository", name: "charts" } }, chartSource()),
    history: [{ files: chartSource({ suspend: true }) }, { files: bumpDropsClaim }],
    change: chartSource(),
    expect: lostOnResuming,
  },
});
