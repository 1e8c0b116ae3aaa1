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

/** GitHub's token has 1,000 requests an hour. Past this, only commits that look like they matter are asked about. */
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
  /** What it became, newest first: a merge, a squash, or its commits rebased. */
  readonly commits: readonly [Commit, ...Commit[]];
}

async function pullBehind({ event, forge }: Search, commit: Commit): Promise<Pull | undefined> {
  if (event.type === "queue") {
    const number = event.pullNumber ?? pullNumberOf(commit);
    return number ? forge().pull(number) : undefined;
  }
  const pulls = await forge().pullsThatLanded(commit.id);
  return pulls.find(({ number }) => event.type !== "pull" || number !== event.pull.number);
}

async function landingsOf(search: Search, lines: readonly Line[]): Promise<MergedPull[]> {
  const found: { pull: Pull; commit: Commit; line: Line }[] = [];
  for (const line of lines) {
    for (const [index, commit] of line.commits.entries()) {
      if ((line.onto || index >= MOST_LOOKUPS) && !pullNumberOf(commit) && !readMarker(commit.message)) continue;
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
async function reviewed(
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
async function markersOfLanding(search: Search, { pull, commits }: MergedPull): Promise<MarkedCommit[]> {
  const { repository } = search;
  const [landedOn = ""] = commits.at(-1)?.parents ?? [];
  const original = markedCommits(await ownCommitsOf(repository, { pull, commits }), landedOn, pull.head);
  return reviewed(
    search,
    pull,
    landedOn,
    original.length > 0 ? original : markedCommits(commits, landedOn, commits[0].id),
  );
}

/** The markers of a change. Each vouches only for the pull request that it came with. */
export async function markersOf(search: Search, { base, head }: Change): Promise<MarkedCommit[]> {
  const { repository, event, policy } = search;
  const commits = await commitsBetween(repository, base, head);
  const landings = await landingsOf(search, linesOf(commits, head)).catch((error: unknown) => {
    if (
      !(error instanceof ApiError) ||
      (event.type !== "pull" && [policy, ...(policy.overrides ?? [])].some(({ approvers }) => approvers?.length))
    )
      throw error;
    search.warn(`${error.message} Markers are read from the change's own commits alone.`);
    return [];
  });
  const landed = new Set(landings.flatMap((landing) => landing.commits.map(({ id }) => id)));
  const markers: MarkedCommit[] = markedCommits(commits, base, head)
    .filter(({ commit }) => !landed.has(commit))
    // What was pushed with no pull request has no review.
    .map((each) => ({ ...each, approvedBy: async () => false }));
  for (const landing of landings) markers.push(...(await markersOfLanding(search, landing)));
  return event.type === "pull" ? reviewed(search, event.pull, base, markers) : markers;
}

/** The commits that the change's `Flux-Applied` trailers name. A squash or a rebase can drop those too. */
export async function confirmationsOf(search: Search, { base, head }: Change): Promise<string[]> {
  const commits = await commitsBetween(search.repository, base, head);
  const landings = await landingsOf(search, linesOf(commits, head)).catch((error: unknown) => {
    if (!(error instanceof ApiError)) throw error;
    search.warn(`${error.message} Trailers are read from the change's own commits alone.`);
    return [];
  });
  for (const landing of landings) commits.push(...(await ownCommitsOf(search.repository, landing)));
  return commits.flatMap(({ message }) => appliedIn(message));
}
