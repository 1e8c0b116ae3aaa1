import type { Hazard } from "./hazard.ts";

const DATABASE = "it holds a database";

export const DATABASES_HAZARDS: readonly Hazard[] = [
  {
    group: "postgresql.cnpg.io",
    kinds: "Cluster Database",
    reason: DATABASE,
    source: "cloudnative-pg/cloudnative-pg",
    when: "object == null && oldObject.?spec.?databaseReclaimPolicy.orValue('') != 'retain'",
  },
  { group: "acid.zalan.do", kinds: "postgresql", reason: DATABASE, source: "zalando/postgres-operator" },
  {
    group: "postgres-operator.crunchydata.com",
    kinds: "PostgresCluster",
    reason: DATABASE,
    source: "CrunchyData/postgres-operator",
  },
  { group: "stackgres.io", kinds: "SGCluster SGShardedCluster", reason: DATABASE, source: "ongres/stackgres" },
  {
    group: "*.percona.com",
    kinds: "PerconaXtraDBCluster PerconaServerMongoDB PerconaPGCluster PerconaServerMySQL",
    reason: DATABASE,
    source: "percona/percona-xtradb-cluster-operator",
  },
  {
    group: "k8s.mariadb.com",
    kinds: "MariaDB Database",
    reason: DATABASE,
    source: "mariadb-operator/mariadb-operator",
  },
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
    group: "clickhouse.altinity.com",
    kinds: "ClickHouseInstallation",
    reason: DATABASE,
    source: "Altinity/clickhouse-operator",
  },
  { group: "elasticsearch.k8s.elastic.co", kinds: "Elasticsearch", reason: DATABASE, source: "elastic/cloud-on-k8s" },
  {
    group: "{opensearch.opster.io,opensearch.org}",
    kinds: "OpenSearchCluster",
    reason: DATABASE,
    source: "opensearch-project/opensearch-k8s-operator",
  },
  {
    group: "redis.redis.opstreelabs.in",
    kinds: "Redis RedisCluster RedisReplication",
    reason: DATABASE,
    source: "OT-CONTAINER-KIT/redis-operator",
  },
  { group: "databases.spotahome.com", kinds: "RedisFailover", reason: DATABASE, source: "spotahome/redis-operator" },
  { group: "dragonflydb.io", kinds: "Dragonfly", reason: DATABASE, source: "dragonflydb/dragonfly-operator" },
  { group: "kubedb.com", kinds: "*", reason: DATABASE, source: "kubedb/apimachinery" },
  {
    group: "aiven.io",
    kinds:
      "PostgreSQL MySQL Redis Valkey OpenSearch Clickhouse ClickhouseDatabase Cassandra AlloyDBOmni Database Grafana Flink Project",
    reason: DATABASE,
    source: "aiven/aiven-operator",
    when: "object == null && oldObject.?spec.?terminationProtection.orValue(false) != true && oldObject.?spec.?termination_protection.orValue(false) != true && oldObject.metadata.?annotations[?'controllers.aiven.io/deletion-policy'].orValue('') != 'Orphan'",
  },
  {
    group: "apps.kubeblocks.io",
    kinds: "Cluster",
    reason: DATABASE,
    source: "apecloud/kubeblocks",
    when: "object == null && oldObject.?spec.?terminationPolicy.orValue('') != 'DoNotTerminate' && oldObject.?spec.?terminationPolicy.orValue('') != 'Halt'",
  },
  {
    group: "app.redislabs.com",
    kinds: "RedisEnterpriseCluster RedisEnterpriseDatabase RedisEnterpriseActiveActiveDatabase",
    reason: DATABASE,
    source: "RedisLabs/redis-enterprise-k8s-docs",
  },
];
