// The searches of a branch for commits that must not be skipped, and the commits that they have chosen so far.

import { filterAsync, partition } from "es-toolkit";
import { LIMITS } from "../../model/limits.ts";
import { idOf } from "../../model/objects.ts";
import { cleanPath, isWithin, parentOf } from "../../model/paths.ts";
import { factsOf } from "../../model/stalls.ts";
import { digest } from "../../model/text.ts";
import { directoriesOfRoot } from "../../render/discover/root.ts";
import { byCommit, type Departure, departuresOfObjects, type Past, pastOf } from "../../render/past/departures.ts";
import type { Landing } from "../../system/git/line.ts";
import type { Cluster, OwnerState } from "../cluster/state.ts";
import { findUnscoped } from "../plan/invalid.ts";
import { endOfStall, nextAfterLastRun, startOfStall, type Trace } from "./stalled.ts";
import type { Timeline, Watch } from "./timeline.ts";

/** The same watches in an earlier state, without the owners and objects that were not there yet. */
const watchesIn = ({ owners }: Cluster, watches: readonly Watch[]): Watch[] =>
  watches.flatMap(({ owner: { key }, objects }) => {
    const owner = owners.get(key);
    if (!owner) return [];
    const present = objects?.filter(
      (each) => owner.own.state !== "built" || findUnscoped(owner.own, { ...each, body: {} }),
    );
    return { owner, objects: present };
  });

export class CommitSearch {
  readonly timeline: Timeline;
  /** Each commit that is not skipped, with the files that it dropped from a build and whose objects we follow. */
  readonly chosen = new Map<Landing, Set<string>>();
  /** The keys of the owners whose stall began before the history that could be read. */
  readonly untraced = new Set<string>();
  /** Grows whenever a commit is chosen, even for the second time: it may then have more files to follow. */
  choices = 0;
  /** A search ended early: at a limit, or at a commit that could not be read. */
  isCut = false;
  readonly #asked = new Set<string>();
  /** By owner, the commit with which its stall began, as far as the trace can tell. */
  readonly #tracedStarts = new Map<string, Landing | undefined>();

  constructor(timeline: Timeline) {
    this.timeline = timeline;
  }

  /** False in a partial clone of the user's, where Git would fetch each old file with a request of its own. */
  get hasEveryFile(): boolean {
    return !this.timeline.tree.reader.repository.partial;
  }

  async past(): Promise<Past> {
    return pastOf(await this.timeline.line());
  }

