import * as z from "zod";
import { toDotPath } from "zod/v4/core";
import { RULES } from "../engine/plan/types.ts";
import { compileError } from "../model/hazards/cel.ts";

const count = z.int().min(0);
const pattern = z.string().regex(/\//, "expected Kind/namespace/name or Kind/name, with * for any part");
const text = z.string({ error: "expected text: put the value in quotes" });
const byLabels = z.strictObject({
  labels: z.record(z.string(), text).refine((labels) => Object.keys(labels).length > 0, "expected a label"),
});
const patterns = z.array(
  z.union(
    [pattern, byLabels],
    'expected Kind/namespace/name or Kind/name, with * for any part, or { labels: { key: "value" } }',
  ),
);

const tuning = {
  maxDeletions: count.describe("Block when one owner loses more objects than this. Default: 5."),
  maxDeletionPercentage: z
    .number()
    .min(0)
    .max(100)
    .describe("Block when an owner that stays loses more than this share, and at least 3 objects. Default: 10."),
  maxTotalDeletions: count.describe("Block when one cluster loses more objects than this. Default: 20."),
  protect: patterns.describe("Objects that are irreplaceable, besides the built-in kinds."),
  ignore: patterns.describe("Objects that are never counted and never protected."),
  forbid: patterns.describe("Objects that no change may delete, declared or not."),
  approvers: z
    .array(text.regex(/^@?\w[\w.-]*(\[bot\])?$|^@[\w.-]+(\/[\w.-]+)+$/, "expected a user name, or @org/team"))
    .describe("A declared removal also needs an approving review from one of these users or teams."),
  rules: z.partialRecord(z.enum(RULES), z.enum(["block", "warn", "off"])).describe("The level of each rule."),
};

const variables = z.record(z.string(), text).describe("Values for substitution that exist only in the cluster.");

const NO_VERSION = 'expected a version such as "2.9" or "2.9.4", in quotes';
const fluxVersion = z
  // Without quotes, 2.10 would be read as 2.1.
  .union(
    [z.string().regex(/^v?\d+\.\d+(\.(\d+|x))?$/, NO_VERSION), z.number().min(2.3, NO_VERSION).max(2.9, NO_VERSION)],
    NO_VERSION,
  )
  .describe("The version of Flux that the cluster runs. Default: read from Git, or else 2.8.");

const override = z
  .strictObject({
    cluster: text.min(1).describe("A glob over cluster names."),
    kustomization: text
      .min(1)
      .regex(/\/|\*\*/, "expected namespace/name")
      .describe("A glob over namespace/name. It takes in the releases and ResourceSets that these declare."),
    namespace: text.min(1).describe("A glob over the namespace of the object that goes."),
    owner: pattern.describe("A glob over Kind/namespace/name of any owner."),
    ...tuning,
    variables,
    fluxVersion,
  })
  .partial()
  .refine(
    (each) => each.cluster ?? each.kustomization ?? each.namespace ?? each.owner,
    "expected a cluster, kustomization, namespace or owner",
  )
  .refine(
    (each) =>
      (each.maxTotalDeletions ?? each.variables ?? each.fluxVersion) === undefined ||
      !(each.kustomization ?? each.namespace ?? each.owner),
    "maxTotalDeletions, variables and fluxVersion are a whole cluster's: set them in an override that names only a cluster",
  );

const hazard = z.strictObject({
  match: pattern.describe("A glob over [CLUSTER:]Kind/namespace/name."),
  when: text
    .superRefine((expression, context) => {
      const error = compileError(expression);
      if (error) context.addIssue({ code: "custom", message: `does not compile: ${error}` });
    })
    .describe("CEL over oldObject and object, which is null for a deletion. Default: every deletion, and no edit.")
    .optional(),
  reason: text.min(1).describe("What is lost, for the finding."),
});

export const policySchema = z
  .strictObject({
    ...tuning,
    extends: text.min(1).describe("A policy file of this repository, by its path from the top, that this one adds to."),
    overrides: z.array(override).describe("Settings for some clusters or owners. The last match wins, key by key."),
    hazards: z.array(hazard).describe("Deletions and edits on which an operator deletes data."),
    requireScope: z.boolean().describe("A protected object must be spelt out in a Flux-Removes trailer."),
    reviewsCanDeclare: z.boolean().describe("A review by someone with write access can carry the marker."),
    entries: z.array(text).describe("The directories that clusters are bootstrapped to. Default: discovered."),
    sources: z
      .record(z.string().regex(/^[A-Za-z]+\/[^/]+\/[^/]+$/), text, {
        error: (issue) => (issue.code === "invalid_key" ? "expected Kind/namespace/name" : undefined),
      })
      .describe("For each source, the directory of this repository or the local checkout that holds its content."),
    variables,
    fluxVersion,
    helm: z
      .strictObject({
        kubeVersion: text.describe("The Kubernetes version that charts see. Default: 1.34.0."),
        apiVersions: z.array(text).describe("API versions that charts see, besides the built-in ones."),
      })
      .partial()
      .describe("What charts are told about the cluster."),
  })
  .partial()
  .meta({ title: "flux-prune-guard policy" });

export type Policy = z.infer<typeof policySchema>;
export type Pattern = NonNullable<Policy["protect"]>[number];
export type Override = z.infer<typeof override>;

export const policyJsonSchema = (): unknown => z.toJSONSchema(policySchema, { target: "draft-7" });

/** The policy, or one sentence for each thing that is wrong with it. */
export function validatePolicy(document: unknown): Policy | string[] {
  const { data, error } = policySchema.safeParse(document);
  if (!error) return data;
  return error.issues.map((issue) => {
    const where = toDotPath(issue.path);
    if (issue.code !== "unrecognized_keys") return `${where || "the file"}: ${issue.message}`;
    const known: Readonly<Record<string, readonly string[]>> = {
      undefined: Object.keys(policySchema.shape),
      helm: Object.keys(policySchema.shape.helm.unwrap().shape),
      rules: RULES,
      hazards: Object.keys(hazard.shape),
    };
    const keys = known[String(issue.path.findLast((key) => typeof key === "string"))] ?? Object.keys(override.shape);
    return `unknown key ${issue.keys.join(", ")}${where && ` in ${where}`} (the keys are ${keys.join(", ")})`;
  });
}
