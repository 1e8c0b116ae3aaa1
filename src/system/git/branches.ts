// Makes commits with plumbing, in the private object store. Only `createBranches` writes to the user's repository.

import { join } from "node:path";
import { GuardError } from "../../model/errors.ts";
import { scratchDirectory } from "../scratch.ts";
import { mergeTree } from "./change.ts";
import { Git } from "./command.ts";
import { type Repository, resolveCommits } from "./repository.ts";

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
  const entries: string[] = [];
  for (const [path, input] of texts) {
    const [entry = ""] = await entriesAt(repository, commit, [path]);
    entries.push(entry.replace(/\w+(?=\t)/, await repository.git.text(["hash-object", "-w", "--stdin"], { input })));
  }
  return treeWith(repository, commit, entries);
}

/** The merge of two commits, in which a file that conflicts is as `winner` has it. */
export async function resolvedTree(repository: Repository, other: string, winner: string): Promise<string> {
  const { tree, conflicts } = await mergeTree(repository, other, winner);
  if (conflicts.length === 0) return tree;
  const removals = conflicts.map((path) => `0 ${"0".repeat(tree.length)}\t${path}`);
  return treeWith(repository, tree, [...removals, ...(await entriesAt(repository, winner, conflicts))]);
}

/** A commit in the user's name, or in ours where Git has none. */
export async function commitOn({ git }: Repository, parent: string, tree: string, input: string): Promise<string> {
  const setting = (key: string, fallback: string): Promise<string> => git.text(["config", "--default", fallback, key]);
  const [name, email] = await Promise.all([
    setting("user.name", "flux-prune-guard"),
    setting("user.email", "flux-prune-guard@localhost"),
  ]);
  const env = { GIT_AUTHOR_NAME: name, GIT_AUTHOR_EMAIL: email, GIT_COMMITTER_NAME: name, GIT_COMMITTER_EMAIL: email };
  return git.text(["commit-tree", "--no-gpg-sign", "-p", parent, tree], { env, input });
}

/** Creates every branch or none. Their commits descend from `base`. */
export async function createBranches(
  repository: Repository,
  base: string,
  branches: readonly { readonly branch: string; readonly commit: string }[],
): Promise<void> {
  const found = await resolveCommits(
    repository,
    branches.map(({ branch }) => `refs/heads/${branch}`),
  );
  const taken = branches.flatMap(({ branch }, index) => (found[index] ? branch : []));
  if (taken.length > 0)
    throw new GuardError(`Nothing was written, as these branches exist: ${taken.join(", ")}. Delete or rename them.`);
  const own = new Git(repository.git.directory);
  const objectsOf = (git: Git): Promise<string> =>
    git.text(["rev-parse", "--path-format=absolute", "--git-path", "objects"]);
  await own.text(["pack-objects", "--quiet", "--revs", join(await objectsOf(own), "pack", "pack")], {
    env: { GIT_ALTERNATE_OBJECT_DIRECTORIES: await objectsOf(repository.git) },
    input: `${branches.map(({ commit }) => `${commit}\n`).join("")}^${base}\n`,
  });
  await own.text(["update-ref", "--stdin"], {
    input: branches.map(({ branch, commit }) => `create refs/heads/${branch} ${commit}\n`).join(""),
  });
}
