// What a cluster holds before the change, as far as Git's history shows it.
//
// The right answer is to apply every commit of the branch in turn, which is too slow. But an owner that applies a commit
// holds that build whatever came before, so most commits can be skipped. `holds` starts with the base alone. `widen`
// takes the questions that an answer raises (questions.ts), and chooses the commits that settle them (search.ts).

import { idOf } from "../../model/objects.ts";
import { addressOfHolding, type Holding } from "../../model/owners.ts";
import type { Edited } from "../../render/past/former-owners.ts";
import type { Cluster } from "../cluster/state.ts";
import type { EarlierVersions } from "../plan/types.ts";
import { fold, type PastAssumptions } from "./fold.ts";
import { earlierVersionsOf } from "./forced.ts";
import { followLosers, type Hints, hintedDepartures, hintedStalls, mostHintedCommits } from "./hints.ts";
import { FormerOwnerSearch } from "./left-running.ts";
import { type Questions, refusableIn } from "./questions.ts";
import { CommitSearch } from "./search.ts";
import type { Timeline } from "./timeline.ts";

export class History {
  readonly timeline: Timeline;
  readonly #everyCommit: boolean;
  readonly #search: CommitSearch;
  readonly #formerOwners: FormerOwnerSearch;
  /** By address, for the objects that come under `force`. */
  readonly #earlierVersions = new Map<string, EarlierVersions>();

  /** With `everyCommit`, none is skipped. The tests hold the shortcuts against that answer. */
  constructor(timeline: Timeline, everyCommit = false) {
    this.timeline = timeline;
    this.#everyCommit = everyCommit;
    this.#search = new CommitSearch(timeline);
    this.#formerOwners = new FormerOwnerSearch(this.#search);
  }

  /** The keys of the owners whose stall began before the history that could be read. */
  get untraced(): ReadonlySet<string> {
    return this.#search.untraced;
  }

  /** Some of the commits that matter could not be read. */
  get isCut(): boolean {
    return this.#search.isCut;
  }

  /** An owner that left Git may still run, and the commits that would show it could not be read. */
  get mayMissOwners(): boolean {
    return this.#formerOwners.isCut;
  }

  /** What the cluster holds at the base, going by the commits that have been chosen so far. */
  async holds(assumptions: PastAssumptions = {}): Promise<Cluster> {
    return { ...(await this.#playChosenCommits(assumptions)), earlierVersions: new Map(this.#earlierVersions) };
  }

  /** Chooses the commits that settle these questions. Gives true if `holds` may now have another answer. */
  async widen(cluster: Cluster, questions: Questions): Promise<boolean> {
    const { stalled, maybeStalled, refusable, forced, preserving, edited, hints } = questions;
    const search = this.#search;
    const [choices, versions] = [search.choices, this.#earlierVersions.size];

    await search.traceStalls(cluster, stalled);
    for (const owner of maybeStalled)
      if (search.isNewQuestion("recent", owner.key)) await search.traceStall(cluster, owner, true);

    const ofParents = this.#formerOwners.recentParentsIn(cluster).flatMap((owner) => refusableIn(owner));
    await search.chooseEdits(cluster, [...refusable, ...ofParents], { onlyRecent: true });
    // A value stays in a release with `preserveValues` however long ago it left Git, so this search has no time limit.
    const specsAndValues = preserving.map((owner) => ({ owner, objects: [] }));
    await search.chooseEdits(cluster, specsAndValues);

    await this.#findEarlierVersions(cluster, forced);
    if (edited) await this.#findFormerOwners(cluster, edited);
    if (search.hasEveryFile) await this.#followHints(cluster, hints);
    return search.choices > choices || this.#earlierVersions.size > versions;
  }

  async #playChosenCommits(assumptions: PastAssumptions): Promise<Cluster> {
    const { timeline } = this;
    const { chosen } = this.#search;
    if (chosen.size === 0 && !this.#everyCommit) return (await timeline.at(timeline.tree.commit)) as Cluster;
    // What a commit pruned shows only against its parent, so that is played too. The base, at index 0, always is.
    const parents = new Set([...chosen.keys()].map(({ parent }) => parent));
    const commits = (await timeline.line())
      .filter((each, index) => this.#everyCommit || index === 0 || chosen.has(each) || parents.has(each.id))
      .reverse();
    const { cluster, isWhole } = await fold(timeline, commits, chosen, assumptions);
    if (!isWhole) this.#markUnreadable();
    return cluster;
  }

  #markUnreadable(): void {
    this.#search.isCut = true;
    this.#formerOwners.isCut = true;
  }

  async #findEarlierVersions(cluster: Cluster, forced: readonly Holding[]): Promise<void> {
    const unasked = forced.filter((holding) => !this.#earlierVersions.has(addressOfHolding(holding)));
    for (const [address, versions] of await earlierVersionsOf(this.timeline, cluster, unasked))
      this.#earlierVersions.set(address, versions);
  }

  async #findFormerOwners(cluster: Cluster, edited: Edited): Promise<void> {
    const search = this.#search;
    if (this.timeline.tree.reader.repository.shallow || !search.hasEveryFile) this.#markUnreadable();
    if (search.hasEveryFile && search.isNewQuestion("owners", edited.objects.map(idOf)))
      await this.#formerOwners.chooseCommits(cluster, edited);
  }

  async #followHints(cluster: Cluster, hints: Hints): Promise<void> {
    const search = this.#search;
    const { going, containers, returning, receivers } = hints;
    if (containers !== "all" && going.length + returning.length === 0) return;
    if (!search.isNewQuestion("hints", going.map(idOf), returning.map(idOf))) return;
    const past = await search.past();
    const departures = hintedDepartures(past, cluster, hints, this.timeline);
    if (departures.length > 0) this.timeline.follow(cluster, receivers);
    const chosen = search.chooseDepartures(await search.inThisCluster(departures), mostHintedCommits(cluster));
    await followLosers(this.timeline, chosen);
    for (const owner of hintedStalls(past, cluster, hints)) await search.traceStall(cluster, owner, !owner.stall);
  }
}
