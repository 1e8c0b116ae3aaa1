import { resolve } from "node:path";
import { mapValues, pickBy } from "es-toolkit";
import { z } from "zod";
import type { Options, RawOptions } from "../../commands/options.ts";
import { optionsOf } from "../../commands/options.ts";
import { GuardError } from "../../model/errors.ts";
import { oneLine } from "../../model/text.ts";
import type { AuditOptions, CheckOptions, CommonOptions, ReplayOptions } from "./api.d.ts";

const [text, flag] = [z.string(), z.boolean()];
const texts = z.union([z.array(text), text.transform((one) => [one])]);
const number = z.number().transform(String);

const COMMON = {
  cwd: text,
  signal: z.instanceof(AbortSignal),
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
} satisfies Record<keyof CommonOptions, z.ZodType>;
const JUDGING = {
  ...COMMON,
  buildAll: flag,
  maxDeletions: number,
  maxDeletionPercentage: number,
  maxTotalDeletions: number,
};
const CHECK = {
  ...JUDGING,
  base: text,
  liveInventory: flag,
  context: text,
  kustomization: texts,
  path: texts,
  kustomizationFile: texts,
  namespace: text,
  recursive: flag,
  diff: text,
  diffExitCode: number,
} satisfies Record<keyof CheckOptions, z.ZodType>;
const AUDIT = { ...COMMON, failOn: texts, baseline: text, minCoverage: number } satisfies Record<
  keyof AuditOptions,
  z.ZodType
>;
const REPLAY = {
  ...JUDGING,
  since: text,
  last: z.union([number, z.literal("all")]),
  removalsOnly: flag,
} satisfies Record<keyof ReplayOptions, z.ZodType>;

const SHAPES = { check: CHECK, audit: AUDIT, replay: REPLAY, protect: COMMON };

/** A caller's options, as the flags of the same names. A misspelt limit must not pass for none, so any other key is an error. */
export function optionsFrom(command: keyof typeof SHAPES, given: CommonOptions): Options {
  const result = z.strictObject(SHAPES[command]).partial().safeParse(given);
  if (result.error)
    throw new GuardError(`The options of ${command} are not valid: ${oneLine(z.prettifyError(result.error))}`);
  const data: RawOptions & Pick<CommonOptions, "cwd" | "noNetwork"> = result.data;
  const { cwd = ".", noNetwork, network, config, baseline, chartCache, diff } = data;
  const paths = mapValues(pickBy({ config, baseline, chartCache, diff }, Boolean), (path) => resolve(cwd, path ?? ""));
  return optionsOf({ ...data, ...paths, directory: cwd, network: !noNetwork && network !== false });
}
