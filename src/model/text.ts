import { createHash } from "node:crypto";
import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";

/** UTF-8, or whatever a byte-order mark announces. */
export const decode = (bytes: Uint8Array): string => legacyHookDecode(bytes, "utf-8");

export const digest = (...parts: unknown[]): string => createHash("sha256").update(JSON.stringify(parts)).digest("hex");

export const plural = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? "" : "s"}`;

export const clip = (text: string, length: number): string =>
  text.length > length ? `${text.slice(0, length - 1)}…` : text;

export const oneLine = (text: string): string => text.replace(/\s+/g, " ").trim();

/** "a, b and 3 more" */
export function sample(items: readonly string[], most = 3): string {
  const rest = items.length - most;
  return rest > 0 ? `${items.slice(0, most).join(", ")} and ${rest} more` : items.join(", ");
}

export const compareText = (a: string, b: string): number => (a < b ? -1 : a > b ? 1 : 0);

export const shellQuote = (text: string): string => `'${text.replaceAll("'", `'\\''`)}'`;

/** The day of a time in seconds since the epoch, as in 2026-03-14. */
export const dayOf = (seconds: number): string => new Date(seconds * 1000).toISOString().slice(0, 10);

const UNITS = Object.entries({ day: 86_400, hour: 3600, minute: 60 });

/** A length of time in its largest whole unit. */
export function duration(seconds: number): string {
  const [unit, length] = UNITS.find(([, each]) => seconds >= each) ?? ["second", 1];
  return plural(Math.max(0, Math.floor(seconds / length)), unit);
}
