import { availableParallelism } from "node:os";
import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["test/**/*.test.ts"],
    globalSetup: "test/support/setup.ts",
    maxWorkers: availableParallelism(),
    maxConcurrency: 2,
    // Tests run real programs. These only end a hang: speed is the benchmark's business.
    testTimeout: 180_000,
    hookTimeout: 180_000,
  },
});
