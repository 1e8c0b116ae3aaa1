import { KUBE_VERSION } from "../../model/api-versions.ts";
import { at, omit, textAt } from "../../model/fields.ts";
import type { Inventory } from "../../model/inventory.ts";
import { releaseTargetOf } from "../../model/owners.ts";
import { digest } from "../../model/text.ts";
import { YamlError } from "../../model/yaml.ts";
import type { Renderer } from "../job.ts";
import { type Chart, ChartError, RenderError, withSubchartsUnpacked } from "../sources/charts/chart.ts";
import { OutageError } from "../sources/remote/patience.ts";
import { apiDigestOf, apiVersionsIn } from "./capabilities.ts";
import { chartSourceOf } from "./chart-source.ts";
import type { ReleaseInputs, Values } from "./inputs.ts";
import { releaseInventory } from "./inventory.ts";
import { maskSecretNames } from "./secret-names.ts";
import { reusing, valuesOf } from "./values.ts";

/**
 * These fields stay out of the job's key. Some only steer the controller. The others lead to the chart, the values and
 * the release's name, which are recorded once they are resolved.
 */
const STEERING_FIELDS = (
  "interval timeout dependsOn suspend kubeConfig serviceAccountName maxHistory persistentClient driftDetection " +
  "install upgrade test rollback uninstall waitStrategy healthCheckExprs chart chartRef values valuesFrom " +
  "releaseName targetNamespace storageNamespace"
).split(" ");

/** Under `preserveValues`, Helm also puts the first chart's defaults in place of the new chart's. */
async function withDefaultsOf(first: ReleaseInputs | undefined, chart: Chart): Promise<Chart> {
  const defaults = first && typeof first.chart === "function" ? (await first.chart()).get("values.yaml") : undefined;
  return defaults ? new Map([...chart, ["values.yaml", defaults]]) : chart;
}

export const renderRelease: Renderer = async (reads) => {
  const spec = reads.spec(STEERING_FIELDS);
  const release = { ...reads.owner, body: { spec } };
  const { seconds, helm } = reads.workspace.settings;
  reads.objects(() => releaseTargetOf(release));
  const { name, load, chart, valuesFiles } = await chartSourceOf(spec, reads);
  const chartKey = reads.key();
  const own = valuesOf(spec, reads);
  const earlier = reads.ask((world) => world.preserved) ?? [];
  const values = [...earlier.map((each) => each.values), own].reduce(reusing);
  const authored = reads.objects(() => [values.merged, values.unread, values.sets, values.hidden]);
  reads.objects(() => earlier[0]?.chartKey ?? chartKey);
  const prepared = {
    values: digest(authored, spec.postRenderers, at(spec, "chart", "spec", "valuesFiles"), valuesFiles),
    chartName: name,
    chart,
    release: { values: own, chart: load, chartKey },
  };
  if (typeof load !== "function") return { ...prepared, result: { state: "unseen", ...load } };

  const strategy = textAt(spec, "postRenderStrategy");
  const settings = reads.setting(({ baseTree, flux }) => ({
    kubeVersion: helm.kubeVersion ?? KUBE_VERSION,
    assumesVersion: !helm.kubeVersion,
    served: apiDigestOf(baseTree),
    postRendersHooks: spec.postRenderers !== undefined && (strategy ? strategy !== "nohooks" : flux.postRendersHooks),
  }));
  const apiVersions = [...apiVersionsIn(reads.baseTree()), ...reads.objects(() => helm.apiVersions ?? [])];
  const inputs = digest(prepared.values, reads.unreadables, omit(spec, STEERING_FIELDS), releaseTargetOf(release));
  const result = async (): Promise<Inventory> => {
    try {
      const files = await withSubchartsUnpacked(await withDefaultsOf(earlier[0], await load()));
      const render = (given: Values): Promise<Inventory> =>
        releaseInventory({ release, chart: files, values: given, seconds, apiVersions, ...settings }, inputs);
      const inventory = await render(values);
      await maskSecretNames(inventory, values, render);
      return inventory;
    } catch (error) {
      if (error instanceof OutageError) return { state: "unseen", reason: error.message, outage: true };
      if (error instanceof YamlError) return { state: "unseen", reason: error.message, failing: false };
      if (error instanceof ChartError)
        return {
          state: "unseen",
          reason: error.message,
          obstacle: error.obstacle,
          failing: error instanceof RenderError,
        };
      throw error;
    }
  };
  return { ...prepared, result };
};
