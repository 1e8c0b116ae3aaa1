// What a check would take if the guard's own code took no time, and what a peer takes.

import { mkdtempSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import pLimit from "p-limit";
import { SOURCE_URL } from "./fleet.mjs";
import { git, median, recordBuilds, scratch, timed } from "./measure.mjs";

/** Node's start, and then the check's own flux runs. Those of one Kustomization run side by side, after its parent's. */
export async function fluxAlone(repository, base, head) {
  const builds = await recordBuilds(repository, ["check", `--base=${base}`, `--head=${head}`]);
  const names = [...new Set(builds.map(({ args }) => args.at(-1)))];
  return median(5, async () => {
    const start = performance.now();
    await timed(process.execPath, ["-e", "0"]);
    for (const name of names) {
      const own = builds.filter(({ args }) => args.at(-1) === name);
      await pLimit(availableParallelism()).map(own, ({ cwd, args }) =>
        timed("flux", args, { cwd, env: { GOGC: "400" } }),
      );
    }
    return { seconds: (performance.now() - start) / 1000 };
  });
}

const READER = String.raw`import { simpleGit } from "simple-git";
const completion = { onExit: false };
const [base] = await Promise.all(process.argv.slice(2).map((name) => simpleGit({ completion }).raw(["ls-tree", "-r", name])));
await simpleGit({ completion, input: () => base.replace(/^\S+ blob (\w+).*/gm, "$1") }).binaryCatFile(["--batch", "--buffer"]);`;

/** A bundle that lists both commits and reads the base's files, which is the least that can tell that none names the change. */
export async function gitAlone(repository, base, head) {
  const outfile = join(scratch, "reader.mjs");
  const stdin = { contents: READER, resolveDir: fileURLToPath(new URL(".", import.meta.url)) };
  const banner = {
    js: 'import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);',
  };
  await build({ stdin, outfile, banner, bundle: true, minify: true, lineLimit: 200, platform: "node", format: "esm" });
  const result = await median(21, () => timed(process.execPath, [outfile, base, head], { cwd: repository }));
  if (result.stderr) throw new Error(result.stderr);
  return result;
}

/** flate's diff of the same change, if it is on PATH. It has no switch for the network, so it gets a dead proxy. */
export async function flate(repository, base, head) {
  if (!(await timed("flate", ["--help"])).stdout) return undefined;
  const [before, after] = [base, head].map((commit) => {
    const directory = mkdtempSync(join(scratch, "flate-"));
    git(scratch, "clone", "--quiet", `--branch=${commit}`, repository, directory);
    git(directory, "remote", "set-url", "origin", SOURCE_URL);
    return join(directory, "clusters/prod");
  });
  const env = {
    HTTPS_PROXY: "http://127.0.0.1:9",
    HTTP_PROXY: "http://127.0.0.1:9",
    NO_PROXY: "",
    XDG_CACHE_HOME: scratch,
  };
  const result = await median(3, () =>
    timed("flate", ["diff", "ks", `--path=${after}`, `--path-orig=${before}`], { env }),
  );
  if (!result.stdout.includes("v2")) throw new Error(`flate did not show the change: ${result.stderr}`);
  return result;
}
