import { isDeepStrictEqual } from "node:util";
import type { BlindSpot } from "../../model/blind-spots.ts";
import { type Fields, fieldsAt, mergeFields, omit, textAt, textsAt } from "../../model/fields.ts";
import {
  idOf,
  isHelmRelease,
  type KubeObject,
  type ObjectRef,
  referenceFrom,
  SOURCE_GROUP,
  specOf,
} from "../../model/objects.ts";
import { templatedSourceOf } from "../../model/owners.ts";
import { baseNameOf, cleanPath } from "../../model/paths.ts";
import { toYaml } from "../../model/yaml.ts";
import { bytesOf, type TreeFile } from "../../system/git/trees.ts";
import type { Prepared } from "../job.ts";
import type { Found, Reads } from "../reads.ts";
import { type Artifact, filesAt } from "../sources/artifact.ts";
import { type Chart, ChartError, fieldsOfFile } from "../sources/charts/chart.ts";
import {
  chartFileOf,
  chartVersionOf,
  filesOfChart,
  type LocalChart,
  loadChart,
} from "../sources/charts/local-chart.ts";
import type { RemoteChart } from "../sources/charts/pull.ts";
import { blindSpotOf } from "../sources/source.ts";
import { asPackaged } from "./packaging.ts";

/** Where a release's chart comes from. */
export interface ChartSource {
  /** The chart's name, as far as it is known without pulling it. */
  readonly name?: string;
  /** Loads the chart, or else says why it cannot be loaded. */
  readonly load: (() => Promise<Chart>) | BlindSpot;
  readonly chart?: Prepared["chart"];
  /** The Git ids of its `valuesFiles`. */
  readonly valuesFiles?: readonly string[];
}

/** `valuesFiles` take the place of the chart's own values.yaml. */
function withValuesFiles(chart: Chart, spec: Fields, read: (path: string) => Uint8Array | undefined): Chart {
  const paths = textsAt(spec, "valuesFiles");
  if (paths.length === 0) return chart;
  const layers = paths.map((path) => {
    const bytes = read(cleanPath(path));
    if (!bytes && spec.ignoreMissingValuesFiles !== true) throw new ChartError(`its values file ${path} is not there`);
    return fieldsOfFile(bytes, path);
  });
  return new Map([...chart, ["values.yaml", Buffer.from(toYaml(layers.reduce(mergeFields, {})))]]);
}

function pulled(address: RemoteChart, name: string, spec: Fields, reads: Reads): ChartSource {
  const { charts } = reads.workspace;
  const remote = reads.objects(() => address);
  const load = async (): Promise<Chart> => {
    const chart = await charts.get(remote);
    return withValuesFiles(chart, spec, (path) => chart.get(path));
  };
  return {
    name,
    chart: "pulled",
    load: charts.canGet(remote)
      ? load
      : { reason: "its chart is not pulled, as the network is off", obstacle: "network-off" },
  };
}

function fromHelmRepository(repository: KubeObject, spec: Fields, reads: Reads): ChartSource {
  const [url, name] = [textAt(specOf(repository), "url"), textAt(spec, "chart")];
  const version = textAt(spec, "version") || "*";
  const insecure = specOf(repository).insecure === true;
  const remote = url.startsWith("oci:")
    ? { url: `${url.replace(/\/$/, "")}/${name}`, version, insecure }
    : { url, name, version };
  return pulled(remote, baseNameOf(name), spec, reads);
}

function fromOciRepository(repository: KubeObject, reads: Reads): ChartSource {
  const spec = specOf(repository);
  const [url, ref] = [textAt(spec, "url"), fieldsAt(spec, "ref")];
  const layerSelector = { mediaType: textAt(spec, "layerSelector", "mediaType") };
  return pulled({ url, ref, layerSelector, insecure: spec.insecure === true }, baseNameOf(url), {}, reads);
}

/** For an artifact that is itself a chart: the directory with its Chart.yaml, at the top or one level down. */
function chartDirectoryOf(artifact: Artifact): string {
  const holders = ["", ...artifact.childrenOf("")].filter((path) => chartFileOf({ artifact, path }));
  return holders[0] ?? "";
}

/**
 * A chart among the files of a source. `requester` is the HelmRelease or HelmChart whose spec has source-controller
 * package the chart. It is absent if a `chartRef` points straight at the artifact, which is then used as it is.
 */
