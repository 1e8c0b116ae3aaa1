import { expect, test } from "vitest";
import { isRange, newestIn, satisfies } from "../src/model/semver.ts";
import { findRemoteRef } from "../src/render/sources/git-ref.ts";
import table from "./fixtures/semver.json" with { type: "json" };

test.for(table.rows)("the range '%s' means what it means to Flux", ([range, signs, newest]) => {
  const ours = table.versions.map((version) => (satisfies(range, version) ? "+" : "-")).join("");
  expect([isRange(range) ? ours : undefined, newestIn(range, table.versions)]).toEqual([signs, newest]);
});

test("of tags that differ only in their build, a source gets the highest number", async () => {
  const listed = "a\trefs/tags/v1.2.0+10\nb\trefs/tags/v1.2.0+9\n";
  expect(await findRemoteRef({ type: "semver", value: "1.x" }, async () => listed)).toMatchObject({ commit: "a" });
});
