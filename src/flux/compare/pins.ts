import { setTimeout as sleep } from "node:timers/promises";
import { isHelmRelease } from "../../model/objects.ts";
import { findIn, isSuspended, objectsIn } from "../../plan/owners.ts";
import type { Owner } from "../../plan/types.ts";
import { blindSpot } from "../../plan/unseen.ts";
import type { Node } from "../recipe.ts";
import { isFailing, lastApplied, NEVER_APPLIED } from "../snapshot/backlog.ts";
import type { Pin, Snapshot } from "../snapshot/snapshot.ts";
import { differs, type Pair, type Sides } from "./sides.ts";

const isBroken = (node: Node | undefined): boolean => node?.own.state === "broken";

function add(keys: Set<string>, key: string): boolean {
  return !keys.has(key) && keys.add(key).has(key);
}

async function pin(snapshot: Snapshot, node: Node, make: () => Promise<Pin> | Pin): Promise<boolean> {
  if (snapshot.pins.has(node.recipe.key)) return false;
  const { inventory, fingerprint, applied, values = node.values, chartName = node.chartName } = await make();
  snapshot.pins.set(node.recipe.key, { inventory, fingerprint, applied, values, chartName });
  return true;
}

/** A second render tells which names a chart makes up each time. Time-based ones need the clock to move. */
async function withoutVolatileNames(node: Node): Promise<Pin> {
  const { own, recipe, fingerprint } = node;
  if (own.state !== "built" || typeof recipe.result !== "function") return node;
  await sleep(1000);
  const again = await recipe.result();
  const objects = own.objects.filter((object) => again.state !== "built" || findIn(again, object));
  return { inventory: { ...own, objects }, fingerprint };
}

/** The last render that worked. The cluster may have rendered the base after all, so the doubt stays. */
async function lastRendered({ root, base }: Sides, node: Node): Promise<Pin> {
  const last = await lastApplied(base, root, node);
  if (last === NEVER_APPLIED || last.inventory.state !== "built") return node;
  return { ...last, inventory: { ...last.inventory, hidden: [`in the base, ${blindSpot(node.own)}`] } };
}

/**
 * Makes one owner's two sides comparable, and tells whether it changed anything. The base is what Flux last
 * applied, and a head that does not build leaves the cluster as it is. `heir` is a new owner of its release.
 */
export async function align(sides: Sides, pair: Pair, heir?: Owner): Promise<boolean> {
  const { root, base, head } = sides;
  const { key, before, after } = pair;
  if (!before) return false;
  const { actual, offline } = base.builder;
  // A source that stops or starts trailing jumps to where its ref is now, and a finalizer deletes what that has.
  if (before.recipe.trailing !== after?.recipe.trailing && add(actual, key)) return true;
  const lacksRemote = ({ own, recipe }: Node): boolean =>
    own.state === "built" && !!own.hidden?.length && !!recipe.inputs?.remotes.size;
  if (
    after &&
    lacksRemote(before) !== lacksRemote(after) &&
    base.builder.workspace.settings.network &&
    add(offline, key)
  )
    return true;

  // Behind a suspended source, a finalizer deletes what was last applied.
  const resumed = after ? !after.recipe.paused : !isSuspended(before.object);
  const unfrozen = before.recipe.paused && (resumed || (heir !== undefined && !heir.held));
  const matters = differs(pair) || key === base.rootKey || before.recipe.declaresOwners || before.recipe.pathMissing;
  if ((unfrozen || (isBroken(before) && matters)) && (await pin(base, before, () => lastApplied(base, root, before))))
    return true;
  if (!after) return false;
  if (isBroken(after)) return before.inventory.state !== "unbuilt" && pin(head, after, () => before);

  if (isFailing(before) && after.own.state === "built") return pin(base, before, () => lastRendered(sides, before));

  const drops = after.own.state === "built" && objectsIn(before.own).some((object) => !findIn(after.own, object));
  return isHelmRelease(before.object) && drops && pin(base, before, () => withoutVolatileNames(before));
}
