import { z } from "zod";
import { AUDIT, CHECK, type Given, PROTECT, STAGE, type Table } from "../../commands/flags.ts";
import { CAUSES, FATES } from "../../engine/plan/types.ts";
import { TYPES } from "../library/options.ts";

/** A tool's input schema: the command's options that have a description for agents, and any `more`. */
function inputSchemaOf<T extends Table>(table: T, more = {}): z.ZodType<Given<T> & { patterns?: string[] }> {
  const types = { ...TYPES, list: z.array(z.string()) };
  const own = Object.entries(table).flatMap(([key, { type, agent }]) =>
    agent ? [[key, types[type].describe(agent)]] : [],
  );
  return z.strictObject({ ...more, ...Object.fromEntries(own) }).partial() as z.ZodType<Given<T>>;
}

const patterns = z.array(z.string()).describe("Objects, as Kind/namespace/name or Kind/name, with * for any part.");

const [text, texts] = [z.string(), z.array(z.string())];
const object = z.looseObject({ kind: text, namespace: text, name: text, cluster: text });
const finding = z.looseObject({ rule: text, message: text, cluster: text });
const backups = z.array(z.object({ kind: text, namespace: text, name: text, stays: z.boolean() }));
const data = z
  .looseObject({
    size: text,
    storageClass: text,
    reclaimPolicy: text,
    reclaimPolicyFrom: text,
    backups,
    restoredFrom: text,
  })
  .partial()
  .describe("What becomes of the object's data. A field that is left out is not known.");
const totals = {
  clusters: texts,
  counts: z.record(text, z.number()),
  coverage: z.object({ owners: z.number(), seen: z.number() }),
};
const common = {
  schemaVersion: z.literal(1),
  verdict: z.enum(["pass", "declared", "block", "error"]),
  notes: texts,
  omitted: z
    .record(text, z.number())
    .optional()
    .describe("The fields that were shortened, with how many items each has lost."),
};

const OUTPUTS = {
  check: z.looseObject({
    ...common,
    ...totals,
    errors: texts,
    findings: z.array(finding.extend({ level: z.enum(["block", "warn"]), declared: z.boolean() })),
    removals: z.array(object.extend({ fate: z.enum(FATES), cause: z.enum(CAUSES), data: data.optional() })),
    nextSteps: z.array(z.looseObject({ title: text, text })),
  }),
  audit: z.looseObject({ ...common, ...totals, findings: z.array(finding) }),
  protect: z.looseObject({
    ...common,
    matches: z.array(object),
    others: z.array(object),
    failures: texts,
    files: texts,
    diff: text,
  }),
  stage: z.looseObject({
    ...common,
    steps: z.array(z.looseObject({ branch: text, commit: text, verdict: common.verdict, files: texts, byHand: texts })),
    merged: texts,
    kept: z.array(object),
    failures: texts,
  }),
};

export const SCHEMAS = {
  check: { inputSchema: inputSchemaOf(CHECK), outputSchema: OUTPUTS.check },
  audit: { inputSchema: inputSchemaOf(AUDIT), outputSchema: OUTPUTS.audit },
  protect: { inputSchema: inputSchemaOf(PROTECT, { patterns }), outputSchema: OUTPUTS.protect },
  stage: { inputSchema: inputSchemaOf(STAGE), outputSchema: OUTPUTS.stage },
};
