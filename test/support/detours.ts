// Charts, generators and variables: what lets an edit reach an owner whose own manifest stays as it is.
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { ballast, claim, configMap, fleet, helmRelease, localChart, object, source, sync, yaml } from "./manifests.ts";
import { temporary, write } from "./repository.ts";

export const REPOSITORY = { kind: "GitRepository", name: "flux-system" };
export const ORDERS = "PersistentVolumeClaim/shop/orders";

export const lost = { verdict: "block", rules: ["protected"], deleted: [ORDERS] };
export const lostOnResuming = { ...lost, rules: ["protected", "resumed"] };
export const lostLater = { verdict: "block", rules: ["protected"], deferred: [ORDERS] };
export const quiet = { verdict: "pass" };

export const chartFile = (name, version, fields) => ({
  [`charts/${name}/Chart.yaml`]: yaml({ apiVersion: "v2", name, version, ...fields }),
});

/** A chart with one ConfigMap, and a claim that `persistence` switches. */
export const postgres = {
  ...chartFile("postgres", "1.0.0"),
  "charts/postgres/values.yaml": "persistence: true\n",
  "charts/postgres/templates/settings.yaml": yaml(configMap("db-settings")),
  "charts/postgres/templates/claim.yaml": `{{- if .Values.persistence }}\n${yaml(claim("orders"))}{{- end }}\n`,
};
export const templateGone = { "charts/postgres/templates/claim.yaml": null };
export const bumpDropsClaim = { ...chartFile("postgres", "1.1.0"), ...templateGone };
export const withChart = (files) => fleet({ ...ballast, ...postgres, ...files });

/** A chart that prints the object in its values. */
export const rawChart = {
  ...chartFile("raw", "1.0.0"),
  "charts/raw/templates/object.yaml": "{{ toYaml .Values.object }}\n",
};

/** The .tgz of the chart that `files` has under charts/. */
export function packaged(name, files) {
  const [directory, cwd] = [write(temporary(), files), temporary()];
  execFileSync("helm", ["package", join(directory, "charts", name)], { cwd });
  return readFileSync(join(cwd, readdirSync(cwd)[0]));
}

/** A release of the chart of the same name. */
export const releaseOf = (name, spec = {}, chart = {}) =>
  helmRelease(name, { ...localChart(`./charts/${name}`, chart), ...spec });
export const chartRef = (kind) => ({ chartRef: { kind, name: "database", namespace: "flux-system" } });
export const helmChart = (spec = {}) =>
  source("HelmChart", "database", { chart: "./charts/postgres", sourceRef: REPOSITORY, ...spec });
export const publishedChart = (spec = {}) =>
  source("OCIRepository", "database", {
    url: "oci://registry.example.com/acme/postgres",
    ref: { semver: ">=1.0.0" },
    layerSelector: { mediaType: "application/vnd.cncf.helm.chart.content.v1.tar+gzip", operation: "copy" },
    ...spec,
  });

/** An ArtifactGenerator that makes one ExternalArtifact of the same name. */
export const generator = (name, copy, { annotations, from = REPOSITORY } = {}) =>
  object(
    "source.extensions.fluxcd.io/v1beta1",
    "ArtifactGenerator",
    "flux-system",
    name,
    { spec: { sources: [{ alias: "repo", ...from }], artifacts: [{ name, copy }] } },
    { annotations },
  );
export const reconciling = (value) => ({ annotations: { "source.extensions.fluxcd.io/reconcile": value } });

/** The Kustomization that applies tenant/, which holds a claim and a ConfigMap. */
export const tenant = (spec = {}) => sync("tenant", "./tenant", spec);
export const withTenant = (files) =>
  fleet({
    ...ballast,
    "tenant/orders.yaml": yaml(claim("orders")),
    "tenant/settings.yaml": yaml(configMap("tenant-settings")),
    ...files,
  });
export const ordersGone = { "tenant/orders.yaml": null };

/** With this label, Flux acts on an edit at once. */
const WATCHED = { labels: { "reconcile.fluxcd.io/watch": "Enabled" } };

export const values = (name, content) => configMap(name, "shop", WATCHED, { "values.yaml": yaml(content) });
export const variables = (data) => configMap("cluster-vars", "flux-system", WATCHED, data);
export const substituted = (kind = "ConfigMap") => ({
  postBuild: { substituteFrom: [{ kind, name: "cluster-vars" }] },
});

/** The same values or variables in a Secret. */
export const asSecret = ({ data, ...rest }) => ({ ...rest, kind: "Secret", stringData: data });
