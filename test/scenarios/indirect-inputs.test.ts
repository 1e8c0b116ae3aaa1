import {
  ballast,
  claim,
  configMap,
  fleet,
  gitRepository,
  helmRelease,
  localChart,
  object,
  sync,
  yaml,
} from "../support/manifests.ts";
import { scenarios } from "../support/scenarios.ts";

// Inputs that reach a build by a side door, and that its key must still take in.
const CLAIM = "PersistentVolumeClaim/shop/data";
const chart = (at) => ({
  [`${at}/Chart.yaml`]: yaml({ apiVersion: "v2", name: "db", version: "1.0.0" }),
  [`${at}/values.yaml`]: "persistence: true\n",
  [`${at}/templates/all.yaml`]: `${yaml(configMap("db"))}{{- if .Values.persistence }}\n${yaml(claim("data"))}{{- end }}\n`,
});
const generator = object("source.extensions.fluxcd.io/v1beta1", "ArtifactGenerator", "shop", "db", {
  spec: {
    sources: [{ alias: "repo", kind: "GitRepository", name: "flux-system", namespace: "flux-system" }],
    artifacts: [
      {
        name: "db",
        copy: [
          { from: "@repo/charts/db/**", to: "@artifact/db/" },
          { from: "@repo/tuning/db.yaml", to: "@artifact/db/values.yaml", strategy: "Merge" },
        ],
      },
    ],
  },
});
const vendor = (spec) => ({
  "clusters/prod/vendor.yaml": yaml(
    gitRepository("vendor", { url: "https://git.example.com/vendor/app", ...spec }),
    sync("vendor", "./", { sourceRef: { kind: "GitRepository", name: "vendor" } }),
  ),
});
const release = (values) => yaml(helmRelease("db", { ...localChart("./charts/db"), values }));
const valuesFile = (text) => ({ "apps/values.yaml": yaml(configMap("values", "shop", {}, { "values.yaml": text })) });
const unseenChange = { verdict: "pass", rules: ["unseen-change"] };

scenarios({
  "merged-values": {
    about: "A generator merges a changed file over a chart's values",
    base: fleet({
      ...chart("charts/db"),
      "tuning/db.yaml": "persistence: true\n",
      "apps/db.yaml": yaml(generator, helmRelease("db", { chartRef: { kind: "ExternalArtifact", name: "db" } })),
    }),
    change: { "tuning/db.yaml": "persistence: false\n" },
    expect: unseenChange,
  },
  "included-by-another-repository": {
    about: "A source that cannot be seen includes a directory that changes",
    base: fleet({
      ...ballast,
      ...vendor({ include: [{ repository: { name: "flux-system" }, fromPath: "extra", toPath: "extra" }] }),
      "extra/data.yaml": yaml(claim("data"), configMap("extra")),
    }),
    change: { "extra/data.yaml": yaml(configMap("extra")) },
    expect: unseenChange,
  },
  "submodules-dropped": {
    about: "Any field of such a source can change what it serves",
    base: fleet({ ...ballast, ...vendor({ recurseSubmodules: true }) }),
    change: vendor({}),
    expect: unseenChange,
  },
  "interval-of-another-repository": {
    about: "How often it is fetched cannot",
    base: fleet({ ...ballast, ...vendor({}) }),
    change: vendor({ interval: "1h" }),
    expect: { verdict: "pass" },
  },
  "release-with-two-parents": {
    about: "A second parent declares the release with other values",
    base: fleet({ ...ballast, ...chart("charts/db"), "apps/db.yaml": release({}) }),
    change: { "infra/db.yaml": release({ persistence: false }) },
    expect: { verdict: "block", rules: ["protected"], atRisk: [CLAIM] },
  },
  "quotes-dropped-from-a-value": {
    about: "To helm, off is false and its quoted form is text",
    base: fleet({
      ...ballast,
      ...chart("charts/db"),
      ...valuesFile('persistence: "off"\n'),
      "apps/db.yaml": yaml(
        helmRelease("db", { ...localChart("./charts/db"), valuesFrom: [{ kind: "ConfigMap", name: "values" }] }),
      ),
    }),
    change: valuesFile("persistence: off\n"),
    expect: { verdict: "block", rules: ["protected"], deleted: [CLAIM] },
  },
  "variable-that-feeds-itself": {
    about: "An owner that never settles does not stop the others from being judged",
    base: fleet({
      ...ballast,
      "clusters/prod/loop.yaml": yaml(
        sync("loop", "./loop", {
          postBuild: { substitute: { ON: "1" }, substituteFrom: [{ kind: "ConfigMap", name: "loop", optional: true }] },
        }),
      ),
      "loop/vars.yaml": yaml(configMap("loop", "flux-system", {}, { TRAIL: "${TRAIL:=a}a" })),
      "apps/data.yaml": yaml(claim("data")),
    }),
    args: ["--build-all"],
    change: { "apps/data.yaml": null },
    expect: { verdict: "block", rules: ["protected"], deleted: [CLAIM] },
  },
  "renamed-below-an-unseen-owner": {
    about: "A rename is a removal, though the file declares as much as before",
    base: fleet({
      ...ballast,
      "clusters/prod/team.yaml": yaml(sync("team", "./", { sourceRef: { kind: "Bucket", name: "team" } })),
      "team/data.yaml": yaml(claim("data")),
    }),
    change: { "team/data.yaml": yaml(claim("records")) },
    expect: unseenChange,
  },
});
