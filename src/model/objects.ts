import { at, type Fields, fieldsAt, isFields, textAt } from "./fields.ts";

/** An object's identity, as in a Flux inventory: the API version is no part of it. */
export interface ObjectRef {
  readonly group: string;
  readonly kind: string;
  readonly namespace: string;
  readonly name: string;
}

export interface KubeObject extends ObjectRef {
  /** Empty where only the identity is known. */
  readonly body: Fields;
}

export const KUSTOMIZE_GROUP = "kustomize.toolkit.fluxcd.io";
export const HELM_GROUP = "helm.toolkit.fluxcd.io";
export const SOURCE_GROUP = "source.toolkit.fluxcd.io";
export const GENERATOR_GROUP = "source.extensions.fluxcd.io";
export const OPERATOR_GROUP = "fluxcd.controlplane.io";

export const keyOf = (ref: ObjectRef): string => `${ref.group}/${ref.kind}/${ref.namespace}/${ref.name}`;

export const refOf = ({ group, kind, namespace, name }: ObjectRef): ObjectRef => ({ group, kind, namespace, name });

/** `Kind/namespace/name`, the way flux prints an object. */
export const idOf = ({ kind, namespace, name }: Omit<ObjectRef, "group">): string =>
  [kind, namespace, name].filter(Boolean).join("/");

const is =
  (group: string, kind: string) =>
  (ref: ObjectRef): boolean =>
    ref.kind === kind && ref.group === group;

export const isKustomization = is(KUSTOMIZE_GROUP, "Kustomization");
export const isHelmRelease = is(HELM_GROUP, "HelmRelease");
export const isResourceSet = is(OPERATOR_GROUP, "ResourceSet");
export const isFluxInstance = is(OPERATOR_GROUP, "FluxInstance");
export const isNamespace = is("", "Namespace");
export const isSecret = is("", "Secret");
export const isDefinition = is("apiextensions.k8s.io", "CustomResourceDefinition");
export type OwnerKind = "Kustomization" | "HelmRelease" | "ResourceSet";

export const isOwner = (ref: ObjectRef): boolean => isKustomization(ref) || isHelmRelease(ref) || isResourceSet(ref);

export const specOf = (object: KubeObject): Fields => fieldsAt(object.body, "spec");
export const annotationOf = (object: KubeObject, key: string): string =>
  textAt(object.body, "metadata", "annotations", key);
export const labelOf = (object: KubeObject, key: string): string => textAt(object.body, "metadata", "labels", key);

/** Flux reads its markers from labels and annotations alike, and ignores the value's case. */
export const isMarked = (object: KubeObject, key: string, value: string): boolean =>
  labelOf(object, key).toLowerCase() === value || annotationOf(object, key).toLowerCase() === value;

export function objectOf(body: Fields): KubeObject {
  const apiVersion = textAt(body, "apiVersion");
  return {
    group: apiVersion.slice(0, Math.max(apiVersion.indexOf("/"), 0)),
    kind: textAt(body, "kind"),
    namespace: textAt(body, "metadata", "namespace"),
    name: textAt(body, "metadata", "name"),
    body,
  };
}

/** The Kubernetes objects among some documents, with lists flattened. */
export function objectsOf(documents: readonly unknown[]): KubeObject[] {
  return documents.filter(isFields).flatMap((body) => {
    const items = at(body, "items");
    if (Array.isArray(items)) return objectsOf(items);
    const object = objectOf(body);
    return object.kind && object.name ? [object] : [];
  });
}

/** A `sourceRef` or the like, whose namespace defaults to that of the object that holds it. */
export const referenceFrom = (holder: ObjectRef, reference: unknown, group: string): ObjectRef => ({
  group,
  kind: textAt(reference, "kind"),
  namespace: textAt(reference, "namespace") || holder.namespace,
  name: textAt(reference, "name"),
});
