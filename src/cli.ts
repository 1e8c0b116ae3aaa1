#!/usr/bin/env node
import { WriteStream } from "node:tty";
import { parseArgs } from "node:util";
import { CommanderError } from "commander";
import { HANDLERS, type Output, outputOf } from "./cli/handlers.ts";
import { programFor } from "./cli/program.ts";
import { optionsOf } from "./commands/options.ts";
import { messageOf } from "./errors.ts";
import { EXIT_CODES, errorReport } from "./policy/verdict.ts";
import { renderJson } from "./report/json.ts";
import { indented, painter } from "./report/terminal.ts";
import { cleanUpOnExit, exitWhenFlushed } from "./shutdown.ts";

// Read apart from the other flags, so that a mistake in those is reported in this format too.
const { format } = parseArgs({ options: { format: { type: "string" } }, strict: false }).values;

function print({ json, markdown, text, exitCode }: Output): void {
  const { stdout, env } = process;
  const colour = (stdout.isTTY || env.FORCE_COLOR !== undefined) && WriteStream.prototype.hasColors();
  stdout.write(
    format === "json" ? renderJson(json) : format === "markdown" && markdown ? markdown() : text(painter(colour)),
  );
  process.exitCode = exitCode;
}

function fail(error: unknown): void {
  const usage = error instanceof CommanderError;
  if (usage && error.exitCode === 0) return;
  process.exitCode = EXIT_CODES.error;
  if (usage && error.code === "commander.help") return;
  const message = usage ? `${error.message.replace(/^error: /, "")}\nSee flux-prune-guard --help.` : messageOf(error);
  if (format === "json" || format === "markdown") print(outputOf(errorReport(message)));
  else process.stderr.write(`${indented(`Error: ${message}`, "").join("\n")}\n`);
}

cleanUpOnExit();
await programFor(async (name, flags) => print(await HANDLERS[name](optionsOf(flags), flags)))
  .parseAsync()
  .catch(fail);
exitWhenFlushed();
