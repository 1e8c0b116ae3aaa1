import { dataOf } from "../../model/data.ts";
import { GuardError } from "../../model/errors.ts";
import { textAt } from "../../model/fields.ts";
import { annotationOf, idOf, type KubeObject, type ObjectRef, specOf } from "../../model/objects.ts";
import { digest, sample } from "../../model/text.ts";
import type { ApiServer } from "../../system/cluster/api-server.ts";
import { scratchDirectory } from "../../system/scratch.ts";
import { keepSecret, messageOf, quote } from "../../system/secrets.ts";
import { inSession } from "../../system/session.ts";
import { EXIT_CODES, errorReport, overridden } from "../../verdict/verdict.ts";
import type { Options } from "../options.ts";
import { holdMessage, notify, raiseEvent } from "./announce.ts";
import { type Decision, decide } from "./decide.ts";
import { gitUpstream } from "./git-upstream.ts";
import { judgeFor } from "./judge.ts";
import { ociUpstream } from "./oci-upstream.ts";
import { laggingBehind, progressOf } from "./progress.ts";
import { type Readers, readersOf, refuseAutomation } from "./readers.ts";
import type { GateSettings } from "./settings.ts";
import {
  ALLOW,
  isAllowed,
  type Position,
  pinOf,
  positionOf,
  requireOwnPin,
  servedBy,
  writePosition,
} from "./source.ts";
import type { PassResult } from "./status.ts";
import { LostPinError, refuseUnsupported, type Upstream } from "./upstream.ts";

/** How long a step waits for Flux, and how long a hold stands before the cluster is asked again. */
const PATIENCE_SECONDS = 600;

/** Holds one source. All that it must remember is on the source itself, and the rest only saves work. */
export class Gate {
  readonly #options: Options;
  readonly #settings: GateSettings;
  readonly #api: ApiServer;
  readonly #ref: ObjectRef;
  readonly #directory = scratchDirectory("upstream");
  /** A held revision that notification-controller has yet to hear of. */
  #untold?: string;
  #standing?: { key: string; until: number; result: PassResult };

  constructor(options: Options, settings: GateSettings, api: ApiServer, ref: ObjectRef) {
    this.#options = options;
    this.#settings = settings;
    this.#api = api;
    this.#ref = ref;
  }

