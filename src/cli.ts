#!/usr/bin/env node
import { WriteStream } from "node:tty";
import { parseArgs } from "node:util";
import { CommanderError } from "commander";
import { type Output, outputOf } from "./commands/command.ts";
import { programFor } from "./doors/cli/program.ts";
import { keepHeapSmall } from "./system/memory.ts";
import { messageOf } from "./system/secrets.ts";
import { cleanUpOnExit, exitWhenFlushed } from "./system/shutdown.ts";
import { indented, painter, renderJson } from "./verdict/formats/terminal.ts";
import { EXIT_CODES, errorReport } from "./verdict/verdict.ts";

// Read --format before the other flags are parsed, so that an error in one of those is still printed in this format.
const { format } = parseArgs({ options: { format: { type: "string" } }, strict: false }).values;

async function print({ json, markdown, text, report, exitCode }: Output): Promise<void> {
  const { stdout, stderr, env } = process;
  const colour = (stdout.isTTY || env.FORCE_COLOR !== undefined) && WriteStream.prototype.hasColors();
  process.exitCode = exitCode;
  if (report && (format === "sarif" || format === "gitlab")) {
    const { sarifOf, codeQualityOf } = await import("./verdict/formats/code-scanning.ts");
    // These go to a file, and the job's log should still say why it failed.
    stderr.write(text(painter(false)));
    stdout.write(renderJson(format === "sarif" ? sarifOf(report) : codeQualityOf(report)));
  } else {
    stdout.write(
      format === "json" ? renderJson(json) : format === "markdown" && markdown ? markdown() : text(painter(colour)),
    );
  }
}

async function fail(error: unknown): Promise<void> {
  const usage = error instanceof CommanderError;
  if (usage && error.exitCode === 0) return;
  process.exitCode = EXIT_CODES.error;
  if (usage && error.code === "commander.help") return;
  const message = usage ? `${error.message.replace(/^error: /, "")}\nSee flux-prune-guard --help.` : messageOf(error);
  if (["json", "markdown", "sarif", "gitlab"].includes(String(format))) await print(outputOf(errorReport(message)));
  else process.stderr.write(`${indented(`Error: ${message}`, "").join("\n")}\n`);
}

// stdout carries only the report or the MCP stream. Send anything that a dependency logs to stderr.
for (const level of ["log", "info", "debug"] as const) console[level] = console.error;
cleanUpOnExit();
keepHeapSmall();
await programFor(print).parseAsync().catch(fail);
exitWhenFlushed();
