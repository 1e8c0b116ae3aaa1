// What source-controller makes of the pin.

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

/** A failure from before the last request says nothing of the pin. */
const hasFailed = (source: KubeObject): boolean =>
  textAt(readyOf(source), "status") === "False" &&
  ["", textAt(source.body, "status", "lastHandledReconcileAt")].includes(annotationOf(source, REQUESTED_AT));

/** Whether source-controller needs no commit to get to this position: it fetches the tip, and keeps what it has. */
export function needsNoCommit(source: KubeObject, { pin, held }: Position, tip: string | undefined): boolean {
  if (source.kind !== "GitRepository") return false;
  const ready = textAt(readyOf(source), "status");
  // A commit that it has been given stays until it has had its try.
  if (!positionOf(source).byAdmission && !["True", "False"].includes(ready)) return false;
  // Under a hold it builds no artifact, which an edit of the spec or an included source may call for.
  const isBuilt = pin === servedBy(source) && ready !== "" && listAt(specOf(source), "include").length === 0;
  return pin === tip || (held !== undefined && isBuilt);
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

/** Says so if Flux has failed to fetch the pin, or has had time enough since it fell behind. */
export function unservedMessage(source: KubeObject, since: number): string | undefined {
  // An older revision has been served since the pin was written, which a new gate knows too.
  const start = servedBy(source) ? Math.min(since, lastWriteTo(source)) : since;
  if (!hasFailed(source) && Date.now() - start < FETCH_SECONDS * 1000) return undefined;
  const why = hasFailed(source)
    ? `source-controller says: ${clip(oneLine(textAt(readyOf(source), "message")), 300)}`
    : "Check that source-controller runs.";
  return `${pinOf(source)} is approved, but Flux serves ${servedBy(source) || "nothing"}. ${why}`;
}

/** Changes when a pass is due before its time. */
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
