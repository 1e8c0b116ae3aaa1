import { partition, uniqBy } from "es-toolkit";
import { fieldsAt, listAt, mergeFields, omit } from "../../model/fields.ts";
import {
  annotationOf,
  idOf,
  KUSTOMIZE_GROUP,
  type KubeObject,
  keyOf,
  objectOf,
  objectsOf,
  specOf,
} from "../../model/objects.ts";
import { releaseTargetOf } from "../../model/owners.ts";
import { secretValuesIn } from "../../model/secret-values.ts";
import { parseDocuments, toYaml, YamlError } from "../../model/yaml.ts";
import { fluxBuildText, fluxPatch } from "../../system/programs/flux-build.ts";
import { helm, NO_CLUSTER, onFreeCore } from "../../system/programs/programs.ts";
import { crashed, cutShort } from "../../system/programs/run.ts";
import { withScratch, writeFiles } from "../../system/scratch.ts";
import { quote } from "../../system/secrets.ts";
import { type Chart, RenderError } from "../sources/charts/chart.ts";
import type { Values } from "./inputs.ts";
import { layersOf } from "./values.ts";

/** All that one run of `helm template` needs. */
export interface RenderOrder {
  readonly release: KubeObject;
  readonly chart: Chart;
  readonly values: Values;
  readonly kubeVersion: string;
  /** The policy does not say which version the cluster runs. */
  readonly assumesVersion: boolean;
  readonly apiVersions: readonly string[];
  readonly postRendersHooks: boolean;
  readonly seconds: number;
  readonly upgrade?: boolean;
  /** Has helm check the values against the chart's schema. */
  readonly validates?: boolean;
}

/** The chart's schema refuses the values. helm's own words can quote a secret value, so they are left out. */
export class SchemaError extends RenderError {}

/**
 * We add this hook to every chart, to notice output that was cut short, in which objects would look deleted. helm
 * prints hooks last and sorts them by kind, so complete output ends with it.
 */
const LAST_HOOK =
  '{ apiVersion: v1, kind: zzzEnd, metadata: { name: end, annotations: { "helm.sh/hook": post-install } } }';

function template({
  release,
  chart,
  values,
  kubeVersion,
  apiVersions,
  seconds,
  upgrade,
  validates,
}: RenderOrder): Promise<string> {
  const { releaseName, targetNamespace } = releaseTargetOf(release);
  return onFreeCore(() =>
    withScratch("render", async (cwd) => {
      // The chart's .helmignore was applied when it was packaged. Empty it, so that helm leaves out nothing more.
      writeFiles(`${cwd}/chart`, [...chart, [".helmignore", ""], ["templates/flux-prune-guard-end.yaml", LAST_HOOK]]);
      const layers = new Map(layersOf(values).map((text, index) => [`values-${index}.yaml`, text]));
      writeFiles(cwd, layers);
      const flags = [
        "--skip-tests",
        ...(validates ? [] : ["--skip-schema-validation"]),
        `--kube-version=${kubeVersion}`,
        ...(upgrade ? ["--is-upgrade"] : []),
      ];
      const args = [
        ...flags,
        ...[...layers.keys()].map((file) => `--values=${file}`),
        ...apiVersions.map((each) => `--api-versions=${each}`),
        ...values.sets.map(({ flag }) => flag),
        `--namespace=${targetNamespace}`,
      ];
      const label = `helm template of ${idOf(release)}`;
      const options = { label, seconds, cwd, env: NO_CLUSTER };
      const { exitCode, stdout, stderr } = await helm(["template", ...args, "--", releaseName, "./chart"], options);
      if (exitCode === 0 && !stdout.trimEnd().endsWith(LAST_HOOK)) throw cutShort(label);
      if (exitCode === 0) return stdout.slice(0, stdout.lastIndexOf(LAST_HOOK));
      if (exitCode !== 1 || !stderr.includes("Error:")) throw crashed(label, exitCode);
      if (validates && stderr.includes("specifications of the schema")) throw new SchemaError("its values do not fit");
      const reason = stderr.slice(stderr.indexOf("Error:") + 6).replace(/Use --debug.*/s, "");
      throw new RenderError(`its chart does not render (${quote(reason, 300, values.secrets)})`, "build-error");
    }),
  );
}

/** We post-render with `flux build`, which adds a Kustomization's labels. helm-controller's post-renderer adds none. */
function withoutOwnerLabels({ body }: KubeObject): KubeObject {
  const labels = omit(fieldsAt(body, "metadata", "labels"), [
    `${KUSTOMIZE_GROUP}/name`,
    `${KUSTOMIZE_GROUP}/namespace`,
  ]);
  return objectOf({ ...body, metadata: { ...fieldsAt(body, "metadata"), labels } });
}

/**
 * helm prints a template's YAML as it is written, and Go's parser accepts some YAML that ours refuses. In that case we
 * have flux read the output and print it again.
 */
async function objectsRendered(order: RenderOrder): Promise<KubeObject[]> {
  const text = await template(order);
  try {
    return objectsOf(parseDocuments(text, `The output of helm template of ${idOf(order.release)}`));
  } catch (error) {
    const result = error instanceof YamlError && (await fluxBuildText(text, {}, order.seconds));
    if (result && "objects" in result) return result.objects.map(withoutOwnerLabels);
    throw error;
  }
}

/** The manifest that Helm stores for a release, and its hooks: templates, post-renderers, then `commonMetadata`. */
export async function renderChart(order: RenderOrder): Promise<KubeObject[]> {
  const { release, values, postRendersHooks, seconds } = order;
  const spec = specOf(release);
  const [hooks, manifest] = partition(
    await objectsRendered(order),
    (object) => annotationOf(object, "helm.sh/hook") !== "",
  );
  // Kustomize refuses two objects of one name, which a hook and a template can have.
  const toPostRender = postRendersHooks ? uniqBy([...manifest, ...hooks], keyOf) : manifest;
  let objects = toPostRender;
  for (const renderer of listAt(spec, "postRenderers")) {
    const result = await fluxPatch(objects, fieldsAt(renderer, "kustomize"), seconds);
    if ("failure" in result) {
      const secrets = [...values.secrets, ...secretValuesIn(toYaml([renderer, ...objects.map(({ body }) => body)]))];
      throw new RenderError(`its post-renderer fails (${quote(result.failure, 300, secrets)})`, "build-error");
    }
    objects = result.objects.map(withoutOwnerLabels);
  }
  const { targetNamespace } = releaseTargetOf(release);
  return [...objects, ...hooks.filter((hook) => !toPostRender.includes(hook))].map(({ body, namespace }) =>
    objectOf(
      mergeFields(body, { metadata: { ...fieldsAt(spec, "commonMetadata"), namespace: namespace || targetNamespace } }),
    ),
  );
}
