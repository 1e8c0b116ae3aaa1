// The few calls of the OCI distribution API that sources need. The flux CLI does not show an artifact's annotations.

import { createHash } from "node:crypto";
import type { RequestOptions } from "node:https";
import { once } from "es-toolkit";
import { at, type Fields, fieldsAt, listAt, textAt, textsAt } from "../../../model/fields.ts";
import { LIMITS } from "../../../model/limits.ts";
import { newestIn } from "../../../model/semver.ts";
import { follow, type Reply, send } from "../../../system/http.ts";
import { filesInArchive } from "../../../system/programs/archive.ts";
import { checkedUrl, FetchError, LOOPBACK, TOO_LARGE } from "./fetching.ts";

const accept = "application/vnd.oci.image.manifest.v1+json, application/vnd.docker.distribution.manifest.v2+json";

const CHART_LAYER = "application/vnd.cncf.helm.chart.content.v1.tar+gzip";

const digestOf = (bytes: Buffer): string => `sha256:${createHash("sha256").update(bytes).digest("hex")}`;
const jsonOf = (reply?: Reply): unknown => (reply?.status === 200 ? JSON.parse(reply.body.toString()) : {});

/** A host's entry in the `auths` or `credHelpers` of a Docker config. */
export function entryFor(host: string, entries: Fields): unknown {
  const hostOf = (key: string): string =>
    key.replace(/^https?:\/\/|\/.*/g, "").replace(/^(index|registry-1)\.docker/, "docker");
  return Object.entries(entries).find(([key]) => hostOf(key) === hostOf(host))?.[1];
}

export const filesInLayer = (layer: Buffer): Promise<Map<string, Buffer>> =>
  filesInArchive(layer, LIMITS.sourceBytes).catch((error: unknown) => {
    throw new FetchError(error instanceof RangeError ? TOO_LARGE : "its layer is not a gzip archive");
  });

export interface RegistryAccess {
  readonly seconds: number;
  readonly tls: RequestOptions;
  /** The host's entry, as in the `auths` of a Docker config. It is asked for when the registry wants a login. */
  readonly login: (host: string) => Promise<unknown>;
}

/** A change that asks for plain HTTP must not get this machine's logins sent in the clear. */
export const withoutLoginInTheClear =
  (insecure: unknown, login: RegistryAccess["login"]): RegistryAccess["login"] =>
  async (host) =>
    insecure === true && !LOOPBACK.test(host.replace(/:\d+$/, "")) ? undefined : login(host);

/** A `semverFilter` has Go's syntax. */
async function filtered(tags: string[], filter: string): Promise<string[]> {
  if (!filter) return tags;
  const { RE2JS } = await import("re2js");
  try {
    const pattern = RE2JS.compile(filter);
    return tags.filter((tag) => pattern.matcher(tag).find());
  } catch {
    throw new FetchError("its semverFilter is not a valid regular expression");
  }
}

/** The repository that an OCIRepository's spec names. */
export class Registry {
  readonly #spec: Fields;
  readonly #access: RegistryAccess;
  readonly #base: URL;
  readonly #login: () => Promise<unknown>;
  #authorization: { authorization?: string } = {};
  /** The manifest last resolved. Registries count each request for one as a pull. */
  #resolved?: Reply;

  constructor(spec: Fields, access: RegistryAccess) {
    const { host, pathname } = checkedUrl(textAt(spec, "url"), ["oci"]);
    const server = host.replace(/^docker\.io$/, "registry-1.docker.io");
    this.#base = new URL(`${spec.insecure === true ? "http" : "https"}://${server}/v2${pathname.replace(/\/?$/, "/")}`);
    this.#spec = spec;
    this.#access = access;
    this.#login = once(() => access.login(host));
  }

