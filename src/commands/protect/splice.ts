// Edits YAML by splicing text, so that comments and layout stay. The result is parsed again, and dropped unless it is exact.

import { isDeepStrictEqual } from "node:util";
import { get, set } from "es-toolkit/compat";
import { dump } from "js-yaml";
import { isCollection, isMap, isNode, isPair, isScalar, isSeq, parseDocument, type YAMLMap, type YAMLSeq } from "yaml";
import { peekDocuments, toYaml } from "../../model/yaml.ts";

export type Path = readonly (string | number)[];

/**
 * Sets the value at a path, or removes it if there is no `value`. If the path ends in `-`, `value` is a list of items
 * to append.
 */
export interface Change {
  readonly path: Path;
  readonly value?: unknown;
}

type Collection = YAMLMap | YAMLSeq;
type Splice = readonly [start: number, end: number, text: string];

/** An item of a list or a pair of a map, with its place there. */
interface Entry {
  readonly parent: Collection;
  readonly index: number;
  readonly value: unknown;
}

const startOf = (item: unknown): number => (isPair(item) ? startOf(item.key) : (isNode(item) && item.range?.[0]) || 0);

/** The end of its last value, before any comments that follow. */
function endOf(item: unknown): number {
  if (isPair(item)) return endOf(item.value ?? item.key);
  return isCollection(item) && !item.flow ? endOf(item.items.at(-1)) : (isNode(item) && item.range?.[1]) || 0;
}

const lineStart = (text: string, offset: number): number => text.lastIndexOf("\n", offset - 1) + 1;
const lineEnd = (text: string, offset: number): number => text.indexOf("\n", offset - 1) + 1 || text.length;
const columnOf = (text: string, item: unknown): number => startOf(item) - lineStart(text, startOf(item));

/** The entries along a path, as far as it exists. */
function entriesAlong(parent: unknown, [key, ...rest]: Path): Entry[] {
  if (key === undefined || !isCollection(parent)) return [];
  const index = isMap(parent) ? parent.items.findLastIndex((pair) => String(pair.key) === key) : Number(key);
  const item = parent.items[index];
  const value = isPair(item) ? item.value : item;
  return item ? [{ parent, index, value }, ...entriesAlong(value, rest)] : [];
}

function linesAfter(text: string, item: unknown, column: number, value: unknown): Splice {
  const at = lineEnd(text, endOf(item));
  return [at, at, (text[at - 1] === "\n" ? "" : "\n") + toYaml(value).replace(/^(?=.)/gm, " ".repeat(column))];
}

function splicesToSet(text: string, root: unknown, { path, value }: Change): Splice[] {
  const entries = entriesAlong(root, path);
  const last = entries.at(-1);
  const node = last ? last.value : root;
  const rest = path.slice(entries.length).reduceRight((inner, key) => (key === "-" ? inner : { [key]: inner }), value);
  // If the file is written as JSON, write the new value as JSON too.
  const inline = /^\s*(---\s+)?\{\s*"/.test(text)
    ? JSON.stringify(rest)
    : dump(rest, { flowLevel: 0, lineWidth: -1 }).trim();
  if (isCollection(node)) {
    if (!node.flow) return [linesAfter(text, node, columnOf(text, node), rest)];
    const item = node.items.at(-1);
    const at = item ? endOf(item) : startOf(node) + 1;
    const gap = /\n *$/.exec(text.slice(startOf(node), startOf(node.items[0])))?.[0] ?? " ";
    return [[at, at, (item ? `,${gap}` : "") + inline.slice(1, -1)]];
  }
  if (!last || !isScalar(node)) return [];
  if (last.parent.flow || typeof rest !== "object") return [[startOf(node), endOf(node), inline]];
  return [[startOf(node), endOf(node), ""], linesAfter(text, node, columnOf(text, last.parent) + 2, rest)];
}

function spanOf(text: string, { parent, index }: Entry): Splice {
  const [before, item, after] = [index - 1, index, index + 1].map((at) => parent.items[at]);
  if (!parent.flow) {
    const start = isSeq(parent) ? text.lastIndexOf("-", startOf(item) - 1) : startOf(item);
    return [lineStart(text, start), lineEnd(text, endOf(item)), ""];
  }
  // In a flow collection such as [a, b], remove one adjacent comma with the item, but keep any comment on its
  // neighbour.
  const comma = /,\s*$/.exec(before ? text.slice(endOf(before), startOf(item)) : "")?.[0].length ?? 0;
  const next = comma
    ? 0
    : (/^\s*,\s*/.exec(text.slice(endOf(item), after ? startOf(after) : undefined))?.[0].length ?? 0);
  return [startOf(item) - comma, endOf(item) + next, ""];
}

/**
 * Removes an entry, and any maps and lists that this leaves empty, unless they hold a comment. Makes the same change in
 * `data`, which the result is checked against.
 */
function splicesToRemove(text: string, root: unknown, path: Path, data: unknown): Splice[] {
  const entries = entriesAlong(root, path);
  let entry = entries.pop();
  if (!entry || entries.length + 1 < path.length) return [];
  const [start, end] = spanOf(text, entry);
  for (let outer = entries.at(-1); outer && entry.parent.items.length === 1; outer = entries.at(-1)) {
    const [from, to] = spanOf(text, outer);
    const commentBelow = /^ *(?=#)/.exec(text.slice(to))?.[0].length ?? 0;
    if (commentBelow > columnOf(text, outer.parent)) break;
    if (/(^|\s)#/.test(text.slice(from, start) + text.slice(end, to))) break;
    entry = outer;
    entries.pop();
  }
  const above = [0, ...path.slice(0, entries.length)];
  const { parent, index } = entry;
  if (parent.items.length === 1 && !parent.flow) set(data as object, above, null);
  else if (isSeq(parent)) get(data, above)?.splice(index, 1);
  else delete get(data, above)?.[path[entries.length] ?? ""];
  return [spanOf(text, entry)];
}

/**
 * Parses the text with YAML aliases expanded into copies. An edit under an anchor, which also changes its aliases, then
 * fails the comparison in `withChanges`.
 */
const dataOf = (text: string): unknown[] => JSON.parse(JSON.stringify(peekDocuments(text, "")));

/**
 * Applies the changes to one YAML document, and skips any that would alter more than its own path. List later items of
 * a list before earlier ones, since a removal shifts the indices after it.
 */
export function withChanges(text: string, changes: readonly Change[]): string {
  if (changes.length === 0) return text;
  const [root, data] = [parseDocument(text, { uniqueKeys: false }).contents, dataOf(text)];
  const splices = changes.flatMap(({ path, value }) => {
    if (value === undefined) return splicesToRemove(text, root, path, data);
    const list = path.at(-1) === "-" && [0, ...path.slice(0, -1)];
    set(data, list || [0, ...path], list ? [get(data, list) ?? [], value].flat() : value);
    return splicesToSet(text, root, { path, value });
  });
  const newline = text.includes("\r\n") ? "\r\n" : "\n";
  let [result, done] = ["", 0];
  for (const [start, end, addition] of splices.sort(([a], [b]) => a - b)) {
    result += text.slice(done, start) + addition.replaceAll("\n", newline);
    done = end;
  }
  result += text.slice(done);
  if (isDeepStrictEqual(dataOf(result), data)) return result;
  const half = changes.length >> 1;
  return half === 0 ? text : withChanges(withChanges(text, changes.slice(0, half)), changes.slice(half));
}
