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
    // As in kubectl, the first file to name a thing wins. The client's own merge refuses repeats and missing files.
    for (const file of files.filter((each) => existsSync(each) && statSync(each).size > 0)) {
      const part = new KubeConfig();
      part.loadFromFile(file);
      for (const { exec } of part.users)
        if (exec?.command?.includes("/")) exec.command = resolve(dirname(file), exec.command);
      config.clusters.push(...part.clusters);
      config.users.push(...part.users);
      config.contexts.push(...part.contexts);
      config.currentContext ||= part.currentContext;
    }
  } catch (error) {
    // A parser's message can quote a token.
    throw new GuardError(
      `The kubeconfig cannot be read (${textAt({ ...(error as object) }, "code") || "it is not valid"}). Check KUBECONFIG.`,
    );
  }
  if (context) config.setCurrentContext(context);
  // With no configuration at all, the client makes up one for a local port.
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
  readonly #resources = new Map<string, { apiVersion: string; plural: string; namespaced: boolean }>();
  readonly #plugin: unknown;
  #loggedInUntil = Promise.resolve(0);

  constructor(context: string | undefined, seconds: number) {
    this.#config = kubeConfigFor(context);
    this.#seconds = seconds;
    this.#plugin = this.#config.getCurrentUser()?.exec;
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

  /** The answer, or undefined for what is not there. */
  async #request(path: string, method = "GET", body?: Fields, type = "application/json"): Promise<Fields | undefined> {
    const options: RequestOptions = { method, headers: { accept: "application/json", "content-type": type } };
    const url = new URL(this.#config.getCurrentCluster()?.server.replace(/\/$/, "") + path);
    const reply = await this.#limit(async () => {
      await withTimeout(() => this.#authorize(options), this.#seconds * 1000).catch((error: unknown) => {
        // A parser's message can quote a token.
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

  async #collectionOf({ group, kind, namespace }: Omit<ObjectRef, "name">): Promise<string | undefined> {
    const key = kindKey({ group, kind });
    const rootOf = (apiVersion: string): string => (group ? `/apis/${apiVersion}` : "/api/v1");
    // A group lists its preferred version first.
    const served = async (): Promise<string[]> =>
      group
        ? listAt(await this.#request(`/apis/${encodeURIComponent(group)}`), "versions").map((each) =>
            textAt(each, "groupVersion"),
          )
        : ["v1"];
    for (const apiVersion of this.#resources.has(key) ? [] : await served()) {
      const found = listAt(await this.#request(rootOf(apiVersion)), "resources").find(
        (each) => textAt(each, "kind") === kind && !textAt(each, "name").includes("/"),
      );
      if (!found) continue;
      this.#resources.set(key, {
        apiVersion,
        plural: textAt(found, "name"),
        namespaced: at(found, "namespaced") === true,
      });
      break;
    }
    const resource = this.#resources.get(key);
    return (
      resource &&
      `${rootOf(resource.apiVersion)}${resource.namespaced && namespace ? `/namespaces/${encodeURIComponent(namespace)}` : ""}/${resource.plural}`
    );
  }

  async contextName(): Promise<string> {
    return this.#config.getCurrentContext();
  }

  async read(ref: ObjectRef): Promise<KubeObject | undefined> {
    const collection = await this.#collectionOf(ref);
    const body =
      collection && /^[^./%]/.test(ref.name)
        ? await this.#request(`${collection}/${encodeURIComponent(ref.name)}`)
        : undefined;
    return body && objectOf(body);
  }

  async get(refs: readonly ObjectRef[]): Promise<Map<string, KubeObject>> {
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
