import { AsyncLocalStorage } from "node:async_hooks";
import { setMaxListeners } from "node:events";
import type { Substitution } from "../model/substitutions.ts";

/** What one call owns, so that calls can run side by side, and each leaves nothing behind. */
export interface Session {
  readonly signal?: AbortSignal;
  /** Run when it ends, last first. */
  readonly cleanups: Set<() => void>;
  /** Hears of each step of long work, and of each stage that many steps belong to. */
  progress?: (message: string, isStage?: boolean) => void;
  /** No repository outside this directory may be opened. */
  readonly boundary?: string;
  /** Values that no output may hold. */
  readonly secrets: Set<string>;
  /** Where the values of Secrets are substituted. */
  readonly substitutions: Map<string, Substitution>;
  /** By file: the names that it spells out, which are no secret. */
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

export const session = (): Session => storage.getStore() ?? wholeProcess;

function end(ended: Session): void {
  for (const cleanup of [...ended.cleanups].reverse()) cleanup();
  ended.cleanups.clear();
  open.delete(ended);
}

export function endSessions(): void {
  for (const each of [...open, wholeProcess]) end(each);
}

/** For work whose result is kept for later calls, and so must not stop with this one. */
export const outsideSession = <T>(work: () => T): T =>
  // On Node 20, the first run of a storage slows every later promise.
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
