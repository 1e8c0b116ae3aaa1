// Lists the edits that could protect an object, narrowest first. search.ts builds each to see whether it works.

import { escapeRegExp } from "es-toolkit";
import type { Cluster, OwnerState } from "../../engine/cluster/state.ts";
import { cached } from "../../model/collections.ts";
import { type Fields, listAt, mergeFields, textAt } from "../../model/fields.ts";
import { isHelmRelease, isResourceSet, type KubeObject, specOf } from "../../model/objects.ts";
import { childOf, cleanPath, KUSTOMIZATION_FILES } from "../../model/paths.ts";
import { revealPlaceholders, textAroundVariables } from "../../model/placeholders.ts";
import { fieldsFor, markerOf, type Protection } from "../../model/protections.ts";
import { withoutHash } from "../../model/rotation.ts";
import { toYaml } from "../../model/yaml.ts";
import { indexManifests, type ManifestIndex } from "../../render/kustomize/declarations.ts";
import type { Inputs } from "../../render/kustomize/inputs.ts";
import { documentsOf } from "../../system/git/manifests.ts";
import { isLoaded, isOurs } from "../../system/git/trees.ts";
import type { Path } from "./splice.ts";

/** A value to put into one document of a file. */
export interface Placement {
  readonly file: string;
  readonly document: number;
  readonly path: Path;
  readonly value: unknown;
}

/** An object that could be protected, with its owner and its cluster. */
export interface Target {
  readonly state: Cluster;
  readonly owner: OwnerState;
  readonly object: KubeObject;
}

/** A regular expression for a built name, of which a part may not be known. */
const nameMatcher = (name: string): string =>
  textAroundVariables(withoutHash(revealPlaceholders(name)))
    .flatMap((part) => part.split("*"))
    .map(escapeRegExp)
    .join(".*");

/** An object as a file has it. `within` is its place in a List. */
interface Manifest {
  readonly file: string;
  readonly document: number;
  readonly within: Path;
  readonly kind: string;
  readonly namespace: string;
  readonly name: string;
}

function manifestsIn(body: unknown, file: string, document: number, within: Path = []): Manifest[] {
  const [namespace, name] = [textAt(body, "metadata", "namespace"), textAt(body, "metadata", "name")];
  if (name) return [{ file, document, within, kind: textAt(body, "kind"), namespace, name }];
  return listAt(body, "items").flatMap((item, index) => manifestsIn(item, file, document, [...within, "items", index]));
}

const indexes = new WeakMap<Inputs, ManifestIndex<Manifest>>();

/**
 * Finds the manifest that declares the object. `hasTwin` means that another namespace has one of the same kind and
 * name.
 */
function manifestOf({ owner, object }: Target): (Manifest & { hasTwin: boolean }) | undefined {
  const { inputs } = owner.job;
  if (!inputs) return undefined;
  const { find } = cached(indexes, inputs, () => {
    const all = inputs.manifests
      .filter((file) => isOurs(file) && isLoaded(file))
      .sort((a, b) => Number(inputs.patches.has(a)) - Number(inputs.patches.has(b)))
      .flatMap((file) => documentsOf(file).flatMap((body, index) => manifestsIn(body, file.path, index)));
    return indexManifests(all);
  });
  const named = find(object.kind, object.name);
  const found = named.find(({ namespace }) => namespace === object.namespace) ?? named[0];
  return found && { ...found, hasTwin: named.some(({ namespace }) => namespace && namespace !== found.namespace) };
}

const placedIn = ({ file, document, within }: Manifest, path: Path, value: unknown): Placement => ({
  file,
  document,
  path: [...within, ...path],
  value,
});

/** The target's owner, as an object in its parent's inventory. A root has no parent, and stands in for it. */
const declarationOfTarget = ({ state, owner }: Target): Target => ({
  state,
  owner: state.owners.get(owner.parent ?? "") ?? owner,
  object: owner.object,
});

/**
 * A Kustomize patch that sets the value. A strategic merge would replace a whole list, so appending uses a JSON patch.
 */
function patchOf(object: KubeObject, target: Fields, path: Path, value: unknown): Fields {
  const list = path.at(-1) === "-" ? path.slice(0, -1).map(String) : undefined;
  const exists = list && listAt(object.body, ...list).length > 0;
  const body = list
    ? [{ op: "add", path: `/${(exists ? path : list).join("/")}`, value: exists ? value : [value] }]
    : mergeFields(
        { apiVersion: object.body.apiVersion, kind: object.kind, metadata: { name: "any" } },
        fieldsFor({ path: path.map(String), value }),
      );
  return { target: { kind: object.kind, ...target }, patch: toYaml(body) };
}

/** Where a field of an object can be set: in its manifest, in its owner's overlay, or in its owner's own patches. */
function placementsOf(target: Target, path: Path, value: unknown, depth = 0): Placement[] {
  const { owner, object } = target;
  const manifest = manifestOf(target);
  // Kustomize sees a name as its file has it, before any variable is filled in.
  const name = manifest ? escapeRegExp(manifest.name) : nameMatcher(object.name);
  const patches = [...(manifest?.hasTwin ? [{ name, namespace: object.namespace }] : []), { name }].map((each) =>
    patchOf(object, each, path, value),
  );
  // Sets a field of the owner itself. The owner's manifest may in turn be reachable only by a patch from its parent.
  const above = (field: Path, item: unknown): Placement[] =>
    depth < 3 ? placementsOf(declarationOfTarget(target), field, item, depth + 1) : [];

  if (isHelmRelease(owner.object)) return above(["spec", "postRenderers", "-"], { kustomize: { patches } });
  if (isResourceSet(owner.object)) {
    const set = manifestOf(declarationOfTarget(target));
    const all = listAt(specOf(owner.object), "resources");
    const isNamed = (template: unknown): boolean => textAt(template, "metadata", "name") === object.name;
    const indices = [...all.keys()].filter((index) => textAt(all[index], "kind") === object.kind);
    const named = indices.filter((index) => isNamed(all[index]));
    const templates = (named.length > 0 ? named : indices).flatMap((index) =>
      set ? placedIn(set, ["spec", "resources", index, ...path], value) : [],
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
    ...(manifest ? [placedIn(manifest, path, value)] : []),
    ...patches.flatMap((patch) => [
      ...(overlay ? [{ file: overlay.path, document: 0, path: ["patches", "-"], value: patch }] : []),
      ...above(["spec", "patches", "-"], patch),
    ]),
  ];
}

export function placementsFor(target: Target, orphan?: Protection): Placement[] {
  const { path, value } = orphan ?? markerOf(target.owner.object);
  return placementsOf(target, path, value);
}
