import * as z from "zod";
import { toDotPath } from "zod/v4/core";
import { GuardError } from "../../model/errors.ts";
import { isFields } from "../../model/fields.ts";
import { ownerKey } from "../../model/owners.ts";
import type { Backup, DataFacts } from "../../model/storage/types.ts";
import {
  CAUSES,
  type Edit,
  FATES,
  joinPlans,
  MOVES,
  type OwnerSize,
  type Plan,
  type Removal,
  RULES,
} from "../plan/types.ts";
import { type ChangeEntry, type Diff, parseSubject } from "./text.ts";

/**
 * Makes the compiler demand a schema for every field of a type. Zod drops fields that it does not know, so a new
 * optional field would otherwise vanish from a saved report unnoticed.
 */
type Shape<T> = { readonly [Key in keyof Required<T>]: z.ZodType<T[Key]> };

const action = z
  .string()
  .toLowerCase()
  .pipe(z.enum(["created", "configured", "drifted", "unchanged", "skipped", "deleted"]));
const name = z.string().min(1);
const owner = z.object({ kind: z.string(), namespace: z.string(), name: z.string() });
const ref = owner.extend({ group: z.string() });
const location = z.object({ file: z.string(), line: z.number() });
const edit = z.object({
  ...location.shape,
  change: z.enum(["deleted", "edited"]),
  directory: z.string().optional(),
} satisfies Shape<Edit>);

const data = z
  .object({
    size: z.string(),
    storageClass: z.string(),
    reclaimPolicy: z.string(),
    reclaimPolicyFrom: z.enum(["volume", "class"]),
    backups: z.array(z.object({ ...owner.shape, stays: z.boolean() } satisfies Shape<Backup>)),
    restoredFrom: z.string(),
  } satisfies Shape<DataFacts>)
  .partial();

const entrySchema = z
  .object({
    action,
    subject: name.optional(),
    kind: name.optional(),
    namespace: z.string().nullish(),
    name: name.optional(),
    group: z.string().optional(),
  })
  .transform((entry, context): ChangeEntry => {
    const fromFields =
      entry.kind && entry.name ? { kind: entry.kind, namespace: entry.namespace ?? "", name: entry.name } : undefined;
    const subject = entry.subject ? parseSubject(entry.subject) : fromFields;
    if (!subject?.name) {
      context.addIssue("expected a subject like Kind/namespace/name, or a kind and a name");
      return z.NEVER;
    }
    const change = entry.action === "created" || entry.action === "deleted" ? entry.action : "other";
    return { ...subject, group: entry.group, action: change };
  });

const reportSchema = z.object({
  schemaVersion: z.literal(1),
  verdict: z.enum(["pass", "declared", "block"], { error: "a report of a failed check holds no plan" }),
  clusters: z.array(z.string()).default([]),
  notes: z.array(z.string()).default([]),
  removals: z.array(
    z.object({
      ...ref.shape,
      group: z.string().default(""),
      namespace: z.string().default(""),
      cluster: z.string().default(""),
      owner,
      fate: z.enum(FATES),
      cause: z.enum(CAUSES),
      reason: z.string().optional(),
      takenBy: ref.optional(),
      move: z.enum(MOVES).optional(),
      successor: ref.optional(),
      toCluster: z.string().optional(),
      apiVersion: z.string().optional(),
      labels: z.record(z.string(), z.string()).optional(),
      holds: z.string().optional(),
      safeBy: z.string().optional(),
      data: data.optional(),
      unconfirmed: z.boolean().optional(),
      leftover: z.boolean().optional(),
      tidied: z.boolean().optional(),
      partOfFlux: z.boolean().optional(),
      declaredAt: location.optional(),
      edit: edit.optional(),
    } satisfies Shape<Removal>),
  ),
  owners: z
    .array(
      z.object({
        cluster: z.string(),
        owner,
        declaredBy: owner.optional(),
        size: z.number().optional(),
        stays: z.boolean(),
        emptied: z.boolean().default(false),
        valuesEdited: z.boolean().optional(),
      } satisfies Shape<OwnerSize>),
    )
    .default([]),
  findings: z.array(
    z.object({
      rule: z.enum([...RULES, "approval", "configuration"]),
      message: z.string(),
      cluster: z.string().default(""),
      owner: owner.optional(),
      object: ref.optional(),
      holdsData: z.boolean().optional(),
      edit: edit.optional(),
    }),
  ),
});

/** These findings of a saved report are dropped, since the current policy works them out again from the removals. */
const DERIVED_RULES = /^(max-.*|forbidden|protected|emptied|approval|configuration)$/;

const ACCEPTED =
  "flux diff prints no JSON. Accepted are a report of this tool, and a list of entries that each have an action " +
  "and either a subject or a kind, namespace and name.";

function parsed<T>(schema: z.ZodType<T>, value: unknown): T {
  const { data, error } = schema.safeParse(value);
  const [issue] = error?.issues ?? [];
  if (!issue) return data as T;
  throw new GuardError(
    `The JSON diff is not understood at ${toDotPath(issue.path) || "the top"}: ${issue.message}. ${ACCEPTED}`,
  );
}

function planOfReport(value: unknown): Plan {
  const { clusters, notes, removals, owners, findings } = parsed(reportSchema, value);
  const emptied = findings.flatMap(({ rule, cluster, owner: each }): OwnerSize[] =>
    rule === "emptied" && each ? [{ cluster, owner: each, stays: true, emptied: true }] : [],
  );
  const listed = new Set(owners.map((size) => ownerKey(size.cluster, size.owner)));
  return joinPlans({
    clusters,
    notes,
    removals,
    owners: [...owners, ...emptied.filter((size) => !listed.has(ownerKey(size.cluster, size.owner)))],
    concerns: findings.filter(({ rule }) => !DERIVED_RULES.test(rule)),
  });
}

/** Go writes a change set with capitalised keys. */
const lowerKeys = (value: unknown): unknown =>
  isFields(value) ? Object.fromEntries(Object.entries(value).map(([key, item]) => [key.toLowerCase(), item])) : value;

export function parseDiffJson(text: string): Diff | Plan {
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch {
    throw new GuardError("The diff starts like JSON, but is cut short or is not valid JSON. Save it again.");
  }
  if (isFields(value) && "schemaVersion" in value) return planOfReport(value);
  const outer = lowerKeys(value);
  const list = isFields(outer) && Object.keys(outer).join() === "entries" ? outer.entries : value;
  return { entries: parsed(z.array(entrySchema), Array.isArray(list) ? list.map(lowerKeys) : list) };
}
