// Runs all the rules of this folder for one cluster. Start reading at `planCluster`, at the end of this file.

import { mapValues, uniq, uniqBy } from "es-toolkit";
import { fieldsAt, textAt } from "../../model/fields.ts";
import { blindSpot } from "../../model/inventory.ts";
import { isHelmRelease, type KubeObject, keyOf, refOf } from "../../model/objects.ts";
import {
  addressOf,
  addressOfHolding,
  clusterName,
  type Holding,
  isSuspended,
  keyInCluster,
  type Owner,
  ownerRefOf,
  sourceRefOf,
} from "../../model/owners.ts";
import { hasKnownScopes } from "../../model/scope.ts";
import { cascade, finalizerLosses } from "./cascade.ts";
import { droppedComponents } from "./components.ts";
import {
  gainsProtection,
  heldBackConcerns,
  isLeftRunning,
  leftRunningConcern,
  liftedByOwner,
  liftedExclusion,
  type OwnerConcern,
  pauseConcerns,
  stalledConcerns,
} from "./concerns.ts";
import { type Context, contextOf, differs, type Loss } from "./context.ts";
import { planData } from "./data.ts";
import { destructiveEdit } from "./destructive.ts";
import { type ObjectEdit, objectEdits } from "./edits.ts";
import { dependsOnApis } from "./guessed.ts";
import { isFluxComponent } from "./handover.ts";
import { lostNamespaces } from "./invalid.ts";
import { pruneLosses } from "./prune.ts";
import { comingUnderForce, forcedConcern, recreation, recreationOfEarlier } from "./recreation.ts";
import { reinstallReason, releaseLosses, takeoversIn, upgradeLosses } from "./releases.ts";
import { refusedUpgradeConcerns, remediationNote } from "./remediation.ts";
import { scaleDowns } from "./scale.ts";
import { inUseConcerns, uninstalledConcerns, withRelocations } from "./slips.ts";
import { stakesOf } from "./stakes.ts";
import { withSuccessors } from "./successors.ts";
import {
  type Comparison,
  type Concern,
  joinPlans,
  type OwnerChange,
  type OwnerSize,
  type Plan,
  type Removal,
} from "./types.ts";
import { outageError, unseenEdit, unseenIn, unseenRemoval, withUnseenContents } from "./unseen.ts";

export interface PlannedLoss extends Loss {
  readonly removal: Removal;
}

export interface ClusterPlan {
  /** All but the removals and the concerns. */
  readonly plan: Plan;
  readonly losses: readonly PlannedLoss[];
  readonly concerns: readonly (OwnerConcern & { readonly concern: Concern })[];
  readonly edits: readonly ObjectEdit[];
  /** The keys of the owners that are deleted, or may be. */
  readonly finalized: ReadonlySet<string>;
  /** The keys of the existing owners that are deleted or changed. */
  readonly changed: ReadonlySet<string>;
  /** The keys of the owners that lose an object, hand one over, or add a protection to one. */
  readonly atStake: ReadonlySet<string>;
  /** The irreplaceable objects that come under force, as the cluster has them. */
  readonly forced: readonly Holding[];
  /** An owner that is not built yet could alter this plan, so the others have to be built too. */
  readonly searched: boolean;
  /** That includes every release from a registry, even one that installs far from all that the change touches. */
  readonly everyChart: boolean;
}

function isPartOfFlux(context: Pick<Context, "before" | "root">, object: KubeObject): boolean {
  const root = context.before(context.root)?.object;
  const key = keyOf(object);
  if (root && (key === keyOf(root) || key === keyOf(sourceRefOf(root)))) return true;
  return object.kind === "Deployment" && isFluxComponent(object);
}

function labelsOf({ body }: KubeObject): Removal["labels"] {
  const labels = mapValues(fieldsAt(body, "metadata", "labels"), String);
  return Object.keys(labels).length > 0 ? labels : undefined;
}

export function removalOf(context: Context, { owner, object, ...outcome }: Loss): Removal {
  return {
    ...refOf(object),
    cluster: clusterName(context.cluster, owner.target),
    owner: ownerRefOf(owner),
    ...outcome,
    move: outcome.fate === "kept" ? undefined : outcome.move,
    apiVersion: textAt(object.body, "apiVersion"),
    labels: labelsOf(object),
    ...stakesOf(context, { owner, object }),
    leftover: (owner.orphaned && /^(namespace|definition)-removed$/.test(outcome.cause)) || undefined,
    partOfFlux: (!owner.target && isPartOfFlux(context, object)) || undefined,
  };
}

function concernOf(context: Context, { owner, object, ...raised }: OwnerConcern): Concern {
  return {
    ...raised,
    cluster: clusterName(context.cluster, owner.target),
    owner: ownerRefOf(owner),
    object: refOf(object),
    labels: labelsOf(object),
  };
}

function sizeOf(
  context: Context,
  { key, before, after }: OwnerChange,
  finalized: ReadonlySet<string>,
  successor: Owner | undefined,
): OwnerSize[] {
  if (!before) return [];
  const parent = context.before(before.parent);
  const reinstalled = after && isHelmRelease(before.object) && reinstallReason(before, after);
  const stays = after !== undefined && !finalized.has(key) && !reinstalled;
  const nothingLeft = after?.inventory.state === "built" && after.inventory.objects.length === 0;
  return [
    {
      cluster: clusterName(context.cluster, before.target),
      owner: ownerRefOf(before),
      declaredBy: parent && ownerRefOf(parent),
      size: before.inventory.state === "built" ? before.inventory.objects.length : undefined,
      stays,
      emptied: stays && nothingLeft && !blindSpot(after.inventory),
      valuesEdited: [after, successor].some((next) => next && next.values !== before.values),
    },
  ];
}

