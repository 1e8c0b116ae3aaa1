// What stalled owners will delete once their stalls end.

import { isDeepStrictEqual } from "node:util";
import { uniq } from "es-toolkit";
import type { Inventory } from "../../model/inventory.ts";
import { findIn } from "../../model/inventory.ts";
import { specOf } from "../../model/objects.ts";
import { type Wait, waitFor } from "../../model/stalls.ts";
import { differs } from "../plan/context.ts";
import type { OwnerChange } from "../plan/types.ts";
import type { Builder } from "./builder.ts";
import { settle } from "./settle.ts";
import { type Cluster, lineOf, type OwnerState, withUpstream } from "./state.ts";

/**
 * Whether the cluster may hold something else than what Git asks for. A broken build is left out, as it has no objects
 * to compare. The change that mends it is checked for all that left Git meanwhile.
 */
export const lags = ({ owners }: Cluster): boolean =>
  [...owners.values()].some(({ stall, job }) => job.trailing || (stall && stall.cause !== "broken"));

/** What Git asks for, where the cluster holds `held`. For the head, pass this function's result for the base as `base`. */
export const asGitAsks = (builder: Builder, held: Cluster, base?: Cluster): Promise<Cluster> =>
  settle(builder, base ? held.root : held.start, {
    ...held.arrival,
    previous: base ?? held,
    followsDirectly: false,
    assumes: { stallsLifted: true },
  });

const catchingUp = (trailing = "Its owner is behind Git"): Wait => ({ reason: trailing, until: "that catches up" });

/** Why these owners apply no new commit for now, if that is so. */
export function waitingIn(cluster: Cluster, keys: readonly string[]): Wait | undefined {
  const stall = withUpstream(cluster, keys).find((each) => each.stall)?.stall;
  const trailing = keys.flatMap((key) => lineOf(cluster, cluster.owners.get(key))).find(({ job }) => job.trailing);
  return stall ? waitFor(stall) : trailing && catchingUp(trailing.job.trailing);
}

/**
 * The base's inventory, corrected for a stall. An object that the change removes may have come after the stall began,
 * or got its protection since. So we take the cluster's version of it, or leave it out if the cluster has none.
 */
function asHeld(before: OwnerState, after: OwnerState, now: OwnerState | undefined, mayCatchUp: boolean): Inventory {
  if (before.inventory.state !== "built") return before.inventory;
  const mayHaveAll = mayCatchUp || (now !== undefined && now.inventory.state !== "built");
  const objects = before.inventory.objects.flatMap((object) =>
    findIn(after.inventory, object) ? object : (findIn(now?.inventory, object) ?? (mayHaveAll ? object : [])),
  );
  return { ...before.inventory, objects };
}

/**
 * How each owner will change once nothing is stalled, as far as the step from `from` to `to` is the cause. Those are two
 * commits as Git asks for them, such as the base and the head. `cluster` is what the cluster really holds meanwhile.
 * For the whole backlog, pass `cluster` as `from` too.
 */
export function pendingChanges(cluster: Cluster, from: Cluster, to: Cluster): OwnerChange[] {
  return uniq([cluster, from, to].flatMap(({ owners }) => [...owners.keys()])).flatMap((key): OwnerChange[] => {
    const [now, before, after] = [cluster, from, to].map(({ owners }) => owners.get(key));
    const line = [...lineOf(to, after), ...lineOf(from, before)];
    // A source that trails the branch can take any of its commits.
    const trailing = from === cluster ? undefined : line.find(({ job }) => job.trailing)?.job.trailing;
    // The owner as the cluster has it, or may get it from a trailing source.
    const known = trailing ? (before ?? now) : now;
    if (!after) return known ? [{ key, before: now ?? known }] : [];

    // The cluster already has what `to` asks for, or the step leaves this owner alone. Then nothing more is pruned.
    const isCurrent =
      now?.fingerprint === after.fingerprint && isDeepStrictEqual(specOf(now.object), specOf(after.object));
    if (isCurrent || (before && !differs({ key, before, after })))
      return known ? [{ key, before: isCurrent ? now : known, after: isCurrent ? now : known }] : [];
    const waiting =
      waitingIn(
        cluster,
        line.map((each) => each.key),
      ) ?? catchingUp(trailing);
    // The change points a source from a tag back to the branch. The owner goes straight from the tag's build to the
    // head's.
    const jumps = now && before?.job.trailing && !after.job.trailing;
    const earlier = jumps
      ? now
      : before && {
          ...before,
          stall: now?.stall,
          inventory: asHeld(before, after, now, Boolean(trailing)),
        };
    return [{ key, before: earlier, after: { ...after, waiting } }];
  });
}
