import type { Hazard } from "./hazard.ts";

const NAMESPACES = "it takes its namespaces, and everything in them";

export const TENANCY_HAZARDS: readonly Hazard[] = [
  {
    group: "accurate.cybozu.com",
    kinds: "SubNamespace",
    reason: "it takes its Namespace, and everything in it",
    source: "cybozu-go/accurate controllers/subnamespace_controller.go",
  },
  {
    group: "tenancy.kiosk.sh",
    kinds: "Space",
    reason: "it takes its Namespace, and everything in it",
    source: "loft-sh/kiosk",
  },
  {
    group: "kubeflow.org",
    kinds: "Profile",
    reason: "it takes its Namespace, and everything in it",
    source: "kubeflow/kubeflow",
  },
  {
    group: "{management,storage}.loft.sh",
    kinds: "SpaceInstance VirtualClusterInstance",
    reason: "it takes its Namespace, and everything in it",
    source: "loft-sh/api",
  },
  {
    group: "core.gardener.cloud",
    kinds: "Project",
    reason: "it takes its Namespace, and everything in it",
    source: "gardener/gardener",
  },
  {
    group: "kargo.akuity.io",
    kinds: "Project",
    reason: "it takes its Namespace, and everything in it",
    source: "akuity/kargo",
  },
  {
    group: "kamaji.clastix.io",
    kinds: "TenantControlPlane",
    reason: "it owns a control plane, with its data",
    source: "clastix/kamaji",
  },
  {
    group: "capsule.clastix.io",
    kinds: "Tenant",
    reason: NAMESPACES,
    source: "projectcapsule/capsule",
  },
  {
    group: "hnc.x-k8s.io",
    kinds: "SubnamespaceAnchor",
    reason: "it takes its subnamespace, and everything in it",
    source: "kubernetes-sigs/hierarchical-namespaces",
  },
  {
    group: "project.openshift.io",
    kinds: "Project ProjectRequest",
    reason: "it takes its Namespace, and everything in it",
    source: "openshift/openshift-apiserver",
  },
];
