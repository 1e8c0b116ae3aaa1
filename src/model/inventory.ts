import { cached } from "./collections.ts";
import { type KubeObject, keyOf, type ObjectRef } from "./objects.ts";

export interface Built {
  readonly state: "built";
  readonly objects: readonly KubeObject[];
  /** Why some objects may be missing from these, such as a remote base that was built as empty. */
  readonly hidden?: readonly string[];
  /** For a Helm release: the name in the chart's own Chart.yaml. */
  readonly chartName?: string;
  /** Its hooks, and the CRDs of its `crds/`, which are no part of the release. */
  readonly hooks?: readonly KubeObject[];
  readonly definitions?: readonly KubeObject[];
  /** Those of its objects that the next upgrade will not render again, by key, with the reason. */
  readonly fleeting?: ReadonlyMap<string, string>;
}

/** Stands in for a build that was skipped. Whatever looks inside calls `need`, and the work is redone with it built. */
interface Unbuilt {
  readonly state: "unbuilt";
  readonly need: () => void;
}

interface Unseen {
  readonly state: "unseen";
  readonly reason: string;
  /** Its source is one that cannot be seen. */
  readonly foreign?: boolean;
  /** Its chart does not render here, and may not in the cluster either. */
  readonly failing?: boolean;
}

/** Flux itself rejects its files. */
interface Broken {
  readonly state: "broken";
  readonly reason: string;
}

export type Problem = Unseen | Broken;

/** What an owner applies. */
export type Inventory = Built | Unbuilt | Problem;

/** A search of a whole cluster. What it leaves out can be anything. */
export interface Question extends Partial<ObjectRef> {
  /** Only objects that hold this text somewhere. */
  readonly mentions?: string;
}

function opened(inventory: Inventory | undefined): Built | undefined {
  if (inventory?.state === "unbuilt") inventory.need();
  return inventory?.state === "built" ? inventory : undefined;
}

const NOTHING: readonly KubeObject[] = [];

export const objectsIn = (inventory: Inventory | undefined): readonly KubeObject[] =>
  opened(inventory)?.objects ?? NOTHING;

/** The objects so far, for an index whose searches are put as a `Question`. It needs no build. */
export const builtObjectsIn = (inventory: Inventory | undefined): readonly KubeObject[] =>
  inventory?.state === "built" ? inventory.objects : NOTHING;

const indexes = new WeakMap<readonly KubeObject[], Map<string, KubeObject>>();

export function findIn(inventory: Inventory | undefined, ref: ObjectRef): KubeObject | undefined {
  const objects = objectsIn(inventory);
  return cached(indexes, objects, () => new Map(objects.map((object) => [keyOf(object), object]))).get(keyOf(ref));
}

export const hiddenIn = (inventory: Inventory): readonly string[] => opened(inventory)?.hidden ?? [];

/** Why some or all of the inventory cannot be seen, if so. */
export function blindSpot(inventory: Inventory): string | undefined {
  if (inventory.state === "unseen") return inventory.reason;
  if (inventory.state === "broken") return `it does not build (${inventory.reason})`;
  return hiddenIn(inventory)[0];
}
