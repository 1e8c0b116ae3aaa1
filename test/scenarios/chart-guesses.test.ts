// Charts that need more than Git shows.
import {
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
  object,
  yaml,
} from "../support/manifests.ts";
import { scenarios } from "../support/scenarios.ts";

const CLAIM = "PersistentVolumeClaim/shop/data";
const lost = { verdict: "block", rules: ["protected"], deleted: [CLAIM] };
const atRisk = { verdict: "block", rules: ["protected"], atRisk: [CLAIM] };
const unseenToo = { rules: ["protected", "unseen-change"] };
const when = (condition, ...objects) => `{{- if ${condition} }}\n${yaml(...objects)}{{- end }}\n`;
const chart = (version, template, fields = {}, name = "db") => ({
  [`charts/${name}/Chart.yaml`]: yaml({ apiVersion: "v2", name, version, ...fields }),
  [`charts/${name}/templates/all.yaml`]: `${yaml(configMap(name))}---\n${template}`,
});
const release = (spec = {}, name = "db") => ({
  [`apps/${name}.yaml`]: yaml(helmRelease(name, { ...localChart(`./charts/${name}`), ...spec })),
});
const sealed = (values) => ({
  "apps/login.yaml": yaml(encryptedSecret("login", "values.yaml", "YQ==")),
  ...release({ valuesFrom: [{ kind: "Secret", name: "login" }], values }),
});
const base = (...parts) => fleet(Object.assign({}, ballast, release(), ...parts));
const data = yaml(claim("data"));
const demands = `# {{ required "a: password" .Values.auth.root.password | b64enc }} {{ .Values.auth.key | b64enc }}
{{ if not .Values.token }}{{ fail "no token" }}{{ end }}\n`;
const ifServed = when('and .Values.enabled (.Capabilities.APIVersions.Has "example.com/v1")', claim("data"));
const turnedOff = (about, others, expect) => ({
  about,
  base: base(chart("1.0.0", ifServed), release({ values: { enabled: true } }), ...others),
  change: release({ values: { enabled: false } }),
  expect,
});
const bump = (about, before, after, expect, more = {}) => ({ about, base: base(before, more), change: after, expect });
const versioned = yaml(object("v1", "ConfigMap", "shop", "v{{ .Chart.Version }}"));
const hidden = `${when(".Values.extra", claim("data"))}`;

scenarios({
  "stand-ins": bump(
    "No value decides the claim",
    chart("1.0.0", demands + data),
    chart("2.0.0", demands),
    { ...lost, ...unseenToo },
    sealed(),
  ),
  "new-switch": bump(
    "The encrypted values may set it",
    chart("1.0.0", data),
    chart("2.0.0", hidden),
    { ...atRisk, ...unseenToo },
    sealed(),
  ),
  "same-templates": bump(
    "No value can matter",
    chart("1.0.0", hidden),
    chart("1.0.1", hidden),
    { verdict: "pass" },
    sealed(),
  ),
  "same-but-for-contents": bump(
    "Only what fills an object in changes",
    chart("1.0.0", "", {}),
    { ...chart("1.0.1", ""), "charts/db/templates/extra.yaml": hidden.replace("ReadWriteOnce", "ReadWriteMany") },
    { verdict: "pass" },
    { ...sealed(), "charts/db/templates/extra.yaml": hidden },
  ),
  "named-by-its-version": bump(
    "The same templates can name a hidden object anew",
    chart("1.0.0", `{{- if .Values.extra }}\n${versioned}{{- end }}`),
    chart("1.0.1", `{{- if .Values.extra }}\n${versioned}{{- end }}`),
    { verdict: "pass", rules: ["unseen-change"] },
    sealed(),
  ),
  "newer-kubernetes": bump(
    "The cluster may refuse the chart",
    chart("1.0.0", data),
    chart("2.0.0", "", { kubeVersion: ">=1.36.0-0" }),
    atRisk,
  ),
  "api-of-a-release": turnedOff(
    "Another release installs the API",
    [chart("1.0.0", yaml(definition("example.com", "Widget")), {}, "operator"), release({}, "operator")],
    lost,
  ),
  "api-of-nobody": turnedOff("The claim was never made", [], { verdict: "pass" }),
  "tidied-beside-an-edit": bump(
    "The values remove nothing",
    chart("1.0.0", yaml(configMaps("board", 6))),
    { ...chart("2.0.0", ""), ...release({ values: { level: "info" } }) },
    { verdict: "pass", deleted: configMapIds("board", 6) },
  ),
  "now-in-a-string": bump(
    "A word is not the clock",
    chart("1.0.0", `# {{ \`up now, by user\` }}\n${when(".Release.IsUpgrade", configMap("later"))}`),
    release({ values: { level: "info" } }),
    { verdict: "pass" },
  ),
});
