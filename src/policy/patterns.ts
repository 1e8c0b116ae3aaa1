import picomatch from "picomatch";
import { cached } from "../collections.ts";
import { idOf } from "../model/objects.ts";
import type { OwnerRef } from "../plan/types.ts";

const OPTIONS = { dot: true, nocase: true, nonegate: true, noextglob: true } as const;
const LONGEST_PATTERN = 1024;
const matchers = new Map<string, (subject: string) => boolean>();

export function matchesGlob(glob: string, subject: string): boolean {
  if (glob === subject) return true;
  if (!glob || glob.length > LONGEST_PATTERN) return false;
  return cached(matchers, glob, () => picomatch(glob, OPTIONS))(subject);
}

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
