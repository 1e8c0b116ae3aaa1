import { expect, test } from "vitest";
import { impossiblePatterns, nearMisses } from "../src/verdict/near-patterns.ts";

test("only a pattern that no object could match is refused", () => {
  const possible = [
    "*/*/*",
    "**/db",
    "Namespace/*",
    "clusters/my prod:Secret/a/b",
    "ClusterRole/system:view",
    "{Secret,ConfigMap}/a/db-[0-9]",
    "{Secret/a/b,Namespace/c}",
    "Secret/a/db-${TOKEN}",
    "clusters/prod@*/*:Secret/~/b",
  ];
  const impossible = [
    "Namespace/a Secret/a/b",
    "Secret/a/b,Secret/a/c",
    "‘Secret/a/b’",
    "apps/v1/Deployment/a/b",
    "Secret/a/",
    "Secret//b",
    "!Secret/a/b",
    "Deployment.apps/a/b",
    "Secret/a/b\n",
    "Namespace/a prod:Secret/a/b",
  ];
  expect(impossiblePatterns({ protect: [...possible, ...impossible] })).toEqual(impossible);
});

test("a pattern nearly names a removal if one part of it slipped", () => {
  const removal = { cluster: "prod", kind: "ConfigMap", namespace: "shop", name: "licence", fate: "deleted" };
  const near = [
    "ConfigMap/licence",
    "ConfigMap/*",
    "configmaps/shop/licence",
    "cm/shop/*",
    "ConfigMap/shop/license",
    "ConfigMap/shpo/*",
    "shop/licence",
    "prd:ConfigMap/shop/licence",
  ];
  const far = ["ConfigMap/shop/licence", "ConfigMap/shop/banner", "Secret/*/*", "ConfigMap/billing/*", "Secret/shop/*"];
  const found = nearMisses({ removals: [removal], owners: [] }, { forbid: [...near, ...far] });
  expect(found.map(({ pattern }) => pattern)).toEqual(near);
});
