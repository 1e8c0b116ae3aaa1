import { resolve } from "node:path";
import { mapValues, pickBy } from "es-toolkit";
import { z } from "zod";
import { AUDIT, BUILDING, CHECK, type Given, type JUDGING, REPLAY, STAGE, type Table } from "../../commands/flags.ts";
import { type Options, optionsOf, type RawOptions } from "../../commands/options.ts";
import { GuardError } from "../../model/errors.ts";
import { oneLine } from "../../model/text.ts";

export interface CommonOptions extends Omit<Given<typeof BUILDING>, "directory"> {
  /** A directory of the repository, at which relative paths start too. Default: the process's own. */
  readonly cwd?: string;
  /** Stops the call, which then rejects with the signal's reason. */
  readonly signal?: AbortSignal;
  /** Default: the work tree as it stands, or for `replay` HEAD. */
  readonly head?: string;
}
export interface JudgingOptions extends CommonOptions, Omit<Given<typeof JUDGING>, "directory"> {}
export interface CheckOptions extends CommonOptions, Omit<Given<typeof CHECK>, "directory"> {}
export interface AuditOptions extends CommonOptions, Omit<Given<typeof AUDIT>, "directory"> {}
export interface ReplayOptions extends CommonOptions, Omit<Given<typeof REPLAY>, "directory"> {}

const [text, number] = [z.string(), z.number().transform(String)];
export const TYPES = {
  text,
  number,
  switch: z.boolean(),
  list: z.union([z.array(text), text.transform((one) => [one])]),
  count: z.union([number, z.literal("all")]),
};
const OWN = { cwd: text, signal: z.instanceof(AbortSignal) };
const TABLES = { check: CHECK, audit: AUDIT, replay: REPLAY, protect: BUILDING, stage: STAGE };

/**
 * Validates a caller's options, which are named as the flags are. An unknown key is an error: otherwise a misspelt
 * `maxDeletion: 0` would be ignored, and the default limit would apply.
 */
export function optionsFrom(command: keyof typeof TABLES, given: CommonOptions): Options {
  // A program that passes `network: false` expects to stay offline. Stop it before any fetch, and name the replacement.
  if ("network" in Object(given))
    throw new GuardError(
      "The option network was removed. Replace network: false with noNetwork: true, and leave out network: true.",
    );
  const { directory: _, ...table }: Table = TABLES[command];
  const result = z
    .strictObject({ ...mapValues(table, ({ type }) => TYPES[type]), ...OWN })
    .partial()
    .safeParse(given);
  if (result.error)
    throw new GuardError(`The options of ${command} are not valid: ${oneLine(z.prettifyError(result.error))}`);
  const data: RawOptions & Pick<CommonOptions, "cwd"> = result.data;
  const { cwd = ".", config, baseline, chartCache, diff } = data;
  const paths = mapValues(pickBy({ config, baseline, chartCache, diff }, Boolean), (path) => resolve(cwd, path ?? ""));
  return optionsOf({ ...data, ...paths, directory: cwd });
}
