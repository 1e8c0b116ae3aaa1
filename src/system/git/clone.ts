import { once } from "es-toolkit";
import pLimit from "p-limit";
import pRetry from "p-retry";
import { cached } from "../../model/collections.ts";
import { GuardError, MachineError } from "../../model/errors.ts";
import { scratchDirectory, writeFiles } from "../scratch.ts";
import { Git, GitError, requireGit } from "./command.ts";
import { type Remote, type Repository, resolveCommits } from "./repository.ts";

export interface Origin {
  readonly url: string;
  /** Settings for every command, passed in the environment so that a token is on no command line and in no file. */
  readonly config: readonly (readonly [string, string])[];
  readonly sha256: boolean;
  /** What to do about a refused fetch. */
  readonly ifRefused?: string;
  /** How long the server may send nothing. */
  readonly quietSeconds: number;
}

const RETRIES = { retries: 2, minTimeout: 1000, factor: 4 } as const;
const NOT_THERE = /couldn't find remote ref|not our ref|unadvertised object|no such remote ref/;
const REFUSED = /Authentication failed|could not read Username|error: 40[134]|not found|does not appear to be a git/;
const FULL_ID = /^([0-9a-f]{40}|[0-9a-f]{64})$/;

/** Fetches commits two deep and without blobs, and the rest only once something needs it. */
class LazyRemote implements Remote {
  readonly #git: Git;
  readonly #url: string;
  readonly #ifRefused: string;
  readonly #partial: boolean;
  readonly #quietSeconds: number;
  readonly #oneAtATime = pLimit(1);
  readonly #revisions = new Map<string, Promise<void>>();
  readonly #refspecs: string[] = [];
  #shallow: boolean;

  constructor(git: Git, { url, quietSeconds, ifRefused = "Check the login." }: Origin, partial: boolean) {
    this.#ifRefused = ifRefused;
    this.#quietSeconds = quietSeconds;
    this.#git = git;
    this.#url = url.replace(/\/\/[^/@]*@/, "//");
    this.#partial = this.#shallow = partial;
  }

  /** Tells whether the server had what was asked for. */
  async #fetch(flags: readonly string[], wanted: readonly string[]): Promise<boolean> {
    const quiet = ["--no-tags", "--no-write-fetch-head", "--no-auto-gc", "--recurse-submodules=no", "--progress"];
    const filter = this.#partial ? ["--filter=blob:none"] : [];
    const args = [...flags, ...quiet, ...filter, "--stdin", "origin"];
    const fetch = (): Promise<void> => this.#git.transfer(args, `${wanted.join("\n")}\n`, this.#quietSeconds);
    try {
      await pRetry(fetch, {
        ...RETRIES,
        shouldRetry: ({ error }) =>
          error instanceof GitError && ![NOT_THERE, REFUSED].some((final) => final.test(error.message)),
      });
      return true;
    } catch (error) {
      if (error instanceof MachineError) throw new MachineError(`${this.#url} cannot be fetched. ${error.message}`);
      if (!(error instanceof GitError)) throw error;
      if (NOT_THERE.test(error.message)) return false;
      const advice = REFUSED.test(error.message) ? this.#ifRefused : "Run the job again.";
      throw new MachineError(`${this.#url} cannot be fetched. ${advice} ${error.message}`);
    }
  }

  readonly history = once(() =>
    this.#oneAtATime(async () => {
      const cut = this.#shallow && (await this.#git.text(["rev-parse", "--is-shallow-repository"])) === "true";
      if (cut && !(await this.#fetch(["fetch", "--unshallow"], this.#refspecs))) {
        throw new GuardError(`${this.#url} changed while it was being fetched. Run the job again.`);
      }
      this.#shallow = false;
    }),
  );

  /** Whether the clone has this commit already. A branch or a tag may have moved, so it is always fetched. */
  async #has(name: string): Promise<boolean> {
    // A partial clone would go and fetch a missing id, with all of its history.
    if (this.#partial || !FULL_ID.test(name)) return false;
    return (await resolveCommits({ git: this.#git }, [name]))[0] !== undefined;
  }

  revision(name: string): Promise<void> {
    // A server takes no abbreviated id, but history may hold the commit.
    if (!name.startsWith("refs/") && !FULL_ID.test(name)) return this.history();
    return cached(this.#revisions, name, () =>
      this.#oneAtATime(async () => {
        if (await this.#has(name)) return;
        const refspec = `+${name}:${FULL_ID.test(name) ? `refs/fetched/${name}` : name}`;
        if (await this.#fetch(["fetch", ...(this.#shallow ? ["--depth=2"] : [])], [refspec]))
          this.#refspecs.push(refspec);
      }),
    );
  }

  async commits(ids: readonly string[]): Promise<void> {
    const refspecs = [...new Set(ids)].map((id) => `+${id}:refs/fetched/${id}`);
    if (await this.#oneAtATime(() => this.#fetch(["fetch"], refspecs))) return;
    // One that is gone fails the fetch of them all.
    for (const id of ids) await this.revision(id);
  }

  async blobs(commit: string, ids: readonly string[]): Promise<void> {
    if (!this.#partial) return;
    await this.#oneAtATime(async () => {
      // A merge commit that we made can have blobs that the server lacks, so ask only for those that Git lists as
      // missing. Files from history come with no commit, and the server has all of them.
      const listed =
        commit && new Set(await this.#git.lines(["rev-list", "--objects", "--missing=print", `${commit}^{tree}`]));
      const missing = ids.filter((id) => !listed || listed.has(`?${id}`));
      if (missing.length > 0) await this.#fetch(["-c", "fetch.negotiationAlgorithm=noop", "fetch"], missing);
    });
  }
}

/**
 * Lets the clone use the objects of a full checkout, to save fetching them. The checkout's refs may be stale, so they
 * are not copied.
 */
async function borrow(git: Git, { git: checkout }: Repository): Promise<void> {
  const objects = await new Git(checkout.directory).text([
    "rev-parse",
    "--path-format=absolute",
    "--git-path",
    "objects",
  ]);
  writeFiles(git.directory, [["objects/info/alternates", `${objects}\n`]]);
}

/** A private bare clone, so that nothing is ever fetched into the user's checkout. */
export async function privateClone(origin: Origin, complete?: Repository): Promise<Repository & { remote: Remote }> {
  const { url, config, sha256 } = origin;
  // Git reports progress on a pack that it keeps, and none on one that it unpacks.
  const settings = [["remote.origin.url", url], ["safe.bareRepository", "all"], ["fetch.unpackLimit", "1"], ...config];
  const env = Object.fromEntries([
    ["GIT_CONFIG_COUNT", String(settings.length)],
    ...settings.flatMap(([key, value], index) => [
      [`GIT_CONFIG_KEY_${index}`, key],
      [`GIT_CONFIG_VALUE_${index}`, value],
    ]),
  ]);
  await requireGit();
  const git = new Git(scratchDirectory("clone"), env);
  await git.text(["init", "--bare", ...(sha256 ? ["--object-format=sha256"] : [])]);
  if (complete) await borrow(git, complete);
  return { git, urls: [url], shallow: false, remote: new LazyRemote(git, origin, !complete) };
}

/** A commit's parents, which `log` hides at the edge of a shallow clone. */
export async function parentsOf({ git }: Repository, commit: string): Promise<string[]> {
  const [header = ""] = (await git.text(["cat-file", "commit", commit])).split("\n\n");
  return [...header.matchAll(/^parent (\w+)$/gm)].map(([, id = ""]) => id);
}
