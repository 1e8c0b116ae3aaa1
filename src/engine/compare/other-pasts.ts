// What Git cannot show about the stalls of a cluster. `ClusterJudge.judge` tries each of these pasts.

import { causeKey, type Race, type Stall } from "../../model/stalls.ts";
import type { Compared } from "../cluster/sides.ts";
import type { Cluster } from "../cluster/state.ts";
import type { PastAssumptions } from "../history/fold.ts";

/** The reason that a report gives for an object whose fate differs between two pasts. */
export const dependsOn = (whether: string, { since, reason }: Stall): string =>
  `It depends on whether ${whether}: ${since ? `since ${since.slice(0, 8)}, ` : ""}${reason}.`;

/** The earlier causes of today's stalls that may have kept nothing from the cluster, and are not yet taken as met. By `causeKey`. */
export function uncertainCausesIn({ owners }: Cluster, { causesMet }: PastAssumptions): Map<string, Stall> {
  const causes = [...owners.values()].flatMap(({ key, stall }) =>
    stall?.uncertainBefore ? [[causeKey(key, stall.uncertainBefore), stall.uncertainBefore] as const] : [],
  );
  return new Map(causes.filter(([key]) => !causesMet?.has(key)));
}

interface Races {
  readonly racesWon: Map<string, Race>;
  readonly reason: string;
}

const whyRaced = (stall: Stall, { commit }: Race): string =>
  commit === stall.since
    ? dependsOn("the commit that began this stall was still applied", stall)
    : `It depends on whether its owner runs in spite of this: ${stall.reason}.`;

/**
 * The pasts in which stalled owners applied a commit after all. An owner holds the last commit that it applied, whatever
 * it did before, so its races are tried one at a time: first the oldest of each owner, then the second, and so on.
 */
export function racesIn({ held, next }: Compared): Races[] {
  const pasts: Races[] = [];
  for (const { key, stall } of [...held.owners.values(), ...next.owners.values()]) {
    if (!stall) continue;
    for (const [index, race] of (stall.races ?? []).entries()) {
      pasts[index] ??= { racesWon: new Map(), reason: whyRaced(stall, race) };
      pasts[index].racesWon.set(key, race);
    }
  }
  return pasts;
}
