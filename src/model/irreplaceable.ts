import { cached } from "./collections.ts";
import { at, textsAt } from "./fields.ts";
import { matchesGlob } from "./glob.ts";
import { type KubeObject, labelOf, type ObjectRef, specOf } from "./objects.ts";
import { hasPlaceholder } from "./placeholders.ts";

interface Entry {
  /** A glob over API groups. */
  readonly group: string;
  /** Kinds apart by spaces, or `*` for all but those in `except`. */
  readonly kinds: string;
  readonly except?: string;
  readonly reason: string;
  /** Conditions on the manifest, any of which makes its deletion leave the data: `field=value`, `field!=value` or `@annotation=value`. */
  readonly safe?: readonly string[];
}

const DATABASE = "it holds a database";
const QUEUE = "it holds queued messages";
const CLOUD = "it owns a cloud resource";
const BACKUP = "it holds backups";
const STORAGE = "it holds the storage behind volumes or buckets";
const NAMESPACES = "it takes its namespaces, and everything in them";
const MACHINES = "it owns machines";
const ORPHANED = ["spec.deletionPolicy=Orphan"];
const FLUX = "it is part of Flux's own installation";

const AZURE_DETACHED = ["skip", "detach-on-delete"].map(
  (policy) => `@serviceoperator.azure.com/reconcile-policy=${policy}`,
);
const AIVEN_KEPT = [
  "spec.terminationProtection=true",
  "spec.termination_protection=true",
  "@controllers.aiven.io/deletion-policy=Orphan",
];
const AZURE_SERVICES =
  "alertsmanagement apimanagement app appconfiguration authorization batch cache cdn cognitiveservices communication compute " +
  "containerinstance containerregistry containerservice datafactory dataprotection dbformariadb dbformysql dbforpostgresql devices " +
  "documentdb entra eventgrid eventhub insights keyvault kubernetesconfiguration kusto machinelearningservices managedidentity " +
  "network network.frontdoor notificationhubs operationalinsights redhatopenshift resources search servicebus signalrservice sql " +
  "storage subscription synapse web";

