export const MARKER = "flux: intentional removal";
export const TRAILER = "Flux-Removes";

export interface Marker {
  /** The patterns of its trailers. A bare marker has none, and is not narrowed. */
  readonly patterns?: readonly string[];
}

const MARKER_TEXT = /\bflux:\s*intentional\s+removal\b/i;
const TRAILER_ANYWHERE = /\bflux[\p{Pd}_. ]?remov\w*[*`\s]{0,3}[:=：](?:\*\*(?= )|`(?= ))?(.*)$/isu;
/** A short key, and a value that has the slash of a pattern and is no URL. */
const KEY_AND_PATTERN = /^[\s>*-]*(\w[\w -]{0,24}[:=]|\w+-[\w-]{1,24} )\s*((?!.*:\/\/)[^\s/]+\/.*)$/s;

/** A near miss of the trailer has to narrow the marker too, or a slip of the pen would widen it to everything. */
function trailerIn(line: string, isSubject: boolean): string | undefined {
  const [, key = "", value] = (!isSubject && KEY_AND_PATTERN.exec(line)) || [];
  const isAlike = /flux.|.flux|remov/i.test(key.replace(/[\W_]/g, ""));
  return (TRAILER_ANYWHERE.exec(line)?.[1] ?? (isAlike ? value : undefined))?.trim();
}

/** Conventional Commits, and other ways to name the reverted commit that stay within one line. */
const REVERT_LINE = /^[ \t>*-]*(?:revert|reapply)(?:\([^)]*\))?!?(?::| +['“‘`]| +flux:).*/gim;

/** What `git revert` quotes is another commit's word. A squash can wrap the quote, so it runs to its closing line. */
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

/** The declaration in a commit message or a review, if there is one. */
export function readMarker(message: string): Marker | undefined {
  const lines = withoutQuotes(message.replace(REVERT_LINE, "…").split("\n"));
  if (!MARKER_TEXT.test(lines.join("\n"))) return undefined;
  const trailers = lines.flatMap((line, index) => {
    const value = trailerIn(line, index === 0);
    // A long trailer can be wrapped after its key. One that is left empty still narrows, to nothing.
    return value === undefined ? [] : [value || (lines[index + 1] ?? "").trim()];
  });
  if (trailers.length === 0) return {};
  return { patterns: trailers.flatMap((value) => [value, ...value.split(/,\s+|\s+/)]).filter(Boolean) };
}
