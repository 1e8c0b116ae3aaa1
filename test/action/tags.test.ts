// A pushed tag, for clusters whose sources follow tags.
import { test } from "vitest";
import { hosted, runAction } from "../support/action.ts";
import {
  ballast,
  bootstrap,
  claim,
  configMapIds,
  configMaps,
  dropOld,
  gitRepository,
  MARKER,
  PRUNE_DISABLED,
  sync,
  yaml,
} from "../support/manifests.ts";
import { idsOf, rulesOf } from "../support/programs.ts";
import { commit, daysAgo, git } from "../support/repository.ts";

/** A cluster whose root and apps both follow the ref. */
const cluster = (name, ref) => ({
  ...bootstrap(name, { source: { ref } }),
  [`clusters/${name}/apps.yaml`]: yaml(sync("apps", "./apps")),
});

/** A cluster whose root follows main, and whose apps follow the ref. */
const appsOn = (name, ref) => ({
  ...bootstrap(name),
  [`clusters/${name}/apps.yaml`]: yaml(
    gitRepository("release", { ref }),
    sync("apps", "./apps", { sourceRef: { kind: "GitRepository", name: "release" } }),
  ),
});

const RELEASES = { semver: ">=1.0.0" };
const withApps = (clusters) => ({ ...ballast, "apps/old.yaml": yaml(configMaps("old", 6)), ...clusters });
const fleet = withApps({ ...cluster("prod", RELEASES), ...cluster("staging", { branch: "main" }) });
const clustersOf = ({ removals }) => [...new Set(removals.map((removal) => removal.cluster))];

function pushTag(hub, tag, before = "0".repeat(40)) {
  hub.push("main", "--tags");
  const payload = { ref: `refs/tags/${tag}`, before, after: hub.sha(tag), repository: { default_branch: "main" } };
  return runAction(hub, { event: "push", sha: hub.sha(`${tag}^{commit}`), payload });
}

const released = (base, history, context) => hosted({ base, baseTag: "v1.0.0", history }, context);

test.concurrent("it deletes what left since the tag before, only where a source follows it", async (context) => {
  const history = [{ files: dropOld, tag: "v1.1.0-rc.1" }, { tag: "v1.1.0" }, { tag: "v1.2.0" }];
  const hub = await released(fleet, history, context);
  const { report, verdict, log } = await pushTag(hub, "v1.1.0");
  context.expect([verdict, idsOf(report, "deleted")], log).toEqual(["block", configMapIds("old", 6)]);
  context.expect([clustersOf(report), report.counts.deferred]).toEqual([["clusters/prod"], 0]);

  for (const tag of ["v1.0.0", "v1.1.0-rc.1", "v1.2.0"])
    context.expect((await pushTag(hub, tag)).report, tag).toMatchObject({ verdict: "pass", removals: [] });
});

test.concurrent("a marker since the tag before declares its own removal, and no later one", async (context) => {
  const data = { "apps/data.yaml": yaml(claim("data")) };
  const hub = await released({ ...fleet, ...data }, [{ message: MARKER, files: dropOld, tag: "v1.1.0" }], context);
  context.expect((await pushTag(hub, "v1.1.0")).verdict).toBe("declared");
  commit(hub.directory, { files: { "apps/data.yaml": null }, tag: "v1.2.0" });
  context.expect((await pushTag(hub, "v1.2.0")).verdict).toBe("block");
});

test.concurrent("each range starts from the tag that it had", async (context) => {
  const base = { ...ballast, ...cluster("prod", RELEASES), ...cluster("staging", { semver: ">=1.0.0-0" }) };
  const history = [
    { files: { "apps/data.yaml": yaml(claim("data")) }, tag: "v1.1.0-rc.1" },
    { files: { "apps/data.yaml": null }, tag: "v1.1.0" },
  ];
  const { report, log } = await pushTag(await released(base, history, context), "v1.1.0");
  context.expect(idsOf(report, "deleted"), log).toEqual(["PersistentVolumeClaim/shop/data"]);
  context.expect(clustersOf(report)).toEqual(["clusters/staging"]);
});

test.concurrent("a cluster that came to main since the tag before is checked too", async (context) => {
  const history = [{ files: appsOn("edge", RELEASES) }, { files: dropOld, tag: "v1.1.0" }];
  const hub = await released(withApps(appsOn("prod", RELEASES)), history, context);
  const { report, log } = await pushTag(hub, "v1.1.0");
  context.expect(clustersOf(report).sort(), log).toEqual(["clusters/edge", "clusters/prod"]);
  context.expect(report.counts).toMatchObject({ deleted: 12, deferred: 0 });
});

test.concurrent("a tag that is moved is compared with where it was", async (context) => {
  const base = withApps(appsOn("prod", { tag: "production" }));
  const hub = await hosted({ base, baseTag: "production", history: [{ files: dropOld }] }, context);
  const before = hub.sha("production");
  git(hub.directory, "tag", "--force", "production", "main");
  const { report } = await pushTag(hub, "production", before);
  context.expect(idsOf(report, "deleted")).toEqual(configMapIds("old", 6));
});

test.concurrent("a protection is only as old as the first tag that has it", async (context) => {
  const base = { ...ballast, ...cluster("prod", RELEASES), "apps/data.yaml": yaml(claim("data")) };
  const protection = { "apps/data.yaml": yaml(claim("data", { annotations: PRUNE_DISABLED })) };
  const removal = { files: { "apps/data.yaml": null }, tag: "v1.2.0" };
  const taggedOn = async (date) => {
    const history = [{ files: protection, date: daysAgo(90) }, { tag: "v1.1.0", date }, removal];
    const hub = await hosted({ base, history }, context);
    return rulesOf((await pushTag(hub, "v1.2.0")).report);
  };
  context.expect(await taggedOn(daysAgo(1))).toEqual(["unconfirmed"]);
  context.expect(await taggedOn(daysAgo(60))).toEqual([]);
});
