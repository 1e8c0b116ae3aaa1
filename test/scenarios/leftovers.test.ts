// What earlier commits left in the cluster, or kept from reaching it.
import {
  apps,
  ballast,
  claim,
  configMap,
  database,
  deployment,
  fleet,
  kustomize,
  namespace,
  object,
  PRUNE_DISABLED,
  sync,
  yaml,
} from "../support/manifests.ts";
import { scenarios } from "../support/scenarios.ts";

const CLAIM = "PersistentVolumeClaim/store/data";
const KEEP = { annotations: PRUNE_DISABLED };
const stored = (metadata) => yaml(claim("data", metadata, "standard", "store"));
const dropData = { files: { "apps/data.yaml": null } };
const dropStore = { "infra/namespaces.yaml": yaml(namespace("shop")) };
const storeLost = { verdict: "block", rules: ["protected"], deleted: ["Namespace/store"] };
const withClaim = (metadata, files) => fleet({ ...ballast, "apps/data.yaml": stored(metadata), ...files });
const team = { "team/data.yaml": stored(), "team/settings.yaml": yaml(configMap("team")) };
const invalid = { "apps/invalid.yaml": yaml(configMap("settings-${STAGE}")) };
const infra = (spec) => ({ "clusters/prod/infra.yaml": yaml(sync("infra", "./infra", spec)) });
const dependent = withClaim({}, apps({ dependsOn: [{ name: "infra" }] }));
const listing = (...resources) => ({ "apps/kustomization.yaml": kustomize({ resources }) });
const appsAmid = (spec) => ({ "clusters/prod/apps.yaml": yaml(configMap("notes"), sync("apps", "./apps", spec)) });
const withBucket = (selector, spec) => ({
  "apps/web.yaml": yaml(deployment("web", "web:1", selector)),
  "apps/logs.yaml": yaml(object("s3.aws.upbound.io/v1beta1", "Bucket", undefined, "logs", { spec })),
});

scenarios({
  "retained-behind-a-rejected-edit": {
    about: "The field that spares a bucket came with an edit that the API server rejects, so it may never have arrived",
    base: fleet({ ...ballast, ...withBucket("web", {}) }),
    history: [{ files: withBucket("other", { deletionPolicy: "Orphan" }) }],
    change: { "apps/logs.yaml": null },
    expect: { verdict: "block", rules: ["protected"], deleted: ["Bucket/logs"], mentions: ["mended by hand"] },
  },
  "orphan-in-a-namespace": {
    about: "A protected claim left Git earlier, and its Namespace takes it",
    base: withClaim(KEEP),
    history: [dropData],
    change: dropStore,
    expect: { ...storeLost, atRisk: [CLAIM] },
  },
  "orphan-of-a-kind": {
    about: "An owner that does not prune left a database behind, and its CRD takes it",
    base: fleet({ ...ballast, ...apps({ prune: false }), "apps/data.yaml": yaml(database("orders")) }),
    history: [dropData],
    change: { "infra/crds.yaml": null },
    expect: {
      verdict: "block",
      rules: ["protected"],
      deleted: ["CustomResourceDefinition/databases.postgresql.cnpg.io"],
      atRisk: ["Database/shop/orders"],
    },
  },
  "pruned-earlier": {
    about: "What was pruned is not lost twice",
    base: withClaim(),
    history: [dropData],
    change: dropStore,
    expect: storeLost,
  },
  "orphan-adopted-again": {
    about: "What is back in Git is listed once, under its present owner",
    base: withClaim(KEEP),
    history: [dropData, { files: { "infra/data.yaml": stored() } }],
    change: dropStore,
    expect: { ...storeLost, deleted: ["Namespace/store", CLAIM] },
  },
  "left-running-earlier": {
    about: "A Kustomization that left Git and kept reconciling prunes what leaves its path",
    base: fleet({ ...ballast, ...team, "apps/team.yaml": yaml(sync("team", "./team", {}, KEEP)) }),
    history: [{ files: { "apps/team.yaml": null } }],
    change: { "team/data.yaml": null },
    expect: { verdict: "block", rules: ["protected"], atRisk: [CLAIM] },
  },
  "left-running-at-a-nested-variable": {
    about: "Its path had a variable whose default is another variable",
    base: fleet({
      ...ballast,
      ...apps({ postBuild: { substitute: { OWNER: "am" } } }),
      ...team,
      "apps/team.yaml": yaml(sync("team", "./te${TEAM:=${OWNER}}", {}, KEEP)),
    }),
    history: [{ files: { "apps/team.yaml": null } }],
    change: { "team/data.yaml": null },
    expect: { verdict: "block", rules: ["protected"], atRisk: [CLAIM] },
  },
  "left-running-from-a-shared-file": {
    about: "The file that it left stays, and no longer shows that it held an owner",
    base: fleet({ ...ballast, ...team, "apps/team.yaml": yaml(configMap("notes"), sync("team", "./team", {}, KEEP)) }),
    history: [{ files: { "apps/team.yaml": yaml(configMap("notes")) } }],
    change: { "team/data.yaml": null },
    expect: { verdict: "block", rules: ["protected"], atRisk: [CLAIM] },
  },
  "left-running-by-a-later-protection": {
    about: "Its removal broke the build, and the mend came with prune: false, in a file that holds no owner today",
    base: fleet({
      ...ballast,
      ...team,
      ...appsAmid({}),
      ...listing("ballast.yaml", "team.yaml"),
      "apps/team.yaml": yaml(sync("team", "./team")),
    }),
    history: [
      { files: { "apps/team.yaml": null } },
      { files: { ...appsAmid({ prune: false }), ...listing("ballast.yaml") } },
      {
        files: {
          "clusters/prod/apps.yaml": yaml(configMap("notes")),
          "clusters/prod/moved.yaml": yaml(sync("apps", "./apps")),
        },
      },
    ],
    change: { "team/data.yaml": null },
    expect: { verdict: "block", rules: ["protected"], atRisk: [CLAIM] },
  },
  "behind-a-rejected-apply": {
    about: "An invalid name kept a removal from being applied, and the Namespace takes that claim",
    base: withClaim(),
    history: [{ files: { ...dropData.files, ...invalid } }],
    change: dropStore,
    expect: { ...storeLost, deleted: ["Namespace/store", CLAIM] },
  },
  "invalid-name-mended": {
    about: "Mending the name applies the backlog, and the name that never existed is no removal",
    base: withClaim(),
    history: [{ files: invalid }, dropData],
    change: { "apps/invalid.yaml": yaml(configMap("settings-prod")) },
    expect: { verdict: "block", rules: ["protected"], deleted: [CLAIM] },
  },
  "dependency-suspended": {
    about: "A Kustomization waits for its suspended dependency, and so does its removal",
    base: dependent,
    history: [{ files: infra({ suspend: true }) }],
    change: dropData.files,
    expect: { verdict: "block", rules: ["protected"], deferred: [CLAIM] },
  },
  "dependency-resumed": {
    about: "Resuming the dependency applies what piled up behind it",
    base: dependent,
    history: [{ files: infra({ suspend: true }) }, dropData],
    change: infra(),
    expect: { verdict: "block", rules: ["protected", "resumed"], deleted: [CLAIM] },
  },
});
