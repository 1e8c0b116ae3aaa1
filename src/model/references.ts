// The fields by which one object needs another.

import { memoize, uniq } from "es-toolkit";
import { at, listAt, textAt } from "./fields.ts";
import type { KubeObject, ObjectRef } from "./objects.ts";

interface Need {
  /** The kinds that have the field. */
  readonly holders: string;
  /** Where the reference is, with `*` for each item of a list. It is a name, or has `name` and perhaps `kind` and `namespace`. */
  readonly at: string;
  /** The kinds that it can name, the default first. */
  readonly kinds: string;
  /** The key of the name, if it is not `name`. */
  readonly key?: string;
}

const SOURCES = "GitRepository OCIRepository Bucket HelmRepository HelmChart ExternalArtifact";
const STORES = "SecretStore ClusterSecretStore";
const ROUTES = "HTTPRoute GRPCRoute TCPRoute TLSRoute UDPRoute";

const WEBHOOKS = "ValidatingWebhookConfiguration MutatingWebhookConfiguration";

const IN_A_POD: readonly Omit<Need, "holders">[] = [
  { at: "serviceAccountName", kinds: "ServiceAccount" },
  { at: "priorityClassName", kinds: "PriorityClass" },
  { at: "volumes * configMap", kinds: "ConfigMap" },
  { at: "volumes * secret", kinds: "Secret", key: "secretName" },
  { at: "volumes * persistentVolumeClaim", kinds: "PersistentVolumeClaim", key: "claimName" },
  { at: "volumes * projected sources * configMap", kinds: "ConfigMap" },
  { at: "volumes * projected sources * secret", kinds: "Secret" },
  ...["containers", "initContainers"].flatMap((list) => [
    { at: `${list} * envFrom * configMapRef`, kinds: "ConfigMap" },
    { at: `${list} * envFrom * secretRef`, kinds: "Secret" },
    { at: `${list} * env * valueFrom configMapKeyRef`, kinds: "ConfigMap" },
    { at: `${list} * env * valueFrom secretKeyRef`, kinds: "Secret" },
  ]),
];

const PODS = {
  Pod: "spec",
  "Deployment StatefulSet DaemonSet ReplicaSet Job": "spec template spec",
  CronJob: "spec jobTemplate spec template spec",
};

const NEEDS: readonly Need[] = [
  ...Object.entries(PODS).flatMap(([holders, pod]) =>
    IN_A_POD.map((need) => ({ ...need, holders, at: `${pod} ${need.at}` })),
  ),
  { holders: "Kustomization HelmChart", at: "spec sourceRef", kinds: SOURCES },
  { holders: "HelmRelease", at: "spec chart spec sourceRef", kinds: SOURCES },
  { holders: "HelmRelease", at: "spec chart spec secretRef", kinds: "Secret" },
  { holders: "HelmRelease", at: "spec chartRef", kinds: SOURCES },
  { holders: "ArtifactGenerator", at: "spec sources *", kinds: SOURCES },
  { holders: "GitRepository", at: "spec include * repository", kinds: "GitRepository" },
  { holders: "Kustomization", at: "spec dependsOn *", kinds: "Kustomization" },
  { holders: "HelmRelease", at: "spec dependsOn *", kinds: "HelmRelease" },
  { holders: "HelmRelease", at: "spec valuesFrom *", kinds: "ConfigMap Secret" },
  { holders: "Kustomization", at: "spec postBuild substituteFrom *", kinds: "ConfigMap Secret" },
  { holders: "Kustomization", at: "spec decryption secretRef", kinds: "Secret" },
  { holders: "Kustomization HelmRelease", at: "spec serviceAccountName", kinds: "ServiceAccount" },
  { holders: "GitRepository OCIRepository HelmRepository Bucket", at: "spec secretRef", kinds: "Secret" },
  { holders: "ExternalSecret", at: "spec secretStoreRef", kinds: STORES },
  { holders: "ClusterExternalSecret", at: "spec externalSecretSpec secretStoreRef", kinds: STORES },
  { holders: "PushSecret", at: "spec secretStoreRefs *", kinds: STORES },
  { holders: "Certificate", at: "spec issuerRef", kinds: "Issuer ClusterIssuer" },
  { holders: "Ingress Gateway", at: "metadata annotations cert-manager.io/cluster-issuer", kinds: "ClusterIssuer" },
  { holders: "Ingress Gateway", at: "metadata annotations cert-manager.io/issuer", kinds: "Issuer" },
  { holders: "PersistentVolumeClaim", at: "spec storageClassName", kinds: "StorageClass" },
  { holders: "StatefulSet", at: "spec volumeClaimTemplates * spec storageClassName", kinds: "StorageClass" },
  { holders: ROUTES, at: "spec parentRefs *", kinds: "Gateway" },
  { holders: ROUTES, at: "spec rules * backendRefs *", kinds: "Service" },
  { holders: "Ingress", at: "spec rules * http paths * backend service", kinds: "Service" },
  { holders: "Ingress", at: "spec defaultBackend service", kinds: "Service" },
  { holders: "IngressRoute IngressRouteTCP IngressRouteUDP", at: "spec routes * services *", kinds: "Service" },
  { holders: "HTTPProxy", at: "spec routes * services *", kinds: "Service" },
  { holders: "Route", at: "spec to", kinds: "Service" },
  { holders: "APIService", at: "spec service", kinds: "Service" },
  { holders: WEBHOOKS, at: "webhooks * clientConfig service", kinds: "Service" },
  { holders: "Gateway", at: "spec gatewayClassName", kinds: "GatewayClass" },
  { holders: "Ingress", at: "spec ingressClassName", kinds: "IngressClass" },
];

const words = (text: string): string[] => text.split(" ");
const needsOn = (kind: string): Need[] => NEEDS.filter(({ kinds }) => words(kinds).includes(kind));

/** The spec of the pods that a workload runs. Any other object has none. */
export function podSpecOf({ kind, body }: KubeObject): unknown {
  const path = Object.entries(PODS).find(([kinds]) => words(kinds).includes(kind))?.[1];
  return path && at(body, ...words(path));
}

export const kindsThatNeed = memoize((kind: string): string[] =>
  uniq(needsOn(kind).flatMap(({ holders }) => words(holders))),
);

const valuesAlong = (value: unknown, [key, ...rest]: readonly string[]): unknown[] =>
  key === undefined
    ? [value]
    : (key === "*" ? listAt(value) : [at(value, key)]).flatMap((inner) => valuesAlong(inner, rest));

/** Whether the holder names the target in a field that is not optional. */
export const needs = (holder: KubeObject, target: ObjectRef): boolean =>
  needsOn(target.kind).some(
    ({ holders, at: path, kinds, key = "name" }) =>
      words(holders).includes(holder.kind) &&
      valuesAlong(holder.body, words(path)).some(
        (reference) =>
          (typeof reference === "string" ? reference : textAt(reference, key)) === target.name &&
          (textAt(reference, "kind") || words(kinds)[0]) === target.kind &&
          (!target.namespace || (textAt(reference, "namespace") || holder.namespace) === target.namespace) &&
          at(reference, "optional") !== true,
      ),
  );
