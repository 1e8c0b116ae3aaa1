// Speed comes from building less, so these count the builds.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "vitest";
import {
  bootstrap,
  claim,
  configMap,
  configMapIds,
  configMaps,
  dropOld,
  gitRepository,
  kustomize,
  PRUNE_DISABLED,
  sync,
  withOld,
  yaml,
} from "../support/manifests.ts";
import { check, idOf, idsOf, json, wrapped } from "../support/programs.ts";
import { createRepository, daysAgo, temporary, write } from "../support/repository.ts";

/** The report, and the name of each Kustomization that flux built for it. */
async function counted(base, change) {
  const log = join(write(temporary(), { builds: "" }), "builds");
  const env = wrapped("flux", `for name; do :; done; [ $1 = build ] && echo $name >>${log}; exec "$REAL" "$@"`);
  const report = await check(createRepository({ base, change }), [], { env });
  return { report, builds: readFileSync(log, "utf8").split("\n").filter(Boolean).sort() };
}

/** A root that manages itself, and is among the Kustomizations to which its overlay gives these defaults. */
const withDefaults = (spec, target = {}) => ({
  "clusters/prod/kustomization.yaml": kustomize({
    resources: ["flux.yaml"],
    patches: [{ patch: yaml({ ...sync("any"), spec }), target: { kind: "Kustomization", ...target } }],
  }),
  "clusters/prod/flux.yaml": yaml(
    gitRepository("flux-system"),
    sync("flux-system", "./clusters/prod", { postBuild: { substitute: { STAGE: "prod" } } }),
    sync("apps", "./apps", {}, { labels: { tier: "apps" } }),
  ),
  "apps/old.yaml": yaml(configMaps("old", 2)),
  "apps/stays.yaml": yaml(configMaps("stays", 1)),
});

test.concurrent("a change that Flux does not read builds nothing", async ({ expect }) => {
  const { report, builds } = await counted(withOld(2), { "README.md": "Fleet\n" });
  expect([report.verdict, builds]).toEqual(["pass", []]);
});

test.concurrent("a root that patches and substitutes its own spec is built once", async ({ expect }) => {
  const { report, builds } = await counted(
    withDefaults({ postBuild: { substitute: { TIER: "${STAGE}-1" } } }),
    dropOld,
  );
  expect(idsOf(report)).toEqual(configMapIds("old", 2));
  expect(builds).toEqual(["apps", "apps", "flux-system"]);
});

test.concurrent("a wrong guess at a root's spec costs a build, and changes no result", async ({ expect }) => {
  const defaults = withDefaults({ targetNamespace: "outlet" }, { labelSelector: "tier=apps" });
  const { report, builds } = await counted(defaults, dropOld);
  expect(idsOf(report)).toEqual(configMapIds("old", 2, "outlet"));
  expect(builds).toEqual(["apps", "apps", "flux-system", "flux-system"]);
});

/** Audits a fleet in which two apps shared a claim's manifest, until `wiki` was removed. `blog` was edited later. */
async function auditedAfterRemoval(annotations) {
  const log = join(write(temporary(), { built: "" }), "built");
  const env = wrapped("flux", `[ $1 = build ] && grep -rhoE '(wiki|blog)-edition-.' .. >>${log}; exec "$REAL" "$@"`);
  const substituteFrom = [{ kind: "ConfigMap", name: "settings" }];
  const app = (name) => ({
    [`clusters/prod/${name}.yaml`]: yaml(
      sync(name, `./${name}`, { postBuild: { substitute: { APP: name }, substituteFrom } }),
    ),
    [`${name}/kustomization.yaml`]: kustomize({ resources: ["../volume", "edition.yaml"] }),
    [`${name}/edition.yaml`]: yaml(configMap(`${name}-edition-1`)),
  });
  const directory = createRepository({
    base: {
      ...{ ...bootstrap(), ...app("wiki"), ...app("blog") },
      "clusters/prod/settings.yaml": yaml(sync("settings", "./settings")),
      "settings/all.yaml": yaml(configMap("settings", "flux-system", {}, { STAGE: "old" })),
      "volume/kustomization.yaml": kustomize({ resources: ["claim.yaml"] }),
      "volume/claim.yaml": yaml(claim("${APP}-${STAGE}", { annotations })),
    },
    history: [
      { date: daysAgo(400) },
      { date: daysAgo(300), files: { "clusters/prod/wiki.yaml": null } },
      { date: daysAgo(200), files: { "blog/edition.yaml": yaml(configMap("blog-edition-2")) } },
      {
        date: daysAgo(100),
        files: { "settings/all.yaml": yaml(configMap("settings", "flux-system", {}, { STAGE: "new" })) },
      },
      { date: daysAgo(1), files: { "README.md": "Fleet\n" } },
    ],
  });
  const { findings } = await json(directory, ["audit", "--no-network"], { env });
  const left = findings.filter(({ rule }) => rule === "left-behind").map(({ object }) => idOf(object));
  return { left, built: [...new Set(readFileSync(log, "utf8").split("\n").filter(Boolean))].sort() };
}

test.concurrent("to find what an old commit left behind, only the app that it removed is built", async ({ expect }) => {
  expect(await auditedAfterRemoval(PRUNE_DISABLED)).toEqual({
    left: ["PersistentVolumeClaim/shop/wiki-old"],
    built: ["blog-edition-2", "wiki-edition-1"],
  });
});

test.concurrent("ssa: IfNotPresent keeps nothing, so no old commit is built for it", async ({ expect }) => {
  expect(await auditedAfterRemoval({ "kustomize.toolkit.fluxcd.io/ssa": "IfNotPresent" })).toEqual({
    left: [],
    built: ["blog-edition-2"],
  });
});
