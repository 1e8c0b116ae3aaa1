// Whether Flux can have applied a protection yet, as far as a forge shows.

import { setTimeout as sleep } from "node:timers/promises";
import { memoize } from "es-toolkit";
import type { Relied } from "../engine/compare/reliance.ts";
import { isFromLastDay } from "../engine/history/origin.ts";
import type { Change } from "../system/git/change.ts";
import { log, mergeBase } from "../system/git/history.ts";
import type { Repository } from "../system/git/repository.ts";
import { fetchCommit } from "./checkout.ts";
import { ApiError, type Forge, type Pipeline, type Status } from "./forge.ts";

const WAIT_SECONDS = 300;
const POLL_SECONDS = 15;
const MOST_COMMITS = 5;

export interface Unapplied {
  readonly protections: readonly Relied[];
  /** When to run the check again. */
  readonly when: string;
}

/** Waits for these protections, until those that are left no longer `matter`. It gives those that do. */
export type AwaitFlux = (
  protections: readonly Relied[],
  matter: (some: readonly Relied[]) => boolean,
) => Promise<Unapplied | undefined>;

/** Each cluster posts as `kustomization/NAME/UID`. Waiting for a dependency is posted as a success too. */
function proves(statuses: readonly Status[], { applier }: Relied): boolean {
  const own = statuses.filter(
    ({ context, state, description }) =>
      context.startsWith(`kustomization/${applier?.name}/`) && state === "success" && /succeeded/i.test(description),
  );
  return applier !== undefined && new Set(own.map(({ context }) => context)).size >= applier.clusters;
}

export function awaitFlux(pipeline: Pipeline, repository: Repository, { base, branch }: Change): AwaitFlux {
  const refused = new Set<string>();
  const ask = async <T>(what: string, call: (forge: Forge) => Promise<T[]>): Promise<T[]> => {
    try {
      return refused.has(what) ? [] : await call(pipeline.forge());
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      if (!refused.has(what)) pipeline.warn(`${error.message} A protection is judged without ${what}.`);
      refused.add(what);
      return [];
    }
  };
  const statusesOf = (commit: string): Promise<Status[]> => ask("Flux's statuses", (forge) => forge.statuses(commit));
  /** A commit can be older than its merge. One that is only in the queue has not landed. */
  const landedAt = memoize(async ({ id, time }: { id: string; time: number }): Promise<number> => {
    const tip = pipeline.event().type === "queue" && branch && (await fetchCommit(repository, `refs/heads/${branch}`));
    if (tip && (await mergeBase(repository, tip, id)) !== id) return Infinity;
    const [pull] = isFromLastDay(time) ? await ask("the time of its merge", (forge) => forge.pullsThatLanded(id)) : [];
    return Math.max(time, (pull?.mergedAt || 0) / 1000);
  });
  const commitsSince = memoize(async (id: string) => {
    const later = await log(repository, ["--first-parent", `--max-count=${MOST_COMMITS}`, base, `^${id}`]);
    return [id, ...later.map((commit) => commit.id)];
  });

  return async (protections, matter) => {
    const deadline = Date.now() / 1000 + WAIT_SECONDS;
    let open = await Promise.all(
      protections.map(async (relied) => {
        const origin = await relied.origin();
        return { relied, origin, due: relied.isLive ? 0 : (await landedAt(origin)) + relied.seconds };
      }),
    );
    const earlier = memoize(statusesOf);
    for (;;) {
      const current = memoize(statusesOf);
      const left: typeof open = [];
      const coming = new Set<Relied>();
      for (const each of open.filter(({ due }) => due > Date.now() / 1000)) {
        const { relied, origin, due } = each;
        const canShow = due < Infinity && relied.applier !== undefined;
        const commits = canShow ? await commitsSince(origin.id) : [];
        if (proves((await Promise.all(commits.map((id) => current(id)))).flat(), relied)) continue;
        left.push(each);
        // A status is worth waiting for only where Flux posts them.
        if (due <= deadline || (canShow && origin.parent && proves(await earlier(origin.parent), relied)))
          coming.add(relied);
      }
      open = left;
      const waiting = open.map(({ relied }) => relied);
      if (!matter(waiting)) return undefined;
      const [now, last] = [Date.now() / 1000, Math.max(...open.map(({ due }) => due))];
      if (now >= deadline || matter(waiting.filter((each) => !coming.has(each)))) {
        const when =
          last === Infinity
            ? "once the entry ahead in the merge queue has merged and Flux has applied it"
            : `after ${new Date(Math.ceil(last / 60) * 60_000).toISOString().slice(0, 16).replace("T", " ")} UTC`;
        return { protections: waiting, when };
      }
      await sleep(Math.max(0, Math.min(POLL_SECONDS, last - now, deadline - now)) * 1000);
    }
  };
}
