import { AsyncLocalStorage } from "node:async_hooks";
import { setMaxListeners } from "node:events";
import type { Substitution } from "../model/substitutions.ts";

/**
 * The processes, temporary files and secrets of one call. The library, the MCP server and the gate run many calls in
 * one process, and each must clean up without disturbing the others.
 */
export interface Session {
  readonly signal?: AbortSignal;
  /** These run when the session ends, in reverse order. */
  readonly cleanups: Set<() => void>;
  /** Called as each step of long work starts. With `isStage`, the message is a heading for the steps that follow. */
  progress?: (message: string, isStage?: boolean) => void;
  /** No repository outside this directory may be opened. */
  readonly boundary?: string;
  /** Values that no output may hold. */
  readonly secrets: Set<string>;
  /** Where the values of Secrets are substituted. */
  readonly substitutions: Map<string, Substitution>;
  /** For each file, the names that it has in plain text. Those are never masked: see `keepWritten`. */
  readonly written: Map<string, () => ReadonlySet<string>>;
  scratch?: string;
}

const storage = new AsyncLocalStorage<Session>();
const open = new Set<Session>();
const fresh = (): Session => ({
  cleanups: new Set(),
  secrets: new Set(),
  substitutions: new Map(),
  written: new Map(),
});
const wholeProcess = fresh();

/** The session of the current call. Outside `inSession`, it is the one that lasts as long as the process. */
export const session = (): Session => storage.getStore() ?? wholeProcess;

function end(ended: Session): void {
  for (const cleanup of [...ended.cleanups].reverse()) cleanup();
  ended.cleanups.clear();
  open.delete(ended);
}

export function endSessions(): void {
  for (const each of [...open, wholeProcess]) end(each);
}

/**
 * Runs work in the process's own session. Use it where the result is cached for later calls, as flux's version is, so
 * that cancelling this call does not kill the work.
 */
export const outsideSession = <T>(work: () => T): T =>
  // On Node 20, every promise gets slower once an AsyncLocalStorage has been run. So do not run it if no session is
  // open.
  storage.getStore() ? storage.run(wholeProcess, work) : work();

/** Runs the work, and stops whatever it started once it is done or the signal fires. */
export async function inSession<T>(
  { signal, ...rest }: Pick<Session, "signal" | "progress" | "boundary">,
  work: () => Promise<T>,
): Promise<T> {
  signal?.throwIfAborted();
  const done = new AbortController();
  const own: Session = { ...fresh(), ...rest, signal: done.signal };
  setMaxListeners(0, done.signal);
  open.add(own);
  const aborted = new Promise<never>((_, reject) =>
    signal?.addEventListener("abort", () => reject(signal.reason), { signal: done.signal }),
  );
  try {
    return await Promise.race([storage.run(own, work), aborted]);
  } finally {
    done.abort();
    end(own);
  }
}
