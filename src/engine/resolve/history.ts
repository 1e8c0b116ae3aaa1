// What Flux last applied can be older than the commit at hand.

import { uniq } from "es-toolkit";
import { textAt } from "../../model/fields.ts";
import { LIMITS } from "../../model/limits.ts";
import { specOf } from "../../model/objects.ts";
import { cleanPath, parentOf } from "../../model/paths.ts";
import { commitsTouching } from "../../system/git/history.ts";
import type { Builder } from "./builder.ts";
import { resolve } from "./resolve.ts";
import { type Applied, type ClusterState, type OwnerState, pathsReadBy } from "./state.ts";

const MOST_PATHS = 1000;
const RECENT_EDITS = 20;

/** The owners whose output decides this one's job: those above it and those that it reads from, and theirs in turn. */
function upstreamOf({ owners }: ClusterState, owner: OwnerState): OwnerState[] {
  const reached = new Set([owner]);
  for (const { parent, job } of reached) {
    for (const key of [parent, ...job.lookups.map(({ found }) => found?.provider)])
      reached.add(owners.get(key ?? "") ?? owner);
  }
  return [...reached].slice(1);
}

/** Where a commit is likely to have been at work on the owner's spec, or with `content` on its objects too. */
function watchedPaths(state: ClusterState, owner: OwnerState, content: boolean): string[] {
  const own = [
    cleanPath(textAt(specOf(owner.object), "path")),
    ...pathsReadBy(owner).map(parentOf),
    ...(owner.job.inputs?.missing ?? []),
  ];
  const paths = uniq([
    ...upstreamOf(state, owner).flatMap(pathsReadBy),
    ...(content || !owner.parent ? own : []),
    ".sourceignore",
  ]);
  return paths.length > MOST_PATHS ? [""] : paths;
}

/** The cluster at an older commit, with what leads to this owner built. */
async function stateAt(
  builder: Builder,
  state: ClusterState,
  owner: OwnerState,
  commit: string,
): Promise<ClusterState> {
  const upstream = new Set(upstreamOf(state, owner).map(({ key }) => key));
  const builds = ({ key, paused }: OwnerState): boolean => upstream.has(key) || (key === owner.key && !paused);
  const tree = await state.tree.reader.tree(commit);
  return resolve(builder, state.start, tree, {}, { sought: owner.object, builds });
}

/** The owner before each of the last edits that bear on it, oldest first. No apply is left failing for long. */
export async function recentStates(builder: Builder, state: ClusterState, owner: OwnerState): Promise<OwnerState[]> {
  const found: OwnerState[] = [];
  let paths = watchedPaths(state, owner, true);
  let { commit } = state.tree;
  for (let step = 0; step < RECENT_EDITS; step++) {
    const [parent] = (await commitsTouching(state.tree.reader.repository, commit, paths, 1))[0]?.parents ?? [];
    const older = parent ? await stateAt(builder, state, owner, parent) : undefined;
    const then = older?.owners.get(owner.key);
    if (!older || !then) break;
    if (then.own.state === "built") found.unshift(then);
    paths = uniq([...paths, ...watchedPaths(older, then, true)]);
    commit = older.tree.commit;
  }
  return found;
}

const unknown = (reason: string): Applied => ({ inventory: { state: "unseen", reason }, fingerprint: reason });
export const NEVER_APPLIED: Applied = { inventory: { state: "built", objects: [] }, fingerprint: "never applied" };

/** What Flux last applied for an owner: its inventory at the newest commit at which it was not paused, broken or `stuck`. */
export async function lastApplied(
  builder: Builder,
  state: ClusterState,
  owner: OwnerState,
  stuck: (owner: OwnerState) => boolean = () => false,
): Promise<Applied> {
  const { repository } = state.tree.reader;
  const hasFailed = (each: OwnerState): boolean => !each.paused && (each.own.state === "broken" || stuck(each));
  const appliedAt = async (commit: string): Promise<{ applied?: Applied; paths: string[] }> => {
    const older = await stateAt(builder, state, owner, commit);
    const then = older.owners.get(owner.key);
    // Below an owner that did not build, it may have been there all along.
    const hidden = owner.lineage.some((key) => older.owners.get(key)?.own.state === "broken");
    if (!then) return { applied: hidden ? undefined : NEVER_APPLIED, paths: [] };
    if (then.paused || hasFailed(then)) return { paths: watchedPaths(older, then, hasFailed(then)) };
    const { inventory, fingerprint, values, chartName, object } = then;
    return { applied: { inventory, fingerprint, values, chartName, applied: object }, paths: [] };
  };

  let { commit } = state.tree;
  let paths = watchedPaths(state, owner, hasFailed(owner));
  for (let step = 0; step < LIMITS.backlogSteps; step++) {
    const [edit] = await commitsTouching(repository, commit, paths, 1);
    const [parent] = edit?.parents ?? [];
    const before = parent ? await appliedAt(parent) : undefined;
    if (parent && before && !before.applied) {
      commit = parent;
      paths = uniq([...paths, ...before.paths]);
    } else if (edit?.id !== commit && !paths.includes("") && (!edit || (await appliedAt(edit.id)).applied)) {
      // It stopped later than that edit, through a file that was not watched.
      paths = [""];
    } else {
      const cut = unknown("what Flux last applied is older than this shallow clone");
      return before?.applied ?? (repository.shallow ? cut : NEVER_APPLIED);
    }
  }
  return unknown(`what Flux last applied is more than ${LIMITS.backlogSteps} changes old`);
}
