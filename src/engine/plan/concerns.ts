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
const RUNNERS = ["batch/CronJob", "batch/Job", "argoproj.io/CronWorkflow"];

/** Every way in which the object is paused, in its own words. */
export function pausesOf(object: KubeObject): string[] {
  const annotations = Object.entries(fieldsAt(object.body, "metadata", "annotations"))
    // Cluster API heeds the key alone.
    .filter(([key, value]) => key.endsWith("/paused") && (String(value) !== "false" || key.startsWith("cluster.x-k8s")))
    .map(([key]) => key);
  const fields = RUNNERS.includes(`${object.group}/${object.kind}`) ? [] : ["suspend", "paused"];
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
  const set = next.find((pause) => !old.includes(pause));
  const about = { owner, object: after };
  if (set) {
    const message = `${idOf(after)} is paused in Git (${set}). That holds changes back, and protects nothing from deletion.`;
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

export function liftedExclusion({ earlierOwner, owner, before, after }: ObjectEdit): OwnerConcern[] {
  const had = before && exclusionOf((earlierOwner ?? owner).object, before)?.certain;
  return had && !exclusionOf(owner.object, after) ? [lifted(owner, after, "loses its protection")] : [];
}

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
  if (factsOf(stall).doubtful && stall.blamed && losses.has(addressOf(after.home, stall.blamed))) return [];
  const message = `${idOf(after.object)} stops applying and pruning with this change: ${stall.reason}.`;
  return [{ rule: "stalled", owner: after, object: after.object, message }];
}

export const SETTINGS = [ORPHAN, NO_PRUNE];

/** Whether the object gets a protection. */
export function gains({ owner, earlierOwner = owner, before, after }: ObjectEdit): boolean {
  const isSpared = (by: Owner, object: KubeObject): boolean => exclusionOf(by.object, object)?.certain === true;
  return (
    (isSpared(owner, after) && !(before && isSpared(earlierOwner, before))) ||
    SETTINGS.some(({ isOn }) => isOn(after) && !(before && isOn(before)))
  );
}

export function heldBackConcerns(edit: ObjectEdit): OwnerConcern[] {
  const { owner, before, after } = edit;
  if (!before || !owner.waiting || !gains(edit)) return [];
  const message = `${idOf(after)} gets a protection that does not reach the cluster yet: ${owner.waiting.reason}. Remove nothing before ${owner.waiting.until}.`;
  return [{ rule: "stalled", owner, object: after, message }];
}
