import { join } from "node:path";
import { type Change, commitWorkTree, type Revisions, resolveCommit } from "../system/git/change.ts";
import { type Repository, resolveCommits } from "../system/git/repository.ts";
import { fetchCommit, namedCommit } from "./checkout.ts";
import type { Pipeline } from "./forge.ts";

/** What the job has edited, committed or named as the head, copied into the clone. Its base is the forge's branch. */
export async function jobChange(
  clone: Repository,
  local: Repository,
  run: Pipeline,
  given: Revisions & { readonly base: string },
): Promise<Omit<Change, "merged">> {
  const head = await (given.head ? resolveCommit(local, given.head, "--head") : commitWorkTree(local));
  const { commit: base, branch } = await namedCommit(clone, run, "base", given.base);
  const event = run.event();
  const ids = [base, run.sha, ...(event.type === "pull" ? [event.pull.head] : [])];
  const fetched = await Promise.all(ids.map(async (id) => (id === base ? id : fetchCommit(clone, id))));
  const shared = (await resolveCommits(local, ids)).filter((id, index) => id && fetched[index]);
  await clone.remote?.history();
  await local.git.text(["pack-objects", "--revs", "--quiet", join(clone.git.directory, "objects/pack/pack")], {
    input: [head, ...shared.map((id) => `^${id}`), ""].join("\n"),
  });
  return { base, head, branch: given.branch ?? branch };
}
