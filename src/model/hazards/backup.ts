import type { Hazard } from "./hazard.ts";
import { onDeletion, was, wasOn } from "./terms.ts";

const BACKUP = "it holds backups";

// A CloudNativePG Backup is only the record of a copy in an object store, which a recovery reads without it. But it can own its volume
// snapshots, if its Cluster said so when they were taken.
const BY_SNAPSHOTS = `!(${was("method", "'barmanObjectStore'")} in ['barmanObjectStore', 'plugin'])`;
const CNPG_SNAPSHOTS = "cloudnative-pg/cloudnative-pg@01e7710ff029 pkg/reconciler/backup/volumesnapshot/reconciler.go";

// The schedules of VolSync, K8up and snapscheduler are not here: by default, their backups outlive them.
export const BACKUP_HAZARDS: readonly Hazard[] = [
  {
    group: "velero.io",
    kinds: "Schedule",
    reason: "it takes its Backups, under useOwnerReferencesInBackup",
    source: "vmware-tanzu/velero@042a97e2efb1 pkg/builder/backup_builder.go",
    when: onDeletion(wasOn("useOwnerReferencesInBackup")),
  },
  {
    group: "postgresql.cnpg.io",
    kinds: "ScheduledBackup",
    reason: "it takes its Backups, under backupOwnerReference: self, and those can take their snapshots",
    source: `cloudnative-pg/cloudnative-pg@0f38c988cd05 internal/controller/scheduledbackup_controller.go, ${CNPG_SNAPSHOTS}`,
    when: onDeletion(`${was("backupOwnerReference")} == 'self'`, BY_SNAPSHOTS),
  },
  {
    group: "postgresql.cnpg.io",
    kinds: "Backup",
    reason: "it can take its volume snapshots",
    source: CNPG_SNAPSHOTS,
    when: onDeletion(BY_SNAPSHOTS),
  },
  {
    group: "kopiur.home-operations.com",
    kinds: "SnapshotSchedule",
    reason: "it takes its snapshots, under onScheduleDelete: Delete",
    source: "home-operations/kopiur@161c566dc063 crates/api/src/snapshot_schedule.rs",
    when: onDeletion(`${was("deletion.onScheduleDelete")} == 'Delete'`),
  },
  {
    group: "kopiur.home-operations.com",
    kinds: "SnapshotPolicy",
    reason: "it takes its snapshots, under onPolicyDelete: Delete",
    source: "home-operations/kopiur@af0c42d8fe29 crates/controller/src/snapshot_policy.rs",
    when: onDeletion(`${was("deletion.onPolicyDelete")} == 'Delete'`),
  },
  {
    group: "kopiur.home-operations.com",
    kinds: "Snapshot",
    reason: BACKUP,
    source: "home-operations/kopiur@038ea6d5685b crates/api/src/common/mod.rs",
    when: onDeletion(`!(${was("deletionPolicy")} in ['Retain', 'Orphan'])`),
  },
  {
    group: "*.percona.com",
    kinds: "PerconaXtraDBClusterBackup PerconaServerMongoDBBackup PerconaServerMySQLBackup",
    reason: BACKUP,
    source: "percona/percona-xtradb-cluster-operator",
  },
  {
    group: "longhorn.io",
    kinds: "Backup Snapshot SystemBackup BackupBackingImage",
    reason: BACKUP,
    source: "longhorn/longhorn-manager",
  },
  { group: "velero.io", kinds: "Backup BackupStorageLocation", reason: BACKUP, source: "vmware-tanzu/velero" },
  {
    group: "dataprotection.kubeblocks.io",
    kinds: "Backup",
    reason: BACKUP,
    source: "apecloud/kubeblocks",
  },
];
