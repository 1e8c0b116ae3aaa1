import { join } from "node:path";
import { GuardError, ignoreGuardError } from "../model/errors.ts";
import { type Change, commitWorkTree, merge, type Revisions, resolveCommit } from "../system/git/change.ts";
import { parentsOf } from "../system/git/clone.ts";
import { mergeBase } from "../system/git/history.ts";
import { type Repository, resolveCommits } from "../system/git/repository.ts";
import { tagBefore } from "../system/git/tags.ts";
import { fetchCommit, namedCommit, requireCommit } from "./checkout.ts";
import type { Event, Pipeline } from "./forge.ts";

type EventOf<Type extends Event["type"]> = Extract<Event, { type: Type }>;

const tipOf = (repository: Repository, branch: string): Promise<string> =>
  requireCommit(repository, `refs/heads/${branch}`, "The base branch");

async function isOnBranch(repository: Repository, branch: string, commit: string): Promise<boolean> {
  const tip = await tipOf(repository, branch);
  return tip === commit || (await mergeBase(repository, tip, commit)) === commit;
}

const isClosed = async (run: Pipeline, number: number): Promise<boolean | undefined> =>
  (await run.forge().pull(number)).closed;

/**
 * The change for a pull request. The event's base.sha can be hours old, so it is not used. If the forge's test merge is
 * current, its first parent is the base. Otherwise we merge the head into the base branch's tip ourselves.
 */
async function pullChange(
  repository: Repository,
  run: Pipeline,
  { pull, branch, testMerge }: EventOf<"pull">,
): Promise<Change> {
  // A re-run gets the first attempt's test merge, which lacks whatever the base has gained since, so merge again. For a
  // closed pull request keep the old merge, which shows what it did at the time.
  const mustMergeAgain = run.repeated && !(await isClosed(run, pull.number).catch(ignoreGuardError));
  const merged = testMerge === "stale" || mustMergeAgain ? undefined : await fetchCommit(repository, run.sha);
  const [base, head] = merged ? await parentsOf(repository, merged) : [];
  if (merged && base && head === pull.head && (testMerge === "fresh" || (await isOnBranch(repository, branch, base))))
    return { base, head, merged, branch };
  const tip = await tipOf(repository, branch);
  await requireCommit(repository, pull.head, "The pull request's head");
  return { base: tip, head: pull.head, merged: await merge(repository, tip, pull.head), branch };
}

/**
 * The change for a pushed tag. A new tag is compared with the previous version, skipping release candidates if it can:
 * most semver ranges ignore those, so their commits are new to such a source. The first version has nothing before it,
 * and gives an empty change.
 */
async function tagChange(
  repository: Repository,
  name: string,
  head: string,
  { before, defaultBranch }: EventOf<"push">,
): Promise<Change> {
  const earlier = before
    ? undefined
    : ((await tagBefore(repository, ">=0.0.0", name)) ?? (await tagBefore(repository, ">=0.0.0-0", name)));
  const start = earlier ? `refs/tags/${earlier}` : before;
  const base = start ? await requireCommit(repository, start, "The tag before the push") : head;
  const trunk = defaultBranch && (await fetchCommit(repository, `refs/heads/${defaultBranch}`));
  return { base, head, merged: head, tag: { name, base, fromBase: before !== undefined, trunk } };
}

/**
 * The change for a push. It runs from the old tip to the new one even after a force push, since that is how Flux moves.
 */
async function pushChange(repository: Repository, run: Pipeline, event: EventOf<"push">): Promise<Change> {
  const { before, after, branch, tag, defaultBranch } = event;
  const head = await requireCommit(repository, after ?? run.sha, "The pushed commit");
  // Without `after`, the push deleted the branch. A GitRepository that follows it fails to fetch, and Flux prunes
  // nothing, so the change is empty.
  if (!after) return { base: head, head, merged: head };
  if (tag) return tagChange(repository, tag, head, event);
  if (before)
    return { base: await requireCommit(repository, before, "The commit before the push"), head, merged: head, branch };
  // A new branch has no old tip, so compare it with the commit at which it left the default branch.
  const start = defaultBranch && (await mergeBase(repository, await tipOf(repository, defaultBranch), head));
  if (!start)
    throw new GuardError("This is a first push, with no commit in common with the default branch. Set the input base.");
  return { base: start, head, merged: head, branch };
}

async function eventChange(repository: Repository, run: Pipeline, event: Event): Promise<Change> {
  if (event.type === "pull") return pullChange(repository, run, event);
  if (event.type === "push") return pushChange(repository, run, event);
  if (event.type === "dispatch")
    throw new GuardError(
      "A workflow_dispatch run has nothing to compare with. Set the input base to the branch that this one merges into.",
    );
  const head = await requireCommit(repository, event.head, "The queue's commit");
  return {
    base: await requireCommit(repository, event.base, "The queue's base"),
    head,
    merged: head,
    branch: event.branch,
  };
}

/** The change that the event stands for. The inputs `base`, `head` and `branch` override it. */
export async function changeOf(repository: Repository, run: Pipeline, event: Event, given: Revisions): Promise<Change> {
  if (!given.base) {
    if (given.head) throw new GuardError("The input head needs the input base. Set both, or neither.");
    const change = await eventChange(repository, run, event);
    return { ...change, branch: given.branch ?? change.branch };
  }
  const { commit: head } = await namedCommit(
    repository,
    run,
    "head",
    given.head ?? (event.type === "pull" ? event.pull.head : "HEAD"),
  );
  const { commit: base, branch } = await namedCommit(repository, run, "base", given.base);
  if (base === head) {
    throw new GuardError(
      `The input base, "${given.base}", is the same commit as the one being checked, so there is nothing to compare. ` +
        "Name an earlier one, such as HEAD^, or leave it out.",
    );
  }
  const eventBranch = event.type === "dispatch" ? undefined : event.branch;
  return { base, head, merged: await merge(repository, base, head), branch: given.branch ?? branch ?? eventBranch };
}

/**
 * The change for a job that has edited files, made commits or given --head. That head is copied into the private clone,
 * and compared with the base branch as the forge has it.
 */
export async function jobChange(
  clone: Repository,
  local: Repository,
  run: Pipeline,
  given: Revisions & { readonly base: string },
): Promise<Omit<Change, "merged">> {
  const head = await (given.head ? resolveCommit(local, given.head, "--head") : commitWorkTree(local));
  const { commit: base, branch } = await namedCommit(clone, run, "base", given.base);
  const event = run.event();
  // Copy only the objects that the clone lacks: leave out the history of commits that both repositories have.
  const ids = [base, run.sha, ...(event.type === "pull" ? [event.pull.head] : [])];
  const fetched = await Promise.all(ids.map(async (id) => (id === base ? id : fetchCommit(clone, id))));
  const shared = (await resolveCommits(local, ids)).filter((id, index) => id && fetched[index]);
  await clone.remote?.history();
  await local.git.text(["pack-objects", "--revs", "--quiet", join(clone.git.directory, "objects/pack/pack")], {
    input: [head, ...shared.map((id) => `^${id}`), ""].join("\n"),
  });
  return { base, head, branch: given.branch ?? branch };
}
