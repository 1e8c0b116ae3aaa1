// What the policy file and the marker's trailers change, and near misses of the rules that count no removal.
import {
  apps,
  ballast,
  claim,
  configMapIds,
  configMaps,
  dropOld,
  fleet,
  MARKER,
  object,
  POLICY,
  sync,
  withOld,
  yaml,
} from "../support/manifests.ts";
import { scenarios } from "../support/scenarios.ts";

const CLAIM = "PersistentVolumeClaim/shop/data";
const old = configMapIds("old", 8);
const quiet = { verdict: "pass" };
const withPolicy = (policy) => withOld(8, { [POLICY]: yaml(policy) });
const scoped = fleet({ ...ballast, "apps/data.yaml": yaml(claim("data")), [POLICY]: yaml({ requireScope: true }) });
const declaring = (pattern, files) => [{ message: `${MARKER}\n\nFlux-Removes: ${pattern}`, files }];
const set = (replicas, whenScaled) => ({
  "apps/db.yaml": yaml(
    object("apps/v1", "StatefulSet", "shop", "db", {
      spec: { replicas, persistentVolumeClaimRetentionPolicy: { whenScaled }, volumeClaimTemplates: [claim("data")] },
    }),
  ),
});
const tenant = (spec) => ({
  "clusters/prod/tenant.yaml": yaml(
    sync("tenant", "./", { sourceRef: { kind: "GitRepository", name: "elsewhere" }, ...spec }),
  ),
});

