import { spawnSync } from "node:child_process";
import { exec } from "@actions/exec";
import { GuardError, MachineError } from "../errors.ts";
import { LIMITS, mebibytes } from "../limits.ts";
import { session } from "../session.ts";

export interface RunOptions {
  /** What the error says was running, such as "flux build of apps". */
  readonly label: string;
  readonly seconds: number;
  readonly cwd?: string;
  readonly env?: Readonly<Record<string, string>>;
  /** For downloads: the largest file that the program may write. Its memory is bounded too. */
  readonly fileBytes?: number;
}

export interface RunResult {
  readonly exitCode: number;
  readonly stdout: string;
  readonly stderr: string;
}

/** The program went past a bound, and we stopped it. */
export class StoppedError extends GuardError {}

const OUT_OF_RESOURCES =
  /too many open files|cannot allocate memory|out of memory|resource temporarily unavailable|disk quota exceeded|input\/output error|read-only file system|bad file descriptor|signal: killed/i;

export const crashed = (label: string, exitCode: number): MachineError =>
  new MachineError(`${label} crashed, with exit code ${exitCode}.`);

export const cutShort = (label: string): MachineError =>
  new MachineError(
    `${label} exited with 0, but its output is empty or cut short. Check any wrapper of that program on PATH, and run this again.`,
  );

/** A process and its descendants: git leaves the transfer to a child, which would outlive it. */
function familyOf(pid: number): Set<number> {
  const rows = (spawnSync("ps", ["-A", "-o", "ppid=", "-o", "pid="], { encoding: "utf8" }).stdout ?? "").split("\n");
  const pairs = rows.map((row) => row.trim().split(/\s+/).map(Number));
  const family = new Set([pid]);
  for (const member of family) for (const [parent, child] of pairs) if (parent === member && child) family.add(child);
  return family;
}

function kill(pid: number): void {
  for (const member of familyOf(pid)) {
    try {
      process.kill(member, "SIGKILL");
    } catch {
      // It has already gone.
    }
  }
}

/** The programs work on a change's content, so they never get the workflow's tokens, or a Git hook's repository. */
const WITHHELD =
  /^(INPUT_.*|(GITHUB|GH|GITLAB|GITEA|FORGEJO)_TOKEN|GIT_(DIR|WORK_TREE|INDEX_FILE|COMMON_DIR|OBJECT_DIRECTORY))$/;

function childEnvironment(extra: RunOptions["env"]): Record<string, string> {
  const inherited = Object.entries(process.env).filter(([name]) => !WITHHELD.test(name));
  return { ...(Object.fromEntries(inherited) as Record<string, string>), ...extra };
}

/** Runs a program to its end, within bounds on time and output. */
export function run(program: string, args: readonly string[], options: RunOptions): Promise<RunResult> {
  // @actions/exec has no way to stop a child, so a shell tells us its pid and then becomes the program.
  const limit = options.fileBytes ? `ulimit -f ${options.fileBytes / 512}; ulimit -d 2097152 2>/dev/null; ` : "";
  const script = `echo $$ >&2; ${limit}exec "$@" </dev/null`;
  const stdout: Buffer[] = [];
  const stderr: Buffer[] = [];
  let pid = 0;
  let bytes = 0;

  const { signal, cleanups, progress } = session();
  const cleanup = (): void => kill(pid);

  return new Promise((resolve, reject) => {
    signal?.throwIfAborted();
    progress?.(options.label);
    const stop = (reason: string): void => {
      if (pid) kill(pid);
      reject(new StoppedError(`${options.label} ${reason}`));
    };
    const timer = setTimeout(() => stop(`did not finish in ${options.seconds} seconds.`), options.seconds * 1000);
    const collect = (chunks: Buffer[], chunk: Buffer): void => {
      bytes += chunk.length;
      if (bytes <= LIMITS.outputBytes) chunks.push(chunk);
      else stop(`printed more than the limit of ${mebibytes(LIMITS.outputBytes)}.`);
    };
    const onStderr = (chunk: Buffer): void => {
      pid ||= Number.parseInt(chunk.toString("latin1", 0, 12), 10);
      if (signal?.aborted) kill(pid);
      else cleanups.add(cleanup);
      collect(stderr, chunk);
    };
    const finish = (exitCode: number | null): void => {
      const errors = Buffer.concat(stderr)
        .toString()
        .replace(/^\d+\n/, "");
      // A chart can fail in any words.
      const lack = exitCode !== 0 && !errors.includes("execution error at") && OUT_OF_RESOURCES.exec(errors)?.[0];
      if (exitCode === null) reject(new MachineError(`${options.label} was killed before it finished.`));
      else if (/no space left on device/i.test(errors)) reject(new MachineError("ENOSPC"));
      else if (lack)
        reject(
          new MachineError(
            `${options.label} failed for a reason of this machine: ${lack}. Run it again, or raise that limit.`,
          ),
        );
      else resolve({ exitCode, stdout: Buffer.concat(stdout).toString(), stderr: errors });
    };

    exec("/bin/sh", ["-c", script, "sh", program, ...args], {
      cwd: options.cwd,
      env: childEnvironment(options.env),
      silent: true,
      ignoreReturnCode: true,
      listeners: { stdout: (chunk) => collect(stdout, chunk), stderr: onStderr },
    })
      .then(finish)
      .catch(reject)
      .finally(() => {
        clearTimeout(timer);
        cleanups.delete(cleanup);
      });
  });
}
