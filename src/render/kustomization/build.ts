import type { BlindSpot } from "../../model/blind-spots.ts";
import { cached } from "../../model/collections.ts";
import { type Fields, textAt, textsAt } from "../../model/fields.ts";
import type { Inventory } from "../../model/inventory.ts";
import { LIMITS } from "../../model/limits.ts";
import type { ObjectRef } from "../../model/objects.ts";
import { KUSTOMIZE_GROUP, keyOf } from "../../model/objects.ts";
import { isKustomizationFile } from "../../model/paths.ts";
import { secretValuesIn, valuesOfLines } from "../../model/secret-values.ts";
import { isEncrypted } from "../../model/sops.ts";
import { digest } from "../../model/text.ts";
import { hasAliases, peekDocuments, toYaml } from "../../model/yaml.ts";
import { bytesOf, isLoaded, loadFiles, mayHold, type TreeFile, textOf } from "../../system/git/trees.ts";
import { type BuildResult, fluxBuild } from "../../system/programs/flux-build.ts";
import { quote } from "../../system/secrets.ts";
import { type Inputs, inputsOf } from "../kustomize/inputs.ts";
import { leastObjectsOf } from "../kustomize/least.ts";
import { partsOf } from "../kustomize/parts.ts";
import { readingOf } from "../kustomize/references.ts";
import type { Workspace } from "../workspace.ts";
import { buildOffline, needsRemote } from "./offline.ts";
import { bytesToBuild, withSchemas } from "./schemas.ts";
import { sealer } from "./seal.ts";
import { keepingDefaults, noteSubstitutions, type Variables, withOwnNames, withPlaceholders } from "./variables.ts";

interface Order {
  readonly owner: ObjectRef;
  readonly spec: Fields;
  readonly path: string;
  readonly variables: Variables;
  readonly strict: boolean;
  /** Fields that are left out of `spec`, since one CLI would drop them and another not. */
  readonly unknownFields: readonly string[];
  readonly offline: boolean;
  readonly workspace: Workspace;
}

const screened = new WeakMap<Buffer, unknown>();

