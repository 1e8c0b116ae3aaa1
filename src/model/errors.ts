/** A failure that the user can act on. Its message is shown as it is. */
export class GuardError extends Error {}

/** A program failed for a reason outside the files, so nothing may be concluded from it. */
export class MachineError extends GuardError {}

/** Runs a write. If the file system refuses it, the error names the place and gives the advice. */
export function writingTo<T>(place: string, advice: string, write: () => T): T {
  try {
    return write();
  } catch (error) {
    if (!(error instanceof Error && "syscall" in error)) throw error;
    const reason = /^\w+: ([^,]+)/.exec(error.message)?.[1] ?? error.message;
    throw new MachineError(`${place} cannot be written: ${reason}. ${advice}`);
  }
}

/** A `catch` handler for optional work. It swallows a GuardError, but a MachineError or a bug is still thrown. */
export function ignoreGuardError(error: unknown): undefined {
  if (error instanceof GuardError && !(error instanceof MachineError)) return undefined;
  throw error;
}
