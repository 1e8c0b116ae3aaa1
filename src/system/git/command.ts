import { writeFileSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { GitPluginError, type SimpleGit, simpleGit } from "simple-git";
import { onceItWorks } from "../../model/collections.ts";
import { GuardError, MachineError } from "../../model/errors.ts";
import { LIMITS } from "../../model/limits.ts";
import { satisfies, versionIn } from "../../model/semver.ts";
import { clip, oneLine } from "../../model/text.ts";
import { runChild, StoppedError, which } from "../child.ts";
import { scratchDirectory } from "../scratch.ts";
import { outsideSession, session } from "../session.ts";

export class GitError extends GuardError {}

export interface GitOptions {
  readonly input?: string | Buffer;
  readonly env?: Readonly<Record<string, string>>;
  /** Exit codes other than 0 that are answers rather than failures. */
  readonly accept?: readonly number[];
}

// A hook's own GIT_DIR or GIT_INDEX_FILE must not reach our commands; settings for configuration and transport may.
const INHERITED = /^(?!GIT_|INPUT_|EDITOR$|VISUAL$|PAGER$)|^GIT_(CONFIG_|SSL_|SSH|ASKPASS$|EXEC_PATH$|CEILING_)/;

const PROGRESS = /^(remote: )?((\w+ (objects|deltas)|Checking connectivity): +\d|Total \d|POST git-).*/gm;

const failureOf = (name: string, stderr: string): string =>
  `git ${name} failed: ${clip(oneLine(stderr.replace(PROGRESS, "")), 600)}`;

/** A git command that hangs is a fault of the machine or the server, so nothing is concluded about the change. */
const stalled = (what: string): MachineError =>
  new MachineError(`${what} Check that the Git server and the disk answer, and run this again.`);

function rethrow(error: Error): never {
  const isSlow = error instanceof GitPluginError && error.plugin === "timeout";
  throw isSlow ? stalled(`git did not finish in ${LIMITS.gitSeconds} seconds.`) : new GitError(error.message);
}

/** Runs git in one directory. Arguments are ours, and revisions in them are resolved ids. */
export class Git {
  readonly directory: string;
  readonly #env: Readonly<Record<string, string>>;

  constructor(directory: string, env: Readonly<Record<string, string>> = {}) {
    this.directory = directory;
    this.#env = env;
  }

  #environment(extra: GitOptions["env"]): NodeJS.ProcessEnv {
    const inherited = Object.entries(process.env).filter(([variable]) => INHERITED.test(variable));
    const fixed = { GIT_TERMINAL_PROMPT: "0", GIT_OPTIONAL_LOCKS: "0", GIT_LITERAL_PATHSPECS: "1", LC_ALL: "C" };
    // The search for git would stop at a directory that cannot be read.
    const PATH = [dirname(which("git") ?? "/"), process.env.PATH].join(delimiter);
    return { ...Object.fromEntries(inherited), ...fixed, PATH, ...this.#env, ...extra };
  }

  #client(name: string, { input = "", env: extra, accept = [] }: GitOptions): SimpleGit {
    const env = this.#environment(extra);
    return simpleGit({
      baseDir: this.directory,
      abort: session().signal,
      allowEnvironment: Object.keys(env),
      // Settings come from us or from the user's own environment, never from a change.
      allowConfig: ["*"],
      unsafe: {
        allowUnsafeAskPass: true,
        allowUnsafeConfigEnvCount: true,
        allowUnsafeConfigPaths: true,
        allowUnsafeCredentialHelper: true,
        allowUnsafeSshCommand: true,
        allowUnsafeUrlRewrite: true,
      },
      completion: { onExit: false },
      timeout: { block: LIMITS.gitSeconds * 1000, stdOut: false, stdErr: false },
      // For an empty string, simple-git would leave the input open.
      input: () => Buffer.from(input),
      // simple-git takes a silent failure for a success.
      errors: (error, { exitCode, stdErr }) => {
        if (error instanceof GitPluginError) return error;
        const failed = exitCode !== 0 && !accept.includes(exitCode);
        return failed ? Buffer.from(failureOf(name, Buffer.concat(stdErr).toString())) : undefined;
      },
    }).env(env);
  }

  async text(args: readonly string[], options: GitOptions = {}): Promise<string> {
    const client = this.#client(args[args[0] === "-c" ? 2 : 0] ?? "", options);
    return (await client.raw([...args]).catch(rethrow)).replace(/\n$/, "");
  }

  /** A fetch with `--progress`. simple-git could not stop the helper that waits on a stalled server. */
  async transfer(args: readonly string[], input: string, quietSeconds: number): Promise<void> {
    const inputFile = join(scratchDirectory("fetch"), "wanted");
    writeFileSync(inputFile, input);
    const bounds = { label: "git fetch", seconds: LIMITS.cloneSeconds, quietSeconds };
    const options = { ...bounds, cwd: this.directory, env: this.#environment({}), inputFile };
    const { exitCode, stderr } = await runChild("git", args, options).catch((error: unknown) => {
      throw error instanceof StoppedError ? stalled(error.message) : error;
    });
    if (exitCode !== 0) throw new GitError(failureOf("fetch", stderr));
  }

  async lines(args: readonly string[], options: GitOptions = {}): Promise<string[]> {
    return (await this.text(args, options)).split("\n").filter(Boolean);
  }

  catFile(args: readonly string[], input: string): Promise<Buffer> {
    return this.#client("cat-file", { input })
      .binaryCatFile([...args])
      .catch(rethrow);
  }
}

const OLDEST_GIT = "2.38.0";

/** An older git lacks `merge-tree --write-tree`, and would fail with words that do not say so. */
export const requireGit = onceItWorks(async (): Promise<void> => {
  const said = await outsideSession(() => new Git("/").text(["version"])).catch((error: unknown) => {
    if (which("git") && error instanceof MachineError) throw error;
    return "";
  });
  const version = versionIn(said);
  if (version && satisfies(`>=${OLDEST_GIT}`, version)) return;
  throw new GuardError(
    `${version ? `git is version ${version}` : "git is not on PATH"}; git ${OLDEST_GIT} or later is needed. Install it.`,
  );
});
