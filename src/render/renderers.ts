import { cached } from "../model/collections.ts";
import {
  GENERATOR_GROUP,
  idOf,
  type KubeObject,
  type ObjectRef,
  type OwnerKind,
  SOURCE_GROUP,
} from "../model/objects.ts";
import { isFrozen } from "../model/owners.ts";
import type { Tree } from "../system/git/trees.ts";
import type { Job, Renderer } from "./job.ts";
import { renderKustomization } from "./kustomization/renderer.ts";
import { Reads, type World } from "./reads.ts";
import { renderRelease } from "./release/renderer.ts";
import { renderResourceSet } from "./resource-set.ts";

/** One renderer for each kind of owner. */
const RENDERERS: Readonly<Record<OwnerKind, Renderer>> = {
  Kustomization: renderKustomization,
  HelmRelease: renderRelease,
  ResourceSet: renderResourceSet,
};

/** A HelmRepository only serves an index, and the charts in it go on being pulled. */
const servesContent = ({ group, kind }: ObjectRef): boolean =>
  (group === SOURCE_GROUP || group === GENERATOR_GROUP) && kind !== "HelmRepository";

/** Any source on the way to an owner's files can hold it up, however it was reached. */
function waitingOf(owner: KubeObject, { lookups, standing }: Reads): Pick<Job, "paused" | "waiting"> {
  const sources = lookups.flatMap(({ found }) => (found && servesContent(found.object) ? found : []));
  const frozen = [owner, ...sources.map(({ object }) => object)].find(isFrozen);
  if (frozen) return { paused: true, waiting: `${idOf(frozen)} is suspended, so it goes when that resumes.` };
  const removed = sources.find(({ gone }) => gone);
  const waiting = removed ? `${idOf(removed.object)} is removed, so it goes when a source is back.` : standing.waiting;
  return { paused: false, waiting };
}

const MOST_KNOWN = 6;
const known = new WeakMap<Tree, WeakMap<KubeObject, Job[]>>();

/** An owner's job. It is worked out again only when something that it read has changed. */
export async function jobFor(world: World): Promise<Job> {
  const { object } = world.self;
  const earlier = cached(
    cached(known, world.tree, () => new WeakMap()),
    object,
    (): Job[] => [],
  );
  const current = earlier.find((job) => job.holdsIn(world));
  if (current) return current;

  const reads = new Reads(world);
  const prepared = await RENDERERS[object.kind as OwnerKind](reads);
  const { lookups, files, unreadables, standing } = reads;
  const holdsIn = (other: World): boolean => reads.holdIn(other);
  const job = {
    holdsIn,
    ...prepared,
    ...standing,
    ...waitingOf(object, reads),
    key: reads.key(),
    lookups,
    files,
    unreadables,
  };
  earlier.unshift(job);
  earlier.splice(MOST_KNOWN);
  return job;
}
