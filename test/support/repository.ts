import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { REPO_URL } from "./manifests.ts";

export const temporary = () => mkdtempSync(join(tmpdir(), "t-"));

export const daysAgo = (days) => new Date(Date.now() - days * 86_400_000).toISOString();

export const git = (cwd, ...args) => execFileSync("git", args, { cwd, encoding: "utf8", stdio: "pipe" }).trim();

/** A file is text, bytes, `{ symlink }`, or null to delete it. */
export function write(directory, files) {
  for (const [path, content] of Object.entries(files)) {
    const file = join(directory, path);
    rmSync(file, { recursive: true, force: true });
    if (content === null) continue;
    mkdirSync(dirname(file), { recursive: true });
    if (content.symlink) symlinkSync(content.symlink, file);
    else writeFileSync(file, content);
  }
  return directory;
}

export function commit(cwd, { message = "Update manifests", files = {}, tag, mergeMain, date, authorDate = date }) {
  if (mergeMain) return git(cwd, "merge", "--no-edit", "main");
  write(cwd, files);
  git(cwd, "add", "--all", "--force");
  const env = authorDate ? { ...process.env, GIT_AUTHOR_DATE: authorDate, GIT_COMMITTER_DATE: date } : undefined;
  execFileSync("git", ["commit", "--quiet", "--allow-empty", "--message", message], { cwd, env });
  if (tag) git(cwd, "tag", tag);
  return git(cwd, "rev-parse", "HEAD");
}

/**
 * `base` and then `history` are on main before the branch `pr` is cut; `meanwhile` lands on main after that. `pr` ends
 * with a `Flux-Applied` trailer for the revision that `confirmed` names.
 */
export function createRepository({ base, baseTag, history = [], meanwhile = [], change, commits, confirmed }) {
  const directory = temporary();
  const commitAll = (all) => all.map((each) => commit(directory, each));
  git(directory, "init", "--initial-branch=main");
  git(directory, "remote", "add", "origin", REPO_URL);
  commitAll([{ message: "Add the fleet", files: base, tag: baseTag, date: history[0]?.date }, ...history]);
  git(directory, "branch", "pr");
  commitAll(meanwhile);
  git(directory, "switch", "pr");
  commitAll(commits ?? (change ? [{ files: change }] : []));
  if (confirmed) commit(directory, { message: `Confirm\n\nFlux-Applied: ${git(directory, "rev-parse", confirmed)}` });
  return directory;
}

/** Every file below a directory, .git included, with a hash of its content. */
export const fingerprint = (directory) =>
  readdirSync(directory, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name))
    .map((file) => `${file} ${createHash("sha1").update(readFileSync(file)).digest("hex")}`)
    .sort();
