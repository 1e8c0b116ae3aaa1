// What counts as a protection: a marker on an object, or a setting of its Kustomization.

import type { Fields } from "./fields.ts";
import {
  annotationOf,
  isKustomization,
  isMarked,
  KUSTOMIZE_GROUP,
  type KubeObject,
  OPERATOR_GROUP,
  type OwnerKind,
  specOf,
} from "./objects.ts";

export interface Protection {
  readonly key: string;
  readonly value: string | boolean;
  /** Where an edit puts the value. */
  readonly path: readonly string[];
  /** Its name in a report. */
  readonly words: string;
  readonly isOn: (object: KubeObject) => boolean;
  /** Matches the text of a patch that changes or removes this protection. */
  readonly undoing: RegExp;
}

const UNMARKING =
  /fluxcd[\w.]*(\/|~1)prune\b(?!.*disabled)|resource-policy\b(?!.*keep)|path["']?: *["']?\/metadata\/annotations["']?\s*([,}]|$)/im;

function marker(key: string, value: string, words: string, has: typeof isMarked): Protection {
  const path = ["metadata", "annotations", key];
  return { key, value, path, words, isOn: (object) => has(object, key, value), undoing: UNMARKING };
}

function setting(key: string, value: string | boolean, undoing: RegExp): Protection {
  const isOn = (object: KubeObject): boolean => isKustomization(object) && specOf(object)[key] === value;
  return { key, value, path: ["spec", key], words: `${key}: ${value}`, isOn, undoing };
}

/** Unlike Flux, Helm reads only the annotation, and the value's case matters. */
const isAnnotated: typeof isMarked = (object, key, value) => annotationOf(object, key) === value;

/** The marker that each kind of owner heeds. */
export const MARKERS: Readonly<Record<OwnerKind, Protection>> = {
  Kustomization: marker(`${KUSTOMIZE_GROUP}/prune`, "disabled", "prune: disabled", isMarked),
  ResourceSet: marker(`${OPERATOR_GROUP}/prune`, "disabled", "prune: disabled", isMarked),
  HelmRelease: marker("helm.sh/resource-policy", "keep", "helm.sh/resource-policy: keep", isAnnotated),
};
export const ORPHAN = setting("deletionPolicy", "Orphan", /\bdeletionPolicy\b(?!.*Orphan)/);
export const NO_PRUNE = setting("prune", false, /^\s+prune["']?: *true|\/spec\/prune/m);

/** A marker's key, with its group misspelt or not. */
export const MARKER_KEY = /fluxcd.*\/prune$|\/resource-policy$/i;

/** A line that sets a marker or `Orphan`, outside a comment. */
export const PROTECTING_LINE =
  /^[^#\n]*(fluxcd[\w.]*\/prune["']?: *["']?disabled|resource-policy["']?: *["']?keep|deletionPolicy["']?: *["']?Orphan)/gim;

/** Text that may hold a protection, as a field or as a JSON patch's path. It errs towards yes. */
export const MAY_PROTECT =
  /fluxcd[\w.]*(\\?\/|~1)(prune|reconcile|ssa)\b|resource-policy|deletionPolicy|\bOrphan\b|\/spec\/prune|\bprune\\?["']?\s*:(?!\s*true\b)/i;

export const markerOf = ({ kind }: { readonly kind: string }): Protection =>
  MARKERS[kind as OwnerKind] ?? MARKERS.Kustomization;

/** The fields to add to a manifest. */
export const fieldsFor = ({ path, value }: Pick<Protection, "path"> & { readonly value: unknown }): Fields =>
  path.reduceRight((inner, key) => ({ [key]: inner }), value) as Fields;
