import { expect, test } from "vitest";
import { fieldsFor, MARKERS, MAY_PROTECT, NO_PRUNE, ORPHAN } from "../src/model/protections.ts";
import { toYaml } from "../src/model/yaml.ts";

test.each([...Object.values(MARKERS), ORPHAN, NO_PRUNE])("$key is found in text, however it is set", (protection) => {
  const json = JSON.stringify(fieldsFor(protection));
  const pointer = protection.path.map((key) => key.replace("/", "~1")).join("/");
  for (const text of [toYaml(fieldsFor(protection)), json, JSON.stringify(json), `path: /${pointer}\r\n`])
    expect(text).toMatch(MAY_PROTECT);
});

test("a Kustomization that prunes holds no protection", () => {
  expect("apiVersion: kustomize.toolkit.fluxcd.io/v1\r\nspec:\r\n  prune: true\r\n").not.toMatch(MAY_PROTECT);
});
