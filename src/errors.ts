/** A failure that the user can act on. Its message is shown as it is. */
export class GuardError extends Error {}

/** A program failed for a reason outside the files, so nothing may be concluded from it. */
export class MachineError extends GuardError {}

export function messageOf(error: unknown): string {
  const message = error instanceof Error ? error.message : String(error);
  return /ENOSPC|no space left on device/i.test(message)
    ? "The disk is full, so the check could not finish. Free some space, or point TMPDIR at a larger disk."
    : message;
}

/** For work that only adds to a result: the user's mistakes there give nothing, and our own bugs still throw. */
export function ignoreGuardError(error: unknown): undefined {
  if (error instanceof GuardError && !(error instanceof MachineError)) return undefined;
  throw error;
}
