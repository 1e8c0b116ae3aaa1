export const MARKER = "flux: intentional removal";
export const TRAILER = "Flux-Removes";

export interface Marker {
  /** The patterns of its trailers. A bare marker has none, and is not narrowed. */
  readonly patterns?: readonly string[];
}

const MARKER_TEXT = /\bflux:\s*intentional\s+removal\b/i;
const TRAILER_LINE = /^[\s>*-]*flux-removes\s*:(.*)$/is;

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
  const lines = withoutQuotes(message.split("\n"));
  if (!MARKER_TEXT.test(lines.join("\n"))) return undefined;
  const trailers = lines.flatMap((line, index) => {
    const value = TRAILER_LINE.exec(line)?.[1]?.trim();
    // A long trailer can be wrapped after its key. One that is left empty still narrows, to nothing.
    return value === undefined ? [] : [value || (lines[index + 1] ?? "").trim()];
  });
  if (trailers.length === 0) return {};
  return { patterns: trailers.flatMap((value) => [value, ...value.split(/,\s+|\s+/)]).filter(Boolean) };
}
