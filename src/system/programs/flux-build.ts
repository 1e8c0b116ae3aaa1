import type { Fields } from "../../model/fields.ts";
import { listAt } from "../../model/fields.ts";
import { type KubeObject, objectsOf } from "../../model/objects.ts";
import { parseDocuments, toYaml } from "../../model/yaml.ts";
import { buildWithOthers } from "./flux-batch.ts";
import type { Build, Failure } from "./flux-run.ts";
import { labelOfBuild, runFlux } from "./flux-run.ts";
import { onFreeCore } from "./programs.ts";
import { cutShort } from "./run.ts";

export type BuildResult = { readonly objects: KubeObject[] } | Failure;

async function runBuild(build: Build): Promise<BuildResult> {
  const output = await onFreeCore(() => runFlux(build));
  return typeof output === "string"
    ? { objects: objectsOf(parseDocuments(output, `The output of ${labelOfBuild(build)}`)) }
    : output;
}

/** The same Kustomization, over known objects that are more and larger than these. */
function probeFor(build: Build, objects: readonly KubeObject[]): Build {
  const manifests = [...objects.map(({ body }) => toYaml(body)), ""].map((text, index) =>
    toYaml({ apiVersion: "v1", kind: "ConfigMap", metadata: { name: `probe-${index}` }, data: { text } }),
  );
  return { ...build, spec: {}, path: "", files: new Map([["probe.yaml", manifests.join("---\n")]]) };
}

/**
 * Builds one Kustomization. Cut-off output would look like deletions, but flux also drops some documents on purpose. So
 * a build with too few objects is trusted only if a second run gives as many, and a longer build of known objects comes
 * out complete.
 */
export async function fluxBuild(build: Build, mayShare = false): Promise<BuildResult> {
  const objects = mayShare && (await buildWithOthers(build));
  if (objects && objects.length >= (build.least ?? 0)) return { objects };
  const result = await runBuild(build);
  if ("failure" in result || result.objects.length >= Math.max(build.least ?? 0, 1)) return result;
  const counts = await Promise.all(
    [build, probeFor(build, result.objects)].map(async (each) => listAt(await runBuild(each), "objects").length),
  );
  if (counts[0] !== result.objects.length || counts[1] !== result.objects.length + 1)
    throw cutShort(labelOfBuild(build));
  return result;
}

/** Builds YAML that is in no file. */
export const fluxBuildText = (text: string, spec: Fields, seconds: number): Promise<BuildResult> =>
  fluxBuild({
    name: "patches",
    namespace: "flux-system",
    spec,
    path: "",
    files: new Map([["objects.yaml", text]]),
    directories: [],
    seconds,
  });

/** Applies Kustomize patches and images to objects that are in no file. */
export const fluxPatch = (objects: readonly KubeObject[], spec: Fields, seconds: number): Promise<BuildResult> =>
  fluxBuildText(objects.map(({ body }) => toYaml(body)).join("---\n"), spec, seconds);
