import { test } from "vitest";
import {
  apps,
  bootstrap,
  claim,
  configMap,
  gitRepository,
  kustomize,
  object,
  REPO_URL,
  source,
  sync,
  yaml,
} from "../support/manifests.ts";
import { check, idsOf, json } from "../support/programs.ts";
import { commit, createRepository, git } from "../support/repository.ts";
import { scenarios } from "../support/scenarios.ts";

// Ways to start Flux that leave no root in Git.
const CLAIM = "PersistentVolumeClaim/shop/ledger";
const shop = { "apps/settings.yaml": yaml(configMap("settings")), "apps/ledger.yaml": yaml(claim("ledger")) };
const slip = { "apps/ledger.yaml": null };
const blockedIn = (...clusters) => ({ verdict: "block", rules: ["protected"], deleted: [CLAIM], clusters });
const from = (kind, name) => ({ sourceRef: { kind, name } });
const fromFleet = from("GitRepository", "fleet");
const artifact = (name, url, ref = { tag: "stable" }) => source("OCIRepository", name, { url, ref });
const published = (files, url = "oci://registry.example.com/acme/apps") => ({
  ...shop,
  "clusters/prod/apps.yaml": yaml(artifact("apps", url), sync("apps", "./", from("OCIRepository", "apps"))),
  ...files,
});
const found = (about, base, ...clusters) => ({
  about,
  base: { ...shop, ...base },
  change: slip,
  expect: blockedIn(...clusters),
});
const instance = yaml(
  object("fluxcd.controlplane.io/v1", "FluxInstance", "flux-system", "flux", {
    spec: {
      distribution: { version: "2.8.x" },
      sync: { kind: "GitRepository", url: REPO_URL, ref: "refs/heads/main", path: "clusters/prod" },
    },
  }),
);
const FLUX_ROOT = ["GitRepository/flux-system/flux-system", "Kustomization/flux-system/flux-system"];

const fluxModule = (path) => ({
  "modules/flux/main.tf": `variable "path" {\n  default = "${path}"\n}\nresource "flux_bootstrap_git" "this" {\n  path = var.path\n}\n`,
  "fleet/dev/settings.yaml": yaml(configMap("settings")),
  "fleet/prod/apps.yaml": yaml(sync("apps", "./apps")),
});
const moduleCall = (name, body = "") => `module "${name}" {\n  source = "../modules/flux"\n  ${body}\n}\n`;
const AZURE = {
  "main.bicep": (stage) =>
    `resource ${stage} 'X/fluxConfigurations@1' = {\n  scope: ${stage}Cluster\n  properties: { kustomizations: {\n    infra: { path: './infra', prune: true }\n    shop: { path: './stages/${stage}', prune: true, dependsOn: ['infra'] }\n  } }\n}\n`,
  "main.tf": (stage) =>
    `resource "azurerm_kubernetes_flux_configuration" "${stage}" {\n  cluster_id = aks.${stage}.id\n  kustomizations {\n    name = "infra"\n    path = "./infra"\n    garbage_collection_enabled = true\n  }\n  kustomizations {\n    name = "shop"\n    path = "./stages/${stage}"\n    depends_on = ["infra"]\n  }\n}\n`,
  "setup.sh": (stage) =>
    `az k8s-configuration flux create -c ${stage} \\\n  --kustomization name=infra path=./infra prune=true \\\n  -k name=shop path=./stages/${stage} prune=true dependsOn=\\["infra"\\]\n`,
};

