import { setTimeout as sleep } from "node:timers/promises";
import { dataOf } from "../../model/data.ts";
import { GuardError } from "../../model/errors.ts";
import { textAt } from "../../model/fields.ts";
import { annotationOf, idOf, type KubeObject, type ObjectRef, specOf } from "../../model/objects.ts";
import { digest, sample } from "../../model/text.ts";
import { type ApiServer, ConflictError } from "../../system/cluster/api-server.ts";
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
import { restFor, signalsOf, specDigestOf, unservedMessage } from "./serving.ts";
import { DAY_SECONDS, type GateSettings, secondsIn } from "./settings.ts";
import {
  ALLOW,
  hasOwnPin,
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
/** How soon a source that is not simply following gets another pass, unless --interval says. */
const RETRY_SECONDS = 60;
/** Reading one object needs no permission to watch, and leaves no stream to keep alive. */
const WATCH_SECONDS = 1;

/** Holds one source. All that it must remember is on the source itself, and the rest only saves work. */
export class Gate {
  readonly #options: Options;
  readonly #settings: GateSettings;
  readonly #api: ApiServer;
  readonly #ref: ObjectRef;
  readonly #directory = scratchDirectory("upstream");
  /** A held revision that notification-controller has yet to hear of. */
  #untold?: string;
  /** The last pin that was announced as not served. */
  #unserved?: string;
  #sourceSeconds = RETRY_SECONDS;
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
    return inSession({}, async () => {
      if (this.#settings.release) return this.#release().catch(failure);
      const result = await this.#pass().catch(failure);
      return this.#tend(result).catch((error: unknown) =>
        result.state === "failing" || error instanceof ConflictError ? result : failure(error),
      );
    });
  }

  /** The time between passes over an idle source. */
  get seconds(): number {
    return this.#settings.seconds ?? this.#sourceSeconds;
  }

  /** Nothing while the source cannot be read, which the next pass reports. */
  signals(): Promise<string | undefined> {
    return this.#source().then(signalsOf, () => undefined);
  }

  /** Ends when the next pass is due, or the signals differ from those seen before the last. */
  async wait(seen: string | undefined, { state, pin, served }: PassResult): Promise<void> {
    const isIdle = state === "following" && served === pin;
    const due =
      Date.now() + 1000 * (this.#settings.seconds ?? Math.min(this.seconds, isIdle ? Infinity : RETRY_SECONDS));
    do await sleep(Math.min(WATCH_SECONDS * 1000, Math.max(0, due - Date.now())));
    while (Date.now() < due && (await this.signals()) === seen);
  }

  /** Lets the source rest or wakes it, and compares what it serves with the pin. */
  async #tend(result: PassResult): Promise<PassResult> {
    const source = await this.#source();
    this.#sourceSeconds = Math.min(secondsIn(textAt(specOf(source), "interval")) || RETRY_SECONDS, DAY_SECONDS);
    if (!hasOwnPin(source)) return result;
    const [position, resting, pin, served] = [
      positionOf(source),
      await restFor(source),
      pinOf(source),
      servedBy(source),
    ];
    if (resting !== position.resting) await writePosition(this.#api, source, { ...position, resting });
    const unserved = unservedMessage(source);
    if (!unserved) {
      this.#unserved = undefined;
      return { ...result, served };
    }
    const announce = async (): Promise<void> => {
      if (this.#unserved === pin) return;
      await raiseEvent(this.#api, source, pin, unserved, "PinNotServed");
      await notify(this.#settings.eventsAddress, source, pin, unserved, "PinNotServed");
      this.#unserved = pin;
    };
    const trouble = await announce().catch((error: unknown) => ` It could not be announced: ${messageOf(error)}`);
    const isStopped = result.state === "held" || result.state === "failing";
    const message = `${isStopped ? `${result.message} ` : ""}${unserved}${trouble ?? ""}`;
    return { ...result, state: isStopped ? result.state : "failing", message, served, unserved: true };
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
    if (tip === pin) {
      const message = servedBy(source) === pin ? `The source is at ${pin}.` : `Waiting for Flux to fetch ${pin}.`;
      return this.#settle(source, { pin }, { state: "following", message, tip });
    }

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

    const key = digest(pin, tip, specDigestOf(source), annotationOf(source, ALLOW), progressOf(readers));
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
    const old = positionOf(source);
    const next = { ...position, resting: position.pin === old.pin ? old.resting : undefined };
    if (JSON.stringify(old) !== JSON.stringify(next)) await writePosition(this.#api, source, next);
    return { source: idOf(source), pin: position.pin, ...result };
  }
}
