import { cached } from "../model/collections.ts";
import type { KubeObject, OwnerKind } from "../model/objects.ts";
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
    key: reads.key(),
    lookups,
    files,
    unreadables,
  };
  earlier.unshift(job);
  earlier.splice(MOST_KNOWN);
  return job;
}
