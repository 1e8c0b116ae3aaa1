import { expect, test } from "vitest";
import { compileError, evaluate } from "../src/model/hazards/cel.ts";
import { deletes } from "../src/model/hazards/hazard.ts";
import { HAZARDS, hazardsOf } from "../src/model/hazards/table.ts";
import { irreplaceable, stakesIn } from "../src/model/irreplaceable.ts";
import { objectOf } from "../src/model/objects.ts";

const body = ({ finalizers, annotations, ...spec }) => ({
  metadata: { name: "a", finalizers: finalizers ?? null, annotations: annotations ?? null },
  spec,
});
function answer(expression, before, after = null) {
  const { value, error } = evaluate(expression, { oldObject: body(before), object: after && body(after) });
  expect(error, expression).toBeUndefined();
  return value;
}
function entriesOf(id) {
  const [group, kind] = id.split("/");
  return hazardsOf({ group, kind });
}
const firing = (id, before, after?) =>
  entriesOf(id).filter(({ when }) => (when ? answer(when, before, after) : !after));

const note = (key, value) => ({ annotations: { [key]: value } });
const disks = (deleteClaim, ...ids) => ({
  storage: { type: "jbod", volumes: ids.map((id) => ({ id, type: "persistent-claim", deleteClaim })) },
});
const named = (...names) => names.map((name) => ({ name }));
const metrics = (policy, more = {}) => ({
  storage: { volumeClaimTemplate: { spec: { storageClassName: "a" } } },
  persistentVolumeClaimRetentionPolicy: { [policy]: "Delete" },
  ...more,
});
const AZURE = note("serviceoperator.azure.com/reconcile-policy", "detach-on-delete");

/** The kind, a manifest whose deletion loses data, and one whose deletion does not. */
const DELETIONS = [
  ["apps/StatefulSet", { volumeClaimTemplates: [{}] }, {}],
  ["postgresql.cnpg.io/Database", { databaseReclaimPolicy: "delete" }, {}],
  ["db.movetokube.com/Postgres", { dropOnDelete: true }, {}],
  ["k8s.mariadb.com/Database", {}, { cleanupPolicy: "Skip" }],
  ["dragonflydb.io/Dragonfly", { snapshot: { persistentVolumeClaimSpec: {} } }, {}],
  ["aiven.io/Kafka", {}, note("controllers.aiven.io/deletion-policy", "Orphan")],
  ["kafka.strimzi.io/KafkaTopic", {}, note("strimzi.io/managed", "false")],
  ["rabbitmq.com/Queue", {}, { deletionPolicy: "retain" }],
  ["jetstream.nats.io/Stream", {}, { preventDelete: true }],
  ["velero.io/Schedule", { useOwnerReferencesInBackup: true }, {}],
  ["kopiur.home-operations.com/SnapshotSchedule", { deletion: { onScheduleDelete: "Delete" } }, {}],
  ["kopiur.home-operations.com/SnapshotPolicy", { deletion: { onPolicyDelete: "Delete" } }, {}],
  ["kopiur.home-operations.com/Snapshot", {}, { deletionPolicy: "Retain" }],
  ["external-secrets.io/PushSecret", { deletionPolicy: "Delete" }, {}],
  ["rds.aws.upbound.io/Instance", {}, { managementPolicies: ["Observe"] }],
  ["s3.services.k8s.aws/Bucket", {}, note("services.k8s.aws/deletion-policy", "retain")],
  ["sql.cnrm.cloud.google.com/SQLInstance", {}, note("cnrm.cloud.google.com/deletion-policy", "abandon")],
  ["storage.azure.com/StorageAccount", {}, AZURE],
  ["monitor.azure.com/Account", {}, AZURE],
  ["metal3.io/BareMetalHost", {}, note("baremetalhost.metal3.io/detached", "")],
  ["pulumi.com/Stack", { destroyOnFinalize: true }, {}],
  ["infra.contrib.fluxcd.io/Terraform", { destroyResourcesOnDeletion: true }, {}],
  ["app.terraform.io/Workspace", { deletionPolicy: "destroy" }, {}],
  ["app.terraform.io/Module", { destroyOnDeletion: true }, {}],
  ["argoproj.io/Application", { finalizers: ["resources-finalizer.argocd.argoproj.io/background"] }, {}],
  ["argoproj.io/ApplicationSet", {}, { syncPolicy: { preserveResourcesOnDeletion: true } }],
  ["kappctrl.k14s.io/App", {}, { noopDelete: true }],
  ["fleet.cattle.io/GitRepo", {}, { keepResources: true }],
  ["config.projectsveltos.io/ClusterProfile", {}, { stopMatchingBehavior: "LeavePolicies" }],
  ["redis.redis.opstreelabs.in/Redis", { storage: { keepAfterDelete: true } }, {}],
  ["monitoring.coreos.com/Alertmanager", metrics("none"), {}],
  ["aiven.io/PostgreSQL", { terminationProtection: true }, note("controllers.aiven.io/deletion-policy", "Orphan")],
  ["postgresql.cnpg.io/Backup", { method: "volumeSnapshot" }, {}],
  [
    "postgresql.cnpg.io/ScheduledBackup",
    { backupOwnerReference: "self", method: "volumeSnapshot" },
    { backupOwnerReference: "self", method: "plugin" },
  ],
];

