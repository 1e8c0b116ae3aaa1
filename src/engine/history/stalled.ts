// When a stall began, and when it ended.

import { LIMITS } from "../../model/limits.ts";
import { specOf } from "../../model/objects.ts";
import { causeKey, factsOf, type Stall } from "../../model/stalls.ts";
import { digest } from "../../model/text.ts";
import type { Landing } from "../../system/git/line.ts";
import { type Cluster, type OwnerState, withUpstream } from "../cluster/state.ts";
import { suspendedSourceOf } from "../cluster/stored-revision.ts";
import { type Timeline, touching, type Watch } from "./timeline.ts";

const failsOnItsFiles = (stall: Stall): boolean => factsOf(stall).liesIn === "files";

/** The stalled owner, and those of its parents, providers and dependencies that are stalled too. */
function heldUp(cluster: Cluster, key: string, lineage: readonly string[] = []): OwnerState[] {
  const owner = cluster.owners.get(key);
  // No build shows the owner while its parent is broken, though it may be in the cluster, and stalled, all along.
  if (!owner)
    return lineage.flatMap((each) => cluster.owners.get(each) ?? []).filter(({ own }) => own.state === "broken");
  if (owner.stallCauses.length === 0) return [];
  return withUpstream(cluster, [key]).filter((each) => each === owner || each.stall);
}

const watchesOf = (owners: readonly OwnerState[]): Watch[] =>
  owners.map((owner) => ({ owner, objects: owner.stallCauses.some(failsOnItsFiles) ? undefined : [] }));

/** Under a suspended source, an owner still applies each new spec. So a commit that edits the spec counts as a change. */
const causesOf = (owners: readonly OwnerState[]): string =>
  owners
    .flatMap(({ key, object, stallCauses }) =>
      stallCauses.map((stall) => `${causeKey(key, stall)} ${factsOf(stall).reapplies ? digest(specOf(object)) : ""}`),
    )
    .join();

/** The manifest of the owner's source, while that is suspended. */
function watchOfSource(cluster: Cluster, owner: OwnerState): Watch[] {
  const source = suspendedSourceOf(cluster, owner);
  const provider = cluster.owners.get(source?.provider ?? "");
  return source && provider ? [{ owner: provider, objects: [source.object] }] : [];
}

export interface Trace {
  /** The commit that began the stall, and each at which its causes changed. */
  readonly commits: Landing[];
  /** False where it began before the history that could be read. */
  readonly isWhole: boolean;
}

interface Search {
  /** The commits that may have removed what the owner lacks. */
  readonly also: ReadonlySet<Landing>;
  /** A stall that began over 30 days ago is taken to be none. */
  readonly onlyIfRecent: boolean;
}

/**
 * Follows an owner's stall back from this state. If the owner was added under a suspended source, this goes on to the
 * commit that suspended the source, since that decides which files the owner built.
 */
export async function startOfStall(
  timeline: Timeline,
  state: Cluster,
  owner: OwnerState,
  { also, onlyIfRecent }: Search,
): Promise<Trace> {
  const watchesIn = (cluster: Cluster): Watch[] => [
    ...watchesOf(heldUp(cluster, owner.key, owner.lineage)),
    ...watchOfSource(cluster, owner),
  ];
  const commits: Landing[] = [];
  let later: { landing: Landing; causes: string } | undefined;
  for await (const { cluster, landing } of timeline.versions(state, watchesIn, { also })) {
    const causes =
      causesOf(heldUp(cluster, owner.key, owner.lineage)) || (suspendedSourceOf(cluster, owner) ? "its source" : "");
    if (later && later.causes !== causes) commits.push(later.landing);
    if (!causes) return { commits, isWhole: true };
    if (onlyIfRecent && !timeline.isRecent(landing)) return { commits: [], isWhole: true };
    later = { landing, causes };
  }
  const isWhole = later !== undefined && timeline.isFirst(later.landing);
  return { commits: later && isWhole ? [...commits, later.landing] : commits, isWhole };
}

/** The commit after the last played one at which the owner was not stalled. There is none if it always was. */
export async function nextAfterLastRun(timeline: Timeline, state: Cluster, key: string): Promise<Landing | undefined> {
  let cluster: Cluster | undefined = state;
  while (cluster?.owners.get(key)?.stall) cluster = cluster.arrival.previous;
  const commit = cluster?.tree.commit;
  return commit ? (await timeline.line()).find(({ parent }) => parent === commit) : undefined;
}

/** The first commit after this state at which the owner applied again. */
export async function endOfStall(timeline: Timeline, state: Cluster, key: string): Promise<Landing[]> {
  const line = await timeline.line();
  let cluster: Cluster | undefined = state;
  for (let count = 0; cluster && count < LIMITS.backlogSteps; count++) {
    const { commit } = cluster.tree;
    const since = line
      .slice(
        0,
        line.findIndex(({ id }) => id === commit),
      )
      .reverse();
    const next: IteratorResult<Landing> = await touching(cluster, watchesOf(heldUp(cluster, key)), since).next();
    if (next.done) break;
    cluster = await timeline.at(next.value.id);
    if (!cluster?.owners.get(key)?.stallCauses.length) return [next.value];
  }
  return [];
}
