import { omit, textAt, textsAt } from "../../model/fields.ts";
import { idOf, referenceFrom, SOURCE_GROUP } from "../../model/objects.ts";
import { cleanPath } from "../../model/paths.ts";
import { hasPlaceholder } from "../../model/placeholders.ts";
import type { Renderer } from "../job.ts";
import { buildKustomization } from "./build.ts";
import { readUnparsed } from "./reading.ts";
import { noteSubstitutions, variablesOf } from "./variables.ts";

/** These steer the controller and never the build. */
export const CONTROLLER_FIELDS = (
  "interval retryInterval timeout dependsOn healthChecks healthCheckExprs wait prune force suspend sourceRef " +
  "decryption kubeConfig serviceAccountName deletionPolicy ignore buildMetadata validation"
).split(" ");

/** The fields that every flux CLI which we accept builds alike. */
export const BUILD_FIELDS =
  "targetNamespace namePrefix nameSuffix commonMetadata components ignoreMissingComponents patches images postBuild".split(
    " ",
  );

export const renderKustomization: Renderer = async (reads) => {
  const { owner, workspace } = reads;
  const whole = reads.spec(CONTROLLER_FIELDS);
  const spec = omit(whole, [...CONTROLLER_FIELDS, "path"]);
  const unknownFields = Object.keys(omit(spec, BUILD_FIELDS));
  const strict = spec.postBuild !== undefined && reads.setting(({ flux }) => flux.strictSubstitution);
  const path = cleanPath(textAt(whole, "path"));
  const source = await reads.source(referenceFrom(owner, whole.sourceRef, SOURCE_GROUP), path);
  const variables = reads.objects(() => variablesOf(spec.postBuild, reads));

  if (!source.artifact) return { result: source.problem, unmapped: source.unmapped };
  if (hasPlaceholder(path)) {
    const reason = `its path, ${path}, has a variable that only the cluster knows`;
    return {
      result: { state: "unseen", reason, obstacle: "unknown-variable" },
      unmapped: `${idOf(owner)}: set its variables`,
    };
  }
  const components = textsAt(spec, "components");
  await readUnparsed(source.artifact, path, components, workspace.settings.seconds);
  const inputs = reads.inputs(source.artifact, path, components);
  noteSubstitutions(variables, spec, inputs.files.values());
  const pathMissing = !source.artifact.directories.has(path) && !inputs.unseen;
  const offline = inputs.remotes.size > 0 && reads.setting((world) => world.offline);
  const prepared = { inputs, pathMissing, variables };

  if (inputs.unseen) return { ...prepared, result: { state: "unseen", ...inputs.unseen } };
  const reason = pathMissing ? `its path ./${path} is not in the source` : inputs.error;
  if (reason) return { ...prepared, result: { state: "broken", reason } };
  return {
    ...prepared,
    result: () =>
      buildKustomization(
        { owner, spec: omit(spec, unknownFields), unknownFields, path, variables, strict, offline, workspace },
        inputs,
      ),
  };
};
