import { accessSync, constants, lstatSync, readFileSync, truncateSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { GuardError } from "../../model/errors.ts";
import { messageOf } from "../../system/secrets.ts";
import type { FileEdit } from "./diff.ts";

const withLineFeeds = (text: string): string => text.replaceAll("\r\n", "\n");

/**
 * Writes in place, to keep the file's mode, owner and hard links. It truncates only after writing, so that on a full
 * disk the old text can still be restored.
 */
function overwrite(path: string, text: string): void {
  writeFileSync(path, text, { flag: "r+" });
  truncateSync(path, Buffer.byteLength(text));
}

/**
 * Writes every file or none. Refuses if a file on disk differs from the text that we edited and built, since
 * overwriting it would lose the user's changes.
 */
export function writeEdits(top: string, edits: readonly FileEdit[]): void {
  const writes = edits.map(({ file, before, after }) => {
    const path = join(top, file);
    const present = lstatSync(path, { throwIfNoEntry: false })?.isFile() ? readFileSync(path, "utf8") : "";
    if (withLineFeeds(present) !== withLineFeeds(before))
      throw new GuardError(
        `${file} has edits that Git does not show, so nothing was written. Commit or undo them, and run this again.`,
      );
    // Git may have converted the line endings on checkout, so keep those that the file has on disk.
    const newline = present.includes("\r\n") ? "\r\n" : "\n";
    return { path, present, text: present === before ? after : withLineFeeds(after).replaceAll("\n", newline) };
  });
  try {
    for (const { path } of writes) accessSync(path, constants.W_OK);
    for (const { path, text } of writes) overwrite(path, text);
  } catch (error) {
    for (const { path, present } of writes) if (readFileSync(path, "utf8") !== present) overwrite(path, present);
    throw new GuardError(`Nothing was written: ${messageOf(error)}`);
  }
}
