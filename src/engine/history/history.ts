// What a cluster holds is the fold of `step` over its history. This is the one place that chooses which commits to skip.

import { isDeepStrictEqual } from "node:util";
import { memoize, once, uniq } from "es-toolkit";
import { cached } from "../../model/collections.ts";
import { ignoreGuardError } from "../../model/errors.ts";
import { LIMITS } from "../../model/limits.ts";
import type { ObjectRef } from "../../model/objects.ts";
import { idOf, specOf } from "../../model/objects.ts";
import { digest } from "../../model/text.ts";
import type { Root } from "../../render/discover/root.ts";
import type { Job } from "../../render/job.ts";
import type { Landing } from "../../system/git/line.ts";
import { landingsUpTo } from "../../system/git/line.ts";
import type { Tree } from "../../system/git/trees.ts";
import { type Builder, isUnbuilt } from "../cluster/builder.ts";
import type { Arrival, Cluster, OwnerState } from "../cluster/state.ts";
import { pairsOf, pathsReadBy, withUpstream } from "../cluster/state.ts";
import { step } from "../cluster/step.ts";
import { hasCharts } from "../compare/readable.ts";
import { differs } from "../plan/context.ts";
import { editsOf } from "./edits.ts";
import type { Sought } from "./leftovers.ts";
import { leavingCommits } from "./leftovers.ts";
import { deletingCommits, type Returning } from "./returns.ts";
import { commitsOfStall } from "./stalled.ts";

/** A rejected edit that is older has been mended by hand, or nobody would have worked on. */
const LAPSE_SECONDS = 30 * 86_400;

/** What a change makes it worth knowing of the past. */
export interface Questions extends Sought {
  /** Owners whose symptoms have to be traced to their start. */
  readonly stalled: readonly OwnerState[];
  /** Owners that may not have applied their last commits, because the API server rejected an edit. */
  readonly doubted: readonly OwnerState[];
  /** Releases that reuse earlier values. */
  readonly preserving: readonly OwnerState[];
  /** Data that the change adds, and that an earlier commit may have deleted. */
  readonly returning?: Returning;
}

export interface Course {
  /** Seconds since the epoch at which the change arrives. */
  readonly now?: number;
  /** The definition of the right answer: no commit is skipped. */
  readonly everyCommit?: boolean;
}

/** What Git cannot show of the past. */
export interface Way extends Pick<Arrival, "outruns"> {
  /** Every edit that the API server rejected was mended by hand. */
  readonly mended?: boolean;
}

/** One cluster's past up to a commit, as far as it has been asked for. */
export class History {
  /** The owners whose stall began before the history that could be had. */
  readonly untraced = new Set<string>();
  /** The owners that are built at every commit that is not skipped. */
  readonly followed = new Map<string, ObjectRef>();
  /** Some of the commits that matter could not be had. */
  isCut = false;
  readonly #start: Root;
  readonly #tree: Tree;
  readonly #course: Course;
  readonly #asked = new Set<string>();
  readonly #chosen = new Set<Landing>();
  readonly #leaving = new Map<Landing, readonly string[]>();
  readonly #trees = new Map<string, Promise<Tree>>();

  constructor(start: Root, tree: Tree, course: Course) {
    this.#start = start;
    this.#tree = tree;
    this.#course = course;
  }

  readonly #line = once(() => landingsUpTo(this.#tree.reader, this.#tree.commit));