/** The kind, and a setting that keeps its disks. It stops all the same. */
const STOPS = [
  ["psmdb.percona.com/PerconaServerMongoDB", {}],
  ["clickhouse.altinity.com/ClickHouseInstallation", { defaults: { storageManagement: { reclaimPolicy: "Retain" } } }],
  ["elasticsearch.k8s.elastic.co/Elasticsearch", { volumeClaimDeletePolicy: "DeleteOnScaledownOnly" }],
  ["kubedb.com/Postgres", { deletionPolicy: "Halt" }],
  ["operator.victoriametrics.com/VMSingle", { storage: {} }],
  ["kafka.strimzi.io/KafkaNodePool", disks(false, 0)],
  ["ceph.rook.io/CephFilesystem", { preservePoolsOnDelete: true }],
  ["ceph.rook.io/CephObjectStore", { preservePoolsOnDelete: true }],
];

const repos = (...repos) => ({ backups: { pgbackrest: { repos } } });
const shards = (shardsCount) => ({ configuration: { clusters: [{ name: "a", layout: { shardsCount } }] } });
const centers = (...names) => ({ cassandra: { datacenters: named(...names).map((metadata) => ({ metadata })) } });
const pushed = (remoteKey, deletionPolicy) => ({ deletionPolicy, data: [{ match: { remoteRef: { remoteKey } } }] });
const generated = (generator, name = "app-{{ .name }}") => ({
  generators: [generator],
  template: { metadata: { name } },
});
const list = (app, ...names) => ({ list: { elements: names.map((name) => ({ name, app })) } });
const listed = (...names) => generated(list("v1", ...names));
const crossed = (...names) => generated({ matrix: { generators: [{ clusters: {} }, list("v1", ...names)] } });
const templates = (...names) => ({ templates: { volumeClaimTemplates: named(...names) } });
const using = (dataVolumeClaimTemplate) => ({ defaults: { templates: { dataVolumeClaimTemplate } } });
const action = (helmChartAction) => ({ helmCharts: [{ releaseName: "a", helmChartAction }] });
const charts = (...names) => ({ helmCharts: names.map((releaseName) => ({ releaseName })) });

