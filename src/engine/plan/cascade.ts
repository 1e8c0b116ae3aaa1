// What a deletion takes along: the inventory of an owner, the contents of a Namespace, the objects of a CRD's kind.

import { isPartOf, isWorkloadCluster } from "../../model/cluster-api.ts";
import { exclusionOf, orphansOnDelete, uninstallExclusion } from "../../model/exclusions.ts";
import { objectsIn } from "../../model/inventory.ts";
import {
  isDefinition,
  isFluxInstance,
  isHelmRelease,
  isNamespace,
  isOwner,
  type ObjectRef,
  refOf,
} from "../../model/objects.ts";
import type { Owner } from "../../model/owners.ts";
import { accountOf, addressOf, type Holding, isOperatorPaused } from "../../model/owners.ts";
import { type Context, firstPassOf, type Loss } from "./context.ts";
import { afterOperator } from "./handover.ts";
import { hookLosses } from "./hooks.ts";
import { afterHandover } from "./moves.ts";
import { excluded, pruned, staleIn } from "./prune.ts";
import { type Cause, type Fate, isWorse, type OwnerChange } from "./types.ts";

/** The API server refuses to delete these. */
export const isPermanent = (object: ObjectRef): boolean =>
  isNamespace(object) && ["default", "kube-system", "kube-public"].includes(object.name);

const isToolkitObject = ({ object }: Holding): boolean => object.group.endsWith(".toolkit.fluxcd.io");

const ACCOUNT_RACE = "It goes unless the service account of its owner is deleted first.";

/**
 * What an owner's finalizer deletes when the owner itself is deleted, with the given fate. The finalizer reads the spec
 * that is in the cluster, which is the base's.
 */
export function finalizerLosses(context: Context, change: OwnerChange, fate: Fate): Loss[] {
  const owner = change.before;
  if (!owner) return [];
  const isRelease = isHelmRelease(owner.object);
  // A finalizer impersonates the owner's `serviceAccountName`. If an earlier commit deleted that account, it deletes
  // nothing. If this change deletes the account too, the two deletions race.
  const account = accountOf(owner);
  const isAccountIn = (addresses?: ReadonlySet<string>): boolean =>
    account !== undefined && addresses?.has(addressOf(owner.home, account)) === true;
  const orphanReason =
    orphansOnDelete(owner.object) ??
    (isAccountIn(context.deletedAccounts) ? "The service account of its owner is gone." : undefined);
  const racesAccount = fate === "deleted" && isAccountIn(context.goingAccounts);
  const firstPass = firstPassOf(context, change);
  const staleAtFirst = staleIn(owner, change.firstPass);

  const losses = objectsIn(owner.inventory).flatMap((object) => {
    const exclusion = isRelease ? uninstallExclusion(object) : exclusionOf(owner.object, object, context.live);
    let byFinalizer = excluded(exclusion, fate);
    if (orphanReason) byFinalizer = { fate: "kept", reason: orphanReason };
    else if (racesAccount) byFinalizer = excluded(exclusion, "at-risk", ACCOUNT_RACE);
    const cause = isRelease ? "uninstalled" : "owner-removed";
    let loss: Loss = { owner, object, cause, takenBy: refOf(owner.object), ...byFinalizer };

    // Until its parent deletes it, the owner can still build the new commit and prune. So an object whose manifest the
    // change removes may go even under `deletionPolicy: Orphan`.
    if (firstPass !== "never" && staleAtFirst(object) && pruned(context, owner, object).fate === "deleted") {
      const early = firstPass === "certain" ? "deleted" : "at-risk";
      const reason = "Its owner can build the new files, and prune, before it is removed.";
      if (isWorse(early, loss.fate)) loss = { owner, object, cause: "pruned", fate: early, reason };
    }
    // The owner may be deleted and still be in Git, as when it moves to another parent. It applies the object again
    // only after its finalizer has deleted it, so that is no handover.
    const ownerComesBack = context.holdersOf(loss).some((holding) => holding.owner.key === owner.key);
    return (ownerComesBack && loss.fate !== "kept" ? loss : afterHandover(context, loss)) ?? [];
  });
  return isRelease && !orphanReason ? [...losses, ...hookLosses(owner, owner, "uninstall", fate)] : losses;
}

