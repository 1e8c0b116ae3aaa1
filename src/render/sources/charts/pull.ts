import { existsSync, mkdirSync, readdirSync, readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { once } from "es-toolkit";
import { cached } from "../../../model/collections.ts";
import { textAt } from "../../../model/fields.ts";
import { LIMITS } from "../../../model/limits.ts";
import { digest } from "../../../model/text.ts";
import { storeOnce } from "../../../system/disk.ts";
import { helm, NO_CLUSTER } from "../../../system/programs/programs.ts";
import { withScratch, writeFiles } from "../../../system/scratch.ts";
import { quote } from "../../../system/secrets.ts";
import { Downloads, type FetchSettings, loginsFor } from "../remote/fetching.ts";
import { type Chart, ChartError, readUnpacked, unpack } from "./chart.ts";

export interface RemoteChart {
  /** An HTTP repository, or the `oci://` address of the chart itself, with any tag or digest. */
  readonly url: string;
  readonly name?: string;
  /** A version or a range. helm resolves ranges with the library that Flux uses. */
  readonly version?: string;
  readonly plainHttp?: boolean;
}

const INDEX_BYTES = 128 * 1024 * 1024;
const EXACT_VERSION = /^v?\d+\.\d+\.\d+(-[\w.-]+)?(\+[\w.-]+)?$/;

/** The address without a password: credentials in a manifest are never sent anywhere. */
function addressOf(url: string): URL {
  const address = URL.canParse(url) ? new URL(url) : undefined;
  if (!address || !["http:", "https:", "oci:"].includes(address.protocol)) {
    throw new ChartError("its chart's address is not an http, https or oci URL");
  }
  address.username = address.password = "";
  return address;
}

const trimmed = (url: string): string => url.replace(/\/+$/, "");

/** Pulls each chart once, with the logins that helm has on this machine. */
export class ChartStore {
  readonly #settings: FetchSettings;
  readonly #charts = new Map<string, Promise<Chart>>();
  readonly #downloads = new Downloads();

  readonly #repositories = once(async (): Promise<unknown[]> => {
    const { exitCode, stdout } = await helm(["repo", "list", "--output=json"], {
      label: "helm repo list",
      seconds: 30,
      env: NO_CLUSTER,
    });
    return exitCode === 0 && stdout.trim() ? JSON.parse(stdout) : [];
  });

  constructor(settings: FetchSettings) {
    this.#settings = settings;
  }

  /** A version that cannot move may come from the cache directory, even with the network off. */
  #cachePath(remote: RemoteChart): string | undefined {
    const { chartCache } = this.#settings;
    const fixed = EXACT_VERSION.test(remote.version ?? "") || remote.url.includes("@sha256:");
    return chartCache && fixed ? resolve(chartCache, digest(remote.url, remote.name, remote.version)) : undefined;
  }

  canGet(remote: RemoteChart): boolean {
    return this.#settings.network || existsSync(this.#cachePath(remote) ?? "");
  }

  get(remote: RemoteChart): Promise<Chart> {
    return cached(this.#charts, JSON.stringify(remote), async () => {
      const path = this.#cachePath(remote);
      if (path && existsSync(path)) return readUnpacked(path);
      if (!this.#settings.network) throw new ChartError("its chart is not pulled, as the network is off");
      const chart = await withScratch("pull", (scratch) => this.#pull(remote, scratch));
      if (path) storeOnce(path, (directory) => writeFiles(join(directory, "chart"), chart));
      return chart;
    });
  }

  async #pull({ url, name = "", version, plainHttp }: RemoteChart, cwd: string): Promise<Chart> {
    const address = addressOf(url);
    const { host, protocol, href } = address;
    const seconds = Math.min(LIMITS.pullSeconds, this.#settings.seconds);
    const tooSlow = new ChartError(`${host} did not deliver its chart in ${seconds} seconds`);
    const env = {
      ...NO_CLUSTER,
      TMPDIR: cwd,
      ...loginsFor(address, plainHttp === true, cwd),
      HELM_REPOSITORY_CACHE: join(cwd, "cache"),
      HELM_CONTENT_CACHE: join(cwd, "content"),
    };
    const run = async (args: readonly string[]): Promise<void> => {
      const options = { label: "helm pull", seconds, cwd, env, fileBytes: INDEX_BYTES };
      const { exitCode, stderr } = await this.#downloads.run(host, tooSlow, () => helm(args, options));
      if (exitCode !== 0)
        throw new ChartError(`its chart cannot be pulled (${quote(stderr.replace(/^Error: /m, ""), 300)})`);
    };

    const known =
      protocol === "oci:"
        ? undefined
        : (await this.#repositories()).find((each) => trimmed(textAt(each, "url")) === trimmed(href));
    if (known) await run(["repo", "update", "--", textAt(known, "name")]);
    const source =
      protocol === "oci:"
        ? ["--", href]
        : known
          ? ["--", `${textAt(known, "name")}/${name}`]
          : [`--repo=${href}`, "--", name];
    mkdirSync(join(cwd, "packed"));
    await run([
      "pull",
      "--destination=packed",
      ...(version ? [`--version=${version}`] : []),
      ...(plainHttp ? ["--plain-http"] : []),
      ...source,
    ]);
    const [archive = ""] = readdirSync(join(cwd, "packed"));
    return unpack(readFileSync(join(cwd, "packed", archive)));
  }
}
