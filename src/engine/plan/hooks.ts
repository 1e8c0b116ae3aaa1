import { at } from "../../model/fields.ts";
import { objectsIn } from "../../model/inventory.ts";
import { isIrreplaceable } from "../../model/irreplaceable.ts";
import { annotationOf, isDefinition, type KubeObject, keyOf, specOf } from "../../model/objects.ts";
import type { Owner } from "../../model/owners.ts";
import type { Loss } from "./context.ts";
import type { Fate } from "./types.ts";

type Action = "install" | "upgrade" | "uninstall";

const listInAnnotation = (object: KubeObject, key: string): string[] =>
  annotationOf(object, key)
    .toLowerCase()
    .split(/\s*,\s*/)
    .map((each) => each.trim())
    .filter(Boolean);

const hooksOf = ({ inventory }: Owner): readonly KubeObject[] => (inventory.state === "built" && inventory.hooks) || [];

/**
 * What Helm deletes to run the hooks of `runner`, the release whose chart the action uses. By default Helm deletes a
 * hook's existing object before it creates it again. That is the usual way to rerun a Job, so we report only
 * irreplaceable objects, such as a claim that is a `pre-upgrade` hook.
 */
export function hookLosses(before: Owner, runner: Owner, action: Action, fate: Fate): Loss[] {
  if (at(specOf(runner.object), action, "disableHooks") === true) return [];
  const event = action === "uninstall" ? "delete" : action;
  const policiesOf = (hook: KubeObject): string[] => listInAnnotation(hook, "helm.sh/hook-delete-policy");
  // A hook with the delete policy `hook-succeeded` was deleted as soon as it had run.
  const inCluster = [
    ...objectsIn(before.inventory),
    ...hooksOf(before).filter((hook) => !policiesOf(hook).includes("hook-succeeded")),
  ];
  return hooksOf(runner)
    .filter((hook) => listInAnnotation(hook, "helm.sh/hook").some((each) => each.endsWith(`-${event}`)))
    .filter((hook) => policiesOf(hook).join() !== "hook-failed" && !isDefinition(hook) && isIrreplaceable(hook))
    .flatMap((hook) => inCluster.find((object) => keyOf(object) === keyOf(hook)) ?? [])
    .map((object) => ({
      owner: before,
      object,
      cause: "recreated",
      fate,
      reason: `It is a Helm hook, which the ${action} deletes and makes anew, whatever protects it.`,
    }));
}
