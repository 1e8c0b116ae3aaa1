// A Kustomization with `prune: disabled` that leaves Git stays in the cluster. It goes on applying its path, and
// pruning what leaves that. The base does not show such an owner, so this finds the commits at which one can have left.

import { LIMITS } from "../../model/limits.ts";
import { sourceRefOf } from "../../model/owners.ts";
import { byCommit, type Departure } from "../../render/past/departures.ts";
import { type Edited, formerOwners } from "../../render/past/former-owners.ts";
import type { Landing } from "../../system/git/line.ts";
import { type Cluster, type OwnerState, pairsOf, pathsReadBy, readsAny } from "../cluster/state.ts";
import type { CommitSearch } from "./search.ts";
import { endOfStall } from "./stalled.ts";

export class FormerOwnerSearch {
  /** Some commit that could show such an owner was not read. */
  isCut = false;
  readonly #search: CommitSearch;
  /** The files that led to an owner which left Git in the last 30 days. */
  readonly #recentParentFiles = new Set<string>();

  constructor(search: CommitSearch) {
    this.#search = search;
  }

  /** The parents that dropped an owner lately. One that was failing on a refused edit has not pruned it yet. */
  recentParentsIn({ owners }: Cluster): OwnerState[] {
    return [...owners.values()].filter((owner) => readsAny(owner, this.#recentParentFiles));
  }

  /** Chooses the commits at which an owner that reads what the change edits can have left Git. */
  async chooseCommits(cluster: Cluster, edited: Edited): Promise<void> {
    const search = this.#search;
    const { timeline } = search;
    const owners = [...cluster.owners.values()];
    const sources = owners.filter((owner) => pathsReadBy(owner).length > 0).map(({ object }) => sourceRefOf(object));
    const found = formerOwners(await search.past(), edited, {
      owners: owners.flatMap(({ object, orphaned }) => (orphaned ? [] : object)),
      sources: new Set([cluster.rootSource, ...sources].map(({ kind, name }) => `${kind}/${name}`)),
    });
    const departures = await search.inThisCluster(found.departures);
    const chosen = search.chooseDepartures(departures, LIMITS.backlogSteps);
    if (chosen.length < departures.length) this.isCut = true;
    timeline.followReadersOf(chosen.flatMap(({ file, above }) => [file, ...above]));
    // A parent that is stalled today has yet to delete such an owner, or to give it its new spec.
    const stalledParents = owners.filter((owner) => owner.stall && readsAny(owner, found.chain));
    await search.traceStalls(cluster, stalledParents);

    for (const { above } of departures.filter(({ landing }) => timeline.isRecent(landing)))
      for (const { path } of above) this.#recentParentFiles.add(path);
    timeline.follow(
      cluster,
      this.recentParentsIn(cluster).map(({ key }) => key),
    );

    for (const ofOneCommit of byCommit(chosen)) await this.#traceParentsStalledAt(ofOneCommit[0].landing, ofOneCommit);
  }

  /**
   * The parent was suspended when this commit took its child out of Git. Whether the child was deleted or kept was
   * decided only when the parent was resumed, so the commits that began and ended that stall are needed too.
   */
  async #traceParentsStalledAt(commit: Landing, departures: readonly Departure[]): Promise<void> {
    const search = this.#search;
    const { timeline } = search;
    const paths = new Set(departures.flatMap(({ file, above }) => [file, ...above]).map(({ path }) => path));
    const [earlier, later] = await Promise.all([timeline.at(commit.parent ?? ""), timeline.at(commit.id)]);
    if (!earlier || !later) return;
    for (const { key, before, after } of pairsOf(earlier, later)) {
      if (!after?.stallCauses.length || !before || !readsAny(before, paths)) continue;
      // It only looked stalled, as by lacking a source that may be made outside Git. After 30 days we let that go.
      if (!after.stall && !timeline.isRecent(commit)) continue;
      if (!(await search.traceStall(later, after)).isWhole) this.isCut = true;
      search.choose(await endOfStall(timeline, later, key));
    }
  }
}
