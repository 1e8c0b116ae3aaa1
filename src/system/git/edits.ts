// What a change is made of, as its lines show it. This costs no build, so it can be asked of every open pull request.
import type { Repository } from "./repository.ts";

export interface FileEdit {
  readonly path: string;
  /** A `bump` only swaps versions or digests. An `addition` is a new file, or a new entry in a list of files. */
  readonly kind: "bump" | "addition" | "other";
}

const VERSION = /(?<=[:@=] *["']?)(sha256:[0-9a-f]{64}|v?\d[\w.+-]*)/g;
const NAMES_A_VERSION = /(image|tag|version|digest)["']?:/i;
const LISTS_A_FILE = /^\s*(- +[\w./-]+(\.ya?ml|\/[\w-]*))?\s*$/;
/** New files that can take something away. */
const TAKES_AWAY = /(^|\/)(\.sourceignore|\.helmignore|kustomization(\.ya?ml)?|flux-prune-guard\.ya?ml)$/i;
const PATCHES = /\$patch|\bop["']?: *["']?(remove|replace)/;

function kindOf(path: string, patch: string): FileEdit["kind"] {
  const [header = "", ...hunks] = patch.split(/^@@.*\n/m);
  const lines = hunks.join("").split("\n");
  const signed = (sign: string): string[] => lines.filter((line) => line[0] === sign).map((line) => line.slice(1));
  const [gone, added] = [signed("-"), signed("+")];
  if (hunks.length === 0) return "other";
  if (/^new file mode 100/m.test(header)) return TAKES_AWAY.test(path) || PATCHES.test(patch) ? "other" : "addition";
  if (gone.length === 0)
    return /kustomization\.ya?ml$/.test(path) && added.every((line) => LISTS_A_FILE.test(line)) ? "addition" : "other";
  const shape = (all: string[]): string => all.join("\n").replace(VERSION, "");
  const isBump = added.every((line) => NAMES_A_VERSION.test(line) && !/apiVersion|fluxVersion/.test(line));
  return isBump && shape(gone) === shape(added) ? "bump" : "other";
}

/** The edits of a patch. Prose and workflows are left out. */
export const editsIn = (patch: string): FileEdit[] =>
  patch
    .split(/^diff --git /m)
    .slice(1)
    .flatMap((file) => {
      const path = / "?b\/(.*?)"?$/m.exec(file)?.[1] ?? "";
      return /\.md$|^\.\w+\/workflows\//i.test(path) ? [] : [{ path, kind: kindOf(path, file) }];
    });

/** The edits in each of these ranges. One fetch gets the files of them all. */
export async function editsOf({ git, remote }: Repository, ranges: readonly string[]): Promise<FileEdit[][]> {
  const diff = (range: string, ...flags: string[]): Promise<string> =>
    git.text(["diff", "--no-renames", "--no-ext-diff", "--no-textconv", "--no-color", ...flags, range, "--"]);
  const listings: string[] = [];
  for (const range of ranges) listings.push(await diff(range, "--raw", "--no-abbrev").catch(() => ""));
  const blobs = [...listings.join("\n").matchAll(/^:(?!160000)\d+ (?!160000)\d+ (\w+) (\w+)/gm)].flatMap((ids) =>
    ids.slice(1),
  );
  await remote?.blobs("", [...new Set(blobs.filter((id) => /[^0]/.test(id)))]);
  const edits: FileEdit[][] = [];
  // A range with no merge base has no edits, as it cannot be merged.
  for (const [index, range] of ranges.entries())
    edits.push(listings[index] ? editsIn(await diff(range, "--unified=0", "--src-prefix=a/", "--dst-prefix=b/")) : []);
  return edits;
}
