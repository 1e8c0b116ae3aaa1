import { resolve } from "node:path";
import { pick } from "es-toolkit";
import type { DiffTarget } from "../engine/diff/run.ts";
import { GuardError } from "../model/errors.ts";
import { LIMITS } from "../model/limits.ts";
import { resolvePath } from "../model/paths.ts";
import { plural } from "../model/text.ts";
import type { Policy } from "../verdict/schema.ts";
import { AUDIT_RULES, type AuditRule } from "./audit/types.ts";
import type { AUDIT, CHECK, COMMENT, GATE, PAGE, REPLAY, TREE, Typed } from "./flags.ts";

/** Flags and Action inputs, as they were typed. */
export type RawOptions = Typed<
  typeof CHECK & typeof AUDIT & typeof REPLAY & typeof GATE & typeof COMMENT & typeof PAGE & typeof TREE
>;

const AS_TYPED = ["config", "chartCache", "context", "diff", "baseline"] as const;

export interface Options extends Pick<RawOptions, (typeof AS_TYPED)[number]> {
  readonly directory: string;
  readonly entries: readonly string[];
  readonly network: boolean;
  readonly seconds: number;
  readonly limits: Policy;
  readonly targets: readonly DiffTarget[];
  readonly recursive: boolean;
  readonly localSources: readonly string[];
  readonly diffExitCode?: number;
  readonly liveInventory: boolean;
  readonly buildAll: boolean;
  readonly failOn: readonly AuditRule[];
  readonly minCoverage?: number;
  /** A checkout of the repository that declares the clusters. */
  readonly platform?: string;
  readonly last?: number;
}

function wholeNumber(
  name: string,
  text: string | undefined,
  least = 0,
  most = Number.POSITIVE_INFINITY,
): number | undefined {
  if (text === undefined) return undefined;
  if (/^\d+$/.test(text.trim()) && Number(text) >= least && Number(text) <= most) return Number(text);
  const range = Number.isFinite(most) ? `from ${least} to ${most}` : `${least} or more`;
  throw new GuardError(`The option ${name} must be a whole number, ${range}, not "${text}".`);
}

function percentage(name: string, text: string | undefined): number | undefined {
  if (text === undefined) return undefined;
  const value = Number(/^(\d+(?:\.\d+)?)%?$/.exec(text.trim())?.[1]);
  if (value <= 100) return value;
  throw new GuardError(`The option ${name} must be a number from 0 to 100, not "${text}".`);
}

const splitAll = (values: readonly string[] = []): string[] =>
  values.flatMap((value) => value.split(",").map((part) => part.trim())).filter(Boolean);

function auditRules(name: string): readonly AuditRule[] {
  const rules = AUDIT_RULES.filter((rule) => name === rule || name === "any");
  if (rules.length > 0) return rules;
  throw new GuardError(`fail-on takes ${AUDIT_RULES.join(", ")} or any, not "${name}".`);
}

function targetsOf(raw: RawOptions): DiffTarget[] {
  const { path: paths = [], kustomizationFile: files = [] } = raw;
  const names = splitAll(raw.kustomization);
  const needsPaths = raw.diff === undefined || paths.length > 0;
  if (needsPaths && paths.length !== names.length) {
    throw new GuardError(
      `Each kustomization needs one path, in the same order, but got ${plural(names.length, "kustomization")} and ${plural(paths.length, "path")}.`,
    );
  }
  if (files.length > 1 && files.length !== names.length) {
    throw new GuardError("Give one kustomization-file for all kustomizations, or one for each, in the same order.");
  }
  return names.map((given, index) => {
    const [name = "", namespace = raw.namespace ?? "flux-system"] = given.split("/").reverse();
    return { name, namespace, path: paths[index] ?? "", file: files[index] ?? files[0] };
  });
}

/**
 * Rejects an option that would be ignored, such as --namespace without --kustomization, so that nobody believes it took
 * effect.
 */
