import { readFileSync } from "node:fs";
import { isPlainObject } from "es-toolkit";
import { GuardError } from "../../model/errors.ts";
import { at } from "../../model/fields.ts";
import { decode } from "../../model/text.ts";
import { messageOf } from "../../system/secrets.ts";

/** Sorts an object's keys, so that a baseline still matches after a tool such as `jq -S` has reordered them. */
const inOrder = (_key: string, value: unknown): unknown =>
  isPlainObject(value) ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1))) : value;

/**
 * Identifies a finding across audits. It uses the object where there is one, because a message can change from day to
 * day, as in "paused for 3 days".
 */
export const findingKey = (finding: unknown): string =>
  JSON.stringify(
    [...["rule", "cluster"].map((key) => at(finding, key)), at(finding, "object") ?? at(finding, "message")],
    inOrder,
  );

/** The findings of an earlier audit, which no longer fail a later one. */
export function baselineAt(file: string): Set<string> {
  try {
    const findings = at(JSON.parse(decode(readFileSync(file))), "findings");
    if (!Array.isArray(findings)) throw new Error("it has no findings");
    return new Set(findings.map(findingKey));
  } catch (error) {
    throw new GuardError(
      `The baseline ${file} cannot be read: ${messageOf(error)}. Save one with flux-prune-guard audit --format json.`,
    );
  }
}
