import { checkInPipeline, pipelineSubject } from "../../commands/check/pipeline.ts";
import type { Subject } from "../../commands/subject.ts";
import type { Pipeline } from "../../forges/forge.ts";
import { describeEdit } from "../../verdict/advice.ts";
import { sarifOf } from "../../verdict/formats/code-scanning.ts";
import {
  type CommentOptions,
  type Links,
  MANUAL,
  renderMarkdown,
  SUMMARY_BYTES,
} from "../../verdict/formats/markdown.ts";
import { across, headline } from "../../verdict/formats/summary.ts";
import { painter } from "../../verdict/formats/terminal.ts";
import { renderText } from "../../verdict/formats/text.ts";
import type { Report } from "../../verdict/verdict.ts";
import type { ActionInputs } from "./inputs.ts";
import type { Annotation, Publication } from "./publish.ts";

function annotationsOf(report: Report): Annotation[] {
  const findings = across(report.findings, ({ rule, message }) => rule + message).filter(({ declared }) => !declared);
  return [
    ...report.errors.map((message) => ({ failing: true, title: "flux-prune-guard", message })),
    ...findings.map(({ level, rule, message, edit }) => ({
      failing: level === "block",
      title: `flux-prune-guard: ${rule === "protected" ? "irreplaceable" : rule}`,
      message: edit ? `${message} Caused by ${describeEdit(edit)}.` : message,
      // GitHub shows an annotation on a line of the new file, and a deleted file has none.
      at: edit?.change === "edited" ? edit : undefined,
    })),
  ];
}

/** Links the report to the manual at the repository and ref from which this Action runs, so that the versions match. */
function commentOptions(warnOnly: boolean): CommentOptions {
  const { GITHUB_SERVER_URL: server, GITHUB_ACTION_REPOSITORY: repository, GITHUB_ACTION_REF: ref } = process.env;
  return {
    isTrial: warnOnly,
    manual: server && repository && ref ? `${server}/${repository}/blob/${ref}/docs` : MANUAL,
  };
}

export function publicationOf(report: Report, warnOnly: boolean, links?: Links): Publication {
  const { total, deleted, atRisk, deferred, kept, irreplaceable } = report.counts;
  return {
    verdict: report.verdict,
    headline: headline(report),
    json: report,
    sarif: () => sarifOf(report),
    text: renderText(report, painter(true)),
    markdown: renderMarkdown(report, SUMMARY_BYTES, links, commentOptions(warnOnly)),
    // After an error, set no counts. A later step would read `deleted: 0` as "nothing will be deleted".
    outputs:
      report.verdict === "error" ? {} : { removals: total, deleted, "at-risk": atRisk, deferred, kept, irreplaceable },
    annotations: annotationsOf(report),
  };
}

export async function checkStep(pipeline: Pipeline, inputs: ActionInputs, warnOnly: boolean): Promise<Publication> {
  const { options, comment, key } = inputs;
  const subject = (): Promise<Subject> => pipelineSubject(options, pipeline, inputs);
  const { report, links } = await checkInPipeline(
    options,
    { ...pipeline, neverFails: warnOnly },
    subject,
    comment ? { key, ...commentOptions(warnOnly) } : undefined,
  );
  return publicationOf(report, warnOnly, links);
}
