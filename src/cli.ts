#!/usr/bin/env node
import { Command, CommanderError, Option } from "commander";
import manifest from "../package.json";
import { optionsOf, type RawOptions } from "./commands/options.ts";
import { messageOf } from "./errors.ts";
import type { Revisions } from "./git/change.ts";
import { EXIT_CODES, errorReport, type Report } from "./policy/verdict.ts";
import { renderJson } from "./report/json.ts";
import { renderMarkdown } from "./report/markdown.ts";
import { painter } from "./report/terminal.ts";
import { renderText } from "./report/text.ts";
import { cleanUpOnExit, exitWhenFlushed } from "./shutdown.ts";

const paint = painter(false);
const program = new Command("flux-prune-guard").version(manifest.version).exitOverride();
const list = (value: string, earlier: string[] = []): string[] => [...earlier, value];
function print(report: Report, format: string) {
  process.stdout.write(
    format === "json" ? renderJson(report) : format === "markdown" ? renderMarkdown(report) : renderText(report, paint),
  );
  process.exitCode = EXIT_CODES[report.verdict];
}
program
  .command("check")
  .option("--base <r>")
  .option("--head <r>")
  .option("--no-network")
  .addOption(new Option("--format <f>"))
  .option("--entry <d>", "", list)
  .option("--diff <f>")
  .option("--diff-exit-code <n>")
  .action(async (flags: RawOptions & Revisions & { format: string }) => {
    try {
      const options = optionsOf(flags);
      const { check } = await import("./commands/check.ts");
      const { localSubject } = await import("./commands/subject.ts");
      print(await check(options, await localSubject(options, flags)), flags.format);
    } catch (e) {
      if (process.env.DBG) throw e;
      print(errorReport(messageOf(e)), flags.format);
    }
  });
cleanUpOnExit();
await program.parseAsync().catch((e) => {
  if (!(e instanceof CommanderError)) throw e;
});
exitWhenFlushed();
