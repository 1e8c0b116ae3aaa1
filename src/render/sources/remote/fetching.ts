import { resolve } from "node:path";
import pLimit from "p-limit";
import { UnseenError } from "../../../model/blind-spots.ts";
import { LIMITS, mebibytes } from "../../../model/limits.ts";
import { hasPlaceholder } from "../../../model/placeholders.ts";
import { digest } from "../../../model/text.ts";
import { StoppedError } from "../../../system/child.ts";
import { SilenceError } from "../../../system/http.ts";
import type { Program } from "../../../system/programs/programs.ts";
import type { RunOptions, RunResult } from "../../../system/programs/run.ts";
import { messageOf, quote } from "../../../system/secrets.ts";
import { HungError } from "./patience.ts";

export interface FetchSettings {
  readonly network: boolean;
  readonly seconds: number;
  readonly chartCache?: string;
}

/** A source cannot be fetched. */
export class FetchError extends UnseenError {}

export const LOOPBACK = /^(localhost|127\.\d+\.\d+\.\d+|\[::1\])$/;

export const TOO_LARGE = `it is larger than the limit of ${mebibytes(LIMITS.sourceBytes)}`;

/** Why a download failed. A JSON parser's message is left out, since it can quote a password from Docker's config. */
export const reasonOf = (error: unknown): string =>
  error instanceof SyntaxError
    ? "the registry's answer or the Docker login is not valid"
    : quote(messageOf(error), 300);

/**
 * Parses a URL from a manifest, and refuses it unless it has one of these schemes and a plain host. Any login in it is
 * dropped, other than the user name for ssh.
 */
export function checkedUrl(url: string, schemes: readonly string[]): URL {
  const address = URL.canParse(url) ? new URL(url) : undefined;
  if (!address || !schemes.includes(address.protocol.slice(0, -1)) || !/^[\w[][\w.:\]-]*$/.test(address.host))
    throw new FetchError(`its URL is not ${schemes.join(" or ")}`);
  if (hasPlaceholder(url) || url.includes("${"))
    throw new FetchError("its URL has a variable that only the cluster knows", "unknown-variable");
  address.password = "";
  if (address.protocol !== "ssh:" || !/^\w[\w.-]*$/.test(address.username)) address.username = "";
  return address;
}

/** Runs downloads a few at a time. A host that hangs is not asked again. */
export class Downloads {
  readonly #slowHosts = new Set<string>();
  readonly #limit = pLimit(6);

  run<T>(host: string, tooSlow: Error, download: () => Promise<T>): Promise<T> {
    return this.#limit(async () => {
      if (this.#slowHosts.has(host)) throw tooSlow;
      return download().catch((error: unknown) => {
        if (![StoppedError, SilenceError, HungError].some((kind) => error instanceof kind)) throw error;
        this.#slowHosts.add(host);
        throw tooSlow;
      });
    });
  }
}

/** Fetches sources within the limits on time and size. */
export class Fetcher {
  readonly #settings: FetchSettings;
  readonly #downloads = new Downloads();
  readonly seconds: number;

  constructor(settings: FetchSettings) {
    this.#settings = settings;
    this.seconds = Math.min(LIMITS.fetchSeconds, settings.seconds);
  }

  /** Where the content with this digest is kept between runs, if anywhere. */
  cachePath({ host, pathname }: URL, revision: string): string | undefined {
    const { chartCache } = this.#settings;
    return chartCache && resolve(chartCache, `source-${digest(host, pathname, revision)}`);
  }

  requireNetwork(): void {
    if (!this.#settings.network) throw new FetchError("the network is off", "network-off");
  }

  ask<T>({ host }: URL, download: () => Promise<T>): Promise<T> {
    this.requireNetwork();
    return this.#downloads.run(host, new FetchError(`${host} did not deliver it in ${this.seconds} seconds`), download);
  }

  async run(
    address: URL,
    program: Program,
    args: readonly string[],
    cwd: string,
    env: RunOptions["env"],
  ): Promise<RunResult> {
    const options = { label: "The download", seconds: this.seconds, cwd, fileBytes: LIMITS.sourceBytes };
    const result = await this.ask(address, () => program(args, { ...options, env: { TMPDIR: cwd, ...env } }));
    if (result.exitCode === 0) return result;
    if (/file too large|file size limit|signal 25/i.test(result.stderr)) throw new FetchError(TOO_LARGE);
    if (result.stderr.includes("invalid index-pack output"))
      throw new FetchError(`the transfer was cut off, or ${TOO_LARGE}`);
    const lines = result.stderr.split("\n").filter((line) => /^(fatal|error|ssh):|denied|verification/.test(line));
    throw new FetchError(quote(lines.join(" ").replace(/(fatal|error): /g, ""), 300) || "the download failed");
  }
}
