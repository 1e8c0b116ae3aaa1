import type { Hazard } from "./hazard.ts";

const NAMESPACES = "it takes its namespaces, and everything in them";

export const TENANCY_HAZARDS: readonly Hazard[] = [
  {
    group: "capsule.clastix.io",
    kinds: "Tenant",
    reason: NAMESPACES,
    source: "projectcapsule/capsule",
    when: "object == null && oldObject.?spec.?preventDeletion.orValue(false) != true",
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
