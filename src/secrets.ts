// The one place at which words that may hold a secret become fit to print.
import { uniq } from "es-toolkit";
import { session } from "./session.ts";
import { clip, oneLine } from "./text.ts";

const MASK = "***";

/** A shorter value would match plain words. The further a message is from the value's own build, the longer it has to be. */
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

/** A report without these values in any of its texts, its objects' names included. */
export function withoutSecrets<T>(report: T, secrets: Iterable<string>): T {
  const values = atLeast(SHORTEST.inReport, secrets);
  return JSON.parse(JSON.stringify(report), (_, each) => (typeof each === "string" ? masked(each, values) : each));
}
