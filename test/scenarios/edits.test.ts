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
  sync,
  yaml,
} from "../support/manifests.ts";
import { scenarios } from "../support/scenarios.ts";

const CLAIM = "PersistentVolumeClaim/shop/data";
const quiet = { verdict: "pass", quiet: true };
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
    expect: { verdict: "block", atRisk: [CLAIM], kept: ["ConfigMap/shop/other"] },
  },
  "invalid-label-under-force": {
    about: "force takes any rejection for an immutable field",
    base: { ...base, ...apps({ force: true }) },
    change: data("data", { labels: { team: "The shop" } }),
    expect: { verdict: "block", deleted: [CLAIM] },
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
});
