import { EXIT_CODES } from "../../verdict/verdict.ts";
import type { Command } from "../command.ts";
import { openAt } from "../subject.ts";
import { protect } from "./protect.ts";
import { renderProtectText } from "./text.ts";

export const run: Command = async (options, flags) => {
  const result = await protect(options, ...(await openAt(options, undefined)), flags);
  return { exitCode: EXIT_CODES[result.verdict], json: result, text: (paint) => renderProtectText(result, paint) };
};
