// A cluster whose directory leaves Git.

import { uniq } from "es-toolkit";
import { textAt } from "../../model/fields.ts";
import { objectsIn } from "../../model/inventory.ts";
import { isIrreplaceable } from "../../model/irreplaceable.ts";
import { idOf, type KubeObject, specOf } from "../../model/objects.ts";
import { compareText, sample } from "../../model/text.ts";
import type { Compared, Sides } from "../cluster/sides.ts";
import type { OwnerState } from "../cluster/state.ts";
import type { Concern } from "../plan/types.ts";

const MOST_LISTED = 50;

/** The root's directory is gone, and the root still points at it. */
export function isClusterRemoved({ base, head }: Sides): boolean {
  const [before, after] = [base, head].map(({ owners, rootKey }) => owners.get(rootKey));
  const pathOf = (node: OwnerState | undefined): string => textAt(node && specOf(node.object), "path");
  return after?.job.pathMissing === true && !before?.job.pathMissing && pathOf(before) === pathOf(after);
}

/** A Namespace or a CRD is irreplaceable only for what it takes with it, and has no data of its own. */
const holdsDataItself = (object: KubeObject): boolean =>
  !["Namespace", "CustomResourceDefinition"].includes(object.kind) && isIrreplaceable(object);

const listed = (ids: readonly string[]): string => sample(uniq(ids).sort(compareText), MOST_LISTED);

/** Whoever turns the cluster off has to save or delete its data, since Flux does neither. */
export function removedClusterConcerns(sides: Compared): Concern[] {
  if (!isClusterRemoved(sides)) return [];
  const { cluster } = sides.base.root;
  const owners = [...sides.held.owners.values()];
  const data = owners.flatMap(({ inventory }) => objectsIn(inventory).filter(holdsDataItself)).map(idOf);
  const unseen = owners.filter(({ inventory }) => inventory.state !== "built").map(({ object }) => idOf(object));
  const sentences = [
    `${cluster} is gone, so its root stops with an error and prunes nothing. The cluster itself keeps running.`,
    ...(data.length > 0 ? [`This data is left running there: ${listed(data)}.`] : []),
    ...(unseen.length > 0 ? [`Any data of ${listed(unseen)} cannot be seen.`] : []),
  ];
  return [{ rule: "cluster-removed", cluster, message: sentences.join(" ") }];
}
