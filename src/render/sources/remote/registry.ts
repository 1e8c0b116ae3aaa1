// The few calls of the OCI distribution API that sources need. The flux CLI does not show an artifact's annotations.

import { createHash } from "node:crypto";
import { once } from "es-toolkit";
import { at, type Fields, fieldsAt, listAt, textAt, textsAt } from "../../../model/fields.ts";
import { LIMITS } from "../../../model/limits.ts";
import { newestIn } from "../../../model/semver.ts";
import { follow, type Reply, type Request, send } from "../../../system/http.ts";
import { filesInArchive } from "../../../system/programs/archive.ts";
import { checkedUrl, FetchError, LOOPBACK, TOO_LARGE } from "./fetching.ts";
import type { Ask } from "./patience.ts";

const accept = [
  "application/vnd.oci.image.manifest.v1+json",
  "application/vnd.oci.image.index.v1+json",
  "application/vnd.docker.distribution.manifest.v2+json",
  "application/vnd.docker.distribution.manifest.list.v2+json",
].join(", ");

const CHART_LAYER = "application/vnd.cncf.helm.chart.content.v1.tar+gzip";

const digestOf = (bytes: Buffer): string => `sha256:${createHash("sha256").update(bytes).digest("hex")}`;
const jsonOf = (reply?: Reply): unknown => (reply?.status === 200 ? JSON.parse(reply.body.toString()) : {});

export class RateLimitError extends FetchError {}

function unlessLimited(reply: Reply, { host }: URL): Reply {
  if (reply.status === 429) throw new RateLimitError(`${host} answered 429, as its rate limit is reached`);
  return reply;
}

/**
 * From a multi-platform index, source-controller takes the first entry that passes this, whatever machine it runs on.
 */
const isDefaultPlatform = (entry: unknown): boolean =>
  !at(entry, "platform") ||
  (textAt(entry, "platform", "os") === "linux" && textAt(entry, "platform", "architecture") === "amd64");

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
  readonly tls: Request;
  /** Without it, each request is sent once, and has all the `seconds` to itself. */
  readonly ask?: Ask;
  /** The host's entry, as in the `auths` of a Docker config. It is asked for when the registry wants a login. */
  readonly login: (host: string) => Promise<unknown>;
}

/**
 * A change could set `insecure: true` to have this machine's login sent over plain HTTP. Only localhost gets it then.
 */
export const withoutLoginInTheClear =
  (insecure: unknown, login: RegistryAccess["login"]): RegistryAccess["login"] =>
  async (host) =>
    insecure === true && !LOOPBACK.test(host.replace(/:\d+$/, "")) ? undefined : login(host);

