// What takes the place of something that goes, and whether anything does.
import { test } from "vitest";
import {
  ballast,
  bootstrap,
  claim,
  configMap,
  deployment,
  fleet,
  MARKER,
  object,
  PRUNE_DISABLED,
  sync,
  yaml,
} from "../support/manifests.ts";
import { createRepository, git } from "../support/repository.ts";
import { checkHere, scenarios } from "../support/scenarios.ts";

const OLD = "PersistentVolumeClaim/shop/pages";
const OWNER = "Kustomization/flux-system/wiki";

function mounting(claimName, { name = "wiki", metadata, spec } = {}) {
  const workload = deployment(name);
  const pod = workload.spec.template.spec;
  pod.volumes = [{ name: "data", persistentVolumeClaim: { claimName } }];
  pod.containers[0].volumeMounts = [{ name: "data", mountPath: "/data" }];
  const data = claim(claimName, metadata);
  return { "apps/wiki.yaml": yaml(workload, { ...data, spec: { ...data.spec, ...spec } }) };
}

const app = (name, ...objects) => ({
  [`apps/${name}.yaml`]: yaml(sync(name, `./${name}`)),
  [`${name}/all.yaml`]: yaml(objects),
});
const retiring = (...objects) => ({
  base: fleet({ ...ballast, ...app("wiki", ...objects) }),
  change: { "apps/wiki.yaml": null },
});

scenarios({
  "claim-renamed": {
    about: "The new claim is mounted where the old one was",
    base: fleet({ ...ballast, ...mounting("pages") }),
    change: mounting("store"),
    expect: { verdict: "block", rules: ["protected", "comes-back-empty"], deleted: [OLD], mentions: ['"successor"'] },
  },
  "kept-claim-renamed": {
    about: "Keeping the old claim still leaves the app on an empty volume",
    base: fleet({ ...ballast, ...mounting("pages", { metadata: { annotations: PRUNE_DISABLED } }) }),
    change: mounting("store"),
    expect: { verdict: "pass", rules: ["comes-back-empty"], kept: [OLD] },
  },
  "claim-renamed-onto-its-volume": {
    about: "The new claim names a volume, so it does not start empty",
    base: fleet({ ...ballast, ...mounting("pages") }),
    change: mounting("store", { spec: { volumeName: "pages" } }),
    expect: { verdict: "block", rules: ["protected"], deleted: [OLD] },
  },
  "another-app-with-the-same-path": {
    about: "Two apps can both mount /data",
    base: fleet({ ...ballast, ...mounting("pages") }),
    change: mounting("store", { name: "blog" }),
    expect: { verdict: "block", rules: ["protected"], deleted: [OLD, "Deployment/shop/wiki"] },
  },
  "small-app-goes": {
    about: "An operator's resource is the whole app, and nothing takes its place",
    ...retiring(object("k8s.keycloak.org/v2alpha1", "Keycloak", "shop", "login", { spec: { instances: 1 } })),
    expect: { verdict: "pass", rules: ["uninstalled"], deleted: [OWNER, "Keycloak/shop/login"] },
  },
  "small-app-replaced": {
    about: "Another workload arrives in its namespace",
    ...retiring(deployment("wiki")),
    change: { "apps/wiki.yaml": null, ...app("docs", deployment("docs")) },
    expect: { verdict: "pass", deleted: [OWNER, "Deployment/shop/wiki"] },
  },
  "settings-go": {
    about: "A Kustomization that runs nothing is no app",
    ...retiring(configMap("wiki")),
    expect: { verdict: "pass", deleted: [OWNER, "ConfigMap/shop/wiki"] },
  },
});

test.concurrent("an app that goes to another cluster moves, and starts empty", async ({ expect }) => {
  const owner = yaml(sync("wiki", "./wiki"));
  const { intent, removals } = await checkHere(
    createRepository({
      base: fleet({ ...bootstrap("edge"), "clusters/prod/wiki.yaml": owner, "wiki/all.yaml": yaml(claim("pages")) }),
      change: { "clusters/prod/wiki.yaml": null, "clusters/edge/wiki.yaml": owner },
    }),
  );
  expect(intent).toEqual([{ verb: "moves", name: "wiki", to: "clusters/edge" }]);
  expect(removals[0]).toMatchObject({ name: "pages", reason: "It moves to clusters/edge, where it starts empty." });
});

test.concurrent("so does one whose only protection has no proof yet", async ({ expect }) => {
  const owner = (spec) => yaml(sync("wiki", "./wiki", spec));
  const { verdict, removals } = await checkHere(
    createRepository({
      base: fleet({ ...bootstrap("edge"), "clusters/prod/wiki.yaml": owner(), "wiki/all.yaml": yaml(claim("pages")) }),
      history: [{ files: { "clusters/prod/wiki.yaml": owner({ deletionPolicy: "Orphan" }) } }],
      change: { "clusters/prod/wiki.yaml": null, "clusters/edge/wiki.yaml": owner() },
    }),
  );
  expect(verdict).toBe("block");
  expect(removals[0]).toMatchObject({ name: "pages", fate: "at-risk", toCluster: "clusters/edge" });
});

test.concurrent("the report names the commits that it compared, and who declared and why", async ({ expect }) => {
  const directory = createRepository({
    base: fleet({ ...ballast, ...mounting("pages") }),
    commits: [{ message: `Retire the wiki\n\n${MARKER}\n\nFlux-Removes: ${OLD}`, files: { "apps/wiki.yaml": null } }],
  });
  const [base, head] = ["main", "pr"].map((ref) => git(directory, "rev-parse", ref));
  expect(await checkHere(directory)).toMatchObject({
    change: { base, head },
    declarations: [{ commit: head, author: expect.any(String), reason: "Retire the wiki", patterns: [OLD] }],
  });
});
