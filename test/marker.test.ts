import fc from "fast-check";
import { expect, test } from "vitest";
import { nearMissIn, readMarker } from "../src/model/marker.ts";
import { escapeGlob, matchesObject } from "../src/verdict/patterns.ts";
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
    expect(readMarker(`${text} ${marker.replaceAll(" ", gap)} ${text}`)).toEqual({ reason: expect.any(String) });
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
  `revert: ${MARKER}`,
  `Revert(apps)!: retire the shop, ${MARKER}`,
  `Tidy (#7)\n\n* revert: ${MARKER}`,
  `Revert '${MARKER}'`,
  `Revert “Retire the shop: ${MARKER}”`,
  `Revert ${MARKER}`,
  `Tidy\n\n- [x] tested\n- [ ] ${MARKER}`,
  `Tidy\r\n\r\n1. [ ] I mean it:\r\n   ${MARKER}\r\n`,
  `Tidy\n\n* [ ] This takes objects out of the cluster, and I have checked that:\n${MARKER}`,
  `Tidy\n\n<!--\nTo delete, write ${MARKER}\n-->`,
  `Tidy\n\n<!-- ${MARKER}`,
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

test.for([
  "Flux-Remove: ",
  "Flux-Removed: ",
  "flux_removes = ",
  "Flux Removes : ",
  "FluxRemoves:",
  "Flux–Removes： ",
  "**Flux-Removes:** ",
  "Flux-Removes ",
  "Flux-Remvoes: ",
  "Flux-Deletes: ",
  "X-Flux-Removes: ",
  "Flx-Removes: ",
  "Removes: ",
])("the near miss %j narrows the marker", (key) => {
  expect(readMarker(`${MARKER}\n\n${key}ConfigMap/shop/old`).patterns).toContain("ConfigMap/shop/old");
});

test.for([
  `Remove ConfigMap/shop/old\n\n${MARKER}`,
  `remove: apps/old\n\n${MARKER}`,
  `Tidy\n\n- [ ] tested\n- [X] ${MARKER}`,
  `Tidy\n\n- [ ] tested\n${MARKER}`,
  `Tidy\n\n<!-- Flux-Removes: Kind/namespace/name -->\n${MARKER}`,
  `revert: add the shop\n\n${MARKER}`,
  `Revert the launch, ${MARKER}`,
  `${MARKER}\n\nFlux removes the old shop.\nFlux-Version: 2.8\nFlux-Docs: https://example.com/a\nSee: apps/old`,
])("%j declares, and is not narrowed", (message) => {
  expect(readMarker(message).patterns).toBeUndefined();
});

test("no single slip in the trailer's key widens the marker", () => {
  const slip = (at, dropped, typed) => `${"Flux-Removes:".slice(0, at)}${typed}${"Flux-Removes:".slice(at + dropped)}`;
  const keys = fc
    .tuple(fc.nat(12), fc.nat(1), fc.constantFrom("", "a", "s", "-", " ", "_"))
    .map((parts) => slip(...parts));
  fc.assert(
    fc.property(keys, (key) => readMarker(`${MARKER}\n\n${key} ConfigMap/shop/old`).patterns !== undefined),
    SEEDED,
  );
});

test("an escaped id matches its own object, and none with a longer name", () => {
  const name = fc.string({ unit: fc.constantFrom(..."ab-.:*?[]{}()|!+@$^,"), minLength: 1 }).map((text) => `a${text}`);
  const property = fc.property(name, (each) => {
    const pattern = escapeGlob(`Role/shop/${each}`);
    const matches = (other) => matchesObject(pattern, "prod", { kind: "Role", namespace: "shop", name: other });
    expect([matches(each), matches(`${each}z`), matches(`z${each}`)]).toEqual([true, false, false]);
  });
  fc.assert(property, SEEDED);
});

test.for([
  ["flux: intentional-removal", "flux: intentional-removal"],
  ["Retire it (flux intentional removal)", "flux intentional removal"],
  ["flux: intentionl removel", "flux: intentionl removel"],
  [`- [ ] ${MARKER}`, MARKER],
  [MARKER, undefined],
  [`Revert "${MARKER}"`, undefined],
  ["flux: remove the internal registry", undefined],
])("the near miss in %j is %j", ([message, words]) => {
  expect(nearMissIn(message)).toBe(words);
});
