// The one place at which words that may hold a secret become fit to print.

import { escapeRegExp, once, uniq } from "es-toolkit";
import { cached } from "../model/collections.ts";
import { textsAt } from "../model/fields.ts";
import { mapQuotations, unmarked } from "../model/quoting.ts";
import type { Reach, Substitution } from "../model/substitutions.ts";
import { clip, oneLine } from "../model/text.ts";
import { session } from "./session.ts";

const MASK = "***";

/**
 * The shortest value that is masked, since a shorter one would match ordinary words. It is lowest in errors of the
 * build that holds the Secret, higher in those of other builds, and highest across a whole report.
 */
const SHORTEST = { own: 4, known: 6, inReport: 8 } as const;

/** Where Go quotes its input, whatever that holds. */
const QUOTED: readonly RegExp[] = [
  /(!!\w+ `)[^`]*/g,
  /(unknown anchor ')[^']*/g,
  /(key (?:map )?")[^"]*(?=" has no value)/g,
  /(\[patch: ")(?:[^"\\]|\\.)*/g,
  /(\[)\d{1,3}(?: \d{1,3}){3,}/g,
  /(\{)0x\w\w?(?:, 0x\w\w?){3,}/g,
  /()(?:map\[(?:string|interface ?\{\})\]interface ?\{\}\{|map\[(?:data|stringData|apiVersion):|\{"apiVersion").*/gs,
];

/** The value as it stands, as Go or YAML quotes it, and as a Secret's `data` has it. */
const spellingsOf = (value: string): string[] => [
  value,
  JSON.stringify(value).slice(1, -1),
  value.replaceAll("'", "''"),
  Buffer.from(value).toString("base64"),
];

const atLeast = (length: number, values: Iterable<string>): string[] =>
  [...values].map((value) => value.trim()).filter((value) => value.length >= length);

const masked = (text: string, values: readonly string[]): string =>
  values
    .filter((value) => text.includes(value))
    .sort((a, b) => b.length - a.length)
    .reduce((rest, value) => rest.replaceAll(value, MASK), text);

/** For values that reach other builds than their own, as a substituted one does through a child's spec. */
export function keepSecret(values: Iterable<string>): void {
  for (const value of values) session().secrets.add(value);
}

/** A program's words as one line, without `own` secrets or those that this call knows. They are masked before they are cut. */
export function quote(words: string, length: number, own: Iterable<string> = []): string {
  const values = uniq([...atLeast(SHORTEST.own, own), ...atLeast(SHORTEST.known, session().secrets)]).flatMap(
    spellingsOf,
  );
  const bare = QUOTED.reduce((text, pattern) => text.replace(pattern, `$1${MASK}`), words);
  return clip(oneLine(masked(bare, values)), length);
}

export function keepSubstitutions(found: readonly Substitution[]): void {
  for (const each of found) session().substitutions.set(JSON.stringify(each), each);
}

/**
 * Records the names that a file has in plain text, which are never masked. If a Secret's value is `prod`, showing the
 * file's `prod-db` as `${ENV}-db` would reveal that value.
 */
export function keepWritten(file: string, names: () => Iterable<string>): void {
  cached(session().written, file, () => once(() => new Set(names())));
}

const substitutions = (): Substitution[] => [...session().substitutions.values()];

/** The values that a report shows as `${variable}`. */
export const valuesBehind = (variable: string): string[] =>
  uniq(substitutions().flatMap((each) => (each.variable === variable ? each.value : [])));

/** Our own words, and the repository's paths, which other programs act on. */
const VERBATIM =
  /^(verdict|rule|level|fate|cause|move|change|language|setting|failOn|kind|group|apiVersion|files?|directory|diff|commit|base|head|id|time|since)$/;
const REACH_OF: Readonly<Record<string, Reach>> = {
  name: "name",
  namespace: "name",
  to: "name",
  path: "path",
  size: "value",
  storageClass: "value",
  reclaimPolicy: "value",
  restoredFrom: "value",
};
/** In a sentence or a command: what follows an object's kind, or the word namespace, and a path. */
const PLACES = /((?<=\b[A-Z][\w.-]+\/|\bnamespace '?|@)[^\s,']+)|((?<=\.\/|\bpath, )[^\s,']+)/g;

const isSoughtIn = (place: Reach, { reach }: Substitution): boolean =>
  reach === place || reach === "anywhere" || place === "value" || (place === "label" && reach !== "path");

/** Gives a text with each substituted value as its variable. */
function masker(clusters: readonly string[]): (text: string, reach?: Reach) => string {
  // Sorted in full, as builds end in any order.
  const order = ({ value, variable, finder }: Substitution): string => `${1e6 - value.length} ${variable} ${finder}`;
  const all = substitutions()
    .sort((a, b) => (order(a) < order(b) ? -1 : 1))
    .map((each) => ({ ...each, pattern: new RegExp(each.finder, "gi"), isWord: /^[\w.-]+$/.test(each.value) }));
  const known = new Map<string, boolean>();
  const isWritten = (word: string): boolean =>
    cached(known, word, () => [...session().written.values()].some((names) => names().has(word)));
  const replaced = (text: string, some: typeof all): string =>
    some.reduce((rest, { pattern, variable }) => rest.replace(pattern, () => `\${${variable}}`), text);
  const kept = ["\\$\\\\?\\{\\w+", ...clusters.filter((each) => each.includes("/")).map(escapeRegExp)];
  const words = new RegExp(`(${kept.join("|")})|[\\w-]+(?:\\.+[\\w-]+)*`, "g");
  const within = (text: string, reach: Reach): string => {
    const some = all.filter((each) => isSoughtIn(reach, each));
    return replaced(
      text,
      some.filter(({ isWord }) => !isWord),
    ).replace(words, (word, skipped) => {
      const shown = skipped ? word : replaced(word, some);
      return shown === word || (reach !== "value" && isWritten(word)) ? word : shown;
    });
  };
  const inSentence = (text: string): string =>
    mapQuotations(text, (quoted, isName) => within(quoted, isName ? "name" : "value")).replace(PLACES, (place, name) =>
      clusters.includes(place) ? place : within(place, name ? "name" : "path"),
    );
  return (text, reach) => (reach ? within(unmarked(text), reach) : within(inSentence(text), "anywhere"));
}

/** A result with each substituted value as its variable, and without the `others`, for every format to be made from. */
export function withoutSecrets<T>(result: T, others: Iterable<string> = []): T {
  const substituted = new Set(substitutions().flatMap(({ value, reach }) => (reach === "value" ? [] : value)));
  const values = atLeast(SHORTEST.inReport, others).filter((value) => !substituted.has(value));
  const clusters = textsAt(result, "clusters").map((cluster) => cluster.replace(/@.*/, ""));
  const mask: ReturnType<typeof masker> = substitutions().length > 0 ? masker(clusters) : unmarked;
  const walk = (value: unknown, key: string, reach?: Reach): unknown => {
    if (Array.isArray(value)) return value.map((each) => walk(each, key));
    if (typeof value === "object" && value !== null) {
      const isLabels = key === "labels";
      return Object.fromEntries(
        Object.entries(value).map(([name, inner]) =>
          isLabels ? [mask(name), walk(inner, "", "label")] : [name, walk(inner, name, REACH_OF[name])],
        ),
      );
    }
    if (typeof value !== "string" || VERBATIM.test(key)) return value;
    return /^clusters?$/.test(key)
      ? value.replace(/@.*/, (target) => mask(target))
      : masked(mask(value, reach), values);
  };
  return walk(result, "") as T;
}

export function messageOf(error: unknown): string {
  const message = error instanceof Error ? error.message : String(error);
  return /ENOSPC|no space left on device/i.test(message)
    ? "The disk is full, so the check could not finish. Free some space, or point TMPDIR at a larger disk."
    : withoutSecrets(message);
}

/** For an error that goes to another program as it is. */
export function rethrowMasked(error: unknown): never {
  if (error instanceof Error) Object.assign(error, withoutSecrets({ message: error.message, stack: error.stack }));
  throw error;
}
