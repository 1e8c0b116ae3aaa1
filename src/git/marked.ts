import { type Marker, readMarker } from "../policy/marker.ts";
import { type Commit, subjectOf } from "./history.ts";

/** A declaration, and the stretch of history that its author could see. */
export interface MarkedCommit {
  readonly marker: Marker;
  readonly commit: string;
  /** It vouches for the change from its merge base with this commit. */
  readonly base: string;
  /** Whether one of these users has approved its pull request. Absent where reviews cannot be seen. */
  readonly approvedBy?: (approvers: readonly string[]) => Promise<boolean>;
}

/** The pull request that GitHub names in the subject of a merge or a squash. */
export function pullNumberOf(commit: Commit): number | undefined {
  const [, merged, squashed] = /^Merge pull request #(\d+) |\(#(\d+)\)\s*$/.exec(subjectOf(commit)) ?? [];
  return Number(merged ?? squashed) || undefined;
}

/** The branch's own line of commits, newest first. */
export function firstParentLine(commits: readonly Commit[], head: string): Commit[] {
  const byId = new Map(commits.map((commit) => [commit.id, commit]));
  const line: Commit[] = [];
  for (let next = byId.get(head); next; next = byId.get(next.parents[0] ?? "")) line.push(next);
  return line;
}

/**
 * The markers among a change's commits, newest first. One that came in through another pull request vouches
 * only for that one: its base is the commit that the pull request landed on.
 */
export function markedCommits(commits: readonly Commit[], base: string, head: string): MarkedCommit[] {
  const unassigned = new Map(commits.map((commit) => [commit.id, commit]));
  const bases = new Map<string, string>();
  for (const commit of firstParentLine(commits, head).reverse()) {
    const [landedOn = base, ...sides] = commit.parents;
    unassigned.delete(commit.id);
    bases.set(commit.id, pullNumberOf(commit) ? landedOn : base);
    for (const id of sides) {
      const side = unassigned.get(id);
      if (!side) continue;
      unassigned.delete(id);
      bases.set(id, pullNumberOf(side) ? (side.parents[0] ?? landedOn) : landedOn);
      sides.push(...side.parents);
    }
  }
  return commits.flatMap(({ id, message }) => {
    const marker = readMarker(message);
    return marker ? [{ marker, commit: id, base: bases.get(id) ?? base }] : [];
  });
}
