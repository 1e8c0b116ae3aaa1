import { tmpdir } from "node:os";
import semverCoerce from "semver/functions/coerce.js";
import semverGte from "semver/functions/gte.js";
import { type SimpleGit, simpleGit } from "simple-git";
import { onceItWorks } from "../collections.ts";
import { GuardError } from "../errors.ts";
import { outsideSession, session } from "../session.ts";
import { clip, oneLine } from "../text.ts";

export class GitError extends GuardError {}

export interface GitOptions {
  readonly input?: string | Buffer;
  readonly env?: Readonly<Record<string, string>>;
  /** Exit codes other than 0 that are answers rather than failures. */
  readonly accept?: readonly number[];
}

// A hook's own GIT_DIR or GIT_INDEX_FILE must not reach our commands; settings for configuration and transport may.
const INHERITED = /^(?!GIT_|INPUT_|EDITOR$|VISUAL$|PAGER$)|^GIT_(CONFIG_|SSL_|SSH|ASKPASS$|EXEC_PATH$|CEILING_)/;

/** Runs git in one directory. Arguments are ours, and revisions in them are resolved ids. */
export class Git {
  readonly directory: string;
  readonly #env: Readonly<Record<string, string>>;

  constructor(directory: string, env: Readonly<Record<string, string>> = {}) {
    this.directory = directory;
    this.#env = env;
  }

  #client(name: string, { input, env: extra, accept = [] }: GitOptions): SimpleGit {
    const inherited = Object.entries(process.env).filter(([variable]) => INHERITED.test(variable));
    const fixed = { GIT_TERMINAL_PROMPT: "0", GIT_OPTIONAL_LOCKS: "0", GIT_LITERAL_PATHSPECS: "1", LC_ALL: "C" };
    const env = { ...Object.fromEntries(inherited), ...fixed, ...this.#env, ...extra };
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
      input: () => input,
      // simple-git takes a silent failure for a success.
      errors: (_error, { exitCode, stdErr }) =>
        exitCode === 0 || accept.includes(exitCode)
          ? undefined
          : Buffer.from(`git ${name} failed: ${clip(oneLine(Buffer.concat(stdErr).toString()), 600)}`),
    }).env(env);
  }

  async text(args: readonly string[], options: GitOptions = {}): Promise<string> {
    return (
      await this.#client(args[args[0] === "-c" ? 2 : 0] ?? "", options)
        .raw([...args])
        .catch(rethrow)
    ).replace(/\n$/, "");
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
  const said = await outsideSession(() => new Git(tmpdir()).text(["version"])).catch(() => "");
  const version = semverCoerce(said);
  if (version && semverGte(version, OLDEST_GIT)) return;
  throw new GuardError(
    `${version ? `git is version ${version}` : "git is not on PATH"}; git ${OLDEST_GIT} or later is needed. Install it.`,
  );
});

function rethrow(error: Error): never {
  throw new GitError(error.message);
}
