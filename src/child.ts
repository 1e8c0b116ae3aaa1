import { spawn } from "node:child_process";
import { accessSync, constants, statSync } from "node:fs";
import { resolve as absolute, delimiter } from "node:path";
import { GuardError, MachineError } from "./errors.ts";
import { mebibytes } from "./limits.ts";
import { session } from "./session.ts";

export interface ChildOptions {
  /** What the error says was running, such as "flux build of apps". */
  readonly label: string;
  readonly seconds: number;
  /** For a program that reports its progress: how long it may print nothing. */
  readonly quietSeconds?: number;
  readonly outputBytes?: number;
  readonly cwd?: string;
  readonly env: NodeJS.ProcessEnv;
  readonly input?: string | Buffer;
}

export interface Ended {
  readonly exitCode: number;
  readonly stdout: Buffer;
  readonly stderr: string;
}

/** The program went past a bound, and we stopped it. */
export class StoppedError extends GuardError {}

const LINGER_MILLISECONDS = 5000;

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

/** Every child process starts here, so that each has a closed input and a time limit, and ends with its session. */
export function runChild(program: string, args: readonly string[], options: ChildOptions): Promise<Ended> {
  const { label, seconds, quietSeconds, outputBytes = Number.POSITIVE_INFINITY, cwd, env, input } = options;
  const { signal, cleanups } = session();
  return new Promise((resolve, reject) => {
    signal?.throwIfAborted();
    // In a process group of its own, which one signal ends: git leaves a transfer to a child that would outlive it.
    const child = spawn(which(program) ?? program, args, { cwd, env, detached: true });
    child.on("error", ({ message }) => reject(new MachineError(`${label} could not be started: ${message}.`)));
    const { pid } = child;
    if (!pid) return;

    const hangUp = (): void => {
      child.stdout.destroy();
      child.stderr.destroy();
    };
    const kill = (): void => {
      hangUp();
      try {
        process.kill(-pid, "SIGKILL");
      } catch {
        // It has already gone.
      }
    };
    const stop = (reason: string): void => {
      kill();
      reject(new StoppedError(`${label} ${reason}`));
    };
    cleanups.add(kill);
    const timer = setTimeout(stop, seconds * 1000, `did not finish in ${seconds} seconds.`);
    const quiet = quietSeconds
      ? setTimeout(stop, quietSeconds * 1000, `made no progress for ${quietSeconds} seconds.`)
      : undefined;

    const [stdout, stderr]: [Buffer[], Buffer[]] = [[], []];
    let bytes = 0;
    const collect = (chunks: Buffer[], chunk: Buffer): void => {
      quiet?.refresh();
      bytes += chunk.length;
      if (bytes <= outputBytes) chunks.push(chunk);
      else stop(`printed more than the limit of ${mebibytes(outputBytes)}.`);
    };
    child.stdout.on("data", (chunk) => collect(stdout, chunk));
    child.stderr.on("data", (chunk) => collect(stderr, chunk));
    // A program that fails before it reads says why itself.
    child.stdin.on("error", () => {}).end(input);

    // A daemon that it started, such as a shared ssh connection, can keep the pipes open. They are read once more first.
    child.on("exit", () => setTimeout(() => setImmediate(hangUp), LINGER_MILLISECONDS).unref());
    child.on("close", (exitCode) => {
      clearTimeout(timer);
      clearTimeout(quiet);
      cleanups.delete(kill);
      if (exitCode === null) reject(new MachineError(`${label} was killed before it finished.`));
      else resolve({ exitCode, stdout: Buffer.concat(stdout), stderr: Buffer.concat(stderr).toString() });
    });
  });
}
