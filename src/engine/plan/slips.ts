// Small removals that no limit would catch and that still take an app down, such as a Secret that a Deployment mounts.

import { uniq } from "es-toolkit";
import { groupBy } from "../../model/collections.ts";
import { idOf, isHelmRelease, isKustomization, isOwner, type KubeObject, type ObjectRef } from "../../model/objects.ts";
import { addressOf, type Holding, type Owner } from "../../model/owners.ts";
import { kindsThatNeed, needs } from "../../model/references.ts";
import { hasKnownScopes, kindKey } from "../../model/scope.ts";
import { sample } from "../../model/text.ts";
import type { OwnerConcern } from "./concerns.ts";
import { type Context, type Loss, withAddedReason } from "./context.ts";
import type { ObjectEdit } from "./edits.ts";
import { creates, takenBy, writersOf } from "./owned.ts";
import { reinstallReason } from "./releases.ts";
import { remediationOf } from "./remediation.ts";

const WORKLOADS = /^(apps\/(Deployment|StatefulSet|DaemonSet|ReplicaSet)|batch\/CronJob|\/Pod)$/;

/** It goes, and nothing makes it anew. */
function isGone(context: Context, loss: Loss): boolean {
  if (loss.fate === "kept" || loss.cause === "recreated") return false;
  // What goes with its owner, Namespace, CRD or Cluster is gone, unless it was found to move.
  if (loss.cause.endsWith("-removed") && !loss.move) return true;
  return context.holdersOf(loss).length === 0;
}

/**
 * Releases that are uninstalled with their workloads. A new release of the same name, or of the same chart in the same
 * namespace, counts as a replacement.
 */
function uninstalledHelmReleases(
  context: Context,
  losses: readonly Loss[],
  edits: readonly ObjectEdit[],
): OwnerConcern[] {
  const arrived = edits.filter(({ before }) => !before);
  const running = losses.filter(
    (loss) =>
      isHelmRelease(loss.owner.object) &&
      loss.cause !== "upgraded" &&
      WORKLOADS.test(kindKey(loss.object)) &&
      isGone(context, loss) &&
      !arrived.some(({ after }) => after.name === loss.object.name && WORKLOADS.test(kindKey(after))),
  );
  const isReplaced = ({ object, chartName }: Owner): boolean =>
    arrived.some(({ owner, after }) => {
      const successor = isHelmRelease(after) ? context.after(addressOf(owner.target, after)) : undefined;
      return (
        successor &&
        (after.name === object.name || (successor.chartName === chartName && after.namespace === object.namespace))
      );
    });
  return [...groupBy(running, ({ owner }) => owner.key).values()].flatMap((group): OwnerConcern[] => {
    const { owner } = group[0];
    const next = context.after(owner.key);
    if (isReplaced(owner) || (next && (reinstallReason(owner, next) ?? remediationOf(owner, next)))) return [];
    const message = `${idOf(owner.object)} is uninstalled, and nothing takes its place. That stops ${sample(group.map(({ object }) => idOf(object)))}.`;
    return [{ rule: "uninstalled", owner, object: owner.object, message }];
  });
}

/** A custom resource can stand for a whole app, as a `Keycloak` does. */
const mayRunSomething = (object: KubeObject): boolean =>
  WORKLOADS.test(kindKey(object)) || !(hasKnownScopes(object.group) || object.group.endsWith(".k8s.io"));

