// How one commit moves a cluster, in the past and in the change alike.

import { identity } from "es-toolkit";
import type { PolicyHazards } from "../../model/hazards/hazard.ts";
import { objectsIn } from "../../model/inventory.ts";
import type { Holding } from "../../model/owners.ts";
import { addressOf } from "../../model/owners.ts";
import { hasSync } from "../../render/discover/instance.ts";
import type { Root } from "../../render/discover/root.ts";
import type { Loss } from "../plan/context.ts";
import { dataLostWith } from "../plan/data.ts";
import { isAdopted } from "../plan/handover.ts";
import type { ClusterPlan } from "../plan/plan.ts";
import { planCluster } from "../plan/plan.ts";
import type { Comparison, OperatorHandover, OwnerChange } from "../plan/types.ts";
import type { Builder } from "./builder.ts";
import { isReadable } from "./catalog.ts";
import { handoverOf } from "./handover.ts";
import type { InstanceChange } from "./instance-change.ts";
import { instanceChangeOf } from "./instance-change.ts";
import { changesOf } from "./passes.ts";
import { scoped } from "./scoped.ts";
import { settle } from "./settle.ts";
import type { Arrival, Cluster, Leftover, OwnerState, Place } from "./state.ts";
import { baseOf, pairsOf } from "./state.ts";

/** What to change in a plan's input, to see what goes if some protections have not reached the cluster. */
export interface Doubt {
  readonly edit?: (change: OwnerChange) => OwnerChange;
  readonly hazards?: PolicyHazards;
}

export interface Stepped {
  readonly cluster: Cluster;
  readonly changes: readonly OwnerChange[];
  readonly plan: ClusterPlan;
  readonly replan: (doubt: Doubt) => ClusterPlan;
}

/** What Flux deletes in a cluster when its owners change like this. */
export function planIn(
  before: Cluster,
  changes: readonly OwnerChange[],
  more: Partial<Comparison> = {},
  { edit = identity, hazards }: Doubt = {},
): ClusterPlan {
  return planCluster({
    cluster: before.start.cluster,
    root: before.rootKey,
    owners: new Map(scoped(changes).map((change) => [change.key, edit(change)])),
    orphans: [...before.leftovers.values()],
    deletedAccounts: before.deletedAccounts,
    deletedData: before.deletedData,
    retriesPrune: before.flux.retriesPrune,
    prunesSkipped: before.flux.prunesSkipped,
    earlierVersions: before.earlierVersions,
    ...more,
    hazards: (cluster, object) => [...(more.hazards?.(cluster, object) ?? []), ...(hazards?.(cluster, object) ?? [])],
  });
}

const placeOf = ({ key, object, home, manifests }: OwnerState, orphaned: boolean): Place => ({
  ...{ key, object, home, manifests, orphaned },
  lineage: [],
});

/** An object that leaves its inventory and is kept stays in the cluster. If it is an owner, it goes on running. */
function leftoverOf({ owner, object }: Holding, previous: Cluster, { tree, isChange }: Arrival): [string, Leftover] {
  const address = addressOf(owner.target, object);
  const running = previous.owners.get(address);
  const place = running && placeOf(running, !isChange || running.orphaned === true);
  return [address, { owner: { ...owner, orphaned: true }, object, place, since: tree.commit }];
}

/** Takes out what has been deleted, or is in an inventory again. */
function afterLosses(cluster: Cluster, previous: Cluster, losses: readonly Loss[]): Cluster {
  const gone = losses.filter(({ owner, fate }) => fate === "deleted" || (fate === "at-risk" && owner.orphaned));
  const addresses = (some: readonly Holding[]): string[] =>
    some.map(({ owner, object }) => addressOf(owner.target, object));
  const leftovers = new Map(cluster.leftovers);
  const deletedAccounts = new Set([
    ...(previous.deletedAccounts ?? []),
    ...addresses(gone.filter(({ object }) => object.kind === "ServiceAccount")),
  ]);
  const deletedData = new Map(previous.deletedData);
  for (const address of dataLostWith(gone)) deletedData.set(address, cluster.tree.commit);
  const tracked = leftovers.size + deletedAccounts.size + deletedData.size;
  for (const address of addresses(gone)) leftovers.delete(address);
  for (const { target, inventory } of tracked > 0 ? cluster.owners.values() : []) {
    for (const address of objectsIn(inventory).map((object) => addressOf(target, object))) {
      leftovers.delete(address);
      deletedAccounts.delete(address);
      deletedData.delete(address);
    }
  }
  return { ...cluster, leftovers, deletedAccounts, deletedData };
}

/** What a commit takes out of the inventories and leaves in the cluster, and that was not known to be left over. */
function newLeftovers(
  { losses }: ClusterPlan,
  previous: Cluster,
  arrival: Arrival,
  handover: OperatorHandover | undefined,
): [string, Leftover][] {
  const [owner, object] = [previous.owners.get(previous.rootKey), previous.rootSource];
  const adopted = owner && handover && isAdopted(handover, object) ? [{ owner, object }] : [];
  return [...losses.filter(({ fate }) => fate === "kept"), ...adopted]
    .map((holding) => leftoverOf(holding, previous, arrival))
    .filter(([address]) => !arrival.leftovers?.has(address));
}

/** The step from a commit's parent to the commit. It starts over when it learns something that changes the tree of owners. */
async function stepFromParent(
  builder: Builder,
  root: Root,
  previous: Cluster,
  arrival: Arrival,
  instance?: InstanceChange,
): Promise<Stepped> {
  const cluster = await settle(builder, root, arrival);

  // An edit of the FluxInstance gives the root another spec. If spec.sync goes, flux-operator deletes the root.
  const edit = arrival.isChange && !instance && (await instanceChangeOf(builder, previous, cluster));
  if (edit) {
    const isRootDeleted = hasSync(edit.before) && !hasSync(edit.after);
    return stepFromParent(builder, edit.root ?? root, previous, { ...arrival, isRootDeleted }, edit);
  }

  const handover = await handoverOf(builder, previous, cluster);
  const changes = arrival.isChange ? await changesOf(builder, previous, cluster) : pairsOf(previous, cluster);
  const more = { hazards: builder.workspace.settings.hazards, handover, instance, live: previous.isLive };
  const replan = (doubt: Doubt): ClusterPlan => planIn(previous, changes, more, doubt);
  const plan = replan({});

  // A protected Kustomization that leaves Git goes on running, and a protected ConfigMap can still be read for values.
  const kept = newLeftovers(plan, previous, arrival, handover);
  const leftovers = new Map([...(arrival.leftovers ?? []), ...kept]);
  if (kept.some(([, each]) => each.place || isReadable(each.object)))
    return stepFromParent(builder, root, previous, { ...arrival, leftovers }, instance);
  return { cluster: afterLosses({ ...cluster, leftovers }, previous, plan.losses), changes, plan, replan };
}

/** Applies a commit to what a cluster holds. If commits were skipped on the way to it, the plan is empty. */
export async function step(builder: Builder, start: Root, given: Arrival): Promise<Stepped> {
  const { previous, followsDirectly } = given;
  const arrival: Arrival = { leftovers: previous?.leftovers, live: previous?.arrival.live ?? start.live, ...given };
  const root = baseOf(given)?.root ?? start;
  if (previous && followsDirectly) return stepFromParent(builder, root, previous, arrival);

  const cluster = await settle(builder, root, arrival);
  const plan = planIn(cluster, []);
  return { cluster: previous ? afterLosses(cluster, previous, []) : cluster, changes: [], plan, replan: () => plan };
}
