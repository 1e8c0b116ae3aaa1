import type { BlindSpot, Obstacle } from "./blind-spots.ts";
import { cached } from "./collections.ts";
import { type KubeObject, keyOf, type ObjectRef } from "./objects.ts";

export interface Built {
  readonly state: "built";
  readonly objects: readonly KubeObject[];
  /** Why some objects may be missing from these, such as a remote base that was built as empty. */
  readonly hidden?: readonly BlindSpot[];
  /** For a Helm release: the name in the chart's own Chart.yaml. */
  readonly chartName?: string;
  /** Its hooks, and the CRDs of its `crds/`, which are no part of the release. */
  readonly hooks?: readonly KubeObject[];
  readonly definitions?: readonly KubeObject[];
  /** Objects that the next upgrade will delete by itself, such as a Job with a random name. It maps key to reason. */
  readonly fleeting?: ReadonlyMap<string, string>;
  /** What had to be assumed of the cluster for its chart to render. */
  readonly guess?: string;
  /** The API groups of its `crds/`. */
  readonly installs?: readonly string[];
  /**
   * Some charts make more objects if an API is served, such as a ServiceMonitor. This is the render with those API
   * groups served, for use if it turns out that another owner installs them.
   */
  readonly ifServed?: { readonly groups: readonly string[]; readonly made: Built };
  /** The chart's schema refuses its values, so Helm would not apply it. */
  readonly breaksSchema?: boolean;
  readonly basis?: Basis;
}

/**
 * What a release was rendered from. When part of it cannot be seen, as with encrypted values, comparing this before and
 * after a change tells whether the hidden part could have changed.
 */
interface Basis {
  /** Digests of what can decide its objects. `shape` covers the chart, and `inputs` the values and the spec. */
  readonly shape: string;
  readonly inputs: string;
  /** The paths of the values that Git shows. */
  readonly given: readonly string[];
  /**
   * Set if some values cannot be read. `byValue` tells whether the value at a path can decide which objects are made,
   * and `byChart` whether a value that Git does not show can switch a kind on or off.
   */
  readonly open?: { readonly byValue: (path: string) => boolean; readonly byChart: (kind: string) => boolean };
}

/** Stands in for a build that was skipped. */
interface Unbuilt {
  readonly state: "unbuilt";
}

interface Unseen extends BlindSpot {
  readonly state: "unseen";
  /** Its source is one that cannot be seen. */
  readonly foreign?: boolean;
  /** Its chart does not render here, and may not in the cluster either. */
  readonly failing?: boolean;
  /** Its chart's registry was busy or silent, so another run may see it. */
  readonly outage?: boolean;
}

/** Flux itself rejects its files. */
interface Broken {
  readonly state: "broken";
  readonly reason: string;
}

export type Problem = Unseen | Broken;

/** What an owner applies. */
export type Inventory = Built | Unbuilt | Problem;

const NOTHING: readonly KubeObject[] = [];

export const objectsIn = (inventory: Inventory | undefined): readonly KubeObject[] =>
  inventory?.state === "built" ? inventory.objects : NOTHING;

const indexes = new WeakMap<readonly KubeObject[], Map<string, KubeObject>>();

export function findIn(inventory: Inventory | undefined, ref: ObjectRef): KubeObject | undefined {
  const objects = objectsIn(inventory);
  return cached(indexes, objects, () => new Map(objects.map((object) => [keyOf(object), object]))).get(keyOf(ref));
}

export const hiddenIn = (inventory: Inventory): readonly BlindSpot[] =>
  (inventory.state === "built" && inventory.hidden) || [];

/** Why some or all of the inventory cannot be seen, if so. */
export function blindSpot(inventory: Inventory): string | undefined {
  if (inventory.state === "unseen") return inventory.reason;
  if (inventory.state === "broken") return `it does not build (${inventory.reason})`;
  return hiddenIn(inventory)[0]?.reason;
}

/** The obstacle behind the reason that `blindSpot` gives. */
export function obstacleIn(inventory: Inventory): Obstacle | undefined {
  if (inventory.state === "unseen") return inventory.obstacle;
  if (inventory.state === "broken") return "build-error";
  return hiddenIn(inventory)[0]?.obstacle;
}
