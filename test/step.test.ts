// What a cluster holds from commit to commit. No flux runs here: a directory builds to the objects in its files.
import { expect, test } from "vitest";
import { workspaceFor } from "../src/commands/git-planner.ts";
import { optionsOf } from "../src/commands/options.ts";
import { Builder } from "../src/engine/cluster/builder.ts";
import { step } from "../src/engine/cluster/step.ts";
import { objectsIn } from "../src/model/inventory.ts";
import { idOf } from "../src/model/objects.ts";
import { rootObject } from "../src/render/discover/root.ts";
import { declarationsIn } from "../src/system/git/manifests.ts";
import { openRepository } from "../src/system/git/repository.ts";
import { TreeReader } from "../src/system/git/trees.ts";
import { inSession } from "../src/system/session.ts";
import { apps, bootstrap, claim, configMap, PRUNE_DISABLED, sync, yaml } from "./support/manifests.ts";
import { createRepository, git } from "./support/repository.ts";

class PlainBuilder extends Builder {
  run(jobs) {
    const objectsOf = ({ inputs }) => inputs.manifests.flatMap(declarationsIn).map(({ object }) => object);
    return super.run(
      jobs.map((job) => ({ ...job, result: async () => ({ state: "built", objects: objectsOf(job) }) })),
    );
  }
}

const base = {
  ...bootstrap(),
  ...apps(),
  "apps/data.yaml": yaml(claim("data")),
  "apps/team.yaml": yaml(sync("team", "./team")),
  "team/map.yaml": yaml(configMap("map")),
  "team/other.yaml": yaml(configMap("other")),
};

/** The cluster after the last of these commits, and what each of them loses. */
const fold = (...commits) =>
  inSession({}, async () => {
    const directory = createRepository({ base, history: commits.map((files) => ({ files })) });
    const reader = new TreeReader(await openRepository(directory));
    const workspace = await workspaceFor(optionsOf({ noNetwork: true }), reader, { policy: {}, proposed: {} }, "main");
    const builder = new PlainBuilder(workspace);
    const root = { cluster: "clusters/prod", object: rootObject("clusters/prod") };
    const losses = [];
    let previous;
    for (const id of git(directory, "rev-list", "--reverse", "main").split("\n")) {
      const { cluster, plan } = await step(builder, root, {
        tree: await reader.tree(id),
        previous,
        followsDirectly: !!previous,
      });
      if (previous) losses.push(plan.losses.map(({ object, fate }) => `${object.name} ${fate}`));
      previous = cluster;
    }
    const owner = (name) => [...previous.owners.values()].find(({ object }) => object.name === name);
    return { losses, owner, leftovers: [...previous.leftovers.values()].map(({ object }) => idOf(object)) };
  });

const suspend = apps({ suspend: true });
const protect = { "apps/data.yaml": yaml(claim("data", { annotations: PRUNE_DISABLED })) };
const drop = { "apps/data.yaml": null };

test("a stalled owner keeps its inventory, and its child keeps its spec and goes on pruning", async () => {
  const edit = { "apps/team.yaml": yaml(sync("team", "./team", { prune: false })) };
  const { losses, owner } = await fold(suspend, { ...drop, ...edit }, { "team/map.yaml": null });
  expect(losses).toEqual([[], [], ["map deleted"]]);
  expect(objectsIn(owner("apps").inventory).map(({ name }) => name)).toEqual(["data", "team"]);
});

test("a protection counts only if it arrived", async () => {
  expect(await fold(suspend, protect, drop, apps())).toMatchObject({
    losses: [[], [], [], ["data deleted"]],
    leftovers: [],
  });
  expect(await fold(protect, suspend, drop, apps())).toMatchObject({
    losses: [[], [], [], ["data kept"]],
    leftovers: ["PersistentVolumeClaim/shop/data"],
  });
});

test("a leftover that is listed again is none", async () => {
  expect((await fold(protect, drop, protect)).leftovers).toEqual([]);
});

test("an owner that is left running goes on pruning", async () => {
  const shielded = { "apps/team.yaml": yaml(sync("team", "./team", {}, { annotations: PRUNE_DISABLED })) };
  const { losses } = await fold(shielded, { "apps/team.yaml": null }, { "team/map.yaml": null });
  expect(losses).toEqual([[], ["team kept"], ["map at-risk"]]);
});
