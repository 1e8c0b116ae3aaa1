// Makes a Git repository of the example fleet.
import { execFileSync } from "node:child_process";
import { cpSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";

export function exampleRepository(directory, date = new Date()) {
  const env = { ...process.env, GIT_CONFIG_GLOBAL: "/dev/null" };
  for (const role of ["AUTHOR", "COMMITTER"])
    Object.assign(env, { [`GIT_${role}_NAME`]: "Example", [`GIT_${role}_EMAIL`]: "example@example.com" });
  const shell = (command) => execFileSync("sh", ["-c", command], { cwd: directory, env });
  const read = (path) => readFileSync(join(directory, path), "utf8");

  /** A file's content is its new text, or null to delete it. */
  function commit(message, files, when = date) {
    for (const [path, text] of Object.entries(files)) {
      mkdirSync(dirname(join(directory, path)), { recursive: true });
      if (text === null) rmSync(join(directory, path));
      else writeFileSync(join(directory, path), text);
    }
    const dates = { GIT_AUTHOR_DATE: when.toISOString(), GIT_COMMITTER_DATE: when.toISOString() };
    shell("git add --all");
    execFileSync("git", ["commit", "--allow-empty", "--message", message], {
      cwd: directory,
      env: { ...env, ...dates },
    });
  }

  // This fails on a directory that exists, so nothing is overwritten.
  mkdirSync(directory);
  cpSync(new URL("fleet", import.meta.url), directory, { recursive: true });
  shell("git init --initial-branch=main");
  commit("Add the fleet", {});
  return { shell, read, commit };
}
