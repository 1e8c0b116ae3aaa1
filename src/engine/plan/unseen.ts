// Changes to owners whose objects we cannot list, as when a chart cannot be pulled. One that may delete all of them is
// `unseen`, and any other is `unseen-change`.

import { volumeIn } from "../../model/chart-values.ts";
import { orphansOnDelete, prunes } from "../../model/exclusions.ts";
import { textAt } from "../../model/fields.ts";
import { blindSpot, hiddenIn, objectsIn } from "../../model/inventory.ts";
import { isIrreplaceable } from "../../model/irreplaceable.ts";
import { idOf, isDefinition, isHelmRelease, isKustomization, isNamespace, specOf } from "../../model/objects.ts";
import { type Owner, releaseTargetOf } from "../../model/owners.ts";
import { sample } from "../../model/text.ts";
import type { OwnerConcern } from "./concerns.ts";
import { type Context, type Loss, withAddedReason } from "./context.ts";
import { isSameShape } from "./guessed.ts";
import { reinstallReason } from "./releases.ts";
import type { OwnerChange } from "./types.ts";

/** Each of these gives every object a new identity. */
const RENAMING_FIELDS = ["targetNamespace", "namePrefix", "nameSuffix"];

/**
 * Why we cannot list the owner's objects. A source mapping that only this change adds counts too: it could name an
 * empty directory, and make a removal look harmless.
 */
const whyUnseen = (owner: Owner): string | undefined => blindSpot(owner.inventory) ?? owner.caveat;

function unseenConcern(rule: OwnerConcern["rule"], owner: Owner, what: string, why: string): OwnerConcern[] {
  const message = `${idOf(owner.object)} ${what}, and what that deletes cannot be seen: ${why}.`;
  return [{ rule, owner, object: owner.object, message }];
}

export function unseenRemoval(owner: Owner): OwnerConcern[] {
  const why = whyUnseen(owner);
  if (!why || orphansOnDelete(owner.object)) return [];
  const concerns = unseenConcern("unseen", owner, isHelmRelease(owner.object) ? "is uninstalled" : "is removed", why);
  return signOfData(owner) ? concerns.map((each) => ({ ...each, holdsData: true })) : concerns;
}

/** The owners that install into a Namespace that goes, and of which we cannot list everything. */
export function unseenIn({ owners }: Context, { owner: { target }, object, fate }: Loss): Owner[] {
  if (!isNamespace(object) || fate === "kept") return [];
  const targetOf = (owner: Owner): string =>
    isHelmRelease(owner.object)
      ? releaseTargetOf(owner.object).targetNamespace
      : textAt(specOf(owner.object), "targetNamespace");
  return [...owners.values()].flatMap(({ before }) =>
    before?.target === target && blindSpot(before.inventory) && targetOf(before) === object.name ? before : [],
  );
}

/** Says of a Namespace that it takes more than the report lists, and whose that is. */
export function withUnseenContents(context: Context, loss: Loss): Loss {
  const ids = unseenIn(context, loss).map(({ object }) => idOf(object));
  if (ids.length === 0) return loss;
  return withAddedReason(loss, `It also takes what cannot be seen of ${ids.sort().join(", ")}.`);
}

/**
 * A registry's outage is an error. If the release were only called unseen, an upgrade that drops a claim would get a
 * warning, and not a block, whenever the registry is busy.
 */
export function outageError(owner: Owner | undefined): string[] {
  if (!owner) return [];
  return [owner.inventory, owner.own].flatMap((inventory) =>
    inventory.state === "unseen" && inventory.outage
      ? `The chart of ${idOf(owner.object)} cannot be pulled: ${inventory.reason}. That may pass, so run this again.`
      : [],
  );
}

/** Describes an edit that may delete the unseen objects wholesale, such as a new `targetNamespace`. */
function wholesaleEdit(before: Owner, after: Owner): string | undefined {
  if (isHelmRelease(before.object)) {
    const reason = whyUnseen(before) && reinstallReason(before, after);
    return reason && `is uninstalled, because ${reason}`;
  }
  if (!isKustomization(before.object) || !(prunes(before.object) || prunes(after.object))) return undefined;
  const [old, next] = [before.inventory, after.inventory];
  const foreign = next.state === "unseen" ? next.foreign : after.caveat && !before.caveat;
  if (old.state === "built" && foreign) return "is pointed at another source";
  const renamed = RENAMING_FIELDS.find(
    (key) =>
      textAt(specOf(before.applied ?? before.object), key) !== textAt(specOf(after.applied ?? after.object), key),
  );
  if (renamed) return `gets another ${renamed}`;
  if (next.state !== "built") return undefined;
  if (hiddenIn(next).length < hiddenIn(old).length && objectsIn(next).length <= objectsIn(old).length) {
    return "drops a part of its build";
  }
  return old.state === "unseen" && next.objects.length === 0 ? "now builds to nothing" : undefined;
}

/**
 * A sentence on why a partly unseen owner probably has data: we see an irreplaceable object of the release, or its
 * values ask for a volume. CRDs do not count.
 */
function signOfData({ object, inventory, mergedValues }: Owner): string | undefined {
  const held = isHelmRelease(object)
    ? objectsIn(inventory)
        .filter(isIrreplaceable)
        .filter((each) => !isDefinition(each))
    : [];
  if (held.length > 0) return `It holds ${sample(held.map(idOf))}.`;
  const volume = volumeIn(mergedValues);
  return volume && `Its values ask for a volume, in ${volume}.`;
}

export function unseenEdit({ before, after }: OwnerChange): OwnerConcern[] {
  if (!before || !after) return [];
  const why = blindSpot(before.inventory) ?? blindSpot(after.inventory);
  const unknown = why ?? before.caveat ?? after.caveat;
  const wholesale = unknown && wholesaleEdit(before, after);
  if (unknown && wholesale) return unseenConcern("unseen", before, wholesale, unknown);
  if (!why) return [];
  const resumed = before.stall !== undefined && !after.stall && !after.waiting;
  const changed = resumed || (before.fingerprint !== after.fingerprint && !isSameShape(before, after));
  if (!changed || !(prunes(before.object) || prunes(after.object))) return [];
  const data = signOfData(before);
  return unseenConcern("unseen-change", before, "changes", why).map((each) =>
    data ? { ...each, message: `${each.message} ${data}`, holdsData: true } : each,
  );
}
