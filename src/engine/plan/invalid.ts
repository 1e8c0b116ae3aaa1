// Builds that the API server refuses because of an object's name or namespace.

import { cached, groupBy } from "../../model/collections.ts";
import { isSkipped } from "../../model/exclusions.ts";
import { findIn, type Inventory, objectsIn } from "../../model/inventory.ts";
import { idOf, type KubeObject } from "../../model/objects.ts";
import { hasKnownScopes, kindKey, scoper } from "../../model/scope.ts";
import type { Comparison, OwnerChange } from "./types.ts";

/** The API server refuses a name or namespace with `${…}` left in it. Only RBAC objects may have such names. */
const hasInvalidName = (object: KubeObject): boolean =>
  object.namespace.includes("${") || (object.name.includes("${") && !object.group.startsWith("rbac."));

const inScope = scoper([]);
// `inScope` strips the namespace from a cluster-scoped kind, so a kind that keeps one needs one.
const lacksNamespace = (object: KubeObject): boolean =>
  !object.namespace && hasKnownScopes(object.group) && inScope({ ...object, namespace: "any" }).namespace !== "";

/** Whether the API server would refuse to create the object, which therefore is in no cluster. */
export const isInvalid = (object: KubeObject): boolean => hasInvalidName(object) || lacksNamespace(object);

const refusals = new WeakMap<Inventory, string | undefined>();

/** Why the API server cannot take this build. A failed apply prunes nothing, and one such object is enough. */
export const whyInvalid = (inventory: Inventory): string | undefined =>
  cached(refusals, inventory, () => {
    const found = objectsIn(inventory).find((object) => isInvalid(object) && !isSkipped(object));
    return found && `${idOf(found)} has ${hasInvalidName(found) ? "a variable left in its name" : "no namespace"}`;
  });

const namesakes = new WeakMap<readonly KubeObject[], Map<string, KubeObject[]>>();
const kindAndName = (object: KubeObject): string => `${kindKey(object)}|${object.name}`;

/** An object of the same kind and name that has a namespace. */
export function namesakeIn(inventory: Inventory | undefined, object: KubeObject): KubeObject | undefined {
  const objects = objectsIn(inventory);
  const index = cached(namesakes, objects, () => groupBy(objects, kindAndName));
  return index.get(kindAndName(object))?.find(({ namespace }) => namespace);
}

/** Like `findIn`, but also finds a cluster-scoped object on which the build has put a namespace, as Kustomize does. */
export const findUnscoped = (inventory: Inventory | undefined, object: KubeObject): KubeObject | undefined =>
  findIn(inventory, object) ?? (object.namespace ? undefined : namesakeIn(inventory, object));

/**
 * An object that loses its namespace looks like a removal, but the apply fails and nothing is pruned. This is an error,
 * which no declaration lets through, so it is raised only for kinds that are known to need a namespace.
 */
export function lostNamespaces({ cluster }: Comparison, { before, after }: OwnerChange): string[] {
  if (!before || !after || before.own === after.own) return [];
  const [lost] = objectsIn(after.own)
    .filter((object) => lacksNamespace(object) && !isSkipped(object))
    .flatMap((object) => (!findIn(before.own, object) && namesakeIn(before.own, object)) || [])
    .filter((object) => !findIn(after.own, object));
  if (!lost) return [];
  return [
    `${idOf(lost)} has no namespace after this change, so Flux would stop applying ${idOf(after.object)} of ${cluster}. Give it one.`,
  ];
}
