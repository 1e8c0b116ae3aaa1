// Tells which kinds are cluster-scoped, without asking a cluster.

import { textAt } from "./fields.ts";
import { isDefinition, type KubeObject, type ObjectRef } from "./objects.ts";

/** Cluster-scoped kinds by API group: the built-in ones, and those whose CRDs usually come from a chart. */
const CLUSTER_SCOPED: Readonly<Record<string, string>> = {
  "": "Namespace Node PersistentVolume",
  "admissionregistration.k8s.io": "*",
  "apiextensions.k8s.io": "*",
  "apiregistration.k8s.io": "*",
  "certificates.k8s.io": "CertificateSigningRequest ClusterTrustBundle",
  "flowcontrol.apiserver.k8s.io": "*",
  "networking.k8s.io": "IngressClass IPAddress ServiceCIDR",
  "node.k8s.io": "RuntimeClass",
  policy: "PodSecurityPolicy",
  "rbac.authorization.k8s.io": "ClusterRole ClusterRoleBinding",
  "resource.k8s.io": "DeviceClass ResourceSlice",
  "scheduling.k8s.io": "PriorityClass",
  "storage.k8s.io": "CSIDriver CSINode StorageClass VolumeAttachment VolumeAttributesClass",
  "snapshot.storage.k8s.io": "VolumeSnapshotClass VolumeSnapshotContent",
  "gateway.networking.k8s.io": "GatewayClass",
  "cert-manager.io": "ClusterIssuer",
  "trust.cert-manager.io": "Bundle",
  "external-secrets.io": "ClusterExternalSecret ClusterPushSecret ClusterSecretStore",
  "kyverno.io": "ClusterCleanupPolicy ClusterPolicy",
  "cilium.io":
    "CiliumBGPAdvertisement CiliumBGPClusterConfig CiliumBGPPeerConfig CiliumBGPPeeringPolicy CiliumCIDRGroup " +
    "CiliumClusterwideNetworkPolicy CiliumL2AnnouncementPolicy CiliumLoadBalancerIPPool",
  "karpenter.sh": "NodeClaim NodePool Provisioner Machine",
  "capsule.clastix.io": "Tenant",
  "project.openshift.io": "*",
  "kro.run": "ResourceGraphDefinition",
  "karpenter.k8s.aws": "EC2NodeClass",
  "pkg.crossplane.io": "*",
  "apiextensions.crossplane.io": "CompositeResourceDefinition Composition EnvironmentConfig",
  "templates.gatekeeper.sh": "*",
  "constraints.gatekeeper.sh": "*",
  "postgresql.cnpg.io": "ClusterImageCatalog",
};

/**
 * The groups of Crossplane's providers, whose kinds are cluster-scoped. Namespaced ones, as in `aws.m.upbound.io`, do
 * not match.
 */
const MANAGED_RESOURCES = /\b(aws|azure|gcp)\.(upbound|crossplane)\.io$/;

/** Groups that are Kubernetes' or Flux's own, and all of whose cluster-scoped kinds are listed here. */
export const hasKnownScopes = (group: string): boolean =>
  /^[^.]*$|\.fluxcd\.io$|^(rbac\.authorization|(gateway\.)?networking)\.k8s\.io$/.test(group);

export const kindKey = ({ group, kind }: Pick<ObjectRef, "group" | "kind">): string => `${group}/${kind}`;

/** The kind that a CRD defines, as a `kindKey`. */
export const definedKind = (definition: KubeObject): string =>
  kindKey({ group: textAt(definition.body, "spec", "group"), kind: textAt(definition.body, "spec", "names", "kind") });

/** Kustomize puts a namespace on kinds that it does not know; the API server drops it from cluster-scoped ones. */
export function scoper(known: Iterable<KubeObject>): (object: KubeObject) => KubeObject {
  const scopes = new Map<string, boolean>();
  for (const object of known) {
    if (isDefinition(object)) scopes.set(definedKind(object), textAt(object.body, "spec", "scope") === "Cluster");
  }
  return (object) => {
    const listed = MANAGED_RESOURCES.test(object.group) ? "*" : textAt(CLUSTER_SCOPED, object.group);
    const clusterScoped = scopes.get(kindKey(object)) ?? (listed === "*" || listed.split(" ").includes(object.kind));
    return clusterScoped && object.namespace ? { ...object, namespace: "" } : object;
  };
}
