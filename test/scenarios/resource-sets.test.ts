// ResourceSets, as the real flux-operator renders them.
import { test } from "vitest";
import { ballast, claim, configMap, fleet, object, sync, yaml } from "../support/manifests.ts";
import { check, wrapped } from "../support/programs.ts";
import { createRepository } from "../support/repository.ts";
import { has, scenarios } from "../support/scenarios.ts";

const API = "fluxcd.controlplane.io/v1";
const SET = "ResourceSet/shop/tenants";
const claimOf = (tenant) => `PersistentVolumeClaim/shop/${tenant}`;
const tenants = (names, spec, metadata) => ({
  "apps/tenants.yaml": yaml(
    object(API, "ResourceSet", "shop", "tenants", {
      spec: {
        inputs: names?.map((tenant) => ({ tenant })),
        resources: [claim("<< inputs.tenant >>", metadata)],
        ...spec,
      },
    }),
  ),
});
const provider = (tenant, labels) => ({
  "infra/provider.yaml": yaml(
    object(
      API,
      "ResourceSetInputProvider",
      "shop",
      "tenant",
      { spec: { type: "Static", defaultValues: { tenant } } },
      { labels },
    ),
  ),
});
const forcedSet = (storageClass) => ({
  "apps/tenants.yaml": yaml(
    object(
      API,
      "ResourceSet",
      "shop",
      "tenants",
      { spec: { resources: [claim("a", {}, storageClass)] } },
      { annotations: { "fluxcd.controlplane.io/force": "enabled" } },
    ),
  ),
});
const base = (files) => fleet({ ...ballast, ...files });
const annotated = (key) => ({ annotations: { [`fluxcd.controlplane.io/${key}`]: "disabled" } });
const chartSource = (name, tag) => ({
  [`apps/${name}.yaml`]: yaml(
    object("source.toolkit.fluxcd.io/v1", "OCIRepository", "shop", name, {
      spec: { url: `oci://registry.example.com/${name}`, ref: { tag } },
    }),
  ),
});
const withoutOperator = (about, change, rules) => ({
  about,
  without: ["flux-operator"],
  base: fleet({
    ...ballast,
    ...chartSource("db", "1.0.0"),
    ...chartSource("other", "1.0.0"),
    "teams/db/kustomization.yaml": yaml({ resources: ["../base"] }),
    "teams/base/kustomization.yaml": yaml({ resources: ["data.yaml"] }),
    "teams/base/data.yaml": yaml(claim("data")),
    ...tenants(["db"], {
      resources: [
        sync("team", "./teams/<< inputs.tenant >>"),
        object("helm.toolkit.fluxcd.io/v2", "HelmRelease", "shop", "db", {
          spec: { chartRef: { kind: "OCIRepository", name: "<< inputs.tenant | quote >>" } },
        }),
      ],
    }),
  }),
  change,
  expect: { verdict: "pass", rules },
});

scenarios(
  {
    "no-operator-bump": withoutOperator("The chart of its release moves", chartSource("db", "2.0.0"), [
      "unseen-change",
    ]),
    "no-operator-files": withoutOperator(
      "A base of its Kustomization is edited",
      { "teams/base/data.yaml": yaml(claim("data", { labels: { tier: "db" } })) },
      ["unseen-change"],
    ),
    "no-operator-unrelated": withoutOperator("Another chart moves", chartSource("other", "2.0.0"), []),
    "input-dropped": {
      about: "An input goes, and so does its claim",
      base: base(tenants(["a", "b"])),
      change: tenants(["a"]),
      expect: { verdict: "block", rules: ["protected"], deleted: [claimOf("b")] },
    },
    "input-added": {
      about: "A new input deletes nothing",
      base: base(tenants(["a"])),
      change: tenants(["a", "b"]),
      expect: { verdict: "pass" },
    },
    removed: {
      about: "The set takes its objects",
      base: base(tenants(["a"])),
      change: { "apps/tenants.yaml": null },
      expect: { verdict: "block", rules: ["protected"], deleted: [SET, claimOf("a")] },
    },
    protected: {
      about: "The operator heeds its own annotation",
      base: base(tenants(["a", "b"], {}, annotated("prune"))),
      change: tenants(["a"], {}, annotated("prune")),
      expect: { verdict: "pass", kept: [claimOf("b")] },
    },
    "reconcile-disabled-in-the-template": {
      about: "That drops the object from the set, which empties it",
      base: base(tenants(["a"])),
      change: tenants(["a"], {}, annotated("reconcile")),
      expect: { verdict: "block", rules: ["emptied", "protected"], deleted: [claimOf("a")] },
    },
    "static-provider-edited": {
      about: "The inputs come from another Kustomization",
      base: base({ ...provider("a"), ...tenants(undefined, { inputsFrom: [{ name: "tenant" }] }) }),
      change: provider("b"),
      expect: { verdict: "block", rules: ["protected"], deleted: [claimOf("a")] },
    },
    "declares-a-kustomization": {
      about: "A Kustomization that a set renders is checked like any other",
      base: base({
        ...tenants(["a"], { resources: [sync("<< inputs.tenant >>", "./tenants/<< inputs.tenant >>")] }),
        "tenants/a/data.yaml": yaml(claim("a")),
        "tenants/a/settings.yaml": yaml(configMap("a")),
      }),
      change: { "tenants/a/data.yaml": null },
      expect: { verdict: "block", rules: ["protected"], deleted: [claimOf("a")] },
    },

    "selector-loses-a-provider": {
      about: "A provider is no longer selected",
      base: base({
        ...provider("a", { team: "shop" }),
        ...tenants(["b"], { inputsFrom: [{ selector: { matchLabels: { team: "shop" } } }] }),
      }),
      change: provider("a", { team: "other" }),
      expect: { verdict: "block", rules: ["protected"], deleted: [claimOf("a")] },
    },
    "named-by-id": {
      about: "A static provider's id is the cluster's to give, so the name is shown as a variable",
      base: base({
        ...provider("a"),
        ...tenants(undefined, { inputsFrom: [{ name: "tenant" }], resources: [claim("data-<< inputs.id >>")] }),
      }),
      change: { "apps/tenants.yaml": null },
      expect: {
        verdict: "block",
        rules: ["protected", "unknown-variable"],
        deleted: [SET, claimOf("data-${ID_OF_tenant}")],
      },
    },
    forced: {
      about: "The set's force annotation recreates a claim whose class changes",
      base: base(forcedSet("standard")),
      change: forcedSet("fast"),
      expect: { verdict: "block", rules: ["protected"], deleted: [claimOf("a")] },
    },
  },
  { needs: "flux-operator" },
);

test.concurrent.runIf(has("flux-operator"))(
  "an operator that is too old for a field is refused",
  async ({ expect }) => {
    const spec = { inputStrategy: { name: "Permute" } };
    const directory = createRepository({ base: base(tenants(["a", "b"], spec)), change: tenants(["a"], spec) });
    const { errors } = await check(directory, [], {
      env: wrapped("flux-operator", "echo flux-operator version 0.28.0"),
    });
    expect(errors.join()).toContain("has inputStrategy, which needs flux-operator 0.29.0 or later");
  },
);
