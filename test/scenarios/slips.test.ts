import { test } from "vitest";
import {
  apps,
  ballast,
  claim,
  configMap,
  configMaps,
  deployment,
  fleet,
  helmRelease,
  kustomize,
  localChart,
  MARKER,
  object,
  POLICY,
  PRUNE_DISABLED,
  range,
  secret,
  sync,
  yaml,
} from "../support/manifests.ts";
import { cli, PR } from "../support/programs.ts";
import { createRepository } from "../support/repository.ts";
import { scenarios } from "../support/scenarios.ts";

// Small edits that take an app down, and policy that quietly does nothing.
const policy = (fields) => ({ [POLICY]: yaml(fields) });
const base = (files) => fleet({ ...ballast, ...files });
const warns = (rule, ...deleted) => ({ verdict: "pass", rules: [rule], deleted });
const release = (name) => yaml(helmRelease(name, localChart("./charts/web")));
const installed = {
  "charts/web/Chart.yaml": yaml({ apiVersion: "v2", name: "web", version: "1.0.0" }),
  "charts/web/templates/web.yaml": yaml(deployment("{{ .Release.Name }}")),
  "apps/web.yaml": release("web"),
};
const WEB = ["HelmRelease/shop/web", "Deployment/shop/web"];
function reader(fields) {
  const web = deployment("web");
  Object.assign(web.spec.template.spec, fields);
  return { "infra/web.yaml": yaml(web), "apps/login.yaml": yaml(secret("login", {})) };
}
const mounts = (optional) => reader({ volumes: [{ name: "login", secret: { secretName: "login", optional } }] });
const dropLogin = { "apps/login.yaml": null };
const LOGIN = "Secret/shop/login";
const licence = { "apps/licence.yaml": yaml(configMap("licence", "shop", { labels: { tier: "data" } })) };
const dropLicence = { "apps/licence.yaml": null };
const LICENCE = "ConfigMap/shop/licence";
const blockedBy = (rule) => ({ verdict: "block", rules: [rule], deleted: [LICENCE] });
const toEveryChild = (spec) => ({
  "clusters/prod/kustomization.yaml": kustomize({
    resources: ["flux-system", "infra.yaml", "apps.yaml"],
    patches: [
      {
        target: { kind: "Kustomization", name: "apps" },
        patch: yaml(object("kustomize.toolkit.fluxcd.io/v1", "Kustomization", undefined, "any", { spec })),
      },
    ],
  }),
});
const data = (metadata, ns) => ({ "apps/data.yaml": yaml(claim("data", metadata, "standard", ns)) });
const listing = (patches) => ({ "apps/kustomization.yaml": kustomize({ resources: ["data.yaml"], patches }) });
const keeping = (name) => [
  { target: { name }, patch: yaml(object("v1", "Any", undefined, "any", {}, { annotations: PRUNE_DISABLED })) },
];