  /** True only the first time. Each round of the judge repeats the questions of the round before. */
  isNewQuestion(...question: unknown[]): boolean {
    const key = digest(question);
    if (this.#asked.has(key)) return false;
    this.#asked.add(key);
    return true;
  }

  choose(commits: readonly Landing[], droppedFiles: readonly string[] = []): void {
    for (const commit of commits)
      this.chosen.set(commit, new Set([...(this.chosen.get(commit) ?? []), ...droppedFiles]));
    this.choices += commits.length;
  }

  /** Chooses the newest commits that took these files out of a build. Gives the departures of those that fit. */
  chooseDepartures(departures: readonly Departure[], mostCommits: number): Departure[] {
    const chosen = byCommit(departures).slice(0, mostCommits).flat();
    for (const { landing, file } of chosen) this.choose([landing], [file.path]);
    this.isCut ||= chosen.length < departures.length;
    return chosen;
  }

  /**
   * Chooses the commit that began the owner's stall, and each that changed its causes.
   * With `onlyIfRecent`, a stall that began over 30 days ago counts as none.
   */
  async traceStall(cluster: Cluster, owner: OwnerState, onlyIfRecent = false): Promise<Trace> {
    const { key, stallCauses } = owner;
    if (onlyIfRecent && !this.timeline.isRecent(await this.#newestCommit())) return { commits: [], isWhole: true };
    this.timeline.follow(cluster, [key]);
    // The owner lacks a dependency or a source. The commit that removed that touched none of the owner's own files,
    // so it has to be found by the name of what is missing.
    const lacking = stallCauses.flatMap((stall) => (factsOf(stall).liesIn === "absence" && stall.blamed) || []);
    const removals = lacking.length > 0 && this.hasEveryFile ? departuresOfObjects(await this.past(), lacking) : [];
    const also = new Set(removals.map(({ landing }) => landing));
    const trace = await startOfStall(this.timeline, cluster, owner, { also, onlyIfRecent });
    this.choose(trace.commits);
    return trace;
  }

  /** Traces each owner's stall, and records those whose beginning was not found. */
  async traceStalls(cluster: Cluster, owners: readonly OwnerState[]): Promise<void> {
    const [unasked, traced] = partition(owners, ({ key }) => this.isNewQuestion("stalled", key));
    const traces = unasked.map(async (owner): Promise<void> => {
      const { commits, isWhole } = await this.traceStall(cluster, owner);
      if (isWhole) this.#tracedStarts.set(owner.key, commits.at(-1));
      else this.#giveUpOn(owner.key);
    });
    await Promise.all(traces);
    await this.#playOnUntilStalled(cluster, traced);
  }

  /**
   * A trace is not proof: only a stall with a `since` tells what its owner holds. Say that `infra` still applies the
   * commit that suspends it. Then `apps`, which depends on it, stalls at the next commit, whatever that one touches.
   * So go on from where the owner last ran, a commit each round, until we have played the one that stalls it.
   */
  async #playOnUntilStalled(cluster: Cluster, traced: readonly OwnerState[]): Promise<void> {
    for (const { key, stall } of traced) {
      if (!stall || stall.since || this.untraced.has(key)) continue;
      const [start, next] = [this.#tracedStarts.get(key), await nextAfterLastRun(this.timeline, cluster, key)];
      if (!next) continue;
      // Before the traced start, the owner may have stalled and run again any number of times, so that is no way on.
      const line = await this.timeline.line();
      const distance = start ? line.indexOf(start) - line.indexOf(next) : -1;
      const leadsOn = distance >= 0 && distance < LIMITS.backlogSteps && this.isNewQuestion("play on", key, next.id);
      if (leadsOn) this.choose([next]);
      else this.#giveUpOn(key);
    }
  }

  #giveUpOn(key: string): void {
    this.untraced.add(key);
    this.isCut = true;
  }

  /** Chooses each commit that edited what is watched. With `onlyRecent`, only those of the last 30 days. */
  async chooseEdits(cluster: Cluster, watches: readonly Watch[], { onlyRecent = false } = {}): Promise<void> {
    const { timeline } = this;
    const isWanted = (commit: Landing): boolean => !onlyRecent || timeline.isRecent(commit);
    const unasked = watches.filter(({ owner, objects }) => this.isNewQuestion("edits", owner.key, objects?.map(idOf)));
    if (unasked.length === 0 || !isWanted(await this.#newestCommit())) return;
    const keys = unasked.map(({ owner }) => owner.key);
    if (onlyRecent) await timeline.followLately(cluster, keys);
    else timeline.follow(cluster, keys);
    for await (const { cluster: earlier, landing } of timeline.versions(cluster, (each) => watchesIn(each, unasked))) {
      if (!isWanted(landing) || timeline.isFirst(landing) || watchesIn(earlier, unasked).length === 0) return;
      if (landing.parent) this.choose([landing]);
      if (onlyRecent) await this.#chooseStallsAround(landing, keys);
    }
    this.isCut = true;
  }

  /**
   * An edit that is merged while its owner is stalled reaches the API server only when that stall ends, and is compared
   * with what the owner held when it began. So both of those commits matter as much as the edit.
   */
  async #chooseStallsAround(landing: Landing, keys: readonly string[]): Promise<void> {
    const cluster = await this.timeline.at(landing.id);
    if (!cluster) return;
    for (const owner of keys.flatMap((key) => cluster.owners.get(key) ?? []).filter(({ stall }) => stall)) {
      if (!(await this.traceStall(cluster, owner)).isWhole) this.isCut = true;
      this.choose(await endOfStall(this.timeline, cluster, owner.key));
    }
  }

  /** Leaves out the files that only another cluster of the repository applied, such as `clusters/staging/apps.yaml`. */
  inThisCluster(departures: readonly Departure[]): Promise<Departure[]> {
    return filterAsync(departures, (each) => this.#mayHaveBeenHere(each));
  }

  async #mayHaveBeenHere({ landing, file, above, links }: Departure): Promise<boolean> {
    const root = landing.parent && (await this.timeline.rootAt(landing.parent));
    if (!root) return false;
    const paths = [file, ...above].map(({ path }) => path);
    const isUnderThisRoot = directoriesOfRoot(root).some((directory) =>
      paths.some((path) => isWithin(cleanPath(directory), path)),
    );
    const clustersDirectory = parentOf(cleanPath(root.cluster));
    const isUnderSomeRoot =
      links.some(({ owner }) => owner?.name === root.object.name) ||
      (clustersDirectory !== "" && paths.some((path) => isWithin(clustersDirectory, parentOf(parentOf(path)))));
    return isUnderThisRoot || !isUnderSomeRoot;
  }

  async #newestCommit(): Promise<Landing> {
    return (await this.timeline.line())[0] as Landing;
  }
}
