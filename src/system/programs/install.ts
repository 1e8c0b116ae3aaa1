import { createHash } from "node:crypto";
import { existsSync, mkdirSync, renameSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { basename, dirname, join } from "node:path";
import pRetry, { AbortError } from "p-retry";
import { GuardError, writingTo } from "../../model/errors.ts";
import { messageOf } from "../secrets.ts";
import { filesInArchive } from "./archive.ts";
import type { Release } from "./releases.ts";

const OS = process.platform;
const ARCH = process.arch === "x64" ? "amd64" : process.arch;
const PLATFORM = `${OS}-${ARCH}`;

const LARGEST_RELEASE = 1024 ** 3;

const fill = (template: string): string =>
  template.replace("{platform}", PLATFORM).replace("{os}", OS).replace("{arch}", ARCH);

function cacheDirectory(): string {
  const { RUNNER_TOOL_CACHE, XDG_CACHE_HOME } = process.env;
  return join(RUNNER_TOOL_CACHE || XDG_CACHE_HOME || join(homedir(), ".cache"), "flux-prune-guard");
}

async function download(url: string): Promise<Buffer> {
  const { follow } = await import("../http.ts");
  const get = async (): Promise<Buffer> => {
    const { status, body } = await follow(new URL(url), { mostBytes: LARGEST_RELEASE, timeout: 60_000 }, 1800);
    // An AbortError makes pRetry give up, so of the HTTP errors only a 5xx is tried again.
    if (status !== 200) throw new (status < 500 ? AbortError : Error)(`HTTP ${status}`);
    return body;
  };
  return pRetry(get, { retries: 3, minTimeout: 100 });
}

export const installedPath = ({ name, version }: Release, cache: string = cacheDirectory()): string =>
  join(cache, name, version, PLATFORM, name);

/** The path of a pinned release, downloaded and checked on first use. */
export async function install(release: Release, cache: string = cacheDirectory()): Promise<string> {
  const { name, member } = release;
  const program = installedPath(release, cache);
  if (existsSync(program)) return program;

  const expected = release.checksums[PLATFORM];
  if (!expected) throw new GuardError(`${name} is not on PATH, and no release is pinned for ${PLATFORM}. Install it.`);
  const mirror = process.env.FLUX_PRUNE_GUARD_MIRROR?.replace(/\/$/, "");
  const url = mirror ? `${mirror}/${basename(fill(release.url))}` : fill(release.url);
  const bytes = await download(url).catch((error: unknown) => {
    throw new GuardError(`${name} is not on PATH, and ${url} could not be had (${messageOf(error)}). Install it.`);
  });
  const actual = createHash("sha256").update(bytes).digest("hex");
  if (actual !== expected) {
    throw new GuardError(`${url} has the checksum ${actual}, not ${expected}, so it was not used. Install ${name}.`);
  }

  const content = member ? (await filesInArchive(bytes, LARGEST_RELEASE)).get(fill(member)) : bytes;
  if (!content) throw new GuardError(`${url} does not hold ${name}. Install it.`);
  // Write under another name and then rename, so that a job which shares the cache never runs a half-written file.
  const partial = `${program}.${process.pid}`;
  const variable = process.env.RUNNER_TOOL_CACHE ? "RUNNER_TOOL_CACHE" : "XDG_CACHE_HOME";
  writingTo(`The cache directory ${cache}`, `Point ${variable} at a writable directory, or install ${name}.`, () => {
    mkdirSync(dirname(program), { recursive: true });
    writeFileSync(partial, content, { mode: 0o755 });
    renameSync(partial, program);
  });
  return program;
}