/** Kustomizations that are removed with their workloads. If one holds other owners, those get the warning instead. */
function uninstalledKustomizations(
  context: Context,
  losses: readonly Loss[],
  edits: readonly ObjectEdit[],
): OwnerConcern[] {
  const arrived = edits.filter(({ before }) => !before).map(({ after }) => after);
  const isReplaced = ({ object }: Loss): boolean =>
    arrived.some(
      (each) => each.kind === object.kind && (each.name === object.name || each.namespace === object.namespace),
    );
  const finalized = losses.filter(({ cause, owner }) => cause === "owner-removed" && isKustomization(owner.object));
  return [...groupBy(finalized, ({ owner }) => owner.key).values()].flatMap((group): OwnerConcern[] => {
    const { owner } = group[0];
    const running = group.filter((loss) => mayRunSomething(loss.object) && isGone(context, loss) && !isReplaced(loss));
    if (running.length === 0 || group.some(({ object }) => isOwner(object))) return [];
    if (arrived.some((each) => isOwner(each) && each.name === owner.object.name)) return [];
    const message = `${idOf(owner.object)} goes, and nothing takes its place. That stops ${sample(running.map(({ object }) => idOf(object)))}.`;
    return [{ rule: "uninstalled", owner, object: owner.object, message }];
  });
}

export const uninstalledConcerns = (
  context: Context,
  losses: readonly Loss[],
  edits: readonly ObjectEdit[],
): OwnerConcern[] => [
  ...uninstalledHelmReleases(context, losses, edits),
  ...uninstalledKustomizations(context, losses, edits),
];

/**
 * An object goes while one that stays still refers to it. That includes what an operator made for a removed or edited
 * object, such as the Secret of an ExternalSecret.
 */
export function inUseConcerns(context: Context, losses: readonly Loss[], edits: readonly ObjectEdit[]): OwnerConcern[] {
  const going = new Set(
    losses.filter(({ fate }) => fate !== "kept").map(({ owner, object }) => addressOf(owner.target, object)),
  );
  const concernOn = ({ owner, object }: Holding, needed: ObjectRef, how: string): OwnerConcern[] => {
    const stays = (user: Holding): boolean => !going.has(addressOf(owner.target, user.object));
    const writers = writersOf(context, owner.target, needed);
    if (writers.some((writer) => creates(writer.object, needed))) return [];
    const readers = kindsThatNeed(needed.kind)
      .flatMap((kind) => context.searchAfter(kind, needed.name))
      .filter((user) => user.owner.target === owner.target && needs(user.object, needed));
    const users = [...readers, ...writers].filter(stays).map((user) => idOf(user.object));
    if (users.length === 0) return [];
    const message = `${idOf(object)} ${how} is still needed by ${sample(uniq(users).sort())}.`;
    return [{ rule: "in-use", owner, object, message }];
  };
  const concernsOnOwned = (maker: Holding, taken: readonly ObjectRef[], how: string): OwnerConcern[] =>
    taken.flatMap((object) =>
      concernOn(maker, object, `${how} ${idOf(object)}, which`).filter(
        () => context.holdersOf({ owner: maker.owner, object: { ...object, body: {} } }).length === 0,
      ),
    );
  return [
    ...losses.flatMap((loss) => {
      const taken = takenBy(loss.object);
      if (kindsThatNeed(loss.object.kind).length + taken.length === 0 || !isGone(context, loss)) return [];
      return [...concernOn(loss, loss.object, "goes, and"), ...concernsOnOwned(loss, taken, "goes and takes")];
    }),
    ...edits.flatMap(({ owner, before, after }) =>
      before ? concernsOnOwned({ owner, object: after }, takenBy(before, after), "no longer makes") : [],
    ),
  ];
}

/** Kubernetes cannot move an object to another namespace: the old one is deleted, and the new one starts from nothing. */
export function withRelocations(losses: readonly Loss[], edits: readonly ObjectEdit[]): Loss[] {
  const keyFor = (owner: Owner, object: KubeObject): string => addressOf(owner.target, { ...object, namespace: "" });
  const arrived = new Map(
    edits.filter(({ before }) => !before).map(({ owner, after }) => [keyFor(owner, after), after]),
  );
  return losses.map((loss) => {
    const twin = arrived.get(keyFor(loss.owner, loss.object));
    if (!twin || twin.namespace === loss.object.namespace || loss.move || loss.fate === "kept") return loss;
    const reason = `It moves to another namespace, where ${idOf(twin)} is a new object that starts empty.`;
    return withAddedReason<Loss>({ ...loss, move: "relocated" }, reason);
  });
}
