// Reads `flux: intentional removal` and its trailers from a commit message or a review.

import { clip, oneLine } from "./text.ts";

export const MARKER = "flux: intentional removal";
export const TRAILER = "Flux-Removes";
/** It names a commit whose protections the author has seen in the cluster. */
export const APPLIED_TRAILER = "Flux-Applied";
/**
 * With `Flux-Removes: nothing else irreplaceable`, the other trailers cover an irreplaceable object only if they name
 * it.
 */
export const ONLY_NAMED = "nothing else irreplaceable";

export interface Marker {
  /** The patterns of its `Flux-Removes` trailers. Absent for a marker without trailers, which no pattern limits. */
  readonly patterns?: readonly string[];
  /** The trailers as written. The trailer `a b` gives the patterns `a b`, `a` and `b`. */
  readonly trailers?: readonly string[];
  /** What else the message says. */
  readonly reason?: string;
}

const LONGEST_REASON = 200;
const MARKER_TEXT = /\bflux:\s*intentional\s+removal\b/i;
const TRAILER_ANYWHERE = /\bflux[\p{Pd}_. ]?remov\w*[*`\s]{0,3}[:=：](?:\*\*(?= )|`(?= ))?(.*)$/isu;
/** A short key, and a value that has the slash of a pattern and is no URL. */
const KEY_AND_PATTERN = /^[\s>*-]*(\w[\w -]{0,24}[:=]|\w+-[\w-]{1,24} )\s*((?!.*:\/\/)[^\s/]+\/.*)$/s;

/**
 * The value of a `Flux-Removes` trailer, even a misspelt one. A marker with no trailer covers every removal, so
 * ignoring a typo would allow more than the author meant.
 */
function trailerIn(line: string, isSubject: boolean): string | undefined {
  const [, key = "", value] = (!isSubject && KEY_AND_PATTERN.exec(line)) || [];
  const isAlike = /flux.|.flux|remov/i.test(key.replace(/[\W_]/g, ""));
  return (TRAILER_ANYWHERE.exec(line)?.[1] ?? (isAlike ? value : undefined))?.trim();
}

/** Conventional Commits, and other ways to name the reverted commit that stay within one line. */
const REVERT_LINE = /^[ \t>*-]*(?:revert|reapply)(?:\([^)]*\))?!?(?::| +['“‘`]| +flux:).*/gim;

/**
 * Blanks the subject that `git revert` quotes, so that reverting a marked commit does not declare a new removal. A
 * squash can wrap the quote over several lines.
 */
function withoutQuotes(lines: readonly string[]): string[] {
  let quoting = false;
  return lines.map((line) => {
    const opening = quoting ? 0 : line.search(/\b(?:Revert|Reapply) "/);
    if (opening < 0) return line;
    const closing = line.lastIndexOf('"');
    const closed = closing >= 0 && (quoting || closing > line.indexOf('"', opening));
    quoting = !closed && line.trim() !== "";
    return line.slice(0, opening) + (closed ? ` … ${line.slice(closing + 1)}` : "");
  });
}

const HTML_COMMENT = /<!--.*?(?:-->|$)/gs;
const ITEM = String.raw`[ \t>]*(?:[-*+]|\d+[.)])[ \t]+`;
/** A box that nobody ticked, with the rest of its item: what is indented below it, or wrapped from a long line. */
const UNTICKED = new RegExp(
  String.raw`^(?:${ITEM}|[ \t>]*)(?:\[\s?\]|[☐⬜]).*(?:(?:\r?\n(?=[ \t])|(?<=.{60})\r?\n)(?!${ITEM}).*\S.*)*`,
  "gm",
);

const ownLines = (message: string): string[] =>
  withoutQuotes(message.replace(HTML_COMMENT, "…").replace(REVERT_LINE, "…").split("\n"));

/** The declaration in a commit message or a review, if there is one. */
export function readMarker(message: string): Marker | undefined {
  const lines = ownLines(message);
  // A marker beside an unticked checkbox does not count. A trailer there still does, since it can only limit a marker.
  if (!MARKER_TEXT.test(lines.join("\n").replace(UNTICKED, "…"))) return undefined;
  const trailers = lines.flatMap((line, index) => {
    const value = trailerIn(line, index === 0);
    // A long trailer can be wrapped after its key. One that is left empty still narrows, to nothing.
    return value === undefined ? [] : [value || (lines[index + 1] ?? "").trim()];
  });
  const words = lines
    .filter((line) => !/^[\w-]+-[\w-]+: /.test(line))
    .join(" ")
    .replace(MARKER_TEXT, "");
  const reason = clip(oneLine(words).replace(/^[\s:,.-]+|[\s:,-]+$/g, ""), LONGEST_REASON) || undefined;
  if (trailers.length === 0) return { reason };
  return {
    reason,
    trailers,
    patterns: trailers.flatMap((value) => [value, ...value.split(/,\s+|\s+/)]).filter(Boolean),
  };
}

const APPLIED = new RegExp(String.raw`\b${APPLIED_TRAILER}:\s*([0-9a-f]{7,64})\b`, "gi");

/** The commits that a message says Flux has applied. A squash can indent or wrap the trailer. */
export const appliedIn = (message: string): string[] =>
  [...ownLines(message).join("\n").replace(UNTICKED, "…").matchAll(APPLIED)].map(([, id = ""]) => id);

const ALMOST = /(?:\bflux\w{0,2}[\W_]{0,4}int[a-z]{4,10}|\bintentional)[\W_]{0,3}(?:rem[a-z]{2,6}|delet[a-z]{1,4})\b/i;

/** The words of a message that look like the marker, where it declares nothing. */
export const nearMissIn = (message: string): string | undefined =>
  readMarker(message) ? undefined : ALMOST.exec(ownLines(message).join("\n"))?.[0].replace(/\s+/g, " ");