/** The kind, a manifest, an edit of it that loses data, and one that does not. */
const EDITS = [
  ["postgresql.cnpg.io/Database", {}, { ensure: "absent" }, { ensure: "present" }],
  [
    "postgres-operator.crunchydata.com/PostgresCluster",
    { instances: named("a", "b") },
    { instances: named("c") },
    { instances: named("a") },
  ],
  [
    "postgres-operator.crunchydata.com/PostgresCluster",
    repos({ name: "repo1", volume: {} }, { name: "repo2" }),
    repos({ name: "repo2" }),
    repos({ name: "repo1", volume: {} }),
  ],
  ["clickhouse.altinity.com/ClickHouseInstallation", shards(2), shards(1), shards(3)],
  ["k8ssandra.io/K8ssandraCluster", centers("a", "b"), centers("a"), centers("b", "a")],
  ["monitoring.coreos.com/Prometheus", metrics("whenScaled", { replicas: 2 }), metrics("whenScaled"), metrics("none")],
  [
    "monitoring.coreos.com/Prometheus",
    metrics("whenDeleted", { shards: 2 }),
    metrics("whenDeleted"),
    metrics("whenDeleted", { shards: 3 }),
  ],
  [
    "monitoring.coreos.com/ThanosRuler",
    metrics("whenDeleted"),
    metrics("whenDeleted", { storage: { volumeClaimTemplate: { spec: { storageClassName: "b" } } } }),
    metrics("whenDeleted", { replicas: 0 }),
  ],
  ["kafka.strimzi.io/KafkaNodePool", disks(true, 0, 1), disks(true, 1), disks(true, 0, 1, 2)],
  ["kafka.strimzi.io/Kafka", { kafka: disks(true, 0, 1) }, { kafka: disks(true, 0) }, { kafka: {} }],
  ["minio.min.io/Tenant", { pools: named("a") }, { pools: named("b") }, { pools: named("a", "b") }],
  ["external-secrets.io/PushSecret", pushed("a", "Delete"), pushed("b", "Delete"), pushed("b", "None")],
  [
    "infra.contrib.fluxcd.io/Terraform",
    { approvePlan: "auto" },
    { approvePlan: "auto", destroy: true },
    { destroy: true },
  ],
  ["argoproj.io/ApplicationSet", listed("a", "b"), listed("a"), listed("a", "b", "c")],
  ["config.projectsveltos.io/Profile", charts("a", "b"), charts("a"), charts("b", "a")],
  ["config.projectsveltos.io/Profile", charts("a"), action("Uninstall"), action("Install")],
  ["argoproj.io/ApplicationSet", listed("a", "b"), listed("a", "c"), generated(list("v2", "b", "a"))],
  ["argoproj.io/ApplicationSet", crossed("a", "b"), crossed("a"), crossed("b", "a")],
  ["argoproj.io/ApplicationSet", listed("a"), generated(list("v1", "a"), "{{ .name }}"), listed("b", "a")],
  ["clickhouse.altinity.com/ClickHouseInstallation", templates("a"), templates("b"), templates("a", "b")],
  ["clickhouse.altinity.com/ClickHouseInstallation", using("a"), using("b"), { ...using("a"), ...templates("b") }],
  [
    "monitoring.coreos.com/Prometheus",
    metrics("whenDeleted"),
    metrics("whenDeleted", { serviceName: "other" }),
    metrics("whenDeleted", { podManagementPolicy: "Parallel" }),
  ],
  [
    "infra.contrib.fluxcd.io/Terraform",
    { destroy: true, planOnly: true },
    { destroy: true, planOnly: true, force: true },
    { destroy: true, planOnly: true, approvePlan: "auto" },
  ],
];

/** The kind, a manifest, and the Secrets that go with it. */
const OWNERS = [
  ["external-secrets.io/ExternalSecret", {}, ["a"]],
  ["external-secrets.io/ExternalSecret", { target: { name: "b", deletionPolicy: "Retain" } }, ["b"]],
  ["external-secrets.io/ExternalSecret", { target: { creationPolicy: "Orphan" } }, []],
  ["bitnami.com/SealedSecret", {}, ["a"]],
  [
    "bitnami.com/SealedSecret",
    { template: { metadata: note("sealedsecrets.bitnami.com/skip-set-owner-references", "true") } },
    [],
  ],
  ["cert-manager.io/Certificate", { secretName: "b" }, []],
  ["secrets.hashicorp.com/VaultStaticSecret", { destination: { name: "b", create: true } }, ["b"]],
  ["secrets.hashicorp.com/VaultStaticSecret", { destination: { name: "b" } }, []],
  ["onepassword.com/OnePasswordItem", {}, ["a"]],
  [
    "secrets.infisical.com/InfisicalSecret",
    { managedKubeSecretReferences: [{ secretName: "b" }, { secretName: "c", creationPolicy: "Owner" }] },
    ["c"],
  ],
  ["isindir.github.com/SopsSecret", { secretTemplates: named("b", "c") }, ["b", "c"]],
];

const isConditional = ({ when, owns }) => when || owns;

test.each(HAZARDS.filter((entry) => !entry.when))("$group $kinds is irreplaceable whatever it says", (entry) => {
  const group = entry.group.replace(/{(.*?),.*}/, "$1").replaceAll("*", "any");
  for (const kind of entry.kinds.replace("*", "Anything").split(" "))
    expect(irreplaceable({ group, kind, apiVersion: `${group}/v1` }), kind).toBe(entry.reason);
});

test.each(HAZARDS.filter(isConditional))("$group $kinds compiles, and is quiet where nothing changes", (entry) => {
  const { when, owns = [] } = entry;
  for (const condition of [when, ...owns.map((owned) => owned.when)].filter(Boolean)) {
    expect(compileError(condition, "bool")).toBeUndefined();
    expect(answer(condition, {})).toBeTypeOf("boolean");
  }
  for (const { name } of owns) expect(compileError(name, "string")).toBeUndefined();
  if (when) expect(answer(when, {}, {})).toBe(false);
});

