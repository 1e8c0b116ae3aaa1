import { fieldsAt, listAt, omit, textAt, textsAt } from "../../model/fields.ts";
import {
  annotationOf,
  isHelmRelease,
  isMarked,
  isResourceSet,
  KUSTOMIZE_GROUP,
  type KubeObject,
  labelOf,
  OPERATOR_GROUP,
  specOf,
} from "../../model/objects.ts";
import { isOperatorPaused, isSuspended } from "../../model/owners.ts";

/** What stands between an object and its owner's delete. */
export interface Exclusion {
  /** False where Git does not show whether the marker ever reached the cluster. */
  readonly certain: boolean;
  readonly reason: string;
}

export const RESOURCE_POLICY = "helm.sh/resource-policy";

const holds = (reason: string): Exclusion => ({ certain: true, reason });

/** kustomize-controller applies no object that carries one of these. */
export const isSkipped = (object: KubeObject): boolean =>
  isMarked(object, `${KUSTOMIZE_GROUP}/reconcile`, "disabled") || isMarked(object, `${KUSTOMIZE_GROUP}/ssa`, "ignore");

export const isCreateOnly = (object: KubeObject): boolean => isMarked(object, `${KUSTOMIZE_GROUP}/ssa`, "ifnotpresent");

/** Whether `spec.ignore` keeps edits of this marker from an object that exists. A selector is taken to match. */
export function ignoresMarker(owner: KubeObject, object: KubeObject, marker: string): boolean {
  const where = labelOf(object, `${KUSTOMIZE_GROUP}/${marker}`) ? "labels" : "annotations";
  const pointer = `/metadata/${where}/${KUSTOMIZE_GROUP}~1${marker}/`;
  return listAt(specOf(owner), "ignore").some(
    (rule) =>
      textsAt(rule, "paths").some((path) => pointer.startsWith(`${path}/`)) &&
      (["kind", "name", "namespace"] as const).every((key) =>
        [object[key], ""].includes(/^[\w-]*$/.exec(textAt(rule, "target", key))?.[0] ?? ""),
      ),
  );
}

function kustomizationExclusion(owner: KubeObject, object: KubeObject, live: boolean): Exclusion | undefined {
  const labelled = `${labelOf(object, `${KUSTOMIZE_GROUP}/namespace`)}/${labelOf(object, `${KUSTOMIZE_GROUP}/name`)}`;
  if (labelled !== "/" && labelled !== `${owner.namespace}/${owner.name}`) {
    return holds(`Its owner labels name ${labelled}.`);
  }
  const unsure = (marker: string): Exclusion => ({
    certain: live,
    reason: live ? `It has ${marker}.` : `It has ${marker} in Git, which Flux does not apply to an object that exists.`,
  });
  if (isSkipped(object)) return unsure("reconcile: disabled or ssa: Ignore");
  if (!isMarked(object, `${KUSTOMIZE_GROUP}/prune`, "disabled")) return undefined;
  if (ignoresMarker(owner, object, "prune")) return unsure("prune: disabled under spec.ignore");
  return isCreateOnly(object) ? unsure("prune: disabled beside ssa: IfNotPresent") : holds("It has prune: disabled.");
}

/** The object's own protection from this owner. `live` says that its metadata was read from the cluster. */
export function exclusionOf(owner: KubeObject, object: KubeObject, live = false): Exclusion | undefined {
  if (isHelmRelease(owner)) {
    return annotationOf(object, RESOURCE_POLICY) === "keep" ? holds(`It has ${RESOURCE_POLICY}: keep.`) : undefined;
  }
  if (isResourceSet(owner)) {
    return isMarked(object, `${OPERATOR_GROUP}/prune`, "disabled") ? holds("It has prune: disabled.") : undefined;
  }
  return kustomizationExclusion(owner, object, live);
}

/** On an uninstall Helm spares an object for any value of the policy, where an upgrade wants `keep`. */
export const uninstallExclusion = (object: KubeObject): Exclusion | undefined =>
  annotationOf(object, RESOURCE_POLICY) ? holds(`It has ${RESOURCE_POLICY}.`) : undefined;

/** Text in place of `prune` is a variable that only the cluster knows, so it may be true. */
export const prunes = (owner: KubeObject): boolean =>
  isHelmRelease(owner) || isResourceSet(owner) || Boolean(specOf(owner).prune);

/** Why deleting this owner leaves its inventory behind, if it does. */
export function orphansOnDelete(owner: KubeObject): string | undefined {
  if (isSuspended(owner) || (isResourceSet(owner) && isOperatorPaused(owner))) return "Its owner is suspended.";
  const { deletionPolicy = "MirrorPrune" } = specOf(owner);
  if (deletionPolicy === "Orphan") return "Its owner has deletionPolicy: Orphan.";
  return deletionPolicy === "MirrorPrune" && !prunes(owner) ? "Its owner has prune: false." : undefined;
}

export function isForced(owner: KubeObject, ...versions: KubeObject[]): boolean {
  if (isHelmRelease(owner)) return false;
  const key = `${isResourceSet(owner) ? OPERATOR_GROUP : KUSTOMIZE_GROUP}/force`;
  const own = isResourceSet(owner)
    ? annotationOf(owner, key).toLowerCase() === "enabled"
    : specOf(owner).force === true;
  return own || versions.some((object) => isMarked(object, key, "enabled"));
}

export function withoutProtection(object: KubeObject): KubeObject {
  const metadata = fieldsAt(object.body, "metadata");
  const markers = [`${KUSTOMIZE_GROUP}/prune`, `${OPERATOR_GROUP}/prune`, RESOURCE_POLICY];
  const [labels, annotations] = ["labels", "annotations"].map((key) => omit(fieldsAt(metadata, key), markers));
  return object.body.metadata
    ? { ...object, body: { ...object.body, metadata: { ...metadata, labels, annotations } } }
    : object;
}
