import { keyOf, type ObjectRef } from "../../model/objects.ts";
import type { Removal } from "./types.ts";

type Placed = ObjectRef & { readonly cluster: string };

/**
 * Gives a removal, then the removed owner, Namespace or CRD that takes it along, then what takes that, and so on.
 * For a claim in a retired app, that is the claim, its HelmRelease, and the Kustomization that held the release.
 */
export function takerChains<T extends Removal>(removals: readonly T[]): (removal: T) => T[] {
  const placeOf = (each: Placed): string => `${each.cluster}:${keyOf(each)}`;
  const going = new Map(removals.filter(({ fate }) => fate !== "kept").map((each) => [placeOf(each), each]));
  return (removal) => {
    const chain = new Set([removal]);
    for (const { cluster, takenBy } of chain) {
      // An owner with a kubeConfig lives in the home cluster, `prod`, while its objects are in `prod@edge`.
      const [taker] = [cluster, cluster.replace(/@.*/, "")].flatMap(
        (each) => (takenBy && going.get(placeOf({ ...takenBy, cluster: each }))) ?? [],
      );
      if (taker) chain.add(taker);
    }
    return [...chain];
  };
}