  async #answerTo(challenge: string): Promise<{ authorization?: string }> {
    const { tls, seconds } = this.#access;
    const login = await this.#login();
    const pair = Buffer.from(`${textAt(login, "username")}:${textAt(login, "password")}`).toString("base64");
    const basic =
      at(login, "auth") || at(login, "password") ? { authorization: `Basic ${textAt(login, "auth") || pair}` } : {};
    if (!/^bearer/i.test(challenge)) return basic;
    const { realm, ...query } = Object.fromEntries(
      [...challenge.matchAll(/(realm|service|scope)="([^"]*)"/g)].map(([, key, value]) => [key, value]),
    );
    const url = new URL(`${realm}?${new URLSearchParams(query)}`);
    if (![this.#base.protocol, "https:"].includes(url.protocol))
      throw new FetchError("its registry asks for a login in the clear");
    const refresh_token = textAt(login, "identitytoken");
    const form = new URLSearchParams({
      ...query,
      grant_type: "refresh_token",
      client_id: "flux-prune-guard",
      refresh_token,
    });
    const post = { ...tls, method: "POST", headers: { "content-type": "application/x-www-form-urlencoded" } };
    const answer = jsonOf(
      await (refresh_token
        ? send(new URL(realm), post, seconds, `${form}`)
        : follow(url, { ...tls, headers: basic }, seconds)),
    );
    return { authorization: `Bearer ${textAt(answer, "token") || textAt(answer, "access_token")}` };
  }

  async #get(path: string, again = false): Promise<Reply | undefined> {
    const { tls, seconds } = this.#access;
    const url = new URL(path, this.#base);
    if (url.origin !== this.#base.origin) throw new FetchError("its registry points at another host");
    const reply = await follow(url, { ...tls, headers: { accept, ...this.#authorization } }, seconds).catch(
      (error: unknown) => {
        // Like Flux, it lets a registry on this machine go without TLS.
        if (!LOOPBACK.test(url.hostname) || url.protocol === "http:" || !String(error).includes("EPROTO")) throw error;
        this.#base.protocol = "http:";
      },
    );
    if (!reply) return this.#get(path);
    if (reply.status === 200 || reply.status === 404) return reply.status === 200 ? reply : undefined;
    if (reply.status !== 401 || again)
      throw new FetchError(
        `${url.host} answered ${reply.status}${[401, 403].includes(reply.status) ? ", access denied" : ""}`,
      );
    this.#authorization = await this.#answerTo(String(reply.headers["www-authenticate"]));
    return this.#get(path, true);
  }

  async tags(): Promise<string[]> {
    const tags: string[] = [];
    for (let path: string | undefined = "tags/list", page = 0; path && page < 1000; page++) {
      const reply: Reply | undefined = await this.#get(path);
      tags.push(...textsAt(jsonOf(reply), "tags"));
      path = /<([^>]+)>/.exec(String(reply?.headers.link))?.[1];
    }
    return tags;
  }

  /** A tag cannot hold `+`, so helm writes `_`. Flux reads that back only where a chart's layer is selected. */
  async #newestTag(range: string, filter: string): Promise<string | undefined> {
    const isChart = textAt(this.#spec, "layerSelector", "mediaType") === CHART_LAYER;
    const tags = await filtered(await this.tags(), filter);
    return newestIn(range, isChart ? tags.map((tag) => tag.replaceAll("_", "+")) : tags)?.replaceAll("+", "_");
  }

  /** The digest that a ref's range, or else its tag, stands for now. */
  async resolve(ref: Fields): Promise<string> {
    const range = textAt(ref, "semver");
    const tag = range ? await this.#newestTag(range, textAt(ref, "semverFilter")) : textAt(ref, "tag") || "latest";
    const reply = tag && (await this.#get(`manifests/${encodeURIComponent(tag)}`));
    if (!reply) throw new FetchError(tag ? `its registry has no tag ${tag}` : `no tag of it matches ${range}`);
    this.#resolved = reply;
    return digestOf(reply.body);
  }

  /** An artifact's annotations and selected layer, each checked against its digest, if they are there. */
  async pull(revision: string): Promise<{ annotations: Fields; layer: Buffer } | undefined> {
    const checked = async (folder: string, wanted: string): Promise<Reply | undefined> => {
      if (this.#resolved && digestOf(this.#resolved.body) === wanted) return this.#resolved;
      const reply = /^sha256:\w+$/.test(wanted) ? await this.#get(`${folder}/${wanted}`) : undefined;
      if (reply && digestOf(reply.body) !== wanted)
        throw new FetchError(`its registry gave other content for ${wanted}`);
      return reply;
    };
    const manifest = jsonOf(await checked("manifests", revision));
    const type = textAt(this.#spec, "layerSelector", "mediaType");
    const layers = listAt(manifest, "layers");
    // A signed chart's first layer can be its provenance.
    const layer =
      layers.find((each) => textAt(each, "mediaType") === (type || CHART_LAYER)) ?? (type ? undefined : layers[0]);
    const blob = await checked("blobs", textAt(layer, "digest"));
    return blob && { annotations: fieldsAt(manifest, "annotations"), layer: blob.body };
  }
}
