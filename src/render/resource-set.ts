import { GuardError } from "../errors.ts";
import { at, type Fields, listAt, omit, textAt } from "../model/fields.ts";
import type { Inventory } from "../model/inventory.ts";
import { idOf, type KubeObject, OPERATOR_GROUP, objectOf, objectsOf, specOf } from "../model/objects.ts";
import { redact, secretValuesIn } from "../model/redact.ts";
import { matchesSelector } from "../model/selector.ts";
import { parseDocuments, toYaml } from "../model/yaml.ts";
import { withScratch, writeFiles } from "../scratch.ts";
import { clip, oneLine } from "../text.ts";
import { findFluxOperator, NO_CLUSTER, onFreeCore } from "../tools/programs.ts";
import { run } from "../tools/run.ts";
import type { Renderer } from "./job.ts";
import type { Reads } from "./reads.ts";

const CONTROLLER_FIELDS = ["dependsOn", "serviceAccountName", "wait"];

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
        ...(providers.length > 0 ? ["--inputs-from-provider", "providers.yaml"] : []),
      ];
      const label = `flux-operator build of ${idOf(set)}`;
      const { exitCode, stdout, stderr } = await run(program, args, { label, seconds, cwd, env: NO_CLUSTER });
      if (exitCode === 0)
        return { state: "built", objects: objectsOf(parseDocuments(stdout, `The output of ${label}`)) };
      if (exitCode !== 1) throw new GuardError(`${label} crashed, with exit code ${exitCode}.`);
      // An error to the CLI; to the operator it is an empty inventory, and all is pruned.
      if (stderr.includes("no objects were generated")) return { state: "built", objects: [] };
      return { state: "broken", reason: clip(oneLine(redact(stderr.replace("✗", ""), secretValuesIn(manifest))), 900) };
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
    () => providersOf(spec, reads),
    (all) => all.map((each) => each && [each.name, specOf(each)]),
  );
  const statics = providers.filter((each): each is KubeObject => each !== undefined && specOf(each).type === "Static");
  const program = await findFluxOperator();
  if (!program) return { result: { state: "unseen", reason: "flux-operator, which renders it, is not on PATH" } };
  if (statics.length < providers.length)
    return { result: { state: "unseen", reason: "its inputs come from a provider that only the cluster can ask" } };
  const { name, namespace, kind } = reads.owner;
  const set = objectOf({ apiVersion: `${OPERATOR_GROUP}/v1`, kind, metadata: { name, namespace }, spec });
  return { result: () => render(program, set, statics, reads.workspace.settings.seconds) };
};
