// A declaration does not grow when main moves under it.

import { execFileSync } from "node:child_process";
import { expect, test } from "vitest";
import {
  ballast,
  claim,
  configMap,
  configMaps,
  database,
  deployment,
  fleet,
  kustomize,
  MARKER,
  PRUNE_DISABLED,
  sync,
  yaml,
} from "../support/manifests.ts";
import { check } from "../support/programs.ts";
import { commit, createRepository, daysAgo, git } from "../support/repository.ts";
import { scenarios } from "../support/scenarios.ts";

const lists = (...resources) => ({
  "apps/kustomization.yaml": kustomize({ resources: ["ballast.yaml", ...resources] }),
});
const app = {
  ...ballast,
  ...lists("orders.yaml"),
  "apps/orders.yaml": yaml(sync("orders", "./orders")),
  "orders/web.yaml": yaml(deployment("web")),
};
const data = (metadata) => ({ "orders/data.yaml": yaml(claim("data", metadata)) });
const ledger = { "orders/ledger.yaml": yaml(database("ledger")) };
const gone = ["Kustomization/flux-system/orders", "Deployment/shop/web", "PersistentVolumeClaim/shop/data"];

/** The marker was written two days ago, `files` came to main yesterday, and the branch was rebased. */
const rebased = (base, files, message = MARKER, change = lists()) => ({
  base: fleet({ ...app, ...base }),
  history: [{ date: daysAgo(9) }, { date: daysAgo(1), files }],
  commits: [{ message, authorDate: daysAgo(2), files: change }],
});
const grown = { verdict: "block", rules: ["protected", "uninstalled"], deleted: [...gone, "Database/shop/ledger"] };

scenarios({
  "new-database": { about: "Main gave the app a database", ...rebased(data(), ledger), expect: grown },
  "new-database-under-a-wildcard": {
    about: "A pattern matches it, and does not name it",
    ...rebased(data(), ledger, `${MARKER}\n\nFlux-Removes: */*/*`),
    expect: grown,
  },
  "new-database-named": {
    about: "The author amended the commit to name both",
    ...rebased(
      data(),
      ledger,
      `${MARKER}\n\nFlux-Removes: Database/shop/ledger\nFlux-Removes: PersistentVolumeClaim/shop/data`,
    ),
    expect: { ...grown, verdict: "declared" },
  },
  "protection-reverted": {
    about: "The claim was kept when the marker was written",
    ...rebased(data({ annotations: PRUNE_DISABLED }), data()),
    expect: { verdict: "block", rules: ["protected", "uninstalled"], deleted: gone },
  },
  "harmless-with-a-conflict": {
    about: "Main added a line beside the one that goes",
    ...rebased(
      data(),
      { ...lists("orders.yaml", "new.yaml"), "apps/new.yaml": yaml(configMap("new")) },
      MARKER,
      lists("new.yaml"),
    ),
    expect: { verdict: "declared", rules: ["protected", "uninstalled"], deleted: gone },
  },
  "one-named-beside-its-owner": {
    about: "Trailers that name one irreplaceable object cover no other through the owner, whatever the dates",
    base: fleet({ ...app, ...data(), ...ledger }),
    commits: [{ message: `${MARKER}\n\nFlux-Removes: ${gone[0]}\nFlux-Removes: ${gone[2]}`, files: lists() }],
    expect: grown,
  },
  "near-miss": {
    about: "A slip in the marker gets a hint",
    base: fleet({ ...app, ...data() }),
    commits: [{ message: "flux: intentional-removal", files: lists() }],
    expect: { verdict: "block", rules: ["protected", "uninstalled"], deleted: gone, mentions: ["declares nothing"] },
  },
});

test("the printed command covers no data that it does not name, even with the dates reset", async () => {
  const directory = createRepository({
    base: fleet({ ...app, "orders/settings.yaml": yaml(configMaps("orders", 6)) }),
    change: lists(),
  });
  execFileSync("sh", ["-c", (await check(directory)).declareCommand], { cwd: directory });
  expect((await check(directory)).verdict).toBe("declared");
  git(directory, "switch", "main");
  commit(directory, { files: ledger });
  git(directory, "rebase", "--reset-author-date", "main", "pr");
  expect((await check(directory)).verdict).toBe("block");
});
