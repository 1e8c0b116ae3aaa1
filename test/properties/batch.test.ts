// Sharing a flux process may change the time that a build takes, and never its result.
import fc from "fast-check";
import { expect, test } from "vitest";
import { buildWithOthers } from "../../src/system/programs/flux-batch.ts";
import { fluxBuild } from "../../src/system/programs/flux-build.ts";
import { inSession } from "../../src/system/session.ts";
import { claim, configMap, deployment, kustomize, sync, yaml } from "../support/manifests.ts";

const component = yaml({ apiVersion: "kustomize.config.k8s.io/v1alpha1", kind: "Component", resources: ["data.yaml"] });
const replicas = "- { op: add, path: /spec/replicas, value: 2 }";

const specs = fc.record(
  {
    targetNamespace: fc.constantFrom("store", "shop"),
    namePrefix: fc.constant("eu-"),
    commonMetadata: fc.constant({ labels: { team: "yes" }, annotations: { note: "a\n---\nb" } }),
    components: fc.constant(["../shared"]),
    patches: fc.constant([{ target: { kind: "Deployment" }, patch: replicas }]),
    images: fc.constant([{ name: "web", newTag: "1.10" }]),
    postBuild: fc.record({ substitute: fc.record({ STAGE: fc.constantFrom("prod", "007", "no") }) }),
  },
  { requiredKeys: [] },
);

const LAYOUTS = {
  scanned: {},
  listed: {
    "app/kustomization.yaml": kustomize({
      resources: ["web.yaml"],
      configMapGenerator: [{ name: "env", literals: ["a=b"] }],
    }),
  },
  parent: { "app/child.yaml": yaml(sync("child", "./${STAGE:=dev}")) },
  empty: { "app/kustomization.yaml": kustomize({ resources: [] }) },
};
const FAULTS = {
  "missing file": { "app/kustomization.yaml": kustomize({ resources: ["gone.yaml"] }) },
  // flux does not say which build has this one.
  "bad expression": { "app/web.yaml": yaml(configMap("web", "shop", {}, { a: "${" })) },
};

const buildOf = (name, spec, files) => ({
  name,
  namespace: "flux-system",
  spec,
  path: "app",
  directories: [],
  seconds: 120,
  files: new Map(
    Object.entries({
      "app/web.yaml": yaml(deployment(name), configMap("settings-${STAGE:=dev}")),
      "shared/kustomization.yaml": component,
      "shared/data.yaml": yaml(claim("data")),
      ...files,
    }),
  ),
});

test("builds in one process give what each gives alone, also beside a broken one", async () => {
  const members = fc.array(fc.tuple(specs, fc.constantFrom(...Object.values(LAYOUTS))), { minLength: 4, maxLength: 7 });
  const property = fc.asyncProperty(members, fc.constantFrom(...Object.values(FAULTS)), fc.nat(4), (sound, fault, at) =>
    inSession({}, async () => {
      const builds = sound.map(([spec, files], index) => buildOf(`app-${index}`, spec, files));
      const alone = await Promise.all(builds.map((build) => fluxBuild(build)));
      expect(await Promise.all(builds.map(buildWithOthers))).toEqual(alone.map(({ objects }) => objects));

      const broken = buildOf("broken", { postBuild: { substitute: { A: "b" } } }, fault);
      const failure = await fluxBuild(broken);
      expect(failure).toHaveProperty("failure");
      const mixed = await Promise.all(builds.toSpliced(at, 0, broken).map((build) => fluxBuild(build, true)));
      expect(mixed).toEqual(alone.toSpliced(at, 0, failure));
    }),
  );
  await fc.assert(property, {
    seed: Number(process.env.PROPERTY_SEED ?? 3),
    numRuns: Number(process.env.PROPERTY_RUNS ?? 6),
    endOnFailure: true,
  });
});
