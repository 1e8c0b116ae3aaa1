// A user who follows the output of `stage` to the letter, and a forge that merges what they push.
import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect } from "vitest";
import { REPO_URL } from "./manifests.ts";
import { CLI, idsOf, json, succeed, wrapped } from "./programs.ts";
import { commit, git, temporary } from "./repository.ts";

/** The squash keeps none of the step's message, as on a forge that is set to use the pull request's title. */
export const MERGES = {
  merge: (forge, branch) => git(forge, "merge", "--no-ff", "--no-edit", branch),
  squash: (forge, branch) => {
    git(forge, "merge", "--squash", branch);
    git(forge, "commit", "--message", "Merge a pull request");
  },
  rebase: (forge, branch) => {
    git(forge, "rebase", "--force-rebase", "--committer-date-is-author-date", "main", branch);
    git(forge, "switch", "main");
    git(forge, "merge", "--ff-only", branch);
  },
};

/** Gives the repository a remote on this disk, under the URL that the cluster reads. */
export function forgeOf(directory) {
  const forge = temporary();
  git(forge, "init", "--initial-branch=main");
  git(forge, "config", "user.name", "Forge");
  git(forge, "config", "receive.denyCurrentBranch", "updateInstead");
  git(directory, "config", `url.${forge}.insteadOf`, REPO_URL);
  git(directory, "push", "--tags", "origin", "main");
  return forge;
}

/** A shell with the built CLI, and a kubectl whose cluster has every protection. */
function shellIn(cwd, env) {
  const { PATH } = wrapped("kubectl", "echo disabled keep Orphan false");
  symlinkSync(CLI, join(PATH.split(":")[0], "flux-prune-guard"));
  return (command) => succeed("sh", ["-c", command], { cwd, env: { PATH, ...env } });
}

/**
 * Runs every printed command, and merges each pushed branch once `check` lets it through. `ways` names the kind of each
 * merge, `meanwhile` has files that others merge after the first, and `release` is what the user does when told to
 * release. Gives the result of each run of `stage`, and all that the merges lose.
 */
export async function follow(directory, { args = [], ways = [], meanwhile, release, env } = {}) {
  const [forge, shell] = [forgeOf(directory), shellIn(directory, env)];
  const runs = [await json(directory, ["stage", "--write", "--no-network", ...args])];
  expect(runs[0]).toMatchObject({ exitCode: 0, failures: [], written: true });
  const lost = [];
  for (let count = 0; count < runs.length; count++) {
    expect(count).toBeLessThan(3);
    const [{ branch, instructions }] = runs[count].steps;
    for (const { text, command } of instructions) {
      if (text.startsWith("Release")) release(forge, count);
      if (!command) continue;
      if (command.includes("flux-prune-guard stage")) runs.push(JSON.parse(await shell(`${command} --format=json`)));
      else await shell(command);
      if (!command.startsWith("git push")) continue;

      const report = await json(directory, ["check", "--no-network", `--head=${branch}`]);
      expect(report.exitCode, report.stdout).toBe(0);
      lost.push(...["deleted", "at-risk", "deferred"].flatMap((fate) => idsOf(report, fate)));
      MERGES[ways[count] ?? "squash"](forge, branch);
      if (meanwhile && count === 0) commit(forge, { files: meanwhile });
    }
  }
  git(directory, "fetch", "origin");
  return { runs, lost: [...new Set(lost)].sort() };
}
