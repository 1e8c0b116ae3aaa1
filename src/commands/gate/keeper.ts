import { isDeepStrictEqual } from "node:util";
import type { KubeObject } from "../../model/objects.ts";
import { isSuspended } from "../../model/owners.ts";
import type { ApiServer } from "../../system/cluster/api-server.ts";
import { isEnforced } from "./admission.ts";
import type { Announcer } from "./announce.ts";
import { needsNoCommit, showHold, unservedMessage } from "./serving.ts";
import { hasOwnPin, hasSlipped, type Position, pinOf, positionOf, servedBy, writePosition } from "./source.ts";
import type { PassResult } from "./status.ts";

/** How long source-controller may lag behind the pin before we write spec.ref.commit, which costs a full clone. */
const TRAILING_SECONDS = 30;
const UNENFORCED =
  "The gate's admission policy is not in force, so Flux clones the whole history at each interval. Apply what gate --manifests prints.";

/**
 * Keeps source-controller at the pinned revision: by the admission policy where that is enough, and otherwise by
 * writing spec.ref.commit or spec.ref.digest.
 */
export class Keeper {
  readonly #api: ApiServer;
  readonly #announcer: Announcer;
  /**
   * Set while source-controller does not serve the pin. `since` is when we first saw that. `given` is the commit that
   * we have written to the spec to make it catch up.
   */
  #behind?: { readonly since: number; given?: string };
  /** The message that a revision reached Flux unjudged, if the Event or the alert about it could not be sent. */
  #unannouncedSlip?: string;

  constructor(api: ApiServer, announcer: Announcer) {
    this.#api = api;
    this.#announcer = announcer;
  }

  /**
   * Handles an admission policy that is missing now, or was for a time. If it is missing, the pin is written to
   * spec.ref.commit. If Flux fetched a newer revision meanwhile, that becomes the pin: going back to the old one would
   * make Flux prune whatever the newer one added.
   */
  async checkAdmission(source: KubeObject): Promise<KubeObject> {
    const position = positionOf(source);
    if (!position.byAdmission) return source;
    const byAdmission = await isEnforced(this.#api, source);
    if (hasSlipped(source)) this.#unannouncedSlip = await this.#announcer.slip(source);
    else if (byAdmission) return source;
    return writePosition(this.#api, source, { ...position, pin: servedBy(source) || position.pin, byAdmission });
  }

  /** Takes the first pin, at the revision that source-controller serves now. */
  async takeFirstPin(source: KubeObject): Promise<KubeObject> {
    const pin = servedBy(source);
    const byAdmission = needsNoCommit(source, { pin }, pin);
    return this.checkAdmission(await writePosition(this.#api, source, { pin, byAdmission }));
  }

  /**
   * Writes the new position. Returns a warning if it had to use spec.ref.commit because the admission policy is not in
   * force.
   */
  async move(source: KubeObject, { pin, held, stepping }: Position, tip?: string): Promise<string | undefined> {
    const old = positionOf(source);
    const behind = servedBy(source) === pinOf(source) ? undefined : this.#behind;
    // Without a commit in its spec, source-controller fetches only the tip. It never gets the pinned revision if new
    // commits keep arriving before the last is approved, or if it picks another tag than we did. Then name the commit.
    const isTrailing = behind && behind.given !== pin && Date.now() - behind.since > TRAILING_SECONDS * 1000;
    const prefersAdmission = !isTrailing && needsNoCommit(source, { pin, held }, tip);
    const byAdmission = prefersAdmission && (old.byAdmission || (await isEnforced(this.#api, source)));
    const next = { pin, held, stepping, byAdmission };
    const written = isDeepStrictEqual(old, next) ? source : await writePosition(this.#api, source, next);
    if (isTrailing) behind.given = pin;
    await showHold(this.#api, written);
    return prefersAdmission && !byAdmission ? UNENFORCED : undefined;
  }

  /**
   * If a revision reached Flux unjudged and that could not be announced, adds it to the pass's warning, so that the log
   * has it.
   */
  withUnannouncedSlip(result: PassResult): PassResult {
    const slip = this.#unannouncedSlip;
    this.#unannouncedSlip = undefined;
    return slip ? { ...result, warning: result.warning ? `${slip} ${result.warning}` : slip } : result;
  }

  /** Adds the served revision to a pass's result, and reports a failure if source-controller does not serve the pin. */
  async withServed(source: KubeObject, result: PassResult): Promise<PassResult> {
    if (!hasOwnPin(source)) return result;
    const position = positionOf(source);
    const served = servedBy(source);
    this.#behind = served === position.pin || isSuspended(source) ? undefined : (this.#behind ?? { since: Date.now() });
    // source-controller has lost its artifact, and the failed pass cannot say whether the tip is still the pin. If it
    // is not, the admission policy would refuse the new artifact, so write the commit to the spec.
    if (result.state === "failing" && position.byAdmission && !served)
      await writePosition(this.#api, source, { ...position, byAdmission: false });
    const unserved = this.#behind && unservedMessage(source, this.#behind.since);
    const failure = await this.#announcer.unserved(source, unserved);
    if (!unserved) return { ...result, served };
    const isStopped = result.state === "held" || result.state === "failing";
    const message = `${isStopped ? `${result.message} ` : ""}${unserved}${failure}`;
    return { ...result, state: isStopped ? result.state : "failing", message, served, unserved: true };
  }
}
