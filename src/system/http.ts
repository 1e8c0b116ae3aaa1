import { existsSync, readFileSync } from "node:fs";
import type { RequestOptions } from "node:https";
import { BlockList, isIPv4 } from "node:net";
import { getProxyUrl } from "@actions/http-client/lib/proxy";
import { once } from "es-toolkit";
import { GuardError } from "../model/errors.ts";
import { LIMITS, mebibytes } from "../model/limits.ts";
import { messageOf } from "./secrets.ts";

export interface Reply {
  readonly status: number;
  readonly headers: Readonly<Record<string, string | string[] | undefined>>;
  readonly body: Buffer;
}

export type Request = RequestOptions & { readonly mostBytes?: number; readonly proxy?: string };

/** The server was reached, and then fell silent or cut the connection. The same request may work a moment later. */
export class DroppedError extends GuardError {}

/** The server said nothing for as long as we could wait. */
export class SilenceError extends DroppedError {}

const DROPPED = ["ECONNRESET", "EPIPE", "ETIMEDOUT"];

/** The CA certificates to trust: Node's own, and the system's, which flux and kubectl trust too. */
export const trusted = once((): string[] => {
  const { SSL_CERT_FILE = "/etc/ssl/certs/ca-certificates.crt", NODE_EXTRA_CA_CERTS = "" } = process.env;
  const files = [SSL_CERT_FILE, NODE_EXTRA_CA_CERTS].filter(existsSync);
  return [...process.getBuiltinModule("node:tls").rootCertificates, ...files.map((file) => readFileSync(file, "utf8"))];
});

/** The environment's proxy for a URL. NO_PROXY can hold address ranges, as it can for flux. */
export function proxyFor(url: URL): string | undefined {
  const direct = new BlockList();
  const noProxy = process.env.no_proxy || process.env.NO_PROXY || "";
  for (const [, network = "", bits] of noProxy.matchAll(/([\d.]+)\/(\d+)/g))
    if (isIPv4(network) && Number(bits) <= 32) direct.addSubnet(network, Number(bits));
  return direct.check(url.hostname) ? undefined : getProxyUrl(url)?.href;
}

/**
 * Sends one request, within limits on time and size, and follows no redirect. We do not use `fetch`, since it takes no
 * proxy, CA or client certificate.
 */
export async function send(url: URL, options: Request, seconds: number, body?: string): Promise<Reply> {
  // Most checks send no request, so these modules are loaded only when one does.
  const [{ request: plain }, { request: secure }, { HttpProxyAgent, HttpsProxyAgent }] = await Promise.all([
    import("node:http"),
    import("node:https"),
    import("hpagent"),
  ]);
  return new Promise<Reply>((resolve, reject) => {
    const [open, Tunnel] = url.protocol === "https:" ? [secure, HttpsProxyAgent] : [plain, HttpProxyAgent];
    const proxy = options.proxy ?? proxyFor(url);
    const tunnel = proxy ? new Tunnel({ proxy }) : undefined;
    const { mostBytes = LIMITS.sourceBytes, agent = tunnel } = options;
    const headers = { "user-agent": "flux-prune-guard", ...options.headers };
    const request = open(url, { timeout: seconds * 1000, ...options, agent, headers }, (response) => {
      const chunks: Buffer[] = [];
      let bytes = 0;
      response.on("error", reject).on("data", (chunk: Buffer) => {
        bytes += chunk.length;
        if (bytes > mostBytes) stop(new Error(`its answer is larger than ${mebibytes(mostBytes)}`));
        else chunks.push(chunk);
      });
      response.on("end", () =>
        resolve({ status: response.statusCode ?? 0, headers: response.headers, body: Buffer.concat(chunks) }),
      );
    });
    // Reject here instead of waiting for an error event. A request that is destroyed while it waits for the proxy's
    // tunnel emits none.
    const stop = (why: Error): void => {
      reject(why);
      request.destroy();
    };
    const stopWaiting = (waited: number): void => stop(new SilenceError(`no answer in ${waited} seconds`));
    const timer = setTimeout(stopWaiting, seconds * 1000, seconds).unref();
    request
      .on("timeout", () => stopWaiting((options.timeout ?? seconds * 1000) / 1000))
      .on("error", reject)
      .on("close", () => clearTimeout(timer))
      .end(body);
  }).catch((error: unknown) => {
    const message = `${url.host} cannot be reached: ${messageOf(error)}.`;
    if (error instanceof SilenceError) throw new SilenceError(message);
    throw new (DROPPED.includes((error as NodeJS.ErrnoException).code ?? "") ? DroppedError : GuardError)(message);
  });
}

/**
 * A GET that follows redirects. After a redirect to another origin, only the Accept header is sent, since the others
 * can hold a login. That origin's WWW-Authenticate is dropped too, so that the caller does not answer it with the
 * login.
 */
export async function follow(url: URL, options: Request, seconds: number, hops = 10): Promise<Reply> {
  const start = Date.now();
  const reply = await send(url, options, seconds);
  if (!reply.headers.location || reply.status < 300 || hops === 0) return reply;
  const next = new URL(String(reply.headers.location), url);
  const { accept = "*/*" } = { ...options.headers } as Record<string, string>;
  const secondsLeft = Math.max(seconds - (Date.now() - start) / 1000, 0.001);
  if (next.origin === url.origin) return follow(next, options, secondsLeft, hops - 1);
  const foreign = await follow(next, { ...options, headers: { accept } }, secondsLeft, hops - 1);
  return { ...foreign, headers: { ...foreign.headers, "www-authenticate": undefined } };
}
