import { textDeclaresOwners } from "../flux/build/search.ts";
import type { Recipe, Scope } from "../flux/recipe.ts";
import { at, textAt } from "../model/fields.ts";
import { idOf, type KubeObject, specOf } from "../model/objects.ts";
import { YamlError } from "../model/yaml.ts";
import { isSuspended } from "../plan/owners.ts";
import { releaseTargetOf } from "../plan/releases.ts";
import type { Inventory } from "../plan/types.ts";
import { digest } from "../text.ts";
import { ChartError, metadataOf, RenderError } from "./chart.ts";
import { chartSourceOf } from "./chart-source.ts";
import { render } from "./render.ts";
import { valuesOf } from "./values.ts";

export async function releaseRecipe(release: KubeObject, scope: Scope): Promise<Recipe> {
  const { postRenderers, commonMetadata } = specOf(release);
  const { settings } = scope.workspace;
  const source = await chartSourceOf(release, scope);
  const { revision, name, load, local, declaresOwners, held, doubt } = source;
  const values = valuesOf(release, scope);
  const suspended = isSuspended(release);
  const authored = digest(
    values.content,
    values.sets,
    values.hidden,
    postRenderers,
    at(specOf(release), "chart", "spec", "valuesFiles"),
  );
  const recipe = {
    key: digest(
      idOf(release),
      releaseTargetOf(release),
      revision,
      authored,
      commonMetadata,
      settings.helm,
      typeof load,
    ),
    values: digest(authored, source.valuesFiles),
    chartName: name,
    localChart: local,
    doubt,
    paused: suspended || source.paused,
    held: suspended ? `${idOf(release)} is suspended, so it goes when that resumes.` : held,
  };
  if (typeof load === "string") return { ...recipe, result: { state: "unseen", reason: load } };

  const result = async (): Promise<Inventory> => {
    try {
      const chart = await load();
      const objects = await render(release, chart, values, settings);
      return { state: "built", objects, hidden: values.hidden, chartName: textAt(metadataOf(chart), "name") };
    } catch (error) {
      if (error instanceof ChartError || error instanceof YamlError)
        return { state: "unseen", reason: error.message, failing: error instanceof RenderError };
      throw error;
    }
  };
  return { ...recipe, result, declaresOwners: declaresOwners || textDeclaresOwners(JSON.stringify(values.content)) };
}