/** Kinds that applying the manifest again does not bring back. */
const IRREPLACEABLE: readonly Entry[] = [
  { group: "", kinds: "Namespace", reason: "it takes everything in it" },
  { group: "apiextensions.k8s.io", kinds: "CustomResourceDefinition", reason: "it takes every object of its kind" },
  { group: "", kinds: "PersistentVolumeClaim PersistentVolume", reason: "it holds a volume's data" },
  {
    group: "apps",
    kinds: "StatefulSet",
    reason: "it runs stateful pods, and can take their claims",
    safe: ["spec.volumeClaimTemplates!=*"],
  },
  { group: "snapshot.storage.k8s.io", kinds: "VolumeSnapshot VolumeSnapshotContent", reason: BACKUP },
  { group: "fluxcd.controlplane.io", kinds: "FluxInstance", reason: FLUX },
  { group: "cluster.x-k8s.io", kinds: "Cluster MachineDeployment MachinePool", reason: MACHINES },
  {
    group: "controlplane.cluster.x-k8s.io",
    kinds: "KubeadmControlPlane TalosControlPlane RKE2ControlPlane AWSManagedControlPlane",
    reason: "it owns a control plane",
  },
  {
    group: "infrastructure.cluster.x-k8s.io",
    kinds: "AWSCluster AzureCluster AzureManagedControlPlane GCPCluster VSphereCluster OpenStackCluster",
    reason: "it owns a cluster's infrastructure",
  },
  {
    group: "postgresql.cnpg.io",
    kinds: "Cluster Database",
    reason: DATABASE,
    safe: ["spec.databaseReclaimPolicy=retain"],
  },
  { group: "acid.zalan.do", kinds: "postgresql", reason: DATABASE },
  { group: "postgres-operator.crunchydata.com", kinds: "PostgresCluster", reason: DATABASE },
  { group: "stackgres.io", kinds: "SGCluster SGShardedCluster", reason: DATABASE },
  {
    group: "*.percona.com",
    kinds: "PerconaXtraDBCluster PerconaServerMongoDB PerconaPGCluster PerconaServerMySQL",
    reason: DATABASE,
  },
  { group: "k8s.mariadb.com", kinds: "MariaDB Database", reason: DATABASE },
  { group: "mysql.oracle.com", kinds: "InnoDBCluster", reason: DATABASE },
  { group: "moco.cybozu.com", kinds: "MySQLCluster", reason: DATABASE },
  { group: "planetscale.com", kinds: "VitessCluster", reason: DATABASE },
  { group: "pingcap.com", kinds: "TidbCluster", reason: DATABASE },
  { group: "crdb.cockroachlabs.com", kinds: "CrdbCluster", reason: DATABASE },
  { group: "{mongodb.com,*.mongodb.com}", kinds: "MongoDB MongoDBCommunity AtlasDeployment", reason: DATABASE },
  { group: "{k8ssandra.io,cassandra.datastax.com}", kinds: "K8ssandraCluster CassandraDatacenter", reason: DATABASE },
  { group: "scylla.scylladb.com", kinds: "ScyllaCluster", reason: DATABASE },
  { group: "clickhouse.altinity.com", kinds: "ClickHouseInstallation", reason: DATABASE },
  { group: "elasticsearch.k8s.elastic.co", kinds: "Elasticsearch", reason: DATABASE },
  { group: "{opensearch.opster.io,opensearch.org}", kinds: "OpenSearchCluster", reason: DATABASE },
  { group: "redis.redis.opstreelabs.in", kinds: "Redis RedisCluster RedisReplication", reason: DATABASE },
  { group: "databases.spotahome.com", kinds: "RedisFailover", reason: DATABASE },
  { group: "dragonflydb.io", kinds: "Dragonfly", reason: DATABASE },
  { group: "kubedb.com", kinds: "*", reason: DATABASE },
  { group: "kafka.strimzi.io", kinds: "Kafka KafkaNodePool KafkaTopic", reason: QUEUE },
  { group: "cluster.redpanda.com", kinds: "Redpanda Topic", reason: QUEUE },
  { group: "rabbitmq.com", kinds: "RabbitmqCluster Queue Vhost", reason: QUEUE },
  { group: "jetstream.nats.io", kinds: "Stream KeyValue ObjectStore", reason: QUEUE },
  { group: "ceph.rook.io", kinds: "CephCluster CephBlockPool CephFilesystem CephObjectStore", reason: STORAGE },
  { group: "longhorn.io", kinds: "Volume BackupVolume BackingImage Node", reason: STORAGE },
  { group: "longhorn.io", kinds: "Backup Snapshot SystemBackup BackupBackingImage", reason: BACKUP },
  { group: "piraeus.io", kinds: "LinstorCluster", reason: STORAGE },
  { group: "minio.min.io", kinds: "Tenant", reason: STORAGE },
  { group: "objectbucket.io", kinds: "ObjectBucketClaim ObjectBucket", reason: STORAGE },
  { group: "objectstorage.k8s.io", kinds: "BucketClaim Bucket", reason: STORAGE },
  { group: "velero.io", kinds: "Backup BackupStorageLocation", reason: BACKUP },
  { group: "postgresql.cnpg.io", kinds: "Backup", reason: BACKUP },
  { group: "kubevirt.io", kinds: "VirtualMachine", reason: "it is a virtual machine, with its disks" },
  { group: "cdi.kubevirt.io", kinds: "DataVolume", reason: "it holds a volume's data" },
  {
    group: "apiextensions.crossplane.io",
    kinds: "CompositeResourceDefinition",
    reason: "it takes every composite resource of its kind",
  },
  { group: "pkg.crossplane.io", kinds: "Provider", reason: "it takes the CRDs of its cloud resources" },
  {
    group: "{*.upbound.io,*.{aws,gcp,azure,sql}.crossplane.io,*.{aws,gcp,azure,sql}.m.crossplane.io}",
    kinds: "*",
    except: "ProviderConfig ClusterProviderConfig",
    reason: CLOUD,
    safe: ORPHANED,
  },
  { group: "*.services.k8s.aws", kinds: "*", reason: CLOUD, safe: ["@services.k8s.aws/deletion-policy=retain"] },
  {
    group: "*.cnrm.cloud.google.com",
    kinds: "*",
    except: "ConfigConnector ConfigConnectorContext",
    reason: CLOUD,
    safe: ["@cnrm.cloud.google.com/deletion-policy=abandon"],
  },
  {
    // Azure Service Operator's groups. Those of AKS add-ons, such as monitor.azure.com's v1, hold plain settings.
    group: `{${AZURE_SERVICES.replaceAll(" ", ",")}}.azure.com`,
    kinds: "*",
    reason: CLOUD,
    safe: AZURE_DETACHED,
  },
  { group: "monitor.azure.com", kinds: "Account", reason: CLOUD, safe: AZURE_DETACHED },
  { group: "containerstorage.azure.com", kinds: "StoragePool", reason: STORAGE },
  { group: "pulumi.com", kinds: "Stack", reason: CLOUD, safe: ["spec.destroyOnFinalize!=true"] },
  { group: "capsule.clastix.io", kinds: "Tenant", reason: NAMESPACES, safe: ["spec.preventDeletion=true"] },
  { group: "hnc.x-k8s.io", kinds: "SubnamespaceAnchor", reason: "it takes its subnamespace, and everything in it" },
  {
    group: "project.openshift.io",
    kinds: "Project ProjectRequest",
    reason: "it takes its Namespace, and everything in it",
  },
  { group: "karpenter.sh", kinds: "NodePool Provisioner NodeClaim Machine", reason: MACHINES },
  {
    group: "metal3.io",
    kinds: "BareMetalHost",
    reason: "its host is deprovisioned",
    safe: ["@baremetalhost.metal3.io/detached=*"],
  },
  { group: "machine.openshift.io", kinds: "MachineSet Machine", reason: MACHINES },
  { group: "{provisioning,management}.cattle.io", kinds: "Cluster", reason: "it owns a cluster" },
  {
    group: "hive.openshift.io",
    kinds: "ClusterDeployment",
    reason: "it owns a cluster",
    safe: ["spec.preserveOnDelete=true"],
  },
  { group: "hive.openshift.io", kinds: "ClusterPool ClusterClaim MachinePool", reason: MACHINES },
  { group: "platform.confluent.io", kinds: "Kafka KafkaTopic KRaftController Zookeeper", reason: QUEUE },
  { group: "aiven.io", kinds: "Kafka KafkaTopic", reason: QUEUE, safe: AIVEN_KEPT },
  {
    group: "aiven.io",
    kinds:
      "PostgreSQL MySQL Redis Valkey OpenSearch Clickhouse ClickhouseDatabase Cassandra AlloyDBOmni Database Grafana Flink Project",
    reason: DATABASE,
    safe: AIVEN_KEPT,
  },
  {
    group: "apps.kubeblocks.io",
    kinds: "Cluster",
    reason: DATABASE,
    safe: ["spec.terminationPolicy=DoNotTerminate", "spec.terminationPolicy=Halt"],
  },
  { group: "dataprotection.kubeblocks.io", kinds: "Backup", reason: BACKUP, safe: ["spec.deletionPolicy=Retain"] },
  {
    group: "app.redislabs.com",
    kinds: "RedisEnterpriseCluster RedisEnterpriseDatabase RedisEnterpriseActiveActiveDatabase",
    reason: DATABASE,
  },
  {
    group: "infra.contrib.fluxcd.io",
    kinds: "Terraform",
    reason: CLOUD,
    safe: ["spec.destroyResourcesOnDeletion=false"],
  },
  { group: "app.terraform.io", kinds: "Workspace Module", reason: CLOUD },
];

