// Takes secrets out of everything that the guard prints. There are two ways of hiding one:
// - `quote` is for the error output of flux, helm or git. It replaces each secret with ***.
// - `withoutSecrets` is for our own results and messages. Where a Secret's value was substituted into a manifest, it
//   shows the variable instead, as in `db-${TENANT}`, so that the reader can still tell which object is meant.

import { escapeRegExp, once, uniq } from "es-toolkit";
import { cached } from "../model/collections.ts";
import { textsAt } from "../model/fields.ts";
import { mapQuotations, unmarked } from "../model/quoting.ts";
import type { Reach, Substitution } from "../model/substitutions.ts";
import { clip, oneLine } from "../model/text.ts";
import { session } from "./session.ts";

const MASK = "***";

/**
 * The length from which a secret is replaced with ***. Masking a shorter one would blank out ordinary words too. The
 * less likely a text is to hold the secret, the longer the secret has to be.
 */
const SHORTEST = {
  /** In the error of the very build that was given the secret. */
  own: 4,
  /** In any other program's error. */
  known: 6,
  /** Anywhere in a report. */
  inReport: 8,
} as const;

/**
 * The places in which errors of flux and helm repeat their input. That may be part of a Secret that we never saw as a
 * value, so it is always masked. The first group of each pattern is the text to keep.
 */