test.each(DELETIONS)("deleting %s loses data only under its setting", (id, lossy, safe) => {
  expect(firing(id, lossy)).toHaveLength(1);
  expect([...firing(id, safe), ...firing(id, lossy, lossy)]).toEqual([]);
});

test.each(EDITS)("only some edits of %s lose data", (id, before, lossy, safe) => {
  expect(firing(id, before, lossy)).toHaveLength(1);
  expect([...firing(id, before, safe), ...firing(id, lossy, lossy)]).toEqual([]);
});

test.each(OWNERS)("%s takes the Secrets that it owns", (id, manifest, names) => {
  const going = entriesOf(id)
    .flatMap(({ owns = [] }) => owns)
    .filter(({ when = "true" }) => answer(when, manifest));
  expect(going.map(({ name }) => answer(name, manifest)).filter(Boolean)).toEqual(names);
});

test("Config Connector's own settings are no cloud resource", () => {
  expect(entriesOf("customize.core.cnrm.cloud.google.com/ControllerResource")).toEqual([]);
});

test("each conditional entry has a case", () => {
  const tried = [
    ...DELETIONS.flatMap(([id, lossy]) => firing(id, lossy)),
    ...EDITS.flatMap(([id, before, lossy]) => firing(id, before, lossy)),
  ];
  expect(HAZARDS.filter((entry) => entry.when && entry.when !== "false" && !tried.includes(entry))).toEqual([]);
});

test.each(STOPS)("%s is irreplaceable even where its disks stay", (id, manifest) => {
  expect(firing(id, manifest)).toHaveLength(1);
});

const canSpare = (entry) =>
  (entry.when && deletes(entry).holds) || entry.owns?.some(({ when, creates }) => when ?? creates);

test.each(HAZARDS.filter(canSpare))("$group $kinds cites the code that makes a deletion safe", ({ source }) => {
  for (const citation of source.split(", "))
    expect(citation).toMatch(/^[\w.-]+\/[\w.-]+@(?!0{12})[\da-f]{12} [\w./-]+\.(go|java|rs)$/);
});

const stakes = (apiVersion, kind, spec) => stakesIn(objectOf({ apiVersion, kind, metadata: { name: "a" }, spec }));
const request = { resources: { requests: { storage: "1Gi" } } };

test.each([
  ["a request", true, { nodes: [{ claim: request }] }],
  ["a size", true, { storage: { size: "1Gi" } }],
  ["forProvider", true, { forProvider: {} }],
  ["forProvider, orphaned", false, { forProvider: {}, deletionPolicy: "Orphan" }],
  ["forProvider, only observed", false, { forProvider: request, managementPolicies: ["Observe"] }],
  ["an ephemeral volume", false, { volumes: [{ ephemeral: { volumeClaimTemplate: { spec: request } } }] }],
  ["a class and a mode", false, { storageClassName: "fast", accessModes: ["ReadWriteOnce"] }],
])("an unknown kind with %s is assumed to be irreplaceable: %s", (_name, isAssumed, spec) => {
  expect(stakes("example.com/v1", "Ledger", spec).holds?.includes("assumed") ?? false).toBe(isAssumed);
});

test.each([
  ["helm.toolkit.fluxcd.io/v2", "HelmRelease"],
  ["fluxcd.controlplane.io/v1", "ResourceSet"],
  ["apiextensions.crossplane.io/v1", "Composition"],
])("%s %s only describes the storage that it names", (apiVersion, kind) => {
  expect(stakes(apiVersion, kind, { resources: [request] }).holds).toBeUndefined();
});

test("a namespaced managed resource has no deletionPolicy to orphan it", () => {
  expect(stakes("s3.aws.m.upbound.io/v1", "Bucket", { deletionPolicy: "Orphan" }).holds).toBeDefined();
});

test.each([
  "quantity('9Gi').isLessThan(quantity('10Gi'))",
  "quantity('1Gi').isGreaterThan(quantity('1G'))",
  "quantity('1.5Gi') == quantity('1536Mi') && quantity('1Gi') != quantity('1G')",
  "quantity('700m').compareTo(quantity('0.7')) == 0",
  "quantity('1e3').add(24).sub(quantity('1Ki')).sign() == 0",
  "quantity(2).asInteger() == 2 && !isQuantity('big')",
])("%s", (expression) => {
  expect(compileError(expression)).toBeUndefined();
  expect(answer(expression, {})).toBe(true);
});

test("what is no quantity fails, and so counts as a hazard", () => {
  expect(evaluate("quantity('big').sign() == 0", {}).error).toMatch(/no quantity/);
});
