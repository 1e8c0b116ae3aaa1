import pRetry from "p-retry";
import { GuardError } from "../../model/errors.ts";
import { at, type Fields } from "../../model/fields.ts";
import { type KubeObject, SOURCE_GROUP } from "../../model/objects.ts";
import { clip, digest, oneLine } from "../../model/text.ts";
import { type ApiServer, ConflictError } from "../../system/cluster/api-server.ts";
import { send } from "../../system/http.ts";
import { messageOf } from "../../system/secrets.ts";
import { headline } from "../../verdict/formats/summary.ts";
import type { Report } from "../../verdict/verdict.ts";
import { ALLOW, pinOf, positionOf, servedBy } from "./source.ts";

const CONTROLLER = "flux-prune-guard";
export const HOLD_REASON = "RemovalHeld";

/**
 * When kustomize-controller applies a source, it undoes the edits of every field manager whose name starts with
 * "kubectl". That would take off a plain `kubectl annotate`. Flux's manual gives this name for edits that must stay.
 */
const LASTING_MANAGER = "flux-client-side-apply";

const EVENT_NAMES = { [HOLD_REASON]: "held", PinNotServed: "unserved", NotJudged: "unjudged" };

interface Announcement {
  readonly source: KubeObject;
  readonly revision: string;
  readonly message: string;
  readonly reason: keyof typeof EVENT_NAMES;
}

/**
 * Why a revision is held, and how to let it through. `Announcer.hold` relies on the message starting with the revision.
 */
export function holdMessage(source: KubeObject, revision: string, report: Report): string {
  const why =
    report.errors[0] ?? report.findings.find(({ level, declared }) => level === "block" && !declared)?.message;
  const command = `kubectl -n ${source.namespace} annotate --overwrite --field-manager=${LASTING_MANAGER} ${source.kind.toLowerCase()}/${source.name} ${ALLOW}=${revision}`;
  return `${revision} is held. ${clip(oneLine(`${headline(report)}. ${why}`), 600)} To let it through: ${command}`;
}

const involvedObjectOf = ({ kind, namespace, name, body }: KubeObject): Fields => ({
  apiVersion: body.apiVersion,
  kind,
  namespace,
  name,
  uid: at(body, "metadata", "uid"),
});
const now = (): string => new Date().toISOString().replace(/\.\d+/, "");

/**
 * The Event is named after the source, the reason and the revision, so a restarted gate or a second replica creates no
 * duplicate.
 */
async function raiseEvent(api: ApiServer, { source, revision, message, reason }: Announcement): Promise<void> {
  const { namespace, name } = source;
  const [involvedObject, timestamp] = [involvedObjectOf(source), now()];
  const metadata = {
    name: `${name.slice(0, 200)}.${EVENT_NAMES[reason]}-${digest(involvedObject.uid, revision).slice(0, 16)}`,
    namespace,
  };
  try {
    const times = { firstTimestamp: timestamp, lastTimestamp: timestamp, count: 1 };
    await api.create({
      apiVersion: "v1",
      kind: "Event",
      metadata,
      involvedObject,
      type: "Warning",
      reason,
      message,
      source: { component: CONTROLLER },
      ...times,
    });
  } catch (error) {
    if (!(error instanceof ConflictError)) throw error;
  }
}

/** Tells notification-controller, so that the user's Flux alerts carry the hold. */
export async function notify(
  address: string | undefined,
  { source, revision, message, reason }: Announcement,
): Promise<void> {
  if (!address) return;
  const event = {
    involvedObject: involvedObjectOf(source),
    severity: "error",
    timestamp: now(),
    message,
    reason,
    metadata: { [`${SOURCE_GROUP}/revision`]: revision },
    reportingController: CONTROLLER,
  };
  const post = async (): Promise<void> => {
    const { status } = await send(
      new URL(address),
      // notification-controller is inside the cluster, so bypass any proxy in the pod's environment.
      { method: "POST", agent: false, headers: { "content-type": "application/json" } },
      10,
      JSON.stringify(event),
    );
    // notification-controller answers 429 to a duplicate of a recent event, which means that it has this one.
    if (status >= 300 && status !== 429) throw new GuardError(`notification-controller answered ${status}.`);
  };
  await pRetry(post, { retries: 2 }).catch((error: unknown) => {
    throw new GuardError(
      `${messageOf(error)} Check that notification-controller answers at --events-addr. If the event server requires mTLS, the gate has no certificate for it: alert on the metric flux_prune_guard_held, and take --events-addr off the gate.`,
    );
  });
}

const failureNote = (error: unknown): string => ` It could not be announced: ${messageOf(error)}`;

/**
 * Sends one Kubernetes Event and one Flux alert for each hold or fault. If sending fails, the method returns a sentence
 * for the log. A hold or an unserved pin is then announced again on the next pass.
 */
export class Announcer {
  readonly #api: ApiServer;
  readonly #address?: string;
  /** A held revision whose Event or alert could not be sent, and has to be sent again. */
  #unannounced?: string;
  /** The last pin that was announced as not served. */
  #unserved?: string;

  constructor(api: ApiServer, address: string | undefined) {
    this.#api = api;
    this.#address = address;
  }

  /**
   * Sends the alert even if the Event already exists, since an earlier try may have failed between the two.
   * notification-controller drops duplicates.
   */
  async #tell(announcement: Announcement): Promise<string> {
    const failure = await raiseEvent(this.#api, announcement).then(() => "", failureNote);
    return notify(this.#address, announcement).then(() => failure, failureNote);
  }

  /** Announces a held revision, unless the source's annotation shows that an earlier pass has done so. */
  async hold(source: KubeObject, revision: string, message: string): Promise<string> {
    if (positionOf(source).held?.startsWith(revision) && this.#unannounced !== revision) return "";
    const failure = await this.#tell({ source, revision, message, reason: HOLD_REASON });
    this.#unannounced = failure ? revision : undefined;
    return failure;
  }

  /**
   * Announces that Flux fetched a revision which the gate had not judged. The caller then moves the pin to it, so there
   * is no second try. If sending fails, this returns the whole message for the log.
   */
  async slip(source: KubeObject): Promise<string | undefined> {
    const revision = servedBy(source);
    const message = `Flux went from ${pinOf(source)} to ${revision} unjudged, while the gate's admission policy was not in force. The gate goes on from there.`;
    const failure = await this.#tell({ source, revision, message, reason: "NotJudged" });
    return failure ? `${message}${failure}` : undefined;
  }

  /** Announces that source-controller does not serve the pinned revision. Pass no message once it does. */
  async unserved(source: KubeObject, message: string | undefined): Promise<string> {
    const revision = pinOf(source);
    const isNew = message && this.#unserved !== revision;
    const failure = isNew ? await this.#tell({ source, revision, message, reason: "PinNotServed" }) : "";
    this.#unserved = message && !failure ? revision : undefined;
    return failure;
  }
}
