// Edits that remove no manifest: which of them delete something, and which only seem to.
import {
  apps,
  ballast,
  claim,
  configMap,
  encryptedSecret,
  fleet,
  kustomize,
  MARKER,
  object,
  range,
  sync,
  yaml,
} from "../support/manifests.ts";
import { scenarios } from "../support/scenarios.ts";

const CLAIM = "PersistentVolumeClaim/shop/data";
const quiet = { verdict: "pass" };
const scaled = { verdict: "block", rules: ["scale-down"] };
const data = (...args) => ({ "apps/data.yaml": yaml(claim(...args)) });
const base = fleet({ ...ballast, ...data("data") });
const remote = (name) => apps({ kubeConfig: { secretRef: { name } } });
const workers = (...names) => ({
  "apps/cluster.yaml": yaml(
    object("cluster.x-k8s.io/v1beta1", "Cluster", "shop", "eu", {
      spec: { topology: { workers: { machineDeployments: names.map((name) => ({ name, replicas: 2 })) } } },
    }),
  ),
});
const statefulSet = (replicas, start) => ({
  "apps/queue.yaml": yaml(
    object("apps/v1", "StatefulSet", "shop", "queue", {
      spec: {
        replicas,
        ordinals: start && { start },
        persistentVolumeClaimRetentionPolicy: { whenScaled: "Delete" },
        volumeClaimTemplates: [claim("data")],
      },
    }),
  ),
});
const variable = (value) => ({ "infra/vars.yaml": yaml(encryptedSecret("vars", "SITE", value, "flux-system")) });
const withVariable = {
  ...base,
  ...variable("YQ=="),
  ...apps({ postBuild: { substituteFrom: [{ kind: "Secret", name: "vars" }] } }),
};
const jobs = (image) => ({
  "apps/jobs.yaml": yaml(
    range(6).map((n) =>
      object("batch/v1", "Job", "shop", `migrate-${n}`, { spec: { template: { spec: { containers: [{ image }] } } } }),
    ),
  ),
});
const withClass = (CLASS, spec) => apps({ postBuild: { substitute: { CLASS } }, ...spec });
const nested = (spec) =>
  fleet({
    ...apps({ postBuild: { substituteFrom: [{ kind: "ConfigMap", name: "made-by-hand" }] } }),
    "apps/shop.yaml": yaml(sync("shop", "./shop/prod", spec)),
    "shop/dev/settings.yaml": yaml(configMap("settings")),
    "shop/prod/settings.yaml": yaml(configMap("settings")),
    "shop/prod/data.yaml": yaml(claim("data")),
  });

