import { writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { check } from "../commands/check.ts";
import type { Options } from "../commands/options.ts";
import { localSubject } from "../commands/subject.ts";
import { isDirectory } from "../disk.ts";
import { GuardError } from "../errors.ts";
import { commitWorkTree, resolveCommit } from "../git/change.ts";
import { openRepository, type Repository } from "../git/repository.ts";
import { EXIT_CODES, type Report } from "../policy/verdict.ts";
import { renderMarkdown } from "../report/markdown.ts";
import type { Paint } from "../report/terminal.ts";
import { renderText } from "../report/text.ts";
import type { CommandName, Flags } from "./program.ts";

/** What a command has to say, in each format that it offers. */
export interface Output {
  readonly exitCode: number;
  readonly json: unknown;
  readonly text: (paint: Paint) => string;
  readonly markdown?: () => string;
}

export const outputOf = (report: Report): Output => ({
  exitCode: EXIT_CODES[report.verdict],
  json: report,
  text: (paint) => renderText(report, paint),
  markdown: () => renderMarkdown(report),
});

async function opened({ directory }: Options, head: string | undefined): Promise<[Repository, string]> {
  const repository = await openRepository(directory);
  return [repository, await (head ? resolveCommit(repository, head, "--head") : commitWorkTree(repository))];
}

function showProgress(done: number, total: number): void {
  if (process.stderr.isTTY)
    process.stderr.write(`\r\x1b[K${done < total ? `Replaying commit ${done + 1} of ${total}` : ""}`);
}

// All but check are loaded on demand, which keeps its start short.
export const HANDLERS: Readonly<Record<CommandName, (options: Options, flags: Flags) => Promise<Output>>> = {
  check: async (options, flags) => outputOf(await check(options, await localSubject(options, flags))),

  async audit(options, { head, branch }) {
    const { audit } = await import("../commands/audit.ts");
    const { renderAuditText } = await import("../report/audit-text.ts");
    const { renderAuditMarkdown } = await import("../report/audit-markdown.ts");
    const { fleetAt } = await import("../commands/fleet.ts");
    const result = await audit(options, await fleetAt(options, ...(await opened(options, head)), branch));
    return {
      exitCode: EXIT_CODES[result.verdict],
      json: result,
      text: (paint) => renderAuditText(result, paint),
      markdown: () => renderAuditMarkdown(result),
    };
  },

  async replay(options, flags) {
    const { replay } = await import("../commands/replay.ts");
    const { renderReplayText } = await import("../report/replay-text.ts");
    const { renderReplayHtml } = await import("../report/replay-html.ts");
    const { html, since, branch } = flags;
    if (html && (isDirectory(html) || !isDirectory(dirname(html))))
      throw new GuardError(`--html takes a file in a directory that exists, not ${html}.`);
    const [repository, head] = await opened(options, flags.head ?? "HEAD");
    const result = await replay(
      options,
      repository,
      { head, branch, since, last: options.last, removalsOnly: flags.removalsOnly },
      showProgress,
    );
    if (html) writeFileSync(html, renderReplayHtml(result));
    return { exitCode: 0, json: result, text: (paint) => renderReplayText(result, paint) };
  },

  gate: async (options, flags) => (await import("./gate.ts")).gateOutput(options, flags),

  async protect(options, flags) {
    const { protect } = await import("../commands/protect.ts");
    const { renderProtectText } = await import("../report/protect-text.ts");
    const result = await protect(options, ...(await opened(options, undefined)), flags);
    return { exitCode: EXIT_CODES[result.verdict], json: result, text: (paint) => renderProtectText(result, paint) };
  },

  async init(options) {
    const { init } = await import("../commands/init.ts");
    const { renderInitText } = await import("../report/init-text.ts");
    const result = await init(options, ...(await opened(options, undefined)));
    return { exitCode: 0, json: result, text: (paint) => renderInitText(result, paint) };
  },
};
