// What a cluster holds is the fold of `step` over its history. This is the one place that chooses which commits to skip.

import { filterAsync } from "es-toolkit";
import { groupBy } from "../../model/collections.ts";
import { LIMITS } from "../../model/limits.ts";
import { idOf } from "../../model/objects.ts";
import { addressOfHolding, sourceRefOf } from "../../model/owners.ts";
import { cleanPath, isWithin, parentOf } from "../../model/paths.ts";
import { digest } from "../../model/text.ts";
import { directoriesOfRoot } from "../../render/discover/root.ts";
import { type Departure, departuresOfObjects, type Past, pastOf } from "../../render/past/departures.ts";
import { type Edited, formerOwners } from "../../render/past/former-owners.ts";
import type { Landing } from "../../system/git/line.ts";
import { type Cluster, type OwnerState, pairsOf, pathsReadBy, readsAny } from "../cluster/state.ts";
import { findUnscoped } from "../plan/rejected.ts";
import type { EarlierVersions } from "../plan/types.ts";
import { fold, type PastAssumptions } from "./fold.ts";
import { earlierVersionsOf } from "./forced.ts";
import { type Hints, hintedDepartures, hintedStalls } from "./hints.ts";
import { type Questions, refusableIn } from "./questions.ts";
import { endOfStall, startOfStall } from "./stalled.ts";
import type { Timeline, Watch } from "./timeline.ts";

/** One cluster's past up to a commit, as far as it has been asked for. */
export class History {
  readonly timeline: Timeline;
  /** The owners whose stall began before the history that could be read. */
  readonly untraced = new Set<string>();
  /** Some of the commits that matter could not be read. */
  isCut = false;
  /** The same, for the search for owners that left Git. */
  mayMissOwners = false;
  /** The definition of the right answer: no commit is skipped. */
  readonly #everyCommit: boolean;
  readonly #asked = new Set<string>();
  /** Each commit that is not skipped, with the files whose objects are followed through it. */
  readonly #chosen = new Map<Landing, Set<string>>();
  readonly #versions = new Map<string, EarlierVersions>();
  /** The files through which an owner left Git in the last 30 days. A refused edit may have kept that from its parent. */
  readonly #ledToFormerOwners = new Set<string>();
  #findings = 0;

  constructor(timeline: Timeline, everyCommit = false) {
    this.timeline = timeline;
    this.#everyCommit = everyCommit;
  }

