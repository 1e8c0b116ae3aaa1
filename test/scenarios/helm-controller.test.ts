import {
  ballast,
  ciphertext,
  claim,
  configMap,
  definition,
  fleet,
  helmRelease,
  localChart,
  object,
  POLICY,
  yaml,
} from "../support/manifests.ts";
import { scenarios } from "../support/scenarios.ts";

// Where helm-controller and a bare `helm template` part ways.
const CLAIM = "PersistentVolumeClaim/shop/data";
const lost = { verdict: "block", rules: ["protected"], deleted: [CLAIM] };
const quiet = { verdict: "pass" };
const unseenChange = { verdict: "pass", rules: ["unseen-change"] };
const when = (condition, ...objects) => `{{- if ${condition} }}\n${yaml(...objects)}{{- end }}\n`;
const optional = when(".Values.db.persistence", claim("data"));
const release = (spec = {}) => ({ "apps/db.yaml": yaml(helmRelease("db", { ...localChart("./charts/db"), ...spec })) });
const installed = (template, spec, files) =>
  fleet({
    ...ballast,
    "charts/db/Chart.yaml": yaml({ apiVersion: "v2", name: "db", version: "1.0.0" }),
    "charts/db/values.yaml": "db: { persistence: true }\n",
    "charts/db/templates/settings.yaml": yaml(configMap("settings")),
    "charts/db/templates/data.yaml": template,
    ...release(spec),
    ...files,
  });
const persistence = (on) => ({ values: { db: { persistence: on } } });
const upgrade = (spec) => release({ values: { level: "debug" }, ...spec });
const upgraded = (about, template, expect, files) => ({
  about,
  base: installed(template, {}, files),
  change: upgrade(),
  expect,
});
const hook = (events, policy) =>
  yaml(claim("data", { annotations: { "helm.sh/hook": events, "helm.sh/hook-delete-policy": policy } }));
const valuesOf = (data) => ({ "apps/values.yaml": yaml(configMap("values", "shop", {}, data)) });
const target = { kind: "ConfigMap", name: "values", valuesKey: "flag", targetPath: "db.persistence" };
const document = { kind: "ConfigMap", name: "values" };
const ordered = (about, valuesFrom, values, expect) => ({
  about,
  base: installed(optional, { valuesFrom, values }, valuesOf({ flag: "true", "values.yaml": "{}" })),
  change: valuesOf({ flag: "true", "values.yaml": "db: { persistence: false }" }),
  expect,
});
const preserving = (spec) => ({ upgrade: { preserveValues: true }, ...spec });
const unhooking = {
  postRenderers: [
    {
      kustomize: {
        patches: [
          { target: { kind: "PersistentVolumeClaim" }, patch: "- { op: remove, path: /metadata/annotations }" },
        ],
      },
    },
  ],
};
const uninstalled = (about, fluxVersion, spec, more) => ({
  about,
  base: installed(hook("pre-install"), { ...unhooking, ...spec }, { [POLICY]: yaml({ fluxVersion }) }),
  change: { "apps/db.yaml": null },
  expect: { ...(more ? lost : quiet), deleted: ["HelmRelease/shop/db", "ConfigMap/shop/settings", ...(more ?? [])] },
});

