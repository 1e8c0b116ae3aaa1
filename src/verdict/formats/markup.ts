import { clip } from "../../model/text.ts";
import { inert, visible } from "./terminal.ts";

const LONGEST_NAME = 300;
const LONGEST_PROSE = 2000;

const longestRun = (text: string): number => Math.max(0, ...(text.match(/`+/g) ?? []).map((run) => run.length));

/** A code span, safe in a table cell too. */
export function code(text: string): string {
  const inner = inert(clip(text, LONGEST_NAME)).replaceAll("|", "\\|");
  const ticks = "`".repeat(longestRun(inner) + 1);
  return inner ? (ticks.length > 1 ? `${ticks} ${inner} ${ticks}` : `${ticks}${inner}${ticks}`) : "";
}

/** Plain text. A zero-width space breaks up what GitHub would make a mention, a reference or a link. */
export const prose = (text: string): string =>
  visible(clip(text, LONGEST_PROSE))
    .replace(/[\\`*_[\]|~$!#]/g, "\\$&")
    .replace(/&/g, "&amp;")
    .replace(/</g, "&lt;")
    .replace(/>/g, "&gt;")
    .replace(/@|#(?=\d)|:(?=\/\/|\w+:)|\bwww(?=\.)|\bGH(?=-\d)/gi, "$&&#8203;");

/** A sentence whose object ids and file paths are set as code. */
export const sentence = (text: string): string =>
  clip(text, LONGEST_PROSE)
    .split(/((?<![^\s(])[\w.-]+\/[^\s,`]*[^\s,.:;)`]|`[\w .:/-]+`)/)
    .map((part, index) => (index % 2 ? code(part.replaceAll("`", "")) : prose(part)))
    .join("");

export function fenced(language: string, text: string): string {
  const fence = "`".repeat(Math.max(3, longestRun(text) + 1));
  return `${fence}${language}\n${text.trimEnd().split("\n").map(inert).join("\n")}\n${fence}`;
}

/** A table without the columns that are empty in every row. */
export function table(header: readonly string[], rows: readonly (readonly string[])[]): string {
  if (rows.length === 0) return "";
  const used = header.map((_, column) => rows.some((row) => row[column]));
  const line = (cells: readonly string[]): string => `| ${cells.filter((_, column) => used[column]).join(" | ")} |`;
  return [line(header), line(header.map(() => "---")), ...rows.map(line)].join("\n");
}

export const paragraphs = (...blocks: readonly string[]): string => blocks.filter(Boolean).join("\n\n");

export const details = (summary: string, body: string): string =>
  body ? paragraphs(`<details><summary>${summary}</summary>`, body, "</details>") : "";

/**
 * Renders with ever shorter lists until the text fits in `bytes`. `most` is the number of items that a list may show.
 * `render` must take its totals from the whole lists.
 */
export function fitted(bytes: number, render: (most: number) => string): string {
  for (let most = 200; ; most = Math.floor(most / 2)) {
    const text = render(most);
    if (most === 0 || Buffer.byteLength(text) <= bytes) return text;
  }
}
