import { existsSync } from "node:fs";
import { join, resolve } from "node:path";
import { once } from "es-toolkit";
import { cached } from "../../../model/collections.ts";
import { MachineError } from "../../../model/errors.ts";
import { type Fields, textAt } from "../../../model/fields.ts";
import { LIMITS } from "../../../model/limits.ts";
import { isVersion, newestIn } from "../../../model/semver.ts";
import { digest } from "../../../model/text.ts";
import { storeOnce } from "../../../system/disk.ts";
import { trusted } from "../../../system/http.ts";
import { writeFiles } from "../../../system/scratch.ts";
import { checkedUrl, Downloads, FetchError, type FetchSettings, reasonOf } from "../remote/fetching.ts";
import { helmLogins } from "../remote/logins.ts";
import { type Ask, HungError, OutageError, patienceWith } from "../remote/patience.ts";
import { Registry, withoutLoginInTheClear } from "../remote/registry.ts";
import { type Chart, ChartError, readUnpacked, unpack } from "./chart.ts";
import { ChartRepository } from "./repository.ts";

export interface RemoteChart {
  /** An HTTP repository, or the `oci://` address of the chart itself. */
  readonly url: string;
  readonly name?: string;
  /** A version or a range, for a HelmRepository or a dependency. */
  readonly version?: string;
  /** These two are an OCIRepository's. */
  readonly ref?: Fields;
  readonly layerSelector?: Fields;
  readonly insecure?: boolean;
}

/** For a range, a HelmRepository sees only the tags that helm lists: those with no `v` and no leading zero. */
async function tagOf(registry: Registry, range: string): Promise<string> {
  const listed = async (): Promise<string[]> =>
    (await registry.tags())
      .map((tag) => tag.replaceAll("_", "+"))
      .filter((tag) => /^((0|[1-9]\d*)(\.|$)){3}$/.test(tag.replace(/[-+].*/, "")));
  const version = isVersion(range) ? range : newestIn(range, await listed());
  if (!version) throw new FetchError(`no tag of it matches ${range}`);
  return version.replaceAll("+", "_");
}

/** Pulls each index and each chart once, with the logins that helm has on this machine. */
export class ChartStore {
  readonly #settings: FetchSettings;
  readonly #seconds: number;
  readonly #charts = new Map<string, Promise<Chart>>();
  /** Keyed by digest or archive URL, so that a range and an exact version of one chart share a download. */
  readonly #archives = new Map<string, Promise<Chart>>();
  readonly #repositories = new Map<string, ChartRepository>();
  readonly #downloads = new Downloads();
  readonly #logins = once(helmLogins);

  constructor(settings: FetchSettings) {
    this.#settings = settings;
    this.#seconds = Math.min(LIMITS.pullSeconds, settings.seconds);
  }

  /** Only a digest or an exact version is cached, since a range can resolve to another chart tomorrow. */
  #cachePath({ url, name, version = "", ref }: RemoteChart): string | undefined {
    const { chartCache } = this.#settings;
    const pin = textAt(ref, "digest");
    const wanted = textAt(ref, "semver") || textAt(ref, "tag").replace("_", "+") || version;
    if (!chartCache || !(pin || isVersion(wanted))) return undefined;
    return resolve(chartCache, pin ? digest(`${url}@${pin}`, name, undefined) : digest(url, name, wanted));
  }

  canGet(remote: RemoteChart): boolean {
    return this.#settings.network || existsSync(this.#cachePath(remote) ?? "");
  }

  get(remote: RemoteChart): Promise<Chart> {
    return cached(this.#charts, JSON.stringify(remote), async () => {
      const path = this.#cachePath(remote);
      if (path && existsSync(path)) return readUnpacked(path);
      if (!this.#settings.network)
        throw new ChartError("its chart is not pulled, as the network is off", "network-off");
      // Outside the catch, since a missing helm is no fault of the chart's.
      await this.#logins();
      const chart = await this.#pull(remote).catch((error: unknown) => {
        if (error instanceof ChartError || error instanceof OutageError || error instanceof MachineError) throw error;
        const obstacle = error instanceof FetchError ? error.obstacle : undefined;
        throw new ChartError(`its chart cannot be pulled (${reasonOf(error)})`, obstacle ?? "chart-not-pulled");
      });
      if (path) storeOnce(path, (directory) => writeFiles(join(directory, "chart"), chart));
      return chart;
    });
  }

  async #pull(remote: RemoteChart): Promise<Chart> {
    const address = checkedUrl(remote.url, ["http", "https", "oci"]);
    const tooSlow = new HungError(address.host, this.#seconds);
    return this.#downloads.run(address.host, tooSlow, () => {
      const ask = patienceWith(address.host, this.#seconds);
      return address.protocol === "oci:" ? this.#fromRegistry(remote, ask) : this.#fromRepository(address, remote, ask);
    });
  }

  async #fromRegistry(remote: RemoteChart, ask: Ask): Promise<Chart> {
    const { url, version, layerSelector } = remote;
    const login = withoutLoginInTheClear(remote.insecure, (await this.#logins()).registry);
    const registry = new Registry({ ...remote }, { seconds: this.#seconds, tls: { ca: trusted() }, login, ask });
    const ref = remote.ref ?? { tag: await tagOf(registry, version || "*") };
    const revision = textAt(ref, "digest") || (await registry.resolve(ref));
    return cached(this.#archives, JSON.stringify([url, revision, layerSelector]), async () => {
      const artifact = await registry.pull(revision);
      if (!artifact) throw new FetchError(`its registry has no such layer at ${revision}`);
      return unpack(artifact.layer);
    });
  }

  async #fromRepository(address: URL, { name = "", version }: RemoteChart, ask: Ask): Promise<Chart> {
    const { repositories } = await this.#logins();
    const repository = cached(
      this.#repositories,
      address.href.replace(/\/+$/, ""),
      () => new ChartRepository(address, repositories()),
    );
    const archive = await repository.locate(name, version || "*", ask);
    const [, url, tag] = /^(oci:.*):([^/]+)$/.exec(archive.href) ?? [];
    if (url) return this.#fromRegistry({ url, ref: { tag: tag?.replaceAll("+", "_") } }, ask);
    return cached(this.#archives, archive.href, async () => unpack(await repository.download(archive, ask)));
  }
}
