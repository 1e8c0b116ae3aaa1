// Speed comes from building less, so these count the builds.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "vitest";
import {
  configMapIds,
  configMaps,
  dropOld,
  gitRepository,
  kustomize,
  sync,
  withOld,
  yaml,
} from "../support/manifests.ts";
import { check, idsOf, wrapped } from "../support/programs.ts";
import { createRepository, temporary, write } from "../support/repository.ts";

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
