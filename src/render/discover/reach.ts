// Works out, from the text of files and without building, which directories a root can lead to. When in doubt, it
// includes a directory.

import { uniq, uniqBy } from "es-toolkit";
import { GENERATOR_GROUP, KUSTOMIZE_GROUP } from "../../model/objects.ts";
import { childOf, cleanPath, directoriesMatching, directoriesOf, topsWith } from "../../model/paths.ts";
import { filesWith } from "../../system/git/manifests.ts";
import { directoriesIn, isLoaded, mayHold, type Tree, type TreeFile, textOf } from "../../system/git/trees.ts";
import { inputsOf } from "../kustomize/inputs.ts";
import { artifactOfTree } from "../sources/tree-source.ts";
import { filledPaths, type Values, type VariablePath, variablePathsIn } from "./variable-paths.ts";

const GROUP = `${KUSTOMIZE_GROUP}/v1`;
const NAMED_PATH =
  /\b(?:path|value|from)["']?:[ \t]*(?:&\S+ +)?["']?(?:@[\w-]+\/)?((?:[\w./-]|\$\{[^}\n]*\}|<<.*?>>|\{\{.*?\}\})+)/g;

export const declaringFiles = (tree: Tree): TreeFile[] => filesWith(tree, GROUP, "sourceRef");

/** The directories that a path can mean. An artifact's paths can start in any of them. */
export function placesAmong(path: string, directories: ReadonlySet<string>): string[] {
  const clean = cleanPath(path);
  const exact = directoriesMatching(clean, directories);
  return exact.length > 0 ? exact : topsWith(clean, directories).map((top) => childOf(top, clean));
}

export const placesOf = (path: string, tree: Tree): string[] => placesAmong(path, directoriesIn(tree));

/** The directories that these manifests can give to a Kustomization, as its path or through a generator. */
export function namedBy(manifests: Iterable<TreeFile>, tree: Tree): string[] {
  const texts = [...manifests]
    .filter((file) => isLoaded(file) && [GROUP, GENERATOR_GROUP, "/spec/path"].some((word) => mayHold(file, word)))
    .map(textOf);
  const paths = uniq(texts.flatMap((text) => [...text.matchAll(NAMED_PATH)].map(([, path = ""]) => cleanPath(path))));
  return paths
    .filter((path) => /\w/.test(path.replace(/\$\{.*?\}|<<.*?>>|\{\{.*?\}\}/g, "")))
    .flatMap((path) => placesOf(path, tree));
}

/** A growing set of directories and files that some owner may read. */
export class Reach {
  readonly #tree: Tree;
  readonly #directories = new Set<string>();
  readonly #files = new Set<string>();
  readonly #given: Values["given"];
  readonly #holders = new Set<TreeFile>();
  readonly #variablePaths: VariablePath[] = [];

  constructor(tree: Tree, given: Values["given"] = []) {
    this.#tree = tree;
    this.#given = given;
  }

  /** Takes the values of variables from these files too. */
  withValuesIn(files: Iterable<TreeFile>): this {
    for (const file of files) this.#holders.add(file);
    return this;
  }

  /** A value can turn up later than the path that uses it, so every path so far is filled in anew. */
  #behindVariables(manifests: readonly TreeFile[]): string[] {
    this.#variablePaths.push(
      ...manifests.filter((file) => isLoaded(file) && mayHold(file, GROUP)).flatMap(variablePathsIn),
    );
    const values = { files: [...this.#holders], given: this.#given };
    return uniqBy(this.#variablePaths, ({ path, file }) => (path.includes("<<") ? `${file.path} ${path}` : path))
      .flatMap((path) => filledPaths(path, values))
      .map(cleanPath)
      .filter((path) => path !== "" && directoriesIn(this.#tree).has(path));
  }

  /** A file that lies below an owner's path and is not listed there has been switched off, which counts too. */
  has(path: string): boolean {
    const above = [path, ...directoriesOf([path])].filter(Boolean);
    return this.#files.has(path) || above.some((directory) => this.#directories.has(directory));
  }

  /** Follows the directories, until `isDone` says that the rest cannot matter. */
  add(start: readonly string[], isDone: () => boolean = () => false): this {
    const artifact = artifactOfTree(this.#tree);
    const fresh = (directories: readonly string[]): string[] =>
      directories.filter((each) => !this.#directories.has(each) && this.#directories.add(each));
    for (let level = fresh(start); level.length > 0 && !isDone(); ) {
      const inputs = level.map((directory) => inputsOf(artifact, directory));
      const manifests = new Set(inputs.flatMap((each) => each.manifests));
      this.withValuesIn(manifests).withValuesIn(inputs.flatMap(({ data }) => data));
      const unseen = [...manifests].filter(({ path }) => !this.#files.has(path) && this.#files.add(path));
      level = fresh([...namedBy(unseen, this.#tree), ...this.#behindVariables(unseen)]);
    }
    return this;
  }
}
