// Tunes V8's heap, for entry points that own their process. The library leaves its host's heap alone.

/**
 * Lets the heap grow only 30% beyond what is in use, where V8 would allow four times as much. It waits three seconds,
 * so that a short run does not pay for loading `node:v8`.
 */
export function keepHeapSmall(): void {
  setTimeout(async () => (await import("node:v8")).setFlagsFromString("--heap-growing-percent=30"), 3000).unref();
}

/**
 * Forces a full garbage collection. The gate allocates so little between checks that V8 would otherwise never give back
 * the memory of the last one.
 */
export async function collectGarbage(): Promise<void> {
  (await import("node:v8")).setFlagsFromString("--expose-gc");
  (await import("node:vm")).runInNewContext("gc")({ type: "major", execution: "sync", flavor: "last-resort" });
}