  async #past(): Promise<Past> {
    return pastOf(await this.timeline.line());
  }

  /** What the cluster holds at the base, going by the commits that have been chosen so far. */
  async holds(assumptions: PastAssumptions = {}): Promise<Cluster> {
    return { ...(await this.#fold(assumptions)), earlierVersions: new Map(this.#versions) };
  }

  async #fold(assumptions: PastAssumptions): Promise<Cluster> {
    const { timeline } = this;
    if (this.#chosen.size === 0 && !this.#everyCommit) return (await timeline.at(timeline.tree.commit)) as Cluster;
    // Each chosen commit is played from its parent, and the base comes last.
    const parents = new Set([...this.#chosen.keys()].map(({ parent }) => parent));
    const commits = (await timeline.line())
      .filter((each, index) => this.#everyCommit || index === 0 || this.#chosen.has(each) || parents.has(each.id))
      .reverse();
    const { cluster, isWhole } = await fold(timeline, commits, this.#chosen, assumptions);
    if (!isWhole) this.isCut = this.mayMissOwners = true;
    return cluster;
  }

  #isNew(...question: unknown[]): boolean {
    return this.#asked.size < this.#asked.add(digest(question)).size;
  }

  #choose(landings: readonly Landing[], files: readonly string[] = []): void {
    for (const landing of landings)
      this.#chosen.set(landing, new Set([...(this.#chosen.get(landing) ?? []), ...files]));
    this.#findings += landings.length;
  }

  /** Tells whether they were all within the limit. */
  #chooseDepartures(departures: readonly Departure[]): boolean {
    const byCommit = [...groupBy(departures, ({ landing }) => landing.id).values()];
    for (const { landing, file, above } of byCommit.slice(0, LIMITS.backlogSteps).flat()) {
      for (const { path } of [file, ...above]) this.timeline.followed.files.add(path);
      this.#choose([landing], [file.path]);
    }
    this.isCut ||= byCommit.length > LIMITS.backlogSteps;
    return byCommit.length <= LIMITS.backlogSteps;
  }

  /** Tells whether the start of the stall was found. */
  async #traceStall(cluster: Cluster, { key, stallCauses }: OwnerState, onlyIfRecent = false): Promise<boolean> {
    if (onlyIfRecent && !this.timeline.isRecent((await this.timeline.line())[0] as Landing)) return true;
    this.timeline.follow(cluster, [key]);
    // No file that the owner reads shows when a dependency or a source that it lacks went.
    const lacking = stallCauses.flatMap(({ cause, blamed }) => (/^(missing|source)$/.test(cause) && blamed) || []);
    const removals = lacking.length > 0 && this.#hasEveryFile() ? departuresOfObjects(await this.#past(), lacking) : [];
    const also = new Set(removals.map(({ landing }) => landing));
    const { commits, isWhole } = await startOfStall(this.timeline, cluster, key, { also, onlyIfRecent });
    this.#choose(commits);
    return isWhole;
  }

  async #traceStalls(cluster: Cluster, owners: readonly OwnerState[]): Promise<void> {
    const fresh = owners.filter(({ key }) => this.#isNew("stalled", key));
    const traced = await Promise.all(fresh.map((owner) => this.#traceStall(cluster, owner)));
    for (const { key } of fresh.filter((_, index) => !traced[index])) this.untraced.add(key);
    this.isCut ||= traced.includes(false);
  }

  /** Chooses each commit that edited what is watched, for as long as `isWanted` holds. */
  async #chooseEdits(
    cluster: Cluster,
    watches: readonly Watch[],
    isWanted: (landing: Landing) => boolean,
  ): Promise<void> {
    const fresh = watches.filter(({ owner, objects }) => this.#isNew("edits", owner.key, objects?.map(idOf)));
    if (fresh.length === 0 || !isWanted((await this.timeline.line())[0] as Landing)) return;
    this.timeline.follow(
      cluster,
      fresh.map(({ owner }) => owner.key),
    );
    const watchesIn = ({ owners }: Cluster): Watch[] =>
      fresh.flatMap(({ owner: { key }, objects }) => {
        const owner = owners.get(key);
        return owner
          ? {
              owner,
              objects: objects?.filter(
                (each) => owner.own.state !== "built" || findUnscoped(owner.own, { ...each, body: {} }),
              ),
            }
          : [];
      });
    for await (const { cluster: then, landing } of this.timeline.versions(cluster, watchesIn)) {
      if (!isWanted(landing) || this.timeline.isFirst(landing) || watchesIn(then).length === 0) return;
      if (landing.parent) this.#choose([landing]);
    }
    this.isCut = true;
  }

  /** The user's own partial clone would fetch each old file on its own. */
  #hasEveryFile(): boolean {
    return !this.timeline.tree.reader.repository.partial;
  }

  /** False for a file that only another root, or the directory of a cluster beside this one, led to. */
  async #wasHere({ landing, file, above, links }: Departure): Promise<boolean> {
    const root = landing.parent && (await this.timeline.rootAt(landing.parent));
    if (!root) return false;
    const paths = [file, ...above].map(({ path }) => path);
    const isOurs = directoriesOfRoot(root).some((directory) =>
      paths.some((path) => isWithin(cleanPath(directory), path)),
    );
    const fleet = parentOf(cleanPath(root.cluster));
    const isAnothers =
      links.some(({ owner }) => owner?.name === root.object.name) ||
      (fleet !== "" && paths.some((path) => isWithin(fleet, parentOf(parentOf(path)))));
    return isOurs || !isAnothers;
  }

  #formerParents({ owners }: Cluster): OwnerState[] {
    return [...owners.values()].filter((owner) => readsAny(owner, this.#ledToFormerOwners));
  }

  async #findFormerOwners(cluster: Cluster, edited: Edited): Promise<void> {
    const { timeline } = this;
    const owners = [...cluster.owners.values()];
    const readers = owners.filter((owner) => pathsReadBy(owner).length > 0).map(({ object }) => sourceRefOf(object));
    const { departures, chain } = formerOwners(await this.#past(), edited, {
      owners: owners.flatMap(({ object, orphaned }) => (orphaned ? [] : object)),
      sources: new Set([cluster.rootSource, ...readers].map(({ kind, name }) => `${kind}/${name}`)),
    });
    const here = await filterAsync(departures, (each) => this.#wasHere(each));
    if (!this.#chooseDepartures(here)) this.mayMissOwners = true;
    // A parent that is stalled has yet to delete such an owner, or to give it its new spec.
    await this.#traceStalls(
      cluster,
      owners.filter((owner) => owner.stall && readsAny(owner, chain)),
    );

    for (const { above } of here.filter(({ landing }) => timeline.isRecent(landing)))
      for (const { path } of above) this.#ledToFormerOwners.add(path);
    timeline.follow(
      cluster,
      this.#formerParents(cluster).map(({ key }) => key),
    );

    // One that was stalled at the time kept or deleted the owner only when that stall ended.
    for (const group of [...groupBy(here, ({ landing }) => landing.id).values()].slice(0, LIMITS.backlogSteps)) {
      const { id, parent = "" } = group[0].landing;
      const paths = new Set(group.flatMap(({ file, above }) => [file, ...above]).map(({ path }) => path));
      const [before, after] = await Promise.all([timeline.at(parent), timeline.at(id)]);
      for (const pair of before && after ? pairsOf(before, after) : []) {
        if (!after || !pair.after?.stallCauses.length || !pair.before || !readsAny(pair.before, paths)) continue;
        // A doubtful stall of long ago is taken for none.
        if (!pair.after.stall && !timeline.isRecent(group[0].landing)) continue;
        if (!(await this.#traceStall(after, pair.after))) this.mayMissOwners = true;
        this.#choose(await endOfStall(timeline, after, pair.key));
      }
    }
  }

  async #takeHints(cluster: Cluster, hints: Hints): Promise<void> {
    const { going, containers, returning, receivers } = hints;
    if (containers !== "all" && going.length + returning.length === 0) return;
    if (!this.#isNew("hints", going.map(idOf), returning.map(idOf))) return;
    const past = await this.#past();
    const departures = hintedDepartures(past, cluster, hints, this.timeline);
    if (departures.length > 0) this.timeline.follow(cluster, receivers);
    this.#chooseDepartures(await filterAsync(departures, (each) => this.#wasHere(each)));
    for (const owner of hintedStalls(past, cluster, hints)) await this.#traceStall(cluster, owner, !owner.stall);
  }

  /** Takes in the commits that matter to these questions, and tells whether the cluster has to be worked out again. */
  async widen(cluster: Cluster, questions: Questions): Promise<boolean> {
    const { stalled, maybeStalled, refusable, forced, preserving, edited, hints } = questions;
    const { timeline } = this;
    const known = this.#findings;
    await this.#traceStalls(cluster, stalled);
    for (const owner of maybeStalled)
      if (this.#isNew("recent", owner.key)) await this.#traceStall(cluster, owner, true);
    await this.#chooseEdits(
      cluster,
      [...refusable, ...this.#formerParents(cluster).flatMap((owner) => refusableIn(owner))],
      (landing) => timeline.isRecent(landing),
    );
    await this.#chooseEdits(
      cluster,
      preserving.map((owner) => ({ owner, objects: [] })),
      () => true,
    );
    const unknown = forced.filter((holding) => !this.#versions.has(addressOfHolding(holding)));
    for (const [address, versions] of await earlierVersionsOf(timeline, cluster, unknown)) {
      this.#versions.set(address, versions);
      this.#findings++;
    }
    if (edited && (timeline.tree.reader.repository.shallow || !this.#hasEveryFile()))
      this.isCut = this.mayMissOwners = true;
    if (this.#hasEveryFile()) {
      if (edited && this.#isNew("owners", edited.objects.map(idOf))) await this.#findFormerOwners(cluster, edited);
      await this.#takeHints(cluster, hints);
    }
    return this.#findings > known;
  }
}
