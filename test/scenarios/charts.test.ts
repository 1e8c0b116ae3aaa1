// What helm renders for a chart of this repository, and which parts of it belong to the release.
import {
  apps,
  ballast,
  claim,
  configMap,
  configMapIds,
  configMaps,
  definition,
  encryptedSecret,
  fleet,
  helmRelease,
  localChart,
  secret,
  sync,
  yaml,
} from "../support/manifests.ts";
import { scenarios } from "../support/scenarios.ts";

const CLAIM = "PersistentVolumeClaim/shop/data";
const lost = { verdict: "block", rules: ["protected"], deleted: [CLAIM] };
const quiet = { verdict: "pass" };
const version = (number, fields) => ({
  "charts/db/Chart.yaml": yaml({ apiVersion: "v2", name: "db", version: number, ...fields }),
});
const release = (spec = {}, chart = {}) => ({
  "apps/db.yaml": yaml(helmRelease("db", { ...localChart("./charts/db", chart), ...spec })),
});
const base = (files = {}) =>
  fleet({
    ...ballast,
    ...version("1.0.0"),
    "charts/db/values.yaml": "persistence: true\n",
    "charts/db/templates/settings.yaml": yaml(configMap("settings")),
    "charts/db/templates/claim.yaml": `{{- if .Values.persistence }}\n${yaml(claim("data"))}{{- end }}\n`,
    ...release(),
    ...files,
  });
const values = (name, persistence) => ({
  [`apps/${name}.yaml`]: yaml(configMap(name, "shop", {}, { "values.yaml": `persistence: ${persistence}\n` })),
});
const layered = { valuesFrom: ["first", "second"].map((name) => ({ kind: "ConfigMap", name })) };
const noClaim = { "charts/db/templates/claim.yaml": null };
const deleting = { kustomize: { patches: [{ patch: yaml({ $patch: "delete", ...claim("data") }) }] } };

const fromFirst = { valuesFrom: layered.valuesFrom.slice(0, 1) };
const off = release({ values: { persistence: false } });
const unreleased = { files: { "apps/db.yaml": null } };
const sealed = (data) => ({ "apps/sealed.yaml": yaml(encryptedSecret("sealed", "values.yaml", data)) });

