import type { Hazard } from "./hazard.ts";
import { field, onDeletion, was } from "./terms.ts";

const CLOUD = "it owns a cloud resource";
const MACHINES = "it owns machines";
const AZURE_SERVICES =
  "alertsmanagement apimanagement app appconfiguration authorization batch cache cdn cognitiveservices communication compute " +
  "containerinstance containerregistry containerservice datafactory dataprotection dbformariadb dbformysql dbforpostgresql devices " +
  "documentdb entra eventgrid eventhub insights keyvault kubernetesconfiguration kusto machinelearningservices managedidentity " +
  "network network.frontdoor notificationhubs operationalinsights redhatopenshift resources search servicebus signalrservice sql " +
  "storage subscription synapse web";

const POLICIES = was("managementPolicies", "[]");
// The namespaced kinds of Crossplane 2, whose groups have `.m.` in them, have no deletionPolicy.
const IGNORES_ORPHAN = `${field("oldObject", "apiVersion", "''")}.contains('.m.')`;

/** When Crossplane deletes what a managed resource stands for. All its providers share this code. */
export const UNLESS_ORPHANED = {
  source: "crossplane/crossplane-runtime@0c7b1eb549ce pkg/reconciler/managed/policies.go",
  when: onDeletion(
    `${POLICIES}.all(p, p == '*') ? ${IGNORES_ORPHAN} || ${was("deletionPolicy")} != 'Orphan' : ${POLICIES}.exists(p, p in ['*', 'Delete'])`,
  ),
} as const;

export const CLOUD_HAZARDS: readonly Hazard[] = [
  {
    group: "cluster.x-k8s.io",
    kinds: "Cluster MachineDeployment MachinePool",
    reason: MACHINES,
    source: "kubernetes-sigs/cluster-api",
  },
  {
    group: "controlplane.cluster.x-k8s.io",
    kinds: "KubeadmControlPlane TalosControlPlane RKE2ControlPlane AWSManagedControlPlane",
    reason: "it owns a control plane",
    source: "kubernetes-sigs/cluster-api",
  },
  {
    group: "infrastructure.cluster.x-k8s.io",
    kinds: "AWSCluster AzureCluster AzureManagedControlPlane GCPCluster VSphereCluster OpenStackCluster",
    reason: "it owns a cluster's infrastructure",
    source: "kubernetes-sigs/cluster-api",
  },
  {
    group: "apiextensions.crossplane.io",
    kinds: "CompositeResourceDefinition",
    reason: "it takes every composite resource of its kind",
    source: "crossplane/crossplane",
  },
  {
    group: "pkg.crossplane.io",
    kinds: "Provider",
    reason: "it takes the CRDs of its cloud resources",
    source: "crossplane/crossplane",
  },
  {
    group: "{*.upbound.io,*.{aws,gcp,azure,sql}.crossplane.io,*.{aws,gcp,azure,sql}.m.crossplane.io}",
    kinds: "*",
    except: "ProviderConfig ClusterProviderConfig",
    reason: CLOUD,
    ...UNLESS_ORPHANED,
  },
  {
    group: "*.services.k8s.aws",
    kinds: "*",
    reason: CLOUD,
    source: "aws-controllers-k8s/runtime@1e572bced2a5 apis/core/v1alpha1/deletion_policy.go",
    when: "object == null && oldObject.metadata.?annotations[?'services.k8s.aws/deletion-policy'].orValue('') != 'retain'",
  },
  {
    group: "*.cnrm.cloud.google.com",
    kinds: "*",
    except:
      "ConfigConnector ConfigConnectorContext ControllerResource NamespacedControllerResource ControllerReconciler " +
      "NamespacedControllerReconciler MutatingWebhookConfigurationCustomization ValidatingWebhookConfigurationCustomization",
    reason: CLOUD,
    source: "GoogleCloudPlatform/k8s-config-connector@13d73dd58015 pkg/k8s/meta.go",
    when: "object == null && oldObject.metadata.?annotations[?'cnrm.cloud.google.com/deletion-policy'].orValue('') != 'abandon'",
  },
  {
    // Azure Service Operator's groups. Those of AKS add-ons, such as monitor.azure.com's v1, hold plain settings.
    group: `{${AZURE_SERVICES.replaceAll(" ", ",")}}.azure.com`,
    kinds: "*",
    reason: CLOUD,
    source: "Azure/azure-service-operator@0f36bef271c3 v2/pkg/common/annotations/reconcile_policy.go",
    when: "object == null && oldObject.metadata.?annotations[?'serviceoperator.azure.com/reconcile-policy'].orValue('') != 'skip' && oldObject.metadata.?annotations[?'serviceoperator.azure.com/reconcile-policy'].orValue('') != 'detach-on-delete'",
  },
  {
    group: "monitor.azure.com",
    kinds: "Account",
    reason: CLOUD,
    source: "Azure/azure-service-operator@0f36bef271c3 v2/pkg/common/annotations/reconcile_policy.go",
    when: "object == null && oldObject.metadata.?annotations[?'serviceoperator.azure.com/reconcile-policy'].orValue('') != 'skip' && oldObject.metadata.?annotations[?'serviceoperator.azure.com/reconcile-policy'].orValue('') != 'detach-on-delete'",
  },
  {
    group: "karpenter.sh",
    kinds: "NodePool Provisioner NodeClaim Machine",
    reason: MACHINES,
    source: "kubernetes-sigs/karpenter",
  },
  {
    group: "metal3.io",
    kinds: "BareMetalHost",
    reason: "its host is deprovisioned",
    source: "metal3-io/baremetal-operator@01b585361cbb internal/controller/metal3.io/host_state_machine.go",
    when: "object == null && !oldObject.metadata.?annotations[?'baremetalhost.metal3.io/detached'].hasValue()",
  },
  {
    group: "machine.openshift.io",
    kinds: "MachineSet Machine",
    reason: MACHINES,
    source: "openshift/machine-api-operator",
  },
  {
    group: "{provisioning,management}.cattle.io",
    kinds: "Cluster",
    reason: "it owns a cluster",
    source: "rancher/rancher",
  },
  {
    group: "hive.openshift.io",
    kinds: "ClusterDeployment",
    reason: "it owns a cluster",
    source: "openshift/hive",
  },
  {
    group: "hive.openshift.io",
    kinds: "ClusterPool ClusterClaim MachinePool",
    reason: MACHINES,
    source: "openshift/hive",
  },
];
