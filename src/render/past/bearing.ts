// Which edits can change what a build gives. That follows from the files that the build was recorded to read.

import { isDeepStrictEqual } from "node:util";
import { once, partition, uniq } from "es-toolkit";
import { idOf, type ObjectRef } from "../../model/objects.ts";
import { directoriesOf, isIgnoreFile, isKustomizationFile, parentOf, resolvePath } from "../../model/paths.ts";
import type { FileChange } from "../../system/git/line.ts";
import { isLoaded, isOurs, mayHold, type TreeFile } from "../../system/git/trees.ts";
import type { Job } from "../job.ts";
import { type Inputs, inputsOf } from "../kustomize/inputs.ts";
import { referencesOf } from "../kustomize/references.ts";
import { documentsLost, manifestsOf, manifestsOfKind, resourcesEdited, withoutImages } from "./documents.ts";

export interface Bearing {
  /** Whether the build reads the file, or would if it were there. This needs only its path. */
  readonly reads: (change: FileChange) => boolean;
  /** Whether the edit of such a file can matter. Both of its versions have to be loaded. */
  readonly matters: (change: FileChange) => boolean;
}

function readsOf({ files, inputs }: Job): Bearing["reads"] {
  const paths = new Set([...files].filter(isOurs).map(({ path }) => path));
  const places = new Set([...[...paths].map(parentOf), ...(inputs?.directories ?? []), ...(inputs?.missing ?? [])]);
  const mayBeFound = (path: string): boolean => {
    const above = path.includes("/") ? [...directoriesOf([path])] : [""];
    return [path, ...above].some((each) => places.has(each));
  };
  return ({ path, before, after }) =>
    paths.has(path) || isIgnoreFile(path) || ((!before || !after) && mayBeFound(path));
}

/** Gives the manifests in a file that may be those of the watched objects. */
type Sources = (file: TreeFile | undefined) => ObjectRef[];

const GENERATED_KINDS = ["ConfigMap", "Secret"];

/**
 * If no manifest spells out an object's name, then a variable, a prefix or a patch made it. A similar name proves
 * nothing, so every manifest of that kind counts. This gives nothing if the object may come from no manifest at all.
 */
function sourcesOf(resources: readonly TreeFile[], objects: readonly ObjectRef[]): Sources | undefined {
  const spelt = new Set(resources.flatMap((file) => manifestsOf(file, objects)).map(idOf));
  const [named, others] = partition(objects, (object) =>
    [object, { ...object, namespace: "" }].some((each) => spelt.has(idOf(each))),
  );
  const kinds = uniq(others.map(({ kind }) => kind));
  const hasManifests = (kind: string): boolean => resources.some((file) => manifestsOfKind(file, kind).length > 0);
  if (kinds.some((kind) => GENERATED_KINDS.includes(kind) || !hasManifests(kind))) return undefined;
  return (file) => [...manifestsOf(file, named), ...kinds.flatMap((kind) => manifestsOfKind(file, kind))];
}

/**
 * An object is made from its own manifest, the kustomization files that lead to it, and their patches and components.
 * Another app's files cannot change it, unless a replacement copies from them. Then this gives nothing.
 */
function narrowedTo(inputs: Inputs, objects: readonly ObjectRef[]): Bearing["matters"] | undefined {
  const { artifact, manifests, patches } = inputs;
  const resources = manifests.filter((file) => !patches.has(file));
  const sourcesIn = sourcesOf(resources, objects);
  if (!sourcesIn) return undefined;

  const declaring = resources.filter((file) => sourcesIn(file).length > 0);
  const leadsToOne = (path: string): boolean =>
    declaring.some((file) => artifact.files.get(path) === file || inputsOf(artifact, path).manifests.includes(file));
  const lists = [...inputs.files].filter(
    ([path, file]) =>
      isKustomizationFile(path) && patches.has(file) && (mayHold(file, "Component") || leadsToOne(parentOf(path))),
  );
  const copies = (file: TreeFile): boolean =>
    referencesOf(file).plugins.length > 0 || ["replacements", "vars"].some((word) => mayHold(file, `${word}:`));
  if (lists.some(([, file]) => copies(file))) return undefined;

  const placeOfList = new Map(lists.map(([path, file]) => [file.path, parentOf(path)]));
  const patchFiles = new Set(
    lists.flatMap(([, file]) => referencesOf(file).patches.map((each) => resolvePath(parentOf(file.path), each))),
  );
  const above = directoriesOf(declaring.map(({ path }) => path));
  const hasJob = objects.some(({ kind }) => kind === "Job");

  return (change) => {
    const { path, before, after } = change;
    const place = placeOfList.get(path);
    if (place !== undefined) {
      const added = resourcesEdited(change)?.added.flatMap((entry) => resolvePath(place, entry) ?? []);
      return hasJob || !added || added.some(leadsToOne);
    }
    // A directory that has a kustomization file is no longer scanned.
    if (isKustomizationFile(path)) return above.has(parentOf(path));
    if (patchFiles.has(path))
      return [change, { before: after, after: before }].some((each) => documentsLost(each)?.length !== 0);
    if (isIgnoreFile(path) || [before, after].some((file) => file && !isLoaded(file))) return true;
    return !isDeepStrictEqual(withoutImages(sourcesIn(before)), withoutImages(sourcesIn(after)));
  };
}

/** The edits that can change these objects of a build, or any of its objects if none is named. */
export function bearingOn(job: Job, objects?: readonly ObjectRef[]): Bearing {
  const narrowed = once(() => objects && job.inputs && narrowedTo(job.inputs, objects));
  return { reads: readsOf(job), matters: (change) => narrowed()?.(change) ?? true };
}
