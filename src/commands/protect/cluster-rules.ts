// One rule that protects every object of some kinds, in place of an edit for each.

import { uniq, uniqBy } from "es-toolkit";
import type { Fields } from "../../model/fields.ts";
import type { ObjectRef } from "../../model/objects.ts";
import { MARKERS } from "../../model/protections.ts";
import { kindKey } from "../../model/scope.ts";
import { compareText } from "../../model/text.ts";
import { toYaml } from "../../model/yaml.ts";
import { patchFor } from "../../verdict/protections.ts";

export const RULE_FORMS = ["patch", "admission-policy", "kyverno"] as const;

export type RuleForm = (typeof RULE_FORMS)[number];

type Kind = Pick<ObjectRef, "group" | "kind">;

const NAME = "keep-irreplaceable";
const ANNOTATIONS = Object.fromEntries(Object.values(MARKERS).map(({ key, value }) => [key, value]));
const IN_CLUSTER = `# It annotates objects as they are next applied. Git does not show that, so only check --live-inventory takes it into account.
# A Helm uninstall reads the chart's own annotations, so a chart's objects still need protect.
`;

function admissionPolicy(kinds: readonly Kind[]): Fields[] {
  const head = (kind: string): Fields => ({
    apiVersion: "admissionregistration.k8s.io/v1beta1",
    kind,
    metadata: { name: NAME },
  });
  const expression = `Object{metadata: Object.metadata{annotations: ${JSON.stringify(ANNOTATIONS)}}}`;
  const spec = {
    matchConstraints: {
      resourceRules: [
        {
          apiGroups: uniq(kinds.map(({ group }) => group)),
          apiVersions: ["*"],
          operations: ["CREATE", "UPDATE"],
          resources: ["*"],
        },
      ],
    },
    matchConditions: [
      {
        name: "kinds",
        expression: `request.kind.group + "/" + request.kind.kind in ${JSON.stringify(kinds.map(kindKey))}`,
      },
    ],
    failurePolicy: "Fail",
    reinvocationPolicy: "Never",
    mutations: [{ patchType: "ApplyConfiguration", applyConfiguration: { expression } }],
  };
  return [
    { ...head("MutatingAdmissionPolicy"), spec },
    { ...head("MutatingAdmissionPolicyBinding"), spec: { policyName: NAME } },
  ];
}

const kyverno = (kinds: readonly Kind[]): Fields => ({
  apiVersion: "kyverno.io/v1",
  kind: "ClusterPolicy",
  metadata: { name: NAME },
  spec: {
    rules: [
      {
        name: NAME,
        match: {
          any: [{ resources: { kinds: kinds.map(({ group, kind }) => `${group ? `${group}/*` : "v1"}/${kind}`) } }],
        },
        mutate: { patchStrategicMerge: { metadata: { annotations: ANNOTATIONS } } },
      },
    ],
  },
});

export function clusterRule(form: RuleForm, objects: readonly Kind[]): string {
  const kinds = uniqBy(objects, kindKey).sort((a, b) => compareText(kindKey(a), kindKey(b)));
  if (form === "kyverno") return IN_CLUSTER + toYaml(kyverno(kinds));
  if (form === "admission-policy")
    return `${IN_CLUSTER}# Kubernetes 1.34 and 1.35 need the feature gate MutatingAdmissionPolicy.\n${admissionPolicy(kinds).map(toYaml).join("---\n")}`;
  const patches = kinds.map(({ group, kind }) => ({
    target: { group: group || undefined, kind },
    patch: toYaml(patchFor({ apiVersion: "v1", kind, namespace: "", name: "any" }, MARKERS.Kustomization)),
  }));
  return `# Add this to each Flux Kustomization, after any patches that it has. It does not reach a chart's objects.\n${toYaml({ spec: { patches } })}`;
}
