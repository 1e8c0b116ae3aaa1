import { existsSync, statSync } from "node:fs";
import type { RequestOptions } from "node:https";
import { delimiter, dirname, resolve } from "node:path";
import { KubeConfig } from "@kubernetes/client-node/dist/config.js";
import { uniqBy, withTimeout } from "es-toolkit";
import pLimit from "p-limit";
import { GuardError } from "../../model/errors.ts";
import { at, type Fields, fieldsAt, listAt, textAt } from "../../model/fields.ts";
import { idOf, type KubeObject, keyOf, type ObjectRef, objectOf, objectsOf } from "../../model/objects.ts";
import { kindKey } from "../../model/scope.ts";
import { clip } from "../../model/text.ts";
import { proxyFor, send, trusted } from "../http.ts";
import { messageOf, quote } from "../secrets.ts";
import { logIn } from "./plugin.ts";
import { ForbiddenError, type ObjectReader } from "./reader.ts";

export class ConflictError extends GuardError {}

const REQUESTS_AT_ONCE = 8;

/** How the API server serves one kind. */
interface Resource {
  /** The path of its group and version, such as /apis/apps/v1. */
  readonly root: string;
  readonly plural: string;
  readonly namespaced: boolean;
}

/** Turns an RBAC refusal into an error that names the missing permission. Undefined for any other message. */
function refusalIn(message: string): ForbiddenError | undefined {
  const [, verb, resource, group, namespace] =
    /cannot (\w+) resource "([^"]+)" in API group "([^"]*)"(?: in the namespace "([^"]+)")?/.exec(message) ?? [];
  if (!verb) return undefined;
  const where = namespace ? ` in the namespace ${namespace}` : "";
  return new ForbiddenError(
    `The cluster's token lacks a permission: ${verb} on ${resource} in the API group "${group}"${where}. Add it to the role.`,
  );
}

function failureOf(status: number, message: string): GuardError {
  const reason = message ? ` (${clip(message, 300)})` : "";
  const advice =
    status === 429 || status >= 500
      ? "Try again, and check the API server's health if this goes on."
      : "Check the token's role, and any admission policy or proxy that could refuse the request.";
  return new GuardError(`The API server answered ${status}${reason}. ${advice}`);
}

function kubeConfigFor(context: string | undefined): KubeConfig {
  const config = new KubeConfig();
  try {
    const files = process.env.KUBECONFIG?.split(delimiter).filter(Boolean) ?? [];
    if (files.length === 0) config.loadFromDefault();
    // Merge the files as kubectl does: missing ones are skipped, and the first to define a name wins. The client's own
    // merge would throw on a missing file or a repeated name.
    for (const file of files.filter((each) => existsSync(each) && statSync(each).size > 0)) {
      const part = new KubeConfig();
      part.loadFromFile(file);
      // A credential plugin's relative path starts at the kubeconfig that names it.
      for (const { exec } of part.users)
        if (exec?.command?.includes("/")) exec.command = resolve(dirname(file), exec.command);
      config.clusters.push(...part.clusters);
      config.users.push(...part.users);
      config.contexts.push(...part.contexts);
      config.currentContext ||= part.currentContext;
    }
  } catch (error) {
    // Show only the error's code. The YAML parser's message quotes the file, and so perhaps a token.
    throw new GuardError(
      `The kubeconfig cannot be read (${textAt({ ...(error as object) }, "code") || "it is not valid"}). Check KUBECONFIG.`,
    );
  }
  if (context) config.setCurrentContext(context);
  // If it finds no configuration, the client makes up a context named "loaded-context" for localhost. Do not use that.
  const cluster = config.getCurrentCluster();
  if (!cluster || !URL.canParse(cluster.server) || config.getCurrentContext() === "loaded-context")
    throw new GuardError(
      "No cluster is configured. Run this in a pod, or name a kubeconfig with KUBECONFIG and --context.",
    );
  if (!cluster.proxyUrl && config.getCurrentContext() !== "inClusterContext")
    Object.assign(cluster, { proxyUrl: proxyFor(new URL(cluster.server)) });
  return config;
}

/** The API server, with the official client's configuration and credentials. Every request has a time limit. */
export class ApiServer implements ObjectReader {
  readonly #config: KubeConfig;
  readonly #seconds: number;
  readonly #limit = pLimit(REQUESTS_AT_ONCE);
  readonly #resources = new Map<string, Resource>();
  readonly #plugin: unknown;
  #loggedInUntil = Promise.resolve(0);

