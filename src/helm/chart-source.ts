import { isDeepStrictEqual } from "node:util";
import type { Scope } from "../flux/recipe.ts";
import { resolveSource } from "../flux/sources/resolve.ts";
import { bytesOf, loadFiles } from "../git/trees.ts";
import { at, type Fields, fieldsAt, mergeFields, textAt, textsAt } from "../model/fields.ts";
import { idOf, type KubeObject, type ObjectRef, referenceFrom, SOURCE_GROUP, specOf } from "../model/objects.ts";
import { baseNameOf, cleanPath } from "../model/paths.ts";
import { toYaml } from "../model/yaml.ts";
import { isSuspended } from "../plan/owners.ts";
import { type Chart, ChartError, fieldsOfFile } from "./chart.ts";
import { chartFileOf, filesOfChart, loadChart, releaseOf, rendersOwners } from "./local-chart.ts";
import { asPackaged, type Order } from "./packaging.ts";
import type { RemoteChart } from "./pull.ts";

/** Where a release's chart comes from. */
export interface ChartSource {
  /** Stands for the chart's content. */
  readonly revision: unknown;
  /** The chart's name, as far as it is known without pulling it. */
  readonly name?: string;
  /** How to get it, or why there is no way. */
  readonly load: (() => Promise<Chart>) | string;
  readonly local?: boolean;
  /** The Git ids of its `valuesFiles`. */
  readonly valuesFiles?: readonly string[];
  readonly declaresOwners?: boolean;
  readonly held?: string;
  readonly paused?: boolean;
  readonly doubt?: string;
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

function pulled(remote: RemoteChart, name: string, spec: Fields, { workspace: { charts } }: Scope): ChartSource {
  const load = async (): Promise<Chart> => {
    const chart = await charts.get(remote);
    return withValuesFiles(chart, spec, (path) => chart.get(path));
  };
  return {
    revision: [remote, spec.valuesFiles],
    name,
    load: charts.canGet(remote) ? load : "its chart is not pulled, as the network is off",
  };
}

function fromHelmRepository(repository: KubeObject, spec: Fields, scope: Scope): ChartSource {
  const [url, name] = [textAt(specOf(repository), "url"), textAt(spec, "chart")];
  const version = textAt(spec, "version") || "*";
  const plainHttp = specOf(repository).insecure === true;
  const remote = url.startsWith("oci:")
    ? { url: `${url.replace(/\/$/, "")}/${name}`, version, plainHttp }
    : { url, name, version };
  return pulled(remote, baseNameOf(name), spec, scope);
}

/** A digest beats a range, which beats a tag. */
function fromOciRepository(repository: KubeObject, scope: Scope): ChartSource {
  const { ref, insecure } = specOf(repository);
  const url = textAt(specOf(repository), "url");
  const [digest, range, tag] = ["digest", "semver", "tag"].map((key) => textAt(ref, key));
  const version = range || (/^v?\d+\.\d+\.\d+/.test(tag ?? "") ? tag?.replace("_", "+") : undefined);
  const address = digest
    ? { url: `${url}@${digest}` }
    : version
      ? { url, version }
      : { url: `${url}:${tag || "latest"}` };
  const source = pulled({ ...address, plainHttp: insecure === true }, baseNameOf(url), {}, scope);
  const filter = !digest && range && textAt(ref, "semverFilter");
  return filter
    ? { ...source, revision: [source.revision, filter], load: "helm cannot apply its source's semverFilter" }
    : source;
}

/** `fresh` says that the HelmChart is new or edited, so that it is packaged from the files as they are now. */
async function fromArtifact(
  ref: ObjectRef,
  spec: Fields,
  fresh: boolean,
  order: () => Order,
  scope: Scope,
): Promise<ChartSource> {
  const source = await resolveSource(ref, scope);
  const path = cleanPath(textAt(spec, "chart"));
  if (!source.artifact) {
    return {
      revision: [source.revision, path, spec.valuesFiles],
      name: baseNameOf(path) || undefined,
      load: source.problem.reason,
    };
  }
  const chart = { artifact: source.artifact, path };
  const files = filesOfChart(chart);
  const release = releaseOf(chartFileOf(chart));
  const current = fresh || spec.reconcileStrategy === "Revision" || !release.version;
  const valuesFiles = (from: typeof chart): typeof files =>
    textsAt(spec, "valuesFiles").flatMap((each) => from.artifact.files.get(cleanPath(each)) ?? []);
  const load = async (): Promise<Chart> => {
    const packaged = current ? chart : await asPackaged(chart, order(), valuesFiles(chart));
    await loadFiles(valuesFiles(packaged));
    return withValuesFiles(await loadChart(packaged, scope.workspace.charts), spec, (each) => {
      const file = packaged.artifact.files.get(each);
      return file && bytesOf(file);
    });
  };
  const content = current
    ? [...files, ...valuesFiles(chart)].map((file) => [file.path, file.id])
    : [idOf(ref), release, spec];
  return {
    revision: [path, spec.valuesFiles, content],
    name: release.name || undefined,
    load,
    local: true,
    valuesFiles: valuesFiles(chart).map(({ id }) => id),
    declaresOwners: rendersOwners(files),
    held: source.held,
    paused: source.paused,
    doubt: source.doubt,
  };
}

export async function chartSourceOf(release: KubeObject, scope: Scope): Promise<ChartSource> {
  const { chartRef } = specOf(release);
  const direct = chartRef ? referenceFrom(release, chartRef, SOURCE_GROUP) : undefined;
  const found = direct?.kind === "HelmChart" ? scope.find(direct) : undefined;
  const helmChart = found?.object;
  const spec = helmChart ? specOf(helmChart) : fieldsAt(specOf(release), "chart", "spec");
  const ref = direct && !helmChart ? direct : referenceFrom(helmChart ?? release, spec.sourceRef, SOURCE_GROUP);

  const isMapped = Object.hasOwn(scope.workspace.settings.sources, idOf(ref));
  if (isMapped || ["GitRepository", "Bucket", "ExternalArtifact"].includes(ref.kind)) {
    const edited = !scope.earlier || !isDeepStrictEqual(at(scope.earlier.body, "spec", "chart"), specOf(release).chart);
    const order = (): Order => ({ object: helmChart ?? release, manifests: scope.manifestsOf(found?.provider) });
    return fromArtifact(ref, spec, edited || ref === direct, order, scope);
  }
  const source = scope.find(ref)?.object;
  if (!source)
    return {
      revision: [idOf(ref), spec],
      name: baseNameOf(textAt(spec, "chart")) || undefined,
      load: `its source, ${idOf(ref)}, is not declared in Git`,
    };
  const held =
    isSuspended(source) && ref.kind === "OCIRepository"
      ? `${idOf(ref)} is suspended, so it goes when that resumes.`
      : undefined;
  return {
    ...(ref.kind === "OCIRepository" ? fromOciRepository(source, scope) : fromHelmRepository(source, spec, scope)),
    held,
    paused: held !== undefined,
  };
}
