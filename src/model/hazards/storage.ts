import type { Hazard } from "./hazard.ts";
import { drops, onEdit } from "./terms.ts";

const STORAGE = "it holds the storage behind volumes or buckets";

export const STORAGE_HAZARDS: readonly Hazard[] = [
  {
    // Setting `cleanupPolicy` needs no entry of its own: it wipes nothing until the CephCluster is deleted.
    group: "ceph.rook.io",
    kinds:
      "CephCluster CephBlockPool CephBlockPoolRadosNamespace CephFilesystem CephFilesystemSubVolumeGroup CephObjectStore CephObjectZone",
    reason: STORAGE,
    source: "rook/rook",
  },
  {
    group: "minio.min.io",
    kinds: "Tenant",
    reason: "a pool goes, with the objects that were not moved off it",
    source: "minio/operator checkForPoolDecommission",
    when: onEdit(drops("pools", "name", "has(a.name)")),
  },
  {
    group: "{openebs.io,*.openebs.io}",
    kinds: "DiskPool CStorPoolCluster ZFSVolume LVMVolume",
    reason: STORAGE,
    source: "openebs/openebs",
  },
  {
    group: "kubevirt.io",
    kinds: "VirtualMachine",
    reason: "it is a virtual machine, with its disks",
    source: "kubevirt/kubevirt",
  },
  {
    group: "longhorn.io",
    kinds: "Volume BackupVolume BackingImage Node",
    reason: STORAGE,
    source: "longhorn/longhorn-manager",
  },
  { group: "piraeus.io", kinds: "LinstorCluster", reason: STORAGE, source: "piraeusdatastore/piraeus-operator" },
  { group: "minio.min.io", kinds: "Tenant", reason: STORAGE, source: "minio/operator" },
  {
    group: "objectbucket.io",
    kinds: "ObjectBucketClaim ObjectBucket",
    reason: STORAGE,
    source: "kube-object-storage/lib-bucket-provisioner",
  },
  {
    group: "objectstorage.k8s.io",
    kinds: "BucketClaim Bucket",
    reason: STORAGE,
    source: "kubernetes-sigs/container-object-storage-interface",
  },
  {
    group: "cdi.kubevirt.io",
    kinds: "DataVolume",
    reason: "it holds a volume's data",
    source: "kubevirt/containerized-data-importer",
  },
  {
    group: "containerstorage.azure.com",
    kinds: "StoragePool",
    reason: STORAGE,
    source: "Azure-Samples/azure-container-storage-samples",
  },
];
