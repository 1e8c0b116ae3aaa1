import type { Hazard } from "./hazard.ts";
import { drops, field, finalizer, had, now, onDeletion, onEdit, shrinks, was, wasOn } from "./terms.ts";

const DATABASE = "it holds a database";

/** One of the old instance sets has a replica on this side. */
const running = (side: typeof was): string =>
  `${was("instances", "[]")}.exists(a, ${side("instances", "[]")}.exists(b, a.?name.orValue('') == b.?name.orValue('') && ${field("b", "replicas", "1")} != 0))`;

const CLAIM = "storage.volumeClaimTemplate";
const claimsGo = (event: string): string => `${was(`persistentVolumeClaimRetentionPolicy.${event}`)} == 'Delete'`;

const CLICKHOUSE_POLICY = was("defaults.storageManagement.reclaimPolicy");
const CLICKHOUSE_CLAIMS = was("templates.volumeClaimTemplates", "[{}]");
const CLICKHOUSE_DELETES = `${CLICKHOUSE_CLAIMS}.exists(t, ${field("t", "reclaimPolicy", CLICKHOUSE_POLICY)} != 'Retain')`;
const shards = (cluster: string): string =>
  field(cluster, "layout.shardsCount", `size(${field(cluster, "layout.shards", "[{}]")})`);

