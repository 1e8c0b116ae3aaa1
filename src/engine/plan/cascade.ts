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
import { type Context, firstPassOf, type Loss, type Outcome } from "./context.ts";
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

/** What an owner's finalizer does when the owner meets this fate. The base's spec counts. */
export function finalizerLosses(context: Context, change: OwnerChange, fate: Fate): Loss[] {
  const owner = change.before;
  if (!owner) return [];
  const release = isHelmRelease(owner.object);
  // A finalizer deletes nothing once the account that it acts as has gone.
  const account = accountOf(owner);
  const isAccountIn = (addresses?: ReadonlySet<string>): boolean =>
    account !== undefined && addresses?.has(addressOf(owner.home, account)) === true;
  const orphans =
    orphansOnDelete(owner.object) ??
    (isAccountIn(context.deletedAccounts) ? "The service account of its owner is gone." : undefined);
  const races = fate === "deleted" && isAccountIn(context.goingAccounts);
  const order = firstPassOf(context, change);
  const staleAtFirst = staleIn(owner, change.firstPass);

  const losses = objectsIn(owner.inventory).flatMap((object) => {
    const exclusion = release ? uninstallExclusion(object) : exclusionOf(owner.object, object, context.live);
    const final: Outcome = orphans
      ? { fate: "kept", reason: orphans }
      : races
        ? excluded(exclusion, "at-risk", ACCOUNT_RACE)
        : excluded(exclusion, fate);
    const cause = release ? "uninstalled" : "owner-removed";
    let loss: Loss = { owner, object, cause, takenBy: refOf(owner.object), ...final };

    // Before it goes, it can still build the new files and prune.
    if (order !== "never" && staleAtFirst(object) && pruned(context, owner, object).fate === "deleted") {
      const early = order === "certain" ? "deleted" : "at-risk";
      const reason = "Its owner can build the new files, and prune, before it is removed.";
      if (isWorse(early, loss.fate)) loss = { owner, object, cause: "pruned", fate: early, reason };
    }
    // An owner that is deleted and then made anew holds nothing meanwhile.
    const remade = context.holdersOf(loss).some((holding) => holding.owner.key === owner.key);
    return (remade && loss.fate !== "kept" ? loss : afterHandover(context, loss)) ?? [];
  });
  return release && !orphans ? [...losses, ...hookLosses(owner, owner, "uninstall", fate)] : losses;
}

function asEnforced({ retriesPrune }: Context, loss: Loss): Loss {
  const retried =
    retriesPrune && loss.cause === "pruned" && loss.fate !== "kept"
      ? " Flux keeps trying, and its owner is not ready meanwhile."
      : "";
  if (isPermanent(loss.object)) return { ...loss, fate: "kept", reason: `Kubernetes refuses to delete it.${retried}` };
  const reason = "An earlier commit left it, or its owner, in the cluster. It goes unless it has been deleted since.";
  return loss.owner.orphaned && loss.fate === "deleted" ? { ...loss, fate: "at-risk", reason } : loss;
}

export interface Ledger {
  /** Each object's worst end, by address. */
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
    const local = (): Holding[] => context.holdings().filter((holding) => holding.owner.target === owner.target);
    if (isFluxInstance(object) && !isOperatorPaused(object))
      return take(local().filter(isToolkitObject), "definition-removed");
    if (isWorkloadCluster(object)) {
      const parts = local().filter((holding) => isPartOf(object, holding.object));
      return take(parts, "cluster-removed");
    }
    const change = isOwner(object) ? context.owners.get(addressOf(owner.target, object)) : undefined;
    if (!change?.before) return [];
    finalized.add(change.key);
    // The operator strips Flux's finalizers as it uninstalls, and those that are already running race it.
    return finalizerLosses(context, change, uninstallsFlux && fate === "deleted" ? "at-risk" : fate);
  };

  const queue = [...direct];
  for (const candidate of queue) {
    const loss = afterOperator(context, asEnforced(context, candidate));
    if (!loss) continue;
    const address = addressOf(loss.owner.target, loss.object);
    const known = losses.get(address);
    if (known && !isWorse(loss.fate, known.fate)) continue;
    losses.set(address, loss);
    const stripped = loss.takenBy !== undefined && isFluxInstance(loss.takenBy);
    if (loss.fate !== "kept" && !stripped) for (const next of takenAlong(loss)) queue.push(next);
  }
  const accounts = [...losses].filter(
    ([, { object, fate }]) => object.kind === "ServiceAccount" && isWorse(fate, "deferred"),
  );
  const actsAsOne = [...finalized].some((key) => accountOf(context.before(key) as Owner));
  if (context.goingAccounts || accounts.length === 0 || !actsAsOne) return { losses, finalized };
  return cascade({ ...context, goingAccounts: new Set(accounts.map(([address]) => address)) }, direct);
}
