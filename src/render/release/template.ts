import { GuardError } from "../../errors.ts";
import { fieldsAt, listAt, mergeFields, omit } from "../../model/fields.ts";
import {
  annotationOf,
  idOf,
  KUSTOMIZE_GROUP,
  type KubeObject,
  objectOf,
  objectsOf,
  specOf,
} from "../../model/objects.ts";
import { releaseTargetOf } from "../../model/owners.ts";
import { redact } from "../../model/redact.ts";
import { parseDocuments } from "../../model/yaml.ts";
import { withScratch, writeFiles } from "../../scratch.ts";
import { type Chart, RenderError } from "../../sources/charts/chart.ts";
import { clip, oneLine } from "../../text.ts";
import { fluxPatch } from "../../tools/flux-build.ts";
import { helm, NO_CLUSTER, onFreeCore } from "../../tools/programs.ts";
import type { WorkspaceSettings } from "../workspace.ts";
import type { Values } from "./values.ts";

type Settings = Pick<WorkspaceSettings, "helm" | "seconds">;

const KUBE_VERSION = "1.34.0";

function template(release: KubeObject, chart: Chart, values: Values, settings: Settings): Promise<KubeObject[]> {
  const { releaseName, targetNamespace } = releaseTargetOf(release);
  const { kubeVersion = KUBE_VERSION, apiVersions = [] } = settings.helm;
  return onFreeCore(() =>
    withScratch("render", async (cwd) => {
      writeFiles(`${cwd}/chart`, chart);
      const layers = new Map(values.layers.map((text, index) => [`values-${index}.yaml`, text]));
      writeFiles(cwd, layers);
      // A schema can refer to any URL, so it is never loaded.
      const flags = ["--no-hooks", "--skip-schema-validation", `--kube-version=${kubeVersion}`];
      const args = [
        ...flags,
        ...[...layers.keys()].map((file) => `--values=${file}`),
        ...apiVersions.map((each) => `--api-versions=${each}`),
        ...values.sets,
        `--namespace=${targetNamespace}`,
      ];
      const label = `helm template of ${idOf(release)}`;
      const options = { label, seconds: settings.seconds, cwd, env: NO_CLUSTER };
      const { exitCode, stdout, stderr } = await helm(["template", ...args, "--", releaseName, "./chart"], options);
      if (exitCode === 0) return objectsOf(parseDocuments(stdout, `The output of ${label}`));
      if (exitCode !== 1 || !stderr.includes("Error:"))
        throw new GuardError(`${label} crashed, with exit code ${exitCode}.`);
      const reason = stderr.slice(stderr.indexOf("Error:") + 6).replace(/Use --debug.*/s, "");
      throw new RenderError(`its chart does not render (${clip(oneLine(redact(reason, values.secrets)), 300)})`);
    }),
  );
}

/** flux labels what it builds as its own, which a post-renderer does not. */
function withoutOwnerLabels({ body }: KubeObject): KubeObject {
  const labels = omit(fieldsAt(body, "metadata", "labels"), [
    `${KUSTOMIZE_GROUP}/name`,
    `${KUSTOMIZE_GROUP}/namespace`,
  ]);
  return objectOf({ ...body, metadata: { ...fieldsAt(body, "metadata"), labels } });
}

/** The manifest that Helm stores for a release: templates, post-renderers, then `commonMetadata`. */
export async function render(
  release: KubeObject,
  chart: Chart,
  values: Values,
  settings: Settings,
): Promise<KubeObject[]> {
  const spec = specOf(release);
  let objects = (await template(release, chart, values, settings)).filter(
    (object) => !annotationOf(object, "helm.sh/hook"),
  );
  for (const renderer of listAt(spec, "postRenderers")) {
    const result = await fluxPatch(objects, fieldsAt(renderer, "kustomize"), settings.seconds);
    if ("failure" in result)
      throw new RenderError(`its post-renderer fails (${clip(oneLine(redact(result.failure, values.secrets)), 300)})`);
    objects = result.objects.map(withoutOwnerLabels);
  }
  const { targetNamespace } = releaseTargetOf(release);
  return objects.map(({ body, namespace }) =>
    objectOf(
      mergeFields(body, { metadata: { ...fieldsAt(spec, "commonMetadata"), namespace: namespace || targetNamespace } }),
    ),
  );
}
