import type { Hazard } from "./hazard.ts";

const STORAGE = "it holds the storage behind volumes or buckets";

export const STORAGE_HAZARDS: readonly Hazard[] = [
  {
    group: "ceph.rook.io",
    kinds: "CephCluster CephBlockPool CephFilesystem CephObjectStore",
    reason: STORAGE,
    source: "rook/rook",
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
    group: "kubevirt.io",
    kinds: "VirtualMachine",
    reason: "it is a virtual machine, with its disks",
    source: "kubevirt/kubevirt",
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
