import { setTimeout as sleep } from "node:timers/promises";
import { secondsIn } from "../../model/duration.ts";
import { GuardError } from "../../model/errors.ts";
import { textAt } from "../../model/fields.ts";
import { annotationOf, idOf, type KubeObject, type ObjectRef, specOf } from "../../model/objects.ts";
import { digest, sample } from "../../model/text.ts";
import type { ApiServer } from "../../system/cluster/api-server.ts";
import { scratchDirectory } from "../../system/scratch.ts";
import { messageOf, quote } from "../../system/secrets.ts";
import { inSession } from "../../system/session.ts";
import { EXIT_CODES, errorReport, overridden } from "../../verdict/verdict.ts";
import type { Options } from "../options.ts";
import { Announcer, holdMessage } from "./announce.ts";
import { type Decision, decide } from "./decide.ts";
import { gitUpstream } from "./git-upstream.ts";
import { judgeFor } from "./judge.ts";
import { Keeper } from "./keeper.ts";
import { ociUpstream } from "./oci-upstream.ts";
import { laggingBehind, progressOf } from "./progress.ts";
import { type Readers, readersOf, refuseAutomation } from "./readers.ts";
import { signalsOf } from "./serving.ts";
import { DAY_SECONDS, type GateSettings } from "./settings.ts";
import {
  ALLOW,
  isAllowed,
  type Position,
  pinOf,
  positionOf,
  requireOwnPin,
  servedBy,
  unpinnedSpecOf,
  writePosition,
} from "./source.ts";
import type { PassResult } from "./status.ts";
import { LostPinError, refuseUnsupported, type SecretData, secretOf, type Upstream } from "./upstream.ts";

/** How long to wait for Flux to apply an intermediate commit, and how long to reuse a hold before judging it again. */
const PATIENCE_SECONDS = 600;
/** The longest time between passes while a source is held, stepping or failing, unless --interval is given. */
const RETRY_SECONDS = 60;
/**
 * How often to poll the source between passes. Polling needs no `watch` permission, and no connection to keep alive.
 */
const WATCH_SECONDS = 1;

type Outcome = Omit<PassResult, "source">;

/**
 * The gate for one source. A pass is one look at it: find the upstream's tip, judge what is new, and move or keep the
 * pin. The pin and any hold are stored in the source's annotations and spec, so they survive a restart.
 */
export class Gate {
  readonly #options: Options;
  readonly #settings: GateSettings;
  readonly #api: ApiServer;
  readonly #ref: ObjectRef;
  readonly #directory = scratchDirectory("upstream");
  readonly #announcer: Announcer;
  readonly #keeper: Keeper;
  #sourceSeconds = RETRY_SECONDS;
  /**
   * The last hold. It is reused until `until`, as long as nothing in `key` changes, so that each pass need not build
   * again.
   */
  #lastHold?: { key: string; until: number; result: Outcome };

  constructor(options: Options, settings: GateSettings, api: ApiServer, ref: ObjectRef) {
    this.#options = options;
    this.#settings = settings;
    this.#api = api;
    this.#ref = ref;
    this.#announcer = new Announcer(api, settings.eventsAddress);
    this.#keeper = new Keeper(api, this.#announcer);
  }

