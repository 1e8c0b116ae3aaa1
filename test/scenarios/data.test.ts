import { ballast, claim, fleet, MARKER, namespace, object, PRUNE_DISABLED, sync, yaml } from "../support/manifests.ts";
import { scenarios } from "../support/scenarios.ts";

const DATA = "PersistentVolumeClaim/shop/data";
const copy = (name, spec = {}) =>
  yaml(object("volsync.backube/v1alpha1", "ReplicationSource", "shop", name, { spec: { sourcePVC: "data", ...spec } }));
const velero = (template) => yaml(object("velero.io/v1", "Schedule", "velero", "all", { spec: { template } }));
const orders = (data = claim("data")) => ({
  "apps/orders.yaml": yaml(sync("orders", "./orders")),
  "orders/data.yaml": yaml(data),
});
const base = (files) => fleet({ ...ballast, ...orders(), ...files });
const retired = [{ message: MARKER, files: { "apps/orders.yaml": null, "orders/data.yaml": null } }];
const warns = (rule) => ({ verdict: "pass", rules: [rule], mentions: [DATA] });

scenarios({
  "data-goes": {
    about: "the report has the class's reclaim policy and the backup",
    base: base({
      "infra/class.yaml": yaml(
        object("storage.k8s.io/v1", "StorageClass", undefined, "standard", { reclaimPolicy: "Retain" }),
      ),
      "infra/velero.yaml": velero({}),
    }),
    change: { "apps/orders.yaml": null },
    expect: {
      verdict: "block",
      rules: ["protected"],
      deleted: ["Kustomization/flux-system/orders", DATA],
      mentions: ['"reclaimPolicy": "Retain"', '"stays": true'],
    },
  },
  "backup-goes-with-its-namespace": {
    about: "the schedule is still in Git, but its Namespace takes it along",
    base: base({ "infra/home.yaml": yaml(namespace("velero")), "infra/velero.yaml": velero({}) }),
    change: { "infra/home.yaml": null, "apps/orders.yaml": null },
    expect: {
      verdict: "block",
      rules: ["protected"],
      deleted: ["Kustomization/flux-system/orders", DATA, "Namespace/velero", "Schedule/velero/all"],
      // An owner has `stays` too, so this names the backup.
      mentions: ['"name": "all",\n            "stays": false'],
    },
  },
  "backup-narrowed": {
    about: "a schedule stops covering the claim of an owner that the change does not touch",
    base: base({ "infra/velero.yaml": velero({}) }),
    change: { "infra/velero.yaml": velero({ excludedNamespaces: ["shop"] }) },
    expect: warns("backup-removed"),
  },
  "backup-swapped": {
    about: "another tool takes over",
    base: base({ "apps/copy.yaml": copy("nightly") }),
    change: { "apps/copy.yaml": null, "infra/velero.yaml": velero({}) },
    expect: { verdict: "pass", deleted: ["ReplicationSource/shop/nightly"] },
  },
  "app-returns": {
    about: "a retired app comes back in other files, some commits later",
    base: base(),
    history: [
      ...retired,
      { message: "Other work", files: { "apps/copy.yaml": copy("other", { sourcePVC: "other" }) } },
    ],
    change: { "apps/again.yaml": yaml(sync("again", "./again")), "again/claim.yaml": yaml(claim("data")) },
    expect: warns("comes-back-empty"),
  },
  "kept-data-returns": {
    about: "the claim never left the cluster",
    base: base(orders(claim("data", { annotations: PRUNE_DISABLED }))),
    history: retired,
    change: orders(),
    expect: { verdict: "pass" },
  },
});
