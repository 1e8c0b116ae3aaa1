// Guesses, from the text of past files, at the commits that left data behind or deleted it. They only add to a report,
// and a wrong guess costs time.

import { escapeRegExp } from "es-toolkit";
import { cached } from "../../model/collections.ts";
import { isKustomizationFile } from "../../model/paths.ts";
import { MAY_PROTECT } from "../../model/protections.ts";
import { oneLine } from "../../model/text.ts";
import { isLoaded, mayHold, type TreeFile, textOf } from "../../system/git/trees.ts";
import { type Departure, departuresOf, type Past } from "./departures.ts";

const IDENTITY = /\b(kind|name|namespace|targetNamespace|releaseName)"?:.*/g;
const PLAIN_IDENTITY = /^(kind| {2}(name|namespace|targetNamespace|releaseName)):.*/gm;

/** The lines that make or name objects. Two documents can have the same line, so each is numbered. */
function identitiesIn(file: TreeFile): string[] {
  const text = isLoaded(file) && !isKustomizationFile(file.path) ? textOf(file) : "";
  const isPlain = /^ {2}name:/m.test(text) && !/^items:/m.test(text);
  const counts = new Map<string, number>();
  return (text.match(isPlain ? PLAIN_IDENTITY : IDENTITY) ?? [])
    .map(oneLine)
    .map((line) => `${line} ${counts.set(line, (counts.get(line) ?? 0) + 1).get(line)}`);
}

/** Tells whether a file has one of these words in its path or its text. */
export function spelling(words: readonly string[]): (file: TreeFile) => boolean {
  const word = new RegExp(String.raw`(?<![\w-])(${words.map(escapeRegExp).join("|")})(?![\w-])`);
  return (file) =>
    words.some((each) => file.path.includes(each) || file.reader.holds(file, each)) &&
    (word.test(file.path) || word.test(textOf(file)));
}

/** The commits that took something out of such files. */
export const droppedFrom = (past: Past, isSought: (file: TreeFile) => boolean): Departure[] =>
  departuresOf(past, (file) => (isSought(file) ? identitiesIn(file) : [])).departures;

/** These values keep nothing. `ssa: IfNotPresent` is on every app's volume in repositories that use VolSync. */
const STILL_DELETED = /deletionPolicy: *(Wait|Delete|Mirror)\w*|\/ssa: *["']?(IfNotPresent|Merge|Override)/gi;

/**
 * Whether a document may keep objects in the cluster after they leave Git. Namespaces and CRDs are skipped: neither can
 * be left inside a Namespace, and the schemas of Flux's CRDs mention every protection.
 */
const isProtecting = (text: string): boolean =>
  (MAY_PROTECT.test(text.replace(STILL_DELETED, "")) || /^ {2}suspend: *true/m.test(text)) &&
  !/^kind: (Namespace|CustomResourceDefinition)\b/m.test(text);

const protecting = new WeakMap<TreeFile, boolean>();

const protects = (file: TreeFile): boolean =>
  cached(protecting, file, () => isLoaded(file) && textOf(file).split(/^---/m).some(isProtecting));

/** Whether something may have kept what departed in the cluster. A chart can tell Helm to keep an object. */
export const mayHaveStayed = ({ file, above, patches }: Departure, chartsAreSeen: boolean): boolean =>
  (chartsAreSeen && mayHold(file, "HelmRelease")) || [file, ...above, ...patches].some(protects);
