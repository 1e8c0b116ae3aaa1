import { cached } from "../collections.ts";
import { idOf, type KubeObject } from "../model/objects.ts";
import { kindKey } from "../model/scope.ts";
import { findIn, objectsIn } from "./owners.ts";
import { isSkipped } from "./shields.ts";
import type { Built, Comparison, Inventory, Owner, OwnerChange } from "./types.ts";

/** Groups of which we know which kinds need a namespace. */
const KNOWN_GROUP = /^[^.]*$|\.(k8s|fluxcd)\.io$/;
/** Those whose cluster-scoped kinds are all in our table. An error cannot be declared, so it must be sure. */
const LISTED_GROUP = /^[^.]*$|\.fluxcd\.io$|^(rbac\.authorization|(gateway\.)?networking)\.k8s\.io$/;
const rejected = new WeakMap<Built, boolean>();

/** A failed apply prunes nothing: the API server takes no unexpanded variable in a name, and no missing namespace. */
export function isRejected(pass: Built, before: Owner): boolean {
  return cached(rejected, pass, () => {
    const placed = new Set(
      objectsIn(before.inventory).flatMap((object) => (object.namespace ? [kindKey(object)] : [])),
    );
    return pass.objects.some(
      (object) =>
        !isSkipped(object) &&
        (object.namespace.includes("${") ||
          (object.name.includes("${") && !object.group.startsWith("rbac.")) ||
          (!object.namespace && KNOWN_GROUP.test(object.group) && placed.has(kindKey(object)))),
    );
  });
}

/** An object of the same kind and name that has a namespace. */
export const namesakeIn = (inventory: Inventory | undefined, object: KubeObject): KubeObject | undefined =>
  objectsIn(inventory).find((each) => each.name === object.name && each.namespace && kindKey(each) === kindKey(object));

/** An object that loses its namespace looks like a removal, and in fact stops its owner. */
export function lostNamespaces({ cluster }: Comparison, { before, after }: OwnerChange): string[] {
  if (!before || !after || before.inventory === after.inventory) return [];
  const [lost] = objectsIn(after.inventory)
    .filter((object) => !object.namespace && LISTED_GROUP.test(object.group) && !isSkipped(object))
    .flatMap((object) => (!findIn(before.inventory, object) && namesakeIn(before.inventory, object)) || [])
    .filter((object) => !findIn(after.inventory, object));
  if (!lost) return [];
  return [
    `${idOf(lost)} has no namespace after this change, so Flux would stop applying ${idOf(after.object)} of ${cluster}. Give it one.`,
  ];
}
