// Owners that no manifest declares outright: a chart, values, a ResourceSet or an overlay makes or suspends them.
import {
  asSecret,
  bumpDropsClaim,
  chartFile,
  lost,
  lostOnResuming,
  ordersGone,
  packaged,
  quiet,
  rawChart,
  releaseOf,
  substituted,
  tenant,
  values,
  variables,
  withChart,
  withTenant,
} from "../support/detours.ts";
import {
  apps,
  ballast,
  claim,
  configMap,
  fleet,
  kustomize,
  namespace,
  object,
  REPO_URL,
  secret,
  sync,
  yaml,
} from "../support/manifests.ts";
import { scenarios } from "../support/scenarios.ts";

const onboarding = (version, template, spec) => ({
  ...chartFile("onboarding", version),
  "charts/onboarding/templates/sync.yaml": template,
  "apps/onboarding.yaml": yaml(releaseOf("onboarding", spec)),
});
const inHelper = {
  ...onboarding("1.0.0", '{{ include "onboarding.sync" . }}\n'),
  "charts/onboarding/templates/_helpers.tpl": `{{- define "onboarding.sync" }}\n${yaml(tenant())}{{- end }}\n`,
};
const printed = (held) => ({
  ...rawChart,
  "infra/values.yaml": yaml(held),
  "apps/extras.yaml": yaml(releaseOf("raw", { valuesFrom: [{ kind: held.kind, name: "extras" }] })),
});
const printedTenant = (spec) => printed(values("extras", { object: tenant(spec) }));

const freeze = (FREEZE, as = (each) => each) => ({ "infra/vars.yaml": yaml(as(variables({ FREEZE }))) });
const freezable = (suspend, kind) => ({ ...apps(substituted(kind)), "apps/tenant.yaml": yaml(tenant({ suspend })) });

const operated = (kind, name, spec, metadata) =>
  object("fluxcd.controlplane.io/v1", kind, "flux-system", name, { spec }, metadata);
const input = (team, role = "team") => ({
  [`apps/${team}.yaml`]: yaml(
    operated("ResourceSetInputProvider", team, { type: "Static", defaultValues: { team } }, { labels: { role } }),
  ),
});
const teams = (spec) => ({ "apps/teams.yaml": yaml(operated("ResourceSet", "teams", spec)) });
const selecting = fleet({
  ...ballast,
  ...input("blue"),
  ...input("green"),
  ...teams({
    inputsFrom: [{ kind: "ResourceSetInputProvider", selector: { matchLabels: { role: "team" } } }],
    resources: [claim("<< inputs.team >>")],
  }),
});
const teamSync = sync("<< inputs.team >>", "./<< inputs.team >>");
const warned = { verdict: "pass", rules: ["unseen-change"] };

const overlay = (cluster, ...patches) => ({
  [`bootstrap/${cluster}/kustomization.yaml`]: kustomize({
    resources: ["../base"],
    patches: [
      {
        target: { kind: "FluxInstance" },
        patch: yaml([[{ op: "add", path: "/spec/sync/path", value: `clusters/${cluster}` }]]),
      },
      ...patches,
    ],
  }),
  [`clusters/${cluster}/shop.yaml`]: yaml(namespace("shop"), configMap("settings")),
});
const sharedInstance = (neighbour, patch) => ({
  "bootstrap/base/kustomization.yaml": kustomize({ resources: ["flux.yaml"] }),
  "bootstrap/base/flux.yaml": yaml(
    operated("FluxInstance", "flux", {
      distribution: { version: "2.x", registry: "registry.example.com/fluxcd" },
      sync: { kind: "GitRepository", url: REPO_URL, ref: "refs/heads/main" },
    }),
    neighbour,
  ),
  ...overlay("staging"),
  ...overlay("prod", patch),
  "clusters/prod/orders.yaml": yaml(claim("orders")),
});

