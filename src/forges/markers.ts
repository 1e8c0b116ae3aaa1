// Finds a change's removal markers with the forge's help. Git alone is not enough: a squash or a rebase rewrites the
// commits that had a marker, and only the forge knows who approved a pull request.

import { once } from "es-toolkit";
import { groupBy } from "../model/collections.ts";
import { appliedIn, readMarker } from "../model/marker.ts";
import type { Change } from "../system/git/change.ts";
import { type Commit, commitsBetween } from "../system/git/history.ts";
import { type Line, linesOf, type MarkedCommit, markedCommits, pullNumberOf } from "../system/git/marked.ts";
import type { Repository } from "../system/git/repository.ts";
import type { Policy } from "../verdict/schema.ts";
import { fetchCommit } from "./checkout.ts";
import { ApiError, type Event, type Forge, type Pull, type Review } from "./forge.ts";
import { isApproved, markedReviews } from "./reviews.ts";

/**
 * How many of the newest commits we look up the pull request of. GitHub's token has only 1,000 requests an hour. An
 * older commit, or one that a merge brought in, is looked up only if its message names a pull request or has a marker.
 */
const MOST_LOOKUPS = 50;

interface Search {
  readonly repository: Repository;
  readonly event: Event;
  readonly policy: Policy;
  readonly forge: () => Forge;
  readonly warn: (message: string) => void;
}

/** A pull request whose commits are part of the change. */
interface MergedPull {
  readonly pull: Pull;
  /** The commits that merging it made, newest first: a merge commit, a squash, or its own commits rebased. */
  readonly commits: readonly [Commit, ...Commit[]];
}

/** The pull request that brought this commit in. It is never the pull request that a `pull` event is about. */
async function pullBehind({ event, forge }: Search, commit: Commit): Promise<Pull | undefined> {
  if (event.type === "queue") {
    const number = event.pullNumber ?? pullNumberOf(commit);
    return number ? forge().pull(number) : undefined;
  }
  const pulls = await forge().pullsThatLanded(commit.id);
  return pulls.find(({ number }) => event.type !== "pull" || number !== event.pull.number);
}

async function mergedPullsIn(search: Search, lines: readonly Line[]): Promise<MergedPull[]> {
  const found: { pull: Pull; commit: Commit; line: Line }[] = [];
  for (const line of lines) {
    for (const [index, commit] of line.commits.entries()) {
      const isRecentOnBranch = !line.onto && index < MOST_LOOKUPS;
      if (!isRecentOnBranch && !pullNumberOf(commit) && !readMarker(commit.message)) continue;
      const pull = await pullBehind(search, commit);
      // The commits behind a merge commit belong to the same pull request. Count only the merge commit as where it
      // landed.
      if (pull && !found.some((each) => each.pull.number === pull.number && each.line !== line))
        found.push({ pull, commit, line });
    }
  }
  return [...groupBy(found, ({ pull }) => String(pull.number)).values()].map(([first, ...rest]) => ({
    pull: first.pull,
    commits: [first.commit, ...rest.map(({ commit }) => commit)],
  }));
}

/**
 * Adds the markers found in a pull request's reviews, and lets every marker ask whether that pull request was approved.
 */
async function withReviews(
  { repository, policy, forge, warn }: Search,
  pull: Pull,
  base: string,
  markers: readonly MarkedCommit[],
): Promise<MarkedCommit[]> {
  // Reviews that cannot be read approve nothing.
  const reviews = once(async (): Promise<Review[]> => {
    try {
      return await forge().reviews(pull.number);
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      warn(`${error.message} Until the reviews can be read, none counts.`);
      return [];
    }
  });
  const all = [...markers];
  for (const { marker, commit, user } of policy.reviewsCanDeclare ? markedReviews(await reviews()) : []) {
    const canWrite = await forge()
      .canWrite(user)
      .catch((error: unknown) => {
        if (!(error instanceof ApiError)) throw error;
        warn(`${error.message} That review declares nothing.`);
      });
    if (canWrite && (await fetchCommit(repository, commit))) all.push({ marker, commit, base, author: user });
  }
  return all.map((each) => ({
    ...each,
    approvedBy: async (approvers) =>
      isApproved(pull, await reviews(), approvers, (team, user) => forge().isInTeam(team, user)),
  }));
}

/** A pull request's commits as its author pushed them, if the server still has them. */
async function ownCommitsOf(repository: Repository, { pull, commits }: MergedPull): Promise<Commit[]> {
  const head = await fetchCommit(repository, pull.head);
  return head ? commitsBetween(repository, commits.at(-1)?.parents[0] ?? "", head) : [];
}

/**
 * The markers of a merged pull request. Its original commits are read first, because a squash can drop a marker or
 * attach it to later removals, and a rebase drops empty commits. The merged commits count only if the originals have
 * none, as when the marker was typed into the squash message.
 */
async function markersOfMerged(search: Search, { pull, commits }: MergedPull): Promise<MarkedCommit[]> {
  const { repository } = search;
  const [landedOn = ""] = commits.at(-1)?.parents ?? [];
  const original = markedCommits(await ownCommitsOf(repository, { pull, commits }), landedOn, pull.head);
  return withReviews(
    search,
    pull,
    landedOn,
    original.length > 0 ? original : markedCommits(commits, landedOn, commits[0].id),
  );
}

/** The markers of a change. Each covers only the removals of the pull request that it came with. */
export async function markersOf(search: Search, { base, head }: Change): Promise<MarkedCommit[]> {
  const { repository, event, policy } = search;
  const commits = await commitsBetween(repository, base, head);
  const mergedPulls = await mergedPullsIn(search, linesOf(commits, head)).catch((error: unknown) => {
    // On a push or in a merge queue, approvals can only come from the merged pull requests. If the policy asks for
    // approvals, going on without those would report an approved removal as unapproved.
    const hasApprovers = [policy, ...(policy.overrides ?? [])].some(({ approvers }) => approvers?.length);
    if (!(error instanceof ApiError) || (event.type !== "pull" && hasApprovers)) throw error;
    search.warn(`${error.message} Markers are read from the change's own commits alone.`);
    return [];
  });
  const landed = new Set(mergedPulls.flatMap((merged) => merged.commits.map(({ id }) => id)));
  const markers: MarkedCommit[] = markedCommits(commits, base, head)
    .filter(({ commit }) => !landed.has(commit))
    // A commit that was pushed directly has no approval. For an open pull request, `withReviews` below replaces this.
    .map((each) => ({ ...each, approvedBy: async () => false }));
  for (const merged of mergedPulls) markers.push(...(await markersOfMerged(search, merged)));
  return event.type === "pull" ? withReviews(search, event.pull, base, markers) : markers;
}

/**
 * The commits that the change's `Flux-Applied` trailers name. A squash or a rebase can drop a trailer, so the original
 * commits of merged pull requests are read too.
 */
export async function confirmationsOf(search: Search, { base, head }: Change): Promise<string[]> {
  const commits = await commitsBetween(search.repository, base, head);
  const mergedPulls = await mergedPullsIn(search, linesOf(commits, head)).catch((error: unknown) => {
    if (!(error instanceof ApiError)) throw error;
    search.warn(`${error.message} Trailers are read from the change's own commits alone.`);
    return [];
  });
  for (const merged of mergedPulls) commits.push(...(await ownCommitsOf(search.repository, merged)));
  return commits.flatMap(({ message }) => appliedIn(message));
}
