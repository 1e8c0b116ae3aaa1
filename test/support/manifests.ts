// Small manifests, each of which a real API server accepts.
import { dump } from "js-yaml";

export const REPO_URL = "https://git.example.com/acme/fleet";
export const MARKER = "flux: intentional removal";
export const PRUNE_DISABLED = { "kustomize.toolkit.fluxcd.io/prune": "disabled" };

export const POLICY = ".github/flux-prune-guard.yaml";

/** One YAML file holding the given objects, or arrays of them. */
export const yaml = (...objects) =>
  objects
    .flat()
    .map((object) => `---\n${dump(object, { lineWidth: -1, noRefs: true, skipInvalid: true })}`)
    .join("");

export const range = (count, from = 1) => Array.from({ length: count }, (_, index) => from + index);

export const object = (apiVersion, kind, namespace, name, body = {}, metadata = {}) => ({
  apiVersion,
  kind,
  metadata: { name, namespace, ...metadata },
  ...body,
});

export const namespace = (name, metadata) => object("v1", "Namespace", undefined, name, {}, metadata);

export const configMap = (name, ns = "shop", metadata = {}, data = { key: "value" }) =>
  object("v1", "ConfigMap", ns ?? undefined, name, { data }, metadata);

/** ConfigMaps `<prefix>-<from>` and on. A null namespace leaves it to Kustomize. */
export const configMaps = (prefix, count, ns = "shop", from = 1) =>
  range(count, from).map((n) => configMap(`${prefix}-${n}`, ns));

/** The ids of `configMaps`, as a report spells them. */
export const configMapIds = (prefix, count, ns = "shop", from = 1) =>
  range(count, from).map((n) => `ConfigMap/${ns}/${prefix}-${n}`);

export const deployment = (name, image = "web:1", selector = name, metadata = {}) =>
  object(
    "apps/v1",
    "Deployment",
    "shop",
    name,
    {
      spec: {
        selector: { matchLabels: { app: selector } },
        template: { metadata: { labels: { app: selector } }, spec: { containers: [{ name: "app", image }] } },
      },
    },
    metadata,
  );

export const claim = (name, metadata = {}, storageClassName = "standard", ns = "shop") =>
  object(
    "v1",
    "PersistentVolumeClaim",
    ns,
    name,
    {
      spec: { accessModes: ["ReadWriteOnce"], storageClassName, resources: { requests: { storage: "1Gi" } } },
    },
    metadata,
  );

export function definition(group, kind, scope = "Namespaced", version = "v1") {
  const plural = `${kind.toLowerCase()}s`;
  const schema = { openAPIV3Schema: { type: "object", "x-kubernetes-preserve-unknown-fields": true } };
  return object("apiextensions.k8s.io/v1", "CustomResourceDefinition", undefined, `${plural}.${group}`, {
    spec: { group, scope, names: { kind, plural }, versions: [{ name: version, served: true, storage: true, schema }] },
  });
}

export const database = (name, metadata) =>
  object(
    "postgresql.cnpg.io/v1",
    "Database",
    "shop",
    name,
    { spec: { name, databaseReclaimPolicy: "delete" } },
    metadata,
  );

/** A kustomization.yaml file. */
export const kustomize = (fields) =>
  yaml({ apiVersion: "kustomize.config.k8s.io/v1beta1", kind: "Kustomization", ...fields });

/** A Flux Kustomization that prunes and reads this repository. */
export const sync = (name, path, spec = {}, metadata = {}) =>
  object(
    "kustomize.toolkit.fluxcd.io/v1",
    "Kustomization",
    "flux-system",
    name,
    {
      spec: { interval: "10m", path, prune: true, sourceRef: { kind: "GitRepository", name: "flux-system" }, ...spec },
    },
    metadata,
  );

export const gitRepository = (name, spec = {}) =>
  object("source.toolkit.fluxcd.io/v1", "GitRepository", "flux-system", name, {
    spec: { interval: "1m", url: REPO_URL, ref: { branch: "main" }, ...spec },
  });

/** What `flux bootstrap` writes, less the controllers. */
export const bootstrap = (cluster = "prod", { source = {}, path = `./clusters/${cluster}` } = {}) => ({
  [`clusters/${cluster}/flux-system/gotk-sync.yaml`]: yaml(
    gitRepository("flux-system", source),
    sync("flux-system", path),
  ),
  [`clusters/${cluster}/flux-system/kustomization.yaml`]: kustomize({ resources: ["gotk-sync.yaml"] }),
});

/** The file that declares the `apps` Kustomization. */
export const apps = (spec = {}, metadata = {}) => ({
  "clusters/prod/apps.yaml": yaml(sync("apps", "./apps", spec, metadata)),
});

/** One cluster: `infra` owns the namespaces and a CRD, `apps` owns whatever `files` puts under apps/. */
export const fleet = (files = {}) => ({
  ...bootstrap(),
  "clusters/prod/infra.yaml": yaml(sync("infra", "./infra")),
  "infra/namespaces.yaml": yaml(namespace("shop"), namespace("store")),
  "infra/crds.yaml": yaml(definition("postgresql.cnpg.io", "Database")),
  "infra/settings.yaml": yaml(configMaps("infra", 30, "flux-system")),
  ...apps(),
  ...files,
});

/** Enough untouched objects under apps/ that no percentage limit is near. */
export const ballast = { "apps/ballast.yaml": yaml(configMaps("ballast", 94)) };

export const helmRelease = (name, spec = {}, metadata = {}) =>
  object("helm.toolkit.fluxcd.io/v2", "HelmRelease", "shop", name, { spec: { interval: "10m", ...spec } }, metadata);

/** The `chart` of a release whose chart is in this repository. */
export const localChart = (path, spec = {}) => ({
  chart: {
    spec: { chart: path, sourceRef: { kind: "GitRepository", name: "flux-system", namespace: "flux-system" }, ...spec },
  },
});

export const source = (kind, name, spec, ns = "flux-system") =>
  object("source.toolkit.fluxcd.io/v1", kind, ns, name, { spec: { interval: "1m", ...spec } });

export const secret = (name, stringData, ns = "shop") => object("v1", "Secret", ns, name, { stringData });

/** A fleet whose apps/old.yaml holds this many ConfigMaps. */
export const withOld = (count, files = {}) =>
  fleet({ ...ballast, "apps/old.yaml": yaml(configMaps("old", count)), ...files });
export const dropOld = { "apps/old.yaml": null };

/** What SOPS makes of a value. */
export const ciphertext = (data) => `ENC[AES256_GCM,data:${data},iv:aXY=,tag:dGFn,type:str]`;

export const encryptedSecret = (name, key, data, ns = "shop") => ({
  ...secret(name, { [key]: ciphertext(data) }, ns),
  sops: { mac: ciphertext("bWFj"), version: "3.9.0" },
});