scenarios({
  "owner-in-a-helper": {
    about: "A chart declares a Kustomization in _helpers.tpl, and a claim leaves that Kustomization's path",
    base: withTenant(inHelper),
    change: ordersGone,
    expect: lost,
  },
  "owner-with-a-computed-type": {
    about: "No file of the chart spells the Kustomization's apiVersion or kind",
    base: withTenant(
      onboarding(
        "1.0.0",
        yaml({ ...tenant(), apiVersion: "GROUP", kind: "KIND" })
          .replace("GROUP", '{{ printf "%s.toolkit.%s.io/v1" "kustomize" "fluxcd" }}')
          .replace("KIND", '{{ title "kustomization" }}'),
      ),
    ),
    change: ordersGone,
    expect: lost,
  },
  "owner-in-a-packaged-subchart": {
    about: "The Kustomization comes from a .tgz in the chart's charts/",
    base: withTenant({
      ...chartFile("stack", "1.0.0"),
      "charts/stack/charts/onboarding-1.0.0.tgz": packaged("onboarding", inHelper),
      "apps/stack.yaml": yaml(releaseOf("stack")),
    }),
    change: ordersGone,
    expect: lost,
  },
  "helper-never-included": {
    about: "No template includes the helper, so nothing applies that path",
    base: withTenant({ ...inHelper, "charts/onboarding/templates/sync.yaml": yaml(configMap("welcome")) }),
    change: ordersGone,
    expect: quiet,
  },
  "owner-in-values": {
    about: "A chart prints a Kustomization from values that another Kustomization holds, and a claim leaves its path",
    base: withTenant(printedTenant()),
    change: ordersGone,
    expect: lost,
  },
  "release-in-secret-values": {
    about: "The values are in a Secret and hold a HelmRelease, whose chart drops its claim",
    base: withChart(printed(asSecret(values("extras", { object: releaseOf("postgres") })))),
    change: bumpDropsClaim,
    expect: lost,
  },
  "owner-in-values-gains-an-object": {
    about: "The path of the printed Kustomization only grows",
    base: withTenant(printedTenant()),
    change: { "tenant/extra.yaml": yaml(configMap("extra")) },
    expect: quiet,
  },
  "chart-resumes-its-owner": {
    about: "One chart version suspended the Kustomization that it makes, a claim left Git, and the next resumes it",
    base: withTenant(onboarding("1.0.0", yaml(tenant()))),
    history: [{ files: onboarding("1.1.0", yaml(tenant({ suspend: true }))) }, { files: ordersGone }],
    change: onboarding("1.2.0", yaml(tenant())),
    expect: lostOnResuming,
  },
  "values-resume-their-owner": {
    about: "The same, where values that another Kustomization holds do the suspending",
    base: withTenant(printedTenant()),
    history: [{ files: printedTenant({ suspend: true }) }, { files: ordersGone }],
    change: printedTenant(),
    expect: lostOnResuming,
  },
  "variable-resumes": {
    about: "suspend is a variable: it was turned on, a claim left Git, and it is turned off",
    base: withTenant({ ...freezable("${FREEZE}"), ...freeze("false") }),
    history: [{ files: freeze("true") }, { files: ordersGone }],
    change: freeze("false"),
    expect: lostOnResuming,
  },
  "default-resumes": {
    about: "The variable is in a Secret, and is emptied so that its default applies",
    base: withTenant({ ...freezable("${FREEZE:=false}", "Secret"), ...freeze("", asSecret) }),
    history: [{ files: freeze("true", asSecret) }, { files: ordersGone }],
    change: freeze("", asSecret),
    expect: lostOnResuming,
  },
  "claim-went-before-the-freeze": {
    about: "Flux had deleted the claim before the variable suspended it, so resuming costs nothing",
    base: withTenant({ ...freezable("${FREEZE}"), ...freeze("false") }),
    history: [{ files: ordersGone }, { files: freeze("true") }],
    change: freeze("false"),
    expect: { verdict: "pass", rules: ["resumed"] },
  },
  "resource-set-loses-an-input": {
    about: "With no flux-operator, an input that a ResourceSet selects by label goes: a warning, never a silent zero",
    without: ["flux-operator"],
    base: selecting,
    change: { "apps/green.yaml": null },
    expect: { ...warned, deleted: ["ResourceSetInputProvider/flux-system/green"] },
  },
  "input-loses-its-label": {
    about: "The input stays, and is no longer selected",
    without: ["flux-operator"],
    base: selecting,
    change: input("green", "alumni"),
    expect: warned,
  },
  "unselected-input-added": {
    about: "A new input has a label that the set does not select",
    without: ["flux-operator"],
    base: selecting,
    change: input("red", "guest"),
    expect: quiet,
  },
  "below-a-resource-set": {
    about: "With no flux-operator, a claim leaves the path of a Kustomization that a ResourceSet makes: a warning",
    without: ["flux-operator"],
    base: withTenant(teams({ inputs: [{ team: "tenant" }], resources: [teamSync] })),
    change: ordersGone,
    expect: warned,
  },
  "below-a-resources-template": {
    about: "The set has that Kustomization as text, in resourcesTemplate",
    without: ["flux-operator"],
    base: withTenant(teams({ inputs: [{ team: "tenant" }], resourcesTemplate: yaml(teamSync) })),
    change: ordersGone,
    expect: warned,
  },
  "overlay-patches-more-than-the-instance": {
    about:
      "prod's overlay of a shared FluxInstance also patches a ConfigMap that has a sync key, and prod loses a claim",
    base: sharedInstance(configMap("cluster-info", "flux-system"), {
      patch: yaml(configMap("cluster-info", "flux-system", {}, { sync: "hourly" })),
    }),
    change: { "clusters/prod/orders.yaml": null },
    expect: { ...lost, clusters: ["clusters/prod", "clusters/staging"] },
  },
  "overlay-deletes-a-neighbour-of-the-instance": {
    about: "Its other patch deletes a Secret of the shared base",
    base: sharedInstance(secret("sync", { token: "none" }, "flux-system"), {
      patch: yaml({ $patch: "delete", ...secret("sync", undefined, "flux-system") }),
    }),
    change: { "clusters/prod/orders.yaml": null },
    expect: { ...lost, clusters: ["clusters/prod", "clusters/staging"] },
  },
});
