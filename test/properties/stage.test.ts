// However a forge merges the steps of `stage`, a user who follows its commands loses nothing, and ends at their own tree.
import fc from "fast-check";
import { test } from "vitest";
import { ballast, claim, configMap, fleet, sync, yaml } from "../support/manifests.ts";
import { idOf, json } from "../support/programs.ts";
import { createRepository, git } from "../support/repository.ts";
import { follow, MERGES } from "../support/staging.ts";

const numRuns = Number(process.env.PROPERTY_RUNS ?? 2);
const seed = Number(process.env.PROPERTY_SEED ?? 1);

const WAYS = Object.keys(MERGES);
const OTHERS_WORK = { "other/later.yaml": yaml(configMap("later")) };

const changes = fc.record({
  drawn: fc.array(fc.constantFrom("stays", "moves", "kept", "goes"), { minLength: 2, maxLength: 4 }),
  isRenamed: fc.boolean(),
  inOneFile: fc.boolean(),
  isBusy: fc.boolean(),
  later: fc.tuple(fc.constantFrom(...WAYS), fc.constantFrom(...WAYS)),
});

const owners = (name) => ({ "apps/owners.yaml": yaml(sync(name, "./orders"), sync("other", "./other")) });

function storyOf({ drawn, isRenamed, inOneFile }) {
  const fates = ["moves", "stays", ...drawn];
  const claims = (...some) => fates.flatMap((fate, n) => (some.includes(fate) ? claim(`data-${n}`) : []));
  const ids = (fate) => claims(fate).map(({ kind, metadata }) => idOf({ kind, ...metadata }));
  const files = (directory, objects) =>
    Object.fromEntries(
      inOneFile
        ? [[`${directory}/all.yaml`, yaml(objects)]]
        : objects.map((each) => [`${directory}/${each.metadata.name}.yaml`, yaml(each)]),
    );
  const old = files("orders", claims(...fates));
  return {
    base: fleet({ ...ballast, ...owners("orders"), ...old, "other/settings.yaml": yaml(configMap("other")) }),
    change: {
      ...Object.fromEntries(Object.keys(old).map((path) => [path, null])),
      ...files("orders", claims("stays")),
      ...files("other", claims("moves")),
      ...(isRenamed ? owners("shop-orders") : {}),
    },
    args: ids("kept").map((id) => `--keep=${id}`),
    meant: [...(isRenamed ? ["Kustomization/flux-system/orders"] : []), ...ids("goes")],
  };
}

test.concurrent.for(WAYS)(
  "the steps lose only what is meant to go, and end at the user's tree, after a first %s",
  { timeout: numRuns * 120_000 },
  async (first, { expect }) => {
    const property = fc.asyncProperty(changes, async (drawn) => {
      const { base, change, args, meant } = storyOf(drawn);
      const directory = createRepository({ base, change });
      const meanwhile = drawn.isBusy ? OTHERS_WORK : undefined;
      const { lost } = await follow(directory, { args, ways: [first, ...drawn.later], meanwhile });
      expect(lost).toEqual(meant);
      expect(git(directory, "diff", "--name-only", "pr", "origin/main")).toBe(Object.keys(meanwhile ?? {}).join("\n"));
      const last = await json(directory, ["stage", "--head=pr", "--no-network", ...args]);
      expect(last).toMatchObject({ exitCode: 0, steps: [], merged: expect.arrayContaining(["pr-2-change"]) });
    });
    await fc.assert(property, { numRuns, seed: seed + WAYS.indexOf(first), endOnFailure: true });
  },
);
