// Works out, from the text of files and without building, which directories a root can lead to. When in doubt, it
// includes a directory.

import { uniq, uniqBy } from "es-toolkit";
import { GENERATOR_GROUP, KUSTOMIZE_GROUP } from "../../model/objects.ts";
import { childOf, cleanPath, directoriesMatching, directoriesOf, plainPartsOf, topsWith } from "../../model/paths.ts";
import { filesWith } from "../../system/git/manifests.ts";
import { directoriesIn, isLoaded, mayHold, type Tree, type TreeFile, textOf } from "../../system/git/trees.ts";
import { inputsOf } from "../kustomize/inputs.ts";
import { artifactOfTree } from "../sources/tree-source.ts";
import { filledPaths, type Values, type VariablePath, variablePathsIn } from "./variable-paths.ts";

const GROUP = `${KUSTOMIZE_GROUP}/v1`;
/**
 * A Kustomization's `path`, a JSON patch's `value`, or an ArtifactGenerator's `from: "@alias/…"`. It may hold
 * variables.
 */
const NAMED_PATH =
  /\b(?:path|value|from)["']?:[ \t]*(?:&\S+ +)?["']?(?:@[\w-]+\/)?((?:[\w./-]|\$\{[^}\n]*\}|<<.*?>>|\{\{.*?\}\})+)/g;

/** The files that may declare a Flux Kustomization, by their text. */
export const declaringFiles = (tree: Tree): TreeFile[] => filesWith(tree, GROUP, "sourceRef");

/**
 * The directories that a Kustomization's path can mean. An artifact may be made from a subdirectory, so if there is no
 * `apps/web` at the top, `deploy/apps/web` counts.
 */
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
  // A path that is nothing but variables would match every directory.
  return paths.filter((path) => /\w/.test(plainPartsOf(path).join(""))).flatMap((path) => placesOf(path, tree));
}

/** A growing set of directories and files that some owner may read. */
export class Reach {
  readonly #tree: Tree;
  readonly #directories = new Set<string>();
  readonly #files = new Set<string>();
  readonly #given: Values["given"];
  readonly #valueFiles = new Set<TreeFile>();
  readonly #variablePaths: VariablePath[] = [];

  constructor(tree: Tree, given: Values["given"] = []) {
    this.#tree = tree;
    this.#given = given;
  }

  /** Takes the values of variables from these files too. */
  withValuesIn(files: Iterable<TreeFile>): this {
    for (const file of files) this.#valueFiles.add(file);
    return this;
  }

  /**
   * The directories that paths such as `${TEAM_PATH}` lead to. We may find a variable's value after the path that uses
   * it, so the paths of earlier calls are filled in again too.
   */
  #behindVariables(manifests: readonly TreeFile[]): string[] {
    this.#variablePaths.push(
      ...manifests.filter((file) => isLoaded(file) && mayHold(file, GROUP)).flatMap(variablePathsIn),
    );
    const values = { files: [...this.#valueFiles], given: this.#given };
    return uniqBy(this.#variablePaths, ({ path, file }) => (path.includes("<<") ? `${file.path} ${path}` : path))
      .flatMap((path) => filledPaths(path, values))
      .map(cleanPath)
      .filter((path) => path !== "" && directoriesIn(this.#tree).has(path));
  }

  /**
   * Whether an owner reads the path, or a directory above it. A file below an owner's path counts even if no
   * kustomization.yaml lists it: it has been switched off, and is no root.
   */
  has(path: string): boolean {
    const above = [path, ...directoriesOf([path])].filter(Boolean);
    return this.#files.has(path) || above.some((directory) => this.#directories.has(directory));
  }

  /** Adds the directories, then those that their Kustomizations name, and so on. It stops early once `isDone`. */
  add(start: readonly string[], isDone: () => boolean = () => false): this {
    const artifact = artifactOfTree(this.#tree);
    let level = addNew(this.#directories, start);
    while (level.length > 0 && !isDone()) {
      const inputs = level.map((directory) => inputsOf(artifact, directory));
      const manifests = new Set(inputs.flatMap((each) => each.manifests));
      this.withValuesIn(manifests).withValuesIn(inputs.flatMap(({ data }) => data));
      const newManifests: TreeFile[] = [];
      for (const file of manifests) {
        if (!this.#files.has(file.path)) newManifests.push(file);
        this.#files.add(file.path);
      }
      level = addNew(this.#directories, [...namedBy(newManifests, this.#tree), ...this.#behindVariables(newManifests)]);
    }
    return this;
  }
}

/** Adds the items to the set, and returns those that it lacked. */
function addNew(set: Set<string>, items: readonly string[]): string[] {
  const added = uniq(items).filter((item) => !set.has(item));
  for (const item of added) set.add(item);
  return added;
}
