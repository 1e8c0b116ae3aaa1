import { at, textAt } from "../../model/fields.ts";
import type { Inventory } from "../../model/inventory.ts";
import { releaseTargetOf } from "../../model/owners.ts";
import { YamlError } from "../../model/yaml.ts";
import { ChartError, metadataOf, RenderError } from "../../sources/charts/chart.ts";
import { digest } from "../../text.ts";
import type { Renderer } from "../job.ts";
import { chartSourceOf } from "./chart-source.ts";
import { render } from "./template.ts";
import { valuesOf } from "./values.ts";

/** These steer the controller, or say where the chart and the values are. */
const STEERING_FIELDS = (
  "interval timeout dependsOn suspend kubeConfig serviceAccountName maxHistory persistentClient driftDetection " +
  "install upgrade test rollback uninstall waitStrategy healthCheckExprs chart chartRef values valuesFrom " +
  "releaseName targetNamespace storageNamespace"
).split(" ");

export const renderRelease: Renderer = async (reads) => {
  const spec = reads.spec(STEERING_FIELDS);
  const release = { ...reads.owner, body: { spec } };
  const { seconds } = reads.workspace.settings;
  const helm = reads.setting(({ workspace }) => workspace.settings.helm);
  reads.objects(() => releaseTargetOf(release));
  const { name, load, chart, valuesFiles } = await chartSourceOf(spec, reads);
  const values = reads.objects(
    () => valuesOf(spec, reads),
    ({ content, sets, hidden }) => [content, sets, hidden],
  );
  const authored = [
    values.content,
    values.sets,
    values.hidden,
    spec.postRenderers,
    at(spec, "chart", "spec", "valuesFiles"),
  ];
  const prepared = { values: digest(authored, valuesFiles), chartName: name, chart };
  if (typeof load === "string") return { ...prepared, result: { state: "unseen", reason: load } };

  const result = async (): Promise<Inventory> => {
    try {
      const files = await load();
      const objects = await render(release, files, values, { helm, seconds });
      return { state: "built", objects, hidden: values.hidden, chartName: textAt(metadataOf(files), "name") };
    } catch (error) {
      if (error instanceof ChartError || error instanceof YamlError)
        return { state: "unseen", reason: error.message, failing: error instanceof RenderError };
      throw error;
    }
  };
  return { ...prepared, result };
};
