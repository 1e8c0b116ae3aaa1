// Some objects through history, whichever owner built them.

import { groupBy } from "../../model/collections.ts";
import { addressOfHolding, type Holding } from "../../model/owners.ts";
import type { Cluster, OwnerState } from "../cluster/state.ts";
import { findUnscoped } from "../plan/invalid.ts";
import type { Timeline, Version, Watch } from "./timeline.ts";

export interface Built extends Holding {
  readonly owner: OwnerState;
}

export interface ObjectsVersion extends Version {
  /** The object as each owner built it then. */
  readonly builtAs: (holding: Holding) => Built[];
  /** Its owner, or one above that, if it did not build or cannot be seen. Then the object may have been there all the same. */
  readonly hiddenBy: (holding: Holding) => OwnerState | undefined;
}

/** Goes back for as long as the caller leaves an object `open`. */
export async function* versionsOfObjects(
  timeline: Timeline,
  now: Cluster,
  open: ReadonlySet<Holding>,
): AsyncGenerator<ObjectsVersion> {
  if (open.size === 0) return;
  const builtIn = ({ owners }: Cluster, { owner: { target }, object }: Holding): Built[] =>
    [...owners.values()].flatMap((owner) => {
      const found = owner.target === target && findUnscoped(owner.own, object);
      return found ? { owner, object: found } : [];
    });
  const hidingIn = ({ owners }: Cluster, { owner: { key } }: Holding): OwnerState | undefined =>
    [key, ...(now.owners.get(key)?.lineage ?? [])]
      .flatMap((each) => owners.get(each) ?? [])
      .find(({ own }) => own.state === "broken" || own.state === "unseen");

  function watchesIn(cluster: Cluster): Watch[] {
    const built = groupBy(
      [...open].flatMap((holding) => builtIn(cluster, holding)),
      ({ owner }) => owner.key,
    );
    const hiding = new Set([...open].flatMap((holding) => hidingIn(cluster, holding) ?? []));
    timeline.follow(cluster, built.keys());
    return [
      ...[...built.values()].map((some) => ({ owner: some[0].owner, objects: some.map(({ object }) => object) })),
      ...[...hiding].map((owner) => ({ owner })),
    ];
  }

  /**
   * At this commit the object may have had another owner, which is not built. Following it by name gets that one built.
   */
  async function stateAt(commit: string): Promise<Cluster | undefined> {
    const cluster = await timeline.at(commit);
    const absent = [...open].filter((holding) => cluster && builtIn(cluster, holding).length === 0);
    for (const holding of absent) timeline.followed.objects.set(addressOfHolding(holding), holding.object);
    return absent.length > 0 ? timeline.at(commit) : cluster;
  }

  for await (const version of timeline.versions(now, watchesIn, { stateAt })) {
    const { cluster } = version;
    yield { ...version, builtAs: (each) => builtIn(cluster, each), hiddenBy: (each) => hidingIn(cluster, each) };
    if (open.size === 0) return;
  }
}
