import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { writingTo } from "../model/errors.ts";
import { session } from "./session.ts";

/**
 * Makes a private temporary directory. All those of one session share a parent, which is deleted when the session ends.
 */
export function scratchDirectory(label: string): string {
  const current = session();
  current.signal?.throwIfAborted();
  if (!current.scratch) {
    const root = writingTo(`The temporary directory ${tmpdir()}`, "Point TMPDIR at a writable directory.", () =>
      realpathSync(mkdtempSync(join(tmpdir(), "flux-prune-guard-"))),
    );
    current.scratch = root;
    current.cleanups.add(() => rmSync(root, { recursive: true, force: true, maxRetries: 5 }));
  }
  return mkdtempSync(join(current.scratch, `${label}-`));
}

export async function withScratch<T>(label: string, work: (directory: string) => Promise<T>): Promise<T> {
  const directory = scratchDirectory(label);
  try {
    return await work(directory);
  } finally {
    // Delete it in the background, so that the caller need not wait. If that fails or never runs, the directory is
    // deleted with the session.
    setTimeout(() => rm(directory, { recursive: true, force: true }).catch(() => {}), 100).unref();
  }
}

export function writeFiles(directory: string, files: Iterable<readonly [string, string | Uint8Array]>): void {
  session().signal?.throwIfAborted();
  const made = new Set<string>();
  for (const [path, content] of files) {
    const file = join(directory, path);
    if (!made.has(dirname(file))) mkdirSync(dirname(file), { recursive: true });
    made.add(dirname(file));
    writeFileSync(file, content);
  }
}