  /** Makes one pass. An error is not thrown: it leaves the pin where it is, and gives the state `failing`. */
  pass(): Promise<PassResult> {
    const failure = (error: unknown): PassResult => ({
      source: idOf(this.#ref),
      state: "failing",
      message: quote(messageOf(error), 2000),
    });
    return inSession({}, async () => {
      if (this.#settings.release) return this.#release().catch(failure);
      const result = await this.#pass().catch(failure);
      const complete = await this.#source()
        .then((source) => this.#keeper.withServed(source, result))
        .catch((error: unknown) => (result.state === "failing" ? result : failure(error)));
      return this.#keeper.withUnannouncedSlip(complete);
    });
  }

  /** The time between passes over an idle source. */
  get seconds(): number {
    return this.#settings.seconds ?? this.#sourceSeconds;
  }

  /**
   * A digest of the source's fields that should trigger an early pass. Undefined if it cannot be read, which the next
   * pass reports.
   */
  signals(): Promise<string | undefined> {
    return this.#source().then(signalsOf, () => undefined);
  }

  /** Waits until the next pass is due, or until `signals()` differs from `seen`, its value before the last pass. */
  async wait(seen: string | undefined, { state, pin, served }: PassResult): Promise<void> {
    const isIdle = state === "following" && served === pin;
    const seconds = this.#settings.seconds ?? (isIdle ? this.seconds : Math.min(this.seconds, RETRY_SECONDS));
    const due = Date.now() + 1000 * seconds;
    do await sleep(Math.min(WATCH_SECONDS * 1000, Math.max(0, due - Date.now())));
    while (Date.now() < due && (await this.signals()) === seen);
  }

  async #source(): Promise<KubeObject> {
    const source = await this.#api.read(this.#ref);
    if (!source)
      throw new GuardError(`${idOf(this.#ref)} is not in the cluster. Check --source and the kubeconfig context.`);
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

  async #pass(): Promise<PassResult> {
    let source = await this.#source();
    this.#sourceSeconds = Math.min(secondsIn(textAt(specOf(source), "interval")) || RETRY_SECONDS, DAY_SECONDS);
    requireOwnPin(source);
    source = await this.#keeper.checkAdmission(source);
    refuseUnsupported(source);
    const openUpstream = source.kind === "GitRepository" ? gitUpstream : ociUpstream;
    const secretAt = (field: string): Promise<SecretData> => secretOf(this.#api, source, field);
    const upstream = await openUpstream({
      source,
      directory: this.#directory,
      seconds: this.#options.seconds,
      secretAt,
    });
    // Ask for the tip before taking the first pin. A gate that cannot reach the upstream would otherwise pin the
    // source, and then never move it.
    const tip = await upstream.tip();
    if (!pinOf(source)) {
      await refuseAutomation(this.#api, source);
      if (!servedBy(source))
        throw new GuardError(
          `${idOf(source)} serves no revision yet, so there is none to pin. Check that source-controller can fetch it.`,
        );
      source = await this.#keeper.takeFirstPin(source);
    }
    const pin = pinOf(source);
    if (tip === pin) {
      const message = servedBy(source) === pin ? `The source is at ${pin}.` : `Waiting for Flux to fetch ${pin}.`;
      return this.#record(source, { pin }, { state: "following", message, tip });
    }

    await refuseAutomation(this.#api, source);
    const readers = await readersOf(this.#api, source);
    const position = positionOf(source);
    // After a step to an intermediate commit, give Flux time to apply it before the pin moves again.
    const isWaiting = Date.now() - Date.parse(position.stepping ?? "") < PATIENCE_SECONDS * 1000;
    const lagging = isWaiting ? laggingBehind(readers, source) : [];
    if (lagging.length > 0)
      return this.#record(source, position, {
        state: "stepping",
        message: `Waiting for ${sample(lagging.map(idOf))} to apply ${pin}.`,
        tip,
      });

    const key = digest(pin, tip, unpinnedSpecOf(source), annotationOf(source, ALLOW), progressOf(readers));
    if (this.#lastHold?.key === key && Date.now() < this.#lastHold.until && position.held)
      return this.#record(source, position, this.#lastHold.result);
    const result = await this.#move(source, tip, upstream, readers);
    this.#lastHold =
      result.state === "held" && !result.unannounced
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
    // The pin reaches a tip that did not pass only if the allow annotation names it.
    const isOverridden = state === "following" && EXIT_CODES[judged.verdict] > 0;
    const report = isOverridden ? overridden(judged, `The annotation ${ALLOW} lets ${tip} through.`) : judged;
    if (state !== "held") {
      const stepping = state === "stepping" ? new Date().toISOString() : undefined;
      const message = `The pin moves to ${pin}${stepping ? ", and goes on once Flux has applied that" : ""}.`;
      return this.#record(source, { pin, stepping }, { state, message, tip, report });
    }
    const held = holdMessage(source, tip, report);
    // Announce before writing the annotation, which marks the hold as announced. In the other order, a crash between
    // the two would lose the alert.
    const failure = await this.#announcer.hold(source, tip, held);
    const message = `${held}${failure}`;
    return this.#record(source, { pin, held }, { state, message, tip, report, unannounced: Boolean(failure) });
  }

  /** Writes the position to the source, and completes the pass's result. */
  async #record(source: KubeObject, position: Position, result: Outcome): Promise<PassResult> {
    const warning = await this.#keeper.move(source, position, result.tip);
    return { source: idOf(source), ...result, pin: position.pin, warning };
  }
}
