import type { Tree } from "../../system/git/trees.ts";
import type { ClusterPlan } from "../plan/plan.ts";
import type { Builder } from "./builder.ts";
import { type Cluster, isTop, NEVER_APPLIED } from "./state.ts";

/** Two commits of the repository. */
export interface Span {
  readonly base: Tree;
  readonly head: Tree;
  /** The paths that the change adds, edits or deletes. */
  readonly paths: ReadonlySet<string>;
  /** Those of them that some build could read. */
  readonly readable: readonly string[];
}

/** What Git asks of one cluster, before and after a change. */
export interface Sides {
  readonly builder: Builder;
  readonly span: Span;
  readonly base: Cluster;
  readonly head: Cluster;
}

export interface Compared extends Sides {
  /** What the cluster holds before the change, and after it. */
  readonly held: Cluster;
  readonly next: Cluster;
  readonly planned: ClusterPlan;
}

/** The root's build has failed for as long as Git shows, so nothing of its cluster is known. */
export function isBlind({ base, head }: Sides): boolean {
  const tops = [...base.owners.values()].filter(({ key }) => isTop(base, key));
  return tops.every(
    ({ key, inventory }) => inventory === NEVER_APPLIED && head.owners.get(key)?.own.state === "broken",
  );
}
