// Edits YAML by splicing text, so that comments and layout stay. Each edit is parsed again, and dropped unless it is exact.

import { isDeepStrictEqual } from "node:util";
import { get, set } from "es-toolkit/compat";
import { dump, loadAll } from "js-yaml";
import { peekDocuments, toYaml } from "../model/yaml.ts";

export type Path = readonly (string | number)[];

interface Node {
  start: number;
  end: number;
  value?: unknown;
  children: Node[];
}

/** The nodes of each document that is not empty. A map's children are its keys and values in turn. */
function nodesOf(text: string): Node[] {
  const stack: Node[] = [{ start: 0, end: 0, children: [] }];
  loadAll(text, undefined, {
    json: true,
    listener(event, { position, result }) {
      if (event === "open") {
        const skipped = /^(?:\s|#.*)*/.exec(text.slice(position))?.[0].length ?? 0;
        stack.push({ start: position + skipped, end: position, children: [] });
        return;
      }
      const node = Object.assign(stack.pop() as Node, { end: position, value: result });
      const [only] = node.children;
      // The parser tries each node as a map's first key, which wraps it once more.
      stack.at(-1)?.children.push(node.children.length === 1 && only && only.value === result ? only : node);
    },
  });
  return (stack[0]?.children ?? []).filter(({ value }) => value !== null);
}

/** The node at which an entry starts, and its value. */
function entryOf(node: Node, key: string | number): [Node, Node] | undefined {
  const index =
    typeof key === "number" ? key : node.children.findIndex((child, at) => at % 2 === 0 && child.value === key);
  const [first, value] = [node.children[index], node.children[typeof key === "number" ? index : index + 1]];
  return first && value && [first, value];
}

const isFlow = (text: string, node: Node): boolean => /[[{]/.test(text.charAt(node.start));
const lineStart = (text: string, offset: number): number => text.lastIndexOf("\n", offset - 1) + 1;

/** Where a block ends: after its last line that `belongs`, leaving the comments that follow it. */
function blockEnd(text: string, from: number, belongs: (indent: number, line: string) => boolean): number {
  const [first = "", ...rest] = text.slice(from).split(/(?<=\n)/);
  let [end, offset] = [from + first.length, from + first.length];
  for (const line of rest) {
    offset += line.length;
    if (/^\s*(#|$)/.test(line)) continue;
    if (/^(---|\.\.\.)/.test(line) || !belongs(line.search(/\S/), line.trimStart())) break;
    end = offset;
  }
  return end;
}

function inserted(text: string, node: Node, addition: unknown): string {
  if (isFlow(text, node)) {
    const entry = dump(addition, { flowLevel: 0, lineWidth: -1 }).trim().slice(1, -1);
    const at = text.slice(0, node.end - 1).trimEnd().length;
    return text.slice(0, at) + (/[[{,]/.test(text.charAt(at - 1)) ? entry : `, ${entry}`) + text.slice(at);
  }
  const isList = Array.isArray(node.value);
  const start = isList ? node.start : (node.children[0]?.start ?? node.start);
  const column = start - lineStart(text, start);
  const end = blockEnd(
    text,
    start,
    (indent, line) => indent > column || (indent === column && (!isList || line.startsWith("-"))),
  );
  const newline = text.includes("\r\n") ? "\r\n" : "\n";
  const lines = toYaml(addition)
    .replace(/^(?=.)/gm, " ".repeat(column))
    .replaceAll("\n", newline);
  return text.slice(0, end) + (text.charAt(end - 1) === "\n" ? "" : newline) + lines + text.slice(end);
}

function deleted(text: string, parent: Node, [first, value]: [Node, Node]): string {
  if (isFlow(text, parent)) {
    const before = text.slice(0, first.start);
    const rest = text.slice(text.slice(0, value.end).trimEnd().length);
    return /,\s*$/.test(before) ? before.replace(/,\s*$/, "") + rest : before + rest.replace(/^\s*,\s*/, "");
  }
  const from = lineStart(text, first.start);
  const column = text.slice(from).search(/\S/);
  const ownsItems = first !== value;
  return (
    text.slice(0, from) +
    text.slice(
      blockEnd(
        text,
        from,
        (indent, line) => indent > column || (ownsItems && indent === column && line.startsWith("- ")),
      ),
    )
  );
}

/** The nodes along a path, as far as it exists. */
function along(text: string, document: number, path: Path): Node[] {
  const nodes = nodesOf(text).slice(document, document + 1);
  for (const key of path) {
    const next = nodes[0] && entryOf(nodes.at(-1) as Node, key)?.[1];
    if (!next) break;
    nodes.push(next);
  }
  return nodes;
}

function exactly(
  text: string,
  edit: (body: string) => string | undefined,
  expected: (documents: unknown[]) => void,
): string | undefined {
  const mark = text.startsWith("\ufeff") ? "\ufeff" : "";
  const plain = (body: string): unknown[] => JSON.parse(JSON.stringify(peekDocuments(body, "")));
  const documents = plain(text);
  const result = documents.length > 0 ? edit(text.slice(mark.length)) : undefined;
  if (result === undefined) return undefined;
  expected(documents);
  return isDeepStrictEqual(plain(result), documents) ? mark + result : undefined;
}

/** The text with a value set at the path. A last key of `-` appends to a list. */
export function withValue(text: string, document: number, path: Path, value: unknown): string | undefined {
  const nested = (keys: Path): unknown =>
    keys.reduceRight((inner, key) => (key === "-" ? [inner] : { [key]: inner }), value);
  const edit = (body: string): string | undefined => {
    const nodes = along(body, document, path);
    const [last, parent, depth] = [nodes.at(-1), nodes.at(-2), nodes.length - 1];
    if (!last) return undefined;
    if (typeof last.value === "object" && last.value !== null) return inserted(body, last, nested(path.slice(depth)));
    if (last.value !== null)
      return body.slice(0, last.start) + String(value) + body.slice(body.slice(0, last.end).trimEnd().length);
    const entry = parent && entryOf(parent, path[depth - 1] ?? "");
    return entry && edit(deleted(body, parent, entry));
  };
  return exactly(text, edit, (documents) => {
    const list = path.at(-1) === "-" ? [document, ...path.slice(0, -1)] : undefined;
    set(documents, list ?? [document, ...path], list ? [...(get(documents, list) ?? []), value] : value);
  });
}

/** The text without the entry at the path, and without the maps and lists that this leaves empty. */
export function withoutValue(text: string, document: number, whole: Path): string | undefined {
  let path = whole;
  const edit = (body: string): string | undefined => {
    const nodes = along(body, document, whole);
    if (nodes.length <= whole.length) return undefined;
    while (path.length > 1 && Object.keys(nodes[path.length - 1]?.value ?? {}).length === 1) path = path.slice(0, -1);
    const parent = nodes[path.length - 1] as Node;
    const entry = entryOf(parent, path.at(-1) ?? "");
    return entry && deleted(body, parent, entry);
  };
  return exactly(text, edit, (documents) => {
    const [parent, key] = [get(documents, [document, ...path.slice(0, -1)]), path.at(-1) ?? ""];
    if (Array.isArray(parent)) parent.splice(Number(key), 1);
    else delete parent[key];
  });
}
