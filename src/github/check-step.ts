import { once } from "es-toolkit";
import { check } from "../commands/check.ts";
import { GuardError, messageOf } from "../errors.ts";
import { describeEdit } from "../policy/advice.ts";
import { errorReport, type Report } from "../policy/verdict.ts";
import { type Links, renderMarkdown, SUMMARY_BYTES } from "../report/markdown.ts";
import { across, headline } from "../report/summary.ts";
import { painter } from "../report/terminal.ts";
import { renderText } from "../report/text.ts";
import { Api } from "./api.ts";
import { checkoutOf } from "./checkout.ts";
import { keepComment } from "./comment.ts";
import { type Event, type Run, readEvent, repositoryUrl } from "./event.ts";
import { changeOf } from "./event-change.ts";
import type { ActionInputs } from "./inputs.ts";
import { markersOf } from "./markers.ts";
import { type Annotation, bestEffort, type Publication } from "./publish.ts";

function annotationsOf(report: Report): Annotation[] {
  const findings = across(report.findings, ({ rule, message }) => rule + message).filter(({ declared }) => !declared);
  return [
    ...report.errors.map((message) => ({ failing: true, title: "flux-prune-guard", message })),
    ...findings.map(({ level, rule, message, edit }) => ({
      failing: level === "block",
      title: `flux-prune-guard: ${rule}`,
      message: edit ? `${message} Caused by ${describeEdit(edit)}.` : message,
      // A deleted file has no line to show it on.
      at: edit?.change === "edited" ? edit : undefined,
    })),
  ];
}

export function publicationOf(report: Report, links?: Links): Publication {
  const { total, deleted, atRisk, deferred, kept, irreplaceable } = report.counts;
  return {
    verdict: report.verdict,
    headline: headline(report),
    json: report,
    text: renderText(report, painter(true)),
    markdown: renderMarkdown(report, SUMMARY_BYTES, links),
    // After an error a count would be a silent zero.
    outputs:
      report.verdict === "error" ? {} : { removals: total, deleted, "at-risk": atRisk, deferred, kept, irreplaceable },
    annotations: annotationsOf(report),
  };
}

async function judgeEvent(
  run: Run,
  event: Event,
  inputs: ActionInputs,
  api: () => Api,
): Promise<{ report: Report; links?: Links }> {
  const { options } = inputs;
  const { repository, checkedOut } = await checkoutOf(run, options.directory, inputs.token);
  const change = await changeOf(repository, run, event, inputs);
  const { base, head, merged } = change;
  if (options.targets.length > 0 && options.diff === undefined && checkedOut !== head && checkedOut !== merged) {
    throw new GuardError(
      `flux diff reads the checkout, which ${checkedOut ? "is not at the change" : "is missing"}. Run actions/checkout first, with no ref. ` +
        "If the base branch has just changed, push again.",
    );
  }
  const report = await check(options, {
    repository,
    change,
    markers: (policy) => markersOf({ repository, event, policy, api }, change),
  });
  // A merge of our own is on no server.
  const [baseLink = "", headLink = ""] = [base, merged === run.sha ? merged : head].map(
    (commit) => `${repositoryUrl(run)}/blob/${commit}`,
  );
  return { report, links: { base: baseLink, head: headLink } };
}

export async function checkStep(run: Run, inputs: ActionInputs): Promise<Publication> {
  const event = readEvent(run);
  const api = once(() => new Api(run, inputs.token));
  const { report, links } = await judgeEvent(run, event, inputs, api).catch((error: unknown) => ({
    report: errorReport(messageOf(error)),
    links: undefined,
  }));
  // The comment on a merged pull request is the record of what it deleted.
  if (event.type === "pull" && !event.closed && inputs.comment) {
    await bestEffort("The comment", () => keepComment(api(), event.pull.number, inputs.key, report, links));
  }
  return publicationOf(report, links);
}
