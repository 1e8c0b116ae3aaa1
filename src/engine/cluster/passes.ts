// The builds that the controller can run on its way from the base's state to the head's.

import { isDeepStrictEqual } from "node:util";
import { type Inventory, objectsIn } from "../../model/inventory.ts";
import { idOf, isKustomization, type KubeObject, specOf } from "../../model/objects.ts";
import { waitsFor } from "../../model/owners.ts";
import type { Job } from "../../render/job.ts";
import type { World } from "../../render/reads.ts";
import { jobFor } from "../../render/renderers.ts";
import type { Builder } from "../cluster/builder.ts";
import type { OwnerState } from "../cluster/state.ts";
import { findFrom, worldOf } from "../cluster/world.ts";
import { differs } from "../plan/context.ts";
import { staleIn } from "../plan/prune.ts";
import type { OwnerChange } from "../plan/types.ts";
import { stallOf, surroundingsIn } from "./stalls.ts";
import type { Cluster, Pair } from "./state.ts";
import { pairsOf, racesAt } from "./state.ts";
import { treeOfRevision } from "./stored-revision.ts";

/**
 * A Kustomization can build the new commit before its parent gives it its new spec. That build sees the old sources and
 * variables too, unless `dependsOn` makes it wait for the owner that applies them.
 */
function firstPass(builder: Builder, base: Cluster, head: Cluster, before: OwnerState): Promise<Job> {
  const find: World["find"] = (ref) => {
    const [old, next] = [base, head].map((state) => findFrom(state, before, ref));
    const provider = next?.provider ?? old?.provider;
    return provider !== undefined && waitsFor(before, provider, (key) => base.owners.get(key ?? "")) ? next : old;
  };
  return jobFor(worldOf(builder, head, before, find));
}

/**
 * A change bumps a chart and edits its values, and an object goes. Render the new chart with the old values, to tell
 * whether the chart dropped the object or the author switched it off.
 */
async function underOldValues(
  builder: Builder,
  base: Cluster,
  head: Cluster,
  { before, after }: Pair,
): Promise<Inventory | undefined> {
  if (!before || !after || before.values === after.values) return undefined;
  if (before.job.release?.chartKey === after.job.release?.chartKey) return undefined;
  if (!objectsIn(before.inventory).some(staleIn(before, after.inventory))) return undefined;
  const { values, valuesFrom, postRenderers } = specOf(before.object);
  const spec = { ...specOf(after.object), values, valuesFrom, postRenderers };
  const place = { ...after, object: { ...after.object, body: { ...after.object.body, spec } } };
  const job = await jobFor(worldOf(builder, head, place, (ref) => findFrom(ref.group ? head : base, after, ref)));
  // Other `valuesFiles` are an edit of the values that comes with the chart.
  if (job.values !== before.values) return undefined;
  await builder.run([job]);
  return builder.inventoryOf(job);
}

/**
 * Two parents can declare one owner with different specs, and overwrite each other. This gives the other parents'
 * specs, but only if the change touches the owner or one of them. An old conflict is not this change's fault.
 */
function otherSpecsOf(pair: Pair): readonly KubeObject[] {
  const { before, after } = pair;
  if (!before || !after) return [];
  const touched = differs(pair) || !isDeepStrictEqual(before.duplicates.map(specOf), after.duplicates.map(specOf));
  return touched ? after.duplicates.filter((other) => !isDeepStrictEqual(specOf(other), specOf(after.object))) : [];
}

const MAY_RUN = "Its owner may run in spite of its stall, and find it missing from the revision that the source has.";

/** The builds that an owner may apply although it is stalled before and after the change. */
function jobsInSpiteOfStall(builder: Builder, head: Cluster, after: OwnerState): Promise<Job[]> {
  const trees = racesAt(head, after).map(({ revision }) => treeOfRevision(head, revision));
  return Promise.all(trees.map((tree) => jobFor(worldOf(builder, { ...head, tree }, after))));
}

/** Each owner before and after the change, with the builds that it can run in between. */
export function changesOf(builder: Builder, base: Cluster, head: Cluster): Promise<OwnerChange[]> {
  // A dependency that the change removes can still apply this commit first, so it does not count as missing.
  const aroundOf = surroundingsIn(head, (key) => head.owners.get(key) ?? base.owners.get(key));
  const changes = pairsOf(base, head).map(async (pair): Promise<OwnerChange> => {
    const { before, after } = pair;
    if (!before) return pair;
    // A chart of this repository can be packaged before the release gets its new values.
    const readsFiles = isKustomization(before.object) || (before.job.chart === "local" && after !== undefined);
    const mayRun = readsFiles && (differs(pair) || (after && after.job.key !== before.job.key));
    const first = mayRun ? await firstPass(builder, base, head, before) : undefined;
    const others = await Promise.all(
      otherSpecsOf(pair).map((object) => jobFor(worldOf(builder, head, { ...before, object }))),
    );
    const inSpite = after ? await jobsInSpiteOfStall(builder, head, after) : [];
    // A first pass that is the base's own job is built with the base, if at all.
    await builder.run([...(first && first.key !== before.job.key ? [first] : []), ...others, ...inSpite]);
    const own = first && builder.inventoryOf(first);
    const runs = first && own && !stallOf({ ...before, job: first, own }, aroundOf(before));
    const twoParents = `Two parents declare ${idOf(before.object)} differently, and overwrite each other.`;
    return {
      ...pair,
      underOldValues: await underOldValues(builder, base, head, pair),
      firstPass: runs ? own : undefined,
      otherBuilds: [
        ...others.map((job) => ({ inventory: builder.inventoryOf(job), reason: twoParents })),
        ...inSpite.map((job) => ({ inventory: builder.inventoryOf(job), reason: MAY_RUN })),
      ],
    };
  });
  return Promise.all(changes);
}
