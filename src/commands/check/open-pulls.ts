// A push to the base branch can change the verdict of an open pull request, for example by adding a claim to a folder
// that the pull request deletes. This finds such pull requests, and asks the forge to run their checks again.
import type { Event, OpenPull, Pipeline } from "../../forges/forge.ts";
import { ignoreGuardError } from "../../model/errors.ts";
import { merge } from "../../system/git/change.ts";
import type { Repository } from "../../system/git/repository.ts";
import { messageOf } from "../../system/secrets.ts";
import { EXIT_CODES, type Verdict } from "../../verdict/verdict.ts";
import type { Options } from "../options.ts";
import type { Subject } from "../subject.ts";
import { check } from "./check.ts";
import { forgeSubject } from "./forge-subject.ts";

/** The verdict that a pull request would get on this base. Undefined if it conflicts with the base. */
async function verdictOn(
  options: Options,
  pipeline: Pipeline,
  repository: Repository,
  pull: OpenPull,
  { base, branch }: { base: string; branch: string },
): Promise<Verdict | undefined> {
  const merged = await merge(repository, base, pull.head).catch(ignoreGuardError);
  if (!merged) return undefined;
  const change = { base, head: pull.head, merged, branch };
  const event: Event = { type: "pull", pull, branch, testMerge: "stale", closed: false };
  const subject = forgeSubject({ ...pipeline, warn: () => {} }, event, { repository, change }, false);
  // This job has secrets and a write token. Turn the network off for a fork, so that its manifests cannot make the job
  // contact a URL of their choice.
  const guarded = { ...options, network: options.network && !pull.isFork, liveInventory: false };
  return (await check(guarded, subject).catch(ignoreGuardError))?.verdict ?? "error";
}

export async function recheckOpenPulls(
  options: Options,
  pipeline: Pipeline,
  push: Subject,
  branch: string,
): Promise<void> {
  const { repository, change } = push;
  const pulls = await pipeline.forge().openPulls(branch);
  if (pulls.length === 0) return;
  await repository.remote?.history();
  await repository.remote?.commits(pulls.map(({ head }) => head));
  for (const pull of pulls) {
    const verdictAt = (base: string): Promise<Verdict | undefined> =>
      verdictOn(options, pipeline, repository, pull, { base, branch: change.branch ?? branch });
    const now = await verdictAt(change.head);
    if (!now) continue;
    // Compare with the result that the pull request shows now, since an earlier push may have changed the verdict
    // without starting a run, as with [skip ci]. If that result cannot be read, compare with the verdict before this
    // push.
    const standing = pipeline.neverFails
      ? undefined
      : await pipeline
          .forge()
          .standingResults?.(pull)
          .catch(() => undefined);
    const isUpToDate = standing
      ? standing.every((passed) => passed === (EXIT_CODES[now] === 0))
      : now === (await verdictAt(change.base));
    if (isUpToDate) continue;
    await pipeline
      .forge()
      .checkAgain(pull)
      .catch((error: unknown) =>
        pipeline.warn(
          `This push changes the verdict of #${pull.number} to ${now}. Run its check again. ${messageOf(error)}`,
        ),
      );
  }
}
