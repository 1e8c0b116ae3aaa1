import { cached } from "../../collections.ts";
import { GuardError } from "../../errors.ts";
import { isHelmRelease, isKustomization } from "../../model/objects.ts";
import { isLeftRunning } from "../../plan/concerns.ts";
import { addressOf } from "../../plan/owners.ts";
import { type ClusterPlan, planCluster } from "../../plan/plan.ts";
import { newlyForced } from "../../plan/recreation.ts";
import { takeoversIn } from "../../plan/releases.ts";
import { joinPlans, type OwnerChange, type Plan } from "../../plan/types.ts";
import { POLICY_FILE } from "../../policy/load.ts";
import type { LiveBase } from "../cluster/live-base.ts";
import type { Node } from "../recipe.ts";
import { recentSelves } from "../snapshot/backlog.ts";
import { structuralNodes } from "../snapshot/builder.ts";
import type { Snapshot } from "../snapshot/snapshot.ts";
import { withCauses } from "./causes.ts";
import { followInstance, type InstanceChange } from "./instance-change.ts";
import { noticesOf } from "./notices.ts";
import { passesOf } from "./passes.ts";
import { align } from "./pins.ts";
import { ownersInReach, releaseHolders } from "./reach.ts";
import { scoped } from "./scoped.ts";
import { differs, type Pair, pairsOf, type Sides } from "./sides.ts";

const MOST_ROUNDS = 500;

/** Builds these owners on each side that has them. */
function build({ base, head }: Sides, keys: readonly string[]): Promise<boolean> {
  const on = (snapshot: Snapshot): [Snapshot, Node[]] => [
    snapshot,
    keys.flatMap((key) => snapshot.nodes.get(key) ?? []),
  ];
  return base.builder.step(on(base), on(head));
}

const keysOf = (owners: readonly { readonly key: string }[]): string[] => owners.map(({ key }) => key);

export function requireSeenRoot({ cluster, nodes, rootKey }: Snapshot): void {
  const node = nodes.get(rootKey);
  if (node?.own.state !== "unseen") return;
  const advice = node.recipe.unmapped
    ? `Add this to ${POLICY_FILE}:\n${node.recipe.unmapped}`
    : "Fetch it, or name the cluster's directory with --entry.";
  throw new GuardError(`Nothing of ${cluster} can be checked, because ${node.own.reason}. ${advice}`);
}

/** A new release deletes nothing, and a removed owner matters only if its finalizer runs. */
const needsBuild = (pair: Pair): boolean =>
  differs(pair) && pair.after !== undefined && (pair.before !== undefined || !isHelmRelease(pair.after.object));

/** `lookedBack` outlives the round, as history does not change between rounds. */
async function changesOf(sides: Sides, lookedBack: Map<string, Promise<Node[]>>): Promise<OwnerChange[]> {
  const { base, root } = sides;
  const { builder } = base;
  const pairs = await Promise.all(pairsOf(sides).map(async (pair) => ({ pair, ...(await passesOf(sides, pair)) })));
  // A first pass over the base's own files changes nothing, so it needs no build of its own.
  const moved = pairs.filter(({ pair, first }) => first && first.key !== pair.before?.recipe.key);
  await builder.run([...moved.flatMap(({ first }) => first ?? []), ...pairs.flatMap(({ rivals }) => rivals)]);
  const recentOf = (node: Node): Promise<Node[]> =>
    cached(lookedBack, `${node.key} ${node.recipe.key}`, () => recentSelves(base, root, node));
  const changes = pairs.map(async ({ pair, first, rivals }) => ({
    ...pair,
    recent: pair.before && newlyForced(pair).length > 0 ? await recentOf(pair.before) : undefined,
    firstPass: first && builder.inventoryOf(first),
    rivals: rivals.map((recipe) => builder.inventoryOf(recipe)),
  }));
  return Promise.all(changes);
}

