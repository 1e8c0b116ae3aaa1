import { EXIT_CODES } from "../../verdict/verdict.ts";
import type { Command } from "../command.ts";
import { fleetAt } from "../fleet.ts";
import { openAt } from "../subject.ts";
import { audit } from "./audit.ts";
import { renderAuditMarkdown } from "./markdown.ts";
import { renderAuditText } from "./text.ts";

export const run: Command = async (options, { head, branch, tree }) => {
  const result = await audit(options, await fleetAt(options, ...(await openAt(options, head)), branch));
  return {
    exitCode: EXIT_CODES[result.verdict],
    json: result,
    text: (paint) => renderAuditText(result, paint, tree),
    markdown: () => renderAuditMarkdown(result, tree),
  };
};
