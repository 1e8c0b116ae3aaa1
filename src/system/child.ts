import { spawnSync } from "node:child_process";
import { accessSync, constants, statSync } from "node:fs";
import { resolve as absolute, delimiter } from "node:path";
import { exec } from "@actions/exec";
import { GuardError, MachineError } from "../model/errors.ts";
import { LIMITS, mebibytes } from "../model/limits.ts";
import { shellQuote } from "../model/text.ts";
import { session } from "./session.ts";

export interface ChildOptions {
  /** What the error says was running, such as "flux build of apps". */
  readonly label: string;
  readonly seconds: number;
  /** What the error tells the user to do if the program runs for longer than `seconds`. */
  readonly ifTooSlow?: string;
  /** For a program that reports its progress: how long it may print nothing. */
  readonly quietSeconds?: number;
  /**
   * For downloads: the largest file that the program may write. Setting it also limits the program's memory to 2 GiB.
   */
  readonly fileBytes?: number;
  readonly cwd?: string;
  readonly env: NodeJS.ProcessEnv;
  readonly inputFile?: string;
}

export interface Ended {
  readonly exitCode: number;
  readonly stdout: Buffer;
  readonly stderr: string;
}

/** We killed the program, because it ran for too long or printed too much. */
export class StoppedError extends GuardError {}

const IF_TOO_LARGE =
  "That limit cannot be raised. If this is a build, split it into smaller Kustomizations or HelmReleases.";

function isProgram(path: string): boolean {
  try {
    accessSync(path, constants.X_OK);
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

/** Where a program is on PATH. Like a shell, it passes over a directory that cannot be read. */
export const which = (name: string): string | undefined =>
  (process.env.PATH ?? "")
    .split(delimiter)
    .filter(Boolean)
    .map((directory) => absolute(directory, name))
    .find(isProgram);

/** Kills a process and all its descendants. git runs a transfer in a child process, which would otherwise live on. */
function kill(pid: number): void {
  const rows = (spawnSync("ps", ["-A", "-o", "ppid=", "-o", "pid="], { encoding: "utf8" }).stdout ?? "").split("\n");
  const parentsAndChildren = rows.map((row) => row.trim().split(/\s+/).map(Number));
  const family = new Set([pid]);
  // A loop over a Set also visits what is added on the way, so this reaches grandchildren too.
  for (const member of family) {
    for (const [parent, child] of parentsAndChildren) if (parent === member && child) family.add(child);
    try {
      process.kill(member, "SIGKILL");
    } catch {
      // It has already gone.
    }
  }
}

/**
 * Runs a program within limits on time and output. Its stdin is `inputFile`, or empty. If it is still running when the
 * session ends, it is killed.
 */
export function runChild(program: string, args: readonly string[], options: ChildOptions): Promise<Ended> {
  const { label, seconds, ifTooSlow = "", quietSeconds, cwd, env, inputFile = "/dev/null", fileBytes } = options;
  // @actions/exec has no way to stop a child. So we start a shell, which prints its pid as the first line of stderr and
  // then replaces itself with the program. `ulimit -f` counts blocks of 512 bytes, and `ulimit -d` counts KiB.
  const limit = fileBytes ? `ulimit -f ${fileBytes / 512}; ulimit -d 2097152 2>/dev/null; ` : "";
  const script = `echo $$ >&2; ${limit}exec "$@" <${shellQuote(inputFile)}`;
  const stdout: Buffer[] = [];
  const stderr: Buffer[] = [];
  const { signal, cleanups } = session();
  let pid = 0;
  let bytes = 0;
  const cleanup = (): void => kill(pid);

  return new Promise((resolve, reject) => {
    signal?.throwIfAborted();
    const stop = (reason: string): void => {
      if (pid) kill(pid);
      reject(new StoppedError(`${label} ${reason}`));
    };
    const timer = setTimeout(stop, seconds * 1000, `did not finish in ${seconds} seconds. ${ifTooSlow}`.trimEnd());
    // Without `quietSeconds`, this timer is set to fire after the other, so it never decides.
    const quiet = setTimeout(
      stop,
      (quietSeconds ?? seconds + 1) * 1000,
      `made no progress for ${quietSeconds} seconds.`,
    );
    const collect = (chunks: Buffer[], chunk: Buffer): void => {
      quiet.refresh();
      bytes += chunk.length;
      if (bytes <= LIMITS.outputBytes) chunks.push(chunk);
      else stop(`printed more than the limit of ${mebibytes(LIMITS.outputBytes)}. ${IF_TOO_LARGE}`);
    };
    const onStderr = (chunk: Buffer): void => {
      pid ||= Number.parseInt(chunk.toString("latin1", 0, 12), 10);
      if (signal?.aborted) kill(pid);
      else cleanups.add(cleanup);
      collect(stderr, chunk);
    };
    const finish = (exitCode: number | null): void => {
      if (exitCode === null)
        throw new MachineError(
          `${label} was killed before it finished. Check that the machine has enough memory, and run this again.`,
        );
      const errors = Buffer.concat(stderr).toString();
      const afterPid = errors.slice(errors.indexOf("\n") + 1);
      resolve({ exitCode, stdout: Buffer.concat(stdout), stderr: afterPid });
    };
    exec("/bin/sh", ["-c", script, "sh", which(program) ?? program, ...args], {
      cwd,
      env: env as Record<string, string>,
      silent: true,
      ignoreReturnCode: true,
      listeners: { stdout: (chunk) => collect(stdout, chunk), stderr: onStderr },
    })
      .then(finish)
      .catch(reject)
      .finally(() => {
        clearTimeout(timer);
        clearTimeout(quiet);
        cleanups.delete(cleanup);
      });
  });
}
