import { cached } from "../../model/collections.ts";
import { type Inventory, objectsIn } from "../../model/inventory.ts";
import { isDefinition } from "../../model/objects.ts";
import type { Owner } from "../../model/owners.ts";
import { scoper } from "../../model/scope.ts";
import type { OwnerChange } from "../plan/types.ts";
import { asServed } from "./served.ts";

/** Gives every object the identity that the API server would. An inventory that both sides share stays shared. */
export function scoped(changes: readonly OwnerChange[]): OwnerChange[] {
  const scope = scoper(
    changes.flatMap(({ before, after }) =>
      [after, before].flatMap((owner) => [
        ...(owner?.inventory.state === "built" ? (owner.inventory.definitions ?? []) : []),
        ...objectsIn(owner?.inventory).filter(isDefinition),
      ]),
    ),
  );
  const known = new Map<Inventory, Inventory>();
  const served = asServed(changes);
  const inventoryOf = (given: Inventory): Inventory =>
    cached(known, given, () => {
      const inventory = served(given);
      if (inventory.state !== "built") return inventory;
      const objects = inventory.objects.map(scope);
      return objects.every((object, index) => object === inventory.objects[index])
        ? inventory
        : { ...inventory, objects };
    });
  const ownerOf = (owner: Owner | undefined): Owner | undefined =>
    owner && { ...owner, inventory: inventoryOf(owner.inventory), own: inventoryOf(owner.own) };
  return changes.map(({ key, before, after, firstPass, otherBuilds, underOldValues }) => ({
    key,
    before: ownerOf(before),
    after: ownerOf(after),
    firstPass: firstPass && inventoryOf(firstPass),
    underOldValues: underOldValues && inventoryOf(underOldValues),
    otherBuilds: otherBuilds?.map(({ inventory, reason }) => ({ inventory: inventoryOf(inventory), reason })),
  }));
}
