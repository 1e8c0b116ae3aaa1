// Stand-ins for the values of variables that only the cluster knows.

import { at, type Fields } from "./fields.ts";

/**
 * The text that a build gets in place of the variable. It is the same before and after a change, differs for each
 * variable, and is valid both in a name and as base64.
 */
export function placeholderFor(name: string): string {
  const text = `unknown${Buffer.from(name).toString("hex")}x`;
  return text.padEnd(Math.ceil(text.length / 4) * 4, "x");
}

const PLACEHOLDER = /unknown((?:[3-7][0-9a-f])+)(x{1,3})/g;

export const hasPlaceholder = (text: string): boolean => text.search(PLACEHOLDER) >= 0;

/** Shows placeholders as the variables that they stand for. */
export const revealPlaceholders = (text: string): string =>
  text.replace(PLACEHOLDER, (whole, hex: string) => {
    const name = Buffer.from(hex, "hex").toString();
    const placeholder = placeholderFor(name);
    return /^\w+$/.test(name) && whole.startsWith(placeholder)
      ? `\${${name}}${whole.slice(placeholder.length)}`
      : whole;
  });

/** Shows the placeholders in a value as the variables that they stand for. */
export function revealed<T>(value: T): T {
  const text = JSON.stringify(value);
  return hasPlaceholder(text) ? JSON.parse(revealPlaceholders(text)) : value;
}

/** Expands `${VAR}` and `${VAR:=default}`. It is only for guesses, since flux does the substitution in real builds. */
export const expanded = (text: string, values: Fields): string =>
  text.replace(/\$\{(\w+)(?::?[=-]([^}]*))?\}/g, (_, name, fallback = "") => String(at(values, name) ?? fallback));

/**
 * The plain text before, between and after the variables: `["db-", ""]` for `db-${NAME}`. A variable's default can be
 * another variable, as in `${CLAIM:=${APP}}`, and the two count as one.
 */
export function textAroundVariables(text: string): string[] {
  const parts = [""];
  let depth = 0;
  for (const piece of text.split(/(\$\{|\})/)) {
    if (piece === "${") {
      if (depth === 0) parts.push("");
      depth++;
    } else if (depth === 0) parts[parts.length - 1] += piece;
    else if (piece === "}") depth--;
  }
  return parts;
}
