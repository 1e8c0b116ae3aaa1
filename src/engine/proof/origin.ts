// Since when a protection has been there, and whether that alone shows that the cluster has it.

import { isCreateOnly, isSkipped } from "../../model/exclusions.ts";
import { isHelmRelease, type KubeObject, specOf } from "../../model/objects.ts";
import type { Holding } from "../../model/owners.ts";
import { firstTaggedAt } from "../../system/git/history.ts";
import { type Landing, landingsUpTo } from "../../system/git/line.ts";
import { isOurs } from "../../system/git/trees.ts";
import { type Cluster, lineOf, type OwnerState, withUpstream } from "../cluster/state.ts";
import { type Built, versionsOfObjects } from "../history/objects.ts";
import { type Timeline, touching } from "../history/timeline.ts";
import type { HeldProtection } from "../plan/protections.ts";

export interface Origin {
  /**
   * The protection has been in every commit from this one to `tip`, the newest commit of the ref that its source
   * follows. The search stops at the first such commit that is over 30 days old.
   */
  readonly since: Landing;
  readonly tip: string;
  /** If the source follows a tag or another branch: the last commit on the base's branch that touched the object. */
  readonly onBase?: Landing;
  /**
   * `born`: the object was created with the protection. `old` and `young`: it came over 30 days ago, or since.
   * `barred`: ever since it came, Flux has skipped the object or been stalled, so the cluster cannot have it.
   */
  readonly standing: "born" | "old" | "young" | "barred";
  /** The last version without it. */
  readonly before?: KubeObject;
}

/** A protection, with the owner that applies its object. For a setting, that is the parent. */
export type Applied = Holding & Pick<HeldProtection, "isOn">;

const isLeftAlone = (object: KubeObject): boolean => isSkipped(object) || isCreateOnly(object);

/** Whether Git shows nothing that kept this version of the object from the cluster. */
function couldArrive({ owner, object }: Built, now: Cluster): boolean {
  const { patches, commonMetadata } = specOf(owner.object);
  // A patch or a value in the owner's spec may bring the protection. It does not arrive if Flux skips the owner itself.
  const isFromSpec = isHelmRelease(owner.object) || Boolean(patches ?? commonMetadata);
  const isSkippedHere = !isHelmRelease(owner.object) && isLeftAlone(object);
  // A doubtful cause, such as a missing dependency, may not have been taken for a stall. If the owner had more causes
  // then than it has today, one has been mended since, so assume that it did stall the owner.
  const wasStalled = owner.stall || owner.stallCauses.length > (now.owners.get(owner.key)?.stallCauses.length ?? 0);
  return !isSkippedHere && !wasStalled && !(isFromSpec && isLeftAlone(owner.object));
}

/** Goes back through the branch's history, newest first, until each protection is absent or old enough. */
async function onTheBranch(
  timeline: Timeline,
  now: Cluster,
  protections: readonly Applied[],
): Promise<Map<Holding, Origin>> {
  const tip = now.tree.commit;
  const [newest] = (await timeline.line()) as [Landing];
  const origins = new Map<Holding, Origin>();
  const stillSearching = new Set<Applied>(protections);
  for await (const { landing, builtAs, hiddenBy } of versionsOfObjects(timeline, now, stillSearching)) {
    for (const protection of stillSearching) {
      const [built, hidden, originSoFar] = [builtAs(protection), hiddenBy(protection), origins.get(protection)];
      // An owner that does not build applies nothing, so that version changes nothing.
      if (built.length === 0 && hidden?.own.state === "broken") continue;
      const before = built.find(({ object }) => !protection.isOn(object))?.object;
      const known: Origin = originSoFar ?? { since: newest, tip, standing: "young" };
      if (before || built.length === 0) {
        // The object lacks the protection here, or is not built at all. In that case it was created with the
        // protection, unless an owner that we cannot see may have held it.
        origins.set(
          protection,
          before || hidden || !originSoFar ? { ...known, before } : { ...known, standing: "born" },
        );
        stillSearching.delete(protection);
        continue;
      }
      const age = timeline.isRecent(landing) ? "young" : "old";
      const found: Origin = built.some((each) => couldArrive(each, now))
        ? { since: landing, tip, standing: age }
        : (originSoFar ?? { since: landing, tip, standing: "barred" });
      origins.set(protection, timeline.isFirst(landing) ? { ...found, standing: "born" } : found);
      if (found.standing === "old") stillSearching.delete(protection);
    }
  }
  return new Map(
    protections.map((protection) => [protection, origins.get(protection) ?? { since: newest, tip, standing: "young" }]),
  );
}

/** Earlier states of a tag or another branch are not built. The last commit that touched the object counts as its origin. */
async function onAnotherRef(
  timeline: Timeline,
  now: Cluster,
  applier: OwnerState,
  tip: string,
  protections: readonly Applied[],
): Promise<Origin> {
  const { reader } = now.tree;
  const watches = [{ owner: applier, objects: protections.map(({ object }) => object) }];
  const lastEdit = async (line: readonly Landing[]): Promise<Landing> =>
    (await touching(now, watches, line).next()).value ?? line.at(-1);
  const [since, onBase] = [await lastEdit(await landingsUpTo(reader, tip)), await lastEdit(await timeline.line())];
  const isTag = withUpstream(now, [applier.key]).some(({ job }) => job.trailing?.includes(" follows semver "));
  const time = isTag ? await firstTaggedAt(reader.repository, since.id) : since.time;
  const isOld = !timeline.isRecent({ time: Math.max(time, since.time) });
  return { since, tip, onBase, standing: timeline.isFirst(since) ? "born" : isOld ? "old" : "young" };
}

async function onItsRef(
  timeline: Timeline,
  now: Cluster,
  applier: OwnerState,
  protections: readonly Applied[],
): Promise<Map<Holding, Origin>> {
  const line = lineOf(now, applier);
  const trailing = line.find(({ job }) => job.trailing);
  const tip = [...(trailing?.job.files ?? [])].find(isOurs)?.commit;
  if (!tip) return onTheBranch(timeline, now, protections);
  const origin = await onAnotherRef(timeline, now, applier, tip, protections);
  return new Map(protections.map((protection) => [protection, origin]));
}

/** The origins of the protections that one owner applies. */
export async function originsOf(
  timeline: Timeline,
  now: Cluster,
  applier: OwnerState,
  protections: readonly Applied[],
): Promise<Map<Holding, Origin>> {
  const origins = await onItsRef(timeline, now, applier, protections);
  if (!timeline.builder.workspace.settings.tag) return origins;
  // When a tag is checked, a protection that was committed months ago may have been released only yesterday.
  for (const [protection, origin] of origins) {
    if (origin.standing !== "old") continue;
    const time = await firstTaggedAt(now.tree.reader.repository, origin.since.id);
    if (timeline.isRecent({ time })) origins.set(protection, { ...origin, standing: "young" });
  }
  return origins;
}

/**
 * The origin of a setting of a root that no build declares, as when a FluxInstance generates it. That is the last
 * commit that touched the instance's file.
 */
export async function originOfRoot(timeline: Timeline, { root, tree }: Cluster): Promise<Origin> {
  const line = await timeline.line();
  const since = line.find(
    ({ parent, changes }) => !parent || changes.some(({ path }) => path === root.instance?.file),
  ) as Landing;
  const age = timeline.isRecent(since) ? "young" : "old";
  return { since, tip: tree.commit, standing: timeline.isFirst(since) ? "born" : age };
}
