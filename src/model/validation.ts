import { isDeepStrictEqual } from "node:util";
import { difference, pickBy } from "es-toolkit";
import { at, fieldsAt, listAt, textAt, textsAt } from "./fields.ts";
import { isIrreplaceable } from "./irreplaceable.ts";
import { isDefinition, type KubeObject, specOf } from "./objects.ts";
import { hasPlaceholder, revealPlaceholders } from "./placeholders.ts";
import { quantity } from "./quantity.ts";
import { hasKnownScopes, kindKey } from "./scope.ts";
import { matchesSelector } from "./selector.ts";

// Edits that the API server rejects.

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

const LABEL_VALUE = /^([a-z\d]([\w.-]{0,61}[a-z\d])?)?$/i;
const KEY = /^([a-z\d]([a-z\d.-]{0,251}[a-z\d])?\/)?[a-zA-Z\d]([\w.-]{0,61}[a-zA-Z\d])?$/;
const ANNOTATION_BYTES = 256 * 1024;

export interface Rejection {
  readonly field: string;
  /** False where it depends on something that Git does not show, such as a field that the cluster filled in. */
  readonly certain: boolean;
  /** The new manifest is invalid in itself, so creating the object anew would fail too. */
  readonly invalid?: boolean;
  /** A size or a version goes down. */
  readonly isLowered?: boolean;
}

/**
 * Replaces each placeholder with `x`. A placeholder can break the 63-character limit of a label, where the real value
 * would not.
 */
const shortened = (value: unknown): string =>
  revealPlaceholders(String(value ?? "").replaceAll("${", "!")).replace(/\$\{\w+\}/g, "x");

/** The labels and annotations that the API server refuses. */
export function invalidMetadata(metadata: unknown, prefix = ""): string[] {
  const [labels, annotations] = [fieldsAt(metadata, "labels"), fieldsAt(metadata, "annotations")];
  const bytes = Buffer.byteLength(Object.entries(annotations).flat().join(""));
  return [
    ...Object.entries(labels).flatMap(([key, value]) =>
      KEY.test(shortened(key)) && LABEL_VALUE.test(shortened(value)) ? [] : `${prefix}label ${key}`,
    ),
    ...Object.keys(annotations).flatMap((key) =>
      KEY.test(shortened(key).toLowerCase()) ? [] : `${prefix}annotation ${key}`,
    ),
    ...(bytes > ANNOTATION_BYTES ? [`${prefix}annotations`] : []),
  ];
}

/** The fields that make a manifest invalid in itself. */
function invalidFields(object: KubeObject): string[] {
  const spec = specOf(object);
  const own = invalidMetadata(object.body.metadata);
  if (kindKey(object) === "/PersistentVolumeClaim" && !at(spec, "resources", "requests", "storage"))
    return [...own, "spec.resources"];
  if (object.group !== "apps" || !spec.template) return own;
  const pod = { ...object, body: fieldsAt(spec, "template") };
  return [
    ...own,
    ...invalidMetadata(pod.body.metadata, "pod "),
    ...(matchesSelector(spec.selector, pod) ? [] : ["spec.template.metadata.labels"]),
    ...(Number(spec.replicas) < 0 ? ["spec.replicas"] : []),
  ];
}

/** What a CRD's schema refuses: a change under `self == oldSelf`, and a value that is missing or out of bounds. */
function schemaRejections(schema: unknown, old: unknown, next: unknown, field: string): Rejection[] {
  if (next === undefined || isDeepStrictEqual(old, next) || hasPlaceholder(textAt({ next }, "next"))) return [];
  const frozen = listAt(schema, "x-kubernetes-validations").flatMap((each) => {
    const [, key, same] =
      /^\s*(?:self|oldSelf)((?:\.\w+)*)\s*==\s*(?:self|oldSelf)((?:\.\w+)*)\s*$/.exec(textAt(each, "rule")) ?? [];
    const path = key?.split(".").filter(Boolean) ?? [];
    const changed =
      key !== undefined &&
      key === same &&
      at(old, ...path) !== undefined &&
      !isDeepStrictEqual(at(old, ...path), at(next, ...path));
    return changed ? [{ field: field + key, certain: true }] : [];
  });
  const { minimum, maximum, properties } = fieldsAt(schema);
  const allowed = listAt(schema, "enum");
  const lacks = (key: string): boolean => at(next, key) === undefined && at(properties, key, "default") === undefined;
  const invalid =
    (allowed.length > 0 && !allowed.includes(next)) ||
    Number(next) < Number(minimum) ||
    Number(next) > Number(maximum) ||
    textsAt(schema, "required").some(lacks);
  return [
    ...frozen,
    ...(invalid ? [{ field, certain: true, invalid }] : []),
    ...Object.entries(fieldsAt(properties)).flatMap(([key, inner]) =>
      schemaRejections(inner, at(old, key), at(next, key), `${field}.${key}`),
    ),
  ];
}

