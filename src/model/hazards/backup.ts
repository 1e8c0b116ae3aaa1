import type { Hazard } from "./hazard.ts";

const BACKUP = "it holds backups";

export const BACKUP_HAZARDS: readonly Hazard[] = [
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
    source: "apecloud/kubeblocks",
    when: "object == null && oldObject.?spec.?deletionPolicy.orValue('') != 'Retain'",
  },
];
