// Guesses from a release's values whether it has a volume, for when its chart cannot be rendered.

import { isFields } from "./fields.ts";

const CLAIM_FIELD = /^(accessModes?|storageClass(Name)?|volumeClaimTemplates?)$/;
const VOLUME_SECTION = /persist|storage|^pvc$/i;
const SCRATCH = /^(ephemeral|scratch|te?mp)$|WorkVolume/;

/** The path of a value that asks the chart for a volume of its own. */
export function volumeIn(values: unknown, path: readonly string[] = []): string | undefined {
  if (Array.isArray(values)) return values.map((each) => volumeIn(each, path)).find(Boolean);
  if (!isFields(values) || values.enabled === false || values.existingClaim) return undefined;
  if (SCRATCH.test(path.at(-1) ?? "")) return undefined;
  const isClaim = values.type === undefined || /pvc|claim|sts|stateful/i.test(String(values.type));
  const asksForVolume =
    Object.entries(values).some(
      ([key, value]) => value && (CLAIM_FIELD.test(key) || (value === true && /^persist/.test(key))),
    ) ||
    (path.some((key) => VOLUME_SECTION.test(key)) && values.size !== undefined) ||
    (/^persist/.test(path.at(-1) ?? "") && values.enabled === true);
  if (asksForVolume && isClaim) return path.join(".") || "values";
  return Object.entries(values)
    .map(([key, inner]) => volumeIn(inner, [...path, key]))
    .find(Boolean);
}
