import { writeFileSync } from "node:fs";
import { dirname } from "node:path";
import type { Options } from "../../commands/options.ts";
import { openAt } from "../../commands/subject.ts";
import { GuardError, writingTo } from "../../model/errors.ts";
import { isDirectory } from "../../system/disk.ts";
import { renderMarkdown } from "../../verdict/formats/markdown.ts";
import type { Paint } from "../../verdict/formats/terminal.ts";
import { renderText } from "../../verdict/formats/text.ts";
import { EXIT_CODES, type Report } from "../../verdict/verdict.ts";
import { checkReport } from "./check.ts";
import type { CommandName, Flags } from "./program.ts";

/** What a command has to say, in each format that it offers. */
export interface Output {
  readonly exitCode: number;
  readonly json: unknown;
  readonly text: (paint: Paint) => string;
  readonly markdown?: () => string;
  /** The report of a check, from which the formats for other programs are made. */
  readonly report?: Report;
}

export const outputOf = (report: Report): Output => ({
  exitCode: EXIT_CODES[report.verdict],
  json: report,
  report,
  text: (paint) => renderText(report, paint),
  markdown: () => renderMarkdown(report),
});

function showProgress(done: number, total: number): void {
  if (process.stderr.isTTY)
    process.stderr.write(`\r\x1b[K${done < total ? `Replaying commit ${done + 1} of ${total}` : ""}`);
}

// All but check are loaded on demand, which keeps its start short.
export const HANDLERS: Readonly<Record<CommandName, (options: Options, flags: Flags) => Promise<Output>>> = {
  check: async (options, flags) => outputOf(await checkReport(options, flags)),

  async audit(options, { head, branch }) {
    const { audit } = await import("../../commands/audit/audit.ts");
    const { renderAuditText } = await import("../../commands/audit/text.ts");
    const { renderAuditMarkdown } = await import("../../commands/audit/markdown.ts");
    const { fleetAt } = await import("../../commands/fleet.ts");
    const result = await audit(options, await fleetAt(options, ...(await openAt(options, head)), branch));
    return {
      exitCode: EXIT_CODES[result.verdict],
      json: result,
      text: (paint) => renderAuditText(result, paint),
      markdown: () => renderAuditMarkdown(result),
    };
  },

  async replay(options, flags) {
    const { replay } = await import("../../commands/replay/replay.ts");
    const { renderReplayText } = await import("../../commands/replay/text.ts");
    const { renderReplayHtml } = await import("../../commands/replay/html.ts");
    const { html, since, branch } = flags;
    if (html && (isDirectory(html) || !isDirectory(dirname(html))))
      throw new GuardError(`--html takes a file in a directory that exists, not ${html}.`);
    const [repository, head] = await openAt(options, flags.head ?? "HEAD");
    const result = await replay(
      options,
      repository,
      { head, branch, since, last: options.last, removalsOnly: flags.removalsOnly },
      showProgress,
    );
    if (html) writingTo(html, "Give --html another file.", () => writeFileSync(html, renderReplayHtml(result)));
    return { exitCode: 0, json: result, text: (paint) => renderReplayText(result, paint) };
  },

  async mcp(options) {
    await (await import("../mcp/server.ts")).serveMcp(options);
    return { exitCode: 0, json: undefined, text: () => "" };
  },

  gate: async (options, flags) => (await import("./gate.ts")).gateOutput(options, flags),

  async protect(options, flags) {
    const { protect } = await import("../../commands/protect/protect.ts");
    const { renderProtectText } = await import("../../commands/protect/text.ts");
    const result = await protect(options, ...(await openAt(options, undefined)), flags);
    return { exitCode: EXIT_CODES[result.verdict], json: result, text: (paint) => renderProtectText(result, paint) };
  },

  async init(options) {
    const { init } = await import("../../commands/init/init.ts");
    const { renderInitText } = await import("../../commands/init/text.ts");
    const result = await init(options, ...(await openAt(options, undefined)));
    return { exitCode: 0, json: result, text: (paint) => renderInitText(result, paint) };
  },
};
