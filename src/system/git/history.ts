import { GuardError } from "../../model/errors.ts";
import type { GitOptions } from "./command.ts";
import type { Repository } from "./repository.ts";

export interface Commit {
  readonly id: string;
  readonly tree: string;
  readonly parents: readonly string[];
  /** Seconds since the epoch at which it was committed. */
  readonly time: number;
  /** The same for when it was written, which a rebase keeps. */
  readonly authorTime: number;
  /** The name that its author gave, which nothing verifies. */
  readonly author: string;
  readonly message: string;
}

export const titleOf = (commit: Pick<Commit, "message">): string => commit.message.split(/\r?\n/, 1)[0] ?? "";

/** `git log`, newest first, over complete history where that can be fetched. */
export async function log(repository: Repository, args: readonly string[], env?: GitOptions["env"]): Promise<Commit[]> {
  await repository.remote?.history();
  const format = [
    "-z",
    "--no-show-signature",
    "--no-follow",
    "--encoding=UTF-8",
    "--format=%H%n%T%n%P%n%ct%n%at%n%an%n%B",
  ];
  const output = await repository.git.text(["log", ...format, ...args], { env });
  return output
    .split("\0")
    .filter(Boolean)
    .map((entry) => {
      const [id = "", tree = "", parents = "", time, authorTime, author = "", ...message] = entry.split("\n");
      const times = { time: Number(time), authorTime: Number(authorTime) };
      return { id, tree, parents: parents.split(" ").filter(Boolean), ...times, author, message: message.join("\n") };
    });
}

export const SHALLOW_ADVICE = "This clone is shallow: run `git fetch --unshallow` first.";

/** The commits that `head` has and `base` has not. */
export async function commitsBetween(repository: Repository, base: string, head: string): Promise<Commit[]> {
  const commits = await log(repository, [head, `^${base}`]);
  // Where history is cut off, old commits of the base look like the change's own, and their markers would count.
  if (repository.shallow && commits.some((commit) => commit.parents.length === 0)) {
    throw new GuardError(`There is too little history to tell which commits belong to the change. ${SHALLOW_ADVICE}`);
  }
  return commits;
}

export async function mergeBase(repository: Repository, a: string, b: string): Promise<string | undefined> {
  await repository.remote?.history();
  return (await repository.git.text(["merge-base", a, b], { accept: [1] })) || undefined;
}

export const isAncestor = async (repository: Repository, ancestor: string, commit: string): Promise<boolean> =>
  (await mergeBase(repository, ancestor, commit)) === ancestor;

/** The ids of the newest first-parent commits of a range. */
export const landingsOn = ({ git }: Repository, range: string, most: number): Promise<string[]> =>
  git.lines(["rev-list", "--first-parent", `--max-count=${most}`, range, "--"]);

/** The branch's own commits that touched one of the paths, from `start` back. */
export const commitsTouching = (
  repository: Repository,
  start: string,
  paths: readonly string[],
  most: number,
): Promise<Commit[]> =>
  log(repository, ["--first-parent", `--max-count=${most}`, start, "--", ...(paths.includes("") ? [] : paths)]);

/** When the first tag was made that has this commit, in seconds since the epoch. A lightweight tag has its commit's time. */
export async function firstTaggedAt({ git }: Repository, commit: string): Promise<number> {
  const flags = ["--count=1", "--sort=creatordate", "--format=%(creatordate:unix)", `--contains=${commit}`];
  return Number((await git.text(["for-each-ref", ...flags, "refs/tags"])) || Infinity);
}

/** When a line got its present text, in seconds since the epoch. A shallow clone may not reach back that far. */
export async function timeOfLine(
  repository: Repository,
  commit: string,
  file: string,
  line: number,
): Promise<number | undefined> {
  await repository.remote?.history();
  const flags = ["--porcelain", "--first-parent", "--ignore-revs-file=", "--no-textconv", "-w", `-L${line},${line}`];
  const output = await repository.git.text(["blame", ...flags, commit, "--", file]);
  return repository.shallow && /^boundary$/m.test(output)
    ? undefined
    : Number(/^committer-time (\d+)/m.exec(output)?.[1]);
}
