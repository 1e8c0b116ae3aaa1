import { uniqBy } from "es-toolkit";
import type { Removal } from "../engine/plan/types.ts";
import { groupBy } from "../model/collections.ts";
import { isHelmRelease } from "../model/objects.ts";
import { keyInCluster } from "../model/owners.ts";

/**
 * What the change does to an app, such as "renames shop to store". It affects only the report's wording, never the
 * verdict.
 */
export interface Intent {
  readonly verb: "retires" | "renames" | "moves";
  readonly name: string;
  /** The new name, namespace or cluster. */
  readonly to?: string;
}

export function intentOf(
  removals: readonly (Removal & { readonly irreplaceable?: string })[],
  additions: readonly string[],
): Intent[] {
  const added = new Set(additions);
  // An addition is written `cluster:group/kind/namespace/name`. Group them by cluster and kind.
  const arrivals = groupBy(additions, (key) => key.split("/").slice(0, -2).join("/"));
  // Group the removals by the object whose removal deletes them. Those under "" are removed by the change itself.
  const taken = groupBy(removals, ({ cluster, takenBy }) => (takenBy ? keyInCluster({ ...takenBy, cluster }) : ""));
  const intents = (taken.get("") ?? []).flatMap((removal): Intent[] => {
    const { cluster, group, kind, namespace, name, move, toCluster, irreplaceable } = removal;
    const held = taken.get(keyInCluster(removal)) ?? [];
    if (held.length === 0 && !irreplaceable && !isHelmRelease(removal)) return [];
    // The namespace and name of each added object of the same kind.
    const peers = (arrivals.get(`${cluster}:${group}/${kind}`) ?? []).map((key) => key.split("/").slice(-2));
    if (toCluster) return [{ verb: "moves", name, to: toCluster }];
    if (move === "relocated") {
      const to = peers.find((peer) => peer[1] === name)?.[0];
      // Call it a move if at least half of what it held comes back. A HelmRelease is not rendered at its new place, so
      // there is nothing to count, and it is always called a move.
      const back = held.filter((each) => each.move);
      if (isHelmRelease(removal) || back.length * 2 >= held.length) return [{ verb: "moves", name, to }];
      return [{ verb: "retires", name }];
    }
    if (move === "moved") return [{ verb: "moves", name }];
    if (move || held.length === 0) return [];
    // Treat a new object as a rename of the removed one if most of what the old one held comes back, with the old name
    // replaced by the new.
    const returning = (to: string): Removal[] =>
      held.filter((each) => added.has(keyInCluster({ ...each, name: each.name.replaceAll(name, to) })));
    const newNames = peers.flatMap(([place, to]) => (place === namespace && to ? to : []));
    const isAdopted = held.filter((each) => each.move === "owner-renamed").length * 2 > held.length;
    const named = isAdopted ? newNames : newNames.filter((to) => returning(to).length * 2 > held.length);
    if (named.length === 1) return [{ verb: "renames", name, to: named[0] }];
    if (isAdopted) return [{ verb: named.length > 0 ? "renames" : "moves", name }];
    return isHelmRelease(removal) ? [] : [{ verb: "retires", name }];
  });
  return uniqBy(intents, ({ name }) => name);
}
