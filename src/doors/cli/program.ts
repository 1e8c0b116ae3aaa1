import { Command, Option } from "commander";
import manifest from "../../../package.json";
import type { GateFlags } from "../../commands/gate/settings.ts";
import type { RawOptions } from "../../commands/options.ts";
import type { ProtectRequest } from "../../commands/protect/types.ts";
import { LIMITS } from "../../model/limits.ts";

export interface Flags extends RawOptions, ProtectRequest, GateFlags {
  readonly comment?: boolean;
}

export type CommandName = "check" | "audit" | "replay" | "init" | "protect" | "gate" | "mcp";

const option = (flags: string, description: string): Option => new Option(flags, description);
const repeated = (flags: string, description: string): Option =>
  option(flags, `${description}; can be repeated`).argParser((value, earlier: string[] = []) => [...earlier, value]);
const format = (...choices: string[]): Option =>
  option("--format <format>", "what to print").choices(choices).default("text");

const place = (): Option[] => [
  option("-C, --directory <dir>", "a directory of the repository (default: the current one)"),
  repeated("--entry <dir>", "a directory that a cluster is bootstrapped to, in place of discovery"),
];

const noNetwork = (): Option => option("--no-network", "fetch no chart, source or remote base");

const building = (): Option[] => [
  ...place(),
  option("--branch <name>", "the branch that the commits land on, which decides the sources that follow them"),
  option("--config <file>", "a policy file to use in place of the repository's"),
  option("--platform <dir>", "a checkout of the repository that declares the clusters which read this one"),
  repeated("--local-sources <mapping>", "Kind/namespace/name=path: where a source's content is"),
  noNetwork(),
  option("--chart-cache <dir>", "keep charts of exact versions, and fetched sources, here"),
  option("--timeout <seconds>", `the longest that one flux or helm run may take (default: ${LIMITS.buildSeconds})`),
];

const buildAll = (): Option => option("--build-all", "build every owner, changed or not: slower, with the same report");

const limits = (): Option[] => [
  option("--max-deletions <n>", "block when one owner loses more objects than this"),
  option("--max-deletion-percentage <n>", "block when an owner that stays loses more than this share"),
  option("--max-total-deletions <n>", "block when one cluster loses more objects than this"),
];

const head = (what: string): Option => option("--head <rev>", `${what} (default: the work tree as it stands)`);

const group = (heading: string, options: Option[]): Option[] => options.map((each) => each.helpGroup(heading));
const LIMITS_HEADING = "Limits, in place of the policy's:";

const COMMANDS: Readonly<Record<CommandName, readonly [string, () => Option[]]>> = {
  check: [
    "work out what a merge will make Flux delete, and judge it",
    () => [
      option("--base <rev>", "what the change merges into (default: origin's main branch, or else your own)"),
      head("the change"),
      format("text", "json", "markdown", "sarif", "gitlab"),
      option("--comment", "in CI, keep one comment on the pull request or merge request"),
      ...building(),
      buildAll(),
      ...group(LIMITS_HEADING, limits()),
      ...group("With a cluster:", [
        option("--live-inventory", "take the base from the cluster; a read-only token is enough"),
        option("--context <name>", "the kubeconfig context"),
        repeated("--kustomization <name>", "run flux diff for this Kustomization, which needs write verbs"),
        repeated("--path <dir>", "its directory"),
        repeated("--kustomization-file <file>", "its manifest, in place of the live one"),
        option("--namespace <name>", "its namespace (default: flux-system)"),
        option("--recursive", "also diff the Kustomizations that it declares"),
      ]),
      ...group("With a saved diff:", [
        option("--diff <file>", "the output of flux diff, a report, or a JSON list of changes; - for stdin"),
        option("--diff-exit-code <n>", "the exit code of that flux diff"),
      ]),
    ],
  ],
  audit: [
    "show what one slip could take today, and how to protect it",
    () => [
      head("the commit to audit"),
      format("text", "json", "markdown"),
      repeated("--fail-on <rules>", "exit with 1 on: unprotected, ineffective, dead-pattern, paused, unseen or any"),
      option("--baseline <file>", "an earlier audit as JSON, whose findings do not count for --fail-on"),
      option("--min-coverage <percent>", "exit with 1 if less than this share of the owners can be seen"),
      ...building(),
    ],
  ],
  replay: [
    "run the policy over the branch's history, and suggest limits",
    () => [
      option("--head <rev>", "the newest commit to replay (default: HEAD)"),
      option("--since <when>", 'start after a revision, or at a date such as 2026-01-31 or "6 months ago"'),
      option("--last <n>", "replay this many commits, or all (default: 500, unless --since is given)"),
      option(
        "--removals-only",
        "skip the commits that cannot have removed anything by their text, such as version bumps",
      ),
      format("text", "json"),
      option("--html <file>", "also write a page with charts"),
      ...building(),
      buildAll(),
      ...group(LIMITS_HEADING, limits()),
    ],
  ],
  protect: [
    "make Flux keep the objects that match Kind/namespace/name, by an edit that is proved to work",
    () => [
      option("--write", "make the edit, in place of only printing it"),
      option("--cluster <dir>", "only the objects of this cluster"),
      option("--irreplaceable", "every irreplaceable object but Flux's own"),
      option("--orphan", "keep all that these Kustomizations hold when they are removed: deletionPolicy: Orphan"),
      option("--undo", "take the protection off"),
      option("--as <form>", "with --irreplaceable, print one rule for the cluster: patch, admission-policy or kyverno"),
      format("text", "json"),
      ...building(),
    ],
  ],
  gate: [
    "hold a source inside the cluster at the last revision that passes",
    () => [
      repeated("--source <source>", "GitRepository/namespace/name or OCIRepository/namespace/name"),
      option("--interval <duration>", "how often to look for a new revision (default: 1m)"),
      option("--once", "make one pass, print its report, and exit as check does"),
      option("--release", "take the pin off, and leave nothing behind"),
      option("--manifests", "print the Deployment and RBAC that run the gate"),
      option("--image <name>", "the image for --manifests"),
      option("--listen <address>", "serve /metrics, /healthz and /readyz at [HOST]:PORT"),
      option("--events-addr <url>", "where notification-controller takes events"),
      option("--context <name>", "the kubeconfig context"),
      option("--timeout <seconds>", `the longest that one fetch or build may take (default: ${LIMITS.buildSeconds})`),
      noNetwork(),
      format("text", "json", "markdown"),
    ],
  ],
  mcp: [
    "serve check, audit and protect to a coding agent, read-only, on stdio",
    () => [option("-C, --directory <dir>", "the directory to read under (default: the current one)"), noNetwork()],
  ],
  init: ["write the workflow and a policy file, overwriting nothing", () => [...place(), noNetwork()]],
};

const EPILOGUE = `
Exit codes: 0 pass or declared, 1 blocked, 2 error.
To declare a removal, put "flux: intentional removal" in a commit message of the change.`;

/** The command line. Its errors are thrown, so that they can be printed in the format that was asked for. */
export function programFor(run: (name: CommandName, flags: Flags) => Promise<void>): Command {
  const program = new Command("flux-prune-guard")
    .description(manifest.description)
    .version(manifest.version)
    .addHelpText("afterAll", EPILOGUE)
    .configureOutput({ outputError: () => {} })
    .exitOverride();
  for (const [name, [description, options]] of Object.entries(COMMANDS)) {
    const command = program.command(name).description(description);
    for (const each of options()) command.addOption(each);
    if (name === "protect") command.argument("[patterns...]");
    command.action(() => run(name as CommandName, { ...command.opts(), patterns: command.args }));
  }
  return program;
}
