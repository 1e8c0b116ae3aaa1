import { scoped } from "../../engine/cluster/scoped.ts";
import type { Cluster } from "../../engine/cluster/state.ts";
import { locate } from "../../engine/compare/causes.ts";
import { type Context, contextOf } from "../../engine/plan/context.ts";
import { isFluxComponent } from "../../engine/plan/handover.ts";
import { removalOf } from "../../engine/plan/plan.ts";
import type { OwnerChange, OwnerSize, Removal } from "../../engine/plan/types.ts";
import { clusterName, type Holding, type Owner, ownerRefOf } from "../../model/owners.ts";
import type { Location } from "../../model/paths.ts";
import { revealed } from "../../model/placeholders.ts";
import { deadPatterns, hasPatterns } from "../../verdict/dead-patterns.ts";
import type { Policy } from "../../verdict/schema.ts";
import { hazardsIn, protectionOf, settingsOf } from "../../verdict/settings.ts";
import { unseenOwnersIn } from "./coverage.ts";

/** One cluster at the audited commit. In its `context`, each owner has a `before` and no `after`: see `standing`. */
export interface Survey {
  readonly context: Context;
  /** Why the policy holds this object to be irreplaceable, if it does. */
  readonly irreplaceable: (holding: Holding) => string | undefined;
  /** An object as the policy would see its removal. */
  readonly removalOf: (holding: Holding) => Removal;
  /**
   * Whether the object is part of Flux itself. flux bootstrap regenerates those manifests, which would undo a
   * protection.
   */
  readonly isFluxOwn: (holding: Holding) => boolean;
  readonly sizes: readonly OwnerSize[];
  readonly locate: (holding: Holding) => Location | undefined;
}

/**
 * Presents a cluster as a change that removes every owner, so that the planner can say what each removal would delete.
 */
export const standing = ({ owners }: Cluster): OwnerChange[] =>
  scoped([...owners.values()].map((before) => ({ key: before.key, before })));

export function surveyOf(state: Cluster, policy: Policy): Survey {
  const context = contextOf({
    cluster: state.root.cluster,
    root: state.rootKey,
    hazards: hazardsIn(policy),
    owners: new Map(standing(state).map((each) => [each.key, each])),
  });
  const sizes = ownersOf(context).map((owner) => {
    const parent = context.before(owner.parent);
    const cluster = clusterName(context.cluster, owner.target);
    return { cluster, owner: ownerRefOf(owner), declaredBy: parent && ownerRefOf(parent), stays: true, emptied: false };
  });
  const settingsFor = settingsOf(policy, sizes);
  const asRemoval = (holding: Holding): Removal => removalOf(context, { ...holding, fate: "deleted", cause: "pruned" });
  return {
    context,
    sizes,
    removalOf: asRemoval,
    isFluxOwn: (holding) => asRemoval(holding).partOfFlux === true || isFluxComponent(holding.object),
    irreplaceable: ({ owner, object }) => {
      const removal = asRemoval({ owner, object });
      return protectionOf(settingsFor(removal), removal);
    },
    locate: ({ owner, object }) => locate(state, state.owners.get(owner.key), object),
  };
}

/** The policy's patterns and overrides that match nothing in these clusters. */
export function deadPatternsIn(states: readonly Cluster[], policy: Policy): string[] {
  const surveys = hasPatterns(policy) ? states.map((state) => surveyOf(state, policy)) : [];
  const objects = surveys.flatMap((survey) => survey.context.holdings().map(survey.removalOf));
  const sizes = surveys.flatMap((survey) => survey.sizes);
  return deadPatterns(policy, revealed(objects), sizes, unseenOwnersIn(states));
}

export const ownersOf = ({ owners }: Context): Owner[] => [...owners.values()].flatMap(({ before }) => before ?? []);

/** An owner, paired with the parent whose inventory lists it. The root has no parent, so it is paired with itself. */
export const declarationOfOwner = (context: Context, owner: Owner): Holding => ({
  owner: context.before(owner.parent) ?? owner,
  object: owner.object,
});
