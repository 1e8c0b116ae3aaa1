// Reads the source's status to tell whether source-controller serves the pinned revision, and shows a hold there.

import { at, listAt, textAt } from "../../model/fields.ts";
import { annotationOf, type KubeObject, specOf } from "../../model/objects.ts";
import { clip, digest, oneLine } from "../../model/text.ts";
import type { ApiServer } from "../../system/cluster/api-server.ts";
import { HOLD_REASON } from "./announce.ts";
import { generationOf, readyConditionOf } from "./conditions.ts";
import { ALLOW, lastWriteTo, MANAGER, type Position, pinOf, positionOf, REQUESTED_AT, servedBy } from "./source.ts";

const FETCH_SECONDS = 300;

/** The Ready condition, unless it is about an older spec. */
function readyOf(source: KubeObject): unknown {
  const ready = readyConditionOf(source);
  return at(ready, "observedGeneration") === generationOf(source) ? ready : undefined;
}

/**
 * Whether source-controller has failed. A failure from before it handled the latest reconcile request may be about an
 * older pin, and does not count.
 */
const hasFailed = (source: KubeObject): boolean =>
  textAt(readyOf(source), "status") === "False" &&
  ["", textAt(source.body, "status", "lastHandledReconcileAt")].includes(annotationOf(source, REQUESTED_AT));

/**
 * Whether spec.ref.commit can stay empty. It can if the pin is the tip, which source-controller fetches anyway, or if a
 * newer revision is held and source-controller already has the pin's artifact.
 */
export function needsNoCommit(source: KubeObject, { pin, held }: Position, tip: string | undefined): boolean {
  if (source.kind !== "GitRepository") return false;
  const ready = textAt(readyOf(source), "status");
  // If we wrote a commit to the spec, leave it there until source-controller has succeeded or failed with it.
  if (!positionOf(source).byAdmission && !["True", "False"].includes(ready)) return false;
  // During a hold, the admission policy refuses the tip's artifact. So if an edit of the spec or a change in an
  // included repository calls for a new artifact, source-controller needs the commit to build it from.
  const hasCurrentArtifact = pin === servedBy(source) && ready !== "" && listAt(specOf(source), "include").length === 0;
  return pin === tip || (held !== undefined && hasCurrentArtifact);
}

/** Puts the hold where `flux get` shows it. The source stays ready, so that whatever waits for it goes on. */
export async function showHold(api: ApiServer, source: KubeObject): Promise<void> {
  const { held, byAdmission } = positionOf(source);
  if (!held || !byAdmission || textAt(readyOf(source), "message") === held) return;
  const [observedGeneration, lastTransitionTime] = [generationOf(source), new Date().toISOString()];
  const ready = { type: "Ready", status: "True", reason: HOLD_REASON, message: held };
  const status = { observedGeneration, conditions: [{ ...ready, observedGeneration, lastTransitionTime }] };
  await api.patchStatus(source, { status }, { fieldManager: MANAGER });
}

/** An error message if source-controller has failed to fetch the pin, or has not served it within FETCH_SECONDS. */
export function unservedMessage(source: KubeObject, since: number): string | undefined {
  // If an older revision is still served, count from our last write to the source. That time is in managedFields, so
  // restarting the gate does not restart the wait.
  const start = servedBy(source) ? Math.min(since, lastWriteTo(source)) : since;
  if (!hasFailed(source) && Date.now() - start < FETCH_SECONDS * 1000) return undefined;
  const why = hasFailed(source)
    ? `source-controller says: ${clip(oneLine(textAt(readyOf(source), "message")), 300)}`
    : "Check that source-controller runs.";
  return `${pinOf(source)} is approved, but Flux serves ${servedBy(source) || "nothing"}. ${why}`;
}

/**
 * A digest that changes when the gate should make a pass early, such as after `flux reconcile` or a new allow
 * annotation.
 */
export const signalsOf = (source: KubeObject): string =>
  digest(
    annotationOf(source, REQUESTED_AT),
    annotationOf(source, ALLOW),
    generationOf(source),
    servedBy(source),
    hasFailed(source),
    // Ready names a new revision as soon as source-controller finds it.
    /[0-9a-f]{40}/.exec(textAt(readyOf(source), "message"))?.[0],
  );