const ECHOED_INPUT: readonly RegExp[] = [
  // cannot unmarshal !!str `hunter2`
  /(!!\w+ `)[^`]*/g,
  // YAML takes a value that starts with * for a reference to an anchor.
  /(unknown anchor ')[^']*/g,
  // Helm takes what follows a comma in a value for another key.
  /(key (?:map )?")[^"]*(?=" has no value)/g,
  // kustomize prints a whole patch that it cannot apply.
  /(\[patch: ")(?:[^"\\]|\\.)*/g,
  // Bytes, as Go prints them: [104 117 110 116] or {0x68, 0x75, 0x6e, 0x74}.
  /(\[)\d{1,3}(?: \d{1,3}){3,}/g,
  /(\{)0x\w\w?(?:, 0x\w\w?){3,}/g,
  // A whole object, as a Go map or as JSON. We cannot tell where it ends, so the rest of the text goes too.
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

/** Replaces the longest value first. Otherwise masking `pass` would leave the end of `password1` in sight. */
const masked = (text: string, values: readonly string[]): string =>
  values
    .filter((value) => text.includes(value))
    .sort((a, b) => b.length - a.length)
    .reduce((rest, value) => rest.replaceAll(value, MASK), text);

/**
 * Registers secrets that any program of this call might print. For example, a value that is substituted into a child
 * Kustomization's spec can turn up in the error of the child's build.
 */
export function keepSecret(values: Iterable<string>): void {
  for (const value of values) session().secrets.add(value);
}

/**
 * Makes a program's output fit to show in an error: one line, of at most `length` characters, with secrets masked.
 * `own` are the secrets that this run of the program was given. Masking comes before cutting, because half a secret
 * would no longer be recognised.
 */
export function quote(words: string, length: number, own: Iterable<string> = []): string {
  const values = uniq([...atLeast(SHORTEST.own, own), ...atLeast(SHORTEST.known, session().secrets)]).flatMap(
    spellingsOf,
  );
  const bare = ECHOED_INPUT.reduce((text, pattern) => text.replace(pattern, `$1${MASK}`), words);
  return clip(oneLine(masked(bare, values)), length);
}

/** Registers the values of Secrets that were substituted, so that `withoutSecrets` can show their variables instead. */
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

/**
 * The keys of a result whose values are never masked. They hold our own fixed words, or kinds, commits, paths and diffs
 * that other programs act on, and that masking would break.
 */
const UNMASKED_KEYS =
  /^(verdict|rule|level|fate|cause|move|change|language|setting|failOn|kind|group|apiVersion|files?|directory|diff|commit|base|head|id|time|since)$/;
/** What the text under each key of a result is. Text under any other key is treated as a sentence. */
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
/**
 * Finds the names and paths in a sentence or a command. The first group is a name: it follows `Kind/`, `namespace ` or
 * `@`. The second is a path: it follows `./` or `path, `.
 */
const NAMES_AND_PATHS = /((?<=\b[A-Z][\w.-]+\/|\bnamespace '?|@)[^\s,']+)|((?<=\.\/|\bpath, )[^\s,']+)/g;

/**
 * Whether to look for a substituted value in this kind of text. A plain word such as `data` is looked for only in the
 * kind of text that it was substituted into, in quoted values, and in labels. Elsewhere it would match by chance.
 */
const isSoughtIn = (place: Reach, { reach }: Substitution): boolean =>
  reach === place || reach === "anywhere" || place === "value" || (place === "label" && reach !== "path");

/** Shows each substituted value in a text as its `${variable}`. Without a `reach`, the text is taken for a sentence. */
type Mask = (text: string, reach?: Reach) => string;

function maskFor(clusters: readonly string[]): Mask {
  // The longest value comes first, as it may contain a shorter one. Ties are broken too: builds finish in any order,
  // and the report must be the same on every run.
  const sortKey = ({ value, variable, finder }: Substitution): string => `${1e6 - value.length} ${variable} ${finder}`;
  const all = substitutions()
    .sort((a, b) => (sortKey(a) < sortKey(b) ? -1 : 1))
    .map((each) => ({ ...each, pattern: new RegExp(each.finder, "gi"), isWord: /^[\w.-]+$/.test(each.value) }));
  const withVariables = (text: string, sought: typeof all): string =>
    sought.reduce((rest, { pattern, variable }) => rest.replace(pattern, () => `\${${variable}}`), text);

  const writtenWords = new Map<string, boolean>();
  const isWrittenInGit = (word: string): boolean =>
    cached(writtenWords, word, () => [...session().written.values()].some((names) => names().has(word)));

  // The first group matches what must stay as it is: a `${VARIABLE` that is already there, or a cluster's path.
  const exempt = ["\\$\\\\?\\{\\w+", ...clusters.filter((each) => each.includes("/")).map(escapeRegExp)];
  const words = new RegExp(`(${exempt.join("|")})|[\\w-]+(?:\\.+[\\w-]+)*`, "g");

  function maskAs(text: string, reach: Reach): string {
    const sought = all.filter((each) => isSoughtIn(reach, each));
    // A value such as a URL spans several words, so it has to be replaced before the text is taken word by word.
    const spanningWords = sought.filter(({ isWord }) => !isWord);
    return withVariables(text, spanningWords).replace(words, (word, isExempt) => {
      if (isExempt) return word;
      const shown = withVariables(word, sought);
      return shown === word || (reach !== "value" && isWrittenInGit(word)) ? word : shown;
    });
  }

  function maskSentence(text: string): string {
    const quotationsMasked = mapQuotations(text, (quoted, isName) => maskAs(quoted, isName ? "name" : "value"));
    const namesMasked = quotationsMasked.replace(NAMES_AND_PATHS, (found, isName) =>
      clusters.includes(found) ? found : maskAs(found, isName ? "name" : "path"),
    );
    return maskAs(namesMasked, "anywhere");
  }

  return (text, reach) => (reach ? maskAs(unmarked(text), reach) : maskSentence(text));
}

/**
 * Copies a result or a message, with each substituted value shown as its variable, and each of the `others` as ***.
 * Every format is rendered from such a copy, so no renderer has to know about secrets.
 */
export function withoutSecrets<T>(result: T, others: Iterable<string> = []): T {
  const substituted = new Set(substitutions().flatMap(({ value, reach }) => (reach === "value" ? [] : value)));
  const starred = atLeast(SHORTEST.inReport, others).filter((value) => !substituted.has(value));
  const clusters = textsAt(result, "clusters").map((cluster) => cluster.replace(/@.*/, ""));
  const mask: Mask = substitutions().length > 0 ? maskFor(clusters) : unmarked;
  const walk = (value: unknown, key: string, reach?: Reach): unknown => {
    if (Array.isArray(value)) return value.map((each) => walk(each, key));
    if (typeof value === "object" && value !== null) {
      // The keys of labels come from a manifest, so they are masked too.
      const isLabels = key === "labels";
      return Object.fromEntries(
        Object.entries(value).map(([name, inner]) =>
          isLabels ? [mask(name), walk(inner, "", "label")] : [name, walk(inner, name, REACH_OF[name])],
        ),
      );
    }
    if (typeof value !== "string" || UNMASKED_KEYS.test(key)) return value;
    // A remote cluster is named HOME@TARGET. Only the target, which comes from an owner's kubeConfig, is masked.
    if (key === "cluster" || key === "clusters") return value.replace(/@.*/, (target) => mask(target));
    return masked(mask(value, reach), starred);
  };
  return walk(result, "") as T;
}

/** The message of anything that was thrown, with substituted values shown as their variables. */
export function messageOf(error: unknown): string {
  const message = error instanceof Error ? error.message : String(error);
  return /ENOSPC|no space left on device/i.test(message)
    ? "The disk is full, so the check could not finish. Free some space, or point TMPDIR at a larger disk."
    : withoutSecrets(message);
}

/**
 * Masks an error's message and stack, and throws it again. Use it where other code, such as the MCP SDK, will print it.
 */
export function rethrowMasked(error: unknown): never {
  if (error instanceof Error) Object.assign(error, withoutSecrets({ message: error.message, stack: error.stack }));
  throw error;
}
