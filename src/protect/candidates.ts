// The edits that could protect an object, the narrowest first. Whether one works is for a build to say.

import { escapeRegExp } from "es-toolkit";
import { declarationsIn, documentsOf } from "../git/manifests.ts";
import { isOurs, mayHold, type TreeFile } from "../git/trees.ts";
import { couldBeNamed, declarationOf } from "../kustomize/declarations.ts";
import { type Fields, fieldsAt, listAt, mergeFields, textAt } from "../model/fields.ts";
import { isHelmRelease, isResourceSet, type KubeObject, specOf } from "../model/objects.ts";
import { childOf, cleanPath, KUSTOMIZATION_FILES } from "../model/paths.ts";
import { revealPlaceholders } from "../model/placeholders.ts";
import { withoutHash } from "../model/rotation.ts";
import { peekDocuments, toYaml } from "../model/yaml.ts";
import { markerOf } from "../policy/protections.ts";
import type { ClusterState, OwnerState } from "../resolve/state.ts";
import { type Path, withoutValue, withValue } from "./splice.ts";

/** A value to put into one document of a file. */
export interface Placement {
  readonly file: string;
  readonly document: number;
  readonly path: Path;
  readonly value: unknown;
}

/** An object, in the state that holds it. */
export interface Target {
  readonly state: ClusterState;
  readonly owner: OwnerState;
  readonly object: KubeObject;
}

/** A regular expression for a built name, of which a part may not be known. */
const nameMatcher = (name: string): string =>
  withoutHash(revealPlaceholders(name))
    .split(/\$\{[^}]*\}|\*/)
    .map(escapeRegExp)
    .join(".*");

function manifestOf({ state, owner, object }: Target): { file: string; document: number; name: string } | undefined {
  const place = owner.job.inputs && declarationOf(owner.job.inputs, object);
  const declares = (each: TreeFile): boolean =>
    isOurs(each) &&
    mayHold(each, object.kind) &&
    declarationsIn(each).some((found) => found.object.kind === object.kind && found.object.name === object.name);
  const file = place ? state.tree.files.get(place.file) : owner.job.inputs?.manifests.find(declares);
  const names = (file ? documentsOf(file) : []).map((each) =>
    textAt(each, "kind") === object.kind ? textAt(each, "metadata", "name") : "",
  );
  const name =
    names.find((each) => each === object.name) ??
    names.filter((each) => each && couldBeNamed(each, object.name)).sort((a, b) => b.length - a.length)[0];
  return file && name ? { file: file.path, document: names.indexOf(name), name } : undefined;
}

/** An owner as an object of its parent's, or for a root, of its own. */
const declarationOfTarget = ({ state, owner }: Target): Target => ({
  state,
  owner: state.owners.get(owner.parent ?? "") ?? owner,
  object: owner.object,
});

/** A merge would replace a list, so an item is added by a JSON patch. */
function patchOf(object: KubeObject, name: string, path: Path, value: unknown): Fields {
  const list = path.at(-1) === "-" ? path.slice(0, -1).map(String) : undefined;
  const exists = list && listAt(object.body, ...list).length > 0;
  const body = list
    ? [{ op: "add", path: `/${(exists ? path : list).join("/")}`, value: exists ? value : [value] }]
    : mergeFields(
        { apiVersion: object.body.apiVersion, kind: object.kind, metadata: { name: "any" } },
        fieldsAt(path.reduceRight((inner, key) => ({ [key]: inner }), value)),
      );
  return { target: { kind: object.kind, name }, patch: toYaml(body) };
}

/** Where a field of an object can be set: in its manifest, in its owner's overlay, or in its owner's own patches. */
function placementsOf(target: Target, path: Path, value: unknown, depth = 0): Placement[] {
  const { owner, object } = target;
  const manifest = manifestOf(target);
  // Kustomize sees a name as its file has it, before any variable is filled in.
  const patch = patchOf(object, manifest ? escapeRegExp(manifest.name) : nameMatcher(object.name), path, value);
  const above = (field: Path, item: unknown): Placement[] =>
    depth < 3 ? placementsOf(declarationOfTarget(target), field, item, depth + 1) : [];

  if (isHelmRelease(owner.object)) return above(["spec", "postRenderers", "-"], { kustomize: { patches: [patch] } });
  if (isResourceSet(owner.object)) {
    const set = manifestOf(declarationOfTarget(target));
    const templates = listAt(specOf(owner.object), "resources").flatMap((template, index) =>
      set && textAt(template, "kind") === object.kind
        ? [{ ...set, path: ["spec", "resources", index, ...path], value }]
        : [],
    );
    return [
      ...templates,
      ...(path[0] === "metadata" ? above(["spec", "commonMetadata", ...path.slice(1)], value) : []),
    ];
  }
  const directory = cleanPath(textAt(specOf(owner.object), "path"));
  const [overlay] = KUSTOMIZATION_FILES.flatMap(
    (name) => owner.job.inputs?.files.get(childOf(directory, name)) ?? [],
  ).filter(isOurs);
  return [
    ...(manifest ? [{ ...manifest, path, value }] : []),
    ...(overlay ? [{ file: overlay.path, document: 0, path: ["patches", "-"], value: patch }] : []),
    ...above(["spec", "patches", "-"], patch),
  ];
}

export function placementsFor(target: Target, orphan: boolean): Placement[] {
  const [[key = "", value] = []] = Object.entries(fieldsAt(markerOf(target.owner.object), "metadata", "annotations"));
  return orphan
    ? placementsOf(target, ["spec", "deletionPolicy"], "Orphan")
    : placementsOf(target, ["metadata", "annotations", key], value);
}

/** The file's text with the placement made, or with `undo` taken out again. */
export function textWith(text: string, { document, path, value }: Placement, undo: boolean): string | undefined {
  if (!undo) return withValue(text, document, path, value);
  if (path.at(-1) !== "-")
    return (
      withoutValue(text, document, path) ??
      withoutValue(
        text,
        document,
        path.map((key) => (key === "annotations" ? "labels" : key)),
      )
    );
  const list = path.slice(0, -1).map(String);
  // Whether a JSON patch made its list or added to it no longer shows in the build.
  const wording = (item: unknown): string => JSON.stringify(item).replace(/\\+n|[\s-]|\/(?=-)/g, "");
  const index = listAt(peekDocuments(text, "")[document], ...list).findLastIndex(
    (item) => wording(item) === wording(value),
  );
  return index < 0 ? undefined : withoutValue(text, document, [...list, index]);
}