/** A CRD must keep each version that objects were ever stored in. */
const droppedVersions = (before: KubeObject, after: KubeObject): Rejection[] =>
  listAt(specOf(before), "versions")
    .filter((old) => !listAt(specOf(after), "versions").some((next) => textAt(next, "name") === textAt(old, "name")))
    .map((old) => ({ field: `stored version ${textAt(old, "name")}`, certain: at(old, "storage") === true }));

/** The API server compares templates after it has filled in their defaults. */
const asStored = (template: unknown): unknown => {
  const spec = pickBy(fieldsAt(template, "spec"), (value) => value !== null);
  return [
    pickBy(fieldsAt(template, "metadata"), Boolean),
    { volumeMode: "Filesystem", ...spec, resources: quantity(textAt(spec, "resources", "requests", "storage")) },
  ];
};

const numbersIn = (version: string): number[] =>
  (/(?:^|:)v?(\d+(?:\.\d+)*)[^:/]*(?:@.*)?$/.exec(version)?.[1] ?? "").split(".").filter(Boolean).map(Number);

function isLower(key: string, old: string, next: string): boolean {
  if (/(size|storage|capacity)$/i.test(key)) return /\d[KMGTPE]i?$/.test(old) && quantity(next) < quantity(old);
  if (!/version$|^image(Name)?$/i.test(key)) return false;
  const [was, is] = [numbersIn(old), numbersIn(next)];
  const first = is.findIndex((number, index) => number !== was[index]);
  return (is[first] ?? 0) < (was[first] ?? 0);
}

/**
 * The sizes and versions that an edit lowers. An operator's webhook may reject these, and no CRD shows that:
 * CloudNativePG refuses a smaller disk or an older major version.
 */
function loweredFields(old: unknown, next: unknown, path: readonly string[]): string[] {
  if (typeof old !== "object" || typeof next !== "object" || !old || !next)
    return isLower(path.at(-1) ?? "", String(old), String(next)) ? [path.join(".")] : [];
  return Object.entries(next).flatMap(([key, value]) => loweredFields(Object(old)[key], value, [...path, key]));
}

const isIrreplaceableCustomResource = (object: KubeObject): boolean =>
  !hasKnownScopes(object.group) && isIrreplaceable(object);

/** Whether the API server may have refused this version of the object: it has immutable fields, or is invalid in itself. */
export const canBeRefused = (object: KubeObject): boolean =>
  kindKey(object) in IMMUTABLE ||
  object.body.immutable === true ||
  isIrreplaceableCustomResource(object) ||
  invalidFields(object).length > 0;

/** Why the API server would refuse to change `before` into `after`. `definition` is the CRD of a custom resource. */
export function rejections(before: KubeObject, after: KubeObject, definition?: KubeObject): Rejection[] {
  const frozen = before.group === "" && before.body.immutable === true ? FROZEN_DATA : "";
  const rules = `${textAt(IMMUTABLE, kindKey(before))} ${frozen}`.split(" ").filter(Boolean);
  const found = rules.flatMap((rule): Rejection[] => {
    const [field = "", fallback] = rule.replace("?", "").split("=");
    const [old, next] = [before, after].map(({ body }) => {
      const value = at(body, ...field.split(".")) ?? fallback;
      if (field.endsWith("volumeClaimTemplates")) return listAt(value).map(asStored);
      return typeof value === "object" || value === undefined ? value : String(value);
    });
    const certain = !rule.endsWith("?") || (old !== undefined && next !== undefined);
    return isDeepStrictEqual(old, next) ? [] : [{ field, certain }];
  });
  const invalid = difference(invalidFields(after), invalidFields(before));
  found.push(...invalid.map((field) => ({ field, certain: true, invalid: true })));
  const version = listAt(definition?.body, "spec", "versions").find((each) =>
    textAt(after.body, "apiVersion").endsWith(`/${textAt(each, "name")}`),
  );
  found.push(
    ...schemaRejections(
      at(version, "schema", "openAPIV3Schema", "properties", "spec"),
      before.body.spec,
      after.body.spec,
      "spec",
    ),
  );
  if (isDefinition(before)) found.push(...droppedVersions(before, after));
  const lowered = hasKnownScopes(before.group) ? [] : loweredFields(before.body.spec, after.body.spec, ["spec"]);
  if (lowered.length > 0 && isIrreplaceableCustomResource(before))
    found.push(...lowered.map((field) => ({ field, certain: false, isLowered: true })));
  const size = ({ body }: KubeObject): number => quantity(textAt(body, "spec", "resources", "requests", "storage"));
  const shrunk = kindKey(before) === "/PersistentVolumeClaim" && size(after) < size(before);
  return shrunk ? [{ field: "spec.resources.requests.storage", certain: true }, ...found] : found;
}

/**
 * Whether the API server would reject the edit or its reverse. The reverse matters because an edit of an immutable
 * field may be undoing an earlier one, and so ending a stall.
 */
export const isRejectedEitherWay = (one: KubeObject, other: KubeObject): boolean =>
  rejections(one, other).length + rejections(other, one).length > 0;
