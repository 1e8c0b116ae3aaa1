import { z } from "zod";
import { CAUSES, FATES } from "../../engine/plan/types.ts";

const place = {
  directory: z.string().describe("A repository below the server's directory. Default: that directory."),
  entry: z.array(z.string()).describe("The directories that clusters are bootstrapped to. Default: discovered."),
  branch: z.string().describe("The branch that the change lands on, if base does not name it."),
  noNetwork: z.boolean().describe("Fetch no chart, source or remote base."),
};
const head = z.string().describe("A Git revision. Default: the work tree as it stands, with uncommitted edits.");

export const INPUTS = {
  check: z
    .strictObject({
      base: z.string().describe("What the change merges into. Default: the main branch."),
      head,
      ...place,
    })
    .partial(),
  audit: z.strictObject({ head, ...place }).partial(),
  protect: z
    .strictObject({
      patterns: z.array(z.string()).describe("Objects, as Kind/namespace/name or Kind/name, with * for any part."),
      irreplaceable: z.boolean().describe("Every irreplaceable object."),
      orphan: z
        .boolean()
        .describe("The patterns name Kustomizations, whose objects are to stay when they are removed."),
      undo: z.boolean().describe("Take the protection off."),
      cluster: z.string().describe("Only the objects of this cluster."),
      ...place,
    })
    .partial(),
};

const [text, texts] = [z.string(), z.array(z.string())];
const object = z.looseObject({ kind: text, namespace: text, name: text, cluster: text });
const finding = z.looseObject({ rule: text, message: text, cluster: text });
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

export const OUTPUTS = {
  check: z.looseObject({
    ...common,
    ...totals,
    errors: texts,
    findings: z.array(finding.extend({ level: z.enum(["block", "warn"]), declared: z.boolean() })),
    removals: z.array(object.extend({ fate: z.enum(FATES), cause: z.enum(CAUSES) })),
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
};