export const DATABASES_HAZARDS: readonly Hazard[] = [
  {
    // Fewer instances lose only replicas, and PostgreSQL drops no role that owns anything.
    group: "postgresql.cnpg.io",
    kinds: "Cluster",
    reason: DATABASE,
    source: "cloudnative-pg/cloudnative-pg",
  },
  {
    group: "postgresql.cnpg.io",
    kinds: "Database",
    reason: DATABASE,
    source: "cloudnative-pg/cloudnative-pg api/v1/database_types.go",
    when: onDeletion(`${was("databaseReclaimPolicy")} == 'delete'`),
  },
  {
    group: "postgresql.cnpg.io",
    kinds: "Database",
    reason: "ensure: absent drops the database",
    source: "cloudnative-pg/cloudnative-pg api/v1/database_types.go",
    when: onEdit(`${now("ensure")} == 'absent'`, `${was("ensure")} != 'absent'`),
  },
  {
    group: "db.movetokube.com",
    kinds: "Postgres",
    reason: DATABASE,
    source: "movetokube/postgres-operator api/v1alpha1/postgres_types.go",
    when: onDeletion(wasOn("dropOnDelete")),
  },
  {
    group: "{postgres-operator.crunchydata.com,pgv2.percona.com}",
    kinds: "PostgresCluster PerconaPGCluster",
    reason: "none of its instances stays, and each takes its claims",
    source: "CrunchyData/postgres-operator scaleDownInstances",
    when: onEdit(running(was), `!${running(now)}`),
  },
  {
    group: "postgres-operator.crunchydata.com",
    kinds: "PostgresCluster",
    reason: "a backup repository goes, with its claim",
    source: "CrunchyData/postgres-operator cleanupRepoResources",
    when: onEdit(drops("backups.pgbackrest.repos", "name", "has(a.volume)")),
  },
  {
    group: "*.percona.com",
    kinds: "PerconaPGCluster",
    reason: "its finalizer deletes the database's claims or backups",
    source: "percona/percona-postgresql-operator percona/controller/pgcluster/finalizer.go",
    when: onDeletion(finalizer("delete-(pvc|backups)$")),
  },
  {
    group: "*.percona.com",
    kinds: "PerconaXtraDBCluster PerconaServerMongoDB PerconaServerMySQL",
    reason: "its finalizer deletes the database's claims",
    source: "percona/percona-xtradb-cluster-operator pkg/naming/naming.go",
    when: onDeletion(finalizer("delete-(pxc|psmdb|mysql)-pvc$")),
  },
  {
    group: "k8s.mariadb.com",
    kinds: "MariaDB",
    reason: DATABASE,
    source: "mariadb-operator/mariadb-operator",
  },
  {
    group: "k8s.mariadb.com",
    kinds: "Database",
    reason: DATABASE,
    source: "mariadb-operator/mariadb-operator pkg/controller/sql/finalizer.go",
    when: onDeletion(`${was("cleanupPolicy")} != 'Skip'`),
  },
  {
    group: "clickhouse.altinity.com",
    kinds: "ClickHouseInstallation",
    reason: DATABASE,
    source: "Altinity/clickhouse-operator PVCReclaimPolicy",
    when: onDeletion(CLICKHOUSE_DELETES),
  },
  {
    group: "clickhouse.altinity.com",
    kinds: "ClickHouseInstallation",
    reason: "a cluster or a shard goes, with its claims",
    source: "Altinity/clickhouse-operator purgePVC",
    when: onEdit(
      `${was("configuration.clusters", "[]")}.exists(a, !${now("configuration.clusters", "[]")}.exists(b, b.name == a.name && ${shards("b")} >= ${shards("a")}))`,
      CLICKHOUSE_DELETES,
    ),
  },
  {
    // A node set that goes hands its shards to the others first.
    group: "elasticsearch.k8s.elastic.co",
    kinds: "Elasticsearch",
    reason: DATABASE,
    source: "elastic/cloud-on-k8s DeleteOnScaledownOnlyPolicy",
    when: onDeletion(`${was("volumeClaimDeletePolicy")} != 'DeleteOnScaledownOnly'`),
  },
  {
    group: "redis.redis.opstreelabs.in",
    kinds: "Redis RedisCluster RedisReplication",
    reason: DATABASE,
    source: "OT-CONTAINER-KIT/redis-operator internal/k8sutils/finalizer.go",
    when: onDeletion(had("storage"), `!(${wasOn("storage.keepAfterDelete")})`),
  },
  {
    group: "databases.spotahome.com",
    kinds: "RedisFailover",
    reason: DATABASE,
    source: "spotahome/redis-operator KeepAfterDeletion",
    when: onDeletion(had("redis.storage.persistentVolumeClaim"), `!(${wasOn("redis.storage.keepAfterDeletion")})`),
  },
  {
    group: "dragonflydb.io",
    kinds: "Dragonfly",
    reason: DATABASE,
    source: "dragonflydb/dragonfly-operator",
    when: onDeletion(had("snapshot.persistentVolumeClaimSpec")),
  },
  {
    group: "kubedb.com",
    kinds: "*",
    reason: DATABASE,
    source: "kubedb/apimachinery DeletionPolicyHalt",
    when: onDeletion(`!(${was("deletionPolicy", was("terminationPolicy"))} in ['Halt', 'DoNotTerminate'])`),
  },
  {
    group: "k8ssandra.io",
    kinds: "K8ssandraCluster",
    reason: "a datacenter is decommissioned, and its claims go",
    source: "k8ssandra/k8ssandra-operator checkDcDeletion",
    when: onEdit(drops("cassandra.datacenters", "metadata.name")),
  },
  {
    group: "operator.victoriametrics.com",
    kinds: "VMSingle VLogs",
    reason: "it takes its claim, under removePvcAfterDelete",
    source: "VictoriaMetrics/operator RemovePvcAfterDelete",
    when: onDeletion(wasOn("removePvcAfterDelete"), had("storage")),
  },
  {
    group: "monitoring.coreos.com",
    kinds: "Prometheus PrometheusAgent Alertmanager ThanosRuler",
    reason: "it takes its claims, under whenDeleted: Delete",
    source: "prometheus-operator/prometheus-operator PersistentVolumeClaimRetentionPolicy",
    when: onDeletion(had(CLAIM), claimsGo("whenDeleted")),
  },
  {
    group: "monitoring.coreos.com",
    kinds: "Prometheus PrometheusAgent Alertmanager ThanosRuler",
    reason: "the replicas that go take their claims, under whenScaled: Delete",
    source: "prometheus-operator/prometheus-operator PersistentVolumeClaimRetentionPolicy",
    when: onEdit(
      had(CLAIM),
      `${now("persistentVolumeClaimRetentionPolicy.whenScaled")} == 'Delete'`,
      shrinks("replicas"),
    ),
  },
  {
    group: "monitoring.coreos.com",
    kinds: "Prometheus PrometheusAgent Alertmanager ThanosRuler",
    reason: "its StatefulSet is made anew for the new storage, and takes its claims",
    source: "prometheus-operator/prometheus-operator ForceUpdateStatefulSet",
    when: onEdit(had(CLAIM), claimsGo("whenDeleted"), `${was(CLAIM, "{}")} != ${now(CLAIM, "{}")}`),
  },
  {
    group: "monitoring.coreos.com",
    kinds: "Prometheus PrometheusAgent",
    reason: "the shards that go take their claims",
    source: "prometheus-operator/prometheus-operator ShardRetentionPolicy",
    when: onEdit(
      had(CLAIM),
      claimsGo("whenDeleted"),
      `${now("shardRetentionPolicy.whenScaled")} != 'Retain'`,
      shrinks("shards"),
    ),
  },
  {
    group: "acid.zalan.do",
    kinds: "postgresql",
    reason: DATABASE,
    source: "zalando/postgres-operator EnablePersistentVolumeClaimDeletion",
  },
  {
    group: "postgres-operator.crunchydata.com",
    kinds: "PostgresCluster",
    reason: DATABASE,
    source: "CrunchyData/postgres-operator",
  },
  { group: "stackgres.io", kinds: "SGCluster SGShardedCluster", reason: DATABASE, source: "ongres/stackgres" },
  { group: "mysql.oracle.com", kinds: "InnoDBCluster", reason: DATABASE, source: "mysql/mysql-operator" },
  { group: "moco.cybozu.com", kinds: "MySQLCluster", reason: DATABASE, source: "cybozu-go/moco" },
  { group: "planetscale.com", kinds: "VitessCluster", reason: DATABASE, source: "planetscale/vitess-operator" },
  { group: "pingcap.com", kinds: "TidbCluster", reason: DATABASE, source: "pingcap/tidb-operator" },
  { group: "crdb.cockroachlabs.com", kinds: "CrdbCluster", reason: DATABASE, source: "cockroachdb/cockroach-operator" },
  {
    group: "{mongodb.com,*.mongodb.com}",
    kinds: "MongoDB MongoDBCommunity AtlasDeployment",
    reason: DATABASE,
    source: "mongodb/mongodb-kubernetes",
  },
  {
    group: "{k8ssandra.io,cassandra.datastax.com}",
    kinds: "K8ssandraCluster CassandraDatacenter",
    reason: DATABASE,
    source: "k8ssandra/k8ssandra-operator",
  },
  { group: "scylla.scylladb.com", kinds: "ScyllaCluster", reason: DATABASE, source: "scylladb/scylla-operator" },
  {
    group: "{opensearch.opster.io,opensearch.org}",
    kinds: "OpenSearchCluster",
    reason: DATABASE,
    source: "opensearch-project/opensearch-k8s-operator",
  },
  {
    group: "aiven.io",
    kinds:
      "PostgreSQL MySQL Redis Valkey OpenSearch Clickhouse ClickhouseDatabase Cassandra AlloyDBOmni Database Grafana Flink Project",
    reason: DATABASE,
    source: "aiven/aiven-operator deletionPolicyAnnotation",
    when: "object == null && oldObject.?spec.?terminationProtection.orValue(false) != true && oldObject.?spec.?termination_protection.orValue(false) != true && oldObject.metadata.?annotations[?'controllers.aiven.io/deletion-policy'].orValue('') != 'Orphan'",
  },
  {
    group: "apps.kubeblocks.io",
    kinds: "Cluster",
    reason: DATABASE,
    source: "apecloud/kubeblocks TerminationPolicyType",
    when: "object == null && oldObject.?spec.?terminationPolicy.orValue('') != 'DoNotTerminate' && oldObject.?spec.?terminationPolicy.orValue('') != 'Halt'",
  },
  {
    group: "app.redislabs.com",
    kinds: "RedisEnterpriseCluster RedisEnterpriseDatabase RedisEnterpriseActiveActiveDatabase",
    reason: DATABASE,
    source: "RedisLabs/redis-enterprise-k8s-docs",
  },
];
