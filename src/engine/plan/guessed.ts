// A chart is rendered without what Git does not show, such as encrypted values. This says how far to trust the result.

import { isDeepStrictEqual } from "node:util";
import { type Built, hiddenIn, type Inventory, objectsIn } from "../../model/inventory.ts";
import { type KubeObject, keyOf } from "../../model/objects.ts";
import type { Owner } from "../../model/owners.ts";
import type { OwnerChange } from "./types.ts";

const built = (owner: Owner | undefined): Built | undefined =>
  owner?.inventory.state === "built" ? owner.inventory : undefined;

/** Whether nothing that decides which objects the release makes has changed. Then the unseen ones stay too. */
export function isSameShape(before: Owner, after: Owner): boolean {
  const [old, next] = [built(before)?.basis, built(after)?.basis];
  return (
    old !== undefined &&
    old.shape === next?.shape &&
    old.inputs === next.inputs &&
    isDeepStrictEqual(hiddenIn(before.inventory), hiddenIn(after.inventory))
  );
}

/** Why an object that the upgrade drops here may stay in the cluster, if so. */
export function doubtAbout(before: Owner, after: Owner, { kind }: KubeObject): string | undefined {
  const [old, next] = [built(before), built(after)];
  if (!old?.basis || !next?.basis) return undefined;
  if (old.guess !== next.guess) return `It rests on a guess: ${next.guess ?? old.guess}.`;
  const { open, given, shape } = next.basis;
  if (!open) return undefined;
  // A value that leaves Git may have moved to a Secret that we cannot read, and still switch the object on. Likewise, a
  // new chart may put the object behind a value that only such a Secret sets.
  const dropsDecidingValue = old.basis.given.some((path) => !given.includes(path) && open.byValue(path));
  return dropsDecidingValue || (shape !== old.basis.shape && open.byChart(kind))
    ? "Values that Git does not show can decide whether it stays."
    : undefined;
}

/**
 * Whether the release may lose an object, and its chart asks which APIs the cluster serves. A chart may make a
 * ServiceMonitor only if another owner installs that CRD, so the other owners have to be built.
 */
export function dependsOnApis({ before, after }: OwnerChange): boolean {
  const made = (owner: Owner | undefined): Inventory | undefined => built(owner)?.ifServed?.made ?? owner?.inventory;
  if (!built(before)?.ifServed && !built(after)?.ifServed) return false;
  const staying = new Set(objectsIn(made(after)).map(keyOf));
  return objectsIn(made(before)).some((object) => !staying.has(keyOf(object)));
}