scenarios({
  "namespace-becomes-target-namespace": {
    about: "The old spec builds a claim with no namespace, which cannot be applied, so that pass prunes nothing",
    base: fleet({
      ...data("data", {}, "standard", ""),
      "apps/kustomization.yaml": kustomize({ namespace: "shop", resources: ["data.yaml"] }),
    }),
    change: { "apps/kustomization.yaml": null, ...apps({ targetNamespace: "shop" }) },
    expect: quiet,
  },
  "name-becomes-a-variable": {
    about: "Nor can a name with a variable in it be applied",
    base,
    change: { ...data("${NAME}"), ...apps({ postBuild: { substitute: { NAME: "data" } } }) },
    expect: quiet,
  },
  "orphaning-owner-renamed": {
    about: "The second merge of a safe rename warns of nothing",
    base: { ...base, ...apps({ deletionPolicy: "Orphan" }) },
    change: { "clusters/prod/apps.yaml": yaml(sync("shop", "./apps", { deletionPolicy: "Orphan" })) },
    expect: { ...quiet, deleted: ["Kustomization/flux-system/apps"] },
  },
  "kubeconfig-changed-with-a-removal": {
    about: "The old spec can still prune in the old cluster",
    base: fleet({ ...data("data"), "apps/other.yaml": yaml(configMap("other")), ...remote("old") }),
    change: { ...remote("new"), "apps/data.yaml": null },
    expect: { verdict: "block", rules: ["protected"], atRisk: [CLAIM], kept: ["ConfigMap/shop/other"] },
  },
  "invalid-label-under-force": {
    about: "force takes any rejection for an immutable field",
    base: { ...base, ...apps({ force: true }) },
    change: data("data", { labels: { team: "The shop" } }),
    expect: { verdict: "block", rules: ["protected"], deleted: [CLAIM] },
  },
  "valid-label-under-force": {
    about: "A valid one is applied",
    base: { ...base, ...apps({ force: true }) },
    change: data("data", { labels: { team: "the_shop.v2" } }),
    expect: quiet,
  },
  "workers-dropped": {
    about: "A group of workers leaves the topology, and its MachineDeployment goes",
    base: { ...base, ...workers("a", "b") },
    change: workers("a"),
    expect: scaled,
  },
  "workers-added": {
    about: "A new group deletes nothing",
    base: { ...base, ...workers("a") },
    change: workers("b", "a"),
    expect: quiet,
  },
  "ordinals-shifted": {
    about: "The same number of replicas, under other ordinals",
    base: { ...base, ...statefulSet(3) },
    change: statefulSet(3, 1),
    expect: { ...scaled, mentions: ["deletes 1 claim"] },
  },
  "scaled-further-after-the-marker": {
    about: "A marker on one claim does not cover five",
    base: { ...base, ...statefulSet(5) },
    commits: [{ message: MARKER, files: statefulSet(4) }, { files: statefulSet(0) }],
    expect: scaled,
  },
  "encrypted-variable-in-a-name": {
    about: "A new encrypted value may rename a claim",
    base: { ...withVariable, ...data("data-${SITE}") },
    change: variable("Yg=="),
    expect: { verdict: "pass", rules: ["unseen-change"] },
  },
  "encrypted-variable-in-no-name": {
    about: "Otherwise a rotation is routine",
    base: withVariable,
    change: variable("Yg=="),
    expect: quiet,
  },
  "force-after-a-rejected-edit": {
    about: "Force, turned on to cure a failing apply, deletes the claim whose class was changed earlier",
    base,
    history: [{ files: data("data", {}, "fast") }, { files: { "apps/more.yaml": yaml(configMap("more")) } }],
    change: apps({ force: true }),
    expect: { verdict: "block", rules: ["protected"], atRisk: [CLAIM], mentions: ["spec.storageClassName"] },
  },
  "force-annotation-after-a-rejected-edit": {
    about: "So does the annotation",
    base,
    history: [{ files: data("data", {}, "fast") }],
    change: data("data", { annotations: { "kustomize.toolkit.fluxcd.io/force": "enabled" } }, "fast"),
    expect: { verdict: "block", rules: ["protected"], atRisk: [CLAIM] },
  },
  "force-after-a-forced-edit": {
    about: "An edit that force has already carried out is not waiting",
    base: { ...base, ...apps({ force: true }) },
    history: [{ files: data("data", {}, "fast") }, { files: apps() }],
    change: apps({ force: true }),
    expect: { verdict: "pass", rules: ["protection-lifted"] },
  },
  "force-with-nothing-waiting": {
    about: "Force alone deletes nothing",
    base,
    history: [{ files: data("data", { labels: { team: "shop" } }) }],
    change: apps({ force: true }),
    expect: { verdict: "pass", rules: ["protection-lifted"] },
  },
  "jobs-run-again": {
    about: "Jobs that force recreates on each release are listed, and trip no limit",
    base: fleet({ ...apps({ force: true }), ...jobs("migrate:1") }),
    change: jobs("migrate:2"),
    expect: { ...quiet, deleted: range(6).map((n) => `Job/shop/migrate-${n}`) },
  },
  "namespace-forgotten": {
    about: "A claim that loses its namespace stops the apply, and is not pruned",
    base,
    change: data("data", {}, "standard", ""),
    expect: { verdict: "error", mentions: ["has no namespace"] },
  },
  "namespace-supplied": {
    about: "A claim that had no namespace never existed",
    base: { ...base, ...data("data", {}, "standard", "") },
    change: data("data"),
    expect: quiet,
  },
  "replicas-from-the-cluster": {
    about: "A size that only the cluster knows may be larger than the new one",
    base: { ...withVariable, ...statefulSet("${SITE}") },
    change: statefulSet(1),
    expect: { verdict: "pass", rules: ["unknown-variable"] },
  },
  "prune-from-the-cluster": {
    about: "A prune that only the cluster knows may be true",
    base: nested({ prune: "${PRUNE}" }),
    change: { "shop/prod/data.yaml": null },
    expect: { verdict: "block", rules: ["protected"], deleted: [CLAIM] },
  },
  "path-from-a-default": {
    about: "A path that was built with a variable's default may be another in the cluster",
    base: nested({ path: "./shop/${STAGE:=dev}" }),
    change: { "shop/prod/data.yaml": null },
    expect: { verdict: "pass", rules: ["unseen-change"], mentions: ["STAGE"] },
  },
  "force-after-a-rejected-variable": {
    about: "The rejected edit came through the spec, and its file has moved since",
    base: { ...base, ...data("data", {}, "${CLASS}"), ...withClass("standard") },
    history: [
      { files: withClass("fast") },
      { files: { "apps/data.yaml": null, "apps/claim.yaml": yaml(claim("data", {}, "${CLASS}")) } },
    ],
    change: withClass("fast", { force: true }),
    expect: { verdict: "block", rules: ["protected"], atRisk: [CLAIM] },
  },
  "force-after-the-field-is-put-back": {
    about: "Someone may have carried out the edit by hand before it was undone, so the cluster can hold either class",
    base,
    history: [{ files: data("data", {}, "fast") }, { files: data("data") }],
    change: apps({ force: true }),
    expect: { verdict: "block", rules: ["protected"], atRisk: ["PersistentVolumeClaim/shop/data"] },
  },
  "force-a-second-time": {
    about: "An edit that an earlier spell of force carried out is not waiting",
    base,
    history: [{ files: data("data", {}, "fast") }, { files: apps({ force: true }) }, { files: apps() }],
    change: apps({ force: true }),
    expect: { verdict: "pass", rules: ["protection-lifted"] },
  },
});
