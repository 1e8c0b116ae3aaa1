// Where a Secret's values stand in the texts that they are substituted into.

import { escapeRegExp } from "es-toolkit";

/**
 * Where a value is looked for. Every value is masked where a report quotes a field of an object. A plain word, such as
 * `data`, is not looked for in our own sentences, where it would be found by chance.
 */
export type Reach = "anywhere" | "name" | "path" | "label" | "value";

export interface Substitution {
  readonly variable: string;
  readonly value: string;
  /**
   * A regular expression that finds the value. Unless the value is distinctive, it also needs the text beside the
   * variable.
   */
  readonly finder: string;
  readonly reach: Reach;
}

const USE = /\$\{(\w+)([^{}]*)/g;
const TRIVIAL = /^(.{1,2}|\d{3,4}|true|false)$/i;
const LONGEST_NEIGHBOUR = 80;

/** Whether the value is unusual enough that it will not turn up in other text by chance. */
const isDistinctive = (value: string): boolean => value.length >= 16 || (value.length >= 8 && /[^A-Za-z-]/.test(value));

/**
 * Applies a string function such as `${VAR:0:4}` or `${VAR#prefix}`. Changes of letter case are left out, as values are
 * searched for in any case.
 */
function resultOf(value: string, call: string): string {
  const [, offset, length] = /^: ?(-?\d+)(?::(\d+))?$/.exec(call.startsWith(":-") ? "" : call) ?? [];
  if (offset) return value.slice(Number(offset)).slice(0, length ? Number(length) : undefined);
  const [, how = "", from = "", to = ""] = /^(\/[/#%]?|##?|%%?)([^/]*)\/?(.*)$/.exec(call) ?? [];
  // A pattern with many wildcards could take exponential time to match.
  if (!from || from.split("*").length > 3) return value;
  const glob = from
    .split("*")
    .map(escapeRegExp)
    .join(how.length > 1 ? ".*" : ".*?");
  if (how === "%") return value.replace(new RegExp(`^(.*)${glob}$`), "$1");
  const pattern = how.includes("#") ? `^${glob}` : how.includes("%") ? `${glob}$` : glob;
  return value.replace(new RegExp(pattern, how === "//" ? "g" : ""), () => to);
}

export function substitutionsIn(text: string, secrets: ReadonlyMap<string, string>): Substitution[] {
  return [...text.matchAll(USE)].flatMap(({ 0: use, 1: variable = "", 2: call = "", index }) => {
    const value = resultOf(secrets.get(variable) ?? "", call).trim();
    if (!value) return [];
    const line = text.slice(Math.max(0, index - LONGEST_NEIGHBOUR), index).replace(/^.*(\n|\\n)/s, "");
    const rest = text.slice(index + use.length + 1, index + use.length + LONGEST_NEIGHBOUR);
    const [before = "", after = ""] = [/[\w.-]*$/.exec(line)?.[0], /^[\w.-]*/.exec(rest)?.[0]];
    // A chart can join a value to other letters, so only a short word has to stand alone.
    const isRare = value.length >= 6 || /^(?=.*\d)(?=.*[g-z]).{3}/i.test(value);
    const left = before ? `(?<=${escapeRegExp(before)})` : isRare || line.endsWith("}") ? "" : "(?<![a-z0-9])";
    const right = after ? `(?=${escapeRegExp(after)})` : isRare || rest.startsWith("$") ? "" : "(?![a-z0-9])";
    const finder = isDistinctive(value) ? escapeRegExp(value) : left + escapeRegExp(value) + right;
    const isPlain = !isDistinctive(value) && !/\w/.test(before + after) && !/^(?=.*\d)(?=.*[a-z]).{3}/i.test(value);
    const isNamed = !TRIVIAL.test(value) || /name|prefix|suffix/i.test(line);
    let reach: Reach = "label";
    if (!isPlain) reach = "anywhere";
    else if (/\bpath"?:/.test(line)) reach = "path";
    else if (isNamed) reach = "name";
    return [{ variable, value, finder, reach }];
  });
}

/** A value that a chart is given, and may put into any field. `usedIn` are the names that it is known to be part of. */
export function substitutionsOfValue(variable: string, value: string, usedIn: readonly string[] = []): Substitution[] {
  const use = `\${${variable}}`;
  const secrets = new Map([[variable, value]]);
  const pattern = new RegExp(escapeRegExp(value), "gi");
  return [
    ...substitutionsIn(use, secrets).map(
      (each): Substitution => (isDistinctive(value) ? each : { ...each, reach: "value" }),
    ),
    ...usedIn.flatMap((name) => substitutionsIn(`name: ${name.replace(pattern, () => use)}`, secrets)),
  ];
}
