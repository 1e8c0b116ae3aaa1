// Suspended Kustomizations and paused operators: a pause delays a deletion at most.
import {
  apps,
  ballast,
  configMapIds,
  configMaps,
  definition,
  fleet,
  gitRepository,
  MARKER,
  object,
  range,
  sync,
  yaml,
} from "../support/manifests.ts";
import { scenarios } from "../support/scenarios.ts";

const base = fleet({
  ...ballast,
  ...Object.fromEntries(range(4).map((n) => [`apps/old-${n}.yaml`, yaml(configMaps("old", 2, "shop", 2 * n - 1))])),
});
const drop = (...numbers) => Object.fromEntries(numbers.map((n) => [`apps/old-${n}.yaml`, null]));
const suspend = { files: apps({ suspend: true }) };
const oldIds = configMapIds("old", 8);

const clusterApi = {
  "infra/capi.yaml": yaml(
    ["Cluster", "MachineDeployment"].map((kind) => definition("cluster.x-k8s.io", kind, "Namespaced", "v1beta2")),
  ),
};
const workload = (paused, replicas) => ({
  "apps/eu.yaml": yaml(
    object("cluster.x-k8s.io/v1beta2", "Cluster", "shop", "eu", { spec: { paused } }),
    object("cluster.x-k8s.io/v1beta2", "MachineDeployment", "shop", "eu-workers", {
      spec: { clusterName: "eu", replicas },
    }),
  ),
});
const server = (annotations) => ({
  "apps/server.yaml": yaml(object("openvox.voxpupuli.org/v1", "Server", "shop", "main", {}, { annotations })),
});
const withServer = (annotations) =>
  fleet({
    ...ballast,
    "infra/openvox.yaml": yaml(definition("openvox.voxpupuli.org", "Server")),
    ...server(annotations),
  });

scenarios({
  "suspend-committed": {
    about: "suspend: true is committed, where flux resume cannot lift it for long",
    base,
    change: suspend.files,
    expect: { verdict: "pass", rules: ["paused"] },
  },
  "removed-while-suspended": {
    about: "Removals under a suspended Kustomization wait for the resume, and count now",
    base,
    history: [suspend],
    change: drop(1, 2, 3, 4),
    expect: { verdict: "block", rules: ["max-deletions"], deferred: oldIds },
  },
  "waits-for-the-next-tag": {
    about: "The source follows a version range, so pushing a tag will delete these with no pull request",
    base: {
      ...base,
      "clusters/prod/apps.yaml": yaml(
        gitRepository("release", { ref: { semver: ">=1.0.0" } }),
        sync("apps", "./apps", { sourceRef: { kind: "GitRepository", name: "release" } }),
      ),
    },
    baseTag: "v1.0.0",
    change: drop(1, 2, 3, 4),
    expect: { verdict: "block", rules: ["max-deletions"], deferred: oldIds },
  },
  "suspend-set-too-late": {
    about: "The suspension and the removal merge together",
    base,
    change: { ...suspend.files, ...drop(1, 2, 3, 4) },
    expect: { verdict: "block", rules: ["max-deletions", "paused"], atRisk: oldIds },
  },
  "resume-applies-the-backlog": {
    about: "Four small removals piled up; a one-word change applies them all",
    base,
    history: [suspend, ...range(4).map((n) => ({ files: drop(n) }))],
    change: apps(),
    expect: { verdict: "block", rules: ["max-deletions", "resumed"], deleted: oldIds },
  },
  "backlog-is-not-charged-again": {
    about: "An unrelated change while the backlog waits",
    base,
    history: [suspend, { files: drop(1, 2, 3, 4) }],
    change: { "apps/new.yaml": yaml(configMaps("new", 1)) },
    expect: { verdict: "pass" },
  },
  "suspended-and-removed": {
    about: "A suspended Kustomization is deleted without its inventory",
    base: {
      ...base,
      "clusters/prod/blog.yaml": yaml(sync("blog", "./blog")),
      "blog/config.yaml": yaml(configMaps("blog", 3)),
    },
    history: [{ files: { "clusters/prod/blog.yaml": yaml(sync("blog", "./blog", { suspend: true })) } }],
    change: { "clusters/prod/blog.yaml": null, blog: null },
    expect: { verdict: "pass", deleted: ["Kustomization/flux-system/blog"], kept: configMapIds("blog", 3) },
  },
  "paused-annotation-committed": {
    about: "An operator's paused annotation is committed",
    base: withServer(),
    change: server({ "openvox.voxpupuli.org/paused": "true" }),
    expect: { verdict: "pass", rules: ["paused"] },
  },
  "paused-is-no-protection": {
    about: "Flux prunes a paused object like any other",
    base: withServer({ "openvox.voxpupuli.org/paused": "true" }),
    change: { "apps/server.yaml": null },
    expect: { verdict: "pass", deleted: ["Server/shop/main"] },
  },
  "paused-cluster-removed": {
    about: "A paused Cluster API cluster is still a cluster",
    base: fleet({ ...ballast, ...clusterApi, ...workload(true, 10) }),
    change: { "apps/eu.yaml": null },
    expect: {
      verdict: "block",
      rules: ["protected"],
      deleted: ["Cluster/shop/eu", "MachineDeployment/shop/eu-workers"],
    },
  },
  "machines-scaled-down": {
    about: "replicas: 10 becomes 1, and nine machines go with no manifest removed",
    base: fleet({ ...ballast, ...clusterApi, ...workload(false, 10) }),
    change: workload(false, 1),
    expect: { verdict: "block", rules: ["scale-down"] },
  },
  "scale-down-declared": {
    about: "The same, with the marker",
    base: fleet({ ...ballast, ...clusterApi, ...workload(false, 10) }),
    commits: [{ message: MARKER, files: workload(false, 1) }],
    expect: { verdict: "declared", rules: ["scale-down"] },
  },
  "machines-trimmed": {
    about: "replicas: 10 becomes 9",
    base: fleet({ ...ballast, ...clusterApi, ...workload(false, 10) }),
    change: workload(false, 9),
    expect: { verdict: "pass" },
  },
  "cluster-unpaused": {
    about: "Unpausing applies whatever changed meanwhile",
    base: fleet({ ...ballast, ...clusterApi, ...workload(true, 10) }),
    change: workload(false, 10),
    expect: { verdict: "pass", rules: ["resumed"] },
  },
});
