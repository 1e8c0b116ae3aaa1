import { deflateSync } from "node:zlib";
import { compact, uniq } from "es-toolkit";
import { GuardError } from "../model/errors.ts";
import { at, type Fields, listAt, omit, textAt } from "../model/fields.ts";
import type { Inventory } from "../model/inventory.ts";
import { idOf, type KubeObject, OPERATOR_GROUP, objectOf, objectsOf, specOf } from "../model/objects.ts";
import { placeholderFor } from "../model/placeholders.ts";
import { secretValuesIn } from "../model/secret-values.ts";
import { matchesSelector } from "../model/selector.ts";
import { satisfies } from "../model/semver.ts";
import { parseDocuments, toYaml } from "../model/yaml.ts";
import { NO_CLUSTER, type Operator, onFreeCore } from "../system/programs/programs.ts";
import { crashed, cutShort, run } from "../system/programs/run.ts";
import { withScratch, writeFiles } from "../system/scratch.ts";
import { quote } from "../system/secrets.ts";
import type { Renderer } from "./job.ts";
import type { Reads } from "./reads.ts";
import { readAsChildren } from "./set-children.ts";

const CONTROLLER_FIELDS = ["dependsOn", "serviceAccountName", "wait"];

/**
 * The first version of the flux-operator CLI that reads each field. An older one ignores the field without an error,
 * and so renders too few objects.
 */
const SINCE: Readonly<Record<string, string>> = {
  resources: "0.14.0",
  resourcesTemplate: "0.14.0",
  inputs: "0.14.0",
  commonMetadata: "0.14.0",
  inputsFrom: "0.25.0",
  inputStrategy: "0.29.0",
  "inputStrategy.includeEmptyProviders": "0.48.0",
  steps: "0.53.0",
};

function requireFields({ path, version }: Operator, set: KubeObject): void {
  const [field, since] =
    Object.entries(SINCE).find(
      ([key, first]) => version && at(specOf(set), ...key.split(".")) && satisfies(`<${first}`, version),
    ) ?? [];
  if (field)
    throw new GuardError(
      `${path} is version ${version}; ${idOf(set)} has ${field}, which needs flux-operator ${since} or later. Upgrade it, or take it off PATH.`,
    );
}

/**
 * In the cluster, a Static provider's `id` comes from its UID, which Git does not show. The CLI uses the Adler-32
 * checksum of the provider's name instead, so we replace that number with a placeholder.
 */
function withUnknownIds(output: string, providers: readonly KubeObject[]): string {
  return providers.reduce((text, { name }) => {
    // A zlib stream ends with the Adler-32 of its input.
    const checksum = deflateSync(name).subarray(-4).readUInt32BE();
    return text.replace(
      new RegExp(String.raw`(?<!\d)${checksum}(?!\d)`, "g"),
      placeholderFor(`ID_OF_${name.replace(/\W/g, "_")}`),
    );
  }, output);
}

function render(
  program: string,
  set: KubeObject,
  providers: readonly KubeObject[],
  seconds: number,
): Promise<Inventory> {
  return onFreeCore(() =>
    withScratch("resourceset", async (cwd): Promise<Inventory> => {
      const manifest = toYaml(set.body);
      writeFiles(cwd, [
        ["set.yaml", manifest],
        ["providers.yaml", providers.map(({ body }) => toYaml(body)).join("---\n")],
      ]);
      const args = [
        "build",
        "resourceset",
        "-f",
        "set.yaml",
        ...(specOf(set).inputsFrom ? ["--inputs-from-provider", "providers.yaml"] : []),
      ];
      const label = `flux-operator build of ${idOf(set)}`;
      const { exitCode, stdout, stderr } = await run(program, args, { label, seconds, cwd, env: NO_CLUSTER });
      if (exitCode === 0 && !stdout.endsWith("\n")) throw cutShort(label);
      if (exitCode === 0)
        return {
          state: "built",
          objects: objectsOf(parseDocuments(withUnknownIds(stdout, providers), `The output of ${label}`)),
        };
      if (exitCode !== 1) throw crashed(label, exitCode);
      // The CLI calls this an error. In the cluster the operator applies the empty set, and prunes everything.
      if (stderr.includes("no objects were generated")) return { state: "built", objects: [] };
      return { state: "broken", reason: quote(stderr.replace("✗", ""), 900, secretValuesIn(manifest)) };
    }),
  );
}

/** The providers that `inputsFrom` names or selects. One that is named and not in Git is undefined. */
function providersOf(spec: Fields, reads: Reads): (KubeObject | undefined)[] {
  const kind = { group: OPERATOR_GROUP, kind: "ResourceSetInputProvider", namespace: reads.owner.namespace };
  return listAt(spec, "inputsFrom").flatMap((entry) => {
    const name = textAt(entry, "name");
    if (name) return reads.find({ ...kind, name });
    return reads.list(kind, false).filter((provider) => matchesSelector(at(entry, "selector"), provider));
  });
}

export const renderResourceSet: Renderer = async (reads) => {
  const spec = omit(reads.spec(CONTROLLER_FIELDS), CONTROLLER_FIELDS);
  const providers = reads.objects(
    () => uniq(providersOf(spec, reads)),
    (all) => all.map((each) => each && [each.name, specOf(each), at(each.body, "metadata", "labels")]),
  );
  const statics = providers.filter((each): each is KubeObject => each !== undefined && specOf(each).type === "Static");
  const unknown = Object.keys(spec).find((field) => !Object.hasOwn(SINCE, field));
  if (unknown) return { result: { state: "unseen", reason: `its field ${unknown} is newer than the guard` } };
  const operator = await reads.workspace.fluxOperator();
  if (typeof operator === "string") {
    await readAsChildren(spec, compact(providers), reads);
    return { result: { state: "unseen", reason: operator, obstacle: "no-flux-operator" } };
  }
  if (statics.length < providers.length) {
    const reason = "its inputs come from a provider that only the cluster can ask";
    return { result: { state: "unseen", reason, obstacle: "dynamic-inputs" } };
  }
  const { name, namespace, kind } = reads.owner;
  const set = objectOf({ apiVersion: `${OPERATOR_GROUP}/v1`, kind, metadata: { name, namespace }, spec });
  requireFields(operator, set);
  return { result: () => render(operator.path, set, statics, reads.workspace.settings.seconds) };
};
