import { cached } from "../../collections.ts";
import { bytesOf, isLoaded, loadFiles, type TreeFile, textOf } from "../../git/trees.ts";
import { type Fields, fieldsAt, omit, textAt, textsAt } from "../../model/fields.ts";
import { idOf, type KubeObject, specOf } from "../../model/objects.ts";
import { cleanPath } from "../../model/paths.ts";
import { hasAliases, peekDocuments } from "../../model/yaml.ts";
import { isSuspended, sourceRefOf } from "../../plan/owners.ts";
import type { Inventory } from "../../plan/types.ts";
import { clip, digest, oneLine } from "../../text.ts";
import type { Recipe, Scope } from "../recipe.ts";
import { redact, secretValuesIn, valuesOfLines } from "../redact.ts";
import { resolveSource } from "../sources/resolve.ts";
import { type BuildResult, fluxBuild } from "./flux-build.ts";
import { type Inputs, inputsOf } from "./inputs.ts";
import { buildOffline, needsRemote } from "./offline.ts";
import { fileDeclaresOwners } from "./search.ts";
import { slimBytesOf } from "./slim.ts";
import { isEncrypted, withSeal } from "./sops.ts";
import { hasPlaceholder, type Variables, variablesOf, withPlaceholders } from "./variables.ts";

/** These steer the controller and never the build. Any other field, known to us or not, is part of the key. */
const CONTROLLER_FIELDS = (
  "interval retryInterval timeout dependsOn healthChecks healthCheckExprs wait prune force suspend sourceRef path " +
  "decryption kubeConfig serviceAccountName deletionPolicy postBuild"
).split(" ");

interface Job {
  readonly object: KubeObject;
  readonly spec: Fields;
  readonly path: string;
  readonly variables: Variables;
  readonly scope: Scope;
}

const screened = new Map<string, unknown>();

/** Refuses an alias bomb before flux gets to expand it. */
function screen(file: TreeFile): void {
  cached(screened, file.id, () => hasAliases(textOf(file)) && peekDocuments(textOf(file), file.path).length);
}

async function attempt(
  { object, spec, path, variables, scope }: Job,
  inputs: Inputs,
  offline: boolean,
): Promise<BuildResult> {
  await loadFiles([...inputs.files.values()]);
  inputs.manifests.forEach(screen);
  // Of the whole source, a file over the size limit is left out: if the build needs it, the build says so.
  const files = [...inputs.files].filter(([, file]) => !inputs.whole || isLoaded(file));
  const texts = variables.open ? [JSON.stringify(spec), ...files.map(([, file]) => textOf(file))] : [];
  const postBuild = {
    ...omit(fieldsAt(specOf(object), "postBuild"), ["substituteFrom"]),
    substitute: withPlaceholders(variables, texts),
  };
  const manifests = new Set(inputs.manifests);
  const build = {
    name: object.name,
    namespace: object.namespace || "flux-system",
    spec: { ...spec, postBuild },
    path,
    files: new Map(
      files.map(([name, file]) => [name, inputs.whole || !manifests.has(file) ? bytesOf(file) : slimBytesOf(file)]),
    ),
    directories: inputs.directories,
    seconds: scope.workspace.settings.seconds,
  };
  return offline && inputs.remotes.size > 0 ? buildOffline(build, inputs) : fluxBuild(build);
}

function explain(failure: string, { variables }: Job, inputs: Inputs): string {
  const data = [...inputs.files.values()].filter((file) => !inputs.whole && !inputs.manifests.includes(file));
  const secrets = [
    ...variables.secrets,
    ...inputs.manifests.flatMap((file) => secretValuesIn(textOf(file))),
    ...data.flatMap((file) => valuesOfLines(textOf(file))),
  ];
  return clip(oneLine(redact(failure, secrets)), 900);
}

