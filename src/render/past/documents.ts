// What one version of a file declares, and how it differs from the next. Nothing is built here.

import { isDeepStrictEqual } from "node:util";
import { difference, differenceWith, mapValues, uniq } from "es-toolkit";
import { cached } from "../../model/collections.ts";
import { fieldsAt, isFields, omit, textAt, textsAt } from "../../model/fields.ts";
import { type KubeObject, type ObjectRef, objectsOf } from "../../model/objects.ts";
import { isKustomizationFile, isYamlFile } from "../../model/paths.ts";
import { peekDocuments } from "../../model/yaml.ts";
import type { FileChange } from "../../system/git/line.ts";
import { documentsOf } from "../../system/git/manifests.ts";
import { bytesOf, isLoaded, type TreeFile, textOf } from "../../system/git/trees.ts";
import { couldBeNamed } from "../kustomize/declarations.ts";

const DEFINITION = /^kind: CustomResourceDefinition\s*$/m;
const parsed = new WeakMap<object, Map<string, KubeObject[]>>();
const found = new WeakMap<Buffer, Map<string, KubeObject[]>>();

/** The objects of those documents that have a word. A history holds too many files to parse them all. */
export function objectsWith(file: TreeFile | undefined, word: string): KubeObject[] {
  if (!file || !isLoaded(file)) return [];
  // The next version of a file repeats most of its documents.
  const documents = cached(parsed, file.reader, () => new Map<string, KubeObject[]>());
  const parse = (): KubeObject[] =>
    (file.reader.holds(file, word) ? textOf(file).split(/^(?=---\s)/m) : [])
      // Flux's own CRDs are large, and have every word that is ever looked for.
      .filter((text) => text.includes(word) && (word === "CustomResourceDefinition" || !DEFINITION.test(text)))
      .flatMap((text) => cached(documents, text, () => objectsOf(peekDocuments(text, file.path))));
  return cached(
    cached(found, bytesOf(file), () => new Map()),
    word,
    parse,
  );
}

export const manifestsOfKind = (file: TreeFile | undefined, kind: string): ObjectRef[] =>
  objectsWith(file, kind).filter((each) => each.kind === kind);

/** The manifests in a file that can become one of these objects. */
export function manifestsOf(file: TreeFile | undefined, objects: readonly ObjectRef[]): ObjectRef[] {
  return uniq(objects.map(({ kind }) => kind)).flatMap((kind) => {
    const names = objects.flatMap((each) => (each.kind === kind ? each.name : []));
    return manifestsOfKind(file, kind).filter((each) => names.some((name) => couldBeNamed(each.name, name)));
  });
}

/** A document without its container images. A new image deletes nothing, and the API server refuses it only in a Job. */
export function withoutImages(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(withoutImages);
  if (!isFields(value) || textAt(value, "kind") === "Job") return value;
  return mapValues(omit(value, ["image", "images"]), withoutImages);
}

const isReadable = (file: TreeFile): boolean => file.type === "file" && isLoaded(file) && documentsOf(file).length > 0;

/** The documents that an edit takes out of a file or alters, or `undefined` if one of its versions is no YAML to us. */
export function documentsLost({ before, after }: Omit<FileChange, "path">): unknown[] | undefined {
  if (![before, after].every((file) => !file || isReadable(file))) return undefined;
  const [old = [], next = []] = [before, after].map((file) => file && documentsOf(file).map(withoutImages));
  return differenceWith(old, next, isDeepStrictEqual);
}

/** How the `resources` of a kustomization file change, or `undefined` if more changes than those and its images. */
export function resourcesEdited({ before, after }: FileChange): { added: string[]; dropped: string[] } | undefined {
  if (!before || !after || !isReadable(before) || !isReadable(after)) return undefined;
  const [old, next] = [fieldsAt(documentsOf(before)[0]), fieldsAt(documentsOf(after)[0])];
  if (!isDeepStrictEqual(omit(old, ["resources", "images"]), omit(next, ["resources", "images"]))) return undefined;
  const [was, is] = [textsAt(old, "resources"), textsAt(next, "resources")];
  return { added: difference(is, was), dropped: difference(was, is) };
}

/** Whether the edit only adds objects or changes images, and so takes nothing from any owner that reads the file. */
export function onlyAdds(change: FileChange): boolean {
  if (isKustomizationFile(change.path)) return resourcesEdited(change)?.dropped.length === 0;
  return isYamlFile(change.path) && documentsLost(change)?.length === 0;
}
