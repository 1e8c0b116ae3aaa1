import { MachineError } from "../../model/errors.ts";
import type { ChildOptions } from "../child.ts";
import { runChild } from "../child.ts";
import { session } from "../session.ts";

export interface RunOptions extends Omit<ChildOptions, "env"> {
  /** Variables to set, in addition to those inherited from this process. */
  readonly env?: Readonly<Record<string, string>>;
}

export interface RunResult {
  readonly exitCode: number;
  readonly stdout: string;
  readonly stderr: string;
}

const OUT_OF_RESOURCES =
  /too many open files|cannot allocate memory|out of memory|resource temporarily unavailable|disk quota exceeded|input\/output error|read-only file system|bad file descriptor|signal: killed/i;

const IF_TOO_SLOW = "Run this again. If it is a build, a diff or a fetch that needs longer, raise --timeout.";

export const crashed = (label: string, exitCode: number): MachineError =>
  new MachineError(
    `${label} crashed, with exit code ${exitCode}. Run this again. If it crashes again, reinstall or upgrade that program.`,
  );

export const cutShort = (label: string): MachineError =>
  new MachineError(
    `${label} exited with 0, but its output is empty or cut short. Check any wrapper of that program on PATH, and run this again.`,
  );

/**
 * Variables that no program inherits. The programs run on files that anyone can propose, so they get none of the
 * workflow's inputs and tokens. The GIT_ variables are set inside a Git hook, and would point git at the wrong
 * repository.
 */
const WITHHELD =
  /^(INPUT_.*|(GITHUB|GH|GITLAB|GITEA|FORGEJO)_TOKEN|GIT_(DIR|WORK_TREE|INDEX_FILE|COMMON_DIR|OBJECT_DIRECTORY))$/;

function childEnvironment(extra: RunOptions["env"]): Record<string, string> {
  const inherited = Object.entries(process.env).filter(([name]) => !WITHHELD.test(name));
  return { ...(Object.fromEntries(inherited) as Record<string, string>), ...extra };
}

/** Runs a program to its end, within bounds on time and output. */
export async function run(program: string, args: readonly string[], options: RunOptions): Promise<RunResult> {
  const { label, env } = options;
  session().progress?.(label);
  const { exitCode, stdout, stderr } = await runChild(program, args, {
    ifTooSlow: IF_TOO_SLOW,
    ...options,
    env: childEnvironment(env),
  });
  // `messageOf` turns this code into advice about a full disk.
  if (/no space left on device/i.test(stderr)) throw new MachineError("ENOSPC");
  // A chart's own `fail` message ("execution error at") could say "out of memory", which is no fault of the machine.
  const shortage = exitCode !== 0 && !stderr.includes("execution error at") && OUT_OF_RESOURCES.exec(stderr)?.[0];
  if (shortage)
    throw new MachineError(
      `${label} failed because of this machine, not your files: ${shortage}. Free up that resource, and run this again.`,
    );
  return { exitCode, stdout: stdout.toString(), stderr };
}
