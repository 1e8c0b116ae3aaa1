import { LOG_COMMAND } from "./terminal.ts";

/** Still the same JSON, but a CI runner that reads the log finds no `##[command]` in it. */
export const renderJson = (value: unknown): string =>
  `${JSON.stringify(value, null, 2).replace(LOG_COMMAND, "#\\u0023")}\n`;
