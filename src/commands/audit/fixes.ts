import { groupBy } from "../../model/collections.ts";
import { prunes } from "../../model/exclusions.ts";
import type { Fields } from "../../model/fields.ts";
import { isHelmRelease, isKustomization, type KubeObject, refOf } from "../../model/objects.ts";
import type { Holding, Owner } from "../../model/owners.ts";
import { fieldsFor, markerOf, ORPHAN } from "../../model/protections.ts";
import { toYaml } from "../../model/yaml.ts";
import { patchFor } from "../../verdict/protections.ts";
import { declarationOfOwner, type Survey } from "./survey.ts";
import type { Fix } from "./types.ts";

export const fixOn = (survey: Survey, holding: Holding, patch: Fields): Fix => ({
  target: refOf(holding.object),
  declaredAt: survey.locate(holding),
  patch,
});

export const fixOnOwner = (survey: Survey, owner: Owner, patch: Fields): Fix =>
  fixOn(survey, declarationOfOwner(survey.context, owner), patch);

/**
 * The user often cannot edit a chart's templates, so the fix is a post-renderer on the HelmRelease that adds the
 * annotation.
 */
function keepRenderer(release: KubeObject, objects: readonly KubeObject[]): Fields {
  const patches = [...groupBy(objects, ({ kind }) => kind)].map(([kind, group]) => ({
    target: { kind, name: group.map(({ name }) => name).join("|") },
    patch: toYaml(patchFor({ kind, namespace: "", name: "any" }, markerOf(release))),
  }));
  return { spec: { postRenderers: [{ kustomize: { patches } }] } };
}

/**
 * The patch that stops the owner from deleting this object. A HelmRelease gets a single post-renderer for all of
 * `exposed`, which are its objects that need protection.
 */
export function protectionFix(survey: Survey, holding: Holding, exposed: readonly KubeObject[]): Fix {
  const { owner } = holding;
  if (isHelmRelease(owner.object)) return fixOnOwner(survey, owner, keepRenderer(owner.object, exposed));
  // With prune: false, this Kustomization deletes its objects only when it is deleted itself. deletionPolicy: Orphan
  // stops that.
  if (isKustomization(owner.object) && !prunes(owner.object)) return fixOnOwner(survey, owner, fieldsFor(ORPHAN));
  return fixOn(survey, holding, fieldsFor(markerOf(owner.object)));
}
