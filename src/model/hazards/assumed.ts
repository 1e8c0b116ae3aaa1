// No table can list every operator. For a kind that ours lacks, the manifest itself can show that there is something to lose.

import { at, isFields, textAt } from "../fields.ts";
import { isOwner, type KubeObject, specOf } from "../objects.ts";
import { hasKnownScopes, kindKey } from "../scope.ts";
import { UNLESS_ORPHANED } from "./cloud.ts";
import { type Condition, deletes } from "./hazard.ts";
import { hazardsOf } from "./table.ts";

/** These only describe objects. A claim in one of them is a template, and is judged with the object that is made from it. */
const TEMPLATES = ["apiextensions.crossplane.io/Composition", "kro.run/ResourceGraphDefinition"];

const isKnownKind = (object: KubeObject): boolean =>
  hasKnownScopes(object.group) ||
  isOwner(object) ||
  TEMPLATES.includes(kindKey(object)) ||
  hazardsOf(object).some((hazard) => deletes(hazard).holds);

/**
 * Only a size counts. A class or an access mode alone would also match VolSync's objects, which name them for a
 * temporary copy. An `ephemeral` volume is lost with its pod anyway.
 */
function asksForStorage(value: unknown): boolean {
  if (Array.isArray(value)) return value.some(asksForStorage);
  if (!isFields(value)) return false;
  if (textAt(value, "requests", "storage") || textAt(value, "storage", "size")) return true;
  return Object.entries(value).some(([key, inner]) => key !== "ephemeral" && asksForStorage(inner));
}

/**
 * For a kind that the table lacks: assumes that deleting it loses data if it has `spec.forProvider` or asks for
 * storage.
 */
export function assumedHazards(object: KubeObject): Condition[] {
  if (isKnownKind(object)) return [];
  const spec = specOf(object);
  if (at(spec, "forProvider"))
    return [
      { reason: "it owns an external resource (assumed, as it has spec.forProvider)", when: UNLESS_ORPHANED.when },
    ];
  return asksForStorage(spec) ? [{ reason: "it holds data (assumed, as it asks for storage)" }] : [];
}
