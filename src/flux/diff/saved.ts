import { createReadStream } from "node:fs";
import { GuardError, messageOf } from "../../errors.ts";
import { LIMITS, mebibytes } from "../../limits.ts";
import { idOf, type ObjectRef } from "../../model/objects.ts";
import { rotatesInto } from "../../plan/rotation.ts";
import { type Concern, joinPlans, type OwnerRef, type Plan, type Removal } from "../../plan/types.ts";
import { decode } from "../../text.ts";
import { type ChangeEntry, type Diff, parseDiffText } from "./text.ts";

const OWNER_KINDS: readonly string[] = ["Kustomization", "HelmRelease", "ResourceSet"];

const NOT_KNOWN =
  "A saved diff has no inventory, so max-percentage, emptied and scale-down could not run. Protected objects are " +
  "matched by kind alone, and neither prune: disabled nor what a Namespace or CRD takes with it is seen.";

export const UNCONFIRMED =
  "The diff lacks flux's closing line, so it may be cut short or hide an error. Save both streams with 2>&1.";

async function readText(file: string): Promise<string> {
  const chunks: Buffer[] = [];
  let bytes = 0;
  try {
    for await (const chunk of file === "-" ? process.stdin : createReadStream(file)) {
      chunks.push(chunk);
      bytes += chunk.length;
      if (bytes > LIMITS.outputBytes)
        throw new Error(`it is larger than the limit of ${mebibytes(LIMITS.outputBytes)}`);
    }
  } catch (error) {
    throw new GuardError(`The diff cannot be read: ${messageOf(error)}.`);
  }
  return decode(Buffer.concat(chunks));
}

export const entryRef = ({ group = "", kind, namespace, name }: ChangeEntry): ObjectRef => ({
  group,
  kind,
  namespace,
  name,
});

/** A diff ties no line to its Kustomization, so all of it counts against one owner. */
export function planOfDiff({ entries }: Diff, owner: OwnerRef): Plan {
  const rotates = rotatesInto(entries.filter(({ action }) => action === "created").map(entryRef));
  const removals = entries
    .filter((entry) => entry.action === "deleted" && !rotates(entryRef(entry)))
    .map((entry): Removal => ({ ...entryRef(entry), cluster: "", owner, fate: "deleted", cause: "pruned" }));
  const concerns = removals
    .filter(({ kind }) => OWNER_KINDS.includes(kind))
    .map(({ group, kind, namespace, name }): Concern => {
      const object = { group, kind, namespace, name };
      const message = `${idOf(object)} is removed, and a saved diff does not show what goes with it.`;
      return { rule: "unseen", cluster: "", owner, object, message };
    });
  return joinPlans({ removals, concerns, notes: [NOT_KNOWN] });
}

export interface SavedPlan {
  readonly plan: Plan;
  readonly unconfirmed: boolean;
}

export async function planFromSavedDiff(
  file: string,
  exitCode: number | undefined,
  owner: OwnerRef,
): Promise<SavedPlan> {
  try {
    const text = await readText(file);
    const isJson = /^\s*[[{]/.test(text);
    if (isJson && exitCode !== undefined && exitCode > 1)
      throw new GuardError(`Its run failed with exit code ${exitCode}.`);
    const result = isJson ? (await import("./json.ts")).parseDiffJson(text) : parseDiffText(text, exitCode);
    if (!("entries" in result)) return { plan: result, unconfirmed: false };
    return { plan: planOfDiff(result, owner), unconfirmed: result.unconfirmed ?? false };
  } catch (error) {
    if (error instanceof GuardError && file !== "-") throw new GuardError(`${file}: ${error.message}`);
    throw error;
  }
}
