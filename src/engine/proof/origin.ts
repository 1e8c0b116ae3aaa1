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
  /** It has been on every commit from this one to the `tip` of what its source follows. The search ends after 30 days. */
  readonly since: Landing;
  readonly tip: string;
  /** Where the source follows another ref than the base: the same on the base's branch. */
  readonly onBase?: Landing;
  /** `born`: the object never was without it. `barred`: Flux has skipped the object, or been stalled, since it came. */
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
  const isFromSpec = isHelmRelease(owner.object) || Boolean(patches ?? commonMetadata);
  const isSkippedHere = !isHelmRelease(owner.object) && isLeftAlone(object);
  // A doubtful cause that the owner still has today was traced already. One that it had then and has lost counts as a
  // stall.
  const wasStalled = owner.stall || owner.stallCauses.length > (now.owners.get(owner.key)?.stallCauses.length ?? 0);
  return !isSkippedHere && !wasStalled && !(isFromSpec && isLeftAlone(owner.object));
}

async function onTheBranch(
  timeline: Timeline,
  now: Cluster,
  protections: readonly Applied[],
): Promise<Map<Holding, Origin>> {
  const tip = now.tree.commit;
  const [newest] = (await timeline.line()) as [Landing];
  const origins = new Map<Holding, Origin>();
  const open = new Set<Applied>(protections);
  for await (const { landing, builtAs, hiddenBy } of versionsOfObjects(timeline, now, open)) {
    for (const protection of open) {
      const [built, hidden, later] = [builtAs(protection), hiddenBy(protection), origins.get(protection)];
      // An owner that does not build applies nothing, so that version changes nothing.
      if (built.length === 0 && hidden?.own.state === "broken") continue;
      const before = built.find(({ object }) => !protection.isOn(object))?.object;
      const known: Origin = later ?? { since: newest, tip, standing: "young" };
      if (before || built.length === 0) {
        origins.set(protection, before || hidden || !later ? { ...known, before } : { ...known, standing: "born" });
        open.delete(protection);
        continue;
      }
      const age = timeline.isRecent(landing) ? "young" : "old";
      const found: Origin = built.some((each) => couldArrive(each, now))
        ? { since: landing, tip, standing: age }
        : (later ?? { since: landing, tip, standing: "barred" });
      origins.set(protection, timeline.isFirst(landing) ? { ...found, standing: "born" } : found);
      if (found.standing === "old") open.delete(protection);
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

/** The same for a setting of a root that no build declares. It is as old as the file that it is generated from. */
export async function originOfRoot(timeline: Timeline, { root, tree }: Cluster): Promise<Origin> {
  const line = await timeline.line();
  const since = line.find(
    ({ parent, changes }) => !parent || changes.some(({ path }) => path === root.instance?.file),
  ) as Landing;
  const age = timeline.isRecent(since) ? "young" : "old";
  return { since, tip: tree.commit, standing: timeline.isFirst(since) ? "born" : age };
}
