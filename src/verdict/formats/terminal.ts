import { styleText } from "node:util";

export type Style = "red" | "yellow" | "green" | "cyan" | "bold" | "dim";
export type Paint = (style: Style, text: string) => string;

export const painter = (colour: boolean): Paint =>
  colour ? (style, text) => (text ? styleText(style, text, { validateStream: false }) : "") : (_style, text) => text;

/** Shows control characters rather than obeying them. */
export const visible = (text: string): string =>
  text.replace(
    /[\p{Cc}\u2028\u2029\u202a-\u202e\u2066-\u2069]/gu,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );

/** GitHub's runner obeys `##[command]`, and Azure's `##vso[command]`, anywhere in a line of the log. */
const LOG_COMMAND = /##(?=(vso)?\[)/g;

/**
 * Makes text from a repository safe to print as one line. Control characters are shown as escapes, and whatever a CI
 * runner would obey, such as a leading `::error`, is broken up.
 */
export const inert = (text: string): string =>
  visible(text)
    .replace(LOG_COMMAND, "#\\#")
    .replace(/^(\s*):(?=:)/, "$1:\\");

export const indented = (text: string, indent: string): string[] =>
  text
    .trimEnd()
    .split("\n")
    .map((line) => indent + inert(line));

/** Rows of plain cells, padded so that the columns line up. */
export function table(rows: readonly (readonly string[])[]): string[] {
  const safe = rows.map((row) => row.map(inert));
  const width = (column: number): number => Math.min(70, Math.max(...safe.map((row) => row[column]?.length ?? 0)));
  const widths = (safe[0] ?? []).map((_, column) => width(column));
  const padded = safe.map((row) => row.map((cell, column) => cell.padEnd(widths[column] ?? 0)));
  return padded.map((row) => `  ${row.filter(Boolean).join("  ")}`.trimEnd());
}

export const sections = (...blocks: readonly (readonly string[])[]): string =>
  `${blocks
    .map((lines) => lines.filter(Boolean).join("\n"))
    .filter(Boolean)
    .join("\n\n")}\n`;

/** Still the same JSON, but a CI runner that reads the log finds no `##[command]` in it. */
export const renderJson = (value: unknown): string =>
  `${JSON.stringify(value, null, 2).replace(LOG_COMMAND, "#\\u0023")}\n`;
