import { textsAt } from "../../model/fields.ts";
import { isFluxInstance, type KubeObject, refOf, specOf } from "../../model/objects.ts";
import { kindKey } from "../../model/scope.ts";
import type { Context, Loss } from "./context.ts";

const DEFAULT_COMPONENTS = ["source-controller", "kustomize-controller", "helm-controller", "notification-controller"];

const COMPONENT_KINDS: Readonly<Record<string, RegExp>> = {
  "source-controller": /^source\.toolkit\.fluxcd\.io\//,
  "kustomize-controller": /^kustomize\.toolkit\.fluxcd\.io\//,
  "helm-controller": /^helm\.toolkit\.fluxcd\.io\//,
  "notification-controller": /^notification\.toolkit\.fluxcd\.io\//,
  "image-reflector-controller": /^image\.toolkit\.fluxcd\.io\/Image(Policy|Repository)$/,
  "image-automation-controller": /^image\.toolkit\.fluxcd\.io\/ImageUpdateAutomation$/,
  "source-watcher": /^source\.extensions\.fluxcd\.io\//,
};

function componentsOf(instance: KubeObject): readonly string[] {
  const listed = textsAt(specOf(instance), "components");
  return listed.length > 0 ? listed : DEFAULT_COMPONENTS;
}

/** When a controller leaves a FluxInstance's `components`, flux-operator deletes its CRDs, and so all their objects. */
export function droppedComponents(context: Context, before: KubeObject, after: KubeObject): Loss[] {
  if (!isFluxInstance(before)) return [];
  const dropped = componentsOf(before).filter((component) => !componentsOf(after).includes(component));
  return dropped.flatMap((component) =>
    context
      .holdings()
      .filter(({ owner, object }) => !owner.target && COMPONENT_KINDS[component]?.test(kindKey(object)))
      .map((holding): Loss => {
        const reason = `The FluxInstance drops ${component}, and its CRDs with it.`;
        return { ...holding, cause: "definition-removed", fate: "deleted", reason, takenBy: refOf(before) };
      }),
  );
}
