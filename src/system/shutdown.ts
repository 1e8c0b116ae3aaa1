import { constants } from "node:os";
import { endSessions } from "./session.ts";

/** Kills child processes and deletes temporary files when the process exits, or gets SIGINT, SIGTERM or SIGHUP. */
export function cleanUpOnExit(): void {
  process.once("exit", endSessions);
  // A reader that stops early, as `head` does, must not turn the verdict into a crash.
  process.stdout.on("error", (error: NodeJS.ErrnoException) => process.exit(error.code === "EPIPE" ? undefined : 2));
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"] as const) {
    process.once(signal, () => process.exit(128 + constants.signals[signal]));
  }
}

/** Exits once stdout is drained, without waiting for builds that an error made pointless. */
export function exitWhenFlushed(): void {
  process.stdout.write("", () => process.exit());
}
