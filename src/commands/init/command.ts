import type { Command } from "../command.ts";
import { openAt } from "../subject.ts";
import { init } from "./init.ts";
import { renderInitText } from "./text.ts";

export const run: Command = async (options) => {
  const result = await init(options, ...(await openAt(options, undefined)));
  return { exitCode: 0, json: result, text: (paint) => renderInitText(result, paint) };
};
