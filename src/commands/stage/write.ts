// Makes the commits of the steps, and puts them on their branches.

import { GuardError } from "../../model/errors.ts";
import { appliedIn, readMarker } from "../../model/marker.ts";
import { type BranchMove, commitOf, moveBranches } from "../../system/git/branches.ts";
import { type Commit, commitsBetween } from "../../system/git/history.ts";
import { resolveCommits } from "../../system/git/repository.ts";
import { creditsOf } from "./credits.ts";
import type { Staging } from "./progress.ts";
import { asStep, branchOf, messageFor, type Step, type StepCommit, stepOn } from "./record.ts";

/**
 * Whether this commit is safe to discard: an unmodified step, or the empty Flux-Applied commit, whose command we print
 * again when it is needed.
 */
function isOurs(commit: Commit, all: readonly Commit[]): boolean {
  const { tree, parents, message } = commit;
  if (asStep(commit)?.written === tree) return true;
  const isEmpty = all.some((each) => each.id === parents[0] && each.tree === tree);
  return isEmpty && appliedIn(message).length > 0 && !readMarker(message);
}

/** Throws if moving the branch would lose a commit of someone's, or change what a work tree has checked out. */
async function moveOf({ repository, base, name }: Staging, step: Step, to?: string): Promise<BranchMove[]> {
  const branch = branchOf(name, step);
  const [from] = await resolveCommits(repository, [`refs/heads/${branch}`]);
  if (!from) return to ? [{ branch, to }] : [];
  const commits = await commitsBetween(repository, base, from);
  if (!commits.every((each) => isOurs(each, commits)))
    throw new GuardError(
      `Nothing was written, as ${branch} exists and holds commits that stage did not make. Rename or delete it, and run this again.`,
    );
  if (await repository.git.text(["for-each-ref", "--format=%(worktreepath)", `refs/heads/${branch}`]))
    throw new GuardError(`Nothing was written, as ${branch} is checked out. Switch to ${name}, and run this again.`);
  return [{ branch, from, to }];
}

/**
 * Creates the commit of each step, and returns the ids. Only with `write` are they signed and put on branches in the
 * user's repository.
 */
export async function commitSteps(
  staging: Staging,
  landed: readonly StepCommit[],
  steps: readonly { readonly step: Step; readonly tree: string }[],
  write: boolean,
): Promise<string[]> {
  const { repository, name, base } = staging;
  const { author, trailers } = await creditsOf(staging);
  const head = landed.find(({ step }) => step === "2-change")?.head ?? staging.head;
  const commits: string[] = [];
  const moves: BranchMove[] = [];
  for (const { step, tree } of steps) {
    const parent = commits.at(-1) ?? base;
    const after = [...landed.map(({ id }) => id), ...commits];
    const message = messageFor(name, { step, written: tree, head, after }, trailers);
    // A branch that already has this very step stays as it is, with whatever the user has added to it.
    const old = await stepOn(repository, name, step);
    const isSame = old?.parents[0] === parent && old.tree === tree && old.message === message;
    const commit = isSame ? old.id : await commitOf(repository, { parent, tree, message, author }, write);
    commits.push(commit);
    if (write && !isSame) moves.push(...(await moveOf(staging, step, commit)));
  }
  // If an earlier run wrote a third step and this one needs none, delete that branch. The next run would otherwise read
  // it as the latest plan.
  if (write && steps.at(-1)?.step === "2-change") moves.push(...(await moveOf(staging, "3-tidy")));
  await moveBranches(repository, base, moves);
  return commits;
}
