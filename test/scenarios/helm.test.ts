// Deletions that Helm makes on Flux's behalf, with the Kustomization's inventory often unchanged.
import {
  apps,
  ballast,
  claim,
  configMap,
  configMapIds,
  configMaps,
  definition,
  fleet,
  gitRepository,
  object,
  sync,
  yaml,
} from "../support/manifests.ts";
import { scenarios } from "../support/scenarios.ts";

const CLAIM = "PersistentVolumeClaim/shop/db-data";
const SETTINGS = "ConfigMap/shop/db-settings";
const RELEASE = "HelmRelease/shop/db";

const template = (manifest) => yaml(manifest).replace("namespace: shop\n", "namespace: {{ .Release.Namespace }}\n");
const claimTemplate = (name, metadata) =>
  `{{- if .Values.persistence }}\n${template(claim(name, metadata))}{{- end }}\n`;
const chartFile = (version, name = "db") => ({ "charts/db/Chart.yaml": yaml({ apiVersion: "v2", name, version }) });
const chart = (claimMetadata) => ({
  ...chartFile("1.0.0"),
  "charts/db/values.yaml": yaml({ persistence: true }),
  "charts/db/templates/settings.yaml": template(configMap("db-settings")),
  "charts/db/templates/claim.yaml": claimTemplate("db-data", claimMetadata),
});
const release = (spec = {}, name = "db") => ({
  "apps/db.yaml": yaml(
    object("helm.toolkit.fluxcd.io/v2", "HelmRelease", "shop", name, {
      spec: {
        interval: "10m",
        chart: {
          spec: {
            chart: "./charts/db",
            sourceRef: { kind: "GitRepository", name: "flux-system", namespace: "flux-system" },
          },
        },
        install: { disableWait: true },
        upgrade: { disableWait: true },
        uninstall: { disableWait: true },
        ...spec,
      },
    }),
  ),
});
const base = fleet({ ...ballast, ...chart(), ...release() });
const uninstalled = { verdict: "block", rules: ["protected"], deleted: [CLAIM, SETTINGS] };
const claimLost = { verdict: "block", rules: ["protected"], deleted: [CLAIM] };
const values = (persistence) => ({
  "apps/values.yaml": yaml(configMap("db-values", "shop", {}, { "values.yaml": `persistence: ${persistence}\n` })),
});
const elsewhere = (spec = {}) => ({
  "apps/charts.yaml": yaml(gitRepository("charts", { url: "https://git.example.com/acme/charts" })),
  ...release({
    chart: { spec: { chart: "./db", sourceRef: { kind: "GitRepository", name: "charts", namespace: "flux-system" } } },
    ...spec,
  }),
});
const optionalValues = { valuesFrom: [{ kind: "ConfigMap", name: "db-values", optional: true }] };
const demanding = { "charts/db/templates/check.yaml": '{{- if .Values.broken }}{{ fail "No" }}{{ end }}\n' };
const widgets = yaml(definition("example.com", "Widget"));

