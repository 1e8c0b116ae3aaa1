import { checkoutOf } from "../../forges/checkout.ts";
import { changeOf, jobChange } from "../../forges/event-change.ts";
import type { Event, Forge, Pipeline } from "../../forges/forge.ts";
import { GuardError } from "../../model/errors.ts";
import { type Change, merge, type Revisions } from "../../system/git/change.ts";
import { openRepository } from "../../system/git/repository.ts";
import { messageOf } from "../../system/secrets.ts";
import { misplacedMarkerNotes } from "../../verdict/declare.ts";
import { COMMENT_BYTES, type CommentOptions, type Links, renderMarkdown } from "../../verdict/formats/markdown.ts";
import { errorReport, type Report } from "../../verdict/verdict.ts";
import { type Options, usesDiff } from "../options.ts";
import { diffSubject, type Subject, subjectOf } from "../subject.ts";
import { check } from "./check.ts";
import { forgeSubject } from "./forge-subject.ts";
import { recheckOpenPulls } from "./open-pulls.ts";

export interface PipelineCheck {
  readonly report: Report;
  readonly links?: Links;
}

/** The change that the pipeline's event stands for, in a private clone. */
export async function pipelineSubject(options: Options, pipeline: Pipeline, given: Revisions): Promise<Subject> {
  const { repository, checkedOut } = await checkoutOf(pipeline, options.directory, options.seconds);
  // A re-run normally merges with the base branch's new tip. flux diff reads the checkout, which is still at the first
  // attempt's commit, so do not treat this as a re-run.
  const run = usesDiff(options) ? { ...pipeline, repeated: false } : pipeline;
  const change = await changeOf(repository, run, pipeline.event(), given);
  const runsFluxDiff = options.targets.length > 0 && options.diff === undefined;
  if (runsFluxDiff && checkedOut !== change.head && checkedOut !== change.merged) {
    throw new GuardError(
      `flux diff reads the checkout, which ${checkedOut ? "is not at the change" : "is missing"}. Run actions/checkout first, with no ref. ` +
        "If the base branch has just changed, push again.",
    );
  }
  return subjectOf(repository, change);
}

/**
 * The change for a job that has edited its checkout or was given --base or --head. The base branch is fetched from the
 * forge.
 */
export async function jobSubject(
  options: Options,
  pipeline: Pipeline,
  given: Revisions & { base: string },
): Promise<Subject> {
  const local = await openRepository(options.directory);
  const { repository, checkedOut } = await checkoutOf(pipeline, options.directory, options.seconds);
  const change = await jobChange(repository, local, pipeline, given);
  if (usesDiff(options)) return diffSubject(options, repository, change, given.head, checkedOut);
  return subjectOf(repository, { ...change, merged: await merge(repository, change.base, change.head) });
}

async function judged(options: Options, pipeline: Pipeline, event: Event, subject?: Subject): Promise<Report> {
  if (!subject) return check(options, undefined);
  // A pull request may wait for Flux to report that it has applied a protection. Once the change has merged, waiting
  // prevents nothing.
  const hasMerged = event.type === "push" || (event.type === "pull" && event.closed);
  const found = await check(options, forgeSubject(pipeline, event, subject, !hasMerged));
  const misplaced = found.declareCommand && event.type === "pull" ? misplacedMarkerNotes(event.text) : [];
  return { ...found, notes: [...misplaced, ...found.notes] };
}

/**
 * Links to the new files use the merge commit only if the forge made it. A merge that we made locally is not on the
 * server, so then they use the head.
 */
const linksOf = ({ sha, filesAt }: Pipeline, { base, head, merged }: Change): Links => ({
  base: filesAt(base),
  head: filesAt(merged === sha ? sha : head),
});

/**
 * Whether to post a first comment. A pass whose only findings are `unseen-change`, as for a version bump of a chart
 * that cannot be pulled, is routine. It gets a comment only if the owner holds data.
 */
const deservesComment = ({ verdict, findings }: Report): boolean =>
  verdict !== "pass" || findings.some(({ rule, holdsData }) => rule !== "unseen-change" || holdsData);

export interface Comment extends CommentOptions {
  /** The same for every run of one step, and different for steps that check different things. */
  readonly key: string;
}

/** Keeps one comment for each `key` up to date. */
async function keepComment(
  forge: Forge,
  pull: number,
  { key, ...commentOptions }: Comment,
  { report, links }: PipelineCheck,
): Promise<void> {
  const tag = `<!-- flux-prune-guard ${key} -->`;
  const existing = await forge.ownComment(pull, tag);
  const body = `${tag}\n${renderMarkdown(report, COMMENT_BYTES, links, commentOptions)}`;
  if (existing ? existing.body.trim() !== body.trim() : deservesComment(report))
    await forge.writeComment(pull, body, existing?.id);
}

/** A check whose markers and approvals come from the forge. With a `comment`, it keeps that comment up to date. */
export async function checkInPipeline(
  options: Options,
  pipeline: Pipeline,
  subject: () => Promise<Subject | undefined>,
  comment?: Comment,
): Promise<PipelineCheck> {
  const event = pipeline.event();
  const found = subject();
  const report = await found
    .then((each) => judged(options, pipeline, event, each))
    .catch((error: unknown) => errorReport(messageOf(error)));
  const checked = await found.catch(() => undefined);
  const result = { report, links: checked && linksOf(pipeline, checked.change) };
  // A push that moves a branch can change the verdicts of the pull requests that are open against it.
  if (
    event.type === "push" &&
    event.before &&
    event.branch &&
    checked?.change.base === event.before &&
    !usesDiff(options)
  )
    await recheckOpenPulls(options, pipeline, checked, event.branch).catch((error: unknown) =>
      pipeline.warn(`Open pull requests were not checked again. ${messageOf(error)}`),
    );
  // Leave the comment on a closed pull request as it is. If that was merged, the comment is the record of what it
  // deleted.
  if (event.type !== "pull" || event.closed || !comment) return result;
  try {
    await keepComment(pipeline.forge(), event.pull.number, comment, result);
  } catch (error) {
    pipeline.warn(`The comment was not written. ${messageOf(error)}`);
  }
  return result;
}