  constructor(context: string | undefined, seconds: number) {
    this.#config = kubeConfigFor(context);
    this.#seconds = seconds;
    this.#plugin = this.#config.getCurrentUser()?.exec;
    // Hide the credential plugin from the client, since we run it ourselves. plugin.ts says why.
    Object.assign(this.#config.getCurrentUser() ?? {}, { exec: undefined });
  }

  async #authorize(options: RequestOptions): Promise<void> {
    const [user, cluster] = [this.#config.getCurrentUser(), this.#config.getCurrentCluster()];
    // Requests queue here, so that one run of the plugin serves them all.
    if (this.#plugin && user && cluster)
      this.#loggedInUntil = this.#loggedInUntil
        .catch(() => 0)
        .then((until) => (until > Date.now() ? until : logIn(user, this.#plugin, cluster, this.#seconds)));
    await this.#loggedInUntil;
    await this.#config.applyToHTTPSOptions(Object.assign(options, { ca: trusted() }));
  }

  /** Sends one request. Returns its JSON answer, or undefined for a 404. */
  async #request(path: string, method = "GET", body?: Fields, type = "application/json"): Promise<Fields | undefined> {
    const options: RequestOptions = { method, headers: { accept: "application/json", "content-type": type } };
    const url = new URL(this.#config.getCurrentCluster()?.server.replace(/\/$/, "") + path);
    const reply = await this.#limit(async () => {
      await withTimeout(() => this.#authorize(options), this.#seconds * 1000).catch((error: unknown) => {
        // Leave out JSON.parse's message, which quotes the plugin's output and so perhaps a token.
        const why = error instanceof SyntaxError ? "its plugin gave no JSON" : quote(messageOf(error), 300);
        throw new GuardError(`The kubeconfig's credentials could not be loaded (${why}). Log in, or check KUBECONFIG.`);
      });
      return send(url, options, this.#seconds, body && JSON.stringify(body)).catch((error: unknown) => {
        throw new GuardError(
          `${messageOf(error)} Check that the API server is up, and that the kubeconfig has its address and CA.`,
        );
      });
    });
    if (reply.status === 404) return undefined;
    const answer: unknown = String(reply.headers["content-type"]).includes("json")
      ? JSON.parse(reply.body.toString())
      : {};
    if (reply.status < 300) return fieldsAt(answer);
    const message = textAt(answer, "message");
    if (reply.status === 401) throw new GuardError("The API server answered 401. Check the kubeconfig and its token.");
    if (reply.status === 409)
      throw new ConflictError(`The API server refused a write that conflicts with another (${message}). Try again.`);
    throw refusalIn(message) ?? failureOf(reply.status, message);
  }

  /** Asks the API server how it serves a kind. Undefined if it does not, as when the CRD is not installed. */
  async #discover(group: string, kind: string): Promise<Resource | undefined> {
    // A group lists its preferred version first.
    const apiVersions = group
      ? listAt(await this.#request(`/apis/${encodeURIComponent(group)}`), "versions").map((each) =>
          textAt(each, "groupVersion"),
        )
      : ["v1"];
    for (const apiVersion of apiVersions) {
      const root = group ? `/apis/${apiVersion}` : "/api/v1";
      // A subresource, such as pods/status, can have the same kind.
      const found = listAt(await this.#request(root), "resources").find(
        (each) => textAt(each, "kind") === kind && !textAt(each, "name").includes("/"),
      );
      if (found) return { root, plural: textAt(found, "name"), namespaced: at(found, "namespaced") === true };
    }
    return undefined;
  }

  /** The URL path of a kind's objects, such as /apis/apps/v1/namespaces/shop/deployments. */
  async #collectionOf({ group, kind, namespace }: Omit<ObjectRef, "name">): Promise<string | undefined> {
    const key = kindKey({ group, kind });
    const resource = this.#resources.get(key) ?? (await this.#discover(group, kind));
    if (!resource) return undefined;
    this.#resources.set(key, resource);
    const scope = resource.namespaced && namespace ? `/namespaces/${encodeURIComponent(namespace)}` : "";
    return `${resource.root}${scope}/${resource.plural}`;
  }

  async contextName(): Promise<string> {
    return this.#config.getCurrentContext();
  }

  async read(ref: ObjectRef): Promise<KubeObject | undefined> {
    const collection = await this.#collectionOf(ref);
    // An empty name, or one such as "..", would make the URL point at something other than one object.
    if (!collection || !/^[^./%]/.test(ref.name)) return undefined;
    const body = await this.#request(`${collection}/${encodeURIComponent(ref.name)}`);
    return body && objectOf(body);
  }

  async get(refs: readonly ObjectRef[]): Promise<Map<string, KubeObject>> {
    // Discover each kind first, or every one of the parallel reads below would do so again.
    for (const ref of uniqBy(refs, kindKey)) await this.#collectionOf(ref);
    const found = await Promise.all(
      refs.filter((ref) => this.#resources.has(kindKey(ref))).map((ref) => this.read(ref)),
    );
    return new Map(found.flatMap((object) => (object ? [[keyOf(object), object]] : [])));
  }

  /** Every object of a custom kind, in one namespace or in all. */
  async list(group: string, kind: string, namespace = ""): Promise<KubeObject[]> {
    const collection = await this.#collectionOf({ group, kind, namespace });
    return collection ? objectsOf(listAt(await this.#request(collection), "items")) : [];
  }

  async #patch(ref: ObjectRef, suffix: string, body: Fields, type: string): Promise<KubeObject> {
    const patched = await this.#request(`${await this.#collectionOf(ref)}/${ref.name}${suffix}`, "PATCH", body, type);
    if (!patched)
      throw new GuardError(`${idOf(ref)} is not in the cluster. Check its name, its namespace and --context.`);
    return objectOf(patched);
  }

  /** A server-side apply. It takes its fields from any other manager. */
  apply(body: Fields, manager: string): Promise<KubeObject> {
    return this.#patch(objectOf(body), `?fieldManager=${manager}&force=true`, body, "application/apply-patch+yaml");
  }

  patchStatus(ref: ObjectRef, body: Fields, query: Record<string, string>): Promise<KubeObject> {
    return this.#patch(ref, `/status?${new URLSearchParams(query)}`, body, "application/merge-patch+json");
  }

  async create(body: Fields): Promise<void> {
    await this.#request((await this.#collectionOf(objectOf(body))) ?? "", "POST", body);
  }
}
