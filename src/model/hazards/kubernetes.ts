import type { Hazard } from "./hazard.ts";

const BACKUP = "it holds backups";
const FLUX = "it is part of Flux's own installation";

export const KUBERNETES_HAZARDS: readonly Hazard[] = [
  {
    group: "",
    kinds: "Namespace",
    reason: "it takes everything in it, also what Git does not show",
    source: "kubernetes/kubernetes",
  },
  {
    group: "apiextensions.k8s.io",
    kinds: "CustomResourceDefinition",
    reason: "it takes every object of its kind, also those that Git does not show",
    source: "kubernetes/apiextensions-apiserver",
  },
  {
    group: "",
    kinds: "PersistentVolumeClaim PersistentVolume",
    reason: "it holds a volume's data",
    source: "kubernetes/kubernetes",
  },
  {
    group: "apps",
    kinds: "StatefulSet",
    reason: "it runs stateful pods, and can take their claims",
    source: "kubernetes/kubernetes@00b9ead02c37 pkg/controller/statefulset/stateful_set_utils.go",
    when: "object == null && size(oldObject.?spec.?volumeClaimTemplates.orValue([])) > 0",
  },
  {
    group: "snapshot.storage.k8s.io",
    kinds: "VolumeSnapshot VolumeSnapshotContent",
    reason: BACKUP,
    source: "kubernetes-csi/external-snapshotter",
  },
  {
    group: "fluxcd.controlplane.io",
    kinds: "FluxInstance",
    reason: FLUX,
    source: "controlplaneio-fluxcd/flux-operator",
  },
];