scenarios({
  "built-in-kind": {
    about: "A cluster tells a chart of each kind",
    base: installed(
      when('and .Values.db.persistence (.Capabilities.APIVersions.Has "apps/v1/StatefulSet")', claim("data")),
    ),
    change: release(persistence(false)),
    expect: lost,
  },
  "kind-of-a-crd": {
    about: "A CRD in Git shows that the cluster serves its kind",
    base: installed(
      when(
        'and .Values.db.persistence (.Capabilities.APIVersions.Has "postgresql.cnpg.io/v1/Database")',
        claim("data"),
      ),
    ),
    change: release(persistence(false)),
    expect: lost,
  },
  "later-document": ordered("A later document beats a targetPath", [target, document], {}, lost),
  "later-target-path": ordered("A later targetPath beats a document", [document, target], {}, quiet),
  "target-path-in-an-inline-map": ordered(
    "It writes into the inline values, which come last",
    [target, document],
    { db: { size: 1 } },
    quiet,
  ),
  "install-only": upgraded("The first upgrade deletes it", when(".Release.IsInstall", claim("data")), {
    ...lost,
    deleted: [],
    atRisk: [CLAIM],
  }),
  "upgrade-only": {
    about: "An earlier upgrade made the claim",
    base: installed(when("and .Release.IsUpgrade .Values.db.persistence", claim("data"))),
    change: release(persistence(false)),
    expect: lost,
  },
  "named-by-a-helper": upgraded(
    "The revision reaches the name through a helper",
    yaml(claim("NAME")).replace("NAME", '{{ include "name" . }}'),
    { ...lost, deleted: [], atRisk: [`${CLAIM}-*`] },
    { "charts/db/templates/_name.tpl": '{{- define "name" }}{{ $n := .Release.Revision }}data-{{ $n }}{{ end }}' },
  ),
  "lookup-decides": upgraded(
    "The cluster decides",
    `{{- $old := lookup "v1" "PersistentVolumeClaim" "shop" "data" }}\n${when("not $old", claim("data"))}`,
    unseenChange,
  ),
  "lookup-of-a-password": upgraded(
    "Only a Secret's contents depend on it",
    '{{- $old := lookup "v1" "Secret" "shop" "db" }}\napiVersion: v1\nkind: Secret\nmetadata:\n  name: db\ndata:\n{{- if $old }}\n  name: {{ $old.data.name }}\n{{- else }}\n  name: {{ randAlphaNum 8 | b64enc }}\n{{- end }}\n',
    quiet,
  ),
  "made-by-a-helper": upgraded(
    "The install includes it",
    '{{- if .Release.IsInstall }}{{ include "claim" . }}{{ end }}',
    { ...lost, deleted: [], atRisk: [CLAIM] },
    { "charts/db/templates/_claim.tpl": `{{- define "claim" }}\n${yaml(claim("data"))}{{- end }}` },
  ),
  "refuses-an-upgrade": upgraded(
    "Its guard for passwords is no removal",
    `{{- if .Release.IsUpgrade }}{{ fail "no password" }}{{ end }}\n${when("or .Release.IsInstall true", claim("data"))}`,
    quiet,
  ),
  "dated-in-its-values": {
    about: "The clock reaches the name through tpl",
    base: installed(yaml(claim("NAME")).replace("NAME", "{{ tpl .Values.name . }}"), {
      values: { name: 'data-{{ now | date "2006" }}' },
    }),
    change: release({ values: { name: 'data-{{ now | date "2006" }}', level: "debug" } }),
    expect: { ...lost, deleted: [], atRisk: [`${CLAIM}-*`] },
  },
  "outside-values-dropped": {
    about: "The cluster may have the optional Secret",
    base: installed(optional, { valuesFrom: [{ kind: "Secret", name: "tuning", optional: true }] }),
    change: release(),
    expect: unseenChange,
  },
  "upgrade-hook": upgraded("Each upgrade makes it anew", hook("pre-install,pre-upgrade"), lost),
  "hook-that-never-stays": upgraded("It was deleted after its last run", hook("pre-upgrade", "hook-succeeded"), quiet),
  "hook-that-holds-nothing": upgraded(
    "That is how hooks run",
    yaml(configMap("step", "shop", { annotations: { "helm.sh/hook": "pre-upgrade" } })),
    quiet,
  ),
  "hooks-disabled": {
    about: "No hook runs",
    base: installed(hook("pre-upgrade")),
    change: upgrade({ upgrade: { disableHooks: true } }),
    expect: quiet,
  },
  "value-preserved": {
    about: "A value that leaves Git stays in the release",
    base: installed(optional, preserving(persistence(true)), {
      "charts/db/values.yaml": "db: { persistence: false }\n",
    }),
    change: upgrade(preserving()),
    expect: quiet,
  },
  "preserving-ends": {
    about: "A value that left Git long ago goes with preserveValues",
    base: installed(optional, preserving(persistence(true)), {
      "charts/db/values.yaml": "db: { persistence: false }\n",
    }),
    history: [{ files: upgrade(preserving()) }],
    change: release({ values: { level: "info" } }),
    expect: lost,
  },
  "encrypted-inline": {
    about: "Nobody can read what the new value turns off",
    base: installed(optional, persistence(ciphertext("YQ=="))),
    change: release(persistence(ciphertext("Yg=="))),
    expect: unseenChange,
  },
  remediation: {
    about: "A failed upgrade would uninstall",
    base: installed(optional),
    change: upgrade({ upgrade: { remediation: { retries: 1, strategy: "uninstall" } } }),
    expect: { ...quiet, mentions: [`remediation uninstalls the release, and deletes ${CLAIM}`] },
  },
  "rejected-upgrade": {
    about: "A claim's class cannot change, so the upgrade fails and the remediation uninstalls",
    base: installed(optional, { upgrade: { remediation: { remediateLastFailure: true, strategy: "uninstall" } } }),
    change: {
      "charts/db/templates/data.yaml": yaml(claim("data", {}, "fast")),
      "charts/db/Chart.yaml": yaml({ apiVersion: "v2", name: "db", version: "2.0.0" }),
    },
    expect: {
      ...lost,
      deleted: [CLAIM, "ConfigMap/shop/settings"],
      mentions: ["rejects the new spec.storageClassName"],
    },
  },
  "backend-renamed": {
    about: "A route outside the chart still names the old Service",
    base: installed(
      yaml(object("v1", "Service", "shop", "{{ .Values.level | default `db` }}")),
      {},
      {
        "apps/route.yaml": yaml(
          object("gateway.networking.k8s.io/v1", "HTTPRoute", "shop", "db", {
            spec: { rules: [{ backendRefs: [{ name: "db" }] }] },
          }),
        ),
      },
    ),
    change: upgrade(),
    expect: { verdict: "block", rules: ["in-use"], deleted: ["Service/shop/db"] },
  },
  "cache-dropped": upgraded(
    "A StatefulSet with no claim template holds nothing",
    when(
      "not .Values.level",
      object("apps/v1", "StatefulSet", "shop", "cache", { spec: { volumeClaimTemplates: [] } }),
    ),
    { ...quiet, deleted: ["StatefulSet/shop/cache"] },
  ),
  "scope-from-crds": {
    about: "A chart's crds/ makes a kind cluster-scoped",
    base: installed(
      optional,
      {},
      {
        "charts/db/crds/rule.yaml": yaml(definition("example.com", "Rule", "Cluster")),
        "infra/rule.yaml": yaml(object("example.com/v1", "Rule", "shop", "one")),
      },
    ),
    change: { "infra/rule.yaml": yaml(object("example.com/v1", "Rule", "store", "one")) },
    expect: quiet,
  },
  "hooks-on-2.8": uninstalled("Post-renderers get no hooks", "2.8"),
  "hooks-on-2.8.3": uninstalled("Except in the first patches", "2.8.3", {}, [CLAIM]),
  "hooks-on-2.9": uninstalled("And from 2.9 on", "2.9", {}, [CLAIM]),
  "hooks-opted-out": uninstalled("Unless the release says otherwise", "2.9", { postRenderStrategy: "nohooks" }),
  literal: {
    about: "A literal value keeps its commas",
    base: installed(
      `{{- range splitList "," .Values.names }}\n${yaml(claim("{{ . }}"))}{{- end }}\n`,
      { valuesFrom: [{ ...target, targetPath: "names", literal: true }] },
      valuesOf({ flag: "logs,data" }),
    ),
    change: valuesOf({ flag: "logs" }),
    expect: lost,
  },
});
