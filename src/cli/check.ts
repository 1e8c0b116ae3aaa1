import { check } from "../commands/check.ts";
import type { Options } from "../commands/options.ts";
import type { Subject } from "../commands/subject.ts";
import { localSubject } from "../commands/subject.ts";
import { ignoreGuardError } from "../errors.ts";
import type { Pipeline } from "../forge/forge.ts";
import { openRepository, resolveCommits } from "../git/repository.ts";
import type { Report } from "../policy/verdict.ts";
import { inert } from "../report/terminal.ts";
import { digest, oneLine } from "../text.ts";
import type { Flags } from "./program.ts";

const warn = (message: string): void => void process.stderr.write(`Warning: ${inert(oneLine(message))}\n`);

/** GitHub has the Action, so there the command line stays local unless it is asked to comment. */
async function pipelineOf(env: NodeJS.ProcessEnv, comment: boolean): Promise<Pipeline | undefined> {
  if (env.GITLAB_CI) return (await import("../gitlab/pipeline.ts")).gitlabPipeline(env, warn);
  if (!env.GITEA_ACTIONS && !env.FORGEJO_ACTIONS && !(comment && env.GITHUB_EVENT_NAME)) return undefined;
  const { runOf, namesAChange } = await import("../github/event.ts");
  const { actionsPipeline } = await import("../github/pipeline.ts");
  const run = runOf(env);
  const token = (run.giteaApi && (env.FORGEJO_TOKEN || env.GITEA_TOKEN)) || env.GITHUB_TOKEN || "";
  return namesAChange(run) ? actionsPipeline(run, token, warn) : undefined;
}

/** A job can also run the guard on some other repository, which its variables say nothing of. */
async function isOwnRepository({ directory }: Options, { sha }: Pipeline): Promise<boolean> {
  const repository = await openRepository(directory).catch(ignoreGuardError);
  return repository !== undefined && (await resolveCommits(repository, [sha]))[0] !== undefined;
}

/** In CI, the change, its markers and its approvals come from the forge. `--base` or `--head` keeps the change local. */
export async function checkReport(options: Options, flags: Flags): Promise<Report> {
  const local = (): Promise<Subject | undefined> => localSubject(options, flags);
  const pipeline = await pipelineOf(process.env, flags.comment === true);
  if (!pipeline || !(await isOwnRepository(options, pipeline))) {
    if (flags.comment) warn("The comment was not written, as this is no CI job of a pull request or merge request.");
    return check(options, await local());
  }
  const { checkInPipeline, pipelineSubject } = await import("../commands/check-pipeline.ts");
  const subject = flags.base || flags.head ? local : (): Promise<Subject> => pipelineSubject(options, pipeline, flags);
  const key = digest(pipeline.job, options.entries, options.targets, options.context, options.diff).slice(0, 16);
  return (await checkInPipeline(options, pipeline, subject, flags.comment ? key : undefined)).report;
}
