import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { uniq } from "es-toolkit";
import type { Entries } from "../discover/discover.ts";
import { GuardError, messageOf } from "../errors.ts";
import { type Tree, textOf } from "../git/trees.ts";
import { isFields, mergeFields } from "../model/fields.ts";
import { cleanPath, isYamlFile, POLICY_FILE, resolvePath } from "../model/paths.ts";
import { parseDocuments } from "../model/yaml.ts";
import type { Concern } from "../plan/types.ts";
import type { Policy } from "../policy/schema.ts";
import { decode } from "../text.ts";

export interface LoadedPolicy {
  readonly policy: Policy;
  /** The change's own copy. Only its `entries`, `sources` and `variables` are used, and only to see more. */
  readonly proposed: Policy;
  /** The change edits the policy. */
  readonly edited?: boolean;
  readonly concerns: readonly Concern[];
}

async function parsePolicy(text: string, file: string): Promise<Policy> {
  const [document = {}, ...others] = parseDocuments(text, file, "strict");
  if (others.length > 0) throw new GuardError(`${file} holds several YAML documents. Keep one.`);
  // A key whose items are all commented out is no setting.
  const settings = isFields(document)
    ? Object.fromEntries(Object.entries(document).filter(([, value]) => value !== null))
    : document;
  // Loaded late: a run with no policy file does not pay for the schema.
  const result = (await import("../policy/schema.ts")).validatePolicy(settings);
  if (Array.isArray(result)) throw new GuardError(`${file} is not a valid policy: ${result.join("; ")}.`);
  return result;
}

/** Lists add up, the extended file's first, and for any other key the file that extends has the last word. */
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
      ? "which leads back to it"
      : "which is not a YAML file of this repository. Give its path from the top";
    throw new GuardError(`${chain.at(-1)} extends ${policy.extends}, ${why}.`);
  }
  const base = await extended(await parsePolicy(text, path), read, [...chain, path]);
  const lists = (["protect", "ignore", "forbid", "overrides"] as const).filter((key) => base[key] && policy[key]);
  return {
    ...mergeFields(base, policy),
    ...Object.fromEntries(lists.map((key) => [key, [base[key], policy[key]].flat()])),
  };
}

async function policyIn(tree: Tree): Promise<Policy> {
  const copies = [...tree.files.values()].filter(({ path }) => /^\.github\/flux-prune-guard\.ya?ml$/i.test(path));
  const [file] = copies;
  if (!file) return {};
  if (copies.length > 1 || file.path !== POLICY_FILE || file.type !== "file") {
    const other = copies.find(({ path }) => path !== POLICY_FILE) ?? file;
    throw new GuardError(`${other.path} is not read: the policy must be one plain file named ${POLICY_FILE}.`);
  }
  const read = (path: string): string | undefined => {
    const other = tree.files.get(path);
    return other?.type === "file" && isYamlFile(path) ? textOf(other) : undefined;
  };
  return extended(await parsePolicy(textOf(file), file.path), read, [file.path]);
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

/** For a look at one commit, or at history: a draft if there is one, or else that commit's own policy. */
export const policyAt = async (tree: Tree, draft: string | undefined): Promise<LoadedPolicy> =>
  draft
    ? policyFromFile(draft, tree.reader.repository.workTree ?? ".")
    : { policy: await policyIn(tree), proposed: {}, concerns: [] };

/** The base's policy judges, so that a change cannot loosen its own check. */
export async function loadPolicy(base: Tree, head: Tree): Promise<LoadedPolicy> {
  const proposed = await policyIn(head);
  try {
    const policy = await policyIn(base);
    return { policy, proposed, edited: !isDeepStrictEqual(policy, proposed), concerns: [] };
  } catch (error) {
    if (!(error instanceof GuardError)) throw error;
    const message = `The base's policy is invalid, so the defaults apply. ${error.message}`;
    return { policy: {}, proposed, edited: true, concerns: [{ rule: "configuration", cluster: "", message }] };
  }
}

/** Entries that replace discovery, and entries that add to it. */
export function entriesOf({ policy, proposed }: LoadedPolicy, flags: readonly string[]): Entries {
  const only = flags.length > 0 ? flags : (policy.entries ?? []);
  return { only, also: flags.length > 0 ? [] : uniq(proposed.entries ?? []), warn: flags.length === 0 };
}
