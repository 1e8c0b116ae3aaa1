import { resolve } from "node:path";
import { getBooleanInput, getInput, getMultilineInput } from "@actions/core";
import { kebabCase } from "es-toolkit";
import { AUDIT, CHECK } from "../../commands/flags.ts";
import { type Options, optionsOf, type RawOptions, usesDiff } from "../../commands/options.ts";
import type { Run } from "../../forges/github/event.ts";
import { GuardError } from "../../model/errors.ts";
import { digest } from "../../model/text.ts";
import type { Revisions } from "../../system/git/change.ts";

export interface ActionInputs extends Revisions {
  readonly command: "check" | "audit";
  readonly token: string;
  readonly comment: boolean;
  readonly options: Options;
  /** The same for every run of one step, and different for steps that check different things. */
  readonly key: string;
}

export const OPTION_INPUTS = Object.entries({ ...CHECK, ...AUDIT }).flatMap(([key, { input, type }]) =>
  input === false ? [] : [{ key, type, name: input ?? kebabCase(key) }],
);

/** The inputs that say what is checked. Two steps that differ in one of them each keep their own comment. */
const TARGET_INPUTS = [
  "working-directory",
  "entry",
  "kustomization",
  "path",
  "namespace",
  "context",
  "diff-file",
  "live-inventory",
];

const text = (name: string): string | undefined => getInput(name) || undefined;
const lines = (name: string): string[] => getMultilineInput(name).filter(Boolean);

export function switchOf(name: string, fallback: boolean): boolean {
  try {
    return text(name) ? getBooleanInput(name) : fallback;
  } catch {
    throw new GuardError(`The input ${name} must be true or false, not "${text(name)}".`);
  }
}

const workingDirectory = (): string => resolve(process.env.GITHUB_WORKSPACE ?? ".", text("working-directory") ?? ".");

/** Read separately from the other inputs, so that an error in one of those is still written to the SARIF file. */
export const sarifFile = (): string | undefined =>
  text("sarif-file") && resolve(workingDirectory(), getInput("sarif-file"));

export function readInputs(run: Run): ActionInputs {
  const command = text("command") ?? "check";
  if (command !== "check" && command !== "audit")
    throw new GuardError(`The input command must be check or audit, not "${command}".`);
  // pull_request_target runs with the repository's secrets and a write token, even for a fork. Turn the network off, so
  // that a fork's manifests cannot make this job contact a URL of their choice.
  const isPrivileged = run.event === "pull_request_target";
  const directory = workingDirectory();
  const raw: RawOptions = Object.fromEntries(
    OPTION_INPUTS.map(({ key, name, type }) => [
      key,
      type === "list" ? lines(name) : type === "switch" ? switchOf(name, false) : text(name),
    ]),
  );
  const baseline = raw.baseline && resolve(directory, raw.baseline);
  const options = optionsOf({ ...raw, directory, baseline, noNetwork: raw.noNetwork || isPrivileged });
  if (isPrivileged && options.targets.length > 0 && options.diff === undefined) {
    throw new GuardError(
      "flux diff would send a fork's untrusted manifests to the cluster, so it is not run on pull_request_target. Remove the input kustomization to check from Git alone.",
    );
  }
  if (command === "check" && options.failOn.length > 0) throw new GuardError("The input fail-on needs command: audit.");
  if (command === "check" && (options.minCoverage ?? options.baseline) !== undefined)
    throw new GuardError("The inputs min-coverage and baseline need command: audit.");
  if (command === "audit" && sarifFile()) throw new GuardError("The input sarif-file needs command: check.");
  if (command === "audit" && (usesDiff(options) || options.liveInventory || text("base"))) {
    throw new GuardError("An audit reads one commit, so it takes no base, kustomization, diff-file or live-inventory.");
  }
  return {
    command,
    token: getInput("token"),
    comment: switchOf("comment", true),
    base: text("base"),
    head: text("head"),
    branch: text("branch"),
    options,
    key: digest(run.job, TARGET_INPUTS.map(text)).slice(0, 16),
  };
}
