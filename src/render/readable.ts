// Tells which changed files could affect a build at all, without building anything.

import { memoize, once } from "es-toolkit";
import { baseNameOf, childOf, directoriesOf, isYamlFile } from "../model/paths.ts";
import { wordsIn } from "../model/words.ts";
import {
  directoriesIn,
  isConfiguration,
  isLoaded,
  mayHold,
  type Tree,
  type TreeFile,
  textOf,
} from "../system/git/trees.ts";
import { mayPublish } from "./sources/published.ts";

const PROSE = /\.(md|mdx|rst|adoc|png|jpe?g|gif|svg|webp)$|(^|\/)(LICENSE|CODEOWNERS|\.gitignore)$/i;
/** With these, a path can be put together from variables or templates, so no search finds its name. */
const COMPOSERS = ["ArtifactGenerator", "valuesFiles"];

const isChart = (path: string): boolean => baseNameOf(path) === "Chart.yaml" || path.endsWith(".tgz");

export const hasCharts = ({ files }: Tree): boolean => [...files.keys()].some(isChart);

/** Up to here, a search of the bytes for each name is quicker than decoding the files. */
const FEW_NAMES = 50;

/** Tells whether any of the files may hold the name of one of these paths, at a cost that grows with the sum of both. */
export function namedIn(files: readonly TreeFile[], paths: readonly string[]): (path: string) => boolean {
  if (paths.length <= FEW_NAMES) return (path) => files.some((file) => mayHold(file, baseNameOf(path)));
  if (!files.every(isLoaded)) return () => true;
  const found = once(() => wordsIn(files.map(textOf), paths.map(baseNameOf)));
  return (path) => found().has(baseNameOf(path));
}

/**
 * The changed paths that some build could read. A scan takes only YAML, and any other file has to be named somewhere,
 * or be part of a chart.
 */
export function readablePaths(base: Tree, head: Tree, paths: readonly string[]): string[] {
  const trees = [base, head];
  const readers = [...base.files.values()].filter(({ path }) => isConfiguration(path) && !path.startsWith(".github/"));
  const mentions = memoize((word: string): boolean => readers.some((file) => mayHold(file, word)));
  const composes = once(() => trees.some(hasCharts) || COMPOSERS.some(mentions));
  const isNamed = namedIn(readers, paths);

  const isManifest = (file: TreeFile | undefined): boolean => {
    if (!file) return false;
    const isWorkflow = file.path.startsWith(".github/") && isYamlFile(file.path) && !mayHold(file, "apiVersion");
    return file.type === "submodule" || (isConfiguration(file.path) && !isWorkflow);
  };
  // A directory that comes or goes can be an owner's path.
  const shapes = (directory: string): boolean =>
    directoriesIn(base).has(directory) !== directoriesIn(head).has(directory) ||
    trees.some(({ files }) => files.has(childOf(directory, "Chart.yaml")));
  return paths.filter(
    (path) =>
      trees.some(({ files }) => isManifest(files.get(path))) ||
      [...directoriesOf([path])].some(shapes) ||
      (trees.some(({ files }) => mayPublish(files.get(path))) && mentions("OCIRepository")) ||
      (!PROSE.test(path) && !path.startsWith(".github/") && composes()) ||
      isNamed(path),
  );
}
