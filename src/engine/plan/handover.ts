// Once a FluxInstance is applied, flux-operator takes Flux's own objects from the root, and protects them.

import { textAt } from "../../model/fields.ts";
import { isKustomization, isNamespace, type KubeObject, labelOf, specOf } from "../../model/objects.ts";
import type { Context, Loss } from "./context.ts";
import type { OperatorHandover } from "./types.ts";

const RACE =
  "It survives only if flux-operator has taken it over before the root prunes. Merge the FluxInstance on its own, wait until it is Ready, and then remove the bootstrap files.";

export const isFluxComponent = (object: KubeObject): boolean => labelOf(object, "app.kubernetes.io/part-of") === "flux";

/** The objects that flux-operator generates for this instance, and so adopts. */
export function isAdopted({ instance }: OperatorHandover, object: KubeObject): boolean {
  const namespace = instance.namespace || "flux-system";
  const { sync } = specOf(instance);
  const isSync =
    sync !== undefined && object.namespace === namespace && object.name === (textAt(sync, "name") || namespace);
  return (
    isFluxComponent(object) ||
    (isNamespace(object) && object.name === namespace) ||
    (isSync && (isKustomization(object) || object.kind === (textAt(sync, "kind") || "GitRepository")))
  );
}

/**
 * Corrects a loss of the root's, when the bootstrap files give way to a FluxInstance. If the instance was merged
 * earlier, the operator has adopted the object and nothing is lost. If both come in one change, the two race.
 */
export function afterOperator({ handover, root }: Context, loss: Loss): Loss | undefined {
  if (!handover || loss.owner.key !== root || loss.fate === "kept" || !isAdopted(handover, loss.object)) return loss;
  return handover.earlier ? undefined : { ...loss, fate: "at-risk", reason: RACE };
}
