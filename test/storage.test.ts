import { expect, test } from "vitest";
import { objectOf } from "../src/model/objects.ts";
import { backupsOf } from "../src/model/storage/backups.ts";
import { factsOfData } from "../src/model/storage/facts.ts";
import { objectsInValuesOf } from "../src/model/storage/spelt.ts";
import { describeData } from "../src/verdict/formats/data.ts";

const make = (type, spec, metadata = {}) => {
  const [group, kind] = type.split("/");
  const apiVersion = group ? `${group}/v1` : "v1";
  return objectOf({ apiVersion, kind, metadata: { name: "data", namespace: "shop", ...metadata }, spec });
};
const among = (objects) => (kind) => objects.filter((each) => each.kind === kind);
const claim = (metadata, spec = { storageClassName: "longhorn" }) => make("/PersistentVolumeClaim", spec, metadata);
const velero = (template, paused) => make("velero.io/Schedule", { template, paused });
const k8up = make("k8up.io/Schedule", { backup: { schedule: "@daily" } });
const policy = make("kopiur.home-operations.com/SnapshotPolicy", { sources: [{ pvc: { name: "data" } }] });
const hourly = make("kopiur.home-operations.com/SnapshotSchedule", { policyRef: { name: "data" } });
const job = (task) => make("longhorn.io/RecurringJob", { task, groups: ["default"] });
const grouped = { "recurring-job-group.longhorn.io/other": "enabled" };
const cnpg = (spec) => make("postgresql.cnpg.io/Cluster", spec);
const scheduled = make("postgresql.cnpg.io/ScheduledBackup", { cluster: { name: "data" } });
const mongo = (enabled) =>
  make("psmdb.percona.com/PerconaServerMongoDB", { backup: { enabled, tasks: [{ enabled: true }] } });
const volsync = (trigger) => make("volsync.backube/ReplicationSource", { sourcePVC: "data", trigger });
const byFiles = { snapshotVolumes: false, defaultVolumesToFsBackup: true };
const byPlugin = make("postgresql.cnpg.io/ScheduledBackup", {
  cluster: { name: "data" },
  method: "plugin",
  pluginConfiguration: { name: "a" },
});
const maria = make("k8s.mariadb.com/MariaDB", {});
const dump = (namespace) =>
  make("k8s.mariadb.com/Backup", { mariaDbRef: { name: "data", namespace }, schedule: { cron: "@daily" } });
const crunchy = (schedules) =>
  make("postgres-operator.crunchydata.com/PostgresCluster", { backups: { pgbackrest: { repos: [{ schedules }] } } });

test.each([
  ["VolSync", true, claim(), make("volsync.backube/ReplicationSource", { sourcePVC: "data" })],
  ["VolSync, paused", false, claim(), make("volsync.backube/ReplicationSource", { sourcePVC: "data", paused: true })],
  ["VolSync, whose manual trigger beats its schedule", false, claim(), volsync({ schedule: "@daily", manual: "a" })],
  ["Velero, by files", true, claim(), velero(byFiles)],
  ["Velero, by files but without pods", false, claim(), velero({ ...byFiles, includedResources: ["pvc"] })],
  ["Velero, by a glob", true, claim(), velero({ includedNamespaces: ["sh*"] })],
  ["Velero, paused", false, claim(), velero({}, true)],
  ["Velero, by another label", false, claim(), velero({ labelSelector: { matchLabels: { a: "b" } } })],
  ["Velero, without volumes", false, claim(), velero({ snapshotVolumes: false })],
  ["Velero, opted out", false, claim({ labels: { "velero.io/exclude-from-backup": "true" } }), velero({})],
  ["K8up", true, claim(), k8up],
  ["K8up, opted out", false, claim({ annotations: { "k8up.io/backup": "false" } }), k8up],
  ["kopiur", true, claim(), policy, hourly],
  ["kopiur, with no policy", false, claim(), hourly],
  ["Longhorn, whose labels need a source", true, claim({ labels: grouped }), job("backup")],
  [
    "Longhorn, in another group",
    false,
    claim({ labels: { ...grouped, "recurring-job.longhorn.io/source": "enabled" } }),
    job("backup"),
  ],
  ["Longhorn's snapshots", false, claim(), job("snapshot")],
  ["CloudNativePG", true, cnpg({ backup: { barmanObjectStore: {} } }), scheduled],
  ["CloudNativePG, with no store", false, cnpg({}), scheduled],
  ["CloudNativePG, by its plugin", true, cnpg({ plugins: [{ name: "a" }] }), byPlugin],
  ["CloudNativePG, with another plugin", false, cnpg({ plugins: [{ name: "b" }] }), byPlugin],
  ["MariaDB", true, maria, dump()],
  ["MariaDB, of another namespace", false, maria, dump("other")],
  ["Crunchy", true, crunchy({ incremental: "@daily" })],
  ["Crunchy, with no schedule left", false, crunchy({})],
  ["Percona, never switched on", false, mongo(undefined)],
  [
    "Percona for MySQL, never switched on",
    false,
    make("ps.percona.com/PerconaServerMySQL", { backup: { schedule: [{}] } }),
  ],
  ["Percona", true, mongo(true)],
  ["Percona, switched off", false, mongo(false)],
])("%s: covered is %s", (_name, covered, store, ...others) => {
  expect(backupsOf(store, among(others)).length > 0).toBe(covered);
});

test("the default class can come from values, and a bound volume beats it", () => {
  const values = { pools: [{ storageClass: { name: "block", isDefault: true, reclaimPolicy: "Delete" } }] };
  const classes = objectsInValuesOf(make("helm.toolkit.fluxcd.io/HelmRelease", { values }));
  const volume = make("/PersistentVolume", { claimRef: { namespace: "shop", name: "data" } });
  const data = claim({}, { resources: { requests: { storage: "5Gi" } } });
  const line = (objects) => describeData(factsOfData(data, among(objects), among([])));
  expect(line([])).toBe("5Gi; reclaim policy not known; backup not known");
  expect(line(classes)).toContain("5Gi on block; reclaim policy Delete on its class today (kubectl get pv");
  expect(line([...classes, volume])).toContain("reclaim policy Retain (the volume stays)");
});
