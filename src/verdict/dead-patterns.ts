import type { OwnerSize, Removal } from "../engine/plan/types.ts";
import { plural } from "../model/text.ts";
import { hazardPatterns, patternText } from "./near-patterns.ts";
import { matchesPattern } from "./patterns.ts";
import type { Override, Pattern, Policy } from "./schema.ts";
import { appliesAmong } from "./settings.ts";

/** A sentence for each pattern or override of the policy that matches none of the objects. */
export function deadPatterns(
  policy: Policy,
  objects: readonly Removal[],
  owners: readonly OwnerSize[],
  unseen: number,
): string[] {
  const appliesTo = appliesAmong(owners);
  const caveat = unseen > 0 ? `, unless it is in the ${plural(unseen, "owner")} that cannot be seen` : "";
  const deadAmong = (patterns: readonly Pattern[], scope: readonly Removal[], key: string): string[] =>
    patterns
      .filter((pattern) => !scope.some((object) => matchesPattern(pattern, object)))
      .map((pattern) => `The pattern ${patternText(pattern)} in the policy's ${key} matches no object${caveat}.`);
  const deadIn = (layer: Policy | Override, scope: readonly Removal[], prefix: string): string[] =>
    (["protect", "ignore", "forbid"] as const).flatMap((key) => deadAmong(layer[key] ?? [], scope, prefix + key));
  return [
    ...deadIn(policy, objects, ""),
    ...deadAmong(hazardPatterns(policy), objects, "hazards"),
    ...(policy.overrides ?? []).flatMap((override, index) => {
      const scope = objects.filter((object) => appliesTo(override, object));
      return scope.length > 0
        ? deadIn(override, scope, `overrides[${index}].`)
        : `The policy's overrides[${index}] applies to nothing${caveat}.`;
    }),
  ];
}

export const hasPatterns = ({ protect, ignore, forbid, hazards, overrides }: Policy): boolean =>
  [protect, ignore, forbid, hazards, overrides].some((list) => list?.length);