scenarios({
  ...Object.fromEntries(
    Object.entries({
      "live/terragrunt.hcl":
        'include {\n  path = find_in_parent_folders()\n}\nterraform {\n  source = "../modules//flux"\n}\ninputs = {\n  path = "fleet/prod"\n}\n',
      "modules/flux/terraform.tfvars": 'path = "fleet/prod"\n',
      "live/main.tf": `locals {\n  here = "fleet/prod"\n}\n${moduleCall("prod", "path = local.here")}`,
    }).map(([file, text]) => [
      `module-default-replaced-by-${file}`,
      found("The default is no root", { ...fluxModule("fleet/dev"), [file]: text }, "fleet/prod"),
    ]),
  ),
  "module-default-still-used": found(
    "One call leaves the default",
    { ...fluxModule("fleet/prod"), "live/main.tf": moduleCall("dev", 'path = "fleet/dev"') + moduleCall("prod") },
    "fleet/dev",
    "fleet/prod",
  ),
  ...Object.fromEntries(
    Object.entries(AZURE).map(([file, configuration]) => [
      `azure-configurations-in-${file}`,
      {
        about: "Each is one cluster, and only one of them needs the source",
        base: {
          [file]: configuration("dev") + configuration("prod"),
          "infra/settings.yaml": yaml(configMap("a"), configMap("b"), configMap("c")),
          "infra/vendor.yaml": yaml(artifact("vendor", "oci://registry.example.com/vendor/install", { tag: "1.0.0" })),
          "stages/dev/settings.yaml": yaml(configMap("settings")),
          "stages/prod/vendor.yaml": yaml(sync("vendor", "./", from("OCIRepository", "vendor"))),
        },
        change: { "infra/vendor.yaml": null },
        expect: {
          verdict: "block",
          rules: ["in-use"],
          deleted: Array(2).fill("OCIRepository/flux-system/vendor"),
          clusters: ["stages/dev", "stages/prod"],
        },
      },
    ]),
  ),
  "no-bootstrap-files": found("The root was made outside Git", apps(), "clusters/prod"),
  "nested-clusters": {
    about: "Two directories with the same Kustomizations are two clusters",
    base: {
      ...shop,
      "clusters/aws/dev/apps.yaml": yaml(sync("apps", "./dev")),
      "dev/settings.yaml": yaml(configMap("settings")),
      "clusters/aws/prod/apps.yaml": yaml(sync("apps", "./apps")),
    },
    change: slip,
    expect: blockedIn("clusters/aws/dev", "clusters/aws/prod"),
  },
  overlay: found(
    "A cluster's overlay patches the path of a shared Kustomization",
    {
      "clusters/base/kustomization.yaml": kustomize({ resources: ["apps.yaml"] }),
      "clusters/base/apps.yaml": yaml(sync("apps", "./unset")),
      "clusters/prod/kustomization.yaml": kustomize({
        resources: ["../base"],
        patches: [{ target: { name: "apps" }, patch: "- { op: replace, path: /spec/path, value: ./apps }" }],
      }),
    },
    "clusters/prod",
  ),
  "by-hand": found(
    "kubectl applied the Kustomization, and its source from another folder",
    {
      "setup/source.yaml": yaml(gitRepository("fleet")),
      "live/kustomization.yaml": yaml(sync("apps", "./apps", fromFleet)),
    },
    "live",
  ),
  "by-hand-under-another-url": found(
    "The source has the URL of a mirror, and its path is here",
    {
      "setup/all.yaml": yaml(
        gitRepository("fleet", { url: "ssh://git@mirror.example.com/ops" }),
        sync("apps", "./apps", fromFleet),
      ),
    },
    "setup",
  ),
  "by-hand-file-deleted": {
    about: "Nothing prunes what was applied by hand",
    base: { ...shop, "setup/apps.yaml": yaml(sync("apps", "./apps", fromFleet)) },
    change: { "setup/apps.yaml": null },
    expect: { verdict: "pass", rules: ["left-running"], kept: ["Kustomization/flux-system/apps"] },
  },
  "by-hand-beside-a-root": found(
    "The root manages only Flux",
    { ...bootstrap(), "setup/apps.yaml": yaml(sync("apps", "./apps")) },
    "clusters/prod",
    "setup",
  ),
  "switched-off": {
    about: "A Kustomization that is laid out like the listed ones, and is not listed, is no root",
    base: {
      ...shop,
      ...bootstrap(),
      "clusters/prod/kustomization.yaml": kustomize({ resources: ["flux-system", "../../teams/blue"] }),
      "teams/blue/kustomization.yaml": kustomize({ resources: ["sync.yaml"] }),
      "teams/blue/sync.yaml": yaml(sync("blue", "./blue")),
      "blue/settings.yaml": yaml(configMap("blue")),
      "teams/red/sync.yaml": yaml(sync("red", "./apps")),
    },
    change: slip,
    expect: { verdict: "pass", clusters: ["clusters/prod"] },
  },
  "beside-a-foreign-top": found(
    "Someone else's artifact has the path ./",
    {
      "control/root.yaml": yaml(
        gitRepository("fleet"),
        sync("root", "./control", fromFleet),
        sync("apps", "./apps", fromFleet),
      ),
      "control/vendor.yaml": yaml(
        artifact("vendor", "oci://registry.example.com/vendor/install"),
        sync("vendor", "./", from("OCIRepository", "vendor")),
      ),
    },
    "control",
  ),
  terraform: found(
    "Azure's extension, with the path in a variable",
    {
      "cloud/main.tf":
        'resource "azurerm_kubernetes_flux_configuration" "this" {\n  kustomizations {\n    name = "shop"\n    path = var.apps\n    garbage_collection_enabled = true\n  }\n}\n',
      "cloud/variables.tf": 'variable "apps" {\n  default = "./apps"\n}\n',
    },
    "apps",
  ),
  "bicep-without-prune": {
    about: "Azure prunes only where it is told to",
    base: {
      ...shop,
      "main.bicep":
        "resource a 'X/fluxConfigurations@1' = {\n  properties: { kustomizations: { shop: { path: './apps' } } }\n}\n",
    },
    change: slip,
    expect: { verdict: "pass", kept: [CLAIM] },
  },
  command: found(
    "Only a script says so",
    { "setup.sh": "flux create kustomization shop \\\n  --path=./apps --prune\n" },
    "apps",
  ),
  ...Object.fromEntries(
    Object.entries({
      Makefile:
        "REGISTRY ?= registry.example.com/acme\nDIR := apps\npush:\n\tflux push artifact oci://$(REGISTRY)/apps:$(shell git describe) \\\n\t  --path=$(DIR)\n",
      ".github/workflows/push.yaml":
        'steps:\n  - run: >\n      flux push artifact oci://ghcr.io/${{ github.repository_owner }}/${{ matrix.part }}:stable\n      --path="./${{ matrix.part }}"\n',
      "hack/push.sh":
        'push() {\r\n  flux push artifact "oci://localhost:5000/$1:stable" --path "$ROOT/$2"\r\n}\r\npush other clusters\r\npush apps apps\r\n',
    }).map(([file, text]) => [
      `published-by-${file}`,
      found("The directory is an artifact", published({ [file]: text }), "clusters/prod"),
    ]),
  ),
  "published-elsewhere": {
    about: "A push to another owner's artifact of the same name maps nothing",
    base: published({
      ...bootstrap(),
      "push.sh": "flux push artifact oci://registry.example.com/other/apps:1 --path=apps\n",
    }),
    change: slip,
    expect: { verdict: "pass", rules: ["unseen-change"] },
  },
  "script-publishes-less": {
    about: "The script itself is the change",
    base: published({
      "lean/settings.yaml": shop["apps/settings.yaml"],
      "push.sh": "flux push artifact oci://r.example.com/acme/apps:1 --path=apps\n",
    }),
    change: { "push.sh": "flux push artifact oci://r.example.com/acme/apps:1 --path=lean\n" },
    expect: blockedIn("clusters/prod"),
  },
  "subfolder-unmapped": {
    about: "The error has the line that mends it",
    base: {
      ...Object.fromEntries(
        Object.entries({ ...shop, ...bootstrap(), ...apps() }).map(([path, text]) => [`seed/${path}`, text]),
      ),
    },
    change: { "seed/apps/ledger.yaml": null },
    expect: { verdict: "error", mentions: ["sources: { GitRepository/flux-system/flux-system: seed }"] },
  },
  "operator-in-the-same-change": {
    about: "Git does not show that flux-operator took over first",
    base: { ...shop, ...bootstrap(), ...apps() },
    change: { "clusters/prod/flux-system": null, "clusters/prod/instance.yaml": instance },
    expect: {
      verdict: "block",
      rules: ["protected"],
      atRisk: [...FLUX_ROOT, "Kustomization/flux-system/apps", "ConfigMap/shop/settings", CLAIM],
      mentions: ["Merge the FluxInstance on its own"],
    },
  },
  "operator-came-first": {
    about: "The bootstrap files go safely, and the rest of the change is judged as usual",
    base: { ...shop, ...bootstrap(), ...apps(), "clusters/prod/instance.yaml": instance },
    change: { "clusters/prod/flux-system": null, ...slip },
    expect: blockedIn("clusters/prod"),
  },
});

