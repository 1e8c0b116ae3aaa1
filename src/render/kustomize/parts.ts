// Kustomize's time grows with the square of the number of objects, on one core. So a large directory with no
// kustomization file is split into several builds.

import { chunk, uniq } from "es-toolkit";
import { type Fields, listAt } from "../../model/fields.ts";
import { childOf, isKustomizationFile, isWithin, isYamlFile, KUSTOMIZATION_FILES } from "../../model/paths.ts";
import { textOf } from "../../system/git/trees.ts";
import type { Artifact } from "../sources/artifact.ts";
import { type Inputs, inputsOf } from "./inputs.ts";
import { objectsDeclaredBy } from "./least.ts";
import { referencesOf } from "./references.ts";

/** The objects that one part should have, if the spec has no patch to run over each. */
const OBJECTS_PER_PART = 150;

/** The fields of a spec that act on each object alone. */
const PER_OBJECT = ["commonMetadata", "images", "patches", "postBuild"];
const RENAMES = /metadata\W+name\b(?!:)|allowNameChange/;

type Part = Pick<Inputs, "files" | "manifests" | "patches" | "directories">;

/** What a scan takes in one piece: a file, or a directory with a kustomization file. */
function piecesOf(artifact: Artifact, path: string): (Part & { readonly path: string })[] {
  const file = artifact.files.get(path);
  if (file)
    return isYamlFile(path)
      ? [{ path, files: new Map([[path, file]]), manifests: [file], patches: new Set(), directories: [] }]
      : [];
  if (KUSTOMIZATION_FILES.some((name) => artifact.files.has(childOf(path, name))))
    return [{ ...inputsOf(artifact, path), path }];
  return artifact.childrenOf(path).flatMap((child) => piecesOf(artifact, child));
}

/** Whether no piece can change which objects another gives, or what they refer to. */
const isSeparable = ({ whole, remotes, patches }: Inputs, spec: Fields): boolean =>
  !whole &&
  remotes.size === 0 &&
  Object.keys(spec).every((field) => PER_OBJECT.includes(field)) &&
  !RENAMES.test(JSON.stringify(spec)) &&
  [...patches].every(
    (file) => !RENAMES.test(textOf(file)) && !(isKustomizationFile(file.path) && referencesOf(file).reachesOthers),
  );

/** The loaded inputs of a build, as builds that together give the same objects. Where that is not sure, there is one. */
export function partsOf(inputs: Inputs, path: string, spec: Fields): Inputs[] {
  const weight = objectsDeclaredBy(inputs) * (1 + listAt(spec, "patches").length);
  if (weight <= OBJECTS_PER_PART || !isSeparable(inputs, spec)) return [inputs];
  const pieces = piecesOf(inputs.artifact, path);
  // If one piece refers to a file in another, that file is copied into both parts, and Flux's scan of the directory
  // could pick it up twice.
  const borrows = pieces.some((piece) =>
    [...piece.files.keys()].some((name) => isWithin(path, name) && !isWithin(piece.path, name)),
  );
  if (borrows || pieces.length < 2) return [inputs];
  return chunk(pieces, Math.ceil(pieces.length / Math.ceil(weight / OBJECTS_PER_PART))).map((group) => ({
    ...inputs,
    files: new Map(group.flatMap(({ files }) => [...files])),
    manifests: uniq(group.flatMap(({ manifests }) => manifests)),
    patches: new Set(group.flatMap(({ patches }) => [...patches])),
    directories: [path, ...group.flatMap(({ directories }) => directories)],
  }));
}
