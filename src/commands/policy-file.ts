import { readFileSync } from "node:fs";
import { uniq } from "es-toolkit";
import type { Entries } from "../discover/discover.ts";
import { GuardError, messageOf } from "../errors.ts";
import { type Tree, textOf } from "../git/trees.ts";
import { isFields } from "../model/fields.ts";
import { POLICY_FILE } from "../model/paths.ts";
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

async function policyIn(tree: Tree): Promise<Policy> {
  const copies = [...tree.files.values()].filter(({ path }) => /^\.github\/flux-prune-guard\.ya?ml$/i.test(path));
  const [file] = copies;
  if (!file) return {};
  if (copies.length > 1 || file.path !== POLICY_FILE || file.type !== "file") {
    const other = copies.find(({ path }) => path !== POLICY_FILE) ?? file;
    throw new GuardError(`${other.path} is not read: the policy must be one plain file named ${POLICY_FILE}.`);
  }
  return parsePolicy(textOf(file), file.path);
}

export async function policyFromFile(file: string): Promise<LoadedPolicy> {
  let text: string;
  try {
    text = decode(readFileSync(file));
  } catch (error) {
    throw new GuardError(`The policy file ${file} cannot be read: ${messageOf(error)}`);
  }
  return { policy: await parsePolicy(text, file), proposed: {}, concerns: [] };
}

/** For a look at one commit, or at history: a draft if there is one, or else that commit's own policy. */
export const policyAt = async (tree: Tree, draft: string | undefined): Promise<LoadedPolicy> =>
  draft ? policyFromFile(draft) : { policy: await policyIn(tree), proposed: {}, concerns: [] };

/** The base's policy judges, so that a change cannot loosen its own check. */
export async function loadPolicy(base: Tree, head: Tree): Promise<LoadedPolicy> {
  const proposed = await policyIn(head);
  const edited = base.files.get(POLICY_FILE)?.id !== head.files.get(POLICY_FILE)?.id;
  try {
    return { policy: await policyIn(base), proposed, edited, concerns: [] };
  } catch (error) {
    if (!(error instanceof GuardError)) throw error;
    const message = `The base's policy is invalid, so the defaults apply. ${error.message}`;
    return { policy: {}, proposed, edited, concerns: [{ rule: "configuration", cluster: "", message }] };
  }
}

/** Entries that replace discovery, and entries that add to it. */
export function entriesOf({ policy, proposed }: LoadedPolicy, flags: readonly string[]): Entries {
  const only = flags.length > 0 ? flags : (policy.entries ?? []);
  return { only, also: flags.length > 0 ? [] : uniq(proposed.entries ?? []), warn: flags.length === 0 };
}
