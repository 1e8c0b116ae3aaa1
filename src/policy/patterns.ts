import { matchesGlob } from "../model/glob.ts";
import { idOf } from "../model/objects.ts";
import type { OwnerRef } from "../model/owners.ts";
import type { Removal } from "../plan/types.ts";
import type { Pattern } from "./schema.ts";

/** A lone `*` is any cluster, however many slashes its name has. */
export const matchesCluster = (glob: string, cluster: string): boolean =>
  glob === "*" || matchesGlob(glob.replace(/^\.\/(?=.)|\/$/g, ""), cluster);

/** Each way to read `[CLUSTER:]OBJECT`: both halves can hold slashes, and a name can hold colons. */
function objectGlobs(pattern: string, cluster: string): string[] {
  const colon = pattern.indexOf(":");
  const scoped = colon > 0 && matchesCluster(pattern.slice(0, colon), cluster);
  return scoped ? [pattern, pattern.slice(colon + 1)] : [pattern];
}

export function matchesObject(pattern: string, cluster: string, ref: OwnerRef): boolean {
  const subjects = ref.namespace ? [idOf(ref)] : [idOf(ref), `${ref.kind}/~/${ref.name}`];
  return objectGlobs(pattern, cluster).some((glob) => subjects.some((subject) => matchesGlob(glob, subject)));
}

export const escapeGlob = (text: string): string => text.replace(/[\\*?[\]{}()|]/g, "\\$&");

/** The pattern names this very object, with no wildcard. */
export const spellsOut = (pattern: string, cluster: string, ref: OwnerRef): boolean =>
  objectGlobs(pattern, cluster).some((glob) => glob.replace(/\\(.)/g, "$1").toLowerCase() === idOf(ref).toLowerCase());

type Labelled = OwnerRef & Pick<Removal, "cluster" | "labels">;

export const matchesPattern = (pattern: Pattern, subject: Labelled): boolean =>
  typeof pattern === "string"
    ? matchesObject(pattern, subject.cluster, subject)
    : Object.entries(pattern.labels).every(([key, value]) => subject.labels?.[key] === value);
