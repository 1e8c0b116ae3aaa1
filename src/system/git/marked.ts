// Finds the commits that declare an intentional removal, and which part of the change each one covers.

import { type Marker, readMarker } from "../../model/marker.ts";
import { type Commit, titleOf } from "./history.ts";

/** A commit or a review that has the removal marker, with the part of the history that it covers. */
export interface MarkedCommit {
  readonly marker: Marker;
  readonly commit: string;
  /** Who wrote the commit or the review. */
  readonly author: string;
  /** The marker covers the changes from the merge base of `base` and `commit` up to `commit`. */
  readonly base: string;
  /** When it was written. A review has none, as it is of the commit as that stands. */
  readonly authorTime?: number;
  /** Whether one of these users has approved its pull request. Absent where reviews cannot be seen. */
  readonly approvedBy?: (approvers: readonly string[]) => Promise<boolean>;
}

/** The pull request that a forge names in the message of a merge or a squash. */
export function pullNumberOf(commit: Commit): number | undefined {
  const [, merged, squashed] = /^Merge pull request #(\d+) |\(#(\d+)\)\s*$/.exec(titleOf(commit)) ?? [];
  const named = /^Merge pull request '.*' \(#(\d+)\) from |^See merge request \S*!(\d+)$/m.exec(commit.message) ?? [];
  return Number(merged ?? squashed ?? named[1] ?? named[2]) || undefined;
}

/** A run of first parents, newest first. */
export interface Line {
  readonly commits: readonly Commit[];
  /** The commit that it was merged onto. The branch's own line has none. */
  readonly onto?: string;
}

/** The branch's own line, and after it each line that a merge brought in, however deep. */
export function linesOf(commits: readonly Commit[], head: string): Line[] {
  const unassigned = new Map(commits.map((commit) => [commit.id, commit]));
  const follow = (tip: string, onto?: string): Line[] => {
    const line: Commit[] = [];
    for (let next = unassigned.get(tip); next; next = unassigned.get(next.parents[0] ?? "")) line.push(next);
    for (const { id } of line) unassigned.delete(id);
    const merged = line.toReversed().flatMap(({ parents }) => parents.slice(1).flatMap((id) => follow(id, parents[0])));
    return [{ commits: line, onto }, ...merged];
  };
  return follow(head);
}

/**
 * The markers among a change's commits, newest first. One that came in through another pull request vouches
 * only for that one: its base is the commit that the pull request landed on.
 */
export function markedCommits(commits: readonly Commit[], base: string, head: string): MarkedCommit[] {
  const bases = new Map<string, string | undefined>();
  for (const { commits: line, onto } of linesOf(commits, head)) {
    line.forEach((commit, index) => {
      // A title that ends in `(#12)` usually marks a squashed pull request. An empty commit cannot be a squash, so
      // there the number only refers to one.
      const landed = pullNumberOf(commit) && commit.tree !== line[index + 1]?.tree;
      bases.set(commit.id, landed ? commit.parents[0] : onto);
    });
  }
  return commits.flatMap(({ id, message, author, authorTime }) => {
    const marker = readMarker(message);
    return marker ? [{ marker, commit: id, author, authorTime, base: bases.get(id) ?? base }] : [];
  });
}
