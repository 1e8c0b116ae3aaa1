import { cached } from "../collections.ts";
import type { ObjectRef } from "../model/objects.ts";
import { matchesGlob } from "./glob.ts";

interface Entry {
  /** A glob over API groups. */
  readonly group: string;
  /** Kinds apart by spaces, or `*` for all but those in `except`. */
  readonly kinds: string;
  readonly except?: string;
  readonly reason: string;
}

const DATABASE = "it holds a database";
const QUEUE = "it holds queued messages";
const CLOUD = "it owns a cloud resource";
const BACKUP = "it holds backups";
const STORAGE = "it holds the storage behind volumes or buckets";
const FLUX = "it is part of Flux's own installation";

/** Kinds that applying the manifest again does not bring back. */
const IRREPLACEABLE: readonly Entry[] = [
  { group: "", kinds: "Namespace", reason: "it takes everything in it" },
  { group: "apiextensions.k8s.io", kinds: "CustomResourceDefinition", reason: "it takes every object of its kind" },
  { group: "", kinds: "PersistentVolumeClaim PersistentVolume", reason: "it holds a volume's data" },
  { group: "apps", kinds: "StatefulSet", reason: "it runs stateful pods, and can take their claims" },
  { group: "snapshot.storage.k8s.io", kinds: "VolumeSnapshot VolumeSnapshotContent", reason: BACKUP },
  { group: "fluxcd.controlplane.io", kinds: "FluxInstance", reason: FLUX },
  { group: "cluster.x-k8s.io", kinds: "Cluster MachineDeployment MachinePool", reason: "it owns machines" },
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
  { group: "postgresql.cnpg.io", kinds: "Cluster Database", reason: DATABASE },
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
  { group: "longhorn.io", kinds: "Volume BackupVolume", reason: STORAGE },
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
  },
  { group: "*.services.k8s.aws", kinds: "*", reason: CLOUD },
  { group: "*.cnrm.cloud.google.com", kinds: "*", except: "ConfigConnector ConfigConnectorContext", reason: CLOUD },
  { group: "*.azure.com", kinds: "*", except: "PodMonitor ServiceMonitor", reason: CLOUD },
  { group: "infra.contrib.fluxcd.io", kinds: "Terraform", reason: CLOUD },
  { group: "app.terraform.io", kinds: "Workspace Module", reason: CLOUD },
];

/** For a saved diff, which names no groups: kinds of the providers above whose names leave little doubt. */
const CLOUD_KINDS =
  "Bucket StorageBucket StorageAccount DBInstance DBCluster RDSInstance SQLInstance SQLDatabase " +
  "SpannerInstance BigQueryDataset FlexibleServer FlexibleServersDatabase ResourceGroup Table Vault";

type Subject = ObjectRef & { readonly apiVersion?: string; readonly partOfFlux?: boolean };

const lists = (kinds: string | undefined, kind: string): boolean => (kinds ?? "").split(" ").includes(kind);
const reasons = new Map<string, string | undefined>();

function reasonFor(kind: string, group: string | undefined): string | undefined {
  if (group === undefined) {
    return (
      IRREPLACEABLE.find(({ kinds }) => lists(kinds, kind))?.reason ?? (lists(CLOUD_KINDS, kind) ? CLOUD : undefined)
    );
  }
  return IRREPLACEABLE.find(
    (entry) =>
      (lists(entry.kinds, kind) || (entry.kinds === "*" && !lists(entry.except, kind))) &&
      matchesGlob(entry.group, group),
  )?.reason;
}

/** Why the object is irreplaceable by default, if it is. Where the group is not known, the kind alone decides. */
export function irreplaceable({ group, kind, apiVersion, partOfFlux }: Subject): string | undefined {
  if (partOfFlux) return FLUX;
  const known = apiVersion === undefined && group === "" ? undefined : group;
  return cached(reasons, `${known}/${kind}`, () => reasonFor(kind, known));
}