async function fromArtifact(
  ref: ObjectRef,
  spec: Fields,
  requester: Found | undefined,
  reads: Reads,
): Promise<ChartSource> {
  const named = cleanPath(textAt(spec, "chart"));
  const source = await reads.source(ref, named);
  if (!source.artifact) return { name: baseNameOf(named) || undefined, load: blindSpotOf(source) };
  const { artifact } = source;

  const latest = { artifact, path: requester ? named : chartDirectoryOf(artifact) };
  const valuesFilesOf = (chart: LocalChart): [string, TreeFile][] =>
    textsAt(spec, "valuesFiles").flatMap((path) => filesAt(chart.artifact, cleanPath(path)));
  const { name, version } = chartVersionOf(chartFileOf(latest));
  // Under the default reconcileStrategy, ChartVersion, an edit to the chart reaches the cluster only with a new
  // version.
  const mayLag = requester && version && spec.reconcileStrategy !== "Revision" && !isEdited(requester.object, reads);
  const directories = new Set<string>();
  const files = [...filesOfChart(latest, directories), ...valuesFilesOf(latest)];
  const hidden = reads.hiddenAt(artifact, [...directories, ...textsAt(spec, "valuesFiles").map(cleanPath)]);
  if (hidden) {
    await reads.load(files);
    return { name: name || undefined, load: hidden };
  }
  try {
    const chart = mayLag ? await asPackaged(latest, requester, valuesFilesOf(latest)) : latest;
    await reads.load([...filesOfChart(chart), ...valuesFilesOf(chart)]);
    const load = async (): Promise<Chart> =>
      withValuesFiles(await loadChart(chart, reads.workspace.charts), spec, (path) => {
        const file = chart.artifact.files.get(path);
        return file && bytesOf(file);
      });
    return { name: name || undefined, load, chart: "local", valuesFiles: valuesFilesOf(chart).map(([, { id }]) => id) };
  } catch (error) {
    if (!(error instanceof ChartError)) throw error;
    reads.objects(() => [error.message, version]);
    return { name, load: { reason: error.message, obstacle: error.obstacle } };
  }
}

/**
 * Whether the change adds the HelmChart or edits its spec. source-controller then packages the chart from the files as
 * they are now, even if its version is the same.
 */
function isEdited(requester: KubeObject, reads: Reads): boolean {
  const earlier = reads.ask((world) => world.earlier(requester));
  return !earlier || !isDeepStrictEqual(chartSpecOf(earlier), chartSpecOf(requester));
}

const chartSpecOf = (requester: KubeObject): Fields =>
  isHelmRelease(requester) ? fieldsAt(specOf(requester), "chart") : omit(specOf(requester), ["suspend"]);

/**
 * Follows a HelmRelease's spec to its chart. `spec.chart` names a chart in a source. `spec.chartRef` names either a
 * HelmChart, which does the same, or an artifact that is itself the chart.
 */
export async function chartSourceOf(release: Fields, reads: Reads): Promise<ChartSource> {
  const templated = templatedSourceOf({ ...reads.owner, body: { spec: release } });
  if (templated && templated.kind !== "OCIRepository")
    return { load: { reason: `its chart's kind, ${reads.objects(() => templated).kind}, is newer than the guard` } };
  const direct = release.chartRef ? referenceFrom(reads.owner, release.chartRef, SOURCE_GROUP) : templated;
  const helmChart = direct?.kind === "HelmChart" ? reads.locate(direct) : undefined;
  const spec = helmChart ? specOf(helmChart.object) : fieldsAt(release, "chart", "spec");
  const ref =
    direct && !helmChart ? direct : referenceFrom(helmChart?.object ?? reads.owner, spec.sourceRef, SOURCE_GROUP);
  reads.objects(() => [spec.chart, spec.valuesFiles, spec.ignoreMissingValuesFiles]);

  const isMapped = Object.hasOwn(reads.settings.sources, idOf(ref));
  if (isMapped || ["GitRepository", "Bucket", "ExternalArtifact"].includes(ref.kind))
    return fromArtifact(ref, spec, ref === direct ? undefined : (helmChart ?? reads.locate()), reads);
  const source = templated ?? reads.find(ref);
  if (source)
    return ref.kind === "OCIRepository" ? fromOciRepository(source, reads) : fromHelmRepository(source, spec, reads);
  const reason = `its source, ${idOf(ref)}, is not declared in Git`;
  reads.objects(() => [reason, spec.version]);
  return { name: baseNameOf(textAt(spec, "chart")) || undefined, load: { reason, obstacle: "unmapped-source" } };
}
