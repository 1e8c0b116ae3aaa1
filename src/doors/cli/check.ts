import { check } from "../../commands/check/check.ts";
import type { Options, RawOptions } from "../../commands/options.ts";
import { localSubject, type Subject } from "../../commands/subject.ts";
import type { Pipeline } from "../../forges/forge.ts";
import { ignoreGuardError } from "../../model/errors.ts";
import { digest, oneLine } from "../../model/text.ts";
import { isUrlOf, openRepository, resolveCommits } from "../../system/git/repository.ts";
import { isConfiguration } from "../../system/git/trees.ts";
import { MANUAL } from "../../verdict/formats/markdown.ts";
import { inert } from "../../verdict/formats/terminal.ts";
import type { Report } from "../../verdict/verdict.ts";
import { eraseProgress } from "../progress.ts";

function warn(message: string): void {
  eraseProgress();
  process.stderr.write(`Warning: ${inert(oneLine(message))}\n`);
}

/**
 * Detects the CI job that we run in. On GitHub the Action is the usual way in, so the command line ignores the
 * workflow's event there unless it is given --comment.
 */
async function pipelineOf(env: NodeJS.ProcessEnv, comment: boolean): Promise<Pipeline | undefined> {
  if (env.GITLAB_CI) return (await import("../../forges/gitlab/pipeline.ts")).gitlabPipeline(env, warn);
  if (!env.GITEA_ACTIONS && !env.FORGEJO_ACTIONS && !(comment && env.GITHUB_EVENT_NAME)) return undefined;
  const { runOf, namesAChange } = await import("../../forges/github/event.ts");
  const { actionsPipeline } = await import("../../forges/github/pipeline.ts");
  const run = runOf(env);
  const token = (run.giteaApi && (env.FORGEJO_TOKEN || env.GITEA_TOKEN)) || env.GITHUB_TOKEN || "";
  return namesAChange(run) ? actionsPipeline(run, token, warn) : undefined;
}

/**
 * How the job's checkout relates to the pipeline's change. `at-change`: it is that commit, unedited. `moved`: the job
 * has edited files or checked out another commit. `elsewhere`: the directory is not a clone of that repository.
 */
async function checkoutStateOf(
  { directory }: Options,
  pipeline: Pipeline,
): Promise<"at-change" | "moved" | "elsewhere"> {
  const repository = await openRepository(directory).catch(ignoreGuardError);
  if (!repository) return "elsewhere";
  const event = pipeline.event();
  const [checkedOut, ...ofPipeline] = await resolveCommits(repository, [
    "HEAD",
    pipeline.sha,
    ...(event.type === "pull" ? [event.pull.head] : []),
  ]);
  if (!ofPipeline.some(Boolean) && !isUrlOf(repository, pipeline.url)) return "elsewhere";
  // Earlier steps often leave untracked reports and caches in the checkout. An untracked file counts as an edit only if
  // it could be a manifest.
  const status = await repository.git.lines(["status", "--porcelain", "--untracked-files=all"]);
  const isEdited = status.some((line) => !line.startsWith("??") || isConfiguration(line.slice(3).replace(/"$/, "")));
  return checkedOut && ofPipeline.includes(checkedOut) && !isEdited ? "at-change" : "moved";
}

/**
 * Runs `check` for the command line. In CI, the change, its markers and its approvals come from the forge. A `--base`
 * that is not of the form origin/BRANCH, such as HEAD~1, is resolved in the local clone instead.
 */
export async function checkReport(options: Options, flags: RawOptions): Promise<Report> {
  const local = (): Promise<Subject | undefined> => localSubject(options, flags);
  const pipeline = await pipelineOf(process.env, flags.comment === true);
  const checkout = pipeline && (await checkoutStateOf(options, pipeline));
  if (!pipeline || checkout === "elsewhere") {
    if (flags.comment)
      warn(
        "The comment was not written, because --comment works only in the CI job of a pull request or merge request.",
      );
    return check(options, await local());
  }
  const { checkInPipeline, jobSubject, pipelineSubject } = await import("../../commands/check/pipeline.ts");
  const subject = (): Promise<Subject | undefined> => {
    if (!flags.base && !flags.head && checkout === "at-change") return pipelineSubject(options, pipeline, flags);
    const event = pipeline.event();
    const branch = flags.base
      ? /^(?:refs\/remotes\/)?origin\/(?!HEAD\b)(.+)/.exec(flags.base)?.[1]
      : event.type !== "dispatch" && event.branch;
    return branch ? jobSubject(options, pipeline, { ...flags, base: `refs/heads/${branch}` }) : local();
  };
  const { entries, targets, context, diff, liveInventory } = options;
  const key = digest(pipeline.job, flags.directory, entries, targets, context, diff, liveInventory).slice(0, 16);
  const comment = flags.comment && !pipeline.silent ? { key, manual: MANUAL } : undefined;
  const { report } = await checkInPipeline(options, pipeline, subject, comment);
  return report;
}
