// Finds or installs flux, helm and flux-operator, and checks their versions.

import { existsSync } from "node:fs";
import { availableParallelism } from "node:os";
import pLimit from "p-limit";
import { onceItWorks } from "../../model/collections.ts";
import { GuardError, ignoreGuardError } from "../../model/errors.ts";
import { satisfies, versionIn } from "../../model/semver.ts";
import { clip, oneLine } from "../../model/text.ts";
import { which } from "../child.ts";
import { messageOf } from "../secrets.ts";
import { outsideSession } from "../session.ts";
import { install, installedPath } from "./install.ts";
import { FLUX, FLUX_OPERATOR, HELM, type Release } from "./releases.ts";
import { type RunOptions, type RunResult, run } from "./run.ts";

export type Program = (args: readonly string[], options: RunOptions) => Promise<RunResult>;

/** For runs that need no cluster, so that they cannot reach one. */
export const NO_CLUSTER = { KUBECONFIG: "/dev/null" } as const;

/** The queue for builds, which runs one for each core. A build that is still waiting takes no temporary directory. */
export const onFreeCore = pLimit(availableParallelism());

/** Asks a program for its version. The time limit is fixed, so the usual advice to raise --timeout would not help. */
const askVersion = (path: string, args: readonly string[], label: string): Promise<RunResult> =>
  run(path, args, { label, seconds: 30, env: NO_CLUSTER, ifTooSlow: `Check that ${path} runs on this machine.` });

async function requireVersion(name: string, path: string, args: string[], oldest: string): Promise<void> {
  const { stdout, stderr } = await askVersion(path, args, `${name} version`);
  const version = versionIn(stdout);
  if (version && satisfies(`>=${oldest}`, version)) return;
  const found = version ? `is version ${version}` : `gave no version (${clip(oneLine(stdout + stderr), 200)})`;
  throw new GuardError(`${path} ${found}; ${name} ${oldest} or later is needed. Upgrade it, or take it off PATH.`);
}

function program(release: Release, check?: (path: string) => Promise<void>): Program {
  const locate = onceItWorks(async () => which(release.name) ?? install(release));
  const verify = onceItWorks(() => outsideSession(async () => check?.(await locate())));
  return async (args, options) => {
    // Check the version in parallel with the first run, so that the check adds no delay. The result is returned only
    // once the version has been accepted.
    const [, result] = await Promise.all([verify(), run(await locate(), args, options)]);
    return result;
  };
}

export const flux = program(FLUX, (path) => requireVersion("flux", path, ["--version"], "2.7.0"));
export const helm = program(HELM, (path) => requireVersion("helm", path, ["version", "--short"], "3.16.0"));

export interface Operator {
  readonly path: string;
  /** Absent for a build from source, which does not know its own. */
  readonly version?: string;
}

const operator = onceItWorks(async (): Promise<Operator> => {
  const path = which(FLUX_OPERATOR.name) ?? (await install(FLUX_OPERATOR));
  const { stdout } = await outsideSession(() => askVersion(path, ["--version"], "flux-operator --version"));
  const version = versionIn(stdout);
  return { path, version: version === "0.0.0" ? undefined : version };
});

/** flux-operator, or why there is none. A check can do without it, so it is not downloaded with the network off. */
export async function findFluxOperator(network: boolean): Promise<Operator | string> {
  if (!network && !which(FLUX_OPERATOR.name) && !existsSync(installedPath(FLUX_OPERATOR)))
    return "flux-operator, which renders it, is not on PATH, and the network is off";
  return operator().catch((error: unknown) => ignoreGuardError(error) ?? messageOf(error).replace(/\. Install .*/, ""));
}