/** Works out what Flux deletes in one cluster. */
export function planCluster(comparison: Comparison): ClusterPlan {
  const context = contextOf(comparison);
  const { instance, asked } = context;
  const all = [...context.owners.values()];
  const changes = all.filter(differs);
  const edits = objectEdits(context);
  const takeovers = takeoversIn(all);
  const forced = changes.flatMap((change) => comingUnderForce(context, change));
  // flux-operator deletes the root that it made when `spec.sync` leaves the FluxInstance. No inventory lists that root,
  // so no prune leads to its finalizer.
  const root = context.owners.get(context.root);
  const rootRemoved = root !== undefined && root.after === undefined;

  const ledger = cascade(context, [
    ...changes.flatMap((change) =>
      change.before && isHelmRelease(change.before.object)
        ? releaseLosses(context, change)
        : pruneLosses(context, change),
    ),
    ...edits.flatMap((edit) => recreation(context, edit)),
    ...forced.flatMap((each) => recreationOfEarlier(context, each)),
    ...takeovers.flatMap((takeover) => upgradeLosses(context, takeover)),
    ...(instance ? droppedComponents(context, instance.before, instance.after) : []),
    ...(rootRemoved ? finalizerLosses(context, root, "deleted") : []),
  ]);
  const finalized = new Set([...ledger.finalized, ...(rootRemoved ? [context.root] : [])]);
  const losses = withSuccessors(withRelocations([...ledger.losses.values()], edits), edits).map((loss) =>
    withUnseenContents(context, loss),
  );
  // If the old HelmRelease is deleted, it uninstalls the release, and the new one has nothing to upgrade. A suspended
  // one skips the uninstall.
  const upgrades = takeovers.filter(({ key, before }) => !finalized.has(key) || isSuspended(before.object));
  const data = planData(context, losses, edits);
  const concerns = uniqBy(
    [
      ...all.flatMap((change) => {
        if (change.before && finalized.has(change.key)) return unseenRemoval(change.before);
        return differs(change) ? unseenEdit(change) : [];
      }),
      ...upgrades.flatMap(unseenEdit).filter(({ rule }) => rule === "unseen-change"),
      ...scaleDowns(edits),
      ...edits.flatMap((edit) => destructiveEdit(context, edit)),
      ...uninstalledConcerns(context, losses, edits),
      ...inUseConcerns(context, losses, edits),
      ...data.concerns,
      ...losses.filter(isLeftRunning).map(leftRunningConcern),
      ...edits.flatMap(liftedExclusion),
      ...changes.flatMap(liftedByOwner),
      ...forced.filter(({ held }) => !ledger.losses.has(addressOfHolding(held))).map(forcedConcern),
      ...changes.flatMap((change) => (finalized.has(change.key) ? [] : stalledConcerns(change, ledger.losses))),
      ...changes.flatMap(({ key, before, after }) =>
        before && after && !finalized.has(key) && !reinstallReason(before, after)
          ? refusedUpgradeConcerns(before, after)
          : [],
      ),
      ...edits.flatMap(heldBackConcerns),
      ...edits.flatMap(pauseConcerns),
    ],
    ({ rule, owner, object }) => `${rule} ${addressOf(owner.target, object)}`,
  );

  const protecting = edits.filter((edit) => edit.before && gainsProtection(edit));
  const atStake = new Set([
    ...asked.losing,
    ...takeovers.map(({ key }) => key),
    ...[...losses, ...protecting].map(({ owner }) => owner.key),
  ]);
  // The owners whose charts the plan depends on, so that a registry's outage is an error. A release that is only added
  // is not among them: it deletes nothing, unless it takes over another's.
  const mustBeSeen = [
    ...[...all.filter((change) => differs(change) || finalized.has(change.key)), ...takeovers].flatMap(
      ({ before, after }) => (before ? [before, after] : []),
    ),
    ...losses.flatMap((loss) => unseenIn(context, loss)),
  ];
  const plan = joinPlans({
    clusters: [context.cluster],
    owners: all.flatMap((change) =>
      sizeOf(context, change, finalized, upgrades.find(({ key }) => key === change.key)?.after),
    ),
    notes: changes.flatMap(remediationNote),
    errors: [...changes.flatMap((change) => lostNamespaces(context, change)), ...uniq(mustBeSeen.flatMap(outageError))],
    additions: edits
      .filter(({ before }) => !before)
      .map(({ owner, after }) => keyInCluster({ ...after, cluster: clusterName(context.cluster, owner.target) })),
  });
  // `removalOf` can search the cluster, so it has to run before `asked` is read.
  const plannedLosses = losses.map((loss) => ({
    ...loss,
    removal: { ...removalOf(context, loss), data: data.factsOf(loss) },
  }));
  const everyChart = asked.everyChart || changes.some(dependsOnApis);
  // A concern names its object, and only the CRD, which any owner may hold, says whether that has a namespace.
  const hasUnsureScope = concerns.some(({ object }) => object.namespace && !hasKnownScopes(object.group));
  return {
    plan,
    losses: plannedLosses,
    concerns: concerns.map((raised) => ({ ...raised, concern: concernOf(context, raised) })),
    edits,
    finalized,
    changed: new Set([...changes.flatMap(({ key, before }) => (before ? key : [])), ...finalized]),
    atStake,
    forced: forced.map(({ held }) => held),
    searched: asked.searched || everyChart || atStake.size > 0 || hasUnsureScope,
    everyChart,
  };
}