/** Refuses an alias bomb before flux gets to expand it. Each alias can at most double a file. */
function screen(file: TreeFile): void {
  const isLarge = (text: string): boolean =>
    hasAliases(text) && text.length * 2 ** (text.match(/[\s[{,]\*/g)?.length ?? 0) > LIMITS.expandedNodes;
  cached(screened, bytesOf(file), () => isLarge(textOf(file)) && peekDocuments(textOf(file), file.path).length);
}

const SETS_SCHEMA = /(^ {0,2}|[{,] *)["']?(openapi|crds)["']?:/im;
/** These run after the patch that disguises a Kustomization in a shared process, and can select it by its group. */
const COMES_LATE = /\b(configurations|replacements|patchesJson6902|vars|fields)["']?:/i;

/**
 * Whether the build can share a flux process with others. It cannot if it sets `openapi` or `crds`, which would affect
 * every build in the process, or if it overrides the owner label by which we split the output.
 */
function mayShare({ whole, manifests, patches }: Inputs, spec: Fields): boolean {
  const lists = [...patches].filter(({ path }) => isKustomizationFile(path)).map(textOf);
  const declaresOwner = (): boolean => manifests.some((file) => mayHold(file, `${KUSTOMIZE_GROUP}/v1`));
  return (
    !whole &&
    !JSON.stringify(spec.commonMetadata ?? {}).includes(`${KUSTOMIZE_GROUP}/name`) &&
    !lists.some((text) => SETS_SCHEMA.test(text) || (COMES_LATE.test(text) && declaresOwner()))
  );
}

async function attempt(
  { owner, spec, path, variables, strict, workspace }: Order,
  inputs: Inputs,
  offline: boolean,
): Promise<BuildResult> {
  await loadFiles([...inputs.files.values()]);
  inputs.manifests.forEach(screen);
  // Of the whole source, a file over the size limit is left out: if the build needs it, the build says so.
  const files = [...inputs.files].filter(([, file]) => !inputs.whole || isLoaded(file));
  const texts = variables.open ? [JSON.stringify(spec), ...files.map(([, file]) => textOf(file))] : [];
  // flux substitutes only if there is at least one variable, and a CLI before 2.9 drops substituteStrategy.
  const always = variables.open || textAt(spec, "postBuild", "substituteStrategy") === "Always";
  const postBuild = { substitute: { ...(always ? { _: "" } : {}), ...withPlaceholders(variables, texts) } };
  const manifests = new Set(inputs.manifests);
  const isPlaceholder = (name: string): boolean =>
    Object.hasOwn(postBuild.substitute, name) && !Object.hasOwn(variables.values, name);
  const contentOf = (file: TreeFile): string | Uint8Array => {
    const content = readingOf(file) ?? (inputs.whole || !manifests.has(file) ? bytesOf(file) : bytesToBuild(file));
    if (!variables.open) return content;
    const text = typeof content === "string" ? content : textOf(file);
    const kept = keepingDefaults(text, isPlaceholder);
    return kept === text ? content : kept;
  };
  const build = {
    name: owner.name,
    namespace: owner.namespace || "flux-system",
    spec: { ...JSON.parse(keepingDefaults(JSON.stringify(spec), isPlaceholder)), postBuild },
    path,
    strict,
    files: new Map(files.map(([name, file]) => [name, contentOf(file)])),
    directories: inputs.directories,
    least: leastObjectsOf(inputs, spec),
    seconds: workspace.settings.seconds,
  };
  const result = await (offline && inputs.remotes.size > 0
    ? buildOffline(build, inputs, mayShare(inputs, spec))
    : fluxBuild(build, inputs.remotes.size === 0 && mayShare(inputs, spec)));
  return variables.open ? withOwnNames(result) : result;
}

/**
 * Builds a large directory in parts. If a part fails, or two parts declare the same object, it gives undefined, and the
 * caller runs the whole build to get Flux's real error.
 */
async function inParts(order: Order, inputs: Inputs): Promise<BuildResult | undefined> {
  await loadFiles([...inputs.files.values()]);
  const parts = partsOf(inputs, order.path, order.spec);
  if (parts.length === 1) return undefined;
  // Most parts are the same at every commit.
  const { owner, spec, path, variables, strict } = order;
  const keyOfPart = ({ files, directories }: Inputs): string =>
    digest(
      owner,
      spec,
      path,
      variables,
      strict,
      directories,
      [...files].map(([name, { id }]) => [name, id]),
    );
  const results = await Promise.all(
    parts.map((part) => order.workspace.part(keyOfPart(part), () => attempt(order, part, false))),
  );
  const objects = results.flatMap((result) => ("objects" in result ? result.objects : []));
  const ids = new Set(objects.map((object) => keyOf({ ...object, namespace: object.namespace || "default" })));
  return results.every((result) => "objects" in result) && ids.size === objects.length ? { objects } : undefined;
}

function explain(failure: string, { variables, spec }: Order, { manifests, data }: Inputs): string {
  const secrets = [
    ...variables.secrets,
    ...[toYaml(spec), ...manifests.filter(isLoaded).map((file) => readingOf(file) ?? textOf(file))].flatMap((text) =>
      secretValuesIn(text),
    ),
    ...data.filter(isLoaded).map(textOf).flatMap(valuesOfLines),
  ];
  return quote(failure, 900, secrets);
}

/** One Kustomization's inventory, or why there is none. */
export async function buildKustomization(order: Order, inputs: Inputs): Promise<Inventory> {
  const { workspace, path, spec } = order;
  const remotes = [...inputs.remotes.values()].flat();
  let { offline } = order;
  let result = (await inParts(order, inputs)) ?? (await attempt(order, inputs, offline));
  // Files that are no YAML by their names are loaded only now.
  noteSubstitutions(order.variables, spec, inputs.files.values());
  if ("failure" in result && !offline && remotes.length > 0) {
    offline = true;
    result = await attempt(order, inputs, offline);
  }
  if ("failure" in result && !inputs.whole) {
    // Perhaps we missed an input. If so, later keys take in the whole source.
    const retried = await attempt(order, inputsOf(inputs.artifact, path, textsAt(spec, "components"), true), offline);
    if ("objects" in retried) {
      workspace.incompleteInputs.add(inputs.key);
      result = retried;
    }
  }
  if ("failure" in result) {
    // The controller has the SOPS key and can fetch remote bases. A failure for lack of those makes the owner unseen,
    // and not broken.
    if (result.failure.includes("ENC["))
      return { state: "unseen", reason: "it builds only once SOPS has decrypted it", obstacle: "encrypted" };
    if (remotes.length > 0 && needsRemote(result.failure)) {
      const reason = "it builds only with its remote base, which was not fetched";
      return { state: "unseen", reason, obstacle: "remote-base" };
    }
    return { state: "broken", reason: explain(result.failure, order, inputs) };
  }

  const sealed = sealer([...inputs.files.values()]);
  const objects = withSchemas(result.objects, inputs.manifests)
    .filter(({ kind, name, namespace }) => ![kind, name, namespace].some(isEncrypted))
    .map(sealed);
  const hidden: BlindSpot[] = [];
  for (const remote of offline ? remotes : []) {
    const reason = `its remote base ${remote.replace(/\/\/[^/@]*@/, "//")} was not fetched`;
    hidden.push({ reason, obstacle: "remote-base" });
  }
  for (const field of order.unknownFields)
    hidden.push({ reason: `its field ${field} is not one that the guard knows` });
  if (objects.length < result.objects.length)
    hidden.push({ reason: "the kind or name of one of its manifests is encrypted", obstacle: "encrypted" });
  return { state: "built", objects, hidden };
}
