import { uniq } from "es-toolkit";
import type { Tree } from "../../system/git/trees.ts";
import type { Builder } from "../resolve/builder.ts";
import { NEVER_APPLIED } from "../resolve/history.ts";
import { type ClusterState, isTop, type OwnerState } from "../resolve/state.ts";

/** Two commits of the repository. */
export interface Span {
  readonly base: Tree;
  readonly head: Tree;
  /** The paths that the change adds, edits or deletes. */
  readonly paths: ReadonlySet<string>;
  /** Those of them that some build could read. */
  readonly readable: readonly string[];
}

/** One cluster, before and after a change. */
export interface Sides {
  readonly builder: Builder;
  readonly span: Span;
  readonly base: ClusterState;
  readonly head: ClusterState;
}

export interface Pair {
  readonly key: string;
  readonly before?: OwnerState;
  readonly after?: OwnerState;
}

export const pairsOf = ({ base, head }: Sides): Pair[] =>
  uniq([...base.owners.keys(), ...head.owners.keys()]).map((key) => ({
    key,
    before: base.owners.get(key),
    after: head.owners.get(key),
  }));

/** The root's build has failed for as long as Git shows, so nothing of its cluster is known. */
export function isBlind({ base, head }: Sides): boolean {
  const tops = [...base.owners.values()].filter(({ key }) => isTop(base, key));
  return tops.every(
    ({ key, inventory }) => inventory === NEVER_APPLIED.inventory && head.owners.get(key)?.own.state === "broken",
  );
}
