import { cached, groupBy } from "../../model/collections.ts";
import { type Built, findIn, type Inventory, objectsIn } from "../../model/inventory.ts";
import { idOf, type KubeObject } from "../../model/objects.ts";
import type { Owner } from "../../model/owners.ts";
import { hasKnownScopes, kindKey } from "../../model/scope.ts";
import { isSkipped } from "./exclusions.ts";
import type { Comparison, OwnerChange } from "./types.ts";

/** Groups of which we know which kinds need a namespace. */
const KNOWN_GROUP = /^[^.]*$|\.(k8s|fluxcd)\.io$/;
const rejected = new WeakMap<Built, boolean>();

/** The API server takes no unexpanded variable in a name or a namespace, except in the name of a role. */
export const hasInvalidName = (object: KubeObject): boolean =>
  (object.namespace.includes("${") || (object.name.includes("${") && !object.group.startsWith("rbac."))) &&
  !isSkipped(object);

/** A failed apply prunes nothing: one invalid name or missing namespace is enough. */
export function isRejected(pass: Built, before: Owner): boolean {
  return cached(rejected, pass, () => {
    const placed = new Set(
      objectsIn(before.inventory).flatMap((object) => (object.namespace ? [kindKey(object)] : [])),
    );
    return pass.objects.some(
      (object) =>
        hasInvalidName(object) ||
        (!isSkipped(object) && !object.namespace && KNOWN_GROUP.test(object.group) && placed.has(kindKey(object))),
    );
  });
}

const namesakes = new WeakMap<readonly KubeObject[], Map<string, KubeObject[]>>();
const kindAndName = (object: KubeObject): string => `${kindKey(object)}|${object.name}`;

/** An object of the same kind and name that has a namespace. */
export function namesakeIn(inventory: Inventory | undefined, object: KubeObject): KubeObject | undefined {
  const objects = objectsIn(inventory);
  const index = cached(namesakes, objects, () => groupBy(objects, kindAndName));
  return index.get(kindAndName(object))?.find(({ namespace }) => namespace);
}

/** An object that loses its namespace looks like a removal, and in fact stops its owner. An error cannot be declared, so it must be sure. */
export function lostNamespaces({ cluster }: Comparison, { before, after }: OwnerChange): string[] {
  if (!before || !after || before.inventory === after.inventory) return [];
  const [lost] = objectsIn(after.inventory)
    .filter((object) => !object.namespace && hasKnownScopes(object.group) && !isSkipped(object))
    .flatMap((object) => (!findIn(before.inventory, object) && namesakeIn(before.inventory, object)) || [])
    .filter((object) => !findIn(after.inventory, object));
  if (!lost) return [];
  return [
    `${idOf(lost)} has no namespace after this change, so Flux would stop applying ${idOf(after.object)} of ${cluster}. Give it one.`,
  ];
}
