import { existsSync } from "node:fs";
import { join } from "node:path";
import type { FluxStatuses } from "../forges/applied.ts";
import { GuardError } from "../model/errors.ts";
import { appliedIn } from "../model/marker.ts";
import { POLICY_FILE } from "../model/paths.ts";
import {
  type Change,
  commitWorkTree,
  defaultBase,
  merge,
  type Revisions,
  resolveCommit,
  resolveRevisions,
} from "../system/git/change.ts";
import { commitsBetween } from "../system/git/history.ts";
import { type MarkedCommit, markedCommits } from "../system/git/marked.ts";
import { NotARepositoryError, openRepository, type Repository, resolveCommits } from "../system/git/repository.ts";
import type { Policy } from "../verdict/schema.ts";
import { type Options, usesDiff } from "./options.ts";

/** The change that a check judges, whether the command line or a GitHub event names it. */
export interface Subject {
  readonly repository: Repository;
  readonly change: Change;
  /** Asked only of a change that would block, as it can need history and API calls. */
  readonly markers: (policy: Policy) => Promise<MarkedCommit[]>;
  /** The commits that the change's `Flux-Applied` trailers name. */
  readonly confirmations: () => Promise<string[]>;
  /** Only a forge has these. */
  readonly fluxStatuses?: FluxStatuses;
}

export function subjectOf(repository: Repository, change: Change): Subject {
  const { base, head } = change;
  return {
    repository,
    change,
    markers: async () => markedCommits(await commitsBetween(repository, base, head), base, head),
    confirmations: async () =>
      (await commitsBetween(repository, base, head)).flatMap(({ message }) => appliedIn(message)),
  };
}

/**
 * The change to judge in a local clone. Undefined for a diff that is checked outside a repository, where there are no
 * commits to hold a marker.
 */
export async function localSubject(options: Options, revisions: Revisions): Promise<Subject | undefined> {
  if (!usesDiff(options)) {
    const repository = await openRepository(options.directory);
    const change = await resolveRevisions(repository, revisions);
    return subjectOf(repository, { ...change, merged: await merge(repository, change.base, change.head) });
  }
  const repository = await openRepository(options.directory).catch((error: unknown) => {
    if (error instanceof NotARepositoryError && !revisions.base && !revisions.head) return undefined;
    throw error;
  });
  const [checkedOut] = repository ? await resolveCommits(repository, ["HEAD"]) : [];
  if (!repository || !checkedOut) return undefined;
  const base = revisions.base ?? (await defaultBase(repository));
  if (!base && !options.config && existsSync(join(repository.workTree ?? "", POLICY_FILE))) {
    throw new GuardError("The policy is read from the base, and no main branch was found. Name one with --base.");
  }
  const change = await resolveRevisions(repository, { ...revisions, base: base ?? "HEAD" });
  return diffSubject(options, repository, change, revisions.head, checkedOut);
}

/**
 * The change for a check of `flux diff`. That diff was made from the head as it is, so the head is not merged into the
 * base.
 */
export function diffSubject(
  options: Options,
  repository: Repository,
  change: Omit<Change, "merged">,
  named?: string,
  checkedOut?: string,
): Subject {
  if (options.diff === undefined && named && change.head !== checkedOut) {
    throw new GuardError(
      `flux diff reads the work tree, which is not at --head ${named}. Check out that revision, or leave out --head.`,
    );
  }
  return subjectOf(repository, { ...change, merged: change.head });
}

/** The repository, and the commit at `head`, or else its work tree as one. */
export async function openAt({ directory }: Options, head: string | undefined): Promise<[Repository, string]> {
  const repository = await openRepository(directory);
  return [repository, await (head ? resolveCommit(repository, head, "--head") : commitWorkTree(repository))];
}
