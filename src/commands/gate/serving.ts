// What source-controller makes of the pin. It clones the whole history each time that it looks at a pinned commit, so
// the gate suspends a source that serves its pin. A longer interval would not do: the source's owner puts that back.

import { at, listAt, omit, textAt } from "../../model/fields.ts";
import { annotationOf, type KubeObject, specOf } from "../../model/objects.ts";
import { clip, digest, oneLine } from "../../model/text.ts";
import { send } from "../../system/http.ts";
import { ALLOW, isSuspendOwnedByOthers, lastWriteTo, pinOf, positionOf, servedBy } from "./source.ts";

const FETCH_SECONDS = 300;
const STORAGE_SECONDS = 5;

/** The Ready condition, unless it is about an older spec. */
const readyOf = ({ body }: KubeObject): unknown =>
  listAt(body, "status", "conditions").find(
    (each) => textAt(each, "type") === "Ready" && at(each, "observedGeneration") === at(body, "metadata", "generation"),
  );

export const specDigestOf = (source: KubeObject): string => digest(omit(specOf(source), ["suspend"]));

/** A restart empties source-controller's storage, and the status of a suspended source does not show it. */
async function isStored({ body }: KubeObject): Promise<boolean> {
  const url = URL.parse(textAt(body, "status", "artifact", "url"));
  // It is in the cluster, so no proxy stands between.
  const reply = url && (await send(url, { method: "HEAD", agent: false }, STORAGE_SECONDS).catch(() => undefined));
  return reply?.status === 200;
}

/** The digest of the spec under which the source may rest, or nothing if source-controller has work to do. */
export async function restFor(source: KubeObject): Promise<string | undefined> {
  const [{ resting }, spec] = [positionOf(source), specDigestOf(source)];
  const isDone = resting ? resting === spec : textAt(readyOf(source), "status") === "True";
  // A digest is cheap to poll, and only polling brings in what a source includes.
  const canRest =
    source.kind === "GitRepository" &&
    listAt(specOf(source), "include").length === 0 &&
    !isSuspendOwnedByOthers(source);
  return canRest && isDone && servedBy(source) === pinOf(source) && (await isStored(source)) ? spec : undefined;
}

/** Says so if Flux has failed to fetch the pin, or has had time enough. */
export function unservedMessage(source: KubeObject): string | undefined {
  if (servedBy(source) === pinOf(source)) return undefined;
  const hasFailed = textAt(readyOf(source), "status") === "False";
  if (!hasFailed && Date.now() - lastWriteTo(source) < FETCH_SECONDS * 1000) return undefined;
  const why = hasFailed
    ? `source-controller says: ${clip(oneLine(textAt(readyOf(source), "message")), 300)}`
    : "Check that source-controller runs, and that the source is not suspended.";
  return `${pinOf(source)} is approved, but Flux serves ${servedBy(source) || "nothing"}. ${why}`;
}

/** Changes when a pass is due before its time. */
export const signalsOf = async (source: KubeObject): Promise<string> =>
  digest(
    annotationOf(source, "reconcile.fluxcd.io/requestedAt"),
    annotationOf(source, ALLOW),
    at(source.body, "metadata", "generation"),
    servedBy(source),
    textAt(readyOf(source), "status") === "False",
    await restFor(source),
  );
