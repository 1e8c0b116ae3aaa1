// Removals that stay under every limit, and still take an app down.

import { uniq } from "es-toolkit";
import { groupBy } from "../../model/collections.ts";
import { textAt } from "../../model/fields.ts";
import { idOf, isHelmRelease, isSecret, type KubeObject } from "../../model/objects.ts";
import { addressOf, type Owner } from "../../model/owners.ts";
import { kindsThatNeed, needs, SECRET_MAKERS } from "../../model/references.ts";
import { kindKey } from "../../model/scope.ts";
import { sample } from "../../model/text.ts";
import type { Note } from "./concerns.ts";
import type { Context, Loss } from "./context.ts";
import type { ObjectEdit } from "./edits.ts";
import { reinstallReason } from "./releases.ts";
import { remediationOf } from "./remediation.ts";

const WORKLOADS = /^(apps\/(Deployment|StatefulSet|DaemonSet|ReplicaSet)|batch\/CronJob|\/Pod)$/;

/** It goes, and nothing makes it anew. */
const isGone = (context: Context, loss: Loss): boolean =>
  loss.fate !== "kept" &&
  loss.cause !== "recreated" &&
  (loss.cause.endsWith("-removed") && !loss.move ? true : context.holdersOf(loss).length === 0);

export function uninstalledNotes(context: Context, losses: readonly Loss[], edits: readonly ObjectEdit[]): Note[] {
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
  return [...groupBy(running, ({ owner }) => owner.key).values()].flatMap((group): Note[] => {
    const { owner } = group[0];
    const next = context.after(owner.key);
    if (isReplaced(owner) || (next && (reinstallReason(owner, next) ?? remediationOf(owner, next)))) return [];
    const message = `${idOf(owner.object)} is uninstalled, and nothing takes its place. That stops ${sample(group.map(({ object }) => idOf(object)))}.`;
    return [{ rule: "uninstalled", owner, object: owner.object, message }];
  });
}

function isMadeByAnOperator(context: Context, { owner, object }: Loss): boolean {
  return Object.entries(isSecret(object) ? SECRET_MAKERS : {}).some(([kind, path]) =>
    context
      .searchAfter(kind, object.name)
      .some(
        (maker) =>
          maker.owner.target === owner.target &&
          maker.object.namespace === object.namespace &&
          (textAt(maker.object.body, ...path) || maker.object.name) === object.name,
      ),
  );
}

export function inUseNotes(context: Context, losses: readonly Loss[]): Note[] {
  const going = new Set(
    losses.filter(({ fate }) => fate !== "kept").map(({ owner, object }) => addressOf(owner.target, object)),
  );
  return losses.flatMap((loss): Note[] => {
    const { owner, object } = loss;
    const kinds = kindsThatNeed(object.kind);
    if (kinds.length === 0 || !isGone(context, loss)) return [];
    const users = kinds
      .flatMap((kind) => context.searchAfter(kind, object.name))
      .filter(
        (user) =>
          user.owner.target === owner.target &&
          !going.has(addressOf(owner.target, user.object)) &&
          needs(user.object, object),
      )
      .map((user) => idOf(user.object));
    if (users.length === 0 || isMadeByAnOperator(context, loss)) return [];
    const message = `${idOf(object)} goes, and is still needed by ${sample(uniq(users).sort())}.`;
    return [{ rule: "in-use", owner, object, message }];
  });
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
    return { ...loss, move: "relocated", reason: [loss.reason, reason].filter(Boolean).join(" ") };
  });
}
