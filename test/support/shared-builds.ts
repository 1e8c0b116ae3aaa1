// Most tests start from the same few Kustomizations. The real flux builds each of them once, and later tests get a copy.
import { vi } from "vitest";

vi.mock("../../src/system/programs/flux-build.ts", async (importOriginal) => {
  const real = await importOriginal();
  const { digest } = await import("../../src/model/text.ts");
  globalThis.sharedBuilds ??= new Map();
  const { sharedBuilds } = globalThis;

  async function fluxBuild(build, mayShare) {
    const files = [...build.files].map(([path, content]) => [path, Buffer.from(content).toString("latin1")]);
    const key = digest({ ...build, files });
    // Only a finished build is kept: one that is running stops with the check that started it.
    if (!sharedBuilds.has(key)) sharedBuilds.set(key, await real.fluxBuild(build, mayShare));
    return structuredClone(sharedBuilds.get(key));
  }

  return { ...real, fluxBuild };
});
