import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { difference, uniq } from "es-toolkit";
import type { Concern } from "../engine/plan/types.ts";
import { GuardError, ignoreGuardError } from "../model/errors.ts";
import { fieldsAt, isFields, mergeFields } from "../model/fields.ts";
import { cleanPath, isYamlFile, POLICY_FILE, resolvePath } from "../model/paths.ts";
import { decode } from "../model/text.ts";
import { parseDocuments, peekDocuments } from "../model/yaml.ts";
import type { Entries } from "../render/discover/discover.ts";
import { isLoaded, loadFiles, type Tree, type TreeFile, textOf } from "../system/git/trees.ts";
import { messageOf } from "../system/secrets.ts";
import { impossiblePatterns } from "../verdict/near-patterns.ts";
import type { Policy } from "../verdict/schema.ts";

export interface LoadedPolicy {
  readonly policy: Policy;
  /**
   * The policy as the change has it. Only its `entries`, `sources` and `variables` are used, which let us build more.
   * Its limits and patterns do not apply until it has merged.
   */
  readonly proposed: Policy;
  /** The change edits the policy. */
  readonly edited?: boolean;
  readonly concerns: readonly Concern[];
}

async function parsePolicy(text: string, file: string): Promise<Policy> {
  const [document = {}, ...others] = parseDocuments(text, file, "strict");
  if (others.length > 0) throw new GuardError(`${file} holds several YAML documents. Keep one.`);
  // A key such as `protect:` whose items are all commented out parses as null. Treat it as unset.
  const settings = isFields(document)
    ? Object.fromEntries(Object.entries(document).filter(([, value]) => value !== null))
    : document;
  // Loaded late: a run with no policy file does not pay for the schema.
  const result = (await import("../verdict/schema.ts")).validatePolicy(settings);
  if (Array.isArray(result)) throw new GuardError(`${file} is not a valid policy: ${result.join("; ")}.`);
  return result;
}

/**
 * Merges in the file that `extends` names. Lists of patterns, hazards and overrides are joined, with that file's items
 * first. For other keys, this policy's value wins.
 */
