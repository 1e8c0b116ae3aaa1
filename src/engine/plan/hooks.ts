import { at, fieldsAt, textAt } from "../../model/fields.ts";
import { blindSpot, objectsIn } from "../../model/inventory.ts";
import { irreplaceable } from "../../model/irreplaceable.ts";
import { annotationOf, idOf, isDefinition, type KubeObject, keyOf, specOf } from "../../model/objects.ts";
import type { Owner } from "../../model/owners.ts";
import { sample } from "../../model/text.ts";
import type { Loss } from "./context.ts";
import { uninstallExclusion } from "./exclusions.ts";
import type { Fate, OwnerChange } from "./types.ts";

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
    .filter(
      (hook) =>
        policiesOf(hook).join() !== "hook-failed" && !isDefinition(hook) && irreplaceable({ ...hook, apiVersion: "" }),
    )
    .flatMap((hook) => standing.find((object) => keyOf(object) === keyOf(hook)) ?? [])
    .map((object) => ({
      owner: before,
      object,
      cause: "recreated",
      fate,
      reason: `It is a Helm hook, which the ${action} deletes and makes anew, whatever protects it.`,
    }));
}

/** Remediation needs a failure, so it cannot be foretold. It is worth a word where it would take data. */
export function remediationNote({ before, after }: OwnerChange): string[] {
  if (!before || !after || before.fingerprint === after.fingerprint) return [];
  const { upgrade } = specOf(after.object);
  const { retries = 0, remediateLastFailure, strategy } = fieldsAt(upgrade, "remediation");
  const isOn =
    (retries !== 0 || remediateLastFailure === true) && textAt(upgrade, "strategy", "name") !== "RetryOnFailure";
  if (!isOn || strategy !== "uninstall") return [];
  const held = objectsIn(before.inventory).filter(
    (object) => irreplaceable({ ...object, apiVersion: "" }) && !uninstallExclusion(object),
  );
  const takes = held.length > 0 ? sample(held.map(idOf)) : blindSpot(before.inventory) && "whatever it holds";
  return takes
    ? [`If this upgrade of ${idOf(after.object)} fails, its remediation uninstalls the release, and deletes ${takes}.`]
    : [];
}
