// What an edit takes out of a file, told from its two versions without a build.
// This is about the change under review. past/documents.ts asks the same of old commits, where there are too many files
// to parse whole. engine/compare/unbuilt.ts asks it of all that a Kustomization reads, when that cannot be built.

import { difference } from "es-toolkit";
import { type KubeObject, keyOf } from "../model/objects.ts";
import { isKustomizationFile, parentOf, resolvePath } from "../model/paths.ts";
import { oneLine } from "../model/text.ts";
import { declarationsIn } from "../system/git/manifests.ts";
import { directoriesIn, isLoaded, type Tree, type TreeFile, textOf } from "../system/git/trees.ts";
import { referencesOf } from "./kustomize/references.ts";

type Reading<T> = (file: TreeFile) => readonly T[];

/** Reads a file of a commit. One that is absent, a symlink or not loaded gives nothing. */
export function readAt<T>({ files }: Tree, path: string, read: Reading<T>): readonly T[] {
  const file = files.get(path);
  return file?.type === "file" && isLoaded(file) ? read(file) : [];
}

/** Reads these files at both commits. `lost` is what the base has and the head has in none of them. */
function compare(
  base: Tree,
  head: Tree,
  paths: readonly string[],
  read: Reading<string>,
): Record<"old" | "next" | "lost", string[]> {
  const readAll = (tree: Tree): string[] => paths.flatMap((path) => readAt(tree, path, read));
  const [old, next] = [readAll(base), readAll(head)];
  return { old, next, lost: difference(old, next) };
}

export const objectsOfFile = (file: TreeFile): KubeObject[] => declarationsIn(file).map(({ object }) => object);

/** The objects of a manifest. Of a kustomization file, each line that can drop or rename an object if it goes. */
export function entriesOfFile(file: TreeFile): string[] {
  const lines = isKustomizationFile(file.path) ? textOf(file).match(/^\s*(- |name(space|Prefix|Suffix):).*/gm) : [];
  return [...objectsOfFile(file).map(keyOf), ...(lines ?? []).map(oneLine)];
}

export const losesEntries = (base: Tree, head: Tree, path: string): boolean =>
  compare(base, head, [path], entriesOfFile).lost.length > 0;

/**
 * Whether these kustomization files list fewer `resources` than before, or stop listing a path that is still there.
 * A file that is renamed along with its entry is neither.
 */
export function dropsResources(base: Tree, head: Tree, lists: readonly string[]): boolean {
  const { old, next, lost } = compare(base, head, lists, (file) =>
    referencesOf(file).resources.flatMap((entry) => resolvePath(parentOf(file.path), entry) ?? []),
  );
  return next.length < old.length || lost.some((path) => head.files.has(path) || directoriesIn(head).has(path));
}

/** The line of the head's version to point a reviewer at: where the first lost line was, or else the first edit. */
export function lineOfEdit(base: Tree, head: Tree, path: string): number {
  const { old, next, lost } = compare(base, head, [path], (file) => textOf(file).split(/\r?\n/));
  const firstEdit = old.findIndex((line, index) => line !== next[index]);
  const firstLost = lost[0] === undefined ? -1 : old.indexOf(lost[0]);
  const lineAbove = firstLost > 0 ? next.indexOf(old[firstLost - 1] ?? "", Math.max(firstEdit - 1, 0)) : -1;
  const index = lineAbove >= 0 ? lineAbove + 1 : firstEdit < 0 ? old.length - 1 : firstEdit;
  return Math.max(1, Math.min(index + 1, next.length - (next.at(-1) === "" ? 1 : 0)));
}
