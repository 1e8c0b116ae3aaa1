import { existsSync } from "node:fs";
import { GuardError, ignoreGuardError } from "../model/errors.ts";
import { LIMITS } from "../model/limits.ts";
import { privateClone } from "../system/git/clone.ts";
import { normalizeUrl, openRepository, type Repository, resolveCommits } from "../system/git/repository.ts";
import { branchOf, type Pipeline } from "./forge.ts";

export interface Checkout {
  /** The private clone that the check reads. */
  readonly repository: Repository;
  /** The commit that the job checked out, if it did. */
  readonly checkedOut?: string;
}

const hostOf = (url: string): string | undefined => normalizeUrl(url).split("/")[0];

/** The Git settings that log in to the forge, as pairs of key and value. */
function credentials({ url, login, caFile }: Pipeline): [string, string][] {
  if (!login) return [];
  const server = `http.${new URL(url).origin}/`;
  const key = `${server}.extraheader`;
  const trust: [string, string][] = caFile ? [[`${server}.sslCAInfo`, caFile]] : [];
  // The empty value drops a header from the runner's own settings, which would be sent beside ours.
  return [...trust, [key, ""], [key, `AUTHORIZATION: basic ${login}`]];
}

/**
 * Makes a private clone to check, so that the result is the same whether the job has a full checkout, a shallow one or
 * none.
 */
export async function checkoutOf(run: Pipeline, directory: string, seconds: number): Promise<Checkout> {
  if (!existsSync(directory))
    throw new GuardError(
      `The working directory ${directory} does not exist. Correct the input working-directory, or create the directory in an earlier step.`,
    );
  const local = await openRepository(directory).catch(ignoreGuardError);
  const own = run.url;
  const [origin = own] = local?.urls ?? [];
  // A checkout from another host is taken for a mirror, and we fetch from it. Another repository on the same host may
  // be a fork, whose main branch must not be used as the base, so then we fetch from the pipeline's own repository.
  const isMirror = hostOf(origin) !== hostOf(own);
  const isSameRepository = isMirror || normalizeUrl(origin) === normalizeUrl(own);
  // Only a complete checkout of the same repository can supply objects to the clone.
  const isReusable = local && isSameRepository && !local.shallow && !local.partial;
  const clone = await privateClone(
    {
      url: isMirror ? origin : own,
      config: credentials(run),
      ifRefused: run.ifRefused,
      sha256: run.sha.length === 64,
      quietSeconds: Math.min(seconds, LIMITS.fetchSeconds),
    },
    isReusable ? local : undefined,
  );
  const [checkedOut] = local ? await resolveCommits(local, ["HEAD"]) : [];
  return { repository: { ...clone, urls: [own, ...clone.urls], workTree: local?.workTree }, checkedOut };
}

/** Fetches a commit id or a full ref name, and resolves it. */
export async function fetchCommit(repository: Repository, name: string): Promise<string | undefined> {
  await repository.remote?.revision(name);
  return (await resolveCommits(repository, [name]))[0];
}

export async function requireCommit(repository: Repository, name: string, what: string): Promise<string> {
  const commit = await fetchCommit(repository, name);
  if (commit) return commit;
  throw new GuardError(`${what}, ${name}, is not on the server. If it was force-pushed away, push again.`);
}

/**
 * Fetches and resolves the revision that an input names: a branch, a tag or a commit id, with any `~` or `^` after it.
 */
export async function namedCommit(
  repository: Repository,
  run: Pipeline,
  input: string,
  revision: string,
): Promise<{ commit: string; branch?: string }> {
  const [, stem = "", suffix] = /^(?:origin\/)?([^\s~^:*?[\\]+)([~^][\d~^]*)?$/.exec(revision) ?? [];
  const exact = stem === "HEAD" ? run.sha : /^refs\/|^[0-9a-f]{7,}$/.test(stem) ? stem : undefined;
  const branchThenTag = stem ? [`refs/heads/${stem}`, `refs/tags/${stem}`] : [];
  for (const name of exact ? [exact] : branchThenTag) {
    const found = await fetchCommit(repository, name);
    if (!found) continue;
    if (!suffix) return { commit: found, branch: branchOf(name) };
    // A suffix such as ~3 needs the commit's ancestors, which may not have been fetched yet.
    await repository.remote?.history();
    const [commit] = await resolveCommits(repository, [`${found}${suffix}`]);
    if (commit) return { commit };
  }
  throw new GuardError(
    `The input ${input}, "${revision}", is not a branch, tag or commit of this repository. Check its spelling, and that it has been pushed.`,
  );
}
