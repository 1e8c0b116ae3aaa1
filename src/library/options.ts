import { resolve } from "node:path";
import { mapValues, pickBy } from "es-toolkit";
import { z } from "zod";
import type { AuditOptions, CheckOptions, ReplayOptions } from "../api.d.ts";
import type { Options } from "../commands/options.ts";
import { optionsOf } from "../commands/options.ts";
import { GuardError } from "../errors.ts";
import { oneLine } from "../text.ts";

const [text, flag] = [z.string(), z.boolean()];
const texts = z.union([z.array(text), text.transform((one) => [one])]);
const number = z.number().transform(String);

type Given = CheckOptions & AuditOptions & ReplayOptions;

/** A misspelt limit must not pass for none, and JavaScript callers have no type checker. */
const schema = z
  .strictObject({
    cwd: text,
    signal: z.instanceof(AbortSignal),
    base: text,
    head: text,
    branch: text,
    entry: texts,
    config: text,
    platform: text,
    localSources: texts,
    noNetwork: flag,
    network: flag,
    chartCache: text,
    timeout: number,
    buildAll: flag,
    maxDeletions: number,
    maxDeletionPercentage: number,
    maxTotalDeletions: number,
    liveInventory: flag,
    context: text,
    kustomization: texts,
    path: texts,
    kustomizationFile: texts,
    namespace: text,
    recursive: flag,
    diff: text,
    diffExitCode: number,
    failOn: texts,
    baseline: text,
    minCoverage: number,
    since: text,
    last: z.union([number, z.literal("all")]),
    removalsOnly: flag,
  } satisfies Record<keyof Given, z.ZodType>)
  .partial();

/** A caller's options, as the flags of the same names. */
export function optionsFrom(given: Given): Options {
  const { data, error } = schema.safeParse(given);
  if (error) throw new GuardError(`The options are not valid: ${oneLine(z.prettifyError(error))}`);
  const { cwd = ".", noNetwork, network, config, baseline, chartCache, diff } = data;
  const paths = mapValues(pickBy({ config, baseline, chartCache, diff }, Boolean), (path) => resolve(cwd, path ?? ""));
  return optionsOf({ ...data, ...paths, directory: cwd, network: !noNetwork && network !== false });
}