  #size(): number {
    return this.#chosen.size + [...this.#leaving.values()].flat().length + this.followed.size;
  }

  #isRecent({ time }: Landing): boolean {
    return time > (this.#course.now ?? Date.now() / 1000) - LAPSE_SECONDS;
  }

  /** An old commit that is past a limit, or never settles, must not fail today's change. */
  async #step(builder: Builder, commit: string, arrival: Omit<Arrival, "tree">): Promise<Cluster | undefined> {
    const stepped = async (tree: Tree): Promise<Cluster> =>
      (await step(builder, this.#start, { ...arrival, tree })).cluster;
    if (commit === this.#tree.commit) return stepped(this.#tree);
    return cached(this.#trees, commit, () => this.#tree.reader.tree(commit))
      .then(stepped)
      .catch(ignoreGuardError);
  }

  /** What the cluster holds, if things went this way. */
  async holds(builder: Builder, { mended, outruns }: Way = {}): Promise<Cluster> {
    const { everyCommit } = this.#course;
    if (this.#chosen.size === 0 && !everyCommit) return (await this.#step(builder, this.#tree.commit, {})) as Cluster;
    const line = await this.#line();
    const parents = new Set([...this.#chosen].map(({ parent }) => parent));
    const folded = line
      .filter((each, index) => everyCommit || index === 0 || this.#chosen.has(each) || parents.has(each.id))
      .reverse();
    // The builds of one commit need not wait for those of the last.
    await Promise.all(folded.map(({ id }) => this.#step(builder, id, {})));
    for (;;) {
      let cluster: Cluster | undefined;
      const jobs: Job[] = [];
      for (const landing of folded) {
        const previous = cluster;
        const direct = previous !== undefined && previous.tree.commit === landing.parent;
        const rejects = direct && !mended && this.#isRecent(landing);
        cluster = (await this.#step(builder, landing.id, { previous, direct, rejects, outruns })) ?? previous;
        if (direct && cluster) jobs.push(...jobsToCompare(previous, cluster, this.#leaving.get(landing) ?? []));
      }
      if (!(await builder.run(jobs))) return cluster as Cluster;
    }
  }

  /** Takes in the commits that matter to these questions, and tells whether any is new. */
  async widen(builder: Builder, cluster: Cluster, questions: Questions): Promise<boolean> {
    const { repository } = this.#tree.reader;
    const known = this.#size();
    const isNew = (...question: unknown[]): boolean => this.#asked.size < this.#asked.add(digest(question)).size;
    const fresh = (why: string, owners: readonly OwnerState[]): OwnerState[] =>
      owners.filter(({ key }) => isNew(why, key));
    const choose = (landings: readonly Landing[], owners: readonly OwnerState[] = []): void => {
      this.isCut ||= landings.length > LIMITS.backlogSteps;
      for (const landing of landings.slice(0, LIMITS.backlogSteps)) this.#chosen.add(landing);
      if (landings.length > 0) follow(owners);
    };
    const leave = (commits: ReadonlyMap<Landing, readonly string[]>): void => {
      for (const [landing, files] of commits)
        this.#leaving.set(landing, uniq([...files, ...(this.#leaving.get(landing) ?? [])]));
    };
    const follow = (owners: readonly OwnerState[]): void => {
      for (const { key, object } of withUpstream(
        cluster,
        owners.map((each) => each.key),
      ))
        this.followed.set(key, object);
    };

    const stalled = fresh("stalled", questions.stalled);
    follow(stalled);
    const at = memoize((commit: string) => this.#step(builder, commit, {}));
    await Promise.all(
      stalled.map(async ({ key }) => {
        const found = await commitsOfStall(cluster, key, await this.#line(), at);
        if (!found || (repository.shallow && !found.at(-1)?.parent)) this.untraced.add(key);
        choose(found ?? []);
      }),
    );

    const [doubted, preserving] = [fresh("doubted", questions.doubted), fresh("preserving", questions.preserving)];
    const { paths, containers, missing } = questions;
    const seeks =
      paths.length + containers.length + missing.length > 0 &&
      isNew(paths, containers === "all" || containers.map(idOf), missing);
    this.isCut ||= repository.shallow && (doubted.length + preserving.length > 0 || containers.length > 0);
    // The user's own partial clone would fetch each old file on its own.
    if (repository.partial) this.isCut ||= doubted.length + preserving.length > 0 || seeks;
    else {
      if (doubted.length > 0)
        choose(
          await editsOf(
            cluster,
            doubted,
            (await this.#line()).filter((each) => this.#isRecent(each)),
          ),
          doubted,
        );
      if (preserving.length > 0) choose(await editsOf(cluster, preserving, await this.#line()), preserving);
      const { returning } = questions;
      if (returning && isNew("returning", returning.objects.map(idOf))) {
        const commits = await deletingCommits(await this.#line(), this.#tree, returning);
        leave(commits);
        choose([...commits.keys()], returning.owners);
      }
      const { network, chartCache } = builder.workspace.settings;
      const chartsAreSeen = network || chartCache !== undefined || hasCharts(this.#tree);
      if (seeks) {
        const { commits, parents } = await leavingCommits(cluster, await this.#line(), questions, chartsAreSeen);
        leave(commits);
        choose([...commits.keys()]);
        const above = withUpstream(
          cluster,
          parents.map(({ key }) => key),
        );
        const ailing = above.filter(({ symptoms }) => symptoms.length > 0);
        await this.widen(builder, cluster, { ...questions, stalled: ailing, doubted: parents });
      }
    }
    return this.#chosen.size > 0 && this.#size() > known;
  }
}

const identityOf = ({ object }: OwnerState): unknown[] =>
  ["path", "targetNamespace", "namePrefix", "nameSuffix", "components"].map((field) => specOf(object)[field]);

/** An owner that is built on one side of a commit needs the other. So does one that may lose what was dropped. */
const jobsToCompare = (previous: Cluster, cluster: Cluster, dropped: readonly string[]): Job[] =>
  pairsOf(previous, cluster)
    .filter(differs)
    .flatMap(({ before, after }) => {
      const sides = [before ?? [], after ?? []].flat();
      const mayLose = (owner: OwnerState): boolean =>
        !after ||
        (!owner.job.chart && !isDeepStrictEqual(identityOf(owner), identityOf(after))) ||
        pathsReadBy(owner).some((path) => dropped.includes(path));
      const isNeeded = before && ((dropped.length > 0 && mayLose(before)) || (after && !sides.every(isUnbuilt)));
      return isNeeded ? sides.map(({ job }) => job) : [];
    });
