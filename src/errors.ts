import { withoutSecrets } from "./secrets.ts";

/** A failure that the user can act on. Its message is shown as it is. */
export class GuardError extends Error {}

/** A program failed for a reason outside the files, so nothing may be concluded from it. */
export class MachineError extends GuardError {}

export function messageOf(error: unknown): string {
  const message = error instanceof Error ? error.message : String(error);
  return /ENOSPC|no space left on device/i.test(message)
    ? "The disk is full, so the check could not finish. Free some space, or point TMPDIR at a larger disk."
    : withoutSecrets(message);
}

/** Gives a refusal of the file system the name of the place, and the fix. */
export function writingTo<T>(place: string, advice: string, write: () => T): T {
  try {
    return write();
  } catch (error) {
    if (!(error instanceof Error && "syscall" in error)) throw error;
    const reason = /^\w+: ([^,]+)/.exec(error.message)?.[1] ?? error.message;
    throw new MachineError(`${place} cannot be written: ${reason}. ${advice}`);
  }
}

/** For work that only adds to a result: the user's mistakes there give nothing, and our own bugs still throw. */
export function ignoreGuardError(error: unknown): undefined {
  if (error instanceof GuardError && !(error instanceof MachineError)) return undefined;
  throw error;
}

/** For an error that goes to another program as it is. */
export function rethrowMasked(error: unknown): never {
  if (error instanceof Error) Object.assign(error, withoutSecrets({ message: error.message, stack: error.stack }));
  throw error;
}
