import { addressOf, keyInCluster } from "../../model/owners.ts";
import type { Loss } from "./context.ts";
import type { Removal } from "./types.ts";

/** Follows `takerOf` until it gives nothing, or something that the chain already has. */
function chainFrom<T>(first: T, takerOf: (each: T) => T | undefined): T[] {
  const chain = new Set([first]);
  for (const each of chain) chain.add(takerOf(each) ?? each);
  return [...chain];
}

/**
 * Gives a removal, then the removed owner, Namespace or CRD that takes it along, then what takes that, and so on.
 * For a claim in a retired app, that is the claim, its HelmRelease, and the Kustomization that held the release.
 */
export function takerChains<T extends Removal>(removals: readonly T[]): (removal: T) => T[] {
  const going = new Map(removals.filter(({ fate }) => fate !== "kept").map((each) => [keyInCluster(each), each]));
  // An owner with a kubeConfig lives in the home cluster, `prod`, while its objects are in `prod@edge`.
  const takerOf = ({ cluster, takenBy }: T): T | undefined =>
    takenBy &&
    [cluster, cluster.replace(/@.*/, "")]
      .map((each) => going.get(keyInCluster({ ...takenBy, cluster: each })))
      .find(Boolean);
  return (removal) => chainFrom(removal, takerOf);
}

/**
 * The loss that takes this one along. `losses` are by address. A Namespace or CRD is in the same cluster as the object,
 * while an owner with a `kubeConfig` is in its home cluster.
 */
export const takerAmong = <T>(losses: ReadonlyMap<string, T>, { owner, takenBy }: Loss): T | undefined =>
  takenBy && [owner.target, owner.home].map((cluster) => losses.get(addressOf(cluster, takenBy))).find(Boolean);

/** The end of the chain: the loss that the change itself causes, and that takes this one along. */
export const outermostTaker = (losses: ReadonlyMap<string, Loss>, loss: Loss): Loss =>
  chainFrom(loss, (each) => takerAmong(losses, each)).at(-1) ?? loss;
