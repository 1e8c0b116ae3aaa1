// Asks a registry again after a fault that may pass, for as long as one pull may take.

import { delay } from "es-toolkit";
import pRetry from "p-retry";
import { GuardError } from "../../../model/errors.ts";
import { DroppedError, type Reply, type Request, SilenceError } from "../../../system/http.ts";

/** A server was busy or silent for as long as we could wait. That says nothing about what it holds. */
export class OutageError extends GuardError {}

/** The outage of a server that was silent. Each further request to it would cost as long a wait. */
export class HungError extends OutageError {
  constructor(host: string, seconds: number) {
    super(`${host} did not deliver its chart in ${seconds} seconds`);
  }
}

/** Sends one request, with these limits added to its options, and within these seconds. */
type Attempt = (limits: Request, seconds: number) => Promise<Reply>;

/** Decides how long a request may take, and whether it is sent again. */
export type Ask = (attempt: Attempt) => Promise<Reply>;

const RETRIES = 3;
const FIRST_PAUSE_MS = 250;

/** `Retry-After` holds either a number of seconds or a date. */
function millisecondsAskedFor({ headers }: Reply): number {
  const text = String(headers["retry-after"]);
  return (/^\d+$/.test(text) ? Number(text) * 1000 : Date.parse(text) - Date.now()) || 0;
}

/** Makes the `Ask` for one pull. All of its requests and retries share one deadline, which is `seconds` from now. */
export function patienceWith(host: string, seconds: number): Ask {
  const deadline = Date.now() + seconds * 1000;
  const left = (): number => deadline - Date.now();
  // Give up on a silent connection early. If one hang used all the time, none would be left to ask again.
  const limits = { timeout: Math.ceil((seconds * 1000) / 3) };

  return (attempt) => {
    let pause = 0;
    const tryOnce = async (): Promise<Reply> => {
      await delay(pause);
      pause = 0;
      const reply = await attempt(limits, Math.max(left(), 1) / 1000).catch((error: unknown) => {
        if (!(error instanceof DroppedError)) throw error;
        throw error instanceof SilenceError
          ? new HungError(host, seconds)
          : new OutageError(`${host} dropped the connection`);
      });
      if (reply.status !== 429 && reply.status < 500) return reply;
      pause = Math.max(millisecondsAskedFor(reply), 0);
      throw new OutageError(`${host} answered ${reply.status}`);
    };
    return pRetry(tryOnce, {
      retries: RETRIES,
      minTimeout: FIRST_PAUSE_MS,
      maxRetryTime: Math.max(left(), 0),
      shouldRetry: ({ error }) => error instanceof OutageError && pause < left(),
    });
  };
}
