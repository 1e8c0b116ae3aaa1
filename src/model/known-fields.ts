// The spec fields of releases and sources that the guard either reads, or knows to have no bearing on deletions.
import { type Fields, isFields } from "./fields.ts";
import { GENERATOR_GROUP, HELM_GROUP, type KubeObject, SOURCE_GROUP, specOf } from "./objects.ts";

/** The fields of a map, or of each map in a list. What lies below a `true` is not looked at. */
interface Shape {
  readonly [field: string]: Shape | true;
}

const shape = (names: string, nested: Shape = {}): Shape => ({
  ...Object.fromEntries(names.split(" ").map((name) => [name, true])),
  ...nested,
});

const SOURCE =
  "interval timeout suspend provider secretRef certSecretRef proxySecretRef serviceAccountName accessFrom verify";
const OCI_REPOSITORY = shape(`${SOURCE} url ignore insecure`, {
  ref: shape("digest semver semverFilter tag"),
  layerSelector: shape("mediaType operation"),
});
const REFERENCE = shape("apiVersion kind name namespace");
const HELM_CHART = shape(`${SOURCE} chart version reconcileStrategy valuesFiles ignoreMissingValuesFiles`, {
  sourceRef: REFERENCE,
});

const ACTION = "timeout disableHooks disableWait disableWaitForJobs serverSideApply";
const RELEASING = `${ACTION} crds disableTakeOwnership disableOpenAPIValidation disableSchemaValidation`;
const RETRIES = {
  strategy: shape("name retryInterval"),
  remediation: shape("retries ignoreTestFailures remediateLastFailure strategy"),
};

const SPECS: Readonly<Record<string, Shape>> = {
  GitRepository: shape(`${SOURCE} url ignore recurseSubmodules sparseCheckout gitImplementation`, {
    ref: shape("branch tag semver name commit"),
    include: shape("repository fromPath toPath"),
  }),
  OCIRepository: OCI_REPOSITORY,
  HelmRepository: shape(`${SOURCE} url type insecure passCredentials`),
  HelmChart: HELM_CHART,
  Bucket: shape(`${SOURCE} bucketName endpoint region prefix sts ignore insecure`),
  ExternalArtifact: shape("sourceRef"),
  ArtifactGenerator: shape("pathPattern commonMetadata", {
    sources: shape("alias", REFERENCE),
    artifacts: shape("name revision originRevision", { copy: shape("from to exclude strategy") }),
  }),
  HelmRelease: shape(
    "interval timeout suspend dependsOn kubeConfig serviceAccountName persistentClient maxHistory releaseName " +
      "targetNamespace storageNamespace values commonMetadata postRenderStrategy waitStrategy healthCheckExprs",
    {
      chart: shape("kind metadata", { spec: { ...HELM_CHART, ...OCI_REPOSITORY } }),
      chartRef: REFERENCE,
      valuesFrom: shape("kind name valuesKey targetPath optional literal"),
      postRenderers: { kustomize: shape("patches images") },
      driftDetection: shape("mode ignore"),
      install: shape(`${RELEASING} replace skipCRDs createNamespace`, RETRIES),
      upgrade: shape(`${RELEASING} force preserveValues cleanupOnFail chartNameChangeStrategy`, RETRIES),
      test: shape("enable timeout ignoreFailures filters"),
      rollback: shape(`${ACTION} recreate force cleanupOnFail`),
      uninstall: shape("timeout disableHooks disableWait keepHistory deletionPropagation"),
    },
  ),
};

export interface UnknownField {
  readonly path: string;
  readonly value: unknown;
}

function beyond(known: Shape, fields: Fields, parent: string): UnknownField[] {
  return Object.entries(fields).flatMap(([name, value]) => {
    const [path, inner] = [`${parent}.${name}`, Object.hasOwn(known, name) ? known[name] : undefined];
    if (value === null || inner === true) return [];
    return inner
      ? [value].flat().flatMap((each) => (isFields(each) ? beyond(inner, each, path) : []))
      : { path, value };
  });
}

/** Empty for an object that is neither a release nor a source. */
export const unknownFieldsOf = (object: KubeObject): UnknownField[] =>
  [HELM_GROUP, SOURCE_GROUP, GENERATOR_GROUP].includes(object.group)
    ? beyond(SPECS[object.kind] ?? {}, specOf(object), "spec")
    : [];
