import picomatch from "picomatch";
import { cached } from "./collections.ts";

const OPTIONS = { dot: true, nocase: true, nonegate: true, noextglob: true } as const;
const LONGEST_PATTERN = 1024;
const matchers = new Map<string, (subject: string) => boolean>();

export function matchesGlob(glob: string, subject: string): boolean {
  if (glob === subject) return true;
  if (!glob || glob.length > LONGEST_PATTERN) return false;
  return cached(matchers, glob, () => picomatch(glob, OPTIONS))(subject);
}

/** Go's globs, in which `**` is no more than `*`. */
export const GO_GLOB = { dot: true, noglobstar: true, nobrace: true, noextglob: true, nonegate: true } as const;