function refuseStrays(raw: RawOptions): void {
  const saved = raw.diff !== undefined;
  const named = (raw.kustomization ?? []).length > 0;
  // `--base "$BASE"` with the variable unset must be an error, and not fall back to the default.
  const empty = (["base", "head", "branch", "config", "diff", "since", "html", "platform", "baseline"] as const).find(
    (key) => raw[key] === "",
  );
  const strays: [boolean | number | string | undefined, string][] = [
    [empty, `${empty} is empty: give it a value, or leave it out`],
    [
      splitAll(raw.entry).some((entry) => resolvePath("", entry.replace(/^\//, "")) === undefined),
      "entry takes a path from the top of the repository, such as clusters/prod, and cannot point outside it",
    ],
    [saved && (raw.path?.length || raw.liveInventory), "diff cannot be combined with path or live-inventory"],
    [saved && splitAll(raw.kustomization).length > 1, "diff takes one kustomization: check each diff on its own"],
    [named && raw.liveInventory, "live-inventory checks every Kustomization, so it takes no kustomization"],
    [
      !saved && raw.diffExitCode,
      "diff-exit-code needs a saved diff: name the file with --diff, or with the input diff-file",
    ],
    [(saved || named) && raw.entry?.length, "entry has no effect together with kustomization or diff: leave it out"],
    [
      !named && (raw.recursive || raw.kustomizationFile?.length),
      "recursive and kustomization-file need a kustomization",
    ],
    [
      named && raw.localSources?.length && !raw.recursive,
      "local-sources needs recursive when it is used with kustomization",
    ],
    [(saved || named) && raw.buildAll, "build-all has no effect together with kustomization or diff: leave it out"],
    [(saved || named) && raw.platform, "platform has no effect together with kustomization or diff: leave it out"],
    [!named && raw.namespace, "namespace needs a kustomization"],
    [!named && !raw.liveInventory && !raw.source && raw.context, "context needs a kustomization or live-inventory"],
    [
      splitAll(raw.localSources).some((mapping) => !/^\w+\/[^/=]+\/[^/=]+=.+/.test(mapping)),
      "local-sources takes Kind/namespace/name=path",
    ],
  ];
  const stray = strays.find(([present]) => present);
  if (stray) throw new GuardError(`The option ${stray[1]}.`);
}

/** Validates everything before any work starts. */
export function optionsOf(raw: RawOptions): Options {
  refuseStrays(raw);
  const limits = {
    maxDeletions: wholeNumber("max-deletions", raw.maxDeletions),
    maxDeletionPercentage: percentage("max-deletion-percentage", raw.maxDeletionPercentage),
    maxTotalDeletions: wholeNumber("max-total-deletions", raw.maxTotalDeletions),
  };
  return {
    ...pick(raw, AS_TYPED),
    directory: resolve(raw.directory ?? "."),
    entries: splitAll(raw.entry),
    network: !raw.noNetwork,
    seconds: wholeNumber("timeout", raw.timeout, 1, 86_400) ?? LIMITS.buildSeconds,
    limits: Object.fromEntries(Object.entries(limits).filter(([, value]) => value !== undefined)),
    targets: targetsOf(raw),
    recursive: raw.recursive ?? false,
    localSources: splitAll(raw.localSources),
    diffExitCode: wholeNumber("diff-exit-code", raw.diffExitCode),
    buildAll: raw.buildAll ?? false,
    liveInventory: raw.liveInventory ?? false,
    failOn: splitAll(raw.failOn).flatMap(auditRules),
    minCoverage: percentage("min-coverage", raw.minCoverage),
    platform: raw.platform && resolve(raw.directory ?? ".", raw.platform),
    last: raw.last === "all" ? Number.POSITIVE_INFINITY : wholeNumber("last", raw.last, 1),
  };
}

export const usesDiff = (options: Options): boolean => options.diff !== undefined || options.targets.length > 0;