scenarios({
  removed: {
    about: "One object leaves Git and a release is uninstalled",
    base,
    change: { "apps/db.yaml": null },
    expect: { ...uninstalled, deleted: [RELEASE, CLAIM, SETTINGS] },
  },
  "removed-keep-policy": {
    about: "helm.sh/resource-policy: keep spares the claim",
    base: { ...base, ...chart({ annotations: { "helm.sh/resource-policy": "keep" } }) },
    change: { "apps/db.yaml": null },
    expect: { verdict: "pass", deleted: [RELEASE, SETTINGS], kept: [CLAIM] },
  },
  "removed-while-suspended": {
    about: "A suspended release is not uninstalled",
    base,
    history: [{ files: release({ suspend: true }) }],
    change: { "apps/db.yaml": null },
    confirmed: "main",
    expect: { verdict: "pass", deleted: [RELEASE], kept: [CLAIM, SETTINGS] },
  },
  "removed-chart-unseen": {
    about: "The chart cannot be had, so nobody knows what the uninstall takes",
    base: fleet({ ...ballast, ...elsewhere() }),
    change: { "apps/db.yaml": null },
    expect: { verdict: "block", rules: ["unseen"], deleted: [RELEASE] },
  },
  "upgraded-chart-unseen": {
    about: "The same chart, and only a value changes: a warning",
    base: fleet({ ...ballast, ...elsewhere() }),
    change: elsewhere({ values: { replicas: 2 } }),
    expect: { verdict: "pass", rules: ["unseen-change"] },
  },
  "release-name": {
    about: "releaseName changes: uninstall, then install",
    base,
    change: release({ releaseName: "orders" }),
    expect: uninstalled,
  },
  "release-name-spelt-out": {
    about: "releaseName is set to what it already was",
    base,
    change: release({ releaseName: "db" }),
    expect: { verdict: "pass" },
  },
  "target-namespace": {
    about: "targetNamespace changes",
    base,
    change: release({ targetNamespace: "store" }),
    expect: uninstalled,
  },
  "storage-namespace": {
    about: "Only storageNamespace changes",
    base,
    change: release({ storageNamespace: "store" }),
    expect: uninstalled,
  },
  "chart-name": { about: "The chart is renamed", base, change: chartFile("1.1.0", "db-fork"), expect: uninstalled },
  "value-turns-claim-off": {
    about: "A value switches a template off",
    base,
    change: release({ values: { persistence: false } }),
    expect: claimLost,
  },
  "values-from": {
    about: "The same value, in a ConfigMap that the release reads",
    base: { ...base, ...values(true), ...release({ valuesFrom: [{ kind: "ConfigMap", name: "db-values" }] }) },
    change: values(false),
    expect: claimLost,
  },
  "bump-renames-claim": {
    about: "A new chart version names its claim differently",
    base,
    change: { ...chartFile("2.0.0"), "charts/db/templates/claim.yaml": claimTemplate("db-main") },
    expect: claimLost,
  },
  "bump-moves-definition": {
    about: "A new chart version moves its CRD from templates/ to crds/, so the upgrade deletes it",
    base: { ...base, "charts/db/templates/widgets.yaml": widgets, "apps/widget.yaml": null },
    history: [{ files: { "apps/widget.yaml": yaml(object("example.com/v1", "Widget", "shop", "main")) } }],
    change: { ...chartFile("2.0.0"), "charts/db/templates/widgets.yaml": null, "charts/db/crds/widgets.yaml": widgets },
    expect: {
      verdict: "block",
      rules: ["protected"],
      deleted: ["CustomResourceDefinition/widgets.example.com", "Widget/shop/main"],
    },
  },
  "bump-ships-an-earlier-edit": {
    about: "A template went in an earlier merge with no new version, so the bump is what deletes the claim",
    base,
    history: [{ files: { "charts/db/templates/claim.yaml": null } }],
    change: chartFile("1.0.1"),
    expect: claimLost,
  },
  "value-turns-much-off": {
    about: "A value switches eight ConfigMaps off: the author's own edit, so it counts",
    base: {
      ...base,
      "charts/db/templates/dashboards.yaml": `{{- if not .Values.minimal }}\n${yaml(configMaps("dashboard", 8))}{{- end }}\n`,
    },
    change: release({ values: { minimal: true } }),
    expect: { verdict: "block", rules: ["max-deletions"], deleted: configMapIds("dashboard", 8) },
  },
  "bump-drops-stateless": {
    about:
      "A new chart version drops eight ConfigMaps: listed, but a chart's own tidying does not count against the limits",
    base: { ...base, "charts/db/templates/dashboards.yaml": yaml(configMaps("dashboard", 8)) },
    change: { ...chartFile("2.0.0"), "charts/db/templates/dashboards.yaml": null },
    expect: { verdict: "pass", deleted: configMapIds("dashboard", 8) },
  },
  "left-running-and-thinned": {
    about: "A release that is spared still follows its values",
    base: { ...base, ...apps({ prune: false }), ...values(true), ...release(optionalValues) },
    change: { "apps/db.yaml": null, ...values(false) },
    expect: { ...claimLost, rules: ["left-running", "protected"], kept: [RELEASE] },
  },
  "left-running-with-its-values": {
    about: "Values that are spared with their release still apply",
    base: {
      ...base,
      "charts/db/values.yaml": yaml({ persistence: false }),
      ...apps({ prune: false }),
      ...values(true),
      ...release(optionalValues),
    },
    change: { "apps/db.yaml": null, "apps/values.yaml": null },
    expect: {
      verdict: "pass",
      rules: ["left-running"],
      kept: [RELEASE, "ConfigMap/shop/db-values"],
      omits: ["unseen"],
    },
  },
  "taken-over": {
    about: "A suspended release is renamed safely, as its successor names the same release",
    base,
    history: [{ files: release({ suspend: true }) }],
    change: release({ releaseName: "db" }, "database"),
    confirmed: "main",
    expect: { verdict: "pass", deleted: [RELEASE] },
  },
  "taken-over-and-thinned": {
    about: "The successor's first upgrade deletes what its values drop",
    base,
    history: [{ files: release({ suspend: true }) }],
    change: release({ releaseName: "db", values: { persistence: false } }, "database"),
    expect: { ...claimLost, deleted: [RELEASE, CLAIM] },
  },
  "render-mended": {
    about: "The change that makes a chart render again carries out what the failed upgrade could not",
    base: { ...base, ...demanding },
    history: [{ files: release({ values: { persistence: false, broken: true } }) }],
    change: release({ values: { persistence: false } }),
    expect: { ...claimLost, rules: ["protected", "unseen-change"] },
  },
  "render-mended-at-last": {
    about: "A chart that never rendered here may have in the cluster, so its base is unseen and not empty",
    base: { ...base, ...demanding, ...release({ values: { broken: true } }) },
    change: release(),
    expect: { verdict: "pass", rules: ["unseen-change"] },
  },
  "moved-to-another-cluster": {
    about: "A release that gets a kubeConfig stays behind in the old cluster",
    base,
    change: release({ kubeConfig: { secretRef: { name: "edge" } } }),
    expect: { verdict: "pass", kept: [CLAIM, SETTINGS] },
  },
  "kustomization-renamed": {
    about: "The recipe for a release that only changes hands protects the Kustomization, not the chart's objects",
    base: { ...base, "apps/ballast.yaml": null },
    change: { "clusters/prod/apps.yaml": yaml(sync("shop", "./apps")) },
    expect: {
      verdict: "block",
      rules: ["protected"],
      deleted: ["Kustomization/flux-system/apps"],
      atRisk: [RELEASE, CLAIM, SETTINGS],
      mentions: ["Declaring does not stop the deletion", "deletionPolicy: Orphan", "stage --write"],
      omits: ["resource-policy"],
    },
  },
  "taken-over-beside-the-old": {
    about: "The old HelmRelease stays in Git, suspended, while a new one upgrades its release",
    base,
    history: [{ files: release({ suspend: true }) }],
    change: {
      "apps/new.yaml": release({ releaseName: "db", values: { persistence: false } }, "database")["apps/db.yaml"],
    },
    expect: { ...claimLost, mentions: ['"valuesEdited": true'] },
  },
});
