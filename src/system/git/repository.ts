import { existsSync, realpathSync } from "node:fs";
import { memoize } from "es-toolkit";
import { GuardError } from "../../model/errors.ts";
import { isWithin } from "../../model/paths.ts";
import { isDirectory } from "../disk.ts";
import { scratchDirectory, writeFiles } from "../scratch.ts";
import { session } from "../session.ts";
import { Git, GitError, requireGit } from "./command.ts";

/** Where a repository that holds only part of the history gets the rest. */
export interface Remote {
  history(): Promise<void>;
  /** Makes a full ref name or a commit id resolvable, if the server has it. */
  revision(name: string): Promise<void>;
  /** Gets many commits in one fetch. */
  commits(ids: readonly string[]): Promise<void>;
  blobs(commit: string, ids: readonly string[]): Promise<void>;
}

export interface Repository {
  readonly git: Git;
  /** The user's work tree, where there is one. It is only ever read. */
  readonly workTree?: string;
  readonly indexFile?: string;
  readonly urls: readonly string[];
  /** History is cut off and cannot be fetched. */
  readonly shallow: boolean;
  /** It was cloned with a filter, so it may lack blobs. */
  readonly partial?: boolean;
  readonly remote?: Remote;
  /** It is not the repository being checked. One that is `fetched` has no history. */
  readonly foreign?: "checkout" | "fetched";
}

export class NotARepositoryError extends GuardError {}

function requireWithinBoundary(path: string): void {
  const { boundary } = session();
  if (boundary === undefined || isWithin(boundary.replace(/^\/$/, ""), existsSync(path) ? realpathSync(path) : path))
    return;
  throw new GuardError(
    `${path} lies outside ${boundary}, so it is not read. Start the server in a directory that holds the whole repository.`,
  );
}

/** Opens the user's repository so that every object that git writes goes to a private directory. */
export async function openRepository(directory: string): Promise<Repository> {
  requireWithinBoundary(directory);
  if (!isDirectory(directory))
    throw new GuardError(`${directory} is not a directory. Give the path of a clone of the repository.`);
  const plain = new Git(directory);
  const query = ["--path-format=absolute", "--show-toplevel", "--git-path", "objects", "--git-path", "index"];
  const [[workTree = "", objects, indexFile, shallow], settings] = await Promise.all([
    plain.lines(["rev-parse", ...query, "--is-shallow-repository"]),
    plain.lines(["config", "--list"]),
  ]).catch(async (error: unknown) => {
    await requireGit();
    if (!(error instanceof GitError && /not a git repository|in a work tree/.test(error.message))) throw error;
    throw new NotARepositoryError(`${directory} is not in a Git work tree. Run this in a clone of the repository.`);
  });
  // An old git prints a flag that it does not know.
  if (workTree.startsWith("--")) await requireGit();
  requireWithinBoundary(workTree);
  const privateObjects = scratchDirectory("objects");
  writeFiles(privateObjects, [["info/alternates", `${objects}\n`]]);
  return {
    git: new Git(workTree, { GIT_OBJECT_DIRECTORY: privateObjects }),
    workTree,
    indexFile,
    urls: settings.flatMap((line) => /^remote\..+\.url=(.*)/.exec(line)?.[1] ?? []),
    shallow: shallow === "true",
    partial: settings.some((line) => /^remote\..+\.promisor=true$/.test(line)),
  };
}

/** The commit that each name stands for, or undefined. Names go through stdin, so none can be taken for an option. */
export async function resolveCommits(
  { git }: Pick<Repository, "git">,
  names: readonly string[],
): Promise<(string | undefined)[]> {
  const input = names.map((name) => `${name.replace(/[\n\r]/g, " ")}^{commit}\n`).join("");
  const lines = await git.lines(["cat-file", "--batch-check"], { input });
  return lines.map((line) => /^([0-9a-f]+) commit \d+$/.exec(line)?.[1]);
}

/** The same repository under any scheme, user, port or letter case. */
export const normalizeUrl = memoize((url: string): string =>
  url
    .toLowerCase()
    .replace(/^[a-z+]+:\/\/(?:[^@/]*@)?([^:/]*)(?::\d+)?/, "$1")
    .replace(/^(?:[^@/]*@)?([^:/]+):/, "$1/")
    .replace(/(\.git)?\/*$/, ""),
);

export const isUrlOf = ({ urls }: Pick<Repository, "urls">, url: string): boolean =>
  urls.map(normalizeUrl).includes(normalizeUrl(url));
