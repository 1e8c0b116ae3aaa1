// Clusters that lag behind Git.
import { test } from "vitest";
import { hosted, runAction } from "../support/action.ts";
import {
  apps,
  bootstrap,
  claim,
  configMap,
  configMaps,
  kustomize,
  namespace,
  object,
  PRUNE_DISABLED,
  sync,
  yaml,
} from "../support/manifests.ts";
import { check, idOf, idsOf, json, rulesOf } from "../support/programs.ts";
import { createRepository, git, temporary } from "../support/repository.ts";
import { scenarios } from "../support/scenarios.ts";

const CLAIM = "PersistentVolumeClaim/shop/data";
const infra = (spec) => ({ "clusters/prod/infra.yaml": yaml(sync("infra", "./infra", spec)) });
const base = {
  ...bootstrap(),
  ...apps(),
  ...infra(),
  "infra/shop.yaml": yaml(namespace("shop")),
  "infra/settings.yaml": yaml(configMaps("infra", 20, "flux-system")),
  "apps/data.yaml": yaml(claim("data")),
  "apps/settings.yaml": yaml(configMap("settings")),
};
const inTurn = (...changes) => changes.map((files) => ({ files }));
const after = (name) => ({ dependsOn: [{ name }] });
const suspend = apps({ suspend: true });
const protect = { "apps/data.yaml": yaml(claim("data", { annotations: PRUNE_DISABLED })) };
const drop = { "apps/data.yaml": null };

const tenant = {
  ...base,
  "infra/account.yaml": yaml(object("v1", "ServiceAccount", "flux-system", "team")),
  "infra/team.yaml": yaml(sync("team", "./team", { serviceAccountName: "team" })),
  "team/ledger.yaml": yaml(claim("ledger")),
};
const [LEDGER, TEAM] = ["PersistentVolumeClaim/shop/ledger", "Kustomization/flux-system/team"];

const template = (path, spec) => yaml(sync("${APP}", path, spec));
const withTemplate = { ...base, "team/ledger.yaml": yaml(claim("ledger")), "team/map.yaml": yaml(configMap("map")) };

scenarios({
  "account-went-earlier": {
    about: "An owner whose service account is gone cannot prune",
    base: tenant,
    history: inTurn({ "infra/account.yaml": null }),
    change: { "infra/team.yaml": null },
    expect: { verdict: "pass", deleted: [TEAM], kept: [LEDGER] },
  },
  "account-goes-too": {
    about: "A finalizer races the deletion of the account that it acts as",
    base: tenant,
    change: { "infra/team.yaml": null, "infra/account.yaml": null },
    expect: {
      verdict: "block",
      rules: ["protected"],
      deleted: [TEAM, "ServiceAccount/flux-system/team"],
      atRisk: [LEDGER],
    },
  },
  "dependency-missing": {
    about: "A change that adds a missing dependency names it",
    base,
    change: apps(after("absent")),
    expect: { verdict: "pass", rules: ["stalled"], mentions: ["Kustomization/flux-system/absent, which is missing"] },
  },
  "dependency-circle": {
    about: "A change that closes a circle names it",
    base: { ...base, ...apps(after("infra")) },
    change: infra(after("apps")),
    expect: { verdict: "pass", rules: ["stalled"], mentions: ["in a circle"] },
  },
  "protection-behind-stall": {
    about: "A protection that cannot arrive says so",
    base,
    history: inTurn(apps(after("absent"))),
    change: protect,
    expect: { verdict: "pass", rules: ["stalled"], mentions: ["does not reach the cluster yet"] },
  },
  "template-unused": {
    about: "A template that nothing reads was never applied",
    base: { ...withTemplate, "shared/app/sync.yaml": template("./team") },
    change: {
      "shared/app/sync.yaml": template("./team", { wait: true }),
      "team/map.yaml": yaml(configMap("map", "shop", {}, { key: "other" })),
    },
    expect: { verdict: "pass", clusters: ["clusters/prod"] },
  },
  "template-unused-and-listed": {
    about: "Its own kustomization.yaml does not apply it",
    base: {
      ...withTemplate,
      "shared/app/sync.yaml": template("./team/${APP}"),
      "shared/app/kustomization.yaml": kustomize({ resources: ["sync.yaml"] }),
      "team/web/map.yaml": yaml(configMap("web")),
    },
    change: { "shared/app/sync.yaml": template("./team/${APP}", { wait: true }) },
    expect: { verdict: "pass", clusters: ["clusters/prod"] },
  },
  "template-in-use": {
    about: "A template that an owner fills in is an owner",
    base: {
      ...withTemplate,
      "shared/app/sync.yaml": template("./team"),
      "infra/teams.yaml": yaml(sync("teams", "./shared/app", { postBuild: { substitute: { APP: "team" } } })),
    },
    change: { "team/ledger.yaml": null },
    expect: { verdict: "block", rules: ["protected"], deleted: [LEDGER], clusters: ["clusters/prod"] },
  },
});

