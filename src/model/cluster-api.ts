// What Cluster API deletes with a Cluster. It does so itself, so no annotation for Flux or Helm saves any of it.
// kubernetes-sigs/cluster-api@02410f2d99a7 internal/controllers/cluster/cluster_controller.go

import { at, textAt } from "./fields.ts";
import { type KubeObject, type ObjectRef, specOf } from "./objects.ts";
import { kindKey } from "./scope.ts";

const MACHINES = /^cluster\.x-k8s\.io\/Machine(Deployment|Set|Pool)?$/;

export const isWorkloadCluster = (object: ObjectRef): boolean => kindKey(object) === "cluster.x-k8s.io/Cluster";

/** A reference has an `apiVersion` up to v1beta1, and an `apiGroup` since. */
function refersTo(reference: unknown, object: ObjectRef): boolean {
  const group = textAt(reference, "apiGroup") || textAt(reference, "apiVersion").split("/")[0];
  return (
    group === object.group && textAt(reference, "kind") === object.kind && textAt(reference, "name") === object.name
  );
}

/** Whether the object is the Cluster's infrastructure, its control plane or a group of its machines. */
export function isPartOf(cluster: KubeObject, object: KubeObject): boolean {
  if (object.namespace !== cluster.namespace) return false;
  if (MACHINES.test(kindKey(object))) return specOf(object).clusterName === cluster.name;
  return ["infrastructureRef", "controlPlaneRef"].some((key) => refersTo(at(specOf(cluster), key), object));
}