scenarios({
  uninstalled: {
    about: "An app goes",
    base: base(installed),
    change: { "apps/web.yaml": null },
    expect: { ...warns("uninstalled", ...WEB), mentions: ["Deployment/shop/web"] },
  },
  replaced: {
    about: "The same chart takes its place",
    base: base(installed),
    change: { "apps/web.yaml": release("site") },
    expect: { verdict: "pass", deleted: WEB },
  },
  "in-use": {
    about: "Another owner's pod mounts it",
    base: base(mounts()),
    change: dropLogin,
    expect: { ...warns("in-use", LOGIN), verdict: "block", mentions: ["needed by Deployment/shop/web"] },
  },
  optional: {
    about: "That is no need",
    base: base(mounts(true)),
    change: dropLogin,
    expect: { verdict: "pass", deleted: [LOGIN] },
  },
  "made-by-an-operator": {
    about: "An ExternalSecret makes it from now on",
    base: base(mounts()),
    change: { "apps/login.yaml": yaml(object("external-secrets.io/v1", "ExternalSecret", "shop", "login")) },
    expect: { verdict: "pass", deleted: [LOGIN] },
  },
  "in-another-namespace": {
    about: "A namesake is no need",
    base: base({ ...mounts(), "apps/other.yaml": yaml(secret("login", {}, "store")) }),
    change: { "apps/other.yaml": null },
    expect: { verdict: "pass", deleted: ["Secret/store/login"] },
  },
  forbidden: {
    about: "No marker covers it",
    base: base({ ...licence, ...policy({ forbid: [LICENCE] }) }),
    commits: [{ message: MARKER, files: dropLicence }],
    expect: { ...blockedBy("forbidden"), omits: ["git commit"] },
  },
  "by-label": {
    about: "The policy protects by label",
    base: base({ ...licence, ...policy({ protect: [{ labels: { tier: "data" } }] }) }),
    change: dropLicence,
    expect: blockedBy("protected"),
  },
  "by-namespace": {
    about: "An override for the object's namespace",
    base: base({
      ...licence,
      ...policy({
        overrides: [
          { namespace: "sh*", maxDeletions: 0 },
          { namespace: "store", maxDeletions: 9 },
        ],
      }),
    }),
    change: dropLicence,
    expect: blockedBy("max-deletions"),
  },
  extended: {
    about: "The extended file is read from the base too, and lists add up",
    base: base({
      ...licence,
      ...policy({ extends: "common.yaml", protect: ["Namespace/*"] }),
      "common.yaml": yaml({ protect: [LICENCE] }),
    }),
    change: { ...dropLicence, "common.yaml": "{}" },
    expect: blockedBy("protected"),
  },
  "extends-itself": {
    about: "A loop is an error",
    base: base(),
    change: { ...policy({ extends: "a.yaml" }), "a.yaml": "extends: a.yaml" },
    expect: { verdict: "error", mentions: ["leads back"] },
  },
  "dead-pattern": {
    about: "A misspelt pattern, and an override for nothing",
    base: base(licence),
    change: policy({ protect: [LICENCE, "ConfigMapp/*/*"], overrides: [{ namespace: "nowhere", maxDeletions: 0 }] }),
    expect: { ...warns("dead-pattern"), mentions: ["ConfigMapp", "overrides[0]"], omits: [LICENCE] },
  },
  "patched-back": {
    about: "The parent undoes a deletionPolicy",
    base: base(toEveryChild({ deletionPolicy: "Delete" })),
    change: apps({ deletionPolicy: "Orphan" }),
    expect: { ...warns("ineffective"), mentions: ["clusters/prod/kustomization.yaml:"] },
  },
  "patch-for-nothing": {
    about: "Its target is misspelt",
    base: fleet({ ...data(), ...listing() }),
    change: listing(keeping("date")),
    expect: warns("ineffective"),
  },
  "patch-that-works": {
    about: "The change is told what it protects",
    base: fleet({ ...data(), ...listing() }),
    change: listing(keeping("data")),
    expect: { verdict: "pass", mentions: ["This change protects PersistentVolumeClaim/shop/data"] },
  },
  relocated: {
    about: "A move to another namespace is no retirement",
    base: base(data()),
    change: data({}, "store"),
    expect: {
      verdict: "block",
      rules: ["protected"],
      deleted: ["PersistentVolumeClaim/shop/data"],
      mentions: ["store/data is a new object", "copy the data across"],
    },
  },
});

test.concurrent("one cause is one finding, and the headline says what happens", async ({ expect }) => {
  const teams = range(4).map((n) => [`teams/${n}/all.yaml`, yaml(configMaps(`team-${n}`, 6))]);
  const directory = createRepository({
    base: base({
      ...installed,
      ...Object.fromEntries(teams),
      "clusters/prod/teams.yaml": yaml(range(4).map((n) => sync(`team-${n}`, `./teams/${n}`))),
    }),
    change: { ".sourceignore": "all.yaml\n", "apps/web.yaml": null },
  });
  const { stdout } = await cli(directory, ["check", ...PR]);
  expect(stdout.split("\n")[0]).toBe("Blocked: this change uninstalls web, and deletes 26 objects in clusters/prod");
  expect(stdout.match(/^block:/gm)).toHaveLength(1);
  expect(stdout).toContain("rule emptied, max-total, max-deletions, max-percentage");
  expect(stdout).not.toMatch(/Flux-Removes: \S*Kustomization/);
});
