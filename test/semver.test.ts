import { expect, test } from "vitest";
import { isRange, newestIn, satisfies } from "../src/model/semver.ts";
import table from "./fixtures/semver.json" with { type: "json" };

test.for(table.rows)("the range '%s' means what it means to Flux", ([range, signs, newest]) => {
  const ours = table.versions.map((version) => (satisfies(range, version) ? "+" : "-")).join("");
  expect([isRange(range) ? ours : undefined, newestIn(range, table.versions)]).toEqual([signs, newest]);
});