  /** One pass. Whatever goes wrong leaves the pin where it is. */
  pass(): Promise<PassResult> {
    const failure = (error: unknown): PassResult => ({
      source: idOf(this.#ref),
      state: "failing",
      message: quote(messageOf(error), 2000),
    });
    return inSession({}, () => (this.#settings.release ? this.#release() : this.#pass()).catch(failure));
  }

  async #source(): Promise<KubeObject> {
    const source = await this.#api.read(this.#ref);
    if (!source) throw new GuardError(`${idOf(this.#ref)} is not in the cluster.`);
    return source;
  }

  async #release(): Promise<PassResult> {
    await writePosition(this.#api, await this.#source(), {});
    return {
      source: idOf(this.#ref),
      state: "released",
      message: "The gate's pin and annotations are gone, so Flux follows the source again.",
    };
  }

  async #upstreamOf(source: KubeObject): Promise<Upstream> {
    const secretAt = async (field: string): Promise<Record<string, string>> => {
      const ref = {
        group: "",
        kind: "Secret",
        namespace: source.namespace,
        name: textAt(specOf(source), field, "name"),
      };
      const secret = ref.name ? await this.#api.read(ref) : undefined;
      if (ref.name && !secret)
        throw new GuardError(`${idOf(ref)}, which ${idOf(source)} names, is not in the cluster.`);
      const data = secret ? dataOf(secret) : {};
      keepSecret(Object.entries(data).flatMap(([key, value]) => (key === "username" ? [] : value)));
      return data;
    };
    const open = source.kind === "GitRepository" ? gitUpstream : ociUpstream;
    return open({ source, directory: this.#directory, seconds: this.#options.seconds, secretAt });
  }

  async #pass(): Promise<PassResult> {
    let source = await this.#source();
    requireOwnPin(source);
    refuseUnsupported(source);
    const upstream = await this.#upstreamOf(source);
    // Asked before the first pin too: a gate that cannot reach the source must not freeze it.
    const tip = await upstream.tip();
    if (!pinOf(source)) {
      await refuseAutomation(this.#api, source);
      if (!servedBy(source)) throw new GuardError(`${idOf(source)} serves no revision yet, so there is none to pin.`);
      await writePosition(this.#api, source, { pin: servedBy(source) });
      source = await this.#source();
    }
    const pin = pinOf(source);
    if (tip === pin)
      return this.#settle(source, { pin }, { state: "following", message: `The source is at ${pin}.`, tip });

    await refuseAutomation(this.#api, source);
    const readers = await readersOf(this.#api, source);
    const position = positionOf(source);
    const isWaiting = Date.now() - Date.parse(position.stepping ?? "") < PATIENCE_SECONDS * 1000;
    const lagging = isWaiting ? laggingBehind(readers, source) : [];
    if (lagging.length > 0)
      return this.#settle(source, position, {
        state: "stepping",
        message: `Waiting for ${sample(lagging.map(idOf))} to apply ${pin}.`,
        tip,
      });

    const key = digest(pin, tip, specOf(source), annotationOf(source, ALLOW), progressOf(readers));
    if (this.#standing?.key === key && Date.now() < this.#standing.until && position.held) return this.#standing.result;
    const result = await this.#move(source, tip, upstream, readers);
    this.#standing =
      result.state === "held" && !this.#untold
        ? { key, until: Date.now() + PATIENCE_SECONDS * 1000, result }
        : undefined;
    return result;
  }

  async #decide(
    source: KubeObject,
    tip: string,
    upstream: Upstream,
    readers: Readers,
  ): Promise<Omit<Decision, "index"> & { pin: string }> {
    const old = pinOf(source);
    try {
      const stretch = await upstream.between(old, tip);
      const decision = await decide(
        stretch.stops.length,
        await judgeFor(this.#options, this.#api, source, readers, stretch),
      );
      return { ...decision, pin: stretch.stops[decision.index]?.revision ?? old };
    } catch (error) {
      if (!(error instanceof LostPinError)) throw error;
      const allowed = isAllowed(source, tip);
      return { state: allowed ? "following" : "held", pin: allowed ? tip : old, report: errorReport(error.message) };
    }
  }

  async #move(source: KubeObject, tip: string, upstream: Upstream, readers: Readers): Promise<PassResult> {
    const { state, pin, report: judged } = await this.#decide(source, tip, upstream, readers);
    const isOverridden = state === "following" && EXIT_CODES[judged.verdict] > 0;
    const report = isOverridden ? overridden(judged, `The annotation ${ALLOW} lets ${tip} through.`) : judged;
    if (state !== "held") {
      const stepping = state === "stepping" ? new Date().toISOString() : undefined;
      const message = `The pin moves to ${pin}${stepping ? ", and goes on once Flux has applied that" : ""}.`;
      return this.#settle(source, { pin, stepping }, { state, message, tip, report });
    }
    const held = holdMessage(source, tip, report);
    // Announced first, so that a crash before the annotation is written does not lose it.
    const isNews = !positionOf(source).held?.startsWith(tip);
    const announce = async (): Promise<void> => {
      if (isNews) {
        // An Event that exists does not prove that the alert went out. notification-controller drops a repeat.
        this.#untold = tip;
        await raiseEvent(this.#api, source, tip, held);
      }
      if (this.#untold === tip) await notify(this.#settings.eventsAddress, source, tip, held);
      this.#untold = undefined;
    };
    const trouble = await announce().catch(messageOf);
    const message = trouble ? `${held} It could not be announced: ${trouble}` : held;
    return this.#settle(source, { pin, held }, { state, message, tip, report, unannounced: Boolean(trouble) });
  }

  async #settle(source: KubeObject, position: Position, result: Omit<PassResult, "source">): Promise<PassResult> {
    if (JSON.stringify(positionOf(source)) !== JSON.stringify(position))
      await writePosition(this.#api, source, position);
    return { source: idOf(source), pin: position.pin, ...result };
  }
}
