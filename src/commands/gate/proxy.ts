// The proxy that a source's proxySecretRef names.

import { once } from "node:events";
import { type AddressInfo, createServer } from "node:net";
import { pipeline } from "node:stream";
import { SocksClient } from "socks";
import { SocksProxyAgent } from "socks-proxy-agent";
import { GuardError } from "../../model/errors.ts";
import { idOf, specOf } from "../../model/objects.ts";
import type { Request } from "../../system/http.ts";
import { keepSecret } from "../../system/secrets.ts";
import { session } from "../../system/session.ts";
import type { Access } from "./upstream.ts";

export interface SourceProxy {
  /**
   * The proxy's URL, always with its port, and with its password if it has a user. Otherwise git would assume another
   * port, or prompt for the password.
   */
  readonly address: string;
  readonly socks?: { type: 5; host: string; port: number; userId: string; password: string };
}

const PORTS: Readonly<Record<string, number>> = { "http:": 80, "https:": 443, "socks5:": 1080, "socks5h:": 1080 };

export async function proxyOf({ source, secretAt }: Access): Promise<SourceProxy | undefined> {
  if (!specOf(source).proxySecretRef) return undefined;
  const secret = await secretAt("proxySecretRef");
  const url = URL.parse(secret.address ?? "");
  if (!url?.hostname || !PORTS[url.protocol])
    throw new GuardError(
      `The Secret in the proxySecretRef of ${idOf(source)} needs an address that is an http, https or socks5 URL.`,
    );
  const [userId = "", password = ""] =
    secret.username === undefined
      ? [url.username, url.password].map(decodeURIComponent)
      : [secret.username, secret.password];
  keepSecret([password, encodeURIComponent(password)]);
  const login = userId && `${encodeURIComponent(userId)}:${encodeURIComponent(password)}@`;
  const [host, port] = [url.hostname, Number(url.port || PORTS[url.protocol])];
  const isSocks = url.protocol.startsWith("socks");
  return {
    // socks5h makes the proxy resolve host names, as it does for source-controller.
    address: `${isSocks ? "socks5h:" : url.protocol}//${login}${host}:${port}`,
    socks: isSocks ? { type: 5, host, port, userId, password } : undefined,
  };
}

export function requestThrough({ address, socks }: SourceProxy): Request {
  return socks ? { agent: new SocksProxyAgent(address) } : { proxy: address };
}

/**
 * ssh cannot use a SOCKS proxy by itself. This opens a loopback port that relays through the proxy until the pass ends,
 * and returns the ssh options that connect to it.
 */
export async function sshOptionsThrough(proxy: NonNullable<SourceProxy["socks"]>, url: URL): Promise<string[]> {
  const [host, port] = [url.hostname.replace(/^\[|\]$/g, ""), Number(url.port || 22)];
  const relay = createServer((client) => {
    client.on("error", () => client.destroy());
    SocksClient.createConnection({ command: "connect", proxy, destination: { host, port } }).then(
      ({ socket }) => pipeline(client, socket, client, () => {}),
      () => client.destroy(),
    );
  }).unref();
  session().cleanups.add(() => relay.close());
  await once(relay.listen(0, "127.0.0.1"), "listening");
  const { port: relayPort } = relay.address() as AddressInfo;
  // HostKeyAlias makes ssh look up the real server in known_hosts, and not 127.0.0.1.
  return ["HostName=127.0.0.1", `Port=${relayPort}`, `HostKeyAlias=${port === 22 ? host : `[${host}]:${port}`}`];
}
