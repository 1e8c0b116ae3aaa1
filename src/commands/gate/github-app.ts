// Logs in as a GitHub App's installation, with the same Secret as source-controller.

import { sign } from "node:crypto";
import { attempt } from "es-toolkit";
import { GuardError } from "../../model/errors.ts";
import { at, textAt } from "../../model/fields.ts";
import { idOf } from "../../model/objects.ts";
import { digest } from "../../model/text.ts";
import { type Request, send, trusted } from "../../system/http.ts";
import { keepSecret, messageOf } from "../../system/secrets.ts";
import { requestThrough, type SourceProxy } from "./proxy.ts";
import type { Access, SecretData } from "./upstream.ts";

/**
 * The token of each source. One lasts an hour, so it is reused until 15 minutes before it expires, or until the Secret
 * changes.
 */
const tokens = new Map<string, { secretDigest: string; token: string; until: number }>();

function jwtOf(appId: string, key: string): string {
  // GitHub's clock may be behind ours.
  const iat = Math.floor(Date.now() / 1000) - 60;
  const text = [
    { alg: "RS256", typ: "JWT" },
    { iss: appId, iat, exp: iat + 300 },
  ]
    .map((part) => Buffer.from(JSON.stringify(part)).toString("base64url"))
    .join(".");
  return `${text}.${sign("sha256", Buffer.from(text), key).toString("base64url")}`;
}

async function newToken({ source, seconds }: Access, secret: SecretData, proxy?: SourceProxy): Promise<unknown> {
  const refuse = (what: string): never => {
    throw new GuardError(`The GitHub App of ${idOf(source)} cannot log in: ${what}.`);
  };
  const { githubAppID: appId, githubAppInstallationID: id, githubAppInstallationOwner: owner = "" } = secret;
  const hasExactlyOne = Boolean(id) !== Boolean(owner);
  if (!appId || !hasExactlyOne)
    return refuse("its Secret needs githubAppID, and one of githubAppInstallationID and githubAppInstallationOwner");
  const base = URL.parse((secret.githubAppBaseURL || "https://api.github.com").replace(/\/?$/, "/"));
  if (!base || !/^https?:$/.test(base.protocol))
    return refuse("its githubAppBaseURL is not an http or https URL. Correct it in the Secret");
  const [, jwt] = attempt(() => jwtOf(appId, secret.githubAppPrivateKey ?? ""));
  if (!jwt)
    return refuse(
      "its githubAppPrivateKey is not a private key in PEM. Put the whole .pem file from GitHub in the Secret",
    );
  const ca = secret["ca.crt"] ?? secret.caFile;
  const request: Request = {
    ...(proxy && requestThrough(proxy)),
    ca: ca ? [...trusted(), ca] : trusted(),
    cert: secret["tls.crt"],
    key: secret["tls.key"],
    headers: { accept: "application/vnd.github+json", authorization: `Bearer ${jwt}` },
  };
  // Tries each path in turn, and returns the first successful answer.
  const ask = async (method: string, ...paths: string[]): Promise<unknown> => {
    const { status, body } = await send(new URL(paths[0] ?? "", base), { ...request, method }, seconds).catch(
      (error: unknown) =>
        refuse(`${messageOf(error)} Check the Secret's githubAppBaseURL, and that the gate can reach it`),
    );
    if (status >= 300 && paths.length > 1) return ask(method, ...paths.slice(1));
    if (status >= 300) refuse(`${base.host} answered ${status}. Check the app's ID, key and installation`);
    return attempt(() => JSON.parse(body.toString()))[1];
  };
  // The Secret does not say whether the owner is an organisation or a user.
  const lookups = ["orgs", "users"].map((kind) => `${kind}/${encodeURIComponent(owner)}/installation`);
  const installation = Number(id || at(await ask("GET", ...lookups), "id"));
  const answer = await ask("POST", `app/installations/${installation}/access_tokens`);
  return textAt(answer, "token") ? answer : refuse(`${base.host} gave no token. Check its githubAppBaseURL`);
}

export async function appLogin(access: Access, secret: SecretData, proxy?: SourceProxy): Promise<SecretData> {
  const secretDigest = digest(secret);
  let cached = tokens.get(idOf(access.source));
  if (cached?.secretDigest !== secretDigest || !(Date.now() < cached.until)) {
    const answer = await newToken(access, secret, proxy);
    cached = {
      secretDigest,
      token: textAt(answer, "token"),
      until: Date.parse(textAt(answer, "expires_at")) - 15 * 60_000,
    };
    tokens.set(idOf(access.source), cached);
  }
  keepSecret([cached.token]);
  return { username: "x-access-token", password: cached.token, bearerToken: "" };
}
