import { isDeepStrictEqual } from "node:util";
import { unique } from "../../collections.ts";
import { specOf } from "../../model/objects.ts";
import type { Root } from "../discovery/root.ts";
import type { Node } from "../recipe.ts";
import type { Snapshot } from "../snapshot/snapshot.ts";

/** One cluster, before and after a change. */
export interface Sides {
  readonly root: Root;
  readonly base: Snapshot;
  readonly head: Snapshot;
  /** The paths that the change adds, edits or deletes. */
  readonly paths: ReadonlySet<string>;
}

export interface Pair {
  readonly key: string;
  readonly before?: Node;
  readonly after?: Node;
}

export const pairsOf = ({ base, head }: Sides): Pair[] =>
  unique([...base.nodes.keys(), ...head.nodes.keys()]).map((key) => ({
    key,
    before: base.nodes.get(key),
    after: head.nodes.get(key),
  }));

const specDiffers = ({ before, after }: Pair): boolean =>
  before?.object !== after?.object &&
  !(before && after && isDeepStrictEqual(specOf(before.object), specOf(after.object)));

/** Whether the change can make the owner apply or prune anything that it did not before. */
export const differs = (pair: Pair): boolean =>
  pair.before?.recipe.key !== pair.after?.recipe.key ||
  pair.before?.recipe.paused !== pair.after?.recipe.paused ||
  pair.before?.target !== pair.after?.target ||
  specDiffers(pair);
