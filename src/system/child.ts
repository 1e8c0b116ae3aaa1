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
  /** For downloads: the largest file that the program may write. Its memory is bounded too. */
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

/** The program went past a bound, and we stopped it. */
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

/** Ends a process and its descendants: git leaves a transfer to a child, which would outlive it. */
function kill(pid: number): void {
  const rows = (spawnSync("ps", ["-A", "-o", "ppid=", "-o", "pid="], { encoding: "utf8" }).stdout ?? "").split("\n");
  const pairs = rows.map((row) => row.trim().split(/\s+/).map(Number));
  const family = new Set([pid]);
  for (const member of family) {
    for (const [parent, child] of pairs) if (parent === member && child) family.add(child);
    try {
      process.kill(member, "SIGKILL");
    } catch {
      // It has already gone.
    }
  }
}

/** Runs a program with a closed input, within bounds on time and output. It ends with its session. */
export function runChild(program: string, args: readonly string[], options: ChildOptions): Promise<Ended> {
  const { label, seconds, ifTooSlow = "", quietSeconds, cwd, env, inputFile = "/dev/null", fileBytes } = options;
  // @actions/exec has no way to stop a child, so a shell tells us its pid and then becomes the program.
  const limit = fileBytes ? `ulimit -f ${fileBytes / 512}; ulimit -d 2097152 2>/dev/null; ` : "";
  const script = `echo $$ >&2; ${limit}exec "$@" <${shellQuote(inputFile)}`;
  const [stdout, stderr]: [Buffer[], Buffer[]] = [[], []];
  const { signal, cleanups } = session();
  let [pid, bytes] = [0, 0];
  const cleanup = (): void => kill(pid);

  return new Promise((resolve, reject) => {
    signal?.throwIfAborted();
    const stop = (reason: string): void => {
      if (pid) kill(pid);
      reject(new StoppedError(`${label} ${reason}`));
    };
    const timer = setTimeout(stop, seconds * 1000, `did not finish in ${seconds} seconds. ${ifTooSlow}`.trimEnd());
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
      resolve({ exitCode, stdout: Buffer.concat(stdout), stderr: errors.slice(errors.indexOf("\n") + 1) });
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