scenarios({
  "chart-finished-before-its-release": {
    about: "The claim's template came after the version and before the release, so it was packaged",
    base: base({ ...noClaim, ...unreleased.files }),
    history: [
      { files: { "charts/db/templates/claim.yaml": base()["charts/db/templates/claim.yaml"] } },
      { files: release() },
    ],
    change: off,
    expect: lost,
  },
  "template-gone-before-its-release": {
    about: "The claim's template went before the release came, so a bump deletes nothing",
    base: base(unreleased.files),
    history: [{ files: noClaim }, { files: release() }],
    change: version("1.0.1"),
    expect: quiet,
  },
  "release-moved-to-another-file": {
    about: "Moving the manifest packages nothing anew, so the bump is what deletes the claim",
    base: base(),
    history: [{ files: noClaim }, { files: { ...unreleased.files, "apps/moved.yaml": release()["apps/db.yaml"] } }],
    change: version("1.0.1"),
    expect: lost,
  },
  "values-say-no": {
    about: "To Helm, no is false",
    base: base({ ...values("first", "yes"), ...release(fromFirst) }),
    change: values("first", "no"),
    expect: lost,
  },
  "values-file-says-off": {
    about: "So is off in a values file, and what that drops counts as an edit of the values",
    base: base({
      "charts/db/templates/many.yaml": `{{- if .Values.many }}\n${yaml(configMaps("many", 6))}{{- end }}\n`,
      "prod.yaml": "many: on\n",
      ...release({}, { reconcileStrategy: "Revision", valuesFiles: ["charts/db/values.yaml", "prod.yaml"] }),
    }),
    change: { "prod.yaml": "many: off\n" },
    expect: { verdict: "block", rules: ["max-deletions"], deleted: configMapIds("many", 6) },
  },
  "values-do-not-parse": {
    about: "Values that Helm refuses are not taken for empty",
    base: base({ "charts/db/values.yaml": "persistence: false\n", ...values("first", true), ...release(fromFirst) }),
    change: values("first", "["),
    expect: { verdict: "pass", rules: ["unseen-change"] },
  },
  "encrypted-values-edited": {
    about: "flux masks the ciphertext, and the edit still shows",
    base: base({ ...sealed("YQ=="), ...release({ valuesFrom: [{ kind: "Secret", name: "sealed" }] }) }),
    change: sealed("Yg=="),
    expect: { verdict: "pass", rules: ["unseen-change"] },
  },
  "release-of-a-release": {
    about: "Another chart renders the HelmRelease whose chart changes",
    base: base({
      "charts/stack/Chart.yaml": yaml({ apiVersion: "v2", name: "stack", version: "1.0.0" }),
      "charts/stack/templates/db.yaml": release()["apps/db.yaml"],
      "apps/db.yaml": yaml(helmRelease("stack", localChart("./charts/stack"))),
    }),
    change: { ...noClaim, ...version("1.1.0") },
    expect: lost,
  },
  "chart-named-by-a-variable": {
    about: "No file of the Kustomization names the chart",
    base: base({
      ...apps({ postBuild: { substituteFrom: [{ kind: "ConfigMap", name: "vars" }] } }),
      "clusters/prod/vars.yaml": yaml(configMap("vars", "flux-system", {}, { CHART: "db" })),
      "apps/db.yaml": yaml(helmRelease("main", localChart("./charts/${CHART}"))),
    }),
    change: { ...noClaim, ...version("1.1.0") },
    expect: lost,
  },
  "template-ignored": {
    about: "A .sourceignore takes a template out of the chart",
    base: base(release({}, { reconcileStrategy: "Revision" })),
    change: { ".sourceignore": "claim.yaml\n" },
    expect: lost,
  },
  "template-edit-without-bump": {
    about: "A template goes and the version stays, so nothing is deployed",
    base: base(),
    change: noClaim,
    expect: quiet,
  },
  "template-edit-by-revision": {
    about: "Under reconcileStrategy: Revision the same edit deploys",
    base: base(release({}, { reconcileStrategy: "Revision" })),
    change: noClaim,
    expect: lost,
  },
  "later-values-win": {
    about: "The first valuesFrom turns the claim off, and the second keeps it on",
    base: base({ ...values("first", true), ...values("second", true), ...release(layered) }),
    change: values("first", false),
    expect: quiet,
  },
  "last-values-turn-it-off": {
    about: "The second turns it off",
    base: base({ ...values("first", true), ...values("second", true), ...release(layered) }),
    change: values("second", false),
    expect: lost,
  },
  "inline-values-win": {
    about: "spec.values beats valuesFrom",
    base: base({
      ...values("first", true),
      ...values("second", true),
      ...release({ ...layered, values: { persistence: true } }),
    }),
    change: values("second", false),
    expect: quiet,
  },
  "target-path": {
    about: "A Secret's value lands on a targetPath",
    base: base({
      "apps/flag.yaml": yaml(secret("flag", { on: "true" })),
      ...release({ valuesFrom: [{ kind: "Secret", name: "flag", valuesKey: "on", targetPath: "persistence" }] }),
    }),
    change: { "apps/flag.yaml": yaml(secret("flag", { on: "false" })) },
    expect: lost,
  },
  "values-files": {
    about: "valuesFiles gains a file that turns the claim off",
    base: base({ "charts/db/values-small.yaml": "persistence: false\n" }),
    change: release({}, { valuesFiles: ["./charts/db/values.yaml", "./charts/db/values-small.yaml"] }),
    expect: lost,
  },
  "post-renderer": {
    about: "A post-renderer deletes the claim",
    base: base(),
    change: release({ postRenderers: [deleting] }),
    expect: lost,
  },
  "hooks-and-crds": {
    about: "Hooks and crds/ are no part of a release",
    base: base({
      "charts/db/crds/widgets.yaml": yaml(definition("example.com", "Widget")),
      "charts/db/templates/hook.yaml": yaml(claim("scratch", { annotations: { "helm.sh/hook": "pre-install" } })),
    }),
    change: { ...version("2.0.0"), "charts/db/crds": null, "charts/db/templates/hook.yaml": null },
    expect: quiet,
  },
  "random-names": {
    about: "Names that a chart makes up each time go with each upgrade, and trip no rule",
    base: base({
      "charts/db/templates/jobs.yaml": yaml(configMap("a-RANDOM"), configMap("b-TIME"))
        .replace("RANDOM", "{{ randAlpha 6 | lower }}")
        .replace("TIME", "{{ now | unixEpoch }}"),
    }),
    change: release({ values: { replicas: 2 } }),
    expect: { ...quiet, atRisk: ["ConfigMap/shop/a-*", "ConfigMap/shop/b-*"] },
  },
  "upgrade-while-suspended": {
    about: "A suspended release upgrades when it resumes",
    base: base(release({ suspend: true })),
    change: release({ suspend: true, values: { persistence: false } }),
    expect: { verdict: "block", rules: ["protected"], deferred: [CLAIM] },
  },
  "renders-a-kustomization": {
    about: "An upgrade drops a Flux Kustomization, which takes its inventory",
    base: base({
      "charts/db/templates/sync.yaml": `{{- if not .Values.lean }}\n${yaml(sync("extras", "./extras"))}{{- end }}\n`,
      "extras/config.yaml": yaml(configMaps("extra", 6)),
    }),
    change: release({ values: { lean: true } }),
    expect: {
      verdict: "block",
      rules: ["max-deletions"],
      deleted: ["Kustomization/flux-system/extras", ...configMapIds("extra", 6)],
    },
  },
  "dependency-turned-off": {
    about: "A condition turns off a chart that this one depends on",
    base: base({
      ...version("1.0.0", {
        dependencies: [{ name: "cache", version: "1.0.0", repository: "file://../cache", condition: "cache.enabled" }],
      }),
      "charts/cache/Chart.yaml": yaml({ apiVersion: "v2", name: "cache", version: "1.0.0" }),
      "charts/cache/templates/claim.yaml": yaml(claim("cache")),
    }),
    change: release({ values: { cache: { enabled: false } } }),
    expect: { ...lost, deleted: ["PersistentVolumeClaim/shop/cache"] },
  },
  "does-not-render": {
    about: "An upgrade that cannot be rendered warns, and prints no Secret's value",
    base: base({
      "charts/db/templates/check.yaml": "{{- if .Values.strict }}{{ fail .Values.password }}{{ end }}\n",
      "apps/login.yaml": yaml(secret("login", { "values.yaml": "password: correct-horse-battery\n" })),
      ...release({ valuesFrom: [{ kind: "Secret", name: "login" }] }),
    }),
    change: release({ valuesFrom: [{ kind: "Secret", name: "login" }], values: { strict: true } }),
    expect: { verdict: "pass", rules: ["unseen-change"], mentions: ["does not render"], omits: ["correct-horse"] },
  },
});
