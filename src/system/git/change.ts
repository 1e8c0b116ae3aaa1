// Resolves the base and the head of a change, and makes the merge commit that is judged.

import { copyFileSync, existsSync, statSync, utimesSync } from "node:fs";
import { join } from "node:path";
import { GuardError } from "../../model/errors.ts";
import { sample } from "../../model/text.ts";
import { scratchDirectory } from "../scratch.ts";
import { requireGit } from "./command.ts";
import { mergeBase, SHALLOW_ADVICE } from "./history.ts";
import { type Repository, resolveCommits } from "./repository.ts";

export interface PushedTag {
  readonly name: string;
  /** The change's base. */
  readonly base: string;
  /** Every source that takes it starts from that base, as when the tag was moved from there. */
  readonly fromBase: boolean;
  /** The tip of the default branch, which can declare clusters that no tag has. */
  readonly trunk?: string;
}

export interface Change {
  readonly base: string;
  /** The change's last commit. */
  readonly head: string;
  /** The base with the change merged in. Its first-parent history is the one that the branch will have. */
  readonly merged: string;
  /** The branch merged into, where that is known. */
  readonly branch?: string;
  /** The change is the push of this tag, so no branch moves. */
  readonly tag?: PushedTag;
  /** The base that was taken by default, where the local main branch is at another commit. */
  readonly remoteBase?: string;
  /** The head is a commit that we made of the edits in the work tree, so its id means nothing to the user. */
  readonly isUncommitted?: boolean;
}

export interface Revisions {
  readonly base?: string;
  readonly head?: string;
  readonly branch?: string;
}

const REMOTE_BASES = ["origin/HEAD", "origin/main", "origin/master"];
const LOCAL_BASES = ["refs/heads/main", "refs/heads/master"];

const IDENTITY = Object.fromEntries(
  ["AUTHOR", "COMMITTER"].flatMap((role) => [
    [`GIT_${role}_NAME`, "flux-prune-guard"],
    [`GIT_${role}_EMAIL`, "flux-prune-guard@localhost"],
  ]),
);

export function commitTree({ git }: Repository, tree: string, parents: readonly string[]): Promise<string> {
  const flags = parents.flatMap((parent) => ["-p", parent]);
  return git.text(["commit-tree", "--no-gpg-sign", "-m", "Uncommitted", ...flags, tree], { env: IDENTITY });
}

/** The work tree as a commit, made with a private index. It is HEAD itself when nothing differs. */
export async function commitWorkTree(repository: Repository): Promise<string> {
  const { git, indexFile } = repository;
  const [head] = await resolveCommits(repository, ["HEAD"]);
  const status = await git.lines(["status", "--porcelain", "--untracked-files=normal"]);
  if (head && status.length === 0) return head;
  const env = { GIT_INDEX_FILE: join(scratchDirectory("index"), "index") };
  if (indexFile && existsSync(indexFile)) {
    copyFileSync(indexFile, env.GIT_INDEX_FILE);
    // Git rereads files that are as new as the index, so the copy must not look newer.
    const { atime, mtime } = statSync(indexFile);
    utimesSync(env.GIT_INDEX_FILE, atime, mtime);
  }
  // A split index would write its shared half into the user's .git.
  const whole = ["-c", "core.splitIndex=false"];
  await git.text([...whole, "add", "--all"], { env });
  return commitTree(repository, await git.text([...whole, "write-tree"], { env }), head ? [head] : []);
}

/** The tree that merging two commits gives, and the paths that conflict in it. */
export async function mergeTree(
  { git }: Repository,
  base: string,
  head: string,
): Promise<{ tree: string; conflicts: string[] }> {
  await requireGit();
  const args = ["merge-tree", "--write-tree", "--name-only", "--no-messages", "-z", base, head];
  const [tree = "", ...conflicts] = (await git.text(args, { accept: [1] })).split("\0").filter(Boolean);
  return { tree, conflicts };
}

export async function merge(repository: Repository, base: string, head: string): Promise<string> {
  const ancestor = await mergeBase(repository, base, head);
  if (!ancestor) {
    const advice = repository.shallow ? SHALLOW_ADVICE : "Name the branch that the change merges into with --base.";
    throw new GuardError(`The base and the change have no commit in common. ${advice}`);
  }
  if (ancestor === base) return commitTree(repository, `${head}^{tree}`, base === head ? [base] : [base, head]);
  const { tree, conflicts } = await mergeTree(repository, base, head);
  if (conflicts.length > 0) {
    throw new GuardError(
      `The change has a merge conflict with the base in ${sample(conflicts)}, so there is no result to judge. ` +
        "Merge the base into the branch, or rebase it.",
    );
  }
  return commitTree(repository, tree, [base, head]);
}

function requireFound({ shallow }: Repository, commit: string | undefined, given: string): string {
  if (commit) return commit;
  throw new GuardError(
    `${given} is not a commit of this repository. ${shallow ? SHALLOW_ADVICE : "Check the name, or fetch it."}`,
  );
}

export const resolveCommit = async (repository: Repository, name: string, flag: string): Promise<string> =>
  requireFound(repository, (await resolveCommits(repository, [name]))[0], `${flag} ${name}`);

/** The first of the usual main branches that the repository has. A local one may hold the very commits to judge. */
export async function defaultBase(repository: Repository): Promise<string | undefined> {
  const first = async (names: readonly string[]): Promise<string | undefined> => {
    const commits = await resolveCommits(repository, names);
    return names.find((_, index) => commits[index]);
  };
  const upstreams = (): Promise<string[]> =>
    repository.git.lines(["for-each-ref", "--format=%(upstream)", ...LOCAL_BASES]);
  return (await first(REMOTE_BASES)) ?? first([...(await upstreams()), ...LOCAL_BASES]);
}

export async function branchNamed({ git }: Repository, revision: string): Promise<string | undefined> {
  if (/[~^@:]|^-|^[0-9a-f]{7,}$|^HEAD$/.test(revision)) return undefined;
  const ref = await git.text(["rev-parse", "--symbolic-full-name", revision], { accept: [128] });
  return /^refs\/(?:heads|remotes\/[^/]+)\/(.+)/.exec(ref)?.[1];
}

/** The change that the command line names. With no head, it is the work tree as it stands. */
export async function resolveRevisions(repository: Repository, revisions: Revisions): Promise<Omit<Change, "merged">> {
  const baseName = revisions.base ?? (await defaultBase(repository));
  if (!baseName) throw new GuardError("No main branch was found to compare with. Name one with --base.");
  const [[base, named, ...locals], workTree, branch] = await Promise.all([
    resolveCommits(repository, [baseName, revisions.head ?? "HEAD", ...LOCAL_BASES]),
    revisions.head ? undefined : commitWorkTree(repository),
    revisions.branch ?? branchNamed(repository, baseName),
  ]);
  return {
    base: requireFound(repository, base, `--base ${baseName}`),
    head: workTree ?? requireFound(repository, named, `--head ${revisions.head}`),
    isUncommitted: workTree !== undefined && workTree !== named,
    branch,
    remoteBase: !revisions.base && ![undefined, base, named].includes(locals.find(Boolean)) ? baseName : undefined,
  };
}
