// Plays the chosen commits of a branch, oldest first, to learn what a cluster holds after the last.

import type { Job } from "../../render/job.ts";
import type { Landing } from "../../system/git/line.ts";
import { isUnbuilt } from "../cluster/builder.ts";
import { type Assumptions, type Cluster, type OwnerState, pairsOf, readsAny } from "../cluster/state.ts";
import { differs } from "../plan/context.ts";
import type { Timeline } from "./timeline.ts";

/** What Git cannot show of the past. */
export interface PastAssumptions extends Pick<Assumptions, "racesWon" | "causesMet"> {
  /** Somebody mended each edit that the API server refused, as by deleting the Job whose template changed. */
  readonly refusedEditsMended?: boolean;
}

/** Each commit that is not skipped, with the files that it dropped from a build and whose objects we follow. */
export type ChosenCommits = ReadonlyMap<Landing, ReadonlySet<string>>;

export interface Folded {
  readonly cluster: Cluster;
  /** False if a commit was past a limit on input, or could not be read. */
  readonly isWhole: boolean;
}

/**
 * Build an owner both before and after a commit. With only one of the two, we could not tell what the commit pruned.
 * An owner that read a `dropped` file is built even if it was not so far.
 */
const jobsToCompare = (previous: Cluster, cluster: Cluster, dropped: ReadonlySet<string>): Job[] =>
  pairsOf(previous, cluster)
    .filter(differs)
    .flatMap(({ before, after }) => {
      const sides = [before ?? [], after ?? []].flat();
      const isDropped = (owner: OwnerState): boolean =>
        readsAny(owner, dropped) ||
        (owner.job.chart !== undefined && !after && owner.manifests?.some(({ path }) => dropped.has(path)) === true);
      return before && (isDropped(before) || (after && !sides.every(isUnbuilt))) ? sides.map(({ job }) => job) : [];
    });

/** One play of the commits, with the builds that it found lacking. */
async function play(
  timeline: Timeline,
  commits: readonly Landing[],
  chosen: ChosenCommits,
  { refusedEditsMended, ...others }: PastAssumptions,
): Promise<Folded & { readonly lacking: readonly Job[] }> {
  let cluster: Cluster | undefined;
  let isWhole = true;
  const lacking: Job[] = [];
  for (const landing of commits) {
    const previous = cluster;
    const followsDirectly = previous !== undefined && previous.tree.commit === landing.parent;
    // Nobody lives with a failing Kustomization for more than 30 days, so an older refused edit counts as mended.
    const refusedEditsStall = followsDirectly && !refusedEditsMended && timeline.isRecent(landing);
    const assumes = { refusedEditsStall, ...others };
    const next = await timeline.at(landing.id, { previous, followsDirectly, assumes });
    if (!next) isWhole = false;
    cluster = next ?? previous;
    if (followsDirectly && next) lacking.push(...jobsToCompare(previous, next, chosen.get(landing) ?? new Set()));
  }
  return { cluster: cluster as Cluster, isWhole, lacking };
}

/** Plays the commits again until no build is lacking, since a new build can show another owner that needs one. */
export async function fold(
  timeline: Timeline,
  commits: readonly Landing[],
  chosen: ChosenCommits,
  assumptions: PastAssumptions,
): Promise<Folded> {
  // A play takes one commit after the other. Start the builds of all of them first, so that they run side by side.
  await Promise.all(commits.map(({ id }) => timeline.at(id)));
  let played = await play(timeline, commits, chosen, assumptions);
  let { isWhole } = played;
  while (await timeline.builder.run(played.lacking)) {
    played = await play(timeline, commits, chosen, assumptions);
    isWhole &&= played.isWhole;
  }
  return { cluster: played.cluster, isWhole };
}