/**
 * Corrects a fate for two things that no manifest shows. The API server never deletes some Namespaces. And what an
 * earlier commit left in the cluster may have been deleted by hand since, so its deletion is only `at-risk`.
 */
function withClusterLimits({ retriesPrune }: Context, loss: Loss): Loss {
  const retried =
    retriesPrune && loss.cause === "pruned" && loss.fate !== "kept"
      ? " Flux keeps trying, and its owner is not ready meanwhile."
      : "";
  if (isPermanent(loss.object)) return { ...loss, fate: "kept", reason: `Kubernetes refuses to delete it.${retried}` };
  const reason = "An earlier commit left it, or its owner, in the cluster. It goes unless it has been deleted since.";
  return loss.owner.orphaned && loss.fate === "deleted" ? { ...loss, fate: "at-risk", reason } : loss;
}

export interface Ledger {
  /** By address. Where several rules reach one object, this is the loss with the worst fate. */
  readonly losses: ReadonlyMap<string, Loss>;
  /** Owners whose finalizer runs, or may. */
  readonly finalized: ReadonlySet<string>;
}

/** Follows each loss to all that it takes along: finalizers, Namespaces, CRDs and Clusters, across owners. */
export function cascade(context: Context, direct: readonly Loss[]): Ledger {
  const losses = new Map<string, Loss>();
  const finalized = new Set<string>();
  const uninstallsFlux = direct.some(
    ({ object, fate }) => isFluxInstance(object) && fate !== "kept" && !isOperatorPaused(object),
  );

  const takenAlong = ({ owner, object, fate }: Loss): Loss[] => {
    const take = (holdings: readonly Holding[], cause: Cause): Loss[] =>
      holdings.map((holding) => ({ ...holding, fate, cause, takenBy: refOf(object) }));
    if (isNamespace(object)) return take(context.dependantsOf({ owner, object }), "namespace-removed");
    if (isDefinition(object)) return take(context.dependantsOf({ owner, object }), "definition-removed");
    const inSameCluster = (): Holding[] =>
      context.holdings().filter((holding) => holding.owner.target === owner.target);
    if (isFluxInstance(object) && !isOperatorPaused(object))
      return take(inSameCluster().filter(isToolkitObject), "definition-removed");
    if (isWorkloadCluster(object)) {
      const parts = inSameCluster().filter((holding) => isPartOf(object, holding.object));
      return take(parts, "cluster-removed");
    }
    const change = isOwner(object) ? context.owners.get(addressOf(owner.target, object)) : undefined;
    if (!change?.before) return [];
    finalized.add(change.key);
    // When flux-operator uninstalls Flux, it removes the finalizers from Flux's objects. An owner that the same change
    // deletes may or may not run its finalizer before that.
    return finalizerLosses(context, change, uninstallsFlux && fate === "deleted" ? "at-risk" : fate);
  };

  const queue = [...direct];
  for (const candidate of queue) {
    const loss = afterOperator(context, withClusterLimits(context, candidate));
    if (!loss) continue;
    const address = addressOf(loss.owner.target, loss.object);
    const known = losses.get(address);
    if (known && !isWorse(loss.fate, known.fate)) continue;
    losses.set(address, loss);
    // An owner that goes with the FluxInstance has lost its finalizer or its controller, so its objects stay.
    const goesWithFlux = loss.takenBy !== undefined && isFluxInstance(loss.takenBy);
    if (loss.fate !== "kept" && !goesWithFlux) for (const next of takenAlong(loss)) queue.push(next);
  }
  // Only now do we know which service accounts go. If a finalizer may need one of them, run once more knowing that.
  const goingAccounts = [...losses].filter(
    ([, { object, fate }]) => object.kind === "ServiceAccount" && isWorse(fate, "deferred"),
  );
  const someFinalizerImpersonates = [...finalized].some((key) => accountOf(context.before(key) as Owner));
  if (context.goingAccounts || goingAccounts.length === 0 || !someFinalizerImpersonates) return { losses, finalized };
  return cascade({ ...context, goingAccounts: new Set(goingAccounts.map(([address]) => address)) }, direct);
}