test.concurrent("a source on another branch is built from that branch", async ({ expect }) => {
  const reader = yaml(gitRepository("fleet", { ref: { branch: "live" } }), sync("apps", "./apps", fromFleet));
  const directory = createRepository({ base: { ...bootstrap(), "clusters/prod/apps.yaml": reader } });
  git(directory, "switch", "--create", "live");
  commit(directory, { files: shop });
  git(directory, "switch", "pr");
  commit(directory, { files: { "clusters/prod/apps.yaml": null } });
  expect(idsOf(await check(directory))).toContain(CLAIM);
  const { coverage } = await json(directory, ["audit", "--no-network", "--head=main"]);
  expect(coverage).toEqual({ owners: 2, seen: 2 });
});

test.concurrent("a tenant is checked with the platform's spec and variables", async ({ expect }) => {
  const platformFor = (url) => {
    const spec = { ...fromFleet, postBuild: { substituteFrom: [{ kind: "ConfigMap", name: "tenant" }] } };
    const directory = createRepository({
      base: {
        ...bootstrap("prod", { source: { url: "https://git.example.com/acme/platform" } }),
        "clusters/prod/tenant.yaml": yaml(
          gitRepository("fleet", { url }),
          configMap("tenant", "flux-system", {}, { BOOK: "ledger" }),
          sync("shop", "./apps", spec),
        ),
      },
    });
    git(directory, "remote", "remove", "origin");
    return `--platform=${directory}`;
  };
  const tenant = createRepository({ base: { ...shop, "apps/ledger.yaml": yaml(claim("${BOOK}")) }, change: slip });
  const report = await check(tenant, [platformFor(REPO_URL)]);
  expect([report.verdict, report.clusters, idsOf(report)]).toEqual(["block", ["clusters/prod"], [CLAIM]]);
  expect((await check(tenant, [platformFor("https://git.example.com/acme/other")])).errors.join()).toContain(
    "No Kustomization of the platform",
  );
});
