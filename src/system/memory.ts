// Tunes V8's heap, for entry points that own their process. The library leaves its host's heap alone.

/** By default V8 lets the heap grow to four times what is in use. A short run is spared the cost of loading `node:v8`. */
export function keepHeapSmall(): void {
  setTimeout(async () => (await import("node:v8")).setFlagsFromString("--heap-growing-percent=30"), 3000).unref();
}

/** An idle process allocates too little for V8 ever to give back what a judgement took, so it is told to. */
export async function collectGarbage(): Promise<void> {
  (await import("node:v8")).setFlagsFromString("--expose-gc");
  (await import("node:vm")).runInNewContext("gc")({ type: "major", execution: "sync", flavor: "last-resort" });
}
