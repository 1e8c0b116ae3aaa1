import type { Marker } from "../model/marker.ts";
import { idOf, keyOf } from "../model/objects.ts";
import type { OwnerRef } from "../model/owners.ts";
import type { Concern, Plan, Removal } from "../plan/types.ts";
import { matchesObject, spellsOut } from "./patterns.ts";
import type { Policy } from "./schema.ts";
import { protectionOf, settingsOf } from "./settings.ts";

export interface Declaration extends Marker {
  /** The plan as of the marked commit. Without one, as with `flux diff`, the marker saw the whole change. */
  readonly seen?: Plan;
}

export const removalKey = (removal: Removal): string => `${removal.cluster}:${keyOf(removal)}`;

const concernKey = ({ rule, cluster, object }: Concern): string => `${rule} ${cluster}:${object ? keyOf(object) : ""}`;

const extentOf = ({ machines, irreplaceable }: Concern): number => machines ?? irreplaceable ?? 0;

/** Gives the owners that a removal goes with: its own, and those above whose removal takes that one. */
function ownerChains(plan: Plan): (item: Pick<Concern, "cluster" | "owner">) => OwnerRef[] {
  const removed = new Map(plan.removals.map((removal) => [`${removal.cluster}:${idOf(removal)}`, removal]));
  return ({ cluster, owner }) => {
    const chain: OwnerRef[] = [];
    for (let next = owner; next && !chain.includes(next); next = removed.get(`${cluster}:${idOf(next)}`)?.owner) {
      chain.push(next);
    }
    return chain;
  };
}

/** The part of the plan that no declaration vouches for. */
export function undeclared(plan: Plan, declarations: readonly Declaration[], policy: Policy): Plan {
  const settingsFor = settingsOf(policy, plan.owners);
  const chainOf = ownerChains(plan);

  const covers = declarations.map(({ patterns, seen = plan }) => {
    const removals = new Set(seen.removals.filter(({ fate }) => fate !== "kept").map(removalKey));
    const concerns = new Map(seen.concerns.map((concern) => [concernKey(concern), extentOf(concern)]));
    const inScope = (cluster: string, refs: readonly OwnerRef[]): boolean =>
      !patterns || patterns.some((pattern) => refs.some((ref) => matchesObject(pattern, cluster, ref)));

    const coversRemoval = (removal: Removal): boolean => {
      if (!removals.has(removalKey(removal))) return false;
      if (policy.requireScope && protectionOf(settingsFor(removal.cluster, removal.owner), removal)) {
        return (patterns ?? []).some((pattern) => spellsOut(pattern, removal.cluster, removal));
      }
      return inScope(removal.cluster, [removal, ...chainOf(removal)]);
    };
    const coversConcern = (concern: Concern): boolean =>
      (concerns.get(concernKey(concern)) ?? -1) >= extentOf(concern) &&
      (!concern.object || inScope(concern.cluster, [concern.object, ...chainOf(concern)]));

    return { coversRemoval, coversConcern };
  });
  return {
    ...plan,
    removals: plan.removals.filter((removal) => !covers.some(({ coversRemoval }) => coversRemoval(removal))),
    concerns: plan.concerns.filter((concern) => !covers.some(({ coversConcern }) => coversConcern(concern))),
  };
}
