import { accessSync, constants, lstatSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { GuardError, messageOf } from "../errors.ts";
import type { FileEdit } from "./diff.ts";

const withLineFeeds = (text: string): string => text.replaceAll("\r\n", "\n");

/** Writes every file or none. One that is not what the edit was proved on is refused, since its own edits would be lost. */
export function writeEdits(top: string, edits: readonly FileEdit[]): void {
  const writes = edits.map(({ file, before, after }) => {
    const path = join(top, file);
    const stat = lstatSync(path, { throwIfNoEntry: false });
    const present = stat?.isFile() ? readFileSync(path, "utf8") : "";
    if (!stat || withLineFeeds(present) !== withLineFeeds(before))
      throw new GuardError(
        `${file} has edits that Git does not show, so nothing was written. Commit or undo them, and run this again.`,
      );
    // Git can have turned the line endings on checkout.
    const text = present === before ? after : withLineFeeds(after).replaceAll("\n", "\r\n");
    return { path, partial: `${path}.${process.pid}.tmp`, text, mode: stat.mode };
  });
  try {
    for (const { path, partial, text, mode } of writes) {
      accessSync(path, constants.W_OK);
      writeFileSync(partial, text, { mode, flag: "wx" });
    }
  } catch (error) {
    for (const { partial } of writes) rmSync(partial, { force: true });
    throw new GuardError(`Nothing was written: ${messageOf(error)}`);
  }
  for (const { path, partial } of writes) renameSync(partial, path);
}
