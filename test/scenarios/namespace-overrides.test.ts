// An override for one namespace must not loosen the check for the rest of an owner's objects.
import { configMapIds, configMaps, dropOld, POLICY, withOld, yaml } from "../support/manifests.ts";
import { scenarios } from "../support/scenarios.ts";

const losing = (inStore, inShop, override, rules) => ({
  base: withOld(0, {
    "apps/old.yaml": yaml(configMaps("old", inStore, "store"), configMaps("old", inShop)),
    [POLICY]: yaml({ overrides: [{ namespace: "store", ...override }] }),
  }),
  change: dropOld,
  expect: {
    verdict: rules ? "block" : "pass",
    rules,
    deleted: [...configMapIds("old", inStore, "store"), ...configMapIds("old", inShop)],
  },
});

scenarios({
  "rule-off": {
    about: "the other namespace's objects still count",
    ...losing(1, 8, { rules: { "max-deletions": "off" } }, ["max-deletions"]),
  },
  "rule-off-for-most": { about: "its own do not", ...losing(8, 1, { rules: { "max-deletions": "off" } }) },
  "another-limit": {
    about: "it does not split the count",
    ...losing(4, 4, { maxDeletionPercentage: 9 }, ["max-deletions"]),
  },
  stricter: {
    about: "its objects count toward the owner's limit too",
    ...losing(2, 4, { maxDeletions: 2 }, ["max-deletions"]),
  },
  looser: { about: "its objects are left out of the owner's", ...losing(7, 2, { maxDeletions: 20 }) },
});
