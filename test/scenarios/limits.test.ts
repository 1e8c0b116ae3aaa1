// How many removals it takes to block, and how a policy file moves the line.
import {
  apps,
  ballast,
  bootstrap,
  configMapIds,
  configMaps,
  deployment,
  dropOld,
  fleet,
  kustomize,
  MARKER,
  namespace,
  POLICY,
  range,
  sync,
  withOld,
  yaml,
} from "../support/manifests.ts";
import { scenarios } from "../support/scenarios.ts";

const small = (kept, removed) =>
  fleet({ "apps/keep.yaml": yaml(configMaps("keep", kept)), "apps/old.yaml": yaml(configMaps("old", removed)) });

const teams = range(8).map((n) => `team-${n}`);
const overlay = (cluster) => ({
  ...bootstrap(cluster),
  [`clusters/${cluster}/apps.yaml`]: yaml(namespace("shop"), sync("apps", `./apps/${cluster}`)),
  [`apps/${cluster}/kustomization.yaml`]: kustomize({ resources: ["../base"] }),
});
const twoClusters = (count) => ({
  ...overlay("prod"),
  ...overlay("staging"),
  "apps/base/kustomization.yaml": kustomize({ resources: ["ballast.yaml", "old.yaml"] }),
  "apps/base/ballast.yaml": ballast["apps/ballast.yaml"],
  "apps/base/old.yaml": yaml(configMaps("old", count)),
});
const dropFromBase = {
  "apps/base/old.yaml": null,
  "apps/base/kustomization.yaml": kustomize({ resources: ["ballast.yaml"] }),
};

