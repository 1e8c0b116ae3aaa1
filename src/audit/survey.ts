import type { KubeObject } from "../model/objects.ts";
import { clusterName, type Holding, type Owner, ownerRefOf } from "../model/owners.ts";
import type { Location } from "../model/paths.ts";
import { type Context, contextOf } from "../plan/context.ts";
import { removalOf } from "../plan/plan.ts";
import type { Comparison } from "../plan/types.ts";
import type { Policy } from "../policy/schema.ts";
import { protectionOf, settingsOf } from "../policy/settings.ts";

/** One cluster as it stands. Its owners have a `before` and no `after`. */
export interface Survey {
  readonly context: Context;
  /** Why the policy holds this object to be irreplaceable, if it does. */
  readonly irreplaceable: (holding: Holding) => string | undefined;
  readonly locate: (holding: Holding) => Location | undefined;
}

export type Locate = (owner: Owner, object: KubeObject) => Location | undefined;

export function surveyOf(comparison: Comparison, policy: Policy, locate: Locate): Survey {
  const context = contextOf(comparison);
  const sizes = ownersOf(context).map((owner) => {
    const parent = context.before(owner.parent);
    const cluster = clusterName(context.cluster, owner.target);
    return { cluster, owner: ownerRefOf(owner), declaredBy: parent && ownerRefOf(parent), stays: true, emptied: false };
  });
  const settingsFor = settingsOf(policy, sizes);
  return {
    context,
    irreplaceable: ({ owner, object }) => {
      const removal = removalOf(context, { owner, object, fate: "deleted", cause: "pruned" });
      return protectionOf(settingsFor(removal.cluster, removal.owner), removal);
    },
    locate: ({ owner, object }) => locate(owner, object),
  };
}

export const ownersOf = ({ owners }: Context): Owner[] => [...owners.values()].flatMap(({ before }) => before ?? []);

/** An owner as an object of its parent's inventory. The root stands for its own parent. */
export const declarationOfOwner = (context: Context, owner: Owner): Holding => ({
  owner: context.before(owner.parent) ?? owner,
  object: owner.object,
});