scenarios({
  ignore: {
    about: "Ignored objects are listed and not counted",
    base: withPolicy({ ignore: ["ConfigMap/shop/old-*"] }),
    change: dropOld,
    expect: { ...quiet, deleted: old },
  },
  "rule-warns": {
    about: "A rule is lowered to a warning",
    base: withPolicy({ rules: { "max-deletions": "warn" } }),
    change: dropOld,
    expect: { verdict: "pass", rules: ["max-deletions"], deleted: old },
  },
  "rule-raised": {
    about: "unseen-change is raised to a block",
    base: withOld(1, { ...tenant(), [POLICY]: yaml({ rules: { "unseen-change": "block" } }) }),
    change: tenant({ path: "./next" }),
    expect: { verdict: "block", rules: ["unseen-change"] },
  },
  "last-override-wins": {
    about: "The finding names the key that set its limit",
    base: withPolicy({
      overrides: [
        { kustomization: "*/*", maxDeletions: 50 },
        { cluster: "clusters/*", maxDeletions: 7 },
      ],
    }),
    change: dropOld,
    expect: { verdict: "block", rules: ["max-deletions"], deleted: old, mentions: ["overrides[1].maxDeletions"] },
  },
  "flag-overrides": {
    about: "A flag beats the policy's limit",
    base: withPolicy({ maxDeletions: 0 }),
    change: dropOld,
    args: ["--max-deletions=8"],
    expect: { ...quiet, deleted: old },
  },
  "saved-on-windows": {
    about: "The policy is UTF-16 with CRLF, a comment and an empty document",
    base: withOld(8, { [POLICY]: Buffer.from("\uFEFF# ours\r\n---\r\nmaxDeletions: 8\r\n---\r\n", "utf16le") }),
    change: dropOld,
    expect: { ...quiet, deleted: old },
  },
  "other-ending": {
    about: "A policy under a name that is not read",
    base: withOld(1),
    change: { ".github/flux-prune-guard.yml": "maxDeletions: 0\n" },
    expect: { verdict: "error", mentions: [POLICY] },
  },
  "policy-at-the-top": {
    about: "A policy that is not read is named",
    base: withOld(1, { ".flux_prune_guard.json": '{"maxDeletions": 0}' }),
    change: dropOld,
    expect: { verdict: "error", mentions: [".flux_prune_guard.json", POLICY] },
  },
  "policy-moved": {
    about: "The change that moves it into place merges",
    base: withOld(1, { "flux-prune-guard.yaml": "maxDeletions: 0\n" }),
    change: { "flux-prune-guard.yaml": null, [POLICY]: "maxDeletions: 0\n" },
    expect: { ...quiet, rules: ["configuration"] },
  },
  namesakes: {
    about: "A workflow, a job, a manifest and an extended file may have the name",
    base: withOld(1, {
      ".github/workflows/flux-prune-guard.yaml": "on: push\njobs: {}\n",
      ".gitlab/flux-prune-guard.yaml": "variables: {}\nguard: { script: [] }\n",
      "flux-prune-guard.yaml": yaml(claim("gate")),
      ".flux-prune-guard.yaml": "maxDeletions: 9\n",
      [POLICY]: "extends: .flux-prune-guard.yaml\n",
    }),
    change: dropOld,
    expect: { ...quiet, deleted: configMapIds("old", 1) },
  },
  "impossible-pattern-added": {
    about: "Curly quotes are refused",
    base: withOld(1),
    change: { [POLICY]: "protect: [“Secret/shop/db”]\n" },
    expect: { verdict: "error", mentions: ["no object could match"] },
  },
  "impossible-pattern-stored": {
    about: "The rest of a policy that has one holds, and the removal that it nearly names is reported",
    base: withPolicy({ maxDeletions: 9, forbid: ["Namespace/shop ConfigMap/shop/old-*"] }),
    change: dropOld,
    expect: { ...quiet, rules: ["dead-pattern"], deleted: old },
  },
  "default-beside-a-bare-use": {
    about: "The first bare use of an unknown variable changes no default, in a file or in the spec",
    base: fleet({
      ...ballast,
      ...apps({ nameSuffix: "-${STAGE:-a}", postBuild: { substituteFrom: [{ kind: "ConfigMap", name: "live" }] } }),
      "apps/db.yaml": yaml(claim("db-${STAGE:=prod}"), claim("log-${STAGE=prod}")),
    }),
    change: { "apps/new.yaml": yaml(claim("${STAGE}")) },
    expect: quiet,
  },
  "scope-required": {
    about: "Under requireScope a wildcard does not cover a claim",
    base: scoped,
    commits: declaring("*/shop/*", { "apps/data.yaml": null }),
    expect: { verdict: "block", rules: ["protected"], deleted: [CLAIM] },
  },
  "scope-spelt-out": {
    about: "Its name does",
    base: scoped,
    commits: declaring(CLAIM, { "apps/data.yaml": null }),
    expect: { verdict: "declared", rules: ["protected"], deleted: [CLAIM] },
  },
  "trailer-names-the-owner": {
    about: "A trailer for an owner covers what it loses",
    base: withOld(8),
    commits: declaring("Kustomization/flux-system/apps", dropOld),
    expect: { verdict: "declared", rules: ["max-deletions"], deleted: old },
  },
  "marked-commit-broken": {
    about: "A marked commit that does not build covers nothing",
    base: withOld(8),
    commits: [
      { message: MARKER, files: { ...dropOld, "apps/bad.yaml": "kind: [\n" } },
      { files: { "apps/bad.yaml": null } },
    ],
    expect: { verdict: "block", rules: ["max-deletions"], deleted: old },
  },
  conflict: {
    about: "A conflict leaves nothing to judge",
    base: withOld(8),
    meanwhile: [{ files: { "apps/old.yaml": yaml(configMaps("old", 9)) } }],
    change: dropOld,
    expect: { verdict: "error", mentions: ["merge conflict", "apps/old.yaml"] },
  },
  "claims-scaled-away": {
    about: "A StatefulSet that deletes claims is scaled down",
    base: fleet({ ...ballast, ...set(3, "Delete") }),
    change: set(2, "Delete"),
    expect: { verdict: "block", rules: ["scale-down"] },
  },
  "claims-retained": {
    about: "One that keeps them is",
    base: fleet({ ...ballast, ...set(3, "Retain") }),
    change: set(1, "Retain"),
    expect: quiet,
  },
  "unseen-renamed": {
    about: "An unseen owner gets another prefix",
    base: withOld(1, tenant()),
    change: tenant({ namePrefix: "eu-" }),
    expect: { verdict: "block", rules: ["unseen"] },
  },
  "unseen-interval": {
    about: "It only gets another interval",
    base: withOld(1, tenant()),
    change: tenant({ interval: "1h" }),
    expect: quiet,
  },
  "unseen-orphaned": {
    about: "It is removed, and orphans what it holds",
    base: withOld(1, tenant({ deletionPolicy: "Orphan" })),
    change: { "clusters/prod/tenant.yaml": null },
    expect: { ...quiet, deleted: ["Kustomization/flux-system/tenant"] },
  },
  "suspend-spelt-out": {
    about: "suspend: false is no pause",
    base: withOld(1),
    change: apps({ suspend: false }),
    expect: quiet,
  },
  "protection-lifted-from-little": {
    about: "A ConfigMap loses prune: disabled, and was never irreplaceable",
    base: fleet({
      "apps/a.yaml": yaml(
        object(
          "v1",
          "ConfigMap",
          "shop",
          "a",
          {},
          { annotations: { "kustomize.toolkit.fluxcd.io/prune": "disabled" } },
        ),
      ),
    }),
    change: { "apps/a.yaml": yaml(object("v1", "ConfigMap", "shop", "a")) },
    expect: quiet,
  },
  "lookalike-kind": {
    about: "A Cluster of some other group holds no data",
    base: withOld(1, { "apps/mesh.yaml": yaml(object("mesh.example.com/v1", "Cluster", "shop", "main")) }),
    change: { "apps/mesh.yaml": null },
    expect: { ...quiet, deleted: ["Cluster/shop/main"] },
  },
  "immutable-without-force": {
    about: "Without force an immutable edit fails the apply, and deletes nothing",
    base: fleet({ "apps/data.yaml": yaml(claim("data")) }),
    change: { "apps/data.yaml": yaml(claim("data", {}, "fast")) },
    expect: { verdict: "pass", rules: ["stalled"], mentions: ["spec.storageClassName"] },
  },
});