scenarios({
  "image-bump": {
    about: "An image tag changes",
    base: fleet({ "apps/web.yaml": yaml(deployment("web")) }),
    change: { "apps/web.yaml": yaml(deployment("web", "web:2")) },
    expect: { verdict: "pass" },
  },
  "docs-only": {
    about: "No file that Flux reads changes",
    base: fleet(ballast),
    change: { "README.md": "# Fleet\n" },
    expect: { verdict: "pass" },
  },
  five: {
    about: "Five of 99 go: at the limit, not over it",
    base: withOld(5),
    change: dropOld,
    expect: { verdict: "pass", deleted: configMapIds("old", 5) },
  },
  six: {
    about: "Six of 100 go",
    base: withOld(6),
    change: dropOld,
    expect: {
      verdict: "block",
      rules: ["max-deletions"],
      deleted: configMapIds("old", 6),
      mentions: ["flux: intentional removal"],
    },
  },
  "additions-do-not-offset": {
    about: "Six go while ten arrive",
    base: withOld(6),
    change: { ...dropOld, "apps/new.yaml": yaml(configMaps("new", 10)) },
    expect: { verdict: "block", rules: ["max-deletions"], deleted: configMapIds("old", 6) },
  },
  "large-share": {
    about: "Four of six go: under the count, far over the share",
    base: small(2, 4),
    change: dropOld,
    expect: { verdict: "block", rules: ["max-percentage"], deleted: configMapIds("old", 4) },
  },
  "two-of-four": {
    about: "Two of four go: half, but a share of so few means nothing",
    base: small(2, 2),
    change: dropOld,
    expect: { verdict: "pass", deleted: configMapIds("old", 2) },
  },
  "directory-emptied": {
    about: "The last manifests leave a directory that still exists",
    base: fleet({ "apps/README.md": "Apps\n", "apps/old.yaml": yaml(configMaps("old", 2)) }),
    change: dropOld,
    expect: { verdict: "block", rules: ["emptied"], deleted: configMapIds("old", 2) },
  },
  "resources-emptied": {
    about: "resources becomes an empty list",
    base: fleet({
      "apps/kustomization.yaml": kustomize({ resources: ["old.yaml"] }),
      "apps/old.yaml": yaml(configMaps("old", 3)),
    }),
    change: { "apps/kustomization.yaml": kustomize({ resources: [] }) },
    expect: { verdict: "block", rules: ["emptied", "max-percentage"], deleted: configMapIds("old", 3) },
  },
  "path-to-empty-directory": {
    about: "spec.path is pointed at a directory with no manifests",
    base: fleet({ "apps/old.yaml": yaml(configMaps("old", 20)) }),
    change: { "next/.gitkeep": "", ...apps({ path: "./next" }) },
    expect: {
      verdict: "block",
      rules: ["emptied", "max-deletions", "max-percentage"],
      deleted: configMapIds("old", 20),
    },
  },
  "shared-base-wide": {
    about: "One edit to a shared base takes four objects from each of eight Kustomizations",
    base: fleet({
      ...ballast,
      "clusters/prod/teams.yaml": yaml(
        teams.map((team) => sync(team, "./team", { targetNamespace: team })),
        teams.map((team) => namespace(team)),
      ),
      "team/keep.yaml": yaml(configMaps("keep", 40, null)),
      "team/old.yaml": yaml(configMaps("old", 4, null)),
    }),
    change: { "team/old.yaml": null },
    expect: { verdict: "block", rules: ["max-total"], deleted: teams.flatMap((team) => configMapIds("old", 4, team)) },
  },
  "two-clusters-few-each": {
    about: "Three go from each of two clusters that share a base; clusters are judged apart",
    base: twoClusters(3),
    change: dropFromBase,
    expect: { verdict: "pass", deleted: [...configMapIds("old", 3), ...configMapIds("old", 3)] },
  },
  "declared-for-one-cluster": {
    about: "The marker speaks of staging, and the edit to the shared base reaches prod too",
    base: twoClusters(8),
    commits: [
      {
        message: `Retire the old shop in staging\n\n${MARKER}\n\nFlux-Removes: clusters/staging:ConfigMap/shop/old-*`,
        files: dropFromBase,
      },
    ],
    expect: {
      verdict: "block",
      rules: ["max-deletions"],
      deleted: [...configMapIds("old", 8), ...configMapIds("old", 8)],
    },
  },
  "policy-lifts-one-owner": {
    about: "An owner with a limit of its own is left out of the cluster's total",
    base: withOld(30, {
      [POLICY]: yaml({
        overrides: [{ kustomization: "flux-system/app*", maxDeletions: 50, maxDeletionPercentage: 100 }],
      }),
    }),
    change: dropOld,
    expect: { verdict: "pass", deleted: configMapIds("old", 30) },
  },
  "policy-raises-limit": {
    about: "The base's policy allows ten for this Kustomization",
    base: withOld(8, { [POLICY]: yaml({ overrides: [{ kustomization: "flux-system/apps", maxDeletions: 10 }] }) }),
    change: dropOld,
    expect: { verdict: "pass", deleted: configMapIds("old", 8) },
  },
  "policy-stricter-for-prod": {
    about: "The base's policy allows none in one cluster",
    base: { ...twoClusters(1), [POLICY]: yaml({ overrides: [{ cluster: "clusters/prod", maxDeletions: 0 }] }) },
    change: dropFromBase,
    expect: {
      verdict: "block",
      rules: ["max-deletions"],
      deleted: [...configMapIds("old", 1), ...configMapIds("old", 1)],
    },
  },
  "policy-loosened-by-the-change": {
    about: "A change cannot raise the limit that it is judged by",
    base: withOld(8),
    change: { ...dropOld, [POLICY]: yaml({ maxDeletions: 100 }) },
    expect: { verdict: "block", rules: ["max-deletions"], deleted: configMapIds("old", 8) },
  },
  "policy-typo": {
    about: "A change that breaks the policy file is stopped before it can break every later check",
    base: fleet(ballast),
    change: { [POLICY]: yaml({ maxDeletion: 10 }) },
    expect: { verdict: "error", mentions: ["maxDeletion"] },
  },
  "policy-typo-fixed": {
    about: "The change that mends a broken policy file can merge",
    base: fleet({ ...ballast, [POLICY]: yaml({ maxDeletion: 10 }) }),
    change: { [POLICY]: yaml({ maxDeletions: 10 }) },
    expect: { verdict: "pass", rules: ["configuration"] },
  },
});