/** A `semverFilter` is a Go regular expression, so it is run with RE2 and not with JavaScript's engine. */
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
  readonly #ask: Ask;
  #authorization: { authorization?: string } = {};

  constructor(spec: Fields, access: RegistryAccess) {
    const { host, pathname } = checkedUrl(textAt(spec, "url"), ["oci"]);
    const server = host.replace(/^docker\.io$/, "registry-1.docker.io");
    this.#base = new URL(`${spec.insecure === true ? "http" : "https"}://${server}/v2${pathname.replace(/\/?$/, "/")}`);
    this.#spec = spec;
    this.#access = access;
    this.#ask = access.ask ?? ((attempt) => attempt({}, access.seconds));
    this.#login = once(() => access.login(host));
  }

  /**
   * The Authorization header for a `WWW-Authenticate` challenge: the login itself, or a token that it is traded for.
   */
  async #answerTo(challenge: string): Promise<{ authorization?: string }> {
    const { tls } = this.#access;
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
    const reply = await this.#ask((limits, seconds) =>
      refresh_token
        ? send(new URL(realm), { ...post, ...limits }, seconds, `${form}`)
        : follow(url, { ...tls, ...limits, headers: basic }, seconds),
    );
    const answer = jsonOf(unlessLimited(reply, url));
    return { authorization: `Bearer ${textAt(answer, "token") || textAt(answer, "access_token")}` };
  }

  /** Logs in if the registry asks for it. It gives undefined for a 404, and for a HEAD that is refused. */
  async #get(path: string, method = "GET", hasLoggedIn = false): Promise<Reply | undefined> {
    const { tls } = this.#access;
    const url = new URL(path, this.#base);
    if (url.origin !== this.#base.origin) throw new FetchError("its registry points at another host");
    const options = { ...tls, method, headers: { accept, ...this.#authorization } };
    const reply = await this.#ask((limits, seconds) => follow(url, { ...options, ...limits }, seconds)).catch(
      (error: unknown) => {
        // Like Flux, fall back to plain HTTP if a registry on this machine does not speak TLS.
        if (!LOOPBACK.test(url.hostname) || url.protocol === "http:" || !String(error).includes("EPROTO")) throw error;
        this.#base.protocol = "http:";
      },
    );
    if (!reply) return this.#get(path, method);
    unlessLimited(reply, url);
    if (reply.status === 200) return reply;
    if (reply.status === 404) return undefined;
    const needsLogin = reply.status === 401 && !hasLoggedIn;
    if (!needsLogin && method === "HEAD") return undefined;
    if (!needsLogin)
      throw new FetchError(
        `${url.host} answered ${reply.status}${[401, 403].includes(reply.status) ? ", access denied" : ""}`,
      );
    this.#authorization = await this.#answerTo(String(reply.headers["www-authenticate"]));
    return this.#get(path, method, true);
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

  /**
   * An OCI tag cannot hold `+`, so helm pushes version `1.0.0+2` as `1.0.0_2`. Flux turns the `_` back into `+` only if
   * the `layerSelector` names a chart's layer.
   */
  async #newestTag(range: string, filter: string): Promise<string | undefined> {
    const isChart = textAt(this.#spec, "layerSelector", "mediaType") === CHART_LAYER;
    const tags = await filtered(await this.tags(), filter);
    return newestIn(range, isChart ? tags.map((tag) => tag.replaceAll("_", "+")) : tags)?.replaceAll("+", "_");
  }

  /** The digest that a ref's range, or else its tag, stands for now. */
  async resolve(ref: Fields): Promise<string> {
    const range = textAt(ref, "semver");
    const tag = range ? await this.#newestTag(range, textAt(ref, "semverFilter")) : textAt(ref, "tag") || "latest";
    if (!tag) throw new FetchError(`no tag of it matches ${range}`);
    const path = `manifests/${encodeURIComponent(tag)}`;
    // Registries count a GET against their limit on pulls. Like Flux, use one only if HEAD gives no digest.
    const digest = String((await this.#get(path, "HEAD"))?.headers["docker-content-digest"]);
    if (/^sha256:[0-9a-f]{64}$/.test(digest)) return digest;
    const reply = await this.#get(path);
    if (!reply) throw new FetchError(`its registry has no tag ${tag}`);
    return digestOf(reply.body);
  }

  /** An artifact's annotations and selected layer, each checked against its digest, if they are there. */
  async pull(revision: string): Promise<{ annotations: Fields; layer: Buffer } | undefined> {
    const checked = async (folder: string, wanted: string): Promise<Reply | undefined> => {
      const reply = /^sha256:\w+$/.test(wanted) ? await this.#get(`${folder}/${wanted}`) : undefined;
      if (reply && digestOf(reply.body) !== wanted)
        throw new FetchError(`its registry gave other content for ${wanted}`);
      return reply;
    };
    const manifest = jsonOf(await checked("manifests", revision));
    if (at(manifest, "manifests")) {
      const entry = listAt(manifest, "manifests").find(isDefaultPlatform);
      if (!entry) throw new FetchError(`its index ${revision} has nothing for linux/amd64`);
      const child = await this.pull(textAt(entry, "digest"));
      return child && { ...child, annotations: { ...fieldsAt(manifest, "annotations"), ...child.annotations } };
    }
    const type = textAt(this.#spec, "layerSelector", "mediaType");
    const layers = listAt(manifest, "layers");
    // A signed chart's first layer can be its provenance.
    const layer =
      layers.find((each) => textAt(each, "mediaType") === (type || CHART_LAYER)) ?? (type ? undefined : layers[0]);
    const blob = await checked("blobs", textAt(layer, "digest"));
    return blob && { annotations: fieldsAt(manifest, "annotations"), layer: blob.body };
  }
}
