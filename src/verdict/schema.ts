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

/** The keys that can be set both at the top of the policy and in an override. */
const tuning = {
  maxDeletions: count.describe(
    "Block when one Kustomization, HelmRelease or ResourceSet loses more objects than this. Default: 5.",
  ),
  maxDeletionPercentage: z
    .number()
    .min(0)
    .max(100)
    .describe(
      "Block when a Kustomization or other owner stays, but loses more than this percentage of its objects, and at least 3 objects. Default: 10.",
    ),
  maxTotalDeletions: count.describe("Block when one cluster loses more objects than this. Default: 20."),
  protect: patterns.describe(
    "More objects to treat as irreplaceable, besides built-in kinds such as claims and Namespaces. Deleting even one blocks the change until it is declared.",
  ),
  ignore: patterns.describe(
    "Objects that may be deleted freely. They count toward no limit, and are not treated as irreplaceable.",
  ),
  forbid: patterns.describe("Objects that no change may delete, even if it declares the removal."),
  approvers: z
    .array(text.regex(/^@?\w[\w.-]*(\[bot\])?$|^@[\w.-]+(\/[\w.-]+)+$/, "expected a user name, or @org/team"))
    .describe("A declared removal also needs an approving review from one of these users or teams."),
  rules: z
    .partialRecord(z.enum(RULES), z.enum(["block", "warn", "off"]))
    .describe("For each rule, whether it blocks the change, only warns, or is off."),
};

const variables = z
  .record(z.string(), text)
  .describe(
    "Values for postBuild variables that are not in Git, such as those from a Secret that exists only in the cluster.",
  );

const NO_VERSION = 'expected a version such as "2.9" or "2.9.4", in quotes';
const fluxVersion = z
  // YAML reads an unquoted 2.10 as the number 2.1, so a number is accepted only from 2.3 to 2.9.
  .union(
    [z.string().regex(/^v?\d+\.\d+(\.(\d+|x))?$/, NO_VERSION), z.number().min(2.3, NO_VERSION).max(2.9, NO_VERSION)],
    NO_VERSION,
  )
  .describe("The version of Flux that the cluster runs. Default: read from Git, or else 2.8.");

const override = z
  .strictObject({
    cluster: text.min(1).describe("Apply this override to the clusters that match this glob, such as clusters/prod-*."),
    kustomization: text
      .min(1)
      .regex(/\/|\*\*/, "expected namespace/name")
      .describe(
        "Apply this override to the Kustomizations whose namespace/name matches this glob, and to the HelmReleases and ResourceSets that they declare.",
      ),
    namespace: text.min(1).describe("Apply this override to deleted objects whose namespace matches this glob."),
    owner: pattern.describe(
      "Apply this override to the Kustomizations, HelmReleases or ResourceSets whose Kind/namespace/name matches this glob.",
    ),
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
    "maxTotalDeletions, variables and fluxVersion apply to a whole cluster: set them in an override that names only a cluster",
  );

const hazard = z.strictObject({
  match: pattern.describe("The objects that this hazard is about, as a glob over [CLUSTER:]Kind/namespace/name."),
  when: text
    .superRefine((expression, context) => {
      const error = compileError(expression);
      if (error) context.addIssue({ code: "custom", message: `does not compile: ${error}` });
    })
    .describe(
      "A CEL expression that is true when data is lost. oldObject is the object before the change, and object is the one after, or null if it is deleted. Default: true for every deletion, and for no edit.",
    )
    .optional(),
  reason: text.min(1).describe("What is lost, in words. The report shows this text."),
});

export const policySchema = z
  .strictObject({
    ...tuning,
    extends: text
      .min(1)
      .describe("Another policy file whose settings this one adds to, as a path from the root of this repository."),
    overrides: z
      .array(override)
      .describe(
        "Different settings for some clusters, namespaces or owners. If several matching overrides set the same key, the last one wins, except that forbid lists add up.",
      ),
    hazards: z
      .array(hazard)
      .describe("Your own rules for deletions or edits that make an operator delete data, besides the built-in ones."),
    requireScope: z
      .boolean()
      .describe(
        "To declare the removal of an irreplaceable object, a Flux-Removes trailer must name it exactly. A bare marker or a wildcard is not enough.",
      ),
    reviewsCanDeclare: z
      .boolean()
      .describe("Also accept the removal marker in a pull request review by someone with write access."),
    entries: z
      .array(text)
      .describe("Each cluster's bootstrap path, such as clusters/prod. Default: found automatically."),
    sources: z
      .record(z.string().regex(/^[A-Za-z]+\/[^/]+\/[^/]+$/), text, {
        error: (issue) => (issue.code === "invalid_key" ? "expected Kind/namespace/name" : undefined),
      })
      .describe(
        "Maps a Flux source, as Kind/namespace/name, to the directory of this repository or the local checkout that holds its content.",
      ),
    variables,
    fluxVersion,
    helm: z
      .strictObject({
        kubeVersion: text.describe("The Kubernetes version that charts see. Default: 1.34.0."),
        apiVersions: z.array(text).describe("API versions that charts see, besides the built-in ones."),
      })
      .partial()
      .describe("What Helm charts see in .Capabilities when they are rendered."),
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
    // The valid keys, by the key that they lie under. At the top of the file there is none, which gives "undefined".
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
