// Decides which removals a change's markers and trailers cover, and so which violations still block.

import { once, uniqBy } from "es-toolkit";
import { takerChains } from "../engine/plan/takers.ts";
import type { Concern, Plan, Removal } from "../engine/plan/types.ts";
import { type Marker, ONLY_NAMED } from "../model/marker.ts";
import { idOf, keyOf } from "../model/objects.ts";
import { keyInCluster, type OwnerRef } from "../model/owners.ts";
import { matchesObject, patternFor, spellsOut } from "./patterns.ts";
import { applyRules, blocks, type Violation } from "./rules.ts";
import type { Policy } from "./schema.ts";
import { protectionOf, type Scope, settingsOf } from "./settings.ts";

export interface Declaration extends Marker {
  readonly origin?: { readonly commit: string; readonly author: string; readonly isReview: boolean };
  /** The plan as of the marked commit. Without one, as with `flux diff`, the marker saw the whole change. */
  readonly seen?: Plan;
  /** After a rebase: the plan against the base that the commit had when it was written. */
  readonly written?: Plan;
  /** Whether one of these approvers has approved the marker's pull request. If absent, no approval is asked for. */
  readonly isApproved?: (approvers: readonly string[]) => boolean;
}

/** The change's removal markers, and what we found when we checked them. */
export interface Consent {
  readonly declarations: readonly Declaration[];
  /** Whether a listed approver has approved. Undefined where reviews cannot be seen. */
  readonly approved?: boolean;
  /** The lists of approvers of which none has approved. */
  readonly lacking?: readonly (readonly string[])[];
  /** The marked commits that build. */
  readonly marked?: readonly string[];
  /** The marked commits that do not build, and so cover nothing. */
  readonly unbuilt?: readonly string[];
  /** Commits whose message has something that looks like the marker, but does not count as one. */
  readonly nearMisses?: readonly { readonly commit: string; readonly words: string }[];
}

const holdingKey = (removal: Removal): string => `${keyInCluster(removal)} ${idOf(removal.owner)}`;

/**
 * Identifies a concern across plans. A destructive edit's message names what is lost, so it is part of the key: a
 * marker for one such edit must not cover a different edit of the same object.
 */
const concernKey = ({ rule, cluster, object, message }: Concern): string =>
  `${rule} ${cluster}:${object ? keyOf(object) : ""} ${rule === "destructive-edit" ? message : ""}`;

/** How much a concern puts at risk. A marker written for the loss of two machines does not cover the loss of five. */
const extentOf = ({ machines, irreplaceable }: Concern): number => machines ?? irreplaceable ?? 0;

/**
 * Returns a function that lists a removal's owner, then that owner's own owner if the change removes the first, and so
 * on.
 */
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

/** The plan without the removals and concerns that a declaration covers. */
export function undeclared(plan: Plan, declarations: readonly Declaration[], policy: Policy): Plan {
  const settingsFor = settingsOf(policy, plan.owners);
  const chainOf = ownerChains(plan);
  const takersOf = takerChains(plan.removals);
  const isIrreplaceable = (removal: Removal): boolean => protectionOf(settingsFor(removal), removal) !== undefined;

  const covers = declarations.map(({ patterns, seen = plan, written = seen, isApproved = () => true }) => {
    const hasConsent = (scope: Scope): boolean =>
      settingsFor(scope).approvers.length === 0 || isApproved(settingsFor(scope).approvers);
    const going = ({ removals }: Plan): Removal[] => removals.filter(({ fate }) => fate !== "kept");
    // What the marked commit removes on its present base.
    const removedWhenMarked = new Set(going(seen).map(keyInCluster));
    // The irreplaceable objects that it removed on the base that it was written on, which its author could see.
    const meant = new Set(going(written).filter(isIrreplaceable).map(holdingKey));
    const hasConcern = ({ concerns }: Plan, concern: Concern): boolean =>
      concerns.some((each) => concernKey(each) === concernKey(concern) && extentOf(each) >= extentOf(concern));
    // A bare marker has no patterns, and matches everything.
    const matches = (cluster: string, refs: readonly OwnerRef[]): boolean =>
      !patterns || patterns.some((pattern) => refs.some((ref) => matchesObject(pattern, cluster, ref)));
    // Whether a trailer names this very object, with no wildcard. Most trailers are pasted from our report, and the Set
    // finds those without trying every pattern.
    const printed = new Set(patterns);
    const names = (cluster: string, ref: OwnerRef): boolean =>
      printed.has(patternFor(cluster, ref)) || (patterns ?? []).some((pattern) => spellsOut(pattern, cluster, ref));
    const onlyNamed = (patterns ?? []).some((pattern) => pattern.toLowerCase() === ONLY_NAMED);
    // If the trailers name any irreplaceable object, take them for the full list of those. A trailer that names an
    // owner then covers only its other objects.
    const namesIrreplaceable = once(() =>
      seen.removals.some((each) => isIrreplaceable(each) && names(each.cluster, each)),
    );

    const coversRemoval = (removal: Removal): boolean => {
      const { cluster } = removal;
      if (!hasConsent(removal)) return false;
      const matchesWithTakers = (): boolean =>
        matches(cluster, chainOf(removal)) || takersOf(removal).some((each) => matches(each.cluster, [each]));
      // This object is protected in Git, and goes only if Flux has not applied the protection yet. The author expects
      // it to stay, so a bare marker does not cover it. A trailer has to.
      if (removal.unconfirmed)
        return names(cluster, removal) || (!!patterns && !isIrreplaceable(removal) && matchesWithTakers());
      // An object that an earlier commit left in the cluster goes with its Namespace or CRD. Declaring that one covers
      // it, even if the marked commit's plan did not list the object.
      const taker = removal.leftover && takersOf(removal)[1];
      if (taker) return coversRemoval(taker);
      if (!removedWhenMarked.has(keyInCluster(removal))) return false;
      if (!isIrreplaceable(removal)) return matchesWithTakers();
      if (names(cluster, removal)) return true;
      if (policy.requireScope || onlyNamed || !meant.has(holdingKey(removal))) return false;
      return matches(cluster, [removal, ...(namesIrreplaceable() ? [] : chainOf(removal))]);
    };
    // An owner that cannot be seen, a scale-down and a destructive edit may all lose data, so they are held to much the
    // same rules as an irreplaceable object.
    const coversConcern = (concern: Concern): boolean => {
      const { rule, cluster, object } = concern;
      if (!hasConsent(concern)) return false;
      if (concern.unconfirmed) return object !== undefined && names(cluster, object);
      if (!hasConcern(seen, concern)) return false;
      const risksData = rule === "unseen" || rule === "scale-down" || rule === "destructive-edit";
      if (object && names(cluster, object)) return true;
      if (rule === "destructive-edit" && policy.requireScope) return false;
      if (risksData && ((onlyNamed && object) || !hasConcern(written, concern))) return false;
      return !object || matches(cluster, [object, ...chainOf(concern)]);
    };

    return { coversRemoval, coversConcern };
  });
  return {
    ...plan,
    removals: plan.removals.filter((removal) => !covers.some(({ coversRemoval }) => coversRemoval(removal))),
    concerns: plan.concerns.filter((concern) => !covers.some(({ coversConcern }) => coversConcern(concern))),
  };
}

/** The violations that still block once the declarations are taken into account. No declaration covers `forbidden`. */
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
