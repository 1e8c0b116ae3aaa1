import { findIn, objectsIn } from "../../model/inventory.ts";
import type { KubeObject } from "../../model/objects.ts";
import { addressOf, type Holding, type Owner } from "../../model/owners.ts";
import { type Context, differs } from "./context.ts";

/** An object that an owner applies after the change, and its version before. The two may be equal. */
export interface ObjectEdit {
  /** `owner` as it was before the change. Absent if the change adds it. */
  readonly from?: Owner;
  readonly owner: Owner;
  readonly before?: KubeObject;
  /** The owner that applied `before`. If the object moves between owners, this is the one that it leaves. */
  readonly earlierOwner?: Owner;
  readonly after: KubeObject;
}

/** The objects of every owner whose inventory may have changed. */
export function objectEdits(context: Context): ObjectEdit[] {
  const changes = [...context.owners.values()].filter(
    (change) => differs(change) && change.before?.inventory !== change.after?.inventory,
  );
  const earlier = new Map<string, Holding>();
  for (const { before } of changes) {
    if (before)
      for (const object of objectsIn(before.inventory))
        earlier.set(addressOf(before.target, object), { owner: before, object });
  }
  return changes.flatMap(({ before: from, after: owner }) => {
    // Without the earlier inventory, every object would look new.
    if (!owner || (from && from.inventory.state !== "built")) return [];
    return objectsIn(owner.inventory).map((after) => {
      const own = findIn(from?.inventory, after);
      const was = own ? { owner: from, object: own } : earlier.get(addressOf(owner.target, after));
      return { from, owner, before: was?.object, earlierOwner: was?.owner, after };
    });
  });
}
