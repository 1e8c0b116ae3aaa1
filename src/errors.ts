/** A failure that the user can act on. Its message is shown as it is. */
export class GuardError extends Error {}

export function messageOf(error: unknown): string {
  const message = error instanceof Error ? error.message : String(error);
  return /ENOSPC|no space left on device/i.test(message)
    ? "The disk is full, so the check could not finish. Free some space, or point TMPDIR at a larger disk."
    : message;
}
