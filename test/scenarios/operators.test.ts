import {
  apps,
  ballast,
  claim,
  configMap,
  database,
  definition,
  fleet,
  object,
  PRUNE_DISABLED,
  yaml,
} from "../support/manifests.ts";
import { scenarios } from "../support/scenarios.ts";

// What other operators make of a deletion, and what the API server makes of an apply.
const thing = (apiVersion, kind, spec = {}, metadata = {}) =>
  object(apiVersion, kind, "shop", "one", { spec }, metadata);
const removed = (about, resource, isLost, ...others) => ({
  about,
  base: fleet({ ...ballast, "infra/operator.yaml": yaml(others), "apps/one.yaml": yaml(resource) }),
  change: { "apps/one.yaml": null },
  expect: {
    ...(isLost ? { verdict: "block", rules: ["protected"] } : { verdict: "pass" }),
    deleted: [`${resource.kind}/shop/one`],
  },
});
const xrd = object("apiextensions.crossplane.io/v1", "CompositeResourceDefinition", undefined, "xledgers.example.com", {
  spec: { group: "example.com", names: { kind: "XLedger" }, claimNames: { kind: "Ledger" } },
});
const graph = (template) =>
  object("kro.run/v1alpha1", "ResourceGraphDefinition", undefined, "ledger", {
    spec: { schema: { kind: "Ledger" }, resources: [{ template }] },
  });
const frozen = definition("postgresql.cnpg.io", "Database");
frozen.spec.versions[0].schema = {
  openAPIV3Schema: {
    properties: { spec: { properties: { name: { "x-kubernetes-validations": [{ rule: "self == oldSelf" }] } } } },
  },
};
const forced = (about, before, after, deleted) => ({
  about,
  base: fleet({ ...ballast, ...apps({ force: true }), "infra/crds.yaml": yaml(frozen), "apps/one.yaml": yaml(before) }),
  change: { "apps/one.yaml": yaml(after) },
  expect: deleted ? { verdict: "block", rules: ["protected"], deleted: [deleted] } : { verdict: "pass" },
});
const CLAIM = "PersistentVolumeClaim/shop/data";

const infrastructure = (name) =>
  object("infrastructure.cluster.x-k8s.io/v1beta2", "AWSCluster", "shop", name, {}, { annotations: PRUNE_DISABLED });
const workload = thing("cluster.x-k8s.io/v1beta2", "Cluster", {
  infrastructureRef: { apiGroup: "infrastructure.cluster.x-k8s.io", kind: "AWSCluster", name: "one" },
});

scenarios({
  "cluster-takes-its-parts": {
    about: "Cluster API deletes the protected infrastructure that a Cluster refers to, and no other",
    base: fleet({
      ...ballast,
      "apps/one.yaml": yaml(workload),
      "apps/parts.yaml": yaml(infrastructure("one"), infrastructure("two")),
    }),
    change: { "apps/one.yaml": null },
    expect: { verdict: "block", rules: ["protected"], deleted: ["Cluster/shop/one", "AWSCluster/shop/one"] },
  },
  "unknown-store": removed(
    "It asks for storage",
    thing("example.com/v1", "Ledger", { storage: { size: "1Gi" } }),
    true,
  ),
  "crossplane-claim": removed("An XRD says what the kind is", thing("example.com/v1", "Ledger"), true, xrd),
  "same-group": removed("Another kind of its group is not composed", thing("example.com/v1", "Note"), false, xrd),
  "kro-with-data": removed("Its graph has a claim", thing("kro.run/v1alpha1", "Ledger"), true, graph(claim("data"))),
  "kro-without-data": removed(
    "Its graph has none",
    thing("kro.run/v1alpha1", "Ledger"),
    false,
    graph(configMap("settings")),
  ),
  "pulumi-destroys": removed(
    "The stack is told to",
    thing("pulumi.com/v1", "Stack", { destroyOnFinalize: true }),
    true,
  ),
  "pulumi-leaves": removed("By default it is not", thing("pulumi.com/v1", "Stack"), false),
  host: removed("It is deprovisioned", thing("metal3.io/v1alpha1", "BareMetalHost"), true),
  "detached-host": removed(
    "Unless it is detached",
    thing("metal3.io/v1alpha1", "BareMetalHost", {}, { annotations: { "baremetalhost.metal3.io/detached": "" } }),
    false,
  ),
  orphaned: removed(
    "Crossplane leaves it",
    thing("s3.aws.m.upbound.io/v1", "Bucket", { managementPolicies: ["Observe", "Create", "Update"] }),
    false,
  ),
  "orphaned-in-vain": removed(
    "Its policies say otherwise",
    thing("s3.aws.m.upbound.io/v1", "Bucket", { deletionPolicy: "Orphan", managementPolicies: ["Observe", "Delete"] }),
    true,
  ),
  "stored-version": forced(
    "A CRD drops it",
    definition("example.com", "Note"),
    definition("example.com", "Note", "Namespaced", "v2"),
    "CustomResourceDefinition/notes.example.com",
  ),
  "azure-service": removed(
    "It owns a cloud resource",
    thing("storage.azure.com/v1api20230101", "StorageAccount"),
    true,
  ),
  "azure-add-on": removed("It is a setting", thing("monitor.azure.com/v1", "Instrumentation"), false),
  "label-too-long": forced("64 characters", claim("data"), claim("data", { labels: { sum: "a".repeat(64) } }), CLAIM),
  "label-long-enough": forced("63 characters", claim("data"), claim("data", { labels: { sum: "a".repeat(63) } })),
  "annotation-key": forced(
    "A key with a space",
    claim("data"),
    claim("data", { annotations: { "owned by": "shop" } }),
    CLAIM,
  ),
  "frozen-by-its-crd": forced(
    "The CRD's own rule",
    database("orders"),
    { ...database("orders"), spec: { name: "other" } },
    "Database/shop/orders",
  ),
  "open-field": forced("Another field", database("orders"), {
    ...database("orders"),
    spec: { name: "orders", owner: "shop" },
  }),
});
