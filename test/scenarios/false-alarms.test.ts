// What only looks like a cluster, a path or a pause, each beside the near miss that is one.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import {
  ballast,
  bootstrap,
  claim,
  configMap,
  configMapIds,
  configMaps,
  fleet,
  gitRepository,
  helmRelease,
  kustomize,
  object,
  POLICY,
  source,
  sync,
  yaml,
} from "../support/manifests.ts";
import { ROOT } from "../support/programs.ts";
import { scenarios } from "../support/scenarios.ts";

const WIKI = "PersistentVolumeClaim/shop/wiki";
const team = (files) =>
  fleet({
    ...ballast,
    "teams/blue/wiki.yaml": yaml(sync("wiki", "./services/wiki")),
    "services/wiki/claim.yaml": yaml(claim("wiki"), configMaps("wiki", 1)),
    ...files,
  });
const dropClaim = { "services/wiki/claim.yaml": yaml(configMaps("wiki", 1)) };
const lostIn = (...clusters) => ({ verdict: "block", rules: ["protected"], deleted: [WIKI], clusters });

const readThrough = (path, postBuild, files) =>
  team({
    "clusters/prod/team.yaml": yaml(sync("team-setup", "./templates/team", { postBuild })),
    "templates/team/sync.yaml": yaml(sync("team", path)),
    ...files,
  });
const fromSettings = { substituteFrom: [{ kind: "ConfigMap", name: "settings" }] };
const settings = (data) => yaml(configMap("settings", "flux-system", {}, data));
const leftOut = {
  "teams/blue/kustomization.yaml": kustomize({ resources: ["notes.yaml"] }),
  "teams/blue/notes.yaml": yaml(configMap("notes")),
};

scenarios(
  {
    "path-from-substitute": {
      about: "A directory that an owner reads through a variable is no second cluster",
      base: readThrough("${TEAM_PATH}", { substitute: { TEAM_PATH: "./teams/blue" } }),
      expect: lostIn("clusters/prod"),
    },
    "path-from-config-map": {
      about: "The same, with the value in a ConfigMap",
      base: readThrough("./${TEAM}", fromSettings, { "clusters/prod/settings.yaml": settings({ TEAM: "teams/blue" }) }),
      expect: lostIn("clusters/prod"),
    },
    "path-from-default": {
      about: "The same, with the variable's default",
      base: readThrough("${TEAM_PATH:=./teams/blue}", { substitute: { OTHER: "value" } }),
      expect: lostIn("clusters/prod"),
    },
    "value-that-no-owner-reads": {
      about: "A value in a file that the cluster does not read hides no other cluster",
      base: readThrough(
        "${TEAM_PATH}",
        { substitute: { TEAM_PATH: "./teams/red" } },
        {
          "teams/red/notes.yaml": yaml(configMap("notes")),
          "teams/settings.yaml": settings({ TEAM_PATH: "./teams/blue" }),
        },
      ),
      expect: lostIn("clusters/prod", "teams/blue"),
    },
    draft: {
      about: "A file that the list beside it leaves out is no cluster",
      base: team(leftOut),
      expect: { verdict: "pass", clusters: ["clusters/prod"] },
    },
    "left-out-and-applied": {
      about: "A script applies that file, so it is one",
      base: team({ ...leftOut, "setup.sh": "kubectl apply -f teams/blue/wiki.yaml\n" }),
      expect: lostIn("clusters/prod", "teams/blue"),
    },
    "left-out-of-what-it-builds": {
      about: "It lies in the folder that it builds, whose list has to leave it out",
      base: team({
        "teams/blue/wiki.yaml": null,
        "services/wiki/sync.yaml": yaml(sync("wiki", "./services/wiki")),
        "services/wiki/kustomization.yaml": kustomize({ resources: ["claim.yaml"] }),
      }),
      expect: lostIn("clusters/prod", "services/wiki"),
    },
    "left-out-with-its-source": {
      about: "Its folder declares its source, as the start of a cluster does",
      base: team({ ...leftOut, "teams/blue/source.yaml": yaml(gitRepository("flux-system")) }),
      expect: lostIn("clusters/prod", "teams/blue"),
    },
  },
  { change: dropClaim },
);

