// A large scan is built in parts, which must give what one build would.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "vitest";
import {
  apps,
  claim,
  configMap,
  configMaps,
  database,
  definition,
  fleet,
  kustomize,
  range,
  yaml,
} from "../support/manifests.ts";
import { check, idsOf, wrapped } from "../support/programs.ts";
import { createRepository, temporary } from "../support/repository.ts";

const many = Object.fromEntries(range(8).map((n) => [`apps/m${n}.yaml`, yaml(configMaps(`m${n}`, 25))]));
const large = (files) => fleet({ ...many, "apps/z.yaml": yaml(claim("db")), ...files });
const DB = "PersistentVolumeClaim/shop/db";

test.concurrent("the parts give every object once, and none is as large as the whole", async ({ expect }) => {
  const log = join(temporary(), "sizes");
  const env = wrapped(
    "flux",
    `[ "$1" = build ] && for d in apps ../member-*/apps; do [ -f $d/m1.yaml -o -f $d/z.yaml ] && ls $d | wc -l >>${log}; done\nexec "$REAL" "$@"`,
  );
  const report = await check(createRepository({ base: large(), change: { "apps/z.yaml": null } }), [], { env });
  expect([idsOf(report), report.owners[0].size]).toEqual([[DB], 201]);
  expect(Math.max(...readFileSync(log, "utf8").split("\n").map(Number))).toBe(5);
});

test.concurrent("an object that two parts declare fails the build, as it does in Flux", async ({ expect }) => {
  const report = await check(createRepository({ base: large(), change: { "apps/a.yaml": yaml(claim("db")) } }));
  expect(report.errors).toEqual([expect.stringContaining("already registered")]);
});

test.concurrent("a patch that needs an object of one part does not fail the others", async ({ expect }) => {
  const base = large(apps({ patches: [{ patch: yaml(configMap("m1-1")) }] }));
  expect(idsOf(await check(createRepository({ base, change: { "apps/z.yaml": null } })))).toEqual([DB]);
});

test.concurrent("a file that one directory borrows from another is not scanned on its own", async ({ expect }) => {
  const base = large({
    "apps/a/kustomization.yaml": kustomize({ namespace: "store", resources: ["../zz/shared.yaml"] }),
    "apps/zz/kustomization.yaml": kustomize({ resources: [] }),
    "apps/zz/shared.yaml": yaml(configMap("shared")),
  });
  expect(idsOf(await check(createRepository({ base, change: { "apps/a": null } })))).toEqual([
    "ConfigMap/store/shared",
  ]);
});

test.concurrent("a default holds whether or not a build is in parts", async ({ expect }) => {
  const base = fleet({
    ...apps({ postBuild: { substituteFrom: [{ kind: "ConfigMap", name: "in-the-cluster" }] } }),
    "apps/a.yaml": yaml(claim("data-${STAGE:=prod}")),
    "apps/z.yaml": yaml(configMap("z", "shop", {}, { stage: "${STAGE}" })),
  });
  expect((await check(createRepository({ base, change: many }))).removals).toEqual([]);
});

test.concurrent("a large CRD is built without its schema, and still says what force recreates", async ({ expect }) => {
  const crd = definition("postgresql.cnpg.io", "Database");
  const spec = { type: "object", properties: { name: { type: "string", enum: ["db"] } } };
  crd.spec.versions[0].schema.openAPIV3Schema = {
    description: "x".repeat(20_000),
    type: "object",
    properties: { spec },
  };
  const base = fleet({ ...apps({ force: true }), "infra/crds.yaml": yaml(crd), "apps/db.yaml": yaml(database("db")) });
  const change = { "apps/db.yaml": yaml({ ...database("db"), spec: { name: "typo" } }) };
  expect((await check(createRepository({ base, change }))).removals).toMatchObject([
    { name: "db", cause: "recreated" },
  ]);
});
