import { cascade, finalizerLosses } from "../../engine/plan/cascade.ts";
import type { Loss } from "../../engine/plan/context.ts";
import { pruned } from "../../engine/plan/prune.ts";
import { unseenRemoval } from "../../engine/plan/unseen.ts";
import { groupBy } from "../../model/collections.ts";
import { idOf } from "../../model/objects.ts";
import { type Owner, ownerRefOf } from "../../model/owners.ts";
import { compareText } from "../../model/text.ts";
import { ownersOf, type Survey } from "./survey.ts";
import type { AuditedOwner, BlastRadius } from "./types.ts";

function blastRadiusOf({ context, irreplaceable }: Survey, owner: Owner): BlastRadius {
  const { key, object } = owner;
  const parent = context.before(owner.parent);
  const direct: Loss[] = parent
    ? [{ owner: parent, object, cause: "pruned", ...pruned(context, parent, object) }]
    : finalizerLosses(context, { key, before: owner }, "deleted");
  const { losses, finalized } = cascade(context, direct);
  const going = [...losses.values()].filter(({ fate }) => fate !== "kept");
  return {
    objects: going.length,
    irreplaceable: going.filter(irreplaceable).length,
    unseenOwners: [...finalized].flatMap((each) => context.before(each) ?? []).flatMap(unseenRemoval).length,
  };
}

/** The tree of owners, depth first, each with what Flux would delete if it left Git. */
export function ownerTree(survey: Survey): AuditedOwner[] {
  const { context } = survey;
  const ranked = ownersOf(context)
    .map((owner) => ({ owner, blastRadius: blastRadiusOf(survey, owner) }))
    .sort(
      (a, b) =>
        b.blastRadius.objects - a.blastRadius.objects || compareText(idOf(a.owner.object), idOf(b.owner.object)),
    );
  const children = groupBy(ranked, ({ owner }) => owner.parent ?? "");
  const below = (parent: Owner | undefined, depth: number): AuditedOwner[] =>
    (children.get(parent?.key ?? "") ?? []).flatMap(({ owner, blastRadius }) => [
      {
        cluster: context.cluster,
        owner: ownerRefOf(owner),
        declaredBy: parent && ownerRefOf(parent),
        depth,
        size: owner.inventory.state === "built" ? owner.inventory.objects.length : undefined,
        blastRadius,
      },
      ...below(owner, depth + 1),
    ]);
  return below(undefined, 0);
}
