import { readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import pRetry from "p-retry";
import { at, type Fields, listAt, textAt } from "../model/fields.ts";
import { clip, oneLine } from "../model/text.ts";
import { type Reply, send, trusted } from "../system/http.ts";
import { messageOf } from "../system/secrets.ts";
import { ApiError, type Comment, RefusedError } from "./forge.ts";

const RETRIES = 2;
const LONGEST_WAIT_SECONDS = 65;
const MOST_PAGES = 100;
const DROPPED = /hang up|aborted|disconnected|ECONNRESET|EPIPE|EAI_AGAIN/;

export interface RestSettings {
  readonly name: string;
  readonly root: string;
  /** Absent where there is no token. */
  readonly headers?: Readonly<Record<string, string>>;
  readonly caFile?: string;
  /** What to do about a missing or refused token. */
  readonly advice: string;
  /** The query that asks for the largest pages. */
  readonly pageSize: string;
}

/**
 * A client for a JSON API, with paging and retries. It follows neither redirects nor the URLs in Link headers, so the
 * token is only ever sent to `root`.
 */
export class Rest {
  readonly #settings: RestSettings;

  constructor(settings: RestSettings) {
    this.#settings = settings;
  }

  async #send(
    method: string,
    path: string,
    body: Fields | undefined,
    accept: readonly number[],
  ): Promise<{ value: unknown; more: boolean; total?: number }> {
    const { name, root, headers, advice, caFile } = this.#settings;
    if (!headers) throw new ApiError(`${name}'s API cannot be used without a token. ${advice}`);
    const failure = (why: string, nextStep: string): string =>
      `${name}'s API failed to ${method} ${path.replace(/\?.*/, "")} (${clip(oneLine(why), 200)}). ${nextStep}`.trim();
    const ca = caFile && [...trusted(), readFileSync(caFile, "utf8")];
    const options = {
      method,
      ca,
      headers: { ...headers, accept: "application/json", "content-type": "application/json" },
    };
    // The pause before the next try. It is NaN unless the last failure is worth a retry, which makes `shouldRetry` false.
    let waitSeconds = Number.NaN;
    const ask = async (attempt: number): Promise<Reply> => {
      if (waitSeconds) await sleep(waitSeconds * 1000);
      waitSeconds = Number.NaN;
      const reply = await send(new URL(root + path), options, 60, body && JSON.stringify(body)).catch(
        (error: Error) => {
          if (method !== "POST" && DROPPED.test(error.message)) waitSeconds = attempt - 1;
          throw error;
        },
      );
      const { status } = reply;
      if (status < 300 || accept.includes(status)) return reply;
      // Do not repeat a POST after a 5xx. The server may have acted on it all the same, and we would post a comment
      // twice.
      if (status === 429 || (status >= 500 && method !== "POST"))
        waitSeconds = Number(reply.headers["retry-after"] ?? 2 ** (attempt - 1));
      const why = `${status}: ${reply.body}`;
      if ([401, 403, 404].includes(status)) throw new RefusedError(failure(why, advice));
      throw new ApiError(failure(why, status === 429 || status >= 500 ? "Run the job again later." : ""));
    };
    try {
      const reply = await pRetry(ask, {
        retries: RETRIES,
        minTimeout: 0,
        shouldRetry: () => waitSeconds <= LONGEST_WAIT_SECONDS,
      });
      if (accept.includes(reply.status)) return { value: undefined, more: false };
      return {
        value: JSON.parse(reply.body.toString() || "{}"),
        more: Boolean(reply.headers["x-next-page"]) || /rel="next"/.test(String(reply.headers.link)),
        // For some of Gitea's lists, the total is the only sign that there is another page.
        total: Number(reply.headers["x-total-count"]),
      };
    } catch (error) {
      throw error instanceof ApiError
        ? error
        : new ApiError(failure(messageOf(error), "Check that the runner can reach that API, and run the job again."));
    }
  }

  /** The answer, or undefined for one of the statuses in `accept`. */
  async get(path: string, accept: readonly number[] = []): Promise<unknown> {
    return (await this.#send("GET", path, undefined, accept)).value;
  }

  async list(path: string, accept: readonly number[] = []): Promise<unknown[]> {
    const items: unknown[] = [];
    for (let page = 1; page <= MOST_PAGES; page++) {
      const query = `${this.#settings.pageSize}&page=${page}`;
      const pagePath = `${path}${path.includes("?") ? "&" : "?"}${query}`;
      const { value, more, total = 0 } = await this.#send("GET", pagePath, undefined, accept);
      const entries = listAt(value);
      items.push(...entries);
      const hasNextPage = more || (items.length < total && entries.length > 0);
      if (!hasNextPage) return items;
    }
    throw new ApiError(
      `${this.#settings.name}'s API has more than ${MOST_PAGES} pages at ${path}, which is more than the guard reads. Close or delete the entries that you no longer need.`,
    );
  }

  async write(method: "POST" | "PUT" | "PATCH", path: string, body: Fields): Promise<void> {
    await this.#send(method, path, body, []);
  }
}

export const commentOf = (found: unknown): Comment | undefined =>
  found ? { id: Number(at(found, "id")), body: textAt(found, "body") } : undefined;
