import { expect, test } from "vitest";
import { statusOf } from "../src/forges/applied.ts";

const from = (uid, state, description = "reconciliation succeeded") => ({
  context: `kustomization/apps/${uid}`,
  state,
  description,
});

test.for([
  ["a success", 1, [from("a", "success")], [], "applied"],
  ["a success, and a later failure", 1, [from("a", "failure"), from("a", "success")], [], "applied"],
  ["a failure", 1, [from("a", "failure")], [], "failing"],
  ["a wait for a dependency", 1, [from("a", "success", "dependency not ready")], [], "awaited"],
  ["a success from before it", 1, [], [from("a", "success")], "awaited"],
  ["a success in one cluster of two", 2, [from("a", "success")], [], undefined],
  ["a success in both", 2, [from("a", "success"), from("b", "success")], [], "applied"],
  ["a success that can be another cluster's", 1, [from("a", "success")], [from("b", "success")], "awaited"],
  ["a success of another name", 1, [{ ...from("a", "success"), context: "kustomization/apps-2/a" }], [], undefined],
])("%s", ([, clusters, since, before, wanted]) => {
  expect(statusOf({ name: "apps", clusters }, since, before)).toBe(wanted);
});
