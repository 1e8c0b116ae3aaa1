// One cluster at the earlier commits of its branch, each taken on its own.

import { chunk, memoize, once, takeWhile } from "es-toolkit";
import { cached } from "../../model/collections.ts";
import { ignoreGuardError } from "../../model/errors.ts";
import { findIn } from "../../model/inventory.ts";
import { LIMITS } from "../../model/limits.ts";
import type { ObjectRef } from "../../model/objects.ts";
import { cleanPath, isWithin } from "../../model/paths.ts";
import { clustersOf } from "../../render/discover/discover.ts";
import type { Root } from "../../render/discover/root.ts";
import { bearingOn } from "../../render/past/bearing.ts";
import { type Landing, landingsUpTo, loadChanges } from "../../system/git/line.ts";
import { directoriesIn, isConfiguration, type Tree, type TreeFile } from "../../system/git/trees.ts";
import type { Builder } from "../cluster/builder.ts";
import { type Arrival, type Cluster, type OwnerState, withUpstream } from "../cluster/state.ts";
import { step } from "../cluster/step.ts";
import type { Followed } from "../select/selection.ts";

const MONTH_SECONDS = 30 * 86_400;
const COMMITS_PER_LOAD = 1000;

/** Some objects of an owner's build, or all of it if none is named. */
export interface Watch {
  readonly owner: OwnerState;
  readonly objects?: readonly ObjectRef[];
}

/** A state of what is watched, and the commit that brought it. It lasted until the next version. */
export interface Version {
  readonly cluster: Cluster;
  readonly landing: Landing;
}

interface Search {
  /** Commits that count as edits, whatever they touch. */
  readonly also?: ReadonlySet<Landing>;
  readonly stateAt?: (commit: string) => Promise<Cluster | undefined>;
}

/**
 * Adds what decides how the watched owners build: each one's manifest in its parent, and its source, values and
 * variables.
 */
function withSteering({ owners }: Cluster, watches: readonly Watch[]): Watch[] {
  const steering = new Map(watches.map(({ owner }): [OwnerState, ObjectRef[]] => [owner, []]));
  const add = (key: string | undefined, object: ObjectRef): void => {
    const provider = owners.get(key ?? "");
    if (provider) cached(steering, provider, () => []).push(object);
  };
  for (const { key, parent, object, own, job } of steering.keys()) {
    if (parent || findIn(own, object)) add(parent ?? key, object);
    for (const { found } of job.lookups) if (found) add(found.provider, found.object);
  }
  return [...watches, ...[...steering].map(([owner, objects]) => ({ owner, objects }))];
}

/** Those of the commits that can have changed what is watched. */
export async function* touching(
  cluster: Cluster,
  watches: readonly Watch[],
  line: readonly Landing[],
): AsyncGenerator<Landing> {
  const bearings = withSteering(cluster, watches).flatMap(({ owner, objects }) =>
    objects?.length === 0 ? [] : bearingOn(owner.job, objects),
  );
  for (const some of chunk(line, COMMITS_PER_LOAD)) {
    const read = some.map(({ changes }) => changes.filter((change) => bearings.some(({ reads }) => reads(change))));
    await loadChanges(read.flat().filter(({ path }) => isConfiguration(path)));
    yield* some.filter((_, index) =>
      read[index]?.some((change) => bearings.some(({ reads, matters }) => reads(change) && matters(change))),
    );
  }
}

export class Timeline {
  readonly builder: Builder;
  readonly tree: Tree;
  readonly followed: Followed;
  readonly #start: Root;
  readonly #monthAgo: number;
  readonly #trees = new Map<string, Promise<Tree>>();

  /** `now` is when the change arrives, in seconds since the epoch. */
  constructor(builder: Builder, start: Root, tree: Tree, followed: Followed, now = Date.now() / 1000) {
    this.builder = builder;
    this.tree = tree;
    this.followed = followed;
    this.#start = start;
    this.#monthAgo = now - MONTH_SECONDS;
  }

  /** Newest first. */
  readonly line = once(() => landingsUpTo(this.tree.reader, this.tree.commit));

  isRecent({ time }: Pick<Landing, "time">): boolean {
    return time > this.#monthAgo;
  }

