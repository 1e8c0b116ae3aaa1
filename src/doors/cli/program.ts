import { Option, Command as Program } from "commander";
import { kebabCase } from "es-toolkit";
import manifest from "../../../package.json";
import { type Command, type Output, outputOf } from "../../commands/command.ts";
import * as flags from "../../commands/flags.ts";
import { optionsOf } from "../../commands/options.ts";
import { withProgress } from "../progress.ts";
import { checkReport } from "./check.ts";

interface Entry {
  readonly help: string;
  readonly options: flags.Table;
  readonly formats?: readonly string[];
  readonly argument?: string;
  /** The command keeps running and has its own output, so it gets no progress line. */
  readonly serves?: boolean;
  /** Every command but `check` is imported only when it runs, so that `check` starts quickly. */
  readonly load: () => Promise<{ run: Command }>;
}

const COMMANDS: Readonly<Record<string, Entry>> = {
  check: {
    help: "work out what a merge will make Flux delete, and fail if the policy does not allow it",
    options: { ...flags.CHECK, ...flags.COMMENT },
    formats: ["text", "json", "markdown", "sarif", "gitlab"],
    load: async () => ({ run: async (options, given) => outputOf(await checkReport(options, given)) }),
  },
  audit: {
    help: "list the data that one mistaken edit could delete today, and how to protect it",
    options: { ...flags.AUDIT, ...flags.TREE },
    formats: ["text", "json", "markdown"],
    load: () => import("../../commands/audit/command.ts"),
  },
  replay: {
    help: "show which past commits the policy would have blocked, and suggest limits",
    options: { ...flags.REPLAY, ...flags.PAGE },
    formats: ["text", "json"],
    load: () => import("../../commands/replay/command.ts"),
  },
  protect: {
    help: "find an edit that stops Flux from deleting the objects that match Kind/namespace/name, and test it with a build",
    options: flags.PROTECT,
    formats: ["text", "json"],
    argument: "[patterns...]",
    load: () => import("../../commands/protect/command.ts"),
  },
  stage: {
    help: "split a blocked rename, move or removal into branches that you merge one by one without losing data",
    options: flags.STAGE,
    formats: ["text", "json"],
    load: () => import("../../commands/stage/command.ts"),
  },
  gate: {
    help: "run in the cluster, and keep a Flux source at the last revision that passes the check",
    options: flags.GATE,
    formats: ["text", "json", "markdown"],
    serves: true,
    load: () => import("../../commands/gate/command.ts"),
  },
  mcp: {
    help: "serve check, audit, protect and stage to a coding agent, read-only, on stdio",
    options: flags.MCP,
    serves: true,
    load: () => import("../mcp/server.ts"),
  },
  init: {
    help: "write a CI workflow and a policy file; existing files are left as they are",
    options: flags.INIT,
    load: () => import("../../commands/init/command.ts"),
  },
  "await-branch": {
    help: "in a GitLab merge request's pipeline, wait for the branch's pipeline and fail if it fails, since GitLab no longer requires that one to pass",
    options: flags.AWAIT_BRANCH,
    load: () => import("../../commands/await-branch/command.ts"),
  },
};

const HEADINGS = Object.entries({
  "Limits (these override the policy file):": flags.MAXIMA,
  "With a cluster:": flags.CLUSTER,
  "With a saved diff:": flags.SAVED_DIFF,
});

function optionOf(key: string, { type, value, help }: flags.Flag, table: flags.Table): Option {
  const spelling = `${key === "directory" ? "-C, " : ""}--${kebabCase(key)}${value ? ` <${value}>` : ""}`;
  const option = new Option(spelling, type === "list" ? `${help}; can be repeated` : help);
  // Commander would read --no-network as `network: false`. Every door has to give `noNetwork: true`.
  option.negate = false;
  // Use a heading only if this command has all of its options. `gate` has --context, but nothing else of that group.
  const [heading] =
    HEADINGS.find(([, group]) => key in group && Object.keys(group).every((each) => each in table)) ?? [];
  if (heading) option.helpGroup(heading);
  return type === "list" ? option.argParser((one, earlier: string[] = []) => [...earlier, one]) : option;
}

const EPILOGUE = `
Exit codes: 0 pass or declared, 1 blocked, 2 error.
To declare a removal, put "flux: intentional removal" in a commit message of the change.`;

/** The command line. Its errors are thrown, so that they can be printed in the format that was asked for. */
export function programFor(print: (output: Output) => Promise<void>): Program {
  const program = new Program("flux-prune-guard")
    .description(manifest.description)
    .version(manifest.version)
    .addHelpText("afterAll", EPILOGUE)
    .configureOutput({ outputError: () => {} })
    .exitOverride();
  for (const [name, { help, options, formats, argument, serves, load }] of Object.entries(COMMANDS)) {
    const command = program.command(name).description(help);
    if (formats)
      command.addOption(new Option("--format <format>", "the output format").choices(formats).default("text"));
    for (const [key, flag] of Object.entries(options)) command.addOption(optionOf(key, flag, options));
    if (argument) command.argument(argument);
    command.action(async () => {
      const given = { ...command.opts(), patterns: command.args };
      const work = async (): Promise<Output> => (await load()).run(optionsOf(command.opts()), given);
      await print(await (serves && !command.opts().once ? work() : withProgress(work)));
    });
  }
  return program;
}
