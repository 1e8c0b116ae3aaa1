// Stalls whose start depends on another owner: a dependency, or a parent.
import { test } from "vitest";
import { apps, ballast, bootstrap, claim, configMap, fleet, kustomize, sync, yaml } from "../support/manifests.ts";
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

// A dependency can still apply the commit that stalls it. Its dependants then stall one commit later, whatever that touches.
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

const team = (spec) => ({ "apps/team.yaml": yaml(sync("team", "./team", spec)) });
const [addToTeam, dropFromTeam] = [{ "team/data.yaml": yaml(claim("data")) }, { "team/data.yaml": null }];
const listing = (...more) => ({
  "apps/kustomization.yaml": kustomize({ resources: ["ballast.yaml", "team.yaml", ...more] }),
});

scenarios(
  {
    "parent-and-child-suspended-together": {
      about: "The child, its parent and the root may have applied that commit in this order.",
      history: inTurn({ ...apps(SUSPEND), ...team(SUSPEND), ...addToTeam }, dropFromTeam),
      change: { ...apps(), ...team() },
      expect: blocked({ atRisk: [CLAIM] }),
    },
    "parent-was-broken-for-a-while": {
      about: "No build shows the child while its parent is broken, but its suspension is older than that.",
      history: inTurn(addToTeam, team(SUSPEND), dropFromTeam, listing("lost.yaml"), readme("one"), listing()),
      change: team(),
      expect: blocked({ deleted: [CLAIM] }),
    },
  },
  { base: base({ ...team(), ...listing(), "team/map.yaml": yaml(configMap("map")) }) },
);

// A Kustomization goes on running while its parent does not build, and only history shows that it is there.
const variables = (name) => ({
  "clusters/prod/vars.yaml": yaml({ ...configMap("vars", "flux-system"), data: { NAME: name } }),
});
const shared = (...resources) => ({ "shared/kustomization.yaml": kustomize({ resources }) });

scenarios(
  {
    "hidden-child-gets-a-new-variable": {
      about: "Its claim is named by a variable that the root applies.",
      base: base({
        ...team({ postBuild: { substituteFrom: [{ kind: "ConfigMap", name: "vars" }] } }),
        ...listing(),
        ...variables("data"),
        "team/data.yaml": yaml(claim("${NAME}")),
      }),
      change: variables("other"),
    },
    "hidden-child-shares-a-base": {
      about: "Another owner reads the same base, and keeps the claim out of its own build.",
      base: base({
        ...team(),
        ...listing(),
        ...shared("map.yaml", "data.yaml"),
        "shared/map.yaml": yaml(configMap("shared")),
        "shared/data.yaml": yaml(claim("data")),
        "team/kustomization.yaml": kustomize({ resources: ["../shared"] }),
        "db/kustomization.yaml": kustomize({
          resources: ["map.yaml", "../shared"],
          namePrefix: "db-",
          patches: [{ target: { kind: "PersistentVolumeClaim" }, patch: yaml({ ...claim("data"), $patch: "delete" }) }],
        }),
      }),
      change: shared("map.yaml"),
    },
  },
  {
    history: inTurn(listing("lost.yaml"), readme("one")),
    expect: { verdict: "block", rules: ["protected"], deleted: [CLAIM] },
  },
);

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
