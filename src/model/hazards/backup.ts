import type { Hazard } from "./hazard.ts";
import { finalizer, onDeletion, was, wasOn } from "./terms.ts";

const BACKUP = "it holds backups";

// The schedules of VolSync, K8up and snapscheduler are not here: by default, their backups outlive them.
export const BACKUP_HAZARDS: readonly Hazard[] = [
  {
    group: "velero.io",
    kinds: "Schedule",
    reason: "it takes its Backups, under useOwnerReferencesInBackup",
    source: "vmware-tanzu/velero pkg/apis/velero/v1/schedule_types.go",
    when: onDeletion(wasOn("useOwnerReferencesInBackup")),
  },
  {
    group: "postgresql.cnpg.io",
    kinds: "ScheduledBackup",
    reason: "it takes its Backups, under backupOwnerReference: self",
    source: "cloudnative-pg/cloudnative-pg BackupOwnerReference",
    when: onDeletion(`${was("backupOwnerReference")} == 'self'`),
  },
  {
    group: "kopiur.home-operations.com",
    kinds: "SnapshotSchedule",
    reason: "it takes its snapshots, under onScheduleDelete: Delete",
    source: "home-operations/kopiur effective_on_schedule_delete",
    when: onDeletion(`${was("deletion.onScheduleDelete")} == 'Delete'`),
  },
  {
    group: "kopiur.home-operations.com",
    kinds: "SnapshotPolicy",
    reason: "it takes its snapshots, under onPolicyDelete: Delete",
    source: "home-operations/kopiur POLICY_CLEANUP_FINALIZER",
    when: onDeletion(`${was("deletion.onPolicyDelete")} == 'Delete'`),
  },
  {
    group: "kopiur.home-operations.com",
    kinds: "Snapshot",
    reason: BACKUP,
    source: "home-operations/kopiur",
    when: onDeletion(`!(${was("deletionPolicy")} in ['Retain', 'Orphan'])`),
  },
  {
    group: "*.percona.com",
    kinds: "PerconaXtraDBClusterBackup PerconaServerMongoDBBackup PerconaServerMySQLBackup",
    reason: "its finalizer deletes the stored backup",
    source: "percona/percona-xtradb-cluster-operator pkg/naming/naming.go",
    when: onDeletion(finalizer("delete-(s3-)?backup$")),
  },
  {
    group: "longhorn.io",
    kinds: "Backup Snapshot SystemBackup BackupBackingImage",
    reason: BACKUP,
    source: "longhorn/longhorn-manager",
  },
  { group: "velero.io", kinds: "Backup BackupStorageLocation", reason: BACKUP, source: "vmware-tanzu/velero" },
  { group: "postgresql.cnpg.io", kinds: "Backup", reason: BACKUP, source: "cloudnative-pg/cloudnative-pg" },
  {
    group: "dataprotection.kubeblocks.io",
    kinds: "Backup",
    reason: BACKUP,
    source: "apecloud/kubeblocks BackupDeletionPolicy",
    when: "object == null && oldObject.?spec.?deletionPolicy.orValue('') != 'Retain'",
  },
];
