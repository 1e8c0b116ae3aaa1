// Where the cluster has an older commit than the base: behind a pause, a trailing source or a build that fails.
import {
  apps,
  ballast,
  ciphertext,
  claim,
  configMap,
  fleet,
  gitRepository,
  helmRelease,
  kustomize,
  localChart,
  PRUNE_DISABLED,
  sync,
  yaml,
} from "../support/manifests.ts";
import { scenarios } from "../support/scenarios.ts";

const CLAIM = "PersistentVolumeClaim/shop/data";
const APPS = "Kustomization/flux-system/apps";
const lost = { verdict: "block", rules: ["protected"], deleted: [CLAIM] };
const data = { "apps/data.yaml": yaml(claim("data")) };
const dropData = { "apps/data.yaml": null };
const dropApps = { "clusters/prod/apps.yaml": null };
const shielded = { files: { "apps/data.yaml": yaml(claim("data", { annotations: PRUNE_DISABLED })) } };
const withClaim = fleet({ ...ballast, ...data });

const release = (spec) => ({ "apps/db.yaml": yaml(helmRelease("db", { ...localChart("./chart"), ...spec })) });
const withRelease = fleet({
  ...ballast,
  ...release(),
  "chart/Chart.yaml": yaml({ apiVersion: "v2", name: "db", version: "1.0.0" }),
  "chart/templates/settings.yaml": yaml(configMap("settings")),
  "chart/templates/claim.yaml": `{{- if not .Values.ephemeral }}\n${yaml(claim("data"))}{{- end }}\n`,
});
const whileSuspended = (spec) => [
  { files: release({ suspend: true }) },
  { files: release({ suspend: true, ...spec }) },
];

const reading = (spec) => ({
  "clusters/prod/source.yaml": yaml(gitRepository("other", spec)),
  ...apps({ sourceRef: { kind: "GitRepository", name: "other" } }),
});
const besideRemote = (resources, fields) => ({
  "apps/kustomization.yaml": kustomize({
    resources: ["https://git.example.com/acme/upstream//deploy", ...resources],
    ...fields,
  }),
});
const merging = { configMapGenerator: [{ name: "upstream", behavior: "merge", literals: ["a=b"] }] };
const encryptedPatch = {
  "apps/patch.yaml": yaml({
    apiVersion: ciphertext("YQ=="),
    kind: ciphertext("Yg=="),
    metadata: { name: ciphertext("Yw==") },
  }),
  "apps/kustomization.yaml": kustomize({ resources: ["data.yaml"], patches: [{ path: "patch.yaml" }] }),
};
const stray = "not: a manifest\n";
const underParent = {
  ...withClaim,
  "clusters/prod/apps.yaml": yaml(sync("parent", "./parent")),
  "parent/apps.yaml": yaml(sync("apps", "./apps")),
};

scenarios({
  "release-resumed": {
    about: "Values that changed while a release was suspended apply when it resumes",
    base: withRelease,
    history: whileSuspended({ values: { ephemeral: true } }),
    change: release({ values: { ephemeral: true } }),
    expect: { ...lost, rules: ["protected", "resumed"] },
  },
  "release-renamed-while-suspended": {
    about: "So does a new release name, which uninstalls",
    base: withRelease,
    history: whileSuspended({ releaseName: "other" }),
    change: release({ releaseName: "other" }),
    expect: { verdict: "block", rules: ["protected", "resumed"], deleted: [CLAIM, "ConfigMap/shop/settings"] },
  },
  "release-resumed-unchanged": {
    about: "A resume with no backlog only warns",
    base: withRelease,
    history: whileSuspended({ interval: "1h" }),
    change: release({ interval: "1h" }),
    expect: { verdict: "pass", rules: ["resumed"] },
  },
  "declaration-moved-while-suspended": {
    about: "The backlog is followed past a move of the Kustomization's file",
    base: withClaim,
    history: [
      { files: apps({ suspend: true }) },
      {
        files: {
          ...dropApps,
          ...dropData,
          "clusters/prod/moved.yaml": yaml(sync("apps", "./apps", { suspend: true })),
        },
      },
    ],
    change: { "clusters/prod/moved.yaml": yaml(sync("apps", "./apps")) },
    expect: { ...lost, rules: ["protected", "resumed"] },
  },
  "adopted-while-suspended": {
    about: "Another owner took the claim over while its old one was suspended",
    base: withClaim,
    history: [{ files: apps({ suspend: true }) }, { files: { ...dropData, "infra/data.yaml": yaml(claim("data")) } }],
    change: apps(),
    expect: { verdict: "pass", rules: ["resumed"] },
  },
  "protection-not-yet-tagged": {
    about: "An owner that follows semver is removed before its protection is released",
    base: fleet({ ...data, ...reading({ ref: { semver: "1.x" } }) }),
    baseTag: "v1.0.0",
    history: [shielded],
    change: dropApps,
    expect: { verdict: "block", rules: ["protected"], deleted: [APPS, CLAIM] },
  },
  "protection-behind-a-suspended-source": {
    about: "The same behind a suspended source",
    base: fleet({ ...data, ...reading() }),
    history: [{ files: reading({ suspend: true }) }, shielded],
    change: dropApps,
    expect: { verdict: "block", rules: ["protected"], deleted: [APPS, CLAIM] },
  },
  "branch-not-in-the-clone": {
    about: "An owner that follows a branch which cannot be seen is removed",
    base: fleet(reading({ ref: { branch: "deploy" } })),
    change: dropApps,
    expect: { verdict: "block", rules: ["unseen"], deleted: [APPS] },
  },
  "generator-merges-into-a-remote-base": {
    about: "The local files beside it are still judged",
    base: { ...withClaim, ...besideRemote(["ballast.yaml", "data.yaml"], merging) },
    change: besideRemote(["ballast.yaml"], merging),
    expect: { ...lost, rules: ["protected", "unseen-change"] },
  },
  "builds-only-with-its-remote-base": {
    about: "What fails only here is unseen, not empty",
    base: { ...withClaim, ...besideRemote(["data.yaml"], { replicas: [{ name: "upstream", count: 2 }] }) },
    change: dropApps,
    expect: { verdict: "block", rules: ["unseen"], deleted: [APPS] },
  },
  "encrypted-patch-added": {
    about: "A build that needs decryption is not taken for broken",
    base: withClaim,
    change: encryptedPatch,
    expect: { verdict: "pass", rules: ["unseen-change"] },
  },
  "entry-never-built": {
    about: "A directory that was named by mistake checks nothing, which is an error",
    base: { ...withClaim, "elsewhere/values.yaml": stray },
    args: ["--entry=elsewhere"],
    change: dropData,
    expect: { verdict: "error", mentions: ["elsewhere has never built"] },
  },
  "root-never-built": {
    about: "A discovered root that has never built leaves nothing to check, which is an error",
    base: { ...withClaim, "clusters/prod/values.yaml": stray },
    change: dropData,
    expect: { verdict: "error", mentions: ["No cluster could be checked"] },
  },
  "parent-no-longer-parses": {
    about: "The children of a broken parent go on pruning",
    base: underParent,
    history: [{ files: { "parent/kustomization.yaml": "resources: [" } }],
    change: dropData,
    expect: lost,
  },
  "parent-never-built": {
    about: "Manifests go that a child of such an owner may read",
    base: { ...underParent, "parent/values.yaml": stray },
    change: dropData,
    expect: { verdict: "pass", rules: ["unseen-change"] },
  },
});