/** For a saved diff, which names no groups: kinds of the providers above whose names leave little doubt. */
const CLOUD_KINDS =
  "Bucket StorageBucket StorageAccount DBInstance DBCluster RDSInstance SQLInstance SQLDatabase " +
  "SpannerInstance BigQueryDataset FlexibleServer FlexibleServersDatabase ResourceGroup Table Vault";

/** What the manifest, or the rest of the cluster, says beyond the kind. */
export interface Stakes {
  /** Why it is irreplaceable, though its kind is in no list. */
  readonly holds?: string;
  /** The field that makes its deletion leave what it owns. */
  readonly safeBy?: string;
}

type Subject = ObjectRef & Stakes & { readonly apiVersion?: string; readonly partOfFlux?: boolean };

const lists = (kinds: string | undefined, kind: string): boolean => (kinds ?? "").split(" ").includes(kind);
const entries = new Map<string, Entry | undefined>();

const entryFor = ({ group, kind }: ObjectRef): Entry | undefined =>
  cached(entries, `${group}/${kind}`, () =>
    IRREPLACEABLE.find(
      (entry) =>
        (lists(entry.kinds, kind) || (entry.kinds === "*" && !lists(entry.except, kind))) &&
        matchesGlob(entry.group, group),
    ),
  );

/** The condition by which this object's deletion is safe, if there is one. */
export function safeBy(object: KubeObject): string | undefined {
  // Nothing is known of an object that is only an inventory's entry.
  if (!object.body.metadata) return undefined;
  const { safe } = entryFor(object) ?? {};
  // For Crossplane, policies that are spelt out beat deletionPolicy.
  const policies = safe === ORPHANED ? textsAt(specOf(object), "managementPolicies") : [];
  if (policies.length > 0 && !policies.includes("*"))
    return policies.includes("Delete") ? undefined : "spec.managementPolicies";
  return safe?.find((condition) => {
    const [, field = "", not, wanted] = /^(.*?)(!?)=(.*)$/.exec(condition) ?? [];
    const value = field.startsWith("@")
      ? at(object.body, "metadata", "annotations", field.slice(1))
      : at(object.body, ...field.split("."));
    if (hasPlaceholder(String(value))) return false;
    if (wanted !== "*") return (String(value) === wanted) !== Boolean(not);
    return not ? object.body.spec !== undefined && String(value ?? "") === "" : value !== undefined;
  });
}

/** Why the object is irreplaceable by default, if it is. Where the group is not known, the kind alone decides. */
export function irreplaceable(subject: Subject): string | undefined {
  const { group, kind, apiVersion, partOfFlux, holds } = subject;
  if (partOfFlux) return FLUX;
  if (subject.safeBy) return undefined;
  if (apiVersion !== undefined || group !== "") return holds ?? entryFor(subject)?.reason;
  return (
    IRREPLACEABLE.find(({ kinds }) => lists(kinds, kind))?.reason ?? (lists(CLOUD_KINDS, kind) ? CLOUD : undefined)
  );
}

export const isIrreplaceable = (object: KubeObject): boolean =>
  irreplaceable({ ...object, apiVersion: "", safeBy: safeBy(object) }) !== undefined;

export const GATE_LABELS = { "app.kubernetes.io/part-of": "flux-prune-guard" } as const;

/** Why the object is irreplaceable, if it is one that runs the gate. */
export const partOfGate = (object: KubeObject): string | undefined =>
  Object.entries(GATE_LABELS).every(([key, value]) => labelOf(object, key) === value)
    ? "it is part of the gate, without which the source stays pinned"
    : undefined;