async function build(job: Job, inputs: Inputs): Promise<Inventory> {
  const { scope, path, spec } = job;
  const remotes = [...inputs.remotes.values()].flat();
  let offline = scope.offline;
  let result = await attempt(job, inputs, offline);
  if ("failure" in result && !offline && remotes.length > 0) {
    offline = true;
    result = await attempt(job, inputs, offline);
  }
  if ("failure" in result && !inputs.whole) {
    // Perhaps we missed an input. If so, later keys take in the whole source.
    const retried = await attempt(job, inputsOf(inputs.artifact, path, textsAt(spec, "components"), true), offline);
    if ("objects" in retried) {
      scope.workspace.incompleteInputs.add(inputs.key);
      result = retried;
    }
  }
  if ("failure" in result) {
    // The controller has what we lack, so it may well build.
    const lacking = result.failure.includes("ENC[")
      ? "it builds only once SOPS has decrypted it"
      : remotes.length > 0 &&
        needsRemote(result.failure) &&
        "it builds only with its remote base, which was not fetched";
    return lacking
      ? { state: "unseen", reason: lacking }
      : { state: "broken", reason: explain(result.failure, job, inputs) };
  }

  const objects = result.objects
    .filter(({ kind, name, namespace }) => ![kind, name, namespace].some(isEncrypted))
    .map((object) => withSeal(object, inputs.manifests));
  const hidden = [
    ...(offline ? remotes : []).map(
      (remote) => `its remote base ${remote.replace(/\/\/[^/@]*@/, "//")} was not fetched`,
    ),
    ...(objects.length < result.objects.length ? ["the kind or name of one of its manifests is encrypted"] : []),
  ];
  return { state: "built", objects, hidden };
}

export async function kustomizationRecipe(object: KubeObject, scope: Scope): Promise<Recipe> {
  const spec = omit(specOf(object), CONTROLLER_FIELDS);
  const path = cleanPath(textAt(specOf(object), "path"));
  const source = await resolveSource(sourceRefOf(object), scope);
  const variables = variablesOf(object, scope);
  const suspended = isSuspended(object) ? `${idOf(object)} is suspended, so it goes when that resumes.` : undefined;
  const state = {
    held: suspended ?? source.held,
    paused: suspended !== undefined || source.paused,
    trailing: source.trailing,
    doubt: source.doubt,
  };
  const keyWith = (content: unknown): string =>
    digest(object.namespace, object.name, path, spec, variables.values, variables.open, variables.sealed, content);

  if (!source.artifact)
    return { ...state, key: keyWith(source.revision), result: source.problem, unmapped: source.unmapped };
  if (hasPlaceholder(path)) {
    const reason = `its path, ${path}, has a variable that only the cluster knows`;
    return {
      ...state,
      key: keyWith(""),
      result: { state: "unseen", reason },
      unmapped: `${idOf(object)}: set its variables`,
    };
  }
  const components = textsAt(spec, "components");
  const narrow = inputsOf(source.artifact, path, components);
  const inputs = scope.workspace.incompleteInputs.has(narrow.key)
    ? inputsOf(source.artifact, path, components, true)
    : narrow;
  const pathMissing = !source.artifact.directories.has(path) && !inputs.unseen;
  const remote = inputs.remotes.size > 0;
  const recipe = {
    ...state,
    inputs,
    pathMissing,
    variables: variables.values,
    sealed: variables.sealed,
    key: keyWith([inputs.key, pathMissing, remote && scope.offline]),
  };

  if (inputs.unseen) return { ...recipe, result: { state: "unseen", reason: inputs.unseen } };
  if (pathMissing) return { ...recipe, result: { state: "broken", reason: `its path ./${path} is not in the source` } };
  // What cannot be followed now may have declared owners when it last built, and those go on reconciling.
  const unfollowed = inputs.error !== undefined || inputs.missing.length > 0;
  const declaresOwners = inputs.manifests.some(fileDeclaresOwners) || (remote && !scope.offline) || unfollowed;
  if (inputs.error) return { ...recipe, declaresOwners, result: { state: "broken", reason: inputs.error } };
  return { ...recipe, declaresOwners, result: () => build({ object, spec, path, variables, scope }, inputs) };
}
