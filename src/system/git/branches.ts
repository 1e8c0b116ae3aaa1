// Makes commits with plumbing, in the private object store. Only `moveBranches` writes to the user's repository.

import { join } from "node:path";
import { scratchDirectory, writeFiles } from "../scratch.ts";
import { commitTree, mergeTree } from "./change.ts";
import { Git } from "./command.ts";
import type { Repository } from "./repository.ts";

/** Each as `MODE TYPE ID\tPATH`. */
const entriesAt = async ({ git }: Repository, commit: string, paths: readonly string[]): Promise<string[]> =>
  (await git.text(["ls-tree", "-r", "-z", commit, "--", ...paths])).split("\0").filter(Boolean);

async function treeWith({ git }: Repository, tree: string, entries: readonly string[]): Promise<string> {
  const env = { GIT_INDEX_FILE: join(scratchDirectory("index"), "index") };
  // A split index would write its shared half into the user's .git.
  const run = (args: string[], input?: string): Promise<string> =>
    git.text(["-c", "core.splitIndex=false", ...args], { env, input });
  await run(["read-tree", tree]);
  await run(["update-index", "-z", "--index-info"], entries.map((entry) => `${entry}\0`).join(""));
  return run(["write-tree"]);
}

/** A commit's tree, with new texts for some of its files. */
export async function editedTree(
  repository: Repository,
  commit: string,
  texts: ReadonlyMap<string, string>,
): Promise<string> {
  const entries = await entriesAt(repository, commit, [...texts.keys()]);
  const directory = scratchDirectory("edited");
  const textOf = (entry: string): string => texts.get(entry.slice(entry.indexOf("\t") + 1)) ?? "";
  writeFiles(
    directory,
    entries.map((entry, index) => [String(index), textOf(entry)]),
  );
  const ids = await repository.git.lines(["hash-object", "-w", "--no-filters", "--stdin-paths"], {
    input: entries.map((_, index) => `${join(directory, String(index))}\n`).join(""),
  });
  return treeWith(
    repository,
    commit,
    entries.map((entry, index) => entry.replace(/\w+(?=\t)/, ids[index] ?? "")),
  );
}

export interface Resolved {
  readonly tree: string;
  readonly conflicts: readonly string[];
}

/** The merge of two commits, in which a file that conflicts is as `winner` has it. */
export async function resolvedTree(repository: Repository, other: string, winner: string): Promise<Resolved> {
  const { tree, conflicts } = await mergeTree(repository, other, winner);
  if (conflicts.length === 0) return { tree, conflicts };
  const removals = conflicts.map((path) => `0 ${"0".repeat(tree.length)}\t${path}`);
  const kept = await entriesAt(repository, winner, conflicts);
  return { tree: await treeWith(repository, tree, [...removals, ...kept]), conflicts };
}

/** The tree of `onto` with the edits that lead from one commit to another, as in a cherry-pick. A file that conflicts gets none. */
export async function pickedTree(repository: Repository, onto: string, from: string, to: string): Promise<Resolved> {
  // Git before 2.40 cannot be told the base of a merge, so both sides are made children of it.
  const childWith = (commit: string): Promise<string> => commitTree(repository, `${commit}^{tree}`, [from]);
  return resolvedTree(repository, await childWith(to), await childWith(onto));
}

export const treeOf = ({ git }: Repository, commit: string): Promise<string> =>
  git.text(["rev-parse", `${commit}^{tree}`]);

export interface Person {
  readonly name: string;
  readonly email: string;
}

export interface Draft {
  readonly parent: string;
  readonly tree: string;
  readonly message: string;
  /** By default, the user. */
  readonly author?: Person;
}

/** A commit by the user, or by us where Git has no name. With `maySign`, it is signed if `git commit` would sign it. */
export async function commitOf({ git }: Repository, draft: Draft, maySign: boolean): Promise<string> {
  const setting = (key: string, fallback: string, ...flags: string[]): Promise<string> =>
    git.text(["config", ...flags, "--default", fallback, key]);
  const [name, email, signs] = await Promise.all([
    setting("user.name", "flux-prune-guard"),
    setting("user.email", "flux-prune-guard@localhost"),
    maySign && setting("commit.gpgsign", "false", "--type=bool"),
  ]);
  const { parent, tree, message, author = { name, email } } = draft;
  const env = {
    GIT_AUTHOR_NAME: author.name,
    GIT_AUTHOR_EMAIL: author.email,
    GIT_COMMITTER_NAME: name,
    GIT_COMMITTER_EMAIL: email,
  };
  const signing = signs === "true" ? "--gpg-sign" : "--no-gpg-sign";
  return git.text(["commit-tree", signing, "-p", parent, tree], { env, input: message });
}

/** With no `from` the branch is new, and with no `to` it is deleted. */
export interface BranchMove {
  readonly branch: string;
  readonly from?: string;
  readonly to?: string;
}

/** Moves every branch or none. Their new commits descend from `base`. */
export async function moveBranches(repository: Repository, base: string, moves: readonly BranchMove[]): Promise<void> {
  if (moves.length === 0) return;
  const own = new Git(repository.git.directory);
  const objectsOf = (git: Git): Promise<string> =>
    git.text(["rev-parse", "--path-format=absolute", "--git-path", "objects"]);
  await own.text(["pack-objects", "--quiet", "--revs", join(await objectsOf(own), "pack", "pack")], {
    env: { GIT_ALTERNATE_OBJECT_DIRECTORIES: await objectsOf(repository.git) },
    input: [...moves.flatMap(({ to }) => to ?? []), `^${base}\n`].join("\n"),
  });
  const none = "0".repeat(base.length);
  await own.text(["update-ref", "--stdin"], {
    input: moves.map(({ branch, from = none, to = none }) => `update refs/heads/${branch} ${to} ${from}\n`).join(""),
  });
}
