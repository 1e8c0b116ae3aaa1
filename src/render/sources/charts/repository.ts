// A client for an HTTP chart repository. We do not use `helm pull`, which would read the whole index again for each
// chart.

import { readFileSync } from "node:fs";
import { mapValues, once } from "es-toolkit";
import { at, fieldsAt, listAt, textAt, textsAt } from "../../../model/fields.ts";
import { newestIn } from "../../../model/semver.ts";
import { follow, trusted } from "../../../system/http.ts";
import { checkedUrl, FetchError } from "../remote/fetching.ts";
import type { Ask } from "../remote/patience.ts";
import { fieldsOfFile } from "./chart.ts";

const INDEX_BYTES = 128 * 1024 * 1024;

const trimmed = (url: string): string => url.replace(/\/+$/, "");

export class ChartRepository {
  readonly #address: URL;
  readonly #login: unknown;

  /**
   * Each chart's versions, latest `created` first. Of versions that differ only in build metadata, Flux takes that one.
   */
  readonly #index = once(async (ask: Ask) => {
    const index = fieldsOfFile(await this.download(this.#urlOf("index.yaml"), ask, INDEX_BYTES), "index.yaml");
    return mapValues(fieldsAt(index, "entries"), (entries) =>
      listAt(entries)
        .map((entry) => ({
          version: textAt(entry, "version"),
          url: textsAt(entry, "urls")[0],
          created: Date.parse(textAt(entry, "created")) || 0,
        }))
        .sort((a, b) => b.created - a.created),
    );
  });

  /** `logins` are the entries of helm's repositories.yaml. */
  constructor(address: URL, logins: readonly unknown[]) {
    this.#address = address;
    this.#login = logins.find((each) => trimmed(textAt(each, "url")) === trimmed(address.href));
  }

  /** A relative URL keeps the repository's query, which can hold a token. */
  #urlOf(path: string): URL {
    if (URL.canParse(path)) return checkedUrl(path, ["http", "https", "oci"]);
    const { origin, pathname, search } = this.#address;
    return Object.assign(new URL(path, `${origin}${trimmed(pathname)}/`), { search });
  }

  /**
   * The URL of the version that Flux picks: one that is spelled exactly like `range`, or else the newest in the range.
   */
  async locate(name: string, range: string, ask: Ask): Promise<URL> {
    const index = await this.#index(ask);
    const entries = (Object.hasOwn(index, name) && index[name]) || [];
    const versions = entries.map(({ version }) => version);
    const picked = versions.includes(range) ? range : newestIn(range, versions);
    const url = entries.find(({ version }) => version === picked)?.url;
    if (!url) throw new FetchError(`its repository has no version of ${name} that matches ${range}`);
    return this.#urlOf(url);
  }

  async download(url: URL, ask: Ask, mostBytes?: number): Promise<Buffer> {
    const isOurs = url.origin === this.#address.origin || at(this.#login, "pass_credentials_all") === true;
    const text = (key: string): string => textAt(this.#login, key);
    const file = (key: string): Buffer | undefined => (text(key) ? readFileSync(text(key)) : undefined);
    const basic = Buffer.from(`${text("username")}:${text("password")}`).toString("base64");
    const options = {
      mostBytes,
      headers: isOurs && text("password") ? { authorization: `Basic ${basic}` } : {},
      ca: [...trusted(), file("caFile") ?? []].flat(),
      cert: file("certFile"),
      key: file("keyFile"),
      rejectUnauthorized: at(this.#login, "insecure_skip_tls_verify") !== true,
    };
    const { status, body } = await ask((limits, seconds) => follow(url, { ...options, ...limits }, seconds));
    if (status !== 200) throw new FetchError(`${url.host} answered ${status} for ${url.pathname}`);
    return body;
  }
}
