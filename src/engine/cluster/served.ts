import { textAt } from "../../model/fields.ts";
import { type Inventory, objectsIn } from "../../model/inventory.ts";
import { isDefinition, specOf } from "../../model/objects.ts";
import type { OwnerChange } from "../plan/types.ts";

const groupsOf = (inventory: Inventory): string[] => [
  ...((inventory.state === "built" && inventory.installs) || []),
  ...objectsIn(inventory).flatMap((object) => (isDefinition(object) ? textAt(specOf(object), "group") : [])),
];

/**
 * A chart may make a ServiceMonitor only if that API is served. If any owner installs the CRD, use the render that has
 * it.
 */
export function asServed(changes: readonly OwnerChange[]): (inventory: Inventory) => Inventory {
  const owners = changes.flatMap(({ before, after }) => [before ?? [], after ?? []].flat());
  const served = new Set(owners.flatMap(({ inventory }) => groupsOf(inventory)));
  return (inventory) => {
    if (inventory.state !== "built" || !inventory.ifServed?.groups.some((group) => served.has(group))) return inventory;
    const { groups, made } = inventory.ifServed;
    const objects = made.objects.filter(({ group }) => served.has(group) || !groups.includes(group));
    return { ...inventory, ...made, objects };
  };
}
