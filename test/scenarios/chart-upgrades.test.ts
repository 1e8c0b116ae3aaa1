// What a second render shows of a chart, and upgrades that cannot succeed.
import {
  ballast,
  claim,
  configMap,
  encryptedSecret,
  fleet,
  helmRelease,
  kustomize,
  localChart,
  namespace,
  object,
  source,
  sync,
  yaml,
} from "../support/manifests.ts";
import { scenarios } from "../support/scenarios.ts";

const CLAIM = "PersistentVolumeClaim/shop/data";
const chart = (version, template = "", more = {}) => ({
  "charts/db/Chart.yaml": yaml({ apiVersion: "v2", name: "db", version }),
  "charts/db/templates/all.yaml": `${yaml(configMap("db"))}---\n${template}`,
  ...Object.fromEntries(Object.entries(more).map(([path, text]) => [`charts/db/${path}`, text])),
});
const release = (spec = {}) => ({ "apps/db.yaml": yaml(helmRelease("db", { ...localChart("./charts/db"), ...spec })) });
const base = (...parts) => fleet(Object.assign({}, ballast, release(), ...parts));
const named = (name) => yaml(claim("data")).replace("name: data\n", `name: ${name}\n`);
const upgraded = (about, template, expect, more) => ({
  about,
  base: base(chart("1.0.0", template, more)),
  change: release({ values: { level: "info" } }),
  expect,
});
const quiet = { verdict: "pass" };
const stalled = { verdict: "pass", rules: ["stalled"] };
const renamedAnew = { verdict: "block", rules: ["protected"], atRisk: [`${CLAIM}-*`] };
const schema = (level, more) => ({ "values.schema.json": JSON.stringify({ properties: { level }, ...more }) });
const selecting = (app) =>
  yaml(object("apps/v1", "Deployment", "shop", "db", { spec: { selector: { matchLabels: { app } } } }));
const sealed = {
  "apps/login.yaml": yaml(encryptedSecret("login", "values.yaml", "YQ==")),
  ...release({ valuesFrom: [{ kind: "Secret", name: "login" }] }),
};
const image = (repository) => ({ "values.yaml": yaml({ image: { repository } }) });
const movedImage = (about, template, expect) => ({
  about,
  base: base(chart("1.0.0", template, image("web")), sealed),
  change: chart("1.0.1", template, image("mirror")),
  expect,
});
const listing = (...more) => ({ "apps/kustomization.yaml": kustomize({ resources: ["ballast.yaml", ...more] }) });
const withClaim = { files: chart("1.0.0", yaml(claim("data"))) };
const listed = { files: listing("db.yaml") };
const fromRegistry = (targetNamespace) => ({
  "apps/db.yaml": yaml(
    source("HelmRepository", "charts", { url: "http://127.0.0.1:1" }, "shop"),
    helmRelease("db", {
      targetNamespace,
      chart: { spec: { chart: "db", sourceRef: { kind: "HelmRepository", name: "charts" } } },
    }),
  ),
});

scenarios({
  "revision-in-a-dictionary": upgraded(
    "The revision reaches a name by a detour",
    `{{- $state := dict }}{{- $_ := set $state "at" (index .Release "Revision") }}\n${named("data-{{ $state.at }}")}`,
    renamedAnew,
  ),
  "clock-in-a-dictionary": upgraded(
    "So does the clock",
    `{{- $_ := set .Values "at" (now | date "2006") }}\n${named("data-{{ .Values.at }}")}`,
    renamedAnew,
  ),
  "revision-in-a-comment": upgraded("It names nothing", `# {{ .Release.Revision }}\n${named("data")}`, quiet),
  "lookup-in-a-dictionary": upgraded(
    "What is found decides the claim",
    `{{- $_ := set .Values "old" (lookup "v1" "Secret" "shop" "db") }}{{- if not .Values.old }}\n${named("data")}{{- end }}`,
    { verdict: "pass", rules: ["unseen-change"] },
  ),
  "new-selector": {
    about: "The API server refuses it",
    base: base(chart("1.0.0", selecting("db"))),
    change: chart("2.0.0", selecting("web")),
    expect: { ...stalled, mentions: ["spec.selector"] },
  },
  "values-break-the-schema": upgraded("Helm refuses them", "", stalled, schema({ type: "integer" })),
  "values-fit-the-schema": upgraded("Helm takes them", "", quiet, schema({ type: "string" })),
  "schema-that-refers-elsewhere": upgraded(
    "It is not loaded",
    "",
    quiet,
    schema({ type: "integer" }, { $ref: "http://127.0.0.1:1/schema.json" }),
  ),
  "default-image": movedImage("No value makes that a removal", `# {{ .Values.image.repository }}\n`, quiet),
  "default-image-in-a-name": movedImage(
    "It names an object that the encrypted values may switch on",
    `{{- $of := dict }}{{- $_ := set $of "it" .Values.image.repository }}{{- if .Values.extra }}\n${named("data-{{ $of.it }}")}{{- end }}`,
    { verdict: "pass", rules: ["unseen-change"] },
  ),
  "edited-before-it-was-listed": {
    about: "The first install had the claim",
    base: base(chart("1.0.0"), listing()),
    history: [withClaim, listed],
    change: chart("1.0.1"),
    expect: { verdict: "block", rules: ["protected"], deleted: [CLAIM] },
  },
  "edited-after-it-was-listed": {
    about: "The claim was never packaged",
    base: base(chart("1.0.0"), listing()),
    history: [listed, withClaim],
    change: chart("1.0.1"),
    expect: quiet,
  },
  "edited-before-flux-read-its-directory": {
    about: "The Kustomization that leads to the release came last",
    base: fleet({ ...ballast, ...chart("1.0.0"), "data/db.yaml": release()["apps/db.yaml"] }),
    history: [withClaim, { files: { "clusters/prod/data.yaml": yaml(sync("data", "./data")) } }],
    change: chart("1.0.1"),
    expect: { verdict: "block", rules: ["protected"], deleted: [CLAIM] },
  },
  "unseen-in-a-namespace": {
    about: "The Namespace takes a release's objects too",
    base: base(fromRegistry("store")),
    change: { "infra/namespaces.yaml": yaml(namespace("shop")) },
    expect: { verdict: "block", rules: ["protected"], deleted: ["Namespace/store"], mentions: ["HelmRelease/shop/db"] },
  },
});
