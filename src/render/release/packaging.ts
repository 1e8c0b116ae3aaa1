// Finds the commit at which a chart in Git was last packaged. By default, later edits do not reach the cluster until
// the chart's version changes.

import { memoize, once } from "es-toolkit";
import { textAt } from "../../model/fields.ts";
import { LIMITS } from "../../model/limits.ts";
import { isHelmRelease, isKustomization, KUSTOMIZE_GROUP, type KubeObject, specOf } from "../../model/objects.ts";
import { cleanPath, isKustomizationFile, isWithin, isYamlFile, parentOf } from "../../model/paths.ts";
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

/**
 * Whether the chart spec of the HelmRelease or HelmChart differs between two trees. A move to another file is no edit.
 */
function editsChartSpec(before: Tree, after: Tree, paths: readonly string[], object: KubeObject): boolean {
  const gone = changedPaths(before, after).filter((path) => isYamlFile(path) && !after.files.has(path));
  const [old, next] = [before, after].map(({ files }) =>
    digest([...paths, ...gone].flatMap((path) => chartSpecsIn(files.get(path), object))),
  );
  return old !== next;
}

interface Reader {
  /** The file that declares the Kustomization, its `spec.path`, and the files that this leads to. */
  readonly file: string;
  readonly path: string;
  readonly reads: readonly string[];
}

/**
 * The Kustomizations whose path leads to the object. Flux first sees a release when one does, which can be long after
 * its manifest was written, and packages the chart as it is then.
 */
function readersOf(tree: Tree, object: KubeObject): Reader[] {
  const artifact = artifactOfTree(tree);
  const readerIn = (file: TreeFile, kustomization: KubeObject): Reader | [] => {
    const path = cleanPath(textAt(specOf(kustomization), "path"));
    const { manifests } = inputsOf(artifact, path);
    const leadsToIt = manifests.some((each) => mayHold(each, object.name) && chartSpecsIn(each, object).length > 0);
    return leadsToIt ? { file: file.path, path, reads: manifests.map((each) => each.path) } : [];
  };
  return [...tree.files.values()]
    .filter((file) => file.type === "file" && isLoaded(file) && mayHold(file, KUSTOMIZE_GROUP))
    .flatMap((file) =>
      declarationsIn(file).flatMap((each) => (isKustomization(each.object) ? readerIn(file, each.object) : [])),
    );
}

/**
 * The chart's files as the cluster has them. source-controller last packaged them at the latest commit that changed the
 * chart's version, edited the HelmChart's spec, or first made a Kustomization apply the release.
 */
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
  const declaring = manifests.filter(
    (each) => each.commit === commit && mayHold(each, object.kind) && chartSpecsIn(each, object).length > 0,
  );
  const paths = declaring.map((each) => each.path);
  const today = await reader.tree(commit);
  // Staging and production can each have a release of this name. The commit that added staging's does not tell when
  // production packaged the chart, so other overlays are left out.
  const ownFiles = new Set(manifests.map((each) => each.path));
  const otherOverlays = once(() =>
    readersOf(today, object).flatMap((each) => (each.reads.every((read) => ownFiles.has(read)) ? [] : each.path)),
  );
  const readers = memoize((tree: Tree) =>
    readersOf(tree, object).flatMap((each) => (otherOverlays().includes(each.path) ? [] : each.file)),
  );

  const packagedBy = async (id: string, parent: string | undefined): Promise<boolean> => {
    if (!parent && repository.shallow)
      throw new ChartError("its chart's version is older than this shallow clone", "incomplete-clone");
    if (!parent) return true;
    const [before, after] = [await reader.tree(parent), await reader.tree(id)];
    if (digest(chartVersionOf(before.files.get(path))) !== version) return true;
    return editsChartSpec(before, after, paths, object) || (readers(before).length === 0 && readers(after).length > 0);
  };

  // The files outside the chart's directory that go into its package: `file://` dependencies and values files.
  const outsideFiles = [...filesOfChart(chart), ...valuesFiles]
    .map(([, each]) => each.path)
    .filter((each) => !isWithin(parentOf(path), each));
  // If the last commit that touched the chart also had it packaged, the cluster has today's files.
  const [last] = await commitsTouching(repository, commit, [parentOf(path), ...outsideFiles], 1);
  if (last && (await packagedBy(last.id, last.parents[0]))) return chart;

  const kustomizationFiles = manifests.flatMap((each) =>
    each.commit === commit && isKustomizationFile(each.path) ? each.path : [],
  );
  // An edit to one of these files can be what first made Flux apply the release.
  const leading = [...kustomizationFiles, ...readers(today)];
  const editedBetween = async (from: string, to: string): Promise<boolean> =>
    changedPaths(await reader.tree(from), await reader.tree(to)).some(
      (each) => isWithin(parentOf(path), each) || outsideFiles.includes(each),
    );
  // Many image bumps in the release's file can use up the limit on commits before the packaging commit is found. If so,
  // search again through the history of fewer files.
  for (const watched of [[path, ...paths, ...leading], [path, ...leading], [path]]) {
    let joined: string | undefined;
    for (const { id, parents } of await commitsTouching(repository, commit, watched, LIMITS.backlogSteps)) {
      const [parent = ""] = parents;
      if (!(await packagedBy(id, parent))) {
        if (readers(await reader.tree(id)).length > readers(await reader.tree(parent)).length) joined ??= id;
        continue;
      }
      // Another Kustomization began to apply the release later, and its cluster packaged the chart then. If the chart
      // was edited in between, the clusters hold different charts under one version.
      if (joined && (await editedBetween(id, joined)))
        throw new ChartError("its chart was edited without a new version, and clusters can hold either");
      return id === commit ? chart : { artifact: artifactOfTree(await reader.tree(id)), path: parentOf(path) };
    }
  }
  throw new ChartError(`its chart's version is more than ${LIMITS.backlogSteps} changes old`);
}
