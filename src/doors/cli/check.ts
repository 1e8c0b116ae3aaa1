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

/** GitHub has the Action, so there the command line stays local unless it is asked to comment. */
async function pipelineOf(env: NodeJS.ProcessEnv, comment: boolean): Promise<Pipeline | undefined> {
  if (env.GITLAB_CI) return (await import("../../forges/gitlab/pipeline.ts")).gitlabPipeline(env, warn);
  if (!env.GITEA_ACTIONS && !env.FORGEJO_ACTIONS && !(comment && env.GITHUB_EVENT_NAME)) return undefined;
  const { runOf, namesAChange } = await import("../../forges/github/event.ts");
  const { actionsPipeline } = await import("../../forges/github/pipeline.ts");
  const run = runOf(env);
  const token = (run.giteaApi && (env.FORGEJO_TOKEN || env.GITEA_TOKEN)) || env.GITHUB_TOKEN || "";
  return namesAChange(run) ? actionsPipeline(run, token, warn) : undefined;
}

/** Where the job stands: at the pipeline's change, at something that it has made of that, or in another repository. */
async function standingOf({ directory }: Options, pipeline: Pipeline): Promise<"at-change" | "moved" | "elsewhere"> {
  const repository = await openRepository(directory).catch(ignoreGuardError);
  if (!repository) return "elsewhere";
  const event = pipeline.event();
  const [checkedOut, ...own] = await resolveCommits(repository, [
    "HEAD",
    pipeline.sha,
    ...(event.type === "pull" ? [event.pull.head] : []),
  ]);
  if (!own.some(Boolean) && !isUrlOf(repository, pipeline.url)) return "elsewhere";
  // A job leaves reports and caches about, so of the new files only manifests count.
  const status = await repository.git.lines(["status", "--porcelain", "--untracked-files=all"]);
  const isEdited = status.some((line) => !line.startsWith("??") || isConfiguration(line.slice(3).replace(/"$/, "")));
  return checkedOut && own.includes(checkedOut) && !isEdited ? "at-change" : "moved";
}

/** In CI, the change, its markers and its approvals come from the forge. Only a `--base` that names no branch of origin stays local. */
export async function checkReport(options: Options, flags: RawOptions): Promise<Report> {
  const local = (): Promise<Subject | undefined> => localSubject(options, flags);
  const pipeline = await pipelineOf(process.env, flags.comment === true);
  const standing = pipeline && (await standingOf(options, pipeline));
  if (!pipeline || standing === "elsewhere") {
    if (flags.comment) warn("The comment was not written, as this is no CI job of a pull request or merge request.");
    return check(options, await local());
  }
  const { checkInPipeline, jobSubject, pipelineSubject } = await import("../../commands/check/pipeline.ts");
  const subject = (): Promise<Subject | undefined> => {
    if (!flags.base && !flags.head && standing === "at-change") return pipelineSubject(options, pipeline, flags);
    const event = pipeline.event();
    const branch = flags.base
      ? /^(?:refs\/remotes\/)?origin\/(?!HEAD\b)(.+)/.exec(flags.base)?.[1]
      : event.type !== "dispatch" && event.branch;
    return branch ? jobSubject(options, pipeline, { ...flags, base: `refs/heads/${branch}` }) : local();
  };
  const { entries, targets, context, diff, liveInventory } = options;
  const key = digest(pipeline.job, flags.directory, entries, targets, context, diff, liveInventory).slice(0, 16);
  return (
    await checkInPipeline(
      options,
      pipeline,
      subject,
      flags.comment && !pipeline.silent ? { key, manual: MANUAL } : undefined,
    )
  ).report;
}
