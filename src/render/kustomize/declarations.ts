// Finds the file and the line that declare a built object, so that a report can point there.

import { sortBy } from "es-toolkit";
import { cached, groupBy } from "../../model/collections.ts";
import type { ObjectRef } from "../../model/objects.ts";
import type { Location } from "../../model/paths.ts";
import { textAroundVariables } from "../../model/placeholders.ts";
import { withoutHash } from "../../model/rotation.ts";
import { isLoaded, isOurs, type TreeFile, textOf } from "../../system/git/trees.ts";
import type { Inputs } from "./inputs.ts";

interface Sighting extends Location {
  readonly kind: string;
  readonly name: string;
}

const VALUE = String.raw`:\s*(?:&\S+\s+)?["']?([^\s"',]+)`;
const KIND = new RegExp(`^(?:- |  - |  |    )?kind${VALUE}`);
const NAME = new RegExp(String.raw`^(?:\s*(?:- )?|\s*metadata:.*[{,]\s*)name${VALUE}`);
const GENERATOR = /^(configMap|secret)Generator:/;

/** A reading by lines, since this only points a person at a place. */
function sightingsIn(file: TreeFile): Sighting[] {
  const found: Sighting[] = [];
  let open: { kind: string; line: number } | undefined;
  let generated = "";
  let inMetadata = false;
  textOf(file)
    .split("\n")
    .forEach((text, index) => {
      if (/^[a-zA-Z]/.test(text))
        generated = { configMap: "ConfigMap", secret: "Secret" }[GENERATOR.exec(text)?.[1] ?? ""] ?? "";
      if (/^[\s-]*metadata:/.test(text)) inMetadata = true;
      const [, kind] = KIND.exec(text) ?? [];
      const [, name] = NAME.exec(text) ?? [];
      if (kind) open = { kind, line: index + 1 };
      if (name && generated) found.push({ file: file.path, line: index + 1, kind: generated, name });
      else if (name && open && inMetadata) found.push({ file: file.path, ...open, name });
      if (name || text.startsWith("---")) inMetadata = false;
    });
  return found;
}

const indexes = new WeakMap<Inputs, ManifestIndex<Sighting>>();

/** A name in a file can lack a prefix or a hash, or have a variable. */
export const couldBeNamed = (written: string, built: string): boolean =>
  written.includes("${") ? textAroundVariables(written).every((part) => built.includes(part)) : built.includes(written);

/** Where an object is declared. */
export function declarationOf(inputs: Inputs | undefined, { kind, name }: ObjectRef): Location | undefined {
  if (!inputs) return undefined;
  const index = cached(indexes, inputs, () =>
    indexManifests(inputs.manifests.filter(isLoaded).filter(isOurs).flatMap(sightingsIn)),
  );
  const ofKind = index.ofKind(kind);
  const found = index.find(kind, name, withoutHash(name))[0] ?? (ofKind.length === 1 ? ofKind[0] : undefined);
  return found && { file: found.file, line: found.line };
}

export interface ManifestIndex<T> {
  readonly ofKind: (kind: string) => readonly T[];
  /**
   * The manifests that a built object can come from: those with its name, or else with `alias`, or else with the longest
   * name that a prefix, a suffix or a variable can turn into it. For `prod-db-data`, that is `db-data` and not `data`.
   */
  readonly find: (kind: string, name: string, alias?: string) => readonly T[];
}

export function indexManifests<T extends Pick<ObjectRef, "kind" | "name">>(all: readonly T[]): ManifestIndex<T> {
  const byName = groupBy(all, ({ kind, name }) => `${kind}/${name}`);
  // `${APP}-volsync` accounts for all of `prowlarr-volsync`, and `prowlarr` only for a part, so the template goes first.
  // A name with no word beside its variables fits any object, so it goes last, however long it is.
  const plainText = ({ name }: T): string => textAroundVariables(name).join("");
  const isTemplate = (each: T): boolean => each.name.includes("${") && /\w/.test(plainText(each));
  const likeliestFirst = sortBy(all, [(each) => (isTemplate(each) ? 0 : 1), (each) => -plainText(each).length]);
  const byKind = groupBy(likeliestFirst, ({ kind }) => kind);
  const ofKind = (kind: string): readonly T[] => byKind.get(kind) ?? [];
  const find = (kind: string, name: string, alias = name): readonly T[] => {
    const written =
      [name, alias].find((each) => byName.has(`${kind}/${each}`)) ??
      ofKind(kind).find((each) => couldBeNamed(each.name, name))?.name;
    return written === undefined ? [] : (byName.get(`${kind}/${written}`) ?? []);
  };
  return { ofKind, find };
}
