import { createReadStream } from "node:fs";
import { GuardError } from "../../model/errors.ts";
import { LIMITS, mebibytes } from "../../model/limits.ts";
import { idOf, refOf } from "../../model/objects.ts";
import type { OwnerRef } from "../../model/owners.ts";
import { rotatesInto } from "../../model/rotation.ts";
import { decode } from "../../model/text.ts";
import { messageOf } from "../../system/secrets.ts";
import { type Concern, joinPlans, type Plan, type Removal } from "../plan/types.ts";
import { type Diff, entryRef, parseDiffText } from "./text.ts";

const OWNER_KINDS: readonly string[] = ["Kustomization", "HelmRelease", "ResourceSet"];

const NOT_KNOWN =
  "A saved diff has no inventory, so max-percentage, emptied and scale-down could not run. Protected objects are " +
  "matched by kind alone, and neither prune: disabled nor what a Namespace or CRD takes with it is seen.";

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

/** A diff does not say which Kustomization each line belongs to, so all removals count against one owner. */
function planOfDiff({ entries }: Diff, owner: OwnerRef): Plan {
  const rotates = rotatesInto(entries.filter(({ action }) => action === "created").map(entryRef));
  const removals = entries
    .filter((entry) => entry.action === "deleted" && !rotates(entryRef(entry)))
    .map((entry): Removal => ({ ...entryRef(entry), cluster: "", owner, fate: "deleted", cause: "pruned" }));
  const concerns = removals
    .filter(({ kind }) => OWNER_KINDS.includes(kind))
    .map(refOf)
    .map((object): Concern => {
      const message = `${idOf(object)} is removed, and a saved diff does not show what goes with it.`;
      return { rule: "unseen", cluster: "", owner, object, message };
    });
  return joinPlans({ removals, concerns, notes: [NOT_KNOWN] });
}

export async function planFromSavedDiff(
  file: string,
  exitCode: number | undefined,
  owner: OwnerRef,
): Promise<{ plan: Plan; unconfirmed: boolean }> {
  try {
    const text = await readText(file);
    const isJson = /^\s*[[{]/.test(text);
    if (isJson && exitCode !== undefined && exitCode > 1)
      throw new GuardError(`Its run failed with exit code ${exitCode}.`);
    const result = isJson ? (await import("./json.ts")).parseDiffJson(text) : parseDiffText(text, exitCode);
    if (!("entries" in result)) return { plan: result, unconfirmed: false };
    if (exitCode === 1 && result.entries.length === 0)
      throw new GuardError("Its run exited with 1 and listed no change, so it failed.");
    return { plan: planOfDiff(result, owner), unconfirmed: result.unconfirmed ?? false };
  } catch (error) {
    if (error instanceof GuardError && file !== "-") throw new GuardError(`${file}: ${error.message}`);
    throw error;
  }
}
