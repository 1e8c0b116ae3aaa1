import { maxBy } from "es-toolkit";
import { LIMITS } from "../../model/limits.ts";
import { isHelmRelease, type KubeObject, specOf } from "../../model/objects.ts";
import { isKustomizationFile, isWithin, isYamlFile, parentOf } from "../../model/paths.ts";
import { digest } from "../../model/text.ts";
import { commitsTouching } from "../../system/git/history.ts";
import { declarationsIn } from "../../system/git/manifests.ts";
import { changedPaths, isLoaded, mayHold, type Tree, type TreeFile } from "../../system/git/trees.ts";
import { inputsOf } from "../kustomize/inputs.ts";
import type { Found } from "../reads.ts";
import { ChartError } from "../sources/charts/chart.ts";
import { chartFileOf, chartVersionOf, filesOfChart, type LocalChart } from "../sources/charts/local-chart.ts";
import { artifactOfTree } from "../sources/tree-source.ts";

function chartSpecsIn(file: TreeFile | undefined, { kind, name }: KubeObject): unknown[] {
  return (file?.type === "file" && isLoaded(file) ? declarationsIn(file) : [])
    .filter(({ object }) => object.kind === kind && object.name === name)
    .flatMap(({ object }) => (isHelmRelease(object) ? (specOf(object).chart ?? []) : specOf(object)));
}

/** A declaration that only moves to another file is no edit. */
function editsOrder(before: Tree, after: Tree, paths: readonly string[], object: KubeObject): boolean {
  const gone = changedPaths(before, after).filter((path) => isYamlFile(path) && !after.files.has(path));
  const [old, next] = [before, after].map(({ files }) =>
    digest([...paths, ...gone].flatMap((path) => chartSpecsIn(files.get(path), object))),
  );
  return old !== next;
}

const manifestsUnder = (tree: Tree, list: string): readonly TreeFile[] =>
  inputsOf(artifactOfTree(tree), parentOf(list)).manifests;

/**
 * Whether a commit brought the object into the build of this kustomization file. Flux first sees a release when an
 * overlay lists it, which can be long after its manifest was written, and packages the chart as it is then.
 */
function listsOrder(before: Tree, after: Tree, list: string, object: KubeObject): boolean {
  const isListed = (tree: Tree, path: string): boolean =>
    manifestsUnder(tree, path).some((file) => chartSpecsIn(file, object).length > 0);
  // An overlay that only moves had the release under its old path.
  const gone = changedPaths(before, after).filter((path) => isKustomizationFile(path) && !after.files.has(path));
  const earlier = before.files.has(list) ? [list] : gone;
  return isListed(after, list) && !earlier.some((path) => isListed(before, path));
}

/** The chart that the cluster has: source-controller packages it when its version changes, or its HelmChart does. */
export async function asPackaged(
  chart: LocalChart,
  { object, manifests = [] }: Found,
  valuesFiles: readonly [string, TreeFile][],
): Promise<LocalChart> {
  const file = chartFileOf(chart);
  if (!file || file.reader.repository.foreign === "fetched") return chart;
  const { reader, path, commit } = file;
  const { repository } = reader;
  const version = digest(chartVersionOf(file));
  const orders = manifests.filter(
    (each) => each.commit === commit && mayHold(each, object.kind) && chartSpecsIn(each, object).length > 0,
  );
  const paths = orders.map((each) => each.path);
  const lists = manifests.flatMap((each) =>
    each.commit === commit && isKustomizationFile(each.path) ? each.path : [],
  );
  const tree = await reader.tree(commit);
  const overlay = maxBy(lists, (list) => manifestsUnder(tree, list).length);

  const packagedBy = async (id: string, parent: string | undefined): Promise<boolean> => {
    if (!parent && repository.shallow) throw new ChartError("its chart's version is older than this shallow clone");
    if (!parent) return true;
    const [before, after] = [await reader.tree(parent), await reader.tree(id)];
    return (
      digest(chartVersionOf(before.files.get(path))) !== version ||
      editsOrder(before, after, paths, object) ||
      (overlay !== undefined && listsOrder(before, after, overlay, object))
    );
  };

  const parts = [...filesOfChart(chart), ...valuesFiles]
    .map(([, each]) => each.path)
    .filter((each) => !isWithin(parentOf(path), each));
  // If nothing of the chart has changed since its version did, the HelmChart's history does not matter.
  const [last] = await commitsTouching(repository, commit, [parentOf(path), ...parts], 1);
  if (last && (await packagedBy(last.id, last.parents[0]))) return chart;
  // Image bumps can bury the last edit of the HelmChart. Then the version alone decides.
  for (const watched of [[path, ...paths, ...lists], [path, ...lists], [path]]) {
    for (const { id, parents } of await commitsTouching(repository, commit, watched, LIMITS.backlogSteps)) {
      if (!(await packagedBy(id, parents[0]))) continue;
      return id === commit ? chart : { artifact: artifactOfTree(await reader.tree(id)), path: parentOf(path) };
    }
  }
  throw new ChartError(`its chart's version is more than ${LIMITS.backlogSteps} changes old`);
}
