import { isDeepStrictEqual } from "node:util";
import { at, fieldsAt, textAt } from "../model/fields.ts";
import { findIn, objectsIn } from "../model/inventory.ts";
import { type KubeObject, labelOf } from "../model/objects.ts";
import type { Owner } from "../model/owners.ts";
import { kindKey } from "../model/scope.ts";
import { type Context, firstPassOf, type Loss } from "./context.ts";
import type { ObjectEdit } from "./edits.ts";
import { isCreateOnly, isForced, isSkipped } from "./exclusions.ts";
import type { OwnerChange } from "./types.ts";

/** Fields that the API server refuses to change. `=value` is the default, and `?` marks one that the cluster fills in. */
const IMMUTABLE: Readonly<Record<string, string>> = {
  "/PersistentVolumeClaim":
    "spec.storageClassName? spec.volumeName? spec.volumeMode=Filesystem spec.accessModes spec.selector " +
    "spec.dataSource spec.dataSourceRef",
  "/PersistentVolume":
    "spec.volumeMode=Filesystem spec.nodeAffinity spec.csi spec.nfs spec.hostPath spec.local spec.iscsi spec.fc " +
    "spec.awsElasticBlockStore spec.azureDisk spec.azureFile spec.cephfs spec.cinder spec.flexVolume " +
    "spec.gcePersistentDisk spec.glusterfs spec.portworxVolume spec.rbd spec.vsphereVolume",
  "/Service": "spec.clusterIP? spec.loadBalancerClass",
  "/Secret": "type=Opaque",
  "/ResourceQuota": "spec.scopes",
  "apps/Deployment": "spec.selector",
  "apps/DaemonSet": "spec.selector",
  "apps/ReplicaSet": "spec.selector",
  "apps/StatefulSet": "spec.selector spec.serviceName spec.volumeClaimTemplates spec.podManagementPolicy=OrderedReady",
  "batch/Job": "spec.template spec.selector? spec.completions=1 spec.completionMode=NonIndexed spec.podFailurePolicy",
  "rbac.authorization.k8s.io/RoleBinding": "roleRef.kind roleRef.name",
  "rbac.authorization.k8s.io/ClusterRoleBinding": "roleRef.kind roleRef.name",
  "storage.k8s.io/StorageClass": "provisioner parameters reclaimPolicy=Delete volumeBindingMode=Immediate",
  "storage.k8s.io/CSIDriver": "spec.attachRequired=true spec.volumeLifecycleModes",
  "scheduling.k8s.io/PriorityClass": "value preemptionPolicy=PreemptLowerPriority",
  "networking.k8s.io/IngressClass": "spec.controller",
  "node.k8s.io/RuntimeClass": "handler",
  "apiextensions.k8s.io/CustomResourceDefinition": "spec.scope spec.names.kind",
};

const FROZEN_DATA = "immutable data binaryData stringData";

/** Its length is left out, as the placeholder for an unknown variable is long. */
const LABEL_VALUE = /^([a-z\d]([\w.-]*[a-z\d])?)?$/i;

function quantity(text: string): number {
  const [, amount, unit = "", binary] = /^([\d.]+(?:e\d+)?)([kKMGTPE])?(i)?$/.exec(text) ?? [];
  return Number(amount) * (binary ? 1024 : 1000) ** (unit ? "KMGTPE".indexOf(unit.toUpperCase()) + 1 : 0);
}

interface Rejection {
  readonly field: string;
  readonly certain: boolean;
  readonly invalid?: boolean;
}

function rejections(before: KubeObject, after: KubeObject): Rejection[] {
  const frozen = before.group === "" && before.body.immutable === true ? FROZEN_DATA : "";
  const rules = `${textAt(IMMUTABLE, kindKey(before))} ${frozen}`.split(" ").filter(Boolean);
  const found = rules.flatMap((rule): Rejection[] => {
    const [field = "", fallback] = rule.replace("?", "").split("=");
    const [old, next] = [before, after].map(({ body }) => {
      const value = at(body, ...field.split(".")) ?? fallback;
      return typeof value === "object" || value === undefined ? value : String(value);
    });
    const certain = !rule.endsWith("?") || (old !== undefined && next !== undefined);
    return isDeepStrictEqual(old, next) ? [] : [{ field, certain }];
  });
  const invalid = Object.entries(fieldsAt(after.body, "metadata", "labels")).filter(
    ([key, value]) => !LABEL_VALUE.test(String(value ?? "")) && String(value) !== labelOf(before, key),
  );
  found.push(...invalid.map(([key]) => ({ field: `label ${key}`, certain: true, invalid: true })));
  const size = ({ body }: KubeObject): number => quantity(textAt(body, "spec", "resources", "requests", "storage"));
  const shrunk = kindKey(before) === "/PersistentVolumeClaim" && size(after) < size(before);
  return shrunk ? [{ field: "spec.resources.requests.storage", certain: true }, ...found] : found;
}

/** Under force, an apply that is rejected becomes a delete and a create, whatever protects the object. */
export function recreation(context: Context, { from, owner, before, after, waiting }: ObjectEdit): Loss[] {
  if (!before || isSkipped(after) || isCreateOnly(after)) return [];
  const change = context.owners.get(owner.key);
  const forced = isForced(owner.object, before, after);
  const early = from && change && firstPassOf(context, change) !== "never" && isForced(from.object);
  const first = early ? findIn(change.firstPass, before) : undefined;
  const found = [
    ...(forced ? rejections(before, after) : []),
    ...(first ? rejections(before, first).map((each) => ({ ...each, certain: false })) : []),
  ];
  const rejection = found.find(({ certain }) => certain) ?? found[0];
  if (!rejection) return [];
  const fate = forced && waiting ? "deferred" : forced && rejection.certain ? "deleted" : "at-risk";
  const reason = rejection.invalid
    ? `Its ${rejection.field} has an invalid value, so force deletes it and cannot make it anew.`
    : `Its ${rejection.field} cannot be changed, so force deletes it and makes it anew.`;
  return [{ owner: from ?? owner, object: before, cause: "recreated", fate, reason }];
}

/** The objects that come under force with this change. */
export const newlyForced = ({ before, after }: OwnerChange): KubeObject[] =>
  objectsIn(after?.inventory).filter((object) => {
    const old = before && after && isForced(after.object, object) && findIn(before.inventory, object);
    return old && !isForced(before.object, old) && !isSkipped(object) && !isCreateOnly(object);
  });

/** The object as the cluster has it after these states of its owner, oldest first: a rejected edit needs force. */
const lastAccepted = (states: readonly Owner[], ref: KubeObject): KubeObject | undefined =>
  states.reduce<KubeObject | undefined>((live, owner) => {
    const next = findIn(owner.inventory, ref);
    return live && next && !isForced(owner.object, live, next) && rejections(live, next).length > 0 ? live : next;
  }, undefined);

/** Force is the usual cure for an apply that keeps failing, and it then carries out the edit that was rejected. */
export function forcedBacklog(change: OwnerChange): Loss[] {
  const { before, recent = [] } = change;
  if (!before || recent.length === 0) return [];
  return newlyForced(change).flatMap((object): Loss[] => {
    const live = lastAccepted([...recent, before], object);
    const [rejection] = live ? rejections(live, object) : [];
    if (!live || !rejection) return [];
    const reason = `An earlier commit changed its ${rejection.field}, which Flux cannot do without force. Unless it was made anew by hand, force now deletes it.`;
    return [{ owner: before, object: live, cause: "recreated", fate: "at-risk", reason }];
  });
}
