// A dependency can still apply the commit that stalls it. Its dependants then stall one commit later, whatever that touches.
import { test } from "vitest";
import { apps, ballast, bootstrap, claim, configMap, fleet, sync, yaml } from "../support/manifests.ts";
import { createRepository, daysAgo } from "../support/repository.ts";
import { checkHere, scenarios } from "../support/scenarios.ts";

const CLAIM = "PersistentVolumeClaim/shop/data";
const SUSPEND = { suspend: true };
const data = { "apps/data.yaml": yaml(claim("data")) };
const drop = { "apps/data.yaml": null };
const readme = (text) => ({ "README.md": text });
const after = (name) => ({ dependsOn: [{ name }] });
const db = (spec) => ({ "clusters/prod/db.yaml": yaml(sync("db", "./db", spec)) });
const base = (files) => fleet({ ...ballast, ...db(), "db/map.yaml": yaml(configMap("db")), ...files });
// Old commits, so that the search of the last 30 days plays none of them.
const inTurn = (...changes) => changes.map((files) => ({ files, date: daysAgo(60) }));
const blocked = (fates) => ({ verdict: "block", rules: ["protected", "resumed"], ...fates });

const ROOT = "clusters/prod/flux-system/gotk-sync.yaml";
const rootSuspendsItself = { [ROOT]: bootstrap()[ROOT].replace("  prune: true", "  prune: true\n  suspend: true") };

scenarios({
  "dependency-may-have-applied-its-suspension": {
    about: "Then its dependant got the claim of that same commit, and deletes it on resuming.",
    base: base(apps(after("db"))),
    history: inTurn({ ...db(SUSPEND), ...data }, drop, readme("one")),
    change: db(),
    expect: blocked({ atRisk: [CLAIM] }),
  },
  "claim-came-after-the-dependency-stalled": {
    about: "The dependant never got it.",
    base: base(apps(after("db"))),
    history: inTurn(db(SUSPEND), readme("one"), data, drop, readme("two")),
    change: db(),
    expect: { verdict: "pass", rules: ["resumed"] },
  },
  "dependant-of-a-suspended-root": {
    about: "The root applies its own suspension, and the claim leaves Git with the next commit.",
    base: base({ ...apps(after("flux-system")), ...data }),
    history: inTurn(rootSuspendsItself, drop, readme("one")),
    change: bootstrap(),
    expect: blocked({ deleted: [CLAIM] }),
  },
  "second-dependant-of-a-suspended-root": {
    about: "The stall reaches the claim's owner through another dependant.",
    base: base({ ...db(after("flux-system")), ...apps(after("db")), ...data }),
    history: inTurn(rootSuspendsItself, readme("one"), readme("two"), drop, readme("three")),
    change: bootstrap(),
    expect: blocked({ deleted: [CLAIM] }),
  },
});

test("an object that is at risk from a race is explained by the stall of its own owner", async ({ expect }) => {
  const { removals } = await checkHere(
    createRepository({
      base: base(),
      history: inTurn({ ...apps(SUSPEND), ...db(SUSPEND), "db/data.yaml": yaml(claim("data")) }),
      change: { "db/data.yaml": null },
    }),
  );
  expect(removals).toMatchObject([{ fate: "at-risk", reason: expect.stringContaining("flux-system/db is suspended") }]);
});
