import { groupBy } from "../../model/collections.ts";
import type { Fields } from "../../model/fields.ts";
import { GATE_LABELS } from "../../model/irreplaceable.ts";
import {
  GENERATOR_GROUP,
  HELM_GROUP,
  idOf,
  KUSTOMIZE_GROUP,
  type ObjectRef,
  OPERATOR_GROUP,
  SOURCE_GROUP,
} from "../../model/objects.ts";
import { toYaml } from "../../model/yaml.ts";
import { admissionSpecFor } from "./admission.ts";

const NAME = "flux-prune-guard-gate";
const GATE_NAMESPACE = "flux-system";
const LABELS = { "app.kubernetes.io/name": NAME, ...GATE_LABELS };
const RBAC = "rbac.authorization.k8s.io";

/**
 * The API groups in which the gate may read an object, to see whether it is protected in the cluster. An object of any
 * other group is judged by its manifest in Git.
 */
const GROUPS = [
  ...["kustomize", "helm", "source", "notification", "image"].map((each) => `${each}.toolkit.fluxcd.io`),
  ...[GENERATOR_GROUP, OPERATOR_GROUP, "apps", "autoscaling", "batch", "policy"],
  ...["apiextensions", "networking", "rbac.authorization", "storage"].map((each) => `${each}.k8s.io`),
];
const CORE = "configmaps namespaces persistentvolumeclaims persistentvolumes serviceaccounts services".split(" ");

const gateObject = (apiVersion: string, kind: string, namespace: string | undefined, fields: Fields = {}): Fields => ({
  apiVersion,
  kind,
  metadata: { name: NAME, namespace, labels: LABELS },
  ...fields,
});

const rule = (apiGroups: string[], resources: string[], verbs: string[], resourceNames?: string[]): Fields => ({
  apiGroups,
  resources,
  resourceNames,
  verbs,
});

function role(namespace: string | undefined, rules: readonly Fields[]): Fields[] {
  const kind = namespace ? "Role" : "ClusterRole";
  const binding = {
    roleRef: { apiGroup: RBAC, kind, name: NAME },
    subjects: [{ kind: "ServiceAccount", name: NAME, namespace: GATE_NAMESPACE }],
  };
  return [
    gateObject(`${RBAC}/v1`, kind, namespace, { rules }),
    gateObject(`${RBAC}/v1`, `${kind}Binding`, namespace, binding),
  ];
}

function admission(sources: readonly ObjectRef[]): Fields[] {
  const names = sources.filter(({ kind }) => kind === "GitRepository").map(({ name }) => name);
  const [apiVersion, kind] = ["admissionregistration.k8s.io/v1", "ValidatingAdmissionPolicy"];
  if (names.length === 0) return [];
  return [
    gateObject(apiVersion, kind, undefined, { spec: admissionSpecFor(names) }),
    gateObject(apiVersion, `${kind}Binding`, undefined, { spec: { policyName: NAME, validationActions: ["Deny"] } }),
  ];
}

function deployment(args: readonly string[], image: string): Fields {
  const probe = (path: string): Fields => ({ httpGet: { path, port: "http" } });
  const container = {
    name: "gate",
    image,
    args,
    env: [{ name: "HOME", value: "/tmp" }],
    ports: [{ name: "http", containerPort: 8080 }],
    livenessProbe: probe("/healthz"),
    readinessProbe: probe("/readyz"),
    resources: { requests: { cpu: "50m", memory: "192Mi" }, limits: { memory: "1Gi" } },
    securityContext: { allowPrivilegeEscalation: false, readOnlyRootFilesystem: true, capabilities: { drop: ["ALL"] } },
    volumeMounts: [{ name: "tmp", mountPath: "/tmp" }],
  };
  const pod = {
    serviceAccountName: NAME,
    securityContext: {
      runAsNonRoot: true,
      runAsUser: 1000,
      runAsGroup: 1000,
      seccompProfile: { type: "RuntimeDefault" },
    },
    containers: [container],
    volumes: [{ name: "tmp", emptyDir: {} }],
  };
  const metadata = { labels: LABELS, annotations: { "prometheus.io/scrape": "true", "prometheus.io/port": "8080" } };
  return gateObject("apps/v1", "Deployment", GATE_NAMESPACE, {
    spec: { replicas: 1, selector: { matchLabels: LABELS }, template: { metadata, spec: pod } },
  });
}

/**
 * The manifests that run the gate in the cluster. Its roles let it patch the named sources and their status, and create
 * Events. It can write nothing else.
 */
export function gateManifests(sources: readonly ObjectRef[], flags: readonly string[], image: string): string {
  const args = ["gate", ...sources.map((source) => `--source=${idOf(source)}`), ...flags, "--listen=:8080"];
  const objects = [
    gateObject("v1", "ServiceAccount", GATE_NAMESPACE),
    ...role(undefined, [
      rule(GROUPS, ["*"], ["get"]),
      rule([""], CORE, ["get"]),
      rule([KUSTOMIZE_GROUP], ["kustomizations"], ["list"]),
      rule([HELM_GROUP], ["helmreleases"], ["list"]),
      rule([OPERATOR_GROUP], ["resourcesets"], ["list"]),
      rule([GENERATOR_GROUP], ["artifactgenerators"], ["list"]),
      rule(["image.toolkit.fluxcd.io"], ["imageupdateautomations"], ["list"]),
    ]),
    ...[...groupBy(sources, ({ namespace }) => namespace)].flatMap(([namespace, own]) =>
      role(namespace, [
        ...own.map(({ kind, name }) =>
          rule(
            [SOURCE_GROUP],
            kind === "GitRepository" ? ["gitrepositories", "gitrepositories/status"] : ["ocirepositories"],
            ["patch"],
            [name],
          ),
        ),
        rule([SOURCE_GROUP], ["gitrepositories", "helmcharts"], ["list"]),
        rule([""], ["secrets"], ["get"]),
        rule([""], ["events"], ["create"]),
      ]),
    ),
    ...admission(sources),
    deployment(args, image),
  ];
  return objects.map((object) => `---\n${toYaml(object)}`).join("");
}
