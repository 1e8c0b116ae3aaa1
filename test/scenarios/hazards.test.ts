import { expect, test } from "vitest";
import { deletes, destroys } from "../../src/model/hazards/hazard.ts";
import { objectOf } from "../../src/model/objects.ts";
import { placeholderFor } from "../../src/model/placeholders.ts";
import { unmarked } from "../../src/model/quoting.ts";
import { validatePolicy } from "../../src/verdict/schema.ts";
import {
  ballast,
  deployment,
  fleet,
  helmRelease,
  localChart,
  MARKER,
  object,
  POLICY,
  yaml,
} from "../support/manifests.ts";
import { scenarios } from "../support/scenarios.ts";

const ledger = (spec) => object("example.com/v1", "Ledger", "shop", "one", { spec });
const shrinks = { when: "object == null || object.spec.shards < oldObject.spec.shards", reason: "shards hold records" };
const edit = (hazard, before, after) => destroys(hazard, objectOf(ledger(before)), objectOf(ledger(after)));
const UNKNOWN = placeholderFor("SHARDS");

test("whole numbers are integers, and the finding shows the edit", () => {
  const halved = { when: "object != null && object.spec.shards * 2 <= oldObject.spec.shards", reason: "halved" };
  expect(unmarked(edit(halved, { shards: 10 }, { shards: 5 }))).toBe("halved (spec.shards: 10 to 5)");
  expect(edit(halved, { shards: 10 }, { shards: 9 })).toBeUndefined();
  expect(deletes(halved).holds).toBeUndefined();
});

test("a condition that fails holds, and says why", () => {
  expect(edit(shrinks, { shards: 3 }, {})).toMatch(/condition fails.*shards/);
});

test("what is not known is not safe", () => {
  const purges = { when: "object == null && oldObject.?spec.?purge.orValue(false) == true", reason: "purged" };
  expect(deletes(purges, objectOf(ledger({ other: UNKNOWN }))).holds).toBeUndefined();
  expect(deletes(purges, objectOf(ledger({ purge: UNKNOWN }))).holds).toMatch(/only the cluster knows spec.purge/);
  expect(deletes(purges, objectOf(object("example.com/v1", "Ledger", "shop", "one"))).holds).toBe("purged");
  expect(edit(shrinks, { shards: 3 }, { shards: UNKNOWN })).toMatch(/only the cluster knows/);
  expect(edit(shrinks, { shards: UNKNOWN }, { shards: UNKNOWN, other: 1 })).toBeUndefined();
});

test.each(["object.spec <", "obj == null", "1 + 1"])("a policy cannot have the condition %s", (when) => {
  expect(validatePolicy({ hazards: [{ match: "Ledger/*/*", reason: "r", when }] })).toEqual([
    expect.stringMatching(/^hazards\[0\].when: does not compile/),
  ]);
});

const taught = (hazard = shrinks) => ({
  ...ballast,
  [POLICY]: yaml({ hazards: [{ match: "Ledger/*/*", ...hazard }] }),
});
const shards = (count) => ({ "apps/one.yaml": yaml(ledger({ shards: count })) });
const destructive = { verdict: "block", rules: ["destructive-edit"] };
const release = (count) => ({
  "apps/release.yaml": yaml(helmRelease("books", { ...localChart("./charts/books"), values: { shards: count } })),
});

const composition = (name) => ({
  "apps/composition.yaml": yaml(
    object("apiextensions.crossplane.io/v1", "Composition", undefined, "ledger", {
      spec: {
        compositeTypeRef: { apiVersion: "example.com/v1", kind: "Ledger" },
        resources: [{ name, base: { apiVersion: "rds.aws.upbound.io/v1beta1", kind: "Instance", spec: {} } }],
      },
    }),
  ),
});
const composed = (about, spec, expected) => ({
  about,
  base: fleet({ ...ballast, ...composition("database"), "apps/one.yaml": yaml(ledger(spec)) }),
  change: composition("postgres"),
  expect: expected,
});

const login = (name, target, creationPolicy = "Owner") => ({
  "apps/login.yaml": yaml(
    object("external-secrets.io/v1", "ExternalSecret", "shop", name, {
      spec: { target: { name: target, creationPolicy } },
    }),
  ),
});
const reader = deployment("web");
reader.spec.template.spec.containers[0].envFrom = [{ secretRef: { name: "login" } }];
const read = fleet({ ...ballast, ...login("one", "login"), "apps/web.yaml": yaml(reader) });

scenarios({
  "hazard-edit": {
    about: "The base's hazards judge an edit, though the change drops them",
    base: fleet({ ...taught(), ...shards(3) }),
    change: { ...shards(2), [POLICY]: null },
    expect: destructive,
  },
  "hazard-declared": {
    about: "A marker covers a destructive edit",
    base: fleet({ ...taught(), ...shards(3) }),
    commits: [{ message: MARKER, files: shards(2) }],
    expect: { verdict: "declared", rules: ["destructive-edit"] },
  },
  "hazard-grows": {
    about: "A marker does not cover a later, deeper cut",
    base: fleet({ ...taught(), ...shards(3) }),
    commits: [{ message: MARKER, files: shards(2) }, { files: shards(1) }],
    expect: destructive,
  },
  "hazard-removal": {
    about: "A hazard makes a removal irreplaceable",
    base: fleet({ ...taught(), ...shards(3) }),
    change: { "apps/one.yaml": null },
    expect: { verdict: "block", rules: ["protected"], deleted: ["Ledger/shop/one"] },
  },
  "hazard-spares": {
    about: "A removal for which the condition is false passes",
    base: fleet({ ...taught({ ...shrinks, when: "oldObject.spec.shards > 3" }), ...shards(3) }),
    change: { "apps/one.yaml": null },
    expect: { verdict: "pass", deleted: ["Ledger/shop/one"] },
  },
  "hazard-in-chart": {
    about: "A value makes a destructive edit inside a chart",
    base: fleet({
      ...taught(),
      ...release(3),
      "charts/books/Chart.yaml": yaml({ apiVersion: "v2", name: "books", version: "1.0.0" }),
      "charts/books/templates/one.yaml": yaml(ledger({ shards: 0 })).replace(
        "shards: 0",
        "shards: {{ .Values.shards }}",
      ),
    }),
    change: release(2),
    expect: destructive,
  },
  "composition-in-use": composed("A Composition in use renames a resource", {}, destructive),
  "composition-unused": composed("No composite uses it", { compositionRef: { name: "other" } }, { verdict: "pass" }),
  "owned-retargeted": {
    about: "An ExternalSecret gets another target, and the old Secret is still read",
    base: read,
    change: login("one", "other"),
    expect: { verdict: "block", rules: ["in-use"] },
  },
  "owned-only-merged": {
    about: "The successor only merges into the Secret, so nothing makes that again",
    base: read,
    change: login("two", "login", "Merge"),
    expect: { verdict: "block", rules: ["in-use"], deleted: ["ExternalSecret/shop/one"] },
  },
  "hazard-misspelt": {
    about: "A hazard's pattern nearly names the removal, and matches nothing",
    base: fleet({ ...taught({ ...shrinks, match: "Ledgers/*/*" }), ...shards(3) }),
    change: { "apps/one.yaml": null },
    expect: { verdict: "pass", rules: ["dead-pattern"], deleted: ["Ledger/shop/one"] },
  },
  "owned-made-again": {
    about: "A renamed ExternalSecret makes the same Secret",
    base: read,
    change: login("two", "login"),
    expect: { verdict: "pass", deleted: ["ExternalSecret/shop/one"] },
  },
});
