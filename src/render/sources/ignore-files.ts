// How source-controller reads `.sourceignore` files.

import { isIgnoreFile } from "../../model/paths.ts";
import type { Tree, TreeFile } from "../../system/git/trees.ts";
import { bytesOf } from "../../system/git/trees.ts";

export interface Pattern {
  readonly directory: string;
  readonly text: string;
}

/**
 * Flux reads the file's raw bytes, so a byte-order mark or the zero bytes of UTF-16 become part of a pattern. Such a
 * pattern matches no file.
 */
const MISREAD = /^\ufeff|\0/;

export function patternsIn(text: string, directory: string): Pattern[] {
  const lines = text.split(/\r?\n/).map((line) => (MISREAD.test(line) ? "\0" : line));
  return lines.filter((line) => line.trim() !== "" && !line.startsWith("#")).map((line) => ({ directory, text: line }));
}

/** The `.sourceignore` files. One that is a symlink counts only if its target is among the files too. */
export const ignoreFilesIn = (files: ReadonlyMap<string, TreeFile>): [string, TreeFile][] =>
  [...files].filter(
    ([path, { type, linkTo }]) =>
      type === "file" && isIgnoreFile(path) && (!linkTo || [...files.values()].some((each) => each.path === linkTo)),
  );

/** The ignore files that Flux reads otherwise than an editor shows them, each with a sentence that says so. */
export const misreadIgnoreFiles = ({ files }: Tree): { path: string; message: string }[] =>
  ignoreFilesIn(files).flatMap(([path, file]) => {
    const text = bytesOf(file).toString();
    const what = text.includes("\0")
      ? "is in UTF-16, so none of its lines matches anything"
      : "starts with a byte-order mark, so its first line matches nothing";
    return MISREAD.test(text)
      ? [
          {
            path,
            message: `${path} ${what} in Flux. Saved as plain UTF-8, it will make Flux delete what those lines match.`,
          },
        ]
      : [];
  });
