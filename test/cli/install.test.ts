import { cpSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { dropOld, withOld } from "../support/manifests.ts";
import { ROOT, run, succeed } from "../support/programs.ts";
import { commit, createRepository, git, temporary } from "../support/repository.ts";

async function tarball() {
  const directory = temporary();
  await succeed("npm", ["pack", `--pack-destination=${directory}`], { cwd: ROOT });
  return join(directory, readdirSync(directory)[0]);
}

/** A copy of the work tree, so that uncommitted work is tested too. */
function gitUrl() {
  const directory = temporary();
  for (const name of readdirSync(ROOT).filter((each) => ![".git", ".tools", "node_modules"].includes(each))) {
    cpSync(join(ROOT, name), join(directory, name), { recursive: true });
  }
  git(directory, "init");
  commit(directory, {});
  return `git+file://${directory}`;
}

test.for([tarball, gitUrl])("installed from a %o, the command blocks a slip", async (source) => {
  const prefix = temporary();
  await succeed("npm", ["install", "--global", "--offline", `--prefix=${prefix}`, await source()], { cwd: prefix });
  const cwd = createRepository({ base: withOld(6), change: dropOld });
  const { exitCode, stdout } = await run("flux-prune-guard", ["check"], {
    cwd,
    env: { PATH: `${prefix}/bin:${process.env.PATH}` },
  });
  expect([exitCode, stdout]).toEqual([1, expect.stringMatching(/^Blocked: this change deletes 6 objects/)]);
});
