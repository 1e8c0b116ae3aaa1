// The few calls of the OCI distribution API that the gate needs. The flux CLI does not show an artifact's annotations.

import { createHash } from "node:crypto";
import { rootCertificates } from "node:tls";
import { GuardError } from "../../model/errors.ts";
import { fieldsAt, textAt } from "../../model/fields.ts";
import { idOf, specOf } from "../../model/objects.ts";
import { peekDocuments } from "../../model/yaml.ts";
import { follow, type Reply } from "../../system/http.ts";
import type { Access } from "./upstream.ts";

const MANIFESTS = [
  "application/vnd.oci.image.manifest.v1+json",
  "application/vnd.docker.distribution.manifest.v2+json",
].join(", ");

export const digestOf = (bytes: Buffer): string => `sha256:${createHash("sha256").update(bytes).digest("hex")}`;

function loginFor(host: string, secret: Readonly<Record<string, string>>): string | undefined {
  const [auths] = peekDocuments(secret[".dockerconfigjson"] ?? "", "the Secret").map((config) =>
    fieldsAt(config, "auths"),
  );
  const hostOf = (key: string): string =>
    key.replace(/^https?:\/\/|\/.*/g, "").replace(/^(index|registry-1)\.docker/, "docker");
  const [, entry] = Object.entries(auths ?? {}).find(([key]) => hostOf(key) === hostOf(host)) ?? [];
  const login =
    textAt(entry, "auth") ||
    Buffer.from(`${textAt(entry, "username")}:${textAt(entry, "password")}`).toString("base64");
  return entry ? `Basic ${login}` : undefined;
}

/** Gets a path below the source's repository, if it is there. */
export type Registry = (path: string) => Promise<Reply | undefined>;

export async function registryOf({ source, seconds, secretAt }: Access): Promise<Registry> {
  const spec = specOf(source);
  const [, host = "", name] = /^oci:\/\/([^/]+)\/(.+?)\/?$/.exec(textAt(spec, "url")) ?? [];
  if (!name) throw new GuardError(`The URL of ${idOf(source)} is not oci://HOST/NAME.`);
  const base = `${spec.insecure === true ? "http" : "https"}://${host.replace(/^docker\.io$/, "registry-1.docker.io")}/v2/${name}/`;
  const login = loginFor(host, await secretAt("secretRef"));
  const certificates = await secretAt("certSecretRef");
  const ca = certificates["ca.crt"] ?? certificates.caFile;
  const tls = { ca: ca && [...rootCertificates, ca], cert: certificates["tls.crt"], key: certificates["tls.key"] };
  const get = (url: URL, authorization?: string): Promise<Reply> =>
    follow(url, { ...tls, headers: { accept: MANIFESTS, ...(authorization ? { authorization } : {}) } }, seconds);

  async function answerTo(challenge: string): Promise<string | undefined> {
    const { realm, ...query } = Object.fromEntries(
      [...challenge.matchAll(/(realm|service|scope)="([^"]*)"/g)].map(([, key, value]) => [key, value]),
    );
    if (!/^bearer/i.test(challenge)) return login;
    const { status, body } = await get(new URL(`${realm}?${new URLSearchParams(query)}`), login);
    const answer: unknown = status === 200 ? JSON.parse(body.toString()) : {};
    return `Bearer ${textAt(answer, "token") || textAt(answer, "access_token")}`;
  }

  let authorization: string | undefined;
  return async (path) => {
    const url = new URL(path, base);
    if (url.origin !== new URL(base).origin)
      throw new GuardError(`The registry of ${idOf(source)} points at another host.`);
    let reply = await get(url, authorization);
    if (reply.status === 401) {
      authorization = await answerTo(String(reply.headers["www-authenticate"]));
      reply = await get(url, authorization);
    }
    if (reply.status === 200 || reply.status === 404) return reply.status === 200 ? reply : undefined;
    throw new GuardError(`The registry of ${idOf(source)} answered ${reply.status}. Check its secretRef.`);
  };
}
