import { writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { GuardError, writingTo } from "../../model/errors.ts";
import { isDirectory } from "../../system/disk.ts";
import type { Command } from "../command.ts";
import { renderReplayHtml } from "./html.ts";
import { replay } from "./replay.ts";
import { renderReplayText } from "./text.ts";

export const run: Command = async (options, flags) => {
  const { html } = flags;
  if (html && (isDirectory(html) || !isDirectory(dirname(html))))
    throw new GuardError(`--html takes a file in a directory that exists, not ${html}.`);
  const result = await replay(options, flags);
  if (html) writingTo(html, "Give --html another file.", () => writeFileSync(html, renderReplayHtml(result)));
  return { exitCode: 0, json: result, text: (paint) => renderReplayText(result, paint) };
};
