import { uniqBy } from "es-toolkit";
import type { Marker } from "../model/marker.ts";
import { idOf, keyOf } from "../model/objects.ts";
import type { OwnerRef } from "../model/owners.ts";
import type { Concern, Plan, Removal } from "../plan/types.ts";
import { matchesObject, spellsOut } from "./patterns.ts";
import { applyRules, blocks, type Violation } from "./rules.ts";
import type { Policy } from "./schema.ts";
import { protectionOf, type Scope, settingsOf } from "./settings.ts";

export interface Declaration extends Marker {
  /** The plan as of the marked commit. Without one, as with `flux diff`, the marker saw the whole change. */
  readonly seen?: Plan;
  /** Where approval counts: whether one of these approvers has approved its pull request. */
  readonly isApproved?: (approvers: readonly string[]) => boolean;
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

  const covers = declarations.map(({ patterns, seen = plan, isApproved = () => true }) => {
    const hasConsent = (scope: Scope): boolean =>
      settingsFor(scope).approvers.length === 0 || isApproved(settingsFor(scope).approvers);
    const removals = new Set(seen.removals.filter(({ fate }) => fate !== "kept").map(removalKey));
    const concerns = new Map(seen.concerns.map((concern) => [concernKey(concern), extentOf(concern)]));
    const inScope = (cluster: string, refs: readonly OwnerRef[]): boolean =>
      !patterns || patterns.some((pattern) => refs.some((ref) => matchesObject(pattern, cluster, ref)));

    const coversRemoval = (removal: Removal): boolean => {
      if (!removals.has(removalKey(removal)) || !hasConsent(removal)) return false;
      if (policy.requireScope && protectionOf(settingsFor(removal), removal)) {
        return (patterns ?? []).some((pattern) => spellsOut(pattern, removal.cluster, removal));
      }
      return inScope(removal.cluster, [removal, ...chainOf(removal)]);
    };
    const coversConcern = (concern: Concern): boolean =>
      hasConsent(concern) &&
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

/** The rules that block, whatever is declared. */
export const openViolations = (plan: Plan, declarations: readonly Declaration[], policy: Policy): Violation[] =>
  (declarations.length === 0
    ? applyRules(plan, policy)
    : [
        ...applyRules(plan, policy).filter(isForbidden),
        ...applyRules(undeclared(plan, declarations, policy), policy).filter((violation) => !isForbidden(violation)),
      ]
  ).filter(blocks);

export const isForbidden = ({ rule }: Pick<Violation, "rule">): boolean => rule === "forbidden";

/** Each list of approvers that has a say in these violations. */
export function approverLists(violations: readonly Violation[], plan: Plan, policy: Policy): (readonly string[])[] {
  const scopes = violations.flatMap((violation): readonly Scope[] =>
    violation.removals.length > 0 ? violation.removals : [violation],
  );
  return uniqBy(
    scopes.map(settingsOf(policy, plan.owners)).map(({ approvers }) => approvers),
    String,
  ).filter((list) => list.length > 0);
}
