// The command that a report prints covers the removal, and nothing that is added to it later.
import { execFileSync } from "node:child_process";
import { test } from "vitest";
import { ballast, configMap, configMaps, fleet, namespace, range, sync, yaml } from "../support/manifests.ts";
import { createRepository, git, write } from "../support/repository.ts";
import { checkHere } from "../support/scenarios.ts";

const teams = range(45).map((n) => `team-${n}`);
const bystanders = { "apps/more.yaml": yaml(configMaps("more", 30)) };

const CASES = {
  "a Namespace stands for what is in it": {
    base: { "apps/store.yaml": yaml(namespace("store")), "apps/goods.yaml": yaml(configMaps("goods", 60, "store")) },
    change: { "apps/store.yaml": null },
    patterns: ["Namespace/store"],
  },
  "an owner stands for the owners below it": {
    base: {
      "clusters/prod/teams.yaml": yaml(sync("teams", "./teams")),
      "teams/all.yaml": yaml(teams.map((team) => sync(team, "./team", { targetNamespace: team }))),
      "team/settings.yaml": yaml(configMap("settings", null)),
    },
    change: { "clusters/prod/teams.yaml": null },
    patterns: ["Kustomization/flux-system/teams"],
  },
  "what leaves an owner that stays is listed": {
    base: { "apps/old.yaml": yaml(configMaps("old", 9), configMap("a,b")) },
    change: { "apps/old.yaml": null },
    patterns: [`ConfigMap/shop/{${range(8).map((n) => `old-${n}`)}}`, "ConfigMap/shop/old-9", "ConfigMap/shop/a,b"],
  },
};

test.concurrent.for(Object.entries(CASES))("%s", async ([, { base, change, patterns }], { expect }) => {
  const directory = createRepository({ base: fleet({ ...ballast, ...bystanders, ...base }), change });
  const { declareCommand } = await checkHere(directory);
  expect(declareCommand.match(/(?<=Flux-Removes: clusters\/prod:)[^']+/g)).toEqual(patterns);
  execFileSync("sh", ["-c", declareCommand], { cwd: directory });
  expect((await checkHere(directory)).verdict).toBe("declared");

  // An autosquash puts a later slip before the marker.
  write(directory, { "apps/more.yaml": "" });
  git(directory, "commit", "--all", "--amend", "--no-edit");
  expect((await checkHere(directory)).verdict).toBe("block");
});
