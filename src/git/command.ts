import semverCoerce from "semver/functions/coerce.js";
import semverGte from "semver/functions/gte.js";
import { runChild, StoppedError, which } from "../child.ts";
import { onceItWorks } from "../collections.ts";
import { GuardError, MachineError } from "../errors.ts";
import { LIMITS } from "../limits.ts";
import { outsideSession } from "../session.ts";
import { clip, oneLine } from "../text.ts";

export class GitError extends GuardError {}

export interface GitOptions {
  readonly input?: string | Buffer;
  readonly env?: Readonly<Record<string, string>>;
  /** Exit codes other than 0 that are answers rather than failures. */
  readonly accept?: readonly number[];
  readonly seconds?: number;
  /** For a command with `--progress`: how long it may report none. */
  readonly quietSeconds?: number;
}

// A hook's own GIT_DIR or GIT_INDEX_FILE must not reach our commands; settings for configuration and transport may.
const INHERITED = /^(?!GIT_|INPUT_|EDITOR$|VISUAL$|PAGER$)|^GIT_(CONFIG_|SSL_|SSH|ASKPASS$|EXEC_PATH$|CEILING_)/;

const PROGRESS = /^(remote: )?((\w+ (objects|deltas)|Checking connectivity): +\d|Total \d|POST git-).*/gm;

/** Runs git in one directory. Arguments are ours, and revisions in them are resolved ids. */
export class Git {
  readonly directory: string;
  readonly #env: Readonly<Record<string, string>>;

  constructor(directory: string, env: Readonly<Record<string, string>> = {}) {
    this.directory = directory;
    this.#env = env;
  }

  async #run(args: readonly string[], { env: extra, accept = [], ...rest }: GitOptions): Promise<Buffer> {
    const inherited = Object.entries(process.env).filter(([variable]) => INHERITED.test(variable));
    const fixed = { GIT_TERMINAL_PROMPT: "0", GIT_OPTIONAL_LOCKS: "0", GIT_LITERAL_PATHSPECS: "1", LC_ALL: "C" };
    const env = { ...Object.fromEntries(inherited), ...fixed, ...this.#env, ...extra };
    const label = `git ${args[args[0] === "-c" ? 2 : 0]}`;
    const options = { label, seconds: LIMITS.gitSeconds, cwd: this.directory, env, ...rest };
    const { exitCode, stdout, stderr } = await runChild("git", args, options).catch((error: unknown) => {
      // Unlike a chart that is slow, this says nothing about the files.
      throw error instanceof StoppedError
        ? new MachineError(`${error.message} Check that the Git server and the disk answer, and run this again.`)
        : error;
    });
    if (exitCode === 0 || accept.includes(exitCode)) return stdout;
    throw new GitError(`${label} failed: ${clip(oneLine(stderr.replace(PROGRESS, "")), 600)}`);
  }

  async text(args: readonly string[], options: GitOptions = {}): Promise<string> {
    return (await this.#run(args, options)).toString().replace(/\n$/, "");
  }

  async lines(args: readonly string[], options: GitOptions = {}): Promise<string[]> {
    return (await this.text(args, options)).split("\n").filter(Boolean);
  }

  catFile(args: readonly string[], input: string): Promise<Buffer> {
    return this.#run(["cat-file", ...args], { input });
  }
}

const OLDEST_GIT = "2.38.0";

/** An older git lacks `merge-tree --write-tree`, and would fail with words that do not say so. */
export const requireGit = onceItWorks(async (): Promise<void> => {
  const said = await outsideSession(() => new Git("/").text(["version"])).catch((error: unknown) => {
    if (which("git") && error instanceof MachineError) throw error;
    return "";
  });
  const version = semverCoerce(said);
  if (version && semverGte(version, OLDEST_GIT)) return;
  throw new GuardError(
    `${version ? `git is version ${version}` : "git is not on PATH"}; git ${OLDEST_GIT} or later is needed. Install it.`,
  );
});