/** A check in a clone that has nothing before the base. */
function checkShallow(repository) {
  const clone = temporary();
  git(clone, "clone", "--depth=2", "--branch=pr", `file://${createRepository(repository)}`, ".");
  git(clone, "branch", "main", "pr~");
  return check(clone);
}

test.concurrent("a stall that began before a shallow clone's cut is unseen when it ends, and else a note", async ({
  expect,
}) => {
  const stalled = { base, history: inTurn(suspend, drop) };
  const resumed = await checkShallow({ ...stalled, change: apps() });
  expect([resumed.verdict, rulesOf(resumed)]).toEqual(["block", expect.arrayContaining(["unseen"])]);
  expect(resumed.stdout).toContain("git fetch --unshallow");

  const beside = await checkShallow({
    ...stalled,
    change: { "infra/settings.yaml": yaml(configMaps("infra", 19, "flux-system")) },
  });
  expect([beside.verdict, rulesOf(beside)]).toEqual(["pass", []]);
  expect(beside.notes.join()).toContain("git fetch --unshallow");
});

const lagging = {
  base: { ...base, "apps/ledger.yaml": yaml(claim("ledger", { annotations: PRUNE_DISABLED })) },
  history: inTurn({ "apps/ledger.yaml": null }, suspend, protect, drop),
};

test.concurrent("audit lists a stalled owner with what waits behind it, and a leftover", async ({ expect }) => {
  const directory = createRepository(lagging);
  const { findings } = await json(directory, ["audit", "--no-network"]);
  const listed = (rule) =>
    findings
      .filter((each) => each.rule === rule)
      .map((each) => [idOf(each.object), each.commit, each.waiting?.map(idOf)]);
  expect(listed("stalled")).toEqual([
    ["Kustomization/flux-system/apps", git(directory, "rev-parse", "main~2"), [CLAIM]],
  ]);
  expect(listed("left-behind")).toEqual([[LEDGER, git(directory, "rev-parse", "main~3"), undefined]]);
});

test.concurrent("audit lists an owner that left Git with its files once", async ({ expect }) => {
  const directory = createRepository({
    base: {
      ...base,
      "clusters/prod/legacy.yaml": yaml(sync("legacy", "./legacy", {}, { annotations: PRUNE_DISABLED })),
      "legacy/settings.yaml": yaml(configMaps("legacy", 1)),
    },
    history: inTurn({ "clusters/prod/legacy.yaml": null, "legacy/settings.yaml": null }),
  });
  const { findings } = await json(directory, ["audit", "--no-network"]);
  const rules = findings.filter(({ object }) => object?.name === "legacy").map(({ rule }) => rule);
  expect(rules).toEqual(["left-behind"]);
});

test.concurrent.for([
  ["a stall", apps(), CLAIM],
  ["a leftover", { "infra/shop.yaml": null }, LEDGER],
])("the Action finds %s from its shallow checkout", async ([, change, lost], context) => {
  const hub = await hosted({ ...lagging, change }, context);
  const { verdict, report, log } = await runAction(hub, hub.openPull());
  context.expect(verdict, log).toBe("block");
  context.expect([...idsOf(report), ...idsOf(report, "at-risk")]).toContain(lost);
  context.expect(log + report.notes).not.toContain("--unshallow");
});
