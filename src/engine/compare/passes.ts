// The builds that the controller can run on its way from the base's state to the head's.

import { isDeepStrictEqual } from "node:util";
import { cached } from "../../model/collections.ts";
import { isKustomization, type KubeObject, specOf } from "../../model/objects.ts";
import { waitsFor } from "../../model/owners.ts";
import type { Job } from "../../render/job.ts";
import type { World } from "../../render/reads.ts";
import { jobFor } from "../../render/renderers.ts";
import { differs } from "../plan/context.ts";
import { needsHistory } from "../plan/recreation.ts";
import type { OwnerChange } from "../plan/types.ts";
import type { Builder } from "../resolve/builder.ts";
import { recentStates } from "../resolve/history.ts";
import type { OwnerState, Place } from "../resolve/state.ts";
import { findFrom, worldOf } from "../resolve/world.ts";
import { type Pair, pairsOf, type Sides } from "./sides.ts";

const jobOnHead = ({ builder, head }: Sides, place: Place, find?: World["find"]): Promise<Job> =>
  jobFor(worldOf(builder.workspace, head, place, find));

/** The base's spec on the head's files. It sees the base's sources and variables, unless it waits for their owner. */
function firstPass(sides: Sides, before: OwnerState): Promise<Job> {
  const { base, head } = sides;
  return jobOnHead(sides, before, (ref) => {
    const [old, next] = [base, head].map((state) => findFrom(state, before, ref));
    const provider = next?.provider ?? old?.provider;
    return provider !== undefined && waitsFor(before, provider, (key) => base.owners.get(key ?? "")) ? next : old;
  });
}

/** The specs that other parents give the owner. A quarrel that the change does not touch is not the change's doing. */
function otherSpecsOf(pair: Pair): readonly KubeObject[] {
  const { before, after } = pair;
  if (!before || !after) return [];
  const touched = differs(pair) || !isDeepStrictEqual(before.duplicates.map(specOf), after.duplicates.map(specOf));
  return touched ? after.duplicates.filter((other) => !isDeepStrictEqual(specOf(other), specOf(after.object))) : [];
}

const lookedBack = new WeakMap<Builder, Map<string, Promise<OwnerState[]>>>();

function recentOf({ builder, base }: Sides, pair: Pair): Promise<OwnerState[]> | undefined {
  const { before } = pair;
  if (!before || !differs(pair) || !needsHistory(pair)) return undefined;
  return cached(
    cached(lookedBack, builder, () => new Map()),
    before.job.key,
    () => recentStates(builder, base, before),
  );
}

/** Each owner on both sides, with what lies between. */
export function changesOf(sides: Sides): Promise<OwnerChange[]> {
  const { builder } = sides;
  const changes = pairsOf(sides).map(async (pair): Promise<OwnerChange> => {
    const { before } = pair;
    const recent = await recentOf(sides, pair);
    if (!before) return pair;
    const first =
      isKustomization(before.object) && !before.waiting && differs(pair) ? await firstPass(sides, before) : undefined;
    const others = await Promise.all(otherSpecsOf(pair).map((object) => jobOnHead(sides, { ...before, object })));
    // A first pass that is the base's own job is built with the base, if at all.
    await builder.run([...(first && first.key !== before.job.key ? [first] : []), ...others]);
    return {
      ...pair,
      recent,
      firstPass: first && builder.inventoryOf(first),
      otherSpecs: others.map((job) => builder.inventoryOf(job)),
    };
  });
  return Promise.all(changes);
}
