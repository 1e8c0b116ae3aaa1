// What Git cannot show about the stalls of a cluster. `ClusterJudge.judge` tries each of these pasts.

import { causeKey, factsOf, type Race, type Stall } from "../../model/stalls.ts";
import type { Compared } from "../cluster/sides.ts";
import { type Cluster, type OwnerState, withUpstream } from "../cluster/state.ts";
import type { PastAssumptions } from "../history/fold.ts";
import type { PlannedLoss } from "../plan/plan.ts";

/** By the key of each stalled owner that a past is about: why an object that fares worse in that past is `at-risk`. */
export type Reasons = Map<string, string>;

/** The reason of the object's own owner, or else of the nearest that holds that owner up. */
export const reasonFor =
  ({ held }: Compared, reasons: Reasons) =>
  ({ owner }: PlannedLoss): string | undefined =>
    withUpstream(held, [owner.key]).flatMap(({ key }) => reasons.get(key) ?? [])[0] ?? [...reasons.values()][0];

const describeDoubt = (whether: string, { since, reason }: Stall): string =>
  `It depends on whether ${whether}: ${since ? `since ${since.slice(0, 8)}, ` : ""}${reason}.`;

/** The owners that are stalled by an edit that the API server refused. Somebody may have mended that by hand. */
export function refusedEditsIn({ owners }: Cluster): Reasons {
  const reasons: Reasons = new Map();
  for (const { key, stall } of owners.values())
    if (stall && factsOf(stall).liesIn === "edit") reasons.set(key, describeDoubt("this was mended by hand", stall));
  return reasons;
}

interface Causes {
  readonly causesMet: Set<string>;
  readonly reasons: Reasons;
}

/** The past in which the uncertain earlier causes of today's stalls kept nothing from the cluster. */
export function uncertainCausesIn({ owners }: Cluster, assumed: PastAssumptions): Causes {
  const past: Causes = { causesMet: new Set(assumed.causesMet), reasons: new Map() };
  for (const { key, stall } of owners.values()) {
    const cause = stall?.uncertainBefore;
    if (!cause || past.causesMet.has(causeKey(key, cause))) continue;
    past.causesMet.add(causeKey(key, cause));
    past.reasons.set(key, describeDoubt("Flux applied later commits in spite of this", cause));
  }
  return past;
}

interface Races {
  readonly racesWon: Map<string, Race>;
  readonly reasons: Reasons;
}

const whyRaced = (stall: Stall, { commit }: Race): string =>
  commit === stall.since
    ? describeDoubt("the commit that began this stall was still applied", stall)
    : `It depends on whether its owner runs in spite of this: ${stall.reason}.`;

const raceKey = (owner: string, { commit, revision }: Race): string => `${owner} ${commit} ${revision}`;

const ownersIn = ({ held, next }: Compared): OwnerState[] => [...held.owners.values(), ...next.owners.values()];

/**
 * The pasts in which stalled owners applied a commit after all. An owner holds the last commit that it applied, whatever
 * it did before, so its races are tried one at a time: first the oldest of each owner, then the second, and so on.
 * Races that one of the `earlier` pasts had too are left out.
 */
export function racesIn(past: Compared, earlier: readonly Compared[]): Races[] {
  const known = new Set(
    earlier.flatMap(ownersIn).flatMap(({ key, stall }) => stall?.races?.map((race) => raceKey(key, race)) ?? []),
  );
  const pasts: Races[] = [];
  for (const { key, stall } of ownersIn(past)) {
    if (!stall?.races) continue;
    for (const [index, race] of stall.races.filter((each) => !known.has(raceKey(key, each))).entries()) {
      pasts[index] ??= { racesWon: new Map(), reasons: new Map() };
      const { racesWon, reasons } = pasts[index];
      racesWon.set(key, race);
      if (!reasons.has(key)) reasons.set(key, whyRaced(stall, race));
    }
  }
  return pasts;
}
