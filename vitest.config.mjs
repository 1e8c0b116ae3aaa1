import { availableParallelism } from "node:os";
import { defineConfig } from "vitest/config";

const SCENARIOS = "test/scenarios/*.test.ts";
const HISTORIES = ["history", "races", "stalls"].map((name) => `test/properties/${name}.test.ts`);
const QUICK_TOOLS = ["flux", "helm"];
const SLOW_TOOLS = [
  ...QUICK_TOOLS,
  ..."flux-operator helm3 kubectl kube-apiserver etcd docker-registry act actionlint conftest sops gitea node20 node24".split(
    " ",
  ),
  "gitlab-ci-local",
];

const project = (name, tools, test) => ({
  test: {
    name,
    globalSetup: "test/support/setup.ts",
    maxConcurrency: 2,
    // Tests run real programs. These only end a hang: speed is the benchmark's business.
    testTimeout: 180_000,
    hookTimeout: 180_000,
    ...test,
    provide: { tools, ...test.provide },
  },
});

// A worker keeps its modules from one file to the next, so that tests which call the source can share their builds.
const sharingBuilds = { isolate: false, setupFiles: "test/support/shared-builds.ts" };

export default defineConfig({
  test: {
    maxWorkers: availableParallelism(),
    projects: [
      project("quick", QUICK_TOOLS, { include: ["test/*.test.ts", SCENARIOS], ...sharingBuilds }),
      project("slow-scenarios", SLOW_TOOLS, {
        include: [SCENARIOS, ...HISTORIES],
        provide: { bothWays: true },
        ...sharingBuilds,
      }),
      project("slow", SLOW_TOOLS, { include: ["test/*/*.test.ts"], exclude: [SCENARIOS, ...HISTORIES] }),
    ],
  },
});