  /** Whether nothing came before this commit. In a shallow clone, the oldest only seems to be the first. */
  isFirst({ parent }: Landing): boolean {
    return !parent && !this.tree.reader.repository.shallow;
  }

  /** From now on, these owners and all that they depend on are built at each earlier commit that is looked at. */
  follow(cluster: Cluster, keys: Iterable<string>): void {
    for (const { key, object } of withUpstream(cluster, keys)) this.followed.objects.set(key, object);
  }

  /**
   * The same, but only at the commits of the last 30 days and the one before them. Another question may go back a year,
   * and would otherwise build all these owners there too.
   */
  async followLately(cluster: Cluster, keys: Iterable<string>): Promise<void> {
    const { owners, commits } = this.followed.lately;
    for (const { key, object } of withUpstream(cluster, keys)) owners.set(key, object);
    for (const { parent } of takeWhile(await this.line(), (each) => this.isRecent(each)))
      if (parent) commits.add(parent);
  }

  followReadersOf(files: readonly TreeFile[]): void {
    for (const { path } of files) this.followed.files.add(path);
  }

  #treeAt(commit: string): Promise<Tree> {
    return cached(this.#trees, commit, () => this.tree.reader.tree(commit));
  }

  /**
   * The cluster's directory may have been renamed, say from `clusters/prod` to `clusters/eu`. Its earlier root is one
   * whose directory is gone today, and was edited by the commit that made the new directory.
   */
  readonly #rootBefore = memoize(async (directory: string): Promise<Root | undefined> => {
    const edits = (landing: Landing, path: string): boolean =>
      landing.changes.some((each) => isWithin(path, each.path));
    const made = (await this.line()).findLast((landing) => edits(landing, directory));
    if (!made?.parent) return undefined;
    const before = await this.#treeAt(made.parent);
    const entries = { only: [], also: [], warn: false };
    const found = await clustersOf(before, before, { ...this.builder.workspace.settings, entries }).catch(
      ignoreGuardError,
    );
    return found?.roots.find(({ cluster }) => !directoriesIn(this.tree).has(cluster) && edits(made, cluster));
  });

  /** The cluster's root at a commit, if the cluster was there by then. */
  async rootAt(commit: string, root: Root = this.#start, later: readonly Root[] = []): Promise<Root | undefined> {
    const directory = cleanPath(root.cluster);
    if (directoriesIn(await this.#treeAt(commit)).has(directory)) return root;
    const earlier = later.includes(root) ? undefined : await this.#rootBefore(directory);
    return earlier && this.rootAt(commit, earlier, [...later, root]);
  }

  /** The cluster once a commit has arrived. It gives nothing for an earlier one that is past a limit, or never settles. */
  async at(commit: string, arrival: Omit<Arrival, "tree"> = {}): Promise<Cluster | undefined> {
    const stepped = async (root: Root, tree: Tree): Promise<Cluster> =>
      (await step(this.builder, root, { ...arrival, tree })).cluster;
    if (commit === this.tree.commit) return stepped(this.#start, this.tree);
    return this.#treeAt(commit)
      .then(async (tree) => stepped((await this.rootAt(commit)) ?? this.#start, tree))
      .catch(ignoreGuardError);
  }

  /**
   * Each version of what is watched, from this state back. What is watched can have had other files, so each state says
   * anew which commits bear on it. It stops short of the first commit at the limit, or at one that cannot be read.
   */
  async *versions(
    state: Cluster,
    watchesIn: (cluster: Cluster) => readonly Watch[],
    { also, stateAt = (commit) => this.at(commit) }: Search = {},
  ): AsyncGenerator<Version> {
    let line = await this.line();
    let cluster: Cluster | undefined = state;
    for (let count = 0; cluster && count < LIMITS.backlogSteps; count++) {
      const { commit } = cluster.tree;
      line = line.slice(line.findIndex(({ id }) => id === commit));
      const { value: edit } = await touching(cluster, watchesIn(cluster), line).next();
      const landing = line.find((each) => each === edit || also?.has(each) || !each.parent) as Landing;
      yield { cluster, landing };
      cluster = landing.parent ? await stateAt(landing.parent) : undefined;
    }
  }
}
