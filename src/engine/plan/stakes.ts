// What deleting an object destroys. The table of hazards cannot know the kinds that Crossplane and kro define in the
// cluster itself, so their definitions are looked up here.

import { fieldsAt, listAt, textAt } from "../../model/fields.ts";
import type { Condition } from "../../model/hazards/hazard.ts";
import { hasIrreplaceableKind, partOfGate, type Stakes, stakesIn } from "../../model/irreplaceable.ts";
import { type KubeObject, type ObjectRef, objectOf, specOf } from "../../model/objects.ts";
import { clusterName, type Holding } from "../../model/owners.ts";
import { hasKnownScopes } from "../../model/scope.ts";
import type { Context } from "./context.ts";

const isKroGraph = ({ group, kind }: ObjectRef): boolean => group === "kro.run" && kind === "ResourceGraphDefinition";

/** kro deletes a definition's CRD only where it is allowed to, by its flag or by its chart's value. */
const deletesDefinitions = (context: Context): boolean =>
  [...context.search("Deployment", "allow-crd-deletion"), ...context.search("HelmRelease", "allowCRDDeletion")].some(
    ({ body }) => /allow-crd-deletion(?!=false)|"allowCRDDeletion":true/.test(JSON.stringify(body)),
  );

/** If Crossplane or kro defines the object's kind: why deleting it is irreplaceable. */
function compositionAtStake(context: Context, { group, kind }: KubeObject): string | undefined {
  const isDefinedBy = ({ body: { spec } }: KubeObject): boolean =>
    textAt(spec, "group") === group && ["names", "claimNames"].some((key) => textAt(spec, key, "kind") === kind);
  if (context.search("CompositeResourceDefinition", group).some(isDefinedBy))
    return "Crossplane deletes what it composed for it";

  const graph = context
    .search("ResourceGraphDefinition", kind)
    .map(specOf)
    .find(({ schema }) => textAt(schema, "kind") === kind && (textAt(schema, "group") || "kro.run") === group);
  const part = listAt(graph, "resources")
    .map((resource) => objectOf(fieldsAt(resource, "template")))
    .find(hasIrreplaceableKind);
  return part && `kro deletes the ${part.kind} that it made for it`;
}

export const policyHazards = ({ hazards, cluster }: Context, { owner, object }: Holding): readonly Condition[] =>
  hazards?.(clusterName(cluster, owner.target), object) ?? [];

export function stakesOf(context: Context, holding: Holding): Stakes {
  const { object } = holding;
  if (partOfGate(object)) return { holds: partOfGate(object) };
  if (isKroGraph(object) && deletesDefinitions(context)) return { holds: "kro deletes its CRD, and so every instance" };
  const mayBeComposite = !hasKnownScopes(object.group) && !hasIrreplaceableKind(object);
  const holds = mayBeComposite && compositionAtStake(context, object);
  return holds ? { holds } : stakesIn(object, policyHazards(context, holding));
}
