// The labels, annotations and settings that decide whether Flux applies, prunes or recreates an object.

import { fieldsAt, listAt, omit, textAt, textsAt } from "./fields.ts";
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
} from "./objects.ts";
import { isOperatorPaused, isSuspended } from "./owners.ts";
import { MARKERS, markerOf, NO_PRUNE, ORPHAN } from "./protections.ts";
import { asName } from "./quoting.ts";

/** Why an owner does not delete an object that leaves its inventory, such as `prune: disabled` on the object. */
export interface Exclusion {
  /** False where Git does not show whether the marker ever reached the cluster. */
  readonly certain: boolean;
  readonly reason: string;
  /** The marker that it comes from, if `withoutProtection` can take that off. */
  readonly marker?: string;
}

const has = (marker: string): Exclusion => ({ certain: true, reason: `It has ${marker}.`, marker });

const SKIPS = { [`${KUSTOMIZE_GROUP}/reconcile`]: "disabled", [`${KUSTOMIZE_GROUP}/ssa`]: "ignore" };

/** kustomize-controller applies no object that carries one of these. */
export const isSkipped = (object: KubeObject): boolean =>
  Object.entries(SKIPS).some(([key, value]) => isMarked(object, key, value));

export const isCreateOnly = (object: KubeObject): boolean => isMarked(object, `${KUSTOMIZE_GROUP}/ssa`, "ifnotpresent");

/**
 * Whether the Kustomization's `spec.ignore` covers this marker (`prune` or `force`). If so, adding or removing the
 * marker in Git does not change an existing object. A target that is a pattern or a selector is assumed to match.
 */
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
    return { certain: true, reason: `Its owner labels name ${asName(labelled)}.` };
  }
  const unsure = (marker: string): Exclusion =>
    live
      ? has(marker)
      : { certain: false, reason: `It has ${marker} in Git, which Flux does not apply to an object that exists.` };
  if (isSkipped(object)) return unsure("reconcile: disabled or ssa: Ignore");
  if (!MARKERS.Kustomization.isOn(object)) return undefined;
  if (ignoresMarker(owner, object, "prune")) return unsure("prune: disabled under spec.ignore");
  return isCreateOnly(object) ? unsure("prune: disabled beside ssa: IfNotPresent") : has(MARKERS.Kustomization.words);
}

/** The object's own protection from this owner. `live` says that its metadata was read from the cluster. */
export function exclusionOf(owner: KubeObject, object: KubeObject, live = false): Exclusion | undefined {
  if (!isHelmRelease(owner) && !isResourceSet(owner)) return kustomizationExclusion(owner, object, live);
  const { isOn, words } = markerOf(owner);
  return isOn(object) ? has(words) : undefined;
}

/**
 * On an uninstall, Helm keeps an object that has `helm.sh/resource-policy` with any value. On an upgrade, it keeps a
 * dropped object only if the value is `keep`.
 */
export const uninstallExclusion = (object: KubeObject): Exclusion | undefined =>
  annotationOf(object, MARKERS.HelmRelease.key) ? has(MARKERS.HelmRelease.key) : undefined;

/**
 * HelmReleases and ResourceSets always prune. A Kustomization's `prune` can be a variable that only the cluster knows.
 * That counts as true, since assuming false could hide a deletion.
 */
export const prunes = (owner: KubeObject): boolean =>
  isHelmRelease(owner) || isResourceSet(owner) || Boolean(specOf(owner).prune);

/** Why deleting this owner leaves its inventory behind, if it does. */
export function orphansOnDelete(owner: KubeObject): string | undefined {
  if (isSuspended(owner) || (isResourceSet(owner) && isOperatorPaused(owner))) return "Its owner is suspended.";
  const { deletionPolicy = "MirrorPrune" } = specOf(owner);
  if (deletionPolicy === ORPHAN.value) return `Its owner has ${ORPHAN.words}.`;
  return deletionPolicy === "MirrorPrune" && !prunes(owner) ? `Its owner has ${NO_PRUNE.words}.` : undefined;
}

export function isForced(owner: KubeObject, ...versions: KubeObject[]): boolean {
  if (isHelmRelease(owner)) return false;
  const key = `${isResourceSet(owner) ? OPERATOR_GROUP : KUSTOMIZE_GROUP}/force`;
  const own = isResourceSet(owner)
    ? annotationOf(owner, key).toLowerCase() === "enabled"
    : specOf(owner).force === true;
  return own || versions.some((object) => isMarked(object, key, "enabled"));
}

export const isAppliedByForce = (owner: KubeObject, object: KubeObject): boolean =>
  isForced(owner, object) && !isSkipped(object) && !isCreateOnly(object);

export function withoutProtection(object: KubeObject): KubeObject {
  const metadata = fieldsAt(object.body, "metadata");
  const markers = [...Object.values(MARKERS).map(({ key }) => key), ...Object.keys(SKIPS)];
  const [labels, annotations] = ["labels", "annotations"].map((key) => omit(fieldsAt(metadata, key), markers));
  return object.body.metadata
    ? { ...object, body: { ...object.body, metadata: { ...metadata, labels, annotations } } }
    : object;
}
