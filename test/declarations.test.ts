import { expect, test } from "vitest";
import { indexManifests } from "../src/render/kustomize/declarations.ts";

test.for([
  ["its own name", "data", ["db-data", "data", "${NAME}"], "data"],
  ["the longest name that it contains", "prod-db-data", ["data", "db-data"], "db-data"],
  [
    "a template before a name that it starts with",
    "recyclarr-volsync",
    ["recyclarr", "${APP}-volsync"],
    "${APP}-volsync",
  ],
  ["a name that it contains before a bare variable", "prod-data", ["${CLAIM:=${APP}}", "data"], "data"],
  ["a bare variable if nothing else fits", "ledger", ["data", "${CLAIM:=${APP}}"], "${CLAIM:=${APP}}"],
])("an object comes from the manifest with %s", ([, built, written, wanted]) => {
  const index = indexManifests(written.map((name) => ({ kind: "Secret", name })));
  expect(index.find("Secret", built).map(({ name }) => name)).toEqual([wanted]);
});
