import { GuardError } from "../../errors.ts";
import { listAt, omit, textAt } from "../../model/fields.ts";
import { idOf, type KubeObject, OPERATOR_GROUP, objectsOf, specOf } from "../../model/objects.ts";
import { parseDocuments, toYaml } from "../../model/yaml.ts";
import { isOperatorPaused } from "../../plan/shields.ts";
import type { Inventory } from "../../plan/types.ts";
import { withScratch, writeFiles } from "../../scratch.ts";
import { clip, digest, oneLine } from "../../text.ts";
import { findFluxOperator, NO_CLUSTER, onFreeCore } from "../../tools/programs.ts";
import { run } from "../../tools/run.ts";
import type { Recipe, Scope } from "../recipe.ts";
import { redact, secretValuesIn } from "../redact.ts";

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

export async function resourceSetRecipe(set: KubeObject, scope: Scope): Promise<Recipe> {
  const providers = listAt(specOf(set), "inputsFrom").map((entry) => {
    const ref = {
      group: OPERATOR_GROUP,
      kind: "ResourceSetInputProvider",
      namespace: set.namespace,
      name: textAt(entry, "name"),
    };
    return ref.name ? scope.find(ref, true)?.object : undefined;
  });
  const statics = providers.filter((each): each is KubeObject => each !== undefined && specOf(each).type === "Static");
  const paused = isOperatorPaused(set);
  const recipe = {
    key: digest(
      idOf(set),
      omit(specOf(set), CONTROLLER_FIELDS),
      providers.map((each) => each && specOf(each)),
    ),
    paused,
    held: paused ? `${idOf(set)} is paused, so it goes when that resumes.` : undefined,
  };
  const program = await findFluxOperator();
  if (!program)
    return { ...recipe, result: { state: "unseen", reason: "flux-operator, which renders it, is not on PATH" } };
  if (statics.length < providers.length) {
    return {
      ...recipe,
      result: { state: "unseen", reason: "its inputs come from a provider that only the cluster can ask" },
    };
  }
  // Its templates can put any kind together, and there are few of them.
  return {
    ...recipe,
    declaresOwners: true,
    result: () => render(program, set, statics, scope.workspace.settings.seconds),
  };
}
