import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";

let root: string | undefined;

/** A new private directory. All of them lie under one root, which `removeScratch` takes away. */
export function scratchDirectory(label: string): string {
  root ??= realpathSync(mkdtempSync(join(tmpdir(), "flux-prune-guard-")));
  return mkdtempSync(join(root, `${label}-`));
}

export function removeScratch(): void {
  if (root) rmSync(root, { recursive: true, force: true, maxRetries: 5 });
  root = undefined;
}

export async function withScratch<T>(label: string, work: (directory: string) => Promise<T>): Promise<T> {
  const directory = scratchDirectory(label);
  try {
    return await work(directory);
  } finally {
    // A moment later, when the next build is running and there is nothing else to do.
    setTimeout(() => rmSync(directory, { recursive: true, force: true, maxRetries: 5 }), 100).unref();
  }
}

export function writeFiles(directory: string, files: Iterable<readonly [string, string | Uint8Array]>): void {
  const made = new Set<string>();
  for (const [path, content] of files) {
    const file = join(directory, path);
    if (!made.has(dirname(file))) mkdirSync(dirname(file), { recursive: true });
    made.add(dirname(file));
    writeFileSync(file, content);
  }
}
