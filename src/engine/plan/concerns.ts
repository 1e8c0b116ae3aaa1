// Warnings about pauses, stalls and protections. The change deletes nothing here, but alters what later changes delete.

import { exclusionOf, orphansOnDelete, prunes } from "../../model/exclusions.ts";
import { fieldsAt } from "../../model/fields.ts";
import { findIn, objectsIn } from "../../model/inventory.ts";
import {
  annotationOf,
  GENERATOR_GROUP,
  idOf,
  isHelmRelease,
  isOwner,
  type KubeObject,
  OPERATOR_GROUP,
  specOf,
} from "../../model/objects.ts";
import { addressOf, isSuspended, type Owner } from "../../model/owners.ts";
import { NO_PRUNE, ORPHAN } from "../../model/protections.ts";
import { factsOf } from "../../model/stalls.ts";
import type { Loss } from "./context.ts";
import type { ObjectEdit } from "./edits.ts";
import type { Concern, OwnerChange } from "./types.ts";

/** A concern as a rule raises it, with its whole owner and object. `planCluster` turns it into a `Concern`. */
export interface OwnerConcern
  extends Pick<Concern, "rule" | "message" | "machines" | "irreplaceable" | "ifIrreplaceable" | "holdsData"> {
  readonly owner: Owner;
  readonly object: KubeObject;
}

/** Their `suspend` only skips runs. An edit still takes effect, so no change waits behind it. */
const JOB_KINDS = ["batch/CronJob", "batch/Job", "argoproj.io/CronWorkflow"];

/** The fields and annotations that pause the object, such as `spec.suspend` or `cluster.x-k8s.io/paused`. */
export function pausesOf(object: KubeObject): string[] {
  const annotations = Object.entries(fieldsAt(object.body, "metadata", "annotations"))
    // Cluster API pauses an object that has the annotation at all, even with the value "false".
    .filter(([key, value]) => key.endsWith("/paused") && (String(value) !== "false" || key.startsWith("cluster.x-k8s")))
    .map(([key]) => key);
  const fields = JOB_KINDS.includes(`${object.group}/${object.kind}`) ? [] : ["suspend", "paused"];
  return [
    ...fields.filter((field) => specOf(object)[field] === true).map((field) => `spec.${field}`),
    ...annotations,
    ...[OPERATOR_GROUP, GENERATOR_GROUP]
      .map((group) => `${group}/reconcile`)
      .filter((key) => annotationOf(object, key).toLowerCase() === "disabled"),
  ];
}

export function pauseConcerns({ owner, before, after }: ObjectEdit): OwnerConcern[] {
  // A new object that a chart makes already paused was not paused by the change's author.
  if (!before && isHelmRelease(owner.object)) return [];
  const [old, next] = [before ? pausesOf(before) : [], pausesOf(after)];
  const newPause = next.find((pause) => !old.includes(pause));
  const about = { owner, object: after };
  if (newPause) {
    const message = `${idOf(after)} is paused in Git (${newPause}). That holds changes back, and protects nothing from deletion.`;
    return [{ ...about, rule: "paused", message }];
  }
  if (old.length === 0 || next.length > 0) return [];
  const message = `${idOf(after)} is resumed (${old[0]}), so all that changed while it was paused now applies.`;
  return [{ ...about, rule: "resumed", message }];
}

function lifted(owner: Owner, object: KubeObject, what: string): OwnerConcern {
  const message = `${idOf(object)} ${what}, so a later removal will delete it.`;
  return { rule: "protection-lifted", owner, object, message, ifIrreplaceable: true };
}

/** The change takes a marker such as `prune: disabled` off an object. */
export function liftedExclusion({ earlierOwner, owner, before, after }: ObjectEdit): OwnerConcern[] {
  const wasProtected = before && exclusionOf((earlierOwner ?? owner).object, before)?.certain;
  return wasProtected && !exclusionOf(owner.object, after) ? [lifted(owner, after, "loses its protection")] : [];
}

/** The change takes `prune: false` or `deletionPolicy: Orphan` off an owner, which exposes its unmarked objects. */
export function liftedByOwner({ before, after }: OwnerChange): OwnerConcern[] {
  if (!before || !after) return [];
  const startsPruning = !prunes(before.object) && prunes(after.object);
  const stopsOrphaning = specOf(before.object).deletionPolicy === "Orphan" && !orphansOnDelete(after.object);
  if (!startsPruning && !stopsOrphaning) return [];
  const what = `was protected by ${startsPruning ? "prune: false" : "deletionPolicy: Orphan"} on ${idOf(after.object)}`;
  return objectsIn(after.inventory)
    .filter((object) => findIn(before.inventory, object) && !exclusionOf(after.object, object))
    .map((object) => lifted(after, object, what));
}

export const isLeftRunning = ({ object, fate }: Loss): boolean =>
  fate === "kept" && isOwner(object) && !isSuspended(object);

export function leftRunningConcern({ owner, object }: Loss): OwnerConcern {
  const message = `${idOf(object)} leaves Git but keeps reconciling, and so goes on deleting what leaves its path.`;
  return { rule: "left-running", owner, object, message };
}

/**
 * The change stalls an owner. One that only waits for a stalled dependency gets no warning of its own, unless the two
 * wait for each other. If the change removes the source or dependency that it lacks, `in-use` says so.
 */
export function stalledConcerns({ before, after }: OwnerChange, losses: ReadonlyMap<string, Loss>): OwnerConcern[] {
  const { stall } = after ?? {};
  if (!before || before.stall || !after || !stall || !(factsOf(stall).warns || stall.isCircle)) return [];
  if (factsOf(stall).liesIn === "absence" && stall.blamed && losses.has(addressOf(after.home, stall.blamed))) return [];
  const message = `${idOf(after.object)} stops applying and pruning with this change: ${stall.reason}.`;
  return [{ rule: "stalled", owner: after, object: after.object, message }];
}

export const OWNER_PROTECTIONS = [ORPHAN, NO_PRUNE];

/** Whether the edit adds a protection: a marker such as `prune: disabled`, or one of the `OWNER_PROTECTIONS`. */
export function gainsProtection({ owner, earlierOwner = owner, before, after }: ObjectEdit): boolean {
  const isSpared = (by: Owner, object: KubeObject): boolean => exclusionOf(by.object, object)?.certain === true;
  return (
    (isSpared(owner, after) && !(before && isSpared(earlierOwner, before))) ||
    OWNER_PROTECTIONS.some(({ isOn }) => isOn(after) && !(before && isOn(before)))
  );
}

/**
 * The change protects an object whose owner is waiting, as when it is suspended, so the cluster does not get that yet.
 */
export function heldBackConcerns(edit: ObjectEdit): OwnerConcern[] {
  const { owner, before, after } = edit;
  if (!before || !owner.waiting || !gainsProtection(edit)) return [];
  const message = `${idOf(after)} gets a protection that does not reach the cluster yet: ${owner.waiting.reason}. Remove nothing before ${owner.waiting.until}.`;
  return [{ rule: "stalled", owner, object: after, message }];
}
