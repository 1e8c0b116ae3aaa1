// Where a Kustomization's files and variables come from, when that is not simply this branch.
import {
  apps,
  ballast,
  configMap,
  configMapIds,
  configMaps,
  dropOld,
  fleet,
  gitRepository,
  kustomize,
  object,
  POLICY,
  range,
  secret,
  source,
  sync,
  withOld,
  yaml,
} from "../support/manifests.ts";
import { scenarios } from "../support/scenarios.ts";

const old = configMapIds("old", 8);
const blocked = { verdict: "block", rules: ["max-deletions"], deleted: old };
const reading = (origin, path = "./apps") => ({
  "clusters/prod/apps.yaml": yaml(
    origin,
    sync("apps", path, { sourceRef: { kind: origin.kind, name: origin.metadata.name } }),
  ),
});
const artifact = (tag = "latest") =>
  source("OCIRepository", "shop", { url: "oci://registry.example.com/shop", ref: { tag } });
const generated = (copy) => ({
  "clusters/prod/apps.yaml": yaml(
    object("source.extensions.fluxcd.io/v1beta1", "ArtifactGenerator", "flux-system", "split", {
      spec: {
        sources: [{ alias: "repo", kind: "GitRepository", name: "flux-system" }],
        artifacts: [{ name: "shop", copy: [{ from: "@repo/apps/**", to: "@artifact/", ...copy }] }],
      },
    }),
    sync("apps", "./", { sourceRef: { kind: "ExternalArtifact", name: "shop" } }),
  ),
});
const fromSecret = apps({ postBuild: { substituteFrom: [{ kind: "Secret", name: "cluster" }] } });
const named = { "apps/old.yaml": yaml(configMap("web-${REGION}")) };
const resourceSet = (tenants) => ({
  "apps/tenants.yaml": yaml(
    object("fluxcd.controlplane.io/v1", "ResourceSet", "shop", "tenants", {
      spec: { inputsFrom: [{ name: "previews" }], inputs: tenants },
    }),
  ),
});
const ledger = (name) => object("example.com/v1", "Ledger", undefined, name);
const bulky = (scope) => {
  const properties = Object.fromEntries(
    range(400).map((n) => [`field${n}`, { type: "string", description: "A field that says nothing." }]),
  );
  const versions = [
    { name: "v1", served: true, storage: true, schema: { openAPIV3Schema: { type: "object", properties } } },
  ];
  return yaml(
    object("apiextensions.k8s.io/v1", "CustomResourceDefinition", undefined, "ledgers.example.com", {
      spec: { group: "example.com", scope, names: { kind: "Ledger", plural: "ledgers" }, versions },
    }),
  );
};

const mappedTo = (directory) => ({ [POLICY]: yaml({ sources: { "OCIRepository/flux-system/shop": directory } }) });

