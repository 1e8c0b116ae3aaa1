// Reads the commit statuses that Flux posts, to tell whether a cluster has applied the commit that added a protection.

import { setTimeout as sleep } from "node:timers/promises";
import { filterAsync, memoize } from "es-toolkit";
import type { Relied } from "../engine/proof/reliance.ts";
import { groupBy } from "../model/collections.ts";
import { landingsOn } from "../system/git/history.ts";
import type { Repository } from "../system/git/repository.ts";
import { ApiError, type Pipeline, type Status } from "./forge.ts";

const WAIT_SECONDS = 300;
const POLL_SECONDS = 15;
const MOST_COMMITS = 5;

/** `awaited`: Flux posts statuses for the Kustomization, and has yet to post one on a commit with the protection. */
export type FluxStatus = "applied" | "failing" | "awaited";

/**
 * Reads Flux's status for each protection, and may wait for those that are `awaited`. `stillBlocks` says whether the
 * check would block if these protections had no proof. If it would not, there is no reason to wait.
 */
export type FluxStatuses = (
  protections: readonly Relied[],
  stillBlocks: (lacking: readonly Relied[]) => boolean,
) => Promise<Map<Relied, FluxStatus | undefined>>;

/** Flux also posts "success" while a Kustomization waits for a dependency, so check the description too. */
const isApplied = ({ state, description }: Status): boolean => state === "success" && /succeeded/i.test(description);
const isFailure = ({ state }: Status): boolean => ["failure", "failed", "error"].includes(state);

/**
 * Flux posts a status as `kustomization/NAME/UID`. The UID differs between clusters, and nothing says which is whose.
 * So a protection counts as applied only if every UID has reported success, and there are at least as many UIDs as
 * clusters. Undefined if too few clusters post statuses for waiting to help.
 *
 * `since` has the statuses of commits that have the protection, newest first. `before` has those of the commit before
 * them, which reveal the clusters that have not posted since.
 */
export function statusOf(
  { name, clusters }: NonNullable<Relied["applier"]>,
  since: readonly Status[],
  before: readonly Status[],
): FluxStatus | undefined {
  const byCluster = (statuses: readonly Status[]): Status[][] => {
    const own = statuses.filter(({ context }) => context.startsWith(`kustomization/${name}/`));
    return [...groupBy(own, ({ context }) => context).values()];
  };
  const posted = byCluster(since);
  const posters = byCluster([...since, ...before]).length;
  const succeeded = posted.filter((own) => own.some(isApplied)).length;
  if (succeeded >= Math.max(clusters, posters)) return "applied";
  if (posted.some(([newest]) => newest && isFailure(newest))) return "failing";
  return posters >= clusters ? "awaited" : undefined;
}

export function fluxStatuses(pipeline: Pipeline, repository: Repository, mayWait: boolean): FluxStatuses {
  let isRefused = false;
  async function statusesOf(commit: string): Promise<Status[]> {
    try {
      return isRefused ? [] : await pipeline.forge().statuses(commit);
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      if (!isRefused) pipeline.warn(`${error.message} A protection is judged without Flux's statuses.`);
      isRefused = true;
      return [];
    }
  }
  const earlierStatuses = memoize(statusesOf);
  const newestCommits = memoize((range: string) => landingsOn(repository, range, MOST_COMMITS));

  async function read(relied: Relied, currentStatuses: typeof statusesOf): Promise<FluxStatus | undefined> {
    if (!relied.applier) return undefined;
    const { since, tip } = await relied.origin();
    const commits = [...(await newestCommits(`${since.id}..${tip}`)), since.id];
    const statuses = await Promise.all(commits.map((commit) => currentStatuses(commit)));
    return statusOf(relied.applier, statuses.flat(), since.parent ? await earlierStatuses(since.parent) : []);
  }

  return async (protections, stillBlocks) => {
    // Only a recent protection is worth waiting for. An old one is accepted for its age, unless Flux reports a failure.
    const young = await filterAsync(protections, async (each) => (await each.origin()).standing === "young");
    for (const deadline = Date.now() + WAIT_SECONDS * 1000; ; await sleep(POLL_SECONDS * 1000)) {
      // A new cache for each poll, since these are the statuses that we are waiting to see change.
      const currentStatuses = memoize(statusesOf);
      const found = new Map(
        await Promise.all(protections.map(async (each) => [each, await read(each, currentStatuses)] as const)),
      );
      const lacking = young.filter((each) => found.get(each) !== "applied");
      const hopeless = lacking.filter((each) => found.get(each) !== "awaited");
      // Wait only if the check blocks now, and would stop blocking once the awaited statuses arrive.
      const isWorthWaiting = lacking.length > hopeless.length && stillBlocks(lacking) && !stillBlocks(hopeless);
      if (!mayWait || !isWorthWaiting || Date.now() > deadline) return found;
    }
  };
}
