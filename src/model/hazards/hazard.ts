// A hazard is a deletion or an edit that makes an operator destroy data. This defines the entries of the table of
// hazards, and evaluates them.

import { isNil, uniq } from "es-toolkit";
import { cached } from "../collections.ts";
import { omit } from "../fields.ts";
import { isSecret, type KubeObject, type ObjectRef } from "../objects.ts";
import { hasPlaceholder } from "../placeholders.ts";
import { asValue } from "../quoting.ts";
import { evaluate, type Read, type Result } from "./cel.ts";

/** An object that the operator makes in the same namespace. Both expressions see its maker as `oldObject`, and a null `object`. */
export interface Owned {
  readonly kind: string;
  /** CEL that gives its name. */
  readonly name: string;
  /** CEL: whether it goes with its maker. By default it does. */
  readonly when?: string;
  /** CEL: whether the operator makes it where it is missing, as it does by default. If not, it only writes into it, and so needs it. */
  readonly creates?: string;
}

/**
 * Something that an operator deletes. Several entries may match one kind.
 *
 * A condition may make a deletion safe only if the thing lives on and still serves, as a bucket does under `Orphan`, or if it never had
 * a disk. A setting that keeps a database's disks is no such condition: the database stops all the same.
 */
export interface Hazard {
  /** A glob over API groups. */
  readonly group: string;
  /** Kinds separated by spaces, or `*` for all but those in `except`. */
  readonly kinds: string;
  readonly except?: string;
  /** A clause that follows "and", such as "it holds a database". */
  readonly reason: string;
  /**
   * `owner/repo`, and the path or function that shows it. A condition that can make a deletion safe must have been read in the
   * operator's code, since manuals get this wrong. Cite that as `owner/repo@commit path`, with commas between several files.
   */
  readonly source: string;
  /**
   * CEL over `oldObject` and `object`, which is null for a deletion. Without it, every deletion is a hazard and no edit is.
   * Start one for deletions alone with `object == null &&`. An entry that only says what it `owns` has `false`.
   */
  readonly when?: string;
  readonly owns?: readonly Owned[];
}

export type Condition = Pick<Hazard, "reason" | "when">;

/** The hazards that a policy adds for an object. */
export type PolicyHazards = (cluster: string, object: ObjectRef) => readonly Condition[];

export interface Answer {
  /** Why data goes, if it does. */
  readonly holds?: string;
  /** `field=value` for each setting that the answer rests on. */
  readonly read: readonly string[];
}

const isUnknown = (value: unknown): boolean =>
  typeof value === "string" && (hasPlaceholder(value) || value.startsWith("ENC["));

const fieldOf = ({ path }: Read): string => path.slice(1).join(".");

function answerOf({ reason }: Condition, subject: KubeObject, { value, error, reads }: Result, unknown?: Read): Answer {
  const assumed = (why: string): Answer => ({ holds: `${reason} (assumed, as ${why})`, read: [] });
  if (value === true) return { holds: reason, read: [] };
  if (unknown) return assumed(`only the cluster knows ${fieldOf(unknown)}`);
  // An error can quote a value.
  if (value !== false)
    return assumed(`its condition fails${isSecret(subject) ? "" : `: ${error ? asValue(error) : "it gives no bool"}`}`);
  return { read: reads.map((read) => (isSecret(subject) ? fieldOf(read) : `${fieldOf(read)}=${asValue(read.value)}`)) };
}

/** Whether the expression is `guard && …`, which tells without loading CEL that it is false wherever the guard is. */
function requires(when: string, guard: string): boolean {
  if (!when.startsWith(`${guard} &&`) || when.includes("//")) return false;
  let depth = 0;
  return [...when.matchAll(/'(?:\\.|[^'\\])*'|"(?:\\.|[^"\\])*"|\|\||[.[]\?|[()?]/g)].every(([token]) => {
    depth += Number(token === "(") - Number(token === ")");
    return depth > 0 || (token !== "||" && token !== "?");
  });
}

