import { isDeepStrictEqual } from "node:util";
import type { KubeObject } from "../../model/objects.ts";
import { isSuspended } from "../../model/owners.ts";
import type { ApiServer } from "../../system/cluster/api-server.ts";
import { isEnforced } from "./admission.ts";
import type { Announcer } from "./announce.ts";
import { needsNoCommit, showHold, unservedMessage } from "./serving.ts";
import { hasOwnPin, hasSlipped, type Position, pinOf, positionOf, servedBy, writePosition } from "./source.ts";
import type { PassResult } from "./status.ts";

/** How long Flux may trail the pin before it is given the commit, at the cost of a full clone. */
const TRAILING_SECONDS = 30;
const UNENFORCED =
  "The gate's admission policy is not in force, so Flux clones the whole history at each interval. Apply what gate --manifests prints.";

/** Keeps Flux at the pin: by admission where that is enough, and otherwise by commit or digest. */
export class Keeper {
  readonly #api: ApiServer;
  readonly #announcer: Announcer;
  /** Since when Flux has not served the pin, and the commit that it was given for that. */
  #behind?: { readonly since: number; given?: string };
  /** That a revision reached Flux unjudged, where the Event or the alert about it could not be sent. */
  #untoldSlip?: string;

  constructor(api: ApiServer, announcer: Announcer) {
    this.#api = api;
    this.#announcer = announcer;
  }

  /** Makes up for a policy that is not in force, or was not. Going back to the old pin would delete what came since. */
  async secure(source: KubeObject): Promise<KubeObject> {
    const position = positionOf(source);
    if (!position.byAdmission) return source;
    const byAdmission = await isEnforced(this.#api, source);
    if (hasSlipped(source)) this.#untoldSlip = await this.#announcer.slip(source);
    else if (byAdmission) return source;
    return writePosition(this.#api, source, { ...position, pin: servedBy(source) || position.pin, byAdmission });
  }

  /** Pins what is served. */
  async take(source: KubeObject): Promise<KubeObject> {
    const pin = servedBy(source);
    const byAdmission = needsNoCommit(source, { pin }, pin);
    return this.secure(await writePosition(this.#api, source, { pin, byAdmission }));
  }

  /** Gives a warning if the position costs more than it should. */
  async move(source: KubeObject, { pin, held, stepping }: Position, tip?: string): Promise<string | undefined> {
    const [old, behind] = [positionOf(source), servedBy(source) === pinOf(source) ? undefined : this.#behind];
    // Flux never fetches the pin where each tip is overtaken before it is approved, or where it prefers another tag.
    const isTrailing = behind && behind.given !== pin && Date.now() - behind.since > TRAILING_SECONDS * 1000;
    const wanted = !isTrailing && needsNoCommit(source, { pin, held }, tip);
    const byAdmission = wanted && (old.byAdmission || (await isEnforced(this.#api, source)));
    const next = { pin, held, stepping, byAdmission };
    const written = isDeepStrictEqual(old, next) ? source : await writePosition(this.#api, source, next);
    if (isTrailing) behind.given = pin;
    await showHold(this.#api, written);
    return wanted && !byAdmission ? UNENFORCED : undefined;
  }

  /** Adds to a pass's warning a slip that could not be announced, so that at least the log has it. */
  withUntoldSlip(result: PassResult): PassResult {
    const slip = this.#untoldSlip;
    this.#untoldSlip = undefined;
    return slip ? { ...result, warning: result.warning ? `${slip} ${result.warning}` : slip } : result;
  }

  /** Adds to a pass's result how what is served compares with the pin. */
  async compare(source: KubeObject, result: PassResult): Promise<PassResult> {
    if (!hasOwnPin(source)) return result;
    const [position, served] = [positionOf(source), servedBy(source)];
    this.#behind = served === position.pin || isSuspended(source) ? undefined : (this.#behind ?? { since: Date.now() });
    // With no tip to go by, only the commit is sure to bring a lost artifact back.
    if (result.state === "failing" && position.byAdmission && !served)
      await writePosition(this.#api, source, { ...position, byAdmission: false });
    const unserved = this.#behind && unservedMessage(source, this.#behind.since);
    const trouble = await this.#announcer.unserved(source, unserved);
    if (!unserved) return { ...result, served };
    const isStopped = result.state === "held" || result.state === "failing";
    const message = `${isStopped ? `${result.message} ` : ""}${unserved}${trouble}`;
    return { ...result, state: isStopped ? result.state : "failing", message, served, unserved: true };
  }
}
