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

/** Undefined where the pull request conflicts with that base. */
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
    const on = (base: string): Promise<Verdict | undefined> =>
      verdictOn(options, pipeline, repository, pull, { base, branch: change.branch ?? branch });
    const now = await on(change.head);
    if (!now) continue;
    // An earlier push may have flipped the verdict and started no run, as with [skip ci]. Only the result that
    // stands on the pull request shows that. Where it cannot be read, the verdict before this push stands in for it.
    const standing = pipeline.neverFails
      ? undefined
      : await pipeline
          .forge()
          .standingResults?.(pull)
          .catch(() => undefined);
    const holds = standing
      ? standing.every((passed) => passed === (EXIT_CODES[now] === 0))
      : now === (await on(change.base));
    if (holds) continue;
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
