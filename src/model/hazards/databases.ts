import type { Hazard } from "./hazard.ts";
import { annotation, changes, drops, field, had, now, onDeletion, onEdit, shrinks, was, wasOn } from "./terms.ts";

const DATABASE = "it holds a database";

/** One of the old instance sets has a replica on this side. */
const running = (side: typeof was): string =>
  `${was("instances", "[]")}.exists(a, ${side("instances", "[]")}.exists(b, a.?name.orValue('') == b.?name.orValue('') && ${field("b", "replicas", "1")} != 0))`;

const CLAIM = "storage.volumeClaimTemplate";
const claimsGo = (event: string): string => `${was(`persistentVolumeClaimRetentionPolicy.${event}`)} == 'Delete'`;

const dataTemplate = (holder: string): string => field(holder, "templates.dataVolumeClaimTemplate", "''");
const DEFAULT_DATA_TEMPLATE = "defaults.templates.dataVolumeClaimTemplate";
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
    source: "cloudnative-pg/cloudnative-pg@05a0ec12e6cd api/v1/database_types.go",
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
    source: "movetokube/postgres-operator@09d4aa230933 internal/controller/postgres_controller.go",
    when: onDeletion(wasOn("dropOnDelete")),
  },
  {
    // Percona's fork is not here, as its instances leave their claims.
    group: "postgres-operator.crunchydata.com",
    kinds: "PostgresCluster",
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
    kinds: "PerconaPGCluster PerconaXtraDBCluster PerconaServerMongoDB PerconaServerMySQL",
    reason: DATABASE,
    source: "percona/percona-xtradb-cluster-operator",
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
    source: "mariadb-operator/mariadb-operator@12655093dcfd pkg/controller/sql/finalizer.go",
    when: onDeletion(`${was("cleanupPolicy")} != 'Skip'`),
  },
  {
    group: "clickhouse.altinity.com",
    kinds: "ClickHouseInstallation",
    reason: DATABASE,
    source: "Altinity/clickhouse-operator",
  },
  {
    group: "clickhouse.altinity.com",
    kinds: "ClickHouseInstallation",
    reason: "a cluster or a shard goes, with its data",
    source: "Altinity/clickhouse-operator purgePVC",
    when: onEdit(
      `${was("configuration.clusters", "[]")}.exists(a, !${now("configuration.clusters", "[]")}.exists(b, b.name == a.name && ${shards("b")} >= ${shards("a")}))`,
    ),
  },
  {
    // A claim is named for its template, and the operator purges each claim that it no longer asks for.
    group: "clickhouse.altinity.com",
    kinds: "ClickHouseInstallation",
    reason: "its replicas leave a claim template, and start on empty volumes",
    source: "Altinity/clickhouse-operator purgePVC",
    when: onEdit(
      [
        drops("templates.volumeClaimTemplates", "name"),
        `${had(DEFAULT_DATA_TEMPLATE)} && ${changes(DEFAULT_DATA_TEMPLATE)}`,
        `${was("configuration.clusters", "[]")}.exists(a, ${dataTemplate("a")} != '' && ${now("configuration.clusters", "[]")}.exists(b, b.name == a.name && ${dataTemplate("b")} != ${dataTemplate("a")}))`,
      ].join(" || "),
    ),
  },
  {
    // Removing a node set is no hazard, as the operator first moves its shards to the other nodes.
    group: "elasticsearch.k8s.elastic.co",
    kinds: "Elasticsearch",
    reason: DATABASE,
    source: "elastic/cloud-on-k8s",
  },
  {
    group: "redis.redis.opstreelabs.in",
    kinds: "Redis",
    reason: DATABASE,
    source: "OT-CONTAINER-KIT/redis-operator@00165cb4acaa internal/k8sutils/redis-standalone.go",
    when: onDeletion(had("storage")),
  },
  {
    group: "redis.redis.opstreelabs.in",
    kinds: "RedisCluster RedisReplication",
    reason: DATABASE,
    source: "OT-CONTAINER-KIT/redis-operator",
  },
  {
    group: "databases.spotahome.com",
    kinds: "RedisFailover",
    reason: DATABASE,
    source: "spotahome/redis-operator",
  },
  {
    group: "dragonflydb.io",
    kinds: "Dragonfly",
    reason: DATABASE,
    source: "dragonflydb/dragonfly-operator@00e1c28080f9 internal/resources/resources.go",
    when: onDeletion(had("snapshot")),
  },
  {
    group: "kubedb.com",
    kinds: "*",
    reason: DATABASE,
    source: "kubedb/apimachinery",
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
    kinds: "VMSingle VMCluster VLogs VLSingle VLCluster VTSingle VTCluster",
    reason: DATABASE,
    source: "VictoriaMetrics/operator",
  },
  {
    group: "monitoring.coreos.com",
    kinds: "Prometheus Alertmanager",
    reason: "it keeps its data in claims",
    source:
      "prometheus-operator/prometheus-operator@018eadd749e6 pkg/prometheus/server/statefulset.go, " +
      "prometheus-operator/prometheus-operator@007cd7797dc6 pkg/alertmanager/statefulset.go",
    when: onDeletion(had(CLAIM)),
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
    reason: "its StatefulSet is made anew for a field that cannot change, and takes its claims",
    source: "prometheus-operator/prometheus-operator ForceUpdateStatefulSet",
    when: onEdit(
      had(CLAIM),
      claimsGo("whenDeleted"),
      [changes(CLAIM, "{}"), changes("serviceName"), changes("podManagementPolicy", "'Parallel'")].join(" || "),
    ),
  },
  {
    group: "monitoring.coreos.com",
    kinds: "Prometheus PrometheusAgent",
    reason: "the shards that go take their claims",
    source: "prometheus-operator/prometheus-operator",
    when: onEdit(had(CLAIM), claimsGo("whenDeleted"), shrinks("shards")),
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
    source: "aiven/aiven-operator@017d5c54d802 controllers/basic_controller.go",
    when: onDeletion(`${annotation("controllers.aiven.io/deletion-policy")}.orValue('') != 'Orphan'`),
  },
  {
    group: "apps.kubeblocks.io",
    kinds: "Cluster",
    reason: DATABASE,
    source: "apecloud/kubeblocks",
  },
  {
    group: "app.redislabs.com",
    kinds: "RedisEnterpriseCluster RedisEnterpriseDatabase RedisEnterpriseActiveActiveDatabase",
    reason: DATABASE,
    source: "RedisLabs/redis-enterprise-k8s-docs",
  },
];
