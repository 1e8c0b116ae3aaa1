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

/** `stillBlocks` says whether the check would block without these, and so whether to wait for them. */
export type FluxStatuses = (
  protections: readonly Relied[],
  stillBlocks: (lacking: readonly Relied[]) => boolean,
) => Promise<Map<Relied, FluxStatus | undefined>>;

/** Flux also posts "success" while a Kustomization waits for a dependency, so check the description too. */
const isApplied = ({ state, description }: Status): boolean => state === "success" && /succeeded/i.test(description);
const isFailure = ({ state }: Status): boolean => ["failure", "failed", "error"].includes(state);

/**
 * Each cluster posts as `kustomization/NAME/UID`, and nothing says which UID is whose. So every one that posts has to
 * have applied it. `since` has the statuses of the commits with the protection, newest first, and `before` earlier ones.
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
  const [posted, posters] = [byCluster(since), byCluster([...since, ...before]).length];
  if (posted.filter((own) => own.some(isApplied)).length >= Math.max(clusters, posters)) return "applied";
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
  const earlier = memoize(statusesOf);
  const latest = memoize((range: string) => landingsOn(repository, range, MOST_COMMITS));

  async function read(relied: Relied, current: typeof statusesOf): Promise<FluxStatus | undefined> {
    if (!relied.applier) return undefined;
    const { since, tip } = await relied.origin();
    const commits = [...(await latest(`${since.id}..${tip}`)), since.id];
    const statuses = await Promise.all(commits.map((commit) => current(commit)));
    return statusOf(relied.applier, statuses.flat(), since.parent ? await earlier(since.parent) : []);
  }

  return async (protections, stillBlocks) => {
    const young = await filterAsync(protections, async (each) => (await each.origin()).standing === "young");
    for (const deadline = Date.now() + WAIT_SECONDS * 1000; ; await sleep(POLL_SECONDS * 1000)) {
      const current = memoize(statusesOf);
      const found = new Map(
        await Promise.all(protections.map(async (each) => [each, await read(each, current)] as const)),
      );
      const lacking = young.filter((each) => found.get(each) !== "applied");
      const hopeless = lacking.filter((each) => found.get(each) !== "awaited");
      const isWorthWaiting = lacking.length > hopeless.length && stillBlocks(lacking) && !stillBlocks(hopeless);
      if (!mayWait || !isWorthWaiting || Date.now() > deadline) return found;
    }
  };
}
