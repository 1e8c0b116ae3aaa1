import { listAt, textAt } from "../../../model/fields.ts";
import { LIMITS } from "../../../model/limits.ts";
import { childOf, resolvePath } from "../../../model/paths.ts";
import { peekDocuments } from "../../../model/yaml.ts";
import { bytesOf, isLoaded, loadFiles, type TreeFile, textOf } from "../../../system/git/trees.ts";
import { type Artifact, filesAt, filesBelow } from "../artifact.ts";
import { type Chart, ChartError, fieldsOfFile, unpack } from "./chart.ts";
import { withoutIgnored } from "./helmignore.ts";
import type { ChartStore } from "./pull.ts";

/** A chart in a source: a directory, or a packaged file. */
export interface LocalChart {
  readonly artifact: Artifact;
  readonly path: string;
}

const metadataIn = (file: TreeFile | undefined): unknown =>
  file?.type === "file" && isLoaded(file) ? peekDocuments(textOf(file), file.path)[0] : undefined;

export const chartFileOf = ({ artifact, path }: LocalChart): TreeFile | undefined =>
  artifact.files.get(childOf(path, "Chart.yaml"));

/** Under the default `reconcileStrategy`, source-controller packages a chart anew only when this changes. */
export function chartVersionOf(file: TreeFile | undefined): { name: string; version: string } {
  const metadata = metadataIn(file);
  return { name: textAt(metadata, "name"), version: textAt(metadata, "version") };
}

function localPathOf({ path }: LocalChart, dependency: unknown): string | undefined {
  const [, relative] = /^file:\/\/(.*)/.exec(textAt(dependency, "repository")) ?? [];
  return relative === undefined ? undefined : resolvePath(path, relative);
}

/** The files of a chart and of the charts of the same source that it depends on, by their paths in the source. */
export function filesOfChart(chart: LocalChart, seen: Set<string> = new Set()): [string, TreeFile][] {
  if (seen.has(chart.path)) return [];
  seen.add(chart.path);
  const paths = listAt(metadataIn(chartFileOf(chart)), "dependencies").flatMap(
    (each) => localPathOf(chart, each) ?? [],
  );
  return [...filesAt(chart.artifact, chart.path), ...paths.flatMap((path) => filesOfChart({ ...chart, path }, seen))];
}

/** The chart with its dependencies in `charts/`, as source-controller packages it. */
export async function loadChart(chart: LocalChart, store: ChartStore, depth = 0): Promise<Chart> {
  const files = filesBelow(chart.artifact.files, chart.path);
  await loadFiles([...files.values()]);
  const packaged = chart.artifact.files.get(chart.path);
  if (packaged) return unpack(bytesOf(packaged));
  if (!files.has("Chart.yaml")) throw new ChartError(`./${chart.path} of its source is not a chart`);
  if (depth > LIMITS.nesting) throw new ChartError("its chart depends on itself");

  const result = new Map(withoutIgnored(new Map([...files].map(([path, file]) => [path, bytesOf(file)]))));
  const declared = listAt(fieldsOfFile(result.get("Chart.yaml"), "Chart.yaml"), "dependencies");
  const locked = listAt(fieldsOfFile(result.get("Chart.lock"), "Chart.lock"), "dependencies");
  for (const dependency of locked.length > 0 ? locked : declared) {
    const [name = "", version, url = ""] = ["name", "version", "repository"].map((key) => textAt(dependency, key));
    if (!/^\w[\w.-]*$/.test(name)) throw new ChartError("its chart has a dependency with no valid name");
    const isVendored = (path: string): boolean =>
      path.startsWith(`charts/${name}/`) || path.replace(/-v?\d.*\.tgz$/, "") === `charts/${name}`;
    if (!url || [...result.keys()].some(isVendored)) continue;
    const path = localPathOf(chart, dependency);
    if (url.startsWith("file:") && path === undefined)
      throw new ChartError(`its chart's dependency ${name} lies outside the source`);
    const remote = url.startsWith("oci:")
      ? { url: `${url.replace(/\/$/, "")}/${name}`, version }
      : { url, name, version };
    const loaded = path === undefined ? await store.get(remote) : await loadChart({ ...chart, path }, store, depth + 1);
    for (const [inner, bytes] of loaded) result.set(`charts/${name}/${inner}`, bytes);
  }
  return result;
}