scenarios({
  "mapped-to-a-typo": {
    about: "A mapping that leads nowhere is an error, though only a child reads it",
    base: withOld(8, { ...reading(artifact(), "./"), ...mappedTo("appps") }),
    change: dropOld,
    expect: { verdict: "error", mentions: ["appps"] },
  },
  "mapped-directory-renamed": {
    about: "A directory is renamed with its mapping",
    base: fleet({ ...reading(artifact(), "./"), ...mappedTo("apps"), "apps/a.yaml": yaml(configMap("a")) }),
    change: { apps: null, ...mappedTo("shop"), "shop/a.yaml": yaml(configMap("a")) },
    expect: { verdict: "pass" },
  },
  "variables-of-one-cluster": {
    about: "An override gives a cluster its own value, and one for no cluster is pointed out",
    base: fleet({
      ...ballast,
      ...fromSecret,
      ...named,
      [POLICY]: yaml({
        variables: { REGION: "eu" },
        overrides: ["clusters/prod", "staging"].map((cluster, n) => ({ cluster, variables: { REGION: `us${n}` } })),
      }),
    }),
    change: dropOld,
    expect: {
      verdict: "pass",
      deleted: ["ConfigMap/shop/web-us0"],
      mentions: ["overrides[1] is for the cluster staging"],
    },
  },
  "mapped-by-the-change": {
    about: "A change maps a source to an empty directory, and removes the Kustomization that reads it",
    base: fleet({ ...reading(artifact(), "./"), "docs/README.md": "Docs\n" }),
    change: {
      "clusters/prod/apps.yaml": yaml(artifact()),
      [POLICY]: yaml({ sources: { "OCIRepository/flux-system/shop": "docs" } }),
    },
    expect: { verdict: "block", rules: ["unseen"], deleted: ["Kustomization/flux-system/apps"] },
  },
  "artifact-mapped": {
    about: "An OCIRepository is built from a directory of this repository",
    base: withOld(8, {
      ...reading(artifact(), "./"),
      [POLICY]: yaml({ sources: { "OCIRepository/flux-system/shop": "apps" } }),
    }),
    change: dropOld,
    expect: blocked,
  },
  "bucket-mapped": {
    about: "So is a Bucket",
    base: withOld(8, {
      ...reading(source("Bucket", "shop", { bucketName: "shop" })),
      [POLICY]: yaml({ sources: { "Bucket/flux-system/shop": "." } }),
    }),
    change: dropOld,
    expect: blocked,
  },
  "artifact-unmapped": {
    about: "Manifests go that only an unmapped source can be reading",
    base: withOld(8, reading(artifact(), "./")),
    change: dropOld,
    expect: { verdict: "pass", rules: ["unseen-change"], mentions: ["OCIRepository/flux-system/shop: DIRECTORY"] },
  },
  "mapping-cannot-hide": {
    about: "A change maps this repository's own source to a directory that still has everything",
    base: withOld(8),
    change: {
      ...dropOld,
      "copy/apps/old.yaml": yaml(configMaps("old", 8)),
      [POLICY]: yaml({ sources: { "GitRepository/flux-system/flux-system": "copy" } }),
    },
    expect: blocked,
  },
  generator: {
    about: "An ArtifactGenerator copies a directory",
    base: withOld(8, generated()),
    change: dropOld,
    expect: blocked,
  },
  "generator-excludes": {
    about: "Its copy gains an exclude",
    base: withOld(8, generated()),
    change: generated({ exclude: ["old.yaml"] }),
    expect: blocked,
  },
  "other-branch": {
    about: "The source follows another branch of this repository, which will catch up",
    base: withOld(8, reading(gitRepository("stable", { ref: { branch: "stable" } }))),
    change: dropOld,
    expect: { verdict: "block", rules: ["max-deletions"], deferred: old },
  },
  "source-suspended": {
    about: "The source is suspended",
    base: withOld(8, reading(gitRepository("shop", { suspend: true }))),
    change: dropOld,
    expect: { verdict: "block", rules: ["max-deletions"], deferred: old },
  },
  "tag-missing": {
    about: "The source is pinned to a tag that this clone lacks",
    base: withOld(8),
    change: reading(gitRepository("release", { ref: { tag: "v9" } })),
    expect: { verdict: "block", rules: ["unseen"], mentions: ["tag v9"] },
  },
  "kube-config": {
    about: "A Kustomization with kubeConfig applies to another cluster, whose Namespace is not this one's",
    base: withOld(2, {
      "clusters/prod/edge.yaml": yaml(sync("edge", "./edge", { kubeConfig: { secretRef: { name: "edge" } } })),
      "edge/keep.yaml": yaml(configMap("keep", "store")),
      "edge/shop.yaml": yaml(object("v1", "Namespace", undefined, "shop")),
    }),
    change: { "edge/shop.yaml": null },
    expect: {
      verdict: "block",
      rules: ["protected"],
      deleted: ["Namespace/shop"],
      mentions: ["clusters/prod@flux-system/edge"],
    },
  },
  "unknown-variable-in-name": {
    about: "A name that goes has a variable from a Secret that only the cluster has",
    base: fleet({ ...ballast, ...fromSecret, ...named }),
    change: dropOld,
    expect: { verdict: "pass", rules: ["unknown-variable"], deleted: ["ConfigMap/shop/web-${REGION}"] },
  },
  "unknown-variable-untouched": {
    about: "The same name stays, so its placeholder is the same on both sides",
    base: fleet({ ...ballast, ...fromSecret, ...named }),
    change: { "apps/new.yaml": yaml(configMap("new")) },
    expect: { verdict: "pass" },
  },
  "variable-from-policy": {
    about: "The policy gives the value",
    base: fleet({ ...ballast, ...fromSecret, ...named, [POLICY]: yaml({ variables: { REGION: "eu" } }) }),
    change: dropOld,
    expect: { verdict: "pass", deleted: ["ConfigMap/shop/web-eu"] },
  },
  "variable-encrypted": {
    about: "The value is in Git, encrypted with SOPS",
    base: fleet({
      ...ballast,
      ...fromSecret,
      ...named,
      "infra/cluster.yaml": yaml({
        ...secret("cluster", { REGION: "ENC[AES256_GCM,data:AAAA,type:str]" }, "flux-system"),
        sops: { mac: "ENC[AES256_GCM,data:AAAA,type:str]", version: "3.9.0" },
      }),
    }),
    change: dropOld,
    expect: { verdict: "pass", rules: ["unknown-variable"], deleted: ["ConfigMap/shop/web-${REGION}"] },
  },
  "resource-set-removed": {
    about: "A ResourceSet whose inputs only the cluster has is removed",
    base: fleet({ ...ballast, ...resourceSet([{ id: "a" }]) }),
    change: { "apps/tenants.yaml": null },
    expect: { verdict: "block", rules: ["unseen"], deleted: ["ResourceSet/shop/tenants"] },
  },
  "resource-set-edited": {
    about: "It is only edited",
    base: fleet({ ...ballast, ...resourceSet([{ id: "a" }]) }),
    change: resourceSet([{ id: "b" }]),
    expect: { verdict: "pass", rules: ["unseen-change"] },
  },
  "large-definition-removed": {
    about: "A CRD with a long schema still shows its scope, and takes its objects",
    base: withOld(1, {
      "infra/ledgers.yaml": bulky("Cluster"),
      "apps/ledger.yaml": yaml(ledger("main")),
      ...apps({ targetNamespace: "shop" }),
    }),
    change: { "infra/ledgers.yaml": null },
    expect: {
      verdict: "block",
      rules: ["protected"],
      deleted: ["CustomResourceDefinition/ledgers.example.com", "Ledger/main"],
    },
  },
  "large-definition-patched": {
    about: "A patch reaches into that schema",
    base: withOld(8, {
      "apps/ledgers.yaml": bulky("Cluster"),
      ...apps({
        patches: [
          {
            target: { kind: "CustomResourceDefinition" },
            patch: yaml([[{ op: "remove", path: "/spec/versions/0/schema/openAPIV3Schema/properties/field1" }]]),
          },
        ],
      }),
    }),
    change: dropOld,
    expect: blocked,
  },
  "transformer-reads-a-file": {
    about: "A file that only a transformer's configuration names",
    base: withOld(8, {
      "apps/kustomization.yaml": kustomize({ resources: ["old.yaml"], transformers: ["rename.yaml"] }),
      "apps/rename.yaml": yaml({
        apiVersion: "builtin",
        kind: "PatchTransformer",
        metadata: { name: "rename" },
        path: "rename.json",
        target: { name: "old-1" },
      }),
      "apps/rename.json": '[{"op": "replace", "path": "/metadata/name", "value": "first"}]',
    }),
    change: { "apps/rename.json": '[{"op": "replace", "path": "/metadata/name", "value": "second"}]' },
    expect: { verdict: "pass", deleted: ["ConfigMap/shop/first"] },
  },
});
