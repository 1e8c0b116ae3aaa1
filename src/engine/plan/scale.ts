import { groupBy } from "../../model/collections.ts";
import { at, listAt, textAt } from "../../model/fields.ts";
import { annotationOf, idOf, type KubeObject, specOf } from "../../model/objects.ts";
import { asValue } from "../../model/quoting.ts";
import { kindKey } from "../../model/scope.ts";
import { plural, sample } from "../../model/text.ts";
import type { OwnerConcern } from "./concerns.ts";
import type { ObjectEdit } from "./edits.ts";

const CLUSTER_API = "cluster.x-k8s.io";
const MACHINE_GROUPS =
  /^(cluster\.x-k8s\.io\/Machine(Deployment|Set|Pool)|controlplane\.cluster\.x-k8s\.io\/\w+Plane)$/;

/** An unset `replicas` is 1. One that a variable or the autoscaler sets is not known, and so is NaN. */
function replicasOf(spec: unknown, autoscaled = false): number {
  const replicas = at(spec, "replicas");
  return replicas === undefined || replicas === null ? (autoscaled ? Number.NaN : 1) : Number(replicas);
}

const AUTOSCALER_BOUNDS = ["min", "max"].map((end) => `${CLUSTER_API}/cluster-api-autoscaler-node-group-${end}-size`);

/**
 * The size of each group of machines that the object declares, by name. A MachineDeployment or the like is one unnamed
 * group.
 */
function machineGroups(object: KubeObject): Map<string, number> {
  if (MACHINE_GROUPS.test(kindKey(object))) {
    const autoscaled = AUTOSCALER_BOUNDS.every((key) => annotationOf(object, key));
    return new Map([["", replicasOf(specOf(object), autoscaled)]]);
  }
  const { topology } = specOf(object);
  if (kindKey(object) !== `${CLUSTER_API}/Cluster` || !topology) return new Map();
  const workers = ["machineDeployments", "machinePools"].flatMap((list) =>
    listAt(topology, "workers", list).map((worker): [string, number] => {
      const autoscaled = AUTOSCALER_BOUNDS.every((key) => textAt(worker, "metadata", "annotations", key));
      return [`${list}/${textAt(worker, "name")}`, replicasOf(worker, autoscaled)];
    }),
  );
  return new Map([["controlPlane", replicasOf(at(topology, "controlPlane"))], ...workers]);
}

function machinesLost({ before, after }: ObjectEdit): number {
  if (!before?.group.endsWith(CLUSTER_API)) return 0;
  const next = machineGroups(after);
  let lost = 0;
  for (const [name, size] of machineGroups(before)) {
    // An unknown size makes this NaN, which counts as no loss.
    const decrease = size - (next.get(name) ?? 0);
    if (decrease > 0) lost += decrease;
  }
  return lost;
}

/** A worker that leaves a Cluster's topology takes its MachineDeployment, however few machines that has. */
function droppedWorkers({ before, after }: ObjectEdit): string[] {
  if (before?.group !== CLUSTER_API) return [];
  const next = machineGroups(after);
  return [...machineGroups(before)].flatMap(([name, size]) => (size !== 0 && !next.has(name) ? name : []));
}

const dropsClaims = (object: KubeObject): boolean =>
  kindKey(object) === "apps/StatefulSet" &&
  textAt(specOf(object), "persistentVolumeClaimRetentionPolicy", "whenScaled") === "Delete";

/** A StatefulSet's pods are numbered from `ordinals.start`. Each number outside the new range loses its claims. */
function claimsLost({ before, after }: ObjectEdit): number {
  if (!before || !dropsClaims(after)) return 0;
  const [old, next] = [specOf(before), specOf(after)];
  const startOf = (spec: unknown): number => Number(textAt(spec, "ordinals", "start"));
  const end = Math.min(startOf(old) + replicasOf(old), startOf(next) + replicasOf(next));
  const staying = Math.max(end - Math.max(startOf(old), startOf(next)), 0);
  return (replicasOf(old) - staying || 0) * listAt(next, "volumeClaimTemplates").length;
}

/** `replicas` changes to or from a variable that only the cluster knows, so we cannot tell whether it goes down. */
function scalesUnseen({ before, after }: ObjectEdit): boolean {
  if (!before || !(MACHINE_GROUPS.test(kindKey(after)) || dropsClaims(after))) return false;
  const sizes = [before, after].map((object) => textAt(specOf(object), "replicas"));
  return sizes[0] !== sizes[1] && sizes.map(Number).some(Number.isNaN);
}

/** Machines and volumes that a lower `replicas` takes, with no manifest removed. */
export function scaleDowns(edits: readonly ObjectEdit[]): OwnerConcern[] {
  const claims = edits.filter(claimsLost).map((edit): OwnerConcern => {
    const message = `${idOf(edit.after)} is scaled down with whenScaled: Delete, which deletes ${plural(claimsLost(edit), "claim")}.`;
    return { rule: "scale-down", owner: edit.owner, object: edit.after, message, irreplaceable: claimsLost(edit) };
  });
  const workers = edits.flatMap((edit): OwnerConcern[] => {
    const names = droppedWorkers(edit);
    if (names.length === 0) return [];
    const message = `${idOf(edit.after)} drops ${sample(names.map(asValue))} from its topology, which deletes those machines.`;
    return [{ rule: "scale-down", owner: edit.owner, object: edit.after, message, irreplaceable: names.length }];
  });
  const machines = [...groupBy(edits.filter(machinesLost), ({ owner }) => owner.key).values()].flatMap((group) => {
    const total = group.reduce((sum, edit) => sum + machinesLost(edit), 0);
    return group.map((edit): OwnerConcern => {
      const together = group.length > 1 ? `, of ${total} that its owner loses` : "";
      const message = `${idOf(edit.after)} is scaled down, which deletes ${plural(machinesLost(edit), "machine")}${together}.`;
      return { rule: "scale-down", owner: edit.owner, object: edit.after, message, machines: total };
    });
  });
  const unsure = edits.filter(scalesUnseen).map(({ owner, after }): OwnerConcern => {
    const message = `${idOf(after)} may be scaled down: its replicas is a variable that only the cluster knows. Give it a value under variables in the policy.`;
    return { rule: "unknown-variable", owner, object: after, message };
  });
  return [...claims, ...workers, ...machines, ...unsure];
}
