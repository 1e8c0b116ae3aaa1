import type { Removal } from "../engine/plan/types.ts";
import { matchesGlob } from "../model/glob.ts";
import { idOf } from "../model/objects.ts";
import type { OwnerRef } from "../model/owners.ts";
import { valuesBehind } from "../system/secrets.ts";
import type { Pattern } from "./schema.ts";

const MOST_VARIABLES = 4;

/** A lone `*` is any cluster, however many slashes its name has. */
export const matchesCluster = (glob: string, cluster: string): boolean =>
  glob === "*" || matchesGlob(glob.replace(/^\.\/(?=.)|\/$/g, ""), cluster);

/**
 * A report shows a name that has a Secret's value in it as `app-${TEAM}`, and users copy that into patterns. This
 * returns the pattern as written, and with the real values filled in.
 */
function spellings(pattern: string): string[] {
  const uses = new Map(
    [...pattern.matchAll(/\\?\$\\?\{(\w+)\\?\}/g)].map(([use, name = ""]) => [use, valuesBehind(name)]),
  );
  return [...uses]
    .slice(0, MOST_VARIABLES)
    .reduce(
      (globs, [use, values]) =>
        globs.flatMap((glob) => [glob, ...values.map((value) => glob.split(use).join(escapeGlob(value)))]),
      [pattern],
    );
}

/**
 * The globs to try against an object of this cluster. A colon may end a `CLUSTER:` prefix, or be part of a name such as
 * `system:auth`. So if the text before it matches the cluster, both readings are tried.
 */
function objectGlobs(pattern: string, cluster: string): string[] {
  return (pattern.includes("$") ? spellings(pattern) : [pattern]).flatMap((glob) => {
    const colon = glob.indexOf(":");
    return colon > 0 && matchesCluster(glob.slice(0, colon), cluster) ? [glob, glob.slice(colon + 1)] : [glob];
  });
}

export function matchesObject(pattern: string, cluster: string, ref: OwnerRef): boolean {
  // A cluster-scoped object can be written Kind/name or Kind/~/name.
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
    : Object.entries(pattern.labels).every(
        ([key, value]) =>
          subject.labels?.[key] === value ||
          valuesBehind(/^\$\{(\w+)\}$/.exec(value)?.[1] ?? "").includes(subject.labels?.[key] ?? ""),
      );

/** The pattern that matches this object and no other. */
export const patternFor = (cluster: string, ref: OwnerRef): string =>
  `${cluster && `${escapeGlob(cluster)}:`}${escapeGlob(idOf(ref))}`;
