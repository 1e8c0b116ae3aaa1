// Objects that one removal is too many for, Flux's own protections, and Kubernetes' own cascades.
import {
  apps,
  ballast,
  claim,
  configMap,
  configMapIds,
  configMaps,
  database,
  definition,
  deployment,
  fleet,
  kustomize,
  namespace,
  object,
  PRUNE_DISABLED,
  sync,
  yaml,
} from "../support/manifests.ts";
import { scenarios } from "../support/scenarios.ts";

const withData = (...objects) => fleet({ ...ballast, "apps/data.yaml": yaml(...objects) });
const dropData = { "apps/data.yaml": null };
const CLAIM = "PersistentVolumeClaim/shop/data";
const lost = { verdict: "block", rules: ["protected"], deleted: [CLAIM] };
const survives = { verdict: "pass", kept: [CLAIM] };
const shielded = { annotations: PRUNE_DISABLED };
const shieldPatch = {
  target: { kind: "PersistentVolumeClaim" },
  patch: yaml(object("v1", "PersistentVolumeClaim", undefined, "any", {}, shielded)),
};
const old = { "apps/old.yaml": yaml(configMaps("old", 8)) };

scenarios({
  "one-database": {
    about: "A slip drops one line from resources, and it is the database",
    base: {
      ...withData(database("orders")),
      "apps/kustomization.yaml": kustomize({ resources: ["ballast.yaml", "data.yaml"] }),
    },
    change: { "apps/kustomization.yaml": kustomize({ resources: ["ballast.yaml"] }) },
    expect: {
      verdict: "block",
      rules: ["protected"],
      deleted: ["Database/shop/orders"],
      mentions: ["kustomize.toolkit.fluxcd.io/prune: disabled", "flux-prune-guard stage --write --keep"],
    },
  },
  "claim-renamed": {
    about: "A rename is a deletion",
    base: withData(claim("data")),
    change: { "apps/data.yaml": yaml(claim("shop-data")) },
    expect: lost,
  },
  "by-policy": {
    about: "The policy names one more object that must not go",
    base: {
      ...withData(configMap("licence")),
      ".github/flux-prune-guard.yaml": yaml({ protect: ["ConfigMap/shop/licence"] }),
    },
    change: dropData,
    expect: { verdict: "block", rules: ["protected"], deleted: ["ConfigMap/shop/licence"] },
  },
  annotation: {
    about: "prune: disabled as an annotation",
    base: withData(claim("data", shielded)),
    change: dropData,
    expect: survives,
  },
  label: {
    about: "prune: Disabled as a label, capitalised",
    base: withData(claim("data", { labels: { "kustomize.toolkit.fluxcd.io/prune": "Disabled" } })),
    change: dropData,
    expect: survives,
  },
  patch: {
    about: "The annotation comes from a patch in the Flux Kustomization",
    base: { ...withData(claim("data")), ...apps({ patches: [shieldPatch] }) },
    change: dropData,
    expect: survives,
  },
  "added-too-late": {
    about: "One commit protects and the next removes; they merge together, so the cluster never sees the first",
    base: withData(claim("data")),
    commits: [{ files: { "apps/data.yaml": yaml(claim("data", shielded)) } }, { files: dropData }],
    expect: lost,
  },
  lifted: {
    about: "The protection is taken off and nothing is removed yet",
    base: withData(claim("data", shielded)),
    change: { "apps/data.yaml": yaml(claim("data")) },
    expect: { verdict: "pass", rules: ["protection-lifted"] },
  },
  "prune-off": {
    about: "With prune: false, removed objects stay behind",
    base: fleet({ ...ballast, ...old, ...apps({ prune: false }) }),
    change: { "apps/old.yaml": null },
    expect: { verdict: "pass", kept: configMapIds("old", 8) },
  },
  "prune-off-too-late": {
    about: "prune: false arrives with the removal; the old spec can meet the new commit first",
    base: fleet({ ...ballast, ...old }),
    change: { "apps/old.yaml": null, ...apps({ prune: false }) },
    expect: { verdict: "block", rules: ["max-deletions"], atRisk: configMapIds("old", 8) },
  },
  "prune-on-with-removal": {
    about: "prune: true arrives with the removal; the outcome depends on which spec meets the commit first",
    base: fleet({ ...ballast, ...old, ...apps({ prune: false }) }),
    change: { "apps/old.yaml": null, ...apps() },
    expect: { verdict: "block", rules: ["max-deletions"], atRisk: configMapIds("old", 8) },
  },
  namespace: {
    about: "A Namespace takes other Kustomizations' objects with it, prune: disabled or not",
    base: fleet({
      "apps/data.yaml": yaml(claim("data", shielded), configMap("web")),
      "apps/store.yaml": yaml(configMap("web", "store")),
    }),
    change: { "infra/namespaces.yaml": yaml(namespace("store")) },
    expect: { verdict: "block", rules: ["protected"], deleted: ["Namespace/shop", CLAIM, "ConfigMap/shop/web"] },
  },
  "namespace-renamed-by-target": {
    about: "targetNamespace turned a harmless-looking Namespace into the one that is in use",
    base: fleet({
      "infra/namespaces.yaml": yaml(namespace("store")),
      ...apps({ targetNamespace: "shop" }),
      "apps/scratch.yaml": yaml(namespace("scratch")),
      "apps/data.yaml": yaml(claim("data")),
    }),
    change: { "apps/scratch.yaml": null },
    expect: { verdict: "block", rules: ["protected"], deleted: ["Namespace/shop", CLAIM] },
  },
  definition: {
    about: "A CRD takes every object of its kind with it",
    base: withData(database("orders", shielded), database("ledger")),
    change: { "infra/crds.yaml": null },
    expect: {
      verdict: "block",
      rules: ["protected"],
      deleted: [
        "CustomResourceDefinition/databases.postgresql.cnpg.io",
        "Database/shop/orders",
        "Database/shop/ledger",
      ],
    },
  },
  "cluster-scoped-gets-a-namespace": {
    about:
      "Kustomize puts a namespace on a cluster-scoped custom resource; the cluster drops it, so nothing is removed",
    base: fleet({
      "infra/issuers.yaml": yaml(definition("example.com", "Issuer", "Cluster")),
      "apps/issuer.yaml": yaml(object("example.com/v1", "Issuer", undefined, "main")),
      ...apps({ targetNamespace: "shop" }),
    }),
    change: apps({ targetNamespace: "store" }),
    expect: { verdict: "pass" },
  },
  "forced-recreation": {
    about:
      "force: true and an immutable field: the inventory is unchanged and the claim is deleted, prune: disabled or not",
    base: { ...withData(claim("data", shielded)), ...apps({ force: true }) },
    change: { "apps/data.yaml": yaml(claim("data", shielded, "fast")) },
    expect: lost,
  },
  "forced-but-mutable": {
    about: "force: true and an ordinary edit",
    base: { ...withData(claim("data"), deployment("web")), ...apps({ force: true }) },
    change: { "apps/data.yaml": yaml(claim("data", { labels: { team: "shop" } }), deployment("web", "web:2")) },
    expect: { verdict: "pass" },
  },
  "two-owners": {
    about: "Two Kustomizations declare one claim and one drops it; the last to apply owns it",
    base: {
      ...withData(claim("data")),
      "clusters/prod/backup.yaml": yaml(sync("backup", "./backup")),
      "backup/data.yaml": yaml(claim("data")),
    },
    change: dropData,
    expect: { verdict: "block", rules: ["protected"], atRisk: [CLAIM] },
  },
});