/**
 * Whether we have enough of the object to evaluate `when`. An inventory's entry has no manifest at all, and an object
 * from a cluster may have only its metadata.
 */
const isKnown = ({ body }: KubeObject, when: string): boolean =>
  body.metadata !== undefined &&
  (Object.keys(omit(body, ["apiVersion", "kind", "metadata"])).length > 0 || !/oldObject(?!\.\??metadata)/.test(when));

const possible = new Map<string, boolean>();

/**
 * Whether `when` can be true for any deletion. It is evaluated without `oldObject`, so that reading the manifest is an
 * error. If it still gives false, it does so for every manifest.
 */
const canHoldOnDeletion = (when: string): boolean =>
  cached(possible, when, () => {
    if (when === "false" || requires(when, "object != null")) return false;
    return requires(when, "object == null") || evaluate(when, { object: null }).value !== false;
  });

/** Whether deleting the object deletes data. Without its manifest, as for an inventory's entry, whether it can. */
export function deletes(condition: Condition, object?: KubeObject): Answer {
  const { when, reason } = condition;
  if (when !== undefined && !canHoldOnDeletion(when)) return { read: [] };
  if (when === undefined || !object || !isKnown(object, when)) return { holds: reason, read: [] };
  const result = evaluate(when, { oldObject: object.body, object: null });
  return answerOf(
    condition,
    object,
    result,
    result.reads.find(({ value }) => isUnknown(value)),
  );
}

export const watchesEdits = ({ when }: Condition): boolean =>
  when !== undefined && when !== "false" && !requires(when, "object == null");

/** Why the edit deletes data, if it does. */
export function destroys(condition: Condition, before: KubeObject, after: KubeObject): string | undefined {
  if (!condition.when || !watchesEdits(condition) || !isKnown(before, condition.when) || !after.body.metadata)
    return undefined;
  const result = evaluate(condition.when, { oldObject: before.body, object: after.body });
  const sidesOf = ({ path }: Read): unknown[] =>
    [before, after].map(({ body }) => path.slice(1).reduce<unknown>((value, key) => Object(value)[key], body));
  const edited = result.reads
    .map((read) => ({ read, sides: sidesOf(read) }))
    .filter(({ sides }) => sides[0] !== sides[1]);
  // The condition failed on an unknown value, such as `${REPLICAS}`, but no field that it read was edited. The unknown
  // is the same before and after, so this edit destroys nothing.
  if (result.error && edited.length === 0 && result.reads.some(({ value }) => isUnknown(value))) return undefined;
  const { holds } = answerOf(condition, after, result, edited.find(({ sides }) => sides.some(isUnknown))?.read);
  // The items of a list shift, so their positions say little.
  const shown = edited
    .filter(({ read }) => !isSecret(after) && !read.path.some((key) => /^\d+$/.test(key)))
    .map(
      ({ read, sides }) =>
        `${fieldOf(read)}: ${sides.map((side) => (isNil(side) ? "unset" : asValue(side))).join(" to ")}`,
    );
  return holds && result.value === true && shown.length > 0 ? `${holds} (${uniq(shown).join(", ")})` : holds;
}

export interface Ownership {
  readonly name: string;
  readonly goes: boolean;
  readonly isCreated: boolean;
}

/** The name of what the object writes, whether that goes with it, and whether it is made where it is missing. */
export function ownedBy(object: KubeObject, { name, when, creates }: Owned): Ownership | undefined {
  const resultOf = (expression: string): unknown =>
    evaluate(expression, { oldObject: object.body, object: null }).value;
  const value = resultOf(name);
  if (typeof value !== "string" || !value) return undefined;
  return {
    name: value,
    goes: deletes({ reason: "it owns it", when }, object).holds !== undefined,
    isCreated: creates === undefined || resultOf(creates) === true,
  };
}
