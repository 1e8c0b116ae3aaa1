import { at } from "../../model/fields.ts";
import { objectsIn } from "../../model/inventory.ts";
import { isIrreplaceable } from "../../model/irreplaceable.ts";
import { annotationOf, isDefinition, type KubeObject, keyOf, specOf } from "../../model/objects.ts";
import type { Owner } from "../../model/owners.ts";
import type { Loss } from "./context.ts";
import type { Fate } from "./types.ts";

type Action = "install" | "upgrade" | "uninstall";

const listed = (object: KubeObject, key: string): string[] =>
  annotationOf(object, key)
    .toLowerCase()
    .split(/\s*,\s*/)
    .map((each) => each.trim())
    .filter(Boolean);

const hooksOf = ({ inventory }: Owner): readonly KubeObject[] =>
  (objectsIn(inventory) && inventory.state === "built" && inventory.hooks) || [];

/**
 * What Helm deletes to run the hooks of `runner`. With no delete policy, it deletes a hook's object before it makes it.
 * That is how a Job runs again, so only what cannot be made anew is a loss.
 */
export function hookLosses(before: Owner, runner: Owner, action: Action, fate: Fate): Loss[] {
  if (at(specOf(runner.object), action, "disableHooks") === true) return [];
  const event = action === "uninstall" ? "delete" : action;
  const policiesOf = (hook: KubeObject): string[] => listed(hook, "helm.sh/hook-delete-policy");
  const standing = [
    ...objectsIn(before.inventory),
    ...hooksOf(before).filter((hook) => !policiesOf(hook).includes("hook-succeeded")),
  ];
  return hooksOf(runner)
    .filter((hook) => listed(hook, "helm.sh/hook").some((each) => each.endsWith(`-${event}`)))
    .filter((hook) => policiesOf(hook).join() !== "hook-failed" && !isDefinition(hook) && isIrreplaceable(hook))
    .flatMap((hook) => standing.find((object) => keyOf(object) === keyOf(hook)) ?? [])
    .map((object) => ({
      owner: before,
      object,
      cause: "recreated",
      fate,
      reason: `It is a Helm hook, which the ${action} deletes and makes anew, whatever protects it.`,
    }));
}