/** Brings in whatever the plan so far shows to matter, and tells whether there was any. */
async function widen(
  sides: Sides,
  changes: readonly OwnerChange[],
  { losses, finalized }: ClusterPlan,
  wide: boolean,
): Promise<boolean> {
  const { base, head } = sides;
  const orphans = losses.filter(isLeftRunning).flatMap(({ owner, object }) => {
    const node = base.nodes.get(addressOf(owner.target, object));
    return node && !head.nodes.has(node.key) ? [node] : [];
  });
  for (const { key, object, home, depth } of orphans) head.adopted.set(key, { key, object, home, depth });
  const spared = losses
    .flatMap(({ owner, object, fate }) => (fate === "kept" ? addressOf(owner.target, object) : []))
    .filter((address) => base.catalog.has(address) && !head.spared.has(address));
  for (const address of spared) head.spared.add(address);
  const contested = changes.filter(({ rivals }) => rivals?.length);
  const arrivals = losses.length > 0 ? changes.filter(({ before }) => !before) : [];
  const takeovers = takeoversIn(changes).flatMap(({ key, after }) => [key, after.key]);
  const keys = [
    ...finalized,
    ...takeovers,
    ...keysOf([...contested, ...arrivals, ...ownersInReach(base, losses, wide)]),
  ];
  return (await build(sides, keys)) || orphans.length + spared.length > 0;
}

/** Builds no more of a cluster than the change can affect, and works out what Flux deletes there. */
export async function planSides(sides: Sides, live?: LiveBase): Promise<Plan> {
  const { base, head } = sides;
  const lookedBack = new Map<string, Promise<Node[]>>();
  let instance: { readonly change?: InstanceChange } | undefined;
  const adjust = async (): Promise<boolean> => {
    const pairs = pairsOf(sides);
    const heirs = new Map(takeoversIn(pairs).map(({ key, after }) => [key, after]));
    const aligned = await Promise.all(pairs.map((pair) => align(sides, pair, heirs.get(pair.key))));
    if (aligned.includes(true) || instance) return aligned.includes(true);
    instance = { change: await followInstance(sides) };
    return instance.change !== undefined;
  };

  for (let round = 0; round < MOST_ROUNDS; round++) {
    const { root } = base;
    await base.refresh();
    // The head starts from the root that the cluster has.
    if (base.root !== root) head.root = base.root;
    await head.refresh();

    const pairs = pairsOf(sides);
    // Owners that are already known to change need not wait for the rest of the tree.
    const early = keysOf(
      pairs.filter((pair) => pair.before && needsBuild(pair) && isKustomization(pair.before.object)),
    );
    const shaping = base.builder.step([base, structuralNodes(base)], [head, structuralNodes(head)]);
    if ((await Promise.all([shaping, build(sides, early)])).includes(true)) continue;
    // A root that leaves a branch which is gone must be able to merge.
    if (!base.builder.actual.has(base.rootKey)) requireSeenRoot(base);
    if (
      await build(
        sides,
        keysOf(pairs.filter((pair) => needsBuild(pair) || (live && pair.after && !isHelmRelease(pair.after.object)))),
      )
    )
      continue;
    if ((await adjust()) || (await build(sides, keysOf(releaseHolders(sides))))) continue;

    const changes = await changesOf(sides, lookedBack);
    const fromGit = scoped(changes);
    const owners = new Map(
      (live ? await live.overlay(fromGit, base.rootKey) : fromGit).map((change) => [change.key, change]),
    );
    const result = planCluster(
      { cluster: sides.root.cluster, root: base.rootKey, owners, live: live !== undefined },
      instance?.change,
    );
    if (
      (await widen(sides, changes, result, instance?.change !== undefined)) ||
      (await live?.readProtections(result.losses))
    )
      continue;
    return joinPlans(withCauses(sides, result), ...noticesOf(sides, result));
  }
  throw new GuardError(
    `The Kustomizations of ${sides.root.cluster} keep changing each other's variables, and never settle.`,
  );
}
