// Makes git log in with the credentials of a source's Secret. They go into the environment and into private files,
// never into a command line, which other processes can read.

import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { mapValues, pickBy } from "es-toolkit";
import { GuardError } from "../../model/errors.ts";
import { idOf, specOf } from "../../model/objects.ts";
import { shellQuote } from "../../model/text.ts";
import { NO_PROMPTS } from "../../render/sources/remote/git.ts";
import { run } from "../../system/programs/run.ts";
import { scratchDirectory } from "../../system/scratch.ts";
import { keepSecret } from "../../system/secrets.ts";
import { appLogin } from "./github-app.ts";
import { proxyOf, type SourceProxy, sshOptionsThrough } from "./proxy.ts";
import type { Access, SecretData } from "./upstream.ts";

type Environment = Record<string, string>;

function privateFile(content: string, mode = 0o600): string {
  const file = join(scratchDirectory("login"), "file");
  writeFileSync(file, `${content.trimEnd()}\n`, { mode });
  return file;
}

async function overSsh(
  { source, seconds }: Access,
  url: URL,
  { identity, known_hosts, password }: SecretData,
  proxy?: SourceProxy,
): Promise<Environment> {
  if (!identity || !known_hosts)
    throw new GuardError(
      `The Secret of ${idOf(source)} lacks identity or known_hosts. An SSH URL needs both, so add them to the Secret that spec.secretRef names.`,
    );
  if (proxy && !proxy.socks)
    throw new GuardError(
      `${idOf(source)} has an SSH URL, so its proxy must be socks5. Change the address in the Secret that spec.proxySecretRef names, or use an https URL.`,
    );
  const key = privateFile(identity);
  if (password) {
    // Decrypt the key first, so that ssh never prompts, and a wrong password gives a different error from a key that
    // the server refuses.
    const env = { ...NO_PROMPTS, SSH_ASKPASS: privateFile("#!/bin/sh\nprintenv PASSWORD", 0o700), PASSWORD: password };
    const { exitCode } = await run("ssh-keygen", ["-p", "-N", "", "-f", key], { label: "ssh-keygen", seconds, env });
    if (exitCode !== 0)
      throw new GuardError(
        `The Secret of ${idOf(source)} has an identity that its password does not open. Check both keys of the Secret.`,
      );
  }
  const options = [
    "BatchMode=yes",
    "IdentitiesOnly=yes",
    "StrictHostKeyChecking=yes",
    `UserKnownHostsFile=${privateFile(known_hosts)}`,
    `IdentityFile=${key}`,
    ...(proxy?.socks ? await sshOptionsThrough(proxy.socks, url) : []),
  ];
  return { GIT_SSH_COMMAND: ["ssh -F /dev/null", ...options.map((each) => `-o ${shellQuote(each)}`)].join(" ") };
}

function overHttp(url: URL, secret: SecretData, proxy?: SourceProxy): Environment {
  const {
    bearerToken,
    username = decodeURIComponent(url.username),
    password = decodeURIComponent(url.password),
  } = secret;
  const basic = Buffer.from(`${username}:${password}`).toString("base64");
  keepSecret([basic]);
  const authorization = bearerToken ? `Bearer ${bearerToken.trim()}` : (username || password) && `Basic ${basic}`;
  const files = {
    GIT_SSL_CAINFO: secret["ca.crt"] ?? secret.caFile,
    GIT_SSL_CERT: secret["tls.crt"],
    GIT_SSL_KEY: secret["tls.key"],
  };
  const header = {
    GIT_CONFIG_COUNT: "1",
    GIT_CONFIG_KEY_0: `http.${url.origin}/.extraheader`,
    GIT_CONFIG_VALUE_0: `Authorization: ${authorization}`,
  };
  return {
    ...mapValues(pickBy(files, Boolean) as Environment, (content) => privateFile(content)),
    ...(authorization ? header : {}),
    ...(proxy && {
      http_proxy: proxy.address,
      https_proxy: proxy.address,
      no_proxy: "",
      NO_PROXY: "",
      GIT_HTTP_PROXY_AUTHMETHOD: "basic",
    }),
  };
}

export async function environmentFor(access: Access, url: URL): Promise<Environment> {
  const secret = await access.secretAt("secretRef");
  const proxy = await proxyOf(access);
  const isApp = specOf(access.source).provider === "github";
  if (secret.githubAppID && !isApp)
    throw new GuardError(
      `The Secret of ${idOf(access.source)} is a GitHub App's, so the source needs provider: github.`,
    );
  if (url.protocol === "ssh:") return overSsh(access, url, secret, proxy);
  return overHttp(url, isApp ? { ...secret, ...(await appLogin(access, secret, proxy)) } : secret, proxy);
}
