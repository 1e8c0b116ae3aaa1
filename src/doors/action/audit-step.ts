import { audit } from "../../commands/audit/audit.ts";
import { renderAuditMarkdown } from "../../commands/audit/markdown.ts";
import { auditHeadline, placeOf } from "../../commands/audit/summary.ts";
import { renderAuditText } from "../../commands/audit/text.ts";
import { fleetAt } from "../../commands/fleet.ts";
import { checkoutOf, namedCommit } from "../../forges/checkout.ts";
import type { Pipeline } from "../../forges/forge.ts";
import { painter } from "../../verdict/formats/terminal.ts";
import type { ActionInputs } from "./inputs.ts";
import type { Publication } from "./publish.ts";

/** An audit needs no change, so it runs on any event. */
export async function auditStep(run: Pipeline, { options, head, branch }: ActionInputs): Promise<Publication> {
  const { repository } = await checkoutOf(run, options.directory, options.seconds);
  const { commit } = await namedCommit(repository, run, "head", head ?? "HEAD");
  const result = await audit(options, await fleetAt(options, repository, commit, branch));
  const files = run.filesAt(commit);
  return {
    verdict: result.verdict,
    headline: auditHeadline(result),
    json: result,
    text: renderAuditText(result, painter(true)),
    markdown: renderAuditMarkdown(result, false, { base: files, head: files }),
    outputs: {},
    annotations: result.findings
      .filter(({ rule, inBaseline }) => result.failOn.includes(rule) && !inBaseline)
      .map((finding) => ({
        failing: true,
        title: `flux-prune-guard: ${finding.rule}`,
        message: finding.message,
        at: placeOf(finding),
      })),
  };
}
