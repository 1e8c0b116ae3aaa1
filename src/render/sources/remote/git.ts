// Another Git repository, one commit deep, with the logins that git has on this machine.

import { cpSync, existsSync } from "node:fs";
import { type Fields, textAt } from "../../../model/fields.ts";
import { storeOnce } from "../../../system/disk.ts";
import { Git } from "../../../system/git/command.ts";
import { resolveCommits } from "../../../system/git/repository.ts";
import { type Tree, TreeReader } from "../../../system/git/trees.ts";
import type { Program } from "../../../system/programs/programs.ts";
import { run } from "../../../system/programs/run.ts";
import { scratchDirectory } from "../../../system/scratch.ts";
import { describeRef, findRemoteRef, type GitRef, gitRefOf } from "../git-ref.ts";
import { checkedUrl, FetchError, type Fetcher } from "./fetching.ts";

const FETCHED = "refs/fetched";
export const NO_PROMPTS = {
  GIT_TERMINAL_PROMPT: "0",
  // Makes ssh fail where it would ask a question.
  SSH_ASKPASS: "false",
  SSH_ASKPASS_REQUIRE: "force",
  LC_ALL: "C",
};

const git: Program = (args, options) => run("git", args, options);

function treeIn(directory: string): Promise<Tree> {
  const repository = {
    git: new Git(directory, { GIT_DIR: directory }),
    urls: [],
    shallow: true,
    foreign: "fetched",
  } as const;
  return resolveCommits(repository, [FETCHED]).then(([commit]) => {
    if (!commit) throw new FetchError("its ref is not a commit");
    return new TreeReader(repository).tree(commit);
  });
}

async function fetchFrom(fetcher: Fetcher, address: URL, ref: GitRef): Promise<Tree> {
  const pinned = ref.type === "commit" && fetcher.cachePath(address, ref.value);
  if (pinned && existsSync(pinned)) return treeIn(pinned);
  fetcher.requireNetwork();
  const directory = scratchDirectory("remote");
  const ask = async (...args: string[]): Promise<string> =>
    (
      await fetcher.run(address, git, ["--git-dir=.", ...args], directory, {
        ...NO_PROMPTS,
        GIT_ALLOW_PROTOCOL: "https:ssh",
      })
    ).stdout;
  const local = new Git(directory, { GIT_DIR: directory });
  await local.text(["init", "--bare"]);

  const found = await findRemoteRef(ref, (patterns) => ask("ls-remote", "--", address.href, ...patterns));
  if (!found) throw new FetchError(`it has no ${describeRef(ref)}`);
  const { name, commit: id } = found;

  const kept = fetcher.cachePath(address, id);
  if (kept && existsSync(kept)) return treeIn(kept);
  // unpackLimit=1 makes git store the download as one pack file, so our limit on a file's size limits all of it.
  await ask(
    "-c",
    "fetch.unpackLimit=1",
    "fetch",
    "--depth=1",
    "--no-tags",
    "--no-auto-gc",
    "--",
    address.href,
    `+${name}:${FETCHED}`,
  );
  if (kept && (await local.text(["rev-parse", `${FETCHED}^{commit}`])) === id)
    storeOnce(kept, (partial) => cpSync(directory, partial, { recursive: true }));
  return treeIn(directory);
}

export async function fetchRepository(fetcher: Fetcher, spec: Fields): Promise<Tree> {
  const address = checkedUrl(textAt(spec, "url"), ["https", "ssh"]);
  const ref = gitRefOf(spec);
  return fetchFrom(fetcher, address, ref).catch((error: unknown) => {
    if (address.protocol !== "ssh:" || address.port || !(error instanceof FetchError)) throw error;
    // The cluster uses an SSH deploy key that CI seldom has. CI may have a login for HTTPS, or need none, so try that.
    return fetchFrom(fetcher, new URL(`https://${address.host}${address.pathname}`), ref).catch(() =>
      Promise.reject(error),
    );
  });
}
