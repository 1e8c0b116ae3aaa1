import fc from "fast-check";
import { expect, test } from "vitest";
import { readMarker } from "../src/model/marker.ts";
import { matchesObject } from "../src/policy/patterns.ts";
import { MARKER } from "./support/manifests.ts";

const SEEDED = { seed: 7, numRuns: 2000 };
const claim = { kind: "PersistentVolumeClaim", namespace: "shop", name: "data" };

test("no message crashes the reader, and no trailer the matcher", () => {
  const piece = fc.oneof(
    fc.string({ unit: "binary" }),
    fc.constantFrom(MARKER, "\nFlux-Removes: ", 'Revert "', '"', "\n", "[", "{", "(", "*", "\\", ":", "/"),
  );
  const property = fc.property(fc.array(piece), (pieces) =>
    (readMarker(pieces.join(""))?.patterns ?? []).every(
      (pattern) => typeof matchesObject(pattern, "prod", claim) === "boolean",
    ),
  );
  fc.assert(property, SEEDED);
});

test("any letter case and any whitespace between the words declare", () => {
  const space = fc.string({ unit: fc.constantFrom(" ", "\t", "\n", "\r\n"), minLength: 1 });
  const property = fc.property(fc.mixedCase(fc.constant(MARKER)), space, fc.lorem(), (marker, gap, text) => {
    expect(readMarker(`${text} ${marker.replaceAll(" ", gap)} ${text}`)).toEqual({});
  });
  fc.assert(property, SEEDED);
});

test("what git revert quotes never declares", () => {
  fc.assert(
    fc.property(
      fc.lorem(),
      fc.constantFrom("Revert", "Reapply", 'Revert "Revert'),
      (text, word) => readMarker(`${word} "${text} ${MARKER}"\n\n${text}`) === undefined,
    ),
    SEEDED,
  );
});

test.for([
  "flux: intentional",
  "flux intentional removal",
  "influx: intentional removal",
  "Flux-Removes: Namespace/shop",
])("%s declares nothing", (message) => {
  expect(readMarker(message)).toBeUndefined();
});

test.for([
  ["PersistentVolumeClaim/shop/data", true],
  ["clusters/prod:*/shop/*", true],
  ["clusters/*:PersistentVolumeClaim/*/*", true],
  ["clusters/staging:*/*/*", false],
  ["PersistentVolumeClaim/data", false],
  ["PersistentVolumeClaim/shop/dat", false],
])("the pattern %s matches a claim of clusters/prod: %s", ([pattern, matches]) => {
  expect(matchesObject(pattern, "clusters/prod", claim)).toBe(matches);
});

test("a cluster-scoped object matches with one slash or two", () => {
  const shop = { kind: "Namespace", namespace: "", name: "shop" };
  expect(
    ["Namespace/shop", "Namespace/*/*", "Namespace/a/shop"].map((pattern) => matchesObject(pattern, "prod", shop)),
  ).toEqual([true, true, false]);
});
