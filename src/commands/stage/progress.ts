// Which steps the base already has, and where the rest must lead.

import { filterAsync } from "es-toolkit";
import { sample } from "../../model/text.ts";
import { pickedTree, resolvedTree, treeOf } from "../../system/git/branches.ts";
import { commitTree, merge, mergeTree } from "../../system/git/change.ts";
import { commitsTouching, isAncestor } from "../../system/git/history.ts";
import { type Repository, resolveCommits } from "../../system/git/repository.ts";
import { branchOf, type StepCommit, stepsWritten } from "./record.ts";

export interface Staging {
  readonly repository: Repository;
  /** The user's branch, after which the steps are named. */
  readonly name: string;
  readonly base: string;
  readonly head: string;
}

export interface Progress {
  readonly landed: readonly StepCommit[];
  /** The base without the protections that earlier steps have put on it. */
  readonly bare: string;
  /** `bare` with the user's change. The last step ends at its tree. */
  readonly end: string;
  /** The base has the change, so at most the protections are left to take off. */
  readonly hasChange: boolean;
  readonly notes: readonly string[];
}

/**
 * To find where a step merged, we look at commits that touch its files. Any one file will do, so a few keep git's
 * command line short.
 */
const FILES_TO_FOLLOW = 20;
const MOST_LANDINGS = 200;

/**
 * The first commit of the base, after `since`, that has a step's edits. A squash or rebase gives them a new commit, and
 * a squash can drop the message, so only content tells: making the edits again on that commit changes nothing.
 */
async function landingOf(
  { repository, name, base }: Staging,
  commit: StepCommit,
  since?: string,
): Promise<string | undefined> {
  const {
    id,
    step,
    parents: [parent = id],
  } = commit;
  const diff = await repository.git.text(["diff-tree", "-r", "-z", "--name-only", parent, id]);
  const files = diff.split("\0").filter(Boolean).slice(0, FILES_TO_FOLLOW);
  const landings = await commitsTouching(repository, `${since ?? parent}..${base}`, files, MOST_LANDINGS);
  // A fix from a review merges along with the step, and may be to the same lines.
  const [tip = id] = await resolveCommits(repository, [`refs/heads/${branchOf(name, step)}`]);
  const versions = tip !== id && (await isAncestor(repository, id, tip)) ? [id, tip] : [id];
  for (const landing of landings.toReversed()) {
    for (const version of versions) {
      const { tree, conflicts } = await pickedTree(repository, landing.id, parent, version);
      if (conflicts.length === 0 && tree === landing.tree) return landing.id;
    }
  }
  return undefined;
}

const stuckNotes = (files: readonly string[]): string[] =>
  files.length > 0
    ? [
        `The protections in ${sample(files)} have been edited since they merged, so no step takes them off. Do that by hand at the end.`,
      ]
    : [];

/**
 * Progress once step 2 has merged. The user's branch is no longer used: merging it again would conflict with its own
 * squashed copy.
 */
async function afterTheChange(staging: Staging, landed: readonly StepCommit[], tidy?: StepCommit): Promise<Progress> {
  const { repository, name, base, head } = staging;
  const tidied = tidy && (await pickedTree(repository, base, `${tidy.id}^`, tidy.id));
  const isAmended = landed.at(-1)?.head !== head;
  return {
    landed,
    bare: base,
    end: tidied ? await commitTree(repository, tidied.tree, [base]) : base,
    hasChange: true,
    notes: [
      ...stuckNotes(tidied?.conflicts ?? []),
      ...(isAmended ? [`${name} has changed since its change merged. Put the later edits on a new branch.`] : []),
    ],
  };
}

async function beforeTheChange({ repository, base, head }: Staging, landed: readonly StepCommit[]): Promise<Progress> {
  let bare = base;
  const stuck: string[] = [];
  for (const { id } of landed.toReversed()) {
    const { tree, conflicts } = await pickedTree(repository, bare, id, `${id}^`);
    bare = await commitTree(repository, tree, [bare]);
    stuck.push(...conflicts);
  }
  // A user who has merged the base into the branch has settled how the change meets the protections, as by deleting a
  // file that has one. Taking the protections out of the base would raise that conflict again.
  const conflictsWithBare = bare !== base && (await mergeTree(repository, bare, head)).conflicts.length > 0;
  const settled = conflictsWithBare && (await resolvedTree(repository, bare, await merge(repository, base, head)));
  const end = settled ? await commitTree(repository, settled.tree, [bare]) : await merge(repository, bare, head);
  const hasChange = bare !== base && (await treeOf(repository, end)) === (await treeOf(repository, bare));
  return { landed, bare, end, hasChange, notes: stuckNotes(stuck) };
}

export async function progressOf(staging: Staging): Promise<Progress> {
  const written = await stepsWritten(staging.repository, staging.name);
  const [change, tidy] = [
    written.find(({ step }) => step === "2-change"),
    written.find(({ step }) => step === "3-tidy"),
  ];
  const landing = change && (await landingOf(staging, change));
  if (!landing) {
    const protections = written.filter(({ step }) => step === "1-protect");
    return beforeTheChange(staging, await filterAsync(protections, async (each) => !!(await landingOf(staging, each))));
  }
  if (tidy && !(await landingOf(staging, tidy, landing))) return afterTheChange(staging, written.slice(0, -1), tidy);
  // Every step has merged. If the branch has moved on since, its name is being used for a new change.
  return change.head === staging.head ? afterTheChange(staging, written) : beforeTheChange(staging, []);
}