async function extended(
  policy: Policy,
  read: (path: string) => string | undefined,
  chain: readonly string[],
): Promise<Policy> {
  if (policy.extends === undefined) return policy;
  const path = cleanPath(policy.extends);
  const text =
    chain.includes(path) || resolvePath("", policy.extends.replace(/^\//, "")) === undefined ? undefined : read(path);
  if (text === undefined) {
    const why = chain.includes(path)
      ? "which leads back to it in a loop. Remove one of the extends keys"
      : "which is not a YAML file of this repository. Give its path from the top of the repository";
    throw new GuardError(`${chain.at(-1)} extends ${policy.extends}, ${why}.`);
  }
  const base = await extended(await parsePolicy(text, path), read, [...chain, path]);
  const lists = (["protect", "ignore", "forbid", "hazards", "overrides"] as const).filter(
    (key) => base[key] && policy[key],
  );
  return {
    ...mergeFields(base, policy),
    ...Object.fromEntries(lists.map((key) => [key, [base[key], policy[key]].flat()])),
  };
}

const LIKELY_NAME =
  /^(\.?(git(hub|lab|ea)|forgejo|config)\/(workflows\/)?)?\.?(flux[-_.]?)?prune[-_.]?guard([-_./]?(policy|config|rc))?(\.(ya?ml|json))*$/i;
/**
 * A workflow, a GitLab job or the gate's manifests may be named flux-prune-guard.yaml too. These keys show that a file
 * is one of those.
 */
const OTHER_KEYS = ["apiVersion", "jobs", "include"];

async function readsAsPolicy(file: TreeFile): Promise<boolean> {
  await loadFiles([file]);
  const text = isLoaded(file) ? textOf(file) : "";
  const parsed = peekDocuments(text, file.path).flatMap((document) => Object.keys(fieldsAt(document)));
  const keys = parsed.length > 0 ? parsed : (text.match(/^\w+(?=:)/gm) ?? []);
  if (keys.length === 0 || keys.some((key) => OTHER_KEYS.includes(key))) return false;
  const { shape } = (await import("../verdict/schema.ts")).policySchema;
  // GitLab has `variables` too.
  return keys.some((key) => Object.hasOwn(shape, key) && (key !== "variables" || keys.length === 1));
}

/** The policy, and the files that look like one and are not read. */
async function policyIn(tree: Tree): Promise<{ policy: Policy; strays: TreeFile[] }> {
  const file = tree.files.get(POLICY_FILE);
  if (file && file.type !== "file") throw new GuardError(`${POLICY_FILE} is not read: it must be a plain file.`);
  const used = new Set([POLICY_FILE]);
  const read = (path: string): string | undefined => {
    const other = tree.files.get(path);
    used.add(path);
    return other?.type === "file" && isYamlFile(path) ? textOf(other) : undefined;
  };
  const policy = file ? await extended(await parsePolicy(textOf(file), file.path), read, [file.path]) : {};
  const strays: TreeFile[] = [];
  for (const each of tree.files.values()) {
    if (!LIKELY_NAME.test(each.path) || used.has(each.path)) continue;
    const isLink = each.type === "symlink";
    if (isLink ? !file && /^\.github\/[^/]+$/.test(each.path) : each.type === "file" && (await readsAsPolicy(each)))
      strays.push(each);
  }
  return { policy, strays };
}

const notRead = ({ path }: TreeFile): string =>
  `${path} is not read: the policy must be one plain file named ${POLICY_FILE}.`;

async function onlyPolicyIn(tree: Tree): Promise<Policy> {
  const { policy, strays } = await policyIn(tree);
  if (strays[0]) throw new GuardError(`${notRead(strays[0])} Move it there, or name it under extends in that file.`);
  return policy;
}

/**
 * Adds `protect`, `forbid` and `hazards` from policy files that the base has at a wrong path. A change that moves such
 * a file into place must not be able to delete what it protects. Its other settings could loosen the check, and are
 * ignored.
 */
async function withGuardsOf(policy: Policy, strays: readonly TreeFile[]): Promise<Policy> {
  let result = policy;
  for (const file of strays.filter(isLoaded)) {
    const {
      protect = [],
      forbid = [],
      hazards = [],
    } = (await parsePolicy(textOf(file), file.path).catch(ignoreGuardError)) ?? {};
    result = {
      ...result,
      protect: [...(result.protect ?? []), ...protect],
      forbid: [...(result.forbid ?? []), ...forbid],
      hazards: [...(result.hazards ?? []), ...hazards],
    };
  }
  return result;
}

export async function policyFromFile(file: string, top: string): Promise<LoadedPolicy> {
  let text: string;
  try {
    text = decode(readFileSync(file));
  } catch (error) {
    throw new GuardError(`The policy file ${file} cannot be read: ${messageOf(error)}`);
  }
  const read = (path: string): string | undefined =>
    existsSync(join(top, path)) ? decode(readFileSync(join(top, path))) : undefined;
  return { policy: await extended(await parsePolicy(text, file), read, [file]), proposed: {}, concerns: [] };
}

/**
 * The policy for a command that has no base, such as audit or replay: the --config file if given, or else this commit's
 * own.
 */
export const policyAt = async (tree: Tree, draft: string | undefined): Promise<LoadedPolicy> =>
  draft
    ? policyFromFile(draft, tree.reader.repository.workTree ?? ".")
    : { policy: await onlyPolicyIn(tree), proposed: {}, concerns: [] };

async function policyOfBase(base: Tree): Promise<{ policy: Policy; warnings: string[] }> {
  try {
    const { policy, strays } = await policyIn(base);
    return {
      policy: await withGuardsOf(policy, strays),
      warnings: strays.map((file) => `In the base, ${notRead(file)}`),
    };
  } catch (error) {
    if (!(error instanceof GuardError)) throw error;
    return { policy: {}, warnings: [`The base's policy is invalid, so the defaults apply. ${error.message}`] };
  }
}

/** The base's policy judges, so that a change cannot loosen its own check. */
export async function loadPolicy(base: Tree, head: Tree): Promise<LoadedPolicy> {
  const proposed = await onlyPolicyIn(head);
  const { policy, warnings } = await policyOfBase(base);
  // Only a malformed pattern that this change adds is an error. One that the base already has must not invalidate the
  // rest of its policy, or fail unrelated changes.
  const added = difference(impossiblePatterns(proposed), impossiblePatterns(policy));
  if (added.length > 0)
    throw new GuardError(
      `${POLICY_FILE} is not a valid policy: no object could match ${added.map((each) => JSON.stringify(each)).join(" or ")}. ` +
        "Write one Kind/namespace/name or Kind/name in each item, with straight quotes or none.",
    );
  const concerns = warnings.map((message): Concern => ({ rule: "configuration", cluster: "", message }));
  return { policy, proposed, edited: warnings.length > 0 || !isDeepStrictEqual(policy, proposed), concerns };
}

/** Entries that replace discovery, and entries that add to it. */
export function entriesOf({ policy, proposed }: LoadedPolicy, flags: readonly string[]): Entries {
  const only = flags.length > 0 ? flags : (policy.entries ?? []);
  return { only, also: flags.length > 0 ? [] : uniq(proposed.entries ?? []), warn: flags.length === 0 };
}
