import { renderMarkdown } from "../verdict/formats/markdown.ts";
import type { Paint } from "../verdict/formats/terminal.ts";
import { renderText } from "../verdict/formats/text.ts";
import { EXIT_CODES, type Report } from "../verdict/verdict.ts";
import type { Options, RawOptions } from "./options.ts";
import type { ProtectRequest } from "./protect/types.ts";

export type Command = (options: Options, flags: RawOptions & ProtectRequest) => Promise<Output>;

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