const installedFrom = (url) =>
  fleet({
    "clusters/prod/controllers.yaml": yaml(
      source("OCIRepository", "controllers", { url, ref: { tag: "v2.8.8" } }),
      sync("controllers", "./", { sourceRef: { kind: "OCIRepository", name: "controllers" } }),
    ),
    "apps/web.yaml": yaml(configMap("web")),
    "spare/old.yaml": yaml(configMap("old")),
  });

const withSet = (spec) =>
  fleet({
    "apps/set.yaml": yaml(object("fluxcd.controlplane.io/v1", "ResourceSet", "shop", "previews", { spec })),
  });
const ingresses = helmRelease("web", { values: { ingress: [{ path: "/" }, { path: "/infra" }] } });
const inSet = { change: { "infra/more.yaml": yaml(configMap("more")) }, without: ["flux-operator"] };

const suspended = (apiVersion, kind, suspend) => ({
  "apps/report.yaml": yaml(object(apiVersion, kind, "shop", "report", { spec: { suspend } })),
});

const guide = readFileSync(join(ROOT, "docs/fleets.md"), "utf8");
const twoClusters = fleet({
  ...ballast,
  ...bootstrap("staging"),
  "clusters/staging/apps.yaml": yaml(sync("apps", "./staging")),
  "staging/data.yaml": yaml(claim("data")),
  "staging/old.yaml": yaml(configMaps("old", 21)),
});

scenarios({
  "flux-own-artifact": {
    about: "The artifact that Flux's makers publish is not made of this repository's files",
    base: installedFrom("oci://ghcr.io/fluxcd/flux-manifests"),
    change: { "spare/old.yaml": null },
    expect: { verdict: "pass" },
  },
  "namesake-of-flux-artifact": {
    about: "Anyone else's artifact of that name may be",
    base: installedFrom("oci://ghcr.io/acme/flux-manifests"),
    change: { "spare/old.yaml": null },
    expect: { verdict: "pass", rules: ["unseen-change"] },
  },
  "url-path-in-a-set": {
    about: "An Ingress's path is no directory, even if one has its name",
    base: withSet({ resources: [ingresses], resourcesTemplate: yaml(ingresses) }),
    ...inSet,
    expect: { verdict: "pass" },
  },
  "directory-in-a-set": {
    about: "A Kustomization's path is one",
    base: withSet({ resourcesTemplate: yaml(ingresses, sync("more", "/infra")) }),
    ...inSet,
    expect: { verdict: "pass", rules: ["unseen-change"] },
  },
  "cron-job-suspended": {
    about: "No change waits behind a suspended CronJob",
    base: fleet(suspended("batch/v1", "CronJob", false)),
    change: suspended("batch/v1", "CronJob", true),
    expect: { verdict: "pass" },
  },
  "other-kind-suspended": {
    about: "An operator's own kind of that name may hold changes back",
    base: fleet(suspended("example.com/v1", "CronJob", false)),
    change: suspended("example.com/v1", "CronJob", true),
    expect: { verdict: "pass", rules: ["paused"] },
  },
  "warnings-only": {
    about: "The override in the guide for fleets leaves one cluster nothing that blocks",
    base: { ...twoClusters, [POLICY]: /^overrides:[^`]*/m.exec(guide)[0] },
    change: { "staging/data.yaml": null, "staging/old.yaml": "# Empty\n" },
    expect: {
      verdict: "pass",
      rules: ["protected", "emptied", "max-total", "max-deletions", "max-percentage"],
      deleted: ["PersistentVolumeClaim/shop/data", ...configMapIds("old", 21)],
    },
  },
});
