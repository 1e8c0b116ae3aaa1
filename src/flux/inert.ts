import { isConfiguration, type Tree } from "../git/trees.ts";
import { baseNameOf, childOf, directoriesOf, isYamlFile } from "../model/paths.ts";

/**
 * Whether no build can read any of these changed files, so that nothing has to be built. A scan takes only YAML,
 * and any other file has to be named somewhere, or be part of a chart.
 */
export function isInert(base: Tree, head: Tree, paths: readonly string[]): boolean {
  const trees = [base, head];
  const isPlain = (path: string): boolean =>
    trees.every(({ files, reader }) => {
      const file = files.get(path);
      if (!file) return true;
      const isWorkflow =
        path.startsWith(".github/") && isYamlFile(path) && reader.has(file) && !reader.holds(file, "apiVersion");
      return file.type !== "submodule" && (isWorkflow || !isConfiguration(path));
    });
  if (!paths.every(isPlain)) return false;

  const around = [...directoriesOf(paths)];
  if (around.some((directory) => trees.some(({ files }) => files.has(childOf(directory, "Chart.yaml"))))) return false;
  // A directory that comes or goes can be an owner's path.
  const [old, next] = trees.map(({ files }) => directoriesOf(files.keys()));
  if (around.some((directory) => old?.has(directory) !== next?.has(directory))) return false;

  const names = [...new Set(paths.map(baseNameOf))];
  const readers = [...base.files.values()].filter(({ path }) => isConfiguration(path) && !path.startsWith(".github/"));
  return !readers.some((file) => names.some((name) => base.reader.holds(file, name)));
}
