// Which versions of an object the cluster may hold. An edit that the API server refused leaves the one before it in place.

import { isAppliedByForce } from "../../model/exclusions.ts";
import type { KubeObject } from "../../model/objects.ts";
import { addressOfHolding, type Holding } from "../../model/owners.ts";
import type { Cluster } from "../cluster/state.ts";
import type { EarlierVersions } from "../plan/types.ts";
import { versionsOfObjects } from "./objects.ts";
import type { Timeline } from "./timeline.ts";

/** By address: every version since the object came, or since force last made the cluster take one. */
export async function earlierVersionsOf(
  timeline: Timeline,
  now: Cluster,
  holdings: readonly Holding[],
): Promise<Map<string, EarlierVersions>> {
  const objects = new Map(holdings.map((holding): [Holding, KubeObject[]] => [holding, []]));
  const open = new Set(holdings);
  for await (const { landing, builtAs, hiddenBy } of versionsOfObjects(timeline, now, open)) {
    for (const holding of open) {
      const built = builtAs(holding);
      objects.get(holding)?.push(...built.map(({ object }) => object));
      const wasForced = built.some(({ owner, object }) => !owner.stall && isAppliedByForce(owner.object, object));
      if ((built.length === 0 && !hiddenBy(holding)) || wasForced || timeline.isFirst(landing)) open.delete(holding);
    }
  }
  return new Map(
    [...objects].map(([holding, found]) => [
      addressOfHolding(holding),
      { objects: found, isWhole: !open.has(holding) },
    ]),
  );
}
