import { sumBy } from "es-toolkit";

const SECONDS: Readonly<Record<string, number>> = { ms: 0.001, s: 1, m: 60, h: 3600 };

/** A duration as Flux writes it, such as `1m30s`. It is 0 for any other text. */
export function secondsIn(text: string): number {
  const parts = [...text.matchAll(/(\d+(?:\.\d+)?)(ms|s|m|h)/gy)];
  const seconds = sumBy(parts, ([, amount, unit = ""]) => Number(amount) * (SECONDS[unit] ?? 0));
  return parts.map(([whole]) => whole).join("") === text ? seconds : 0;
}
