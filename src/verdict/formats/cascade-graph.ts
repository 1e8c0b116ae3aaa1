import { uniqBy } from "es-toolkit";
import { groupBy } from "../../model/collections.ts";
import { idOf } from "../../model/objects.ts";
import { clip, plural } from "../../model/text.ts";
import type { JudgedRemoval } from "../verdict.ts";

const MOST_EDGES = 24;

/** Mermaid reads `#35;` as a character, so no name can end its label. */
const label = (text: string): string =>
  `"${clip(text, 80).replace(/[^\w ./-]/gu, (character) => `#${character.codePointAt(0)};`)}"`;

/** A Mermaid graph of what takes what along, or "" where nothing cascades. */
export function cascadeGraph(removals: readonly JudgedRemoval[]): string {
  const counted = uniqBy(
    removals.filter((removal) => removal.counted),
    idOf,
  );
  const taken = groupBy(counted, ({ takenBy }) => (takenBy ? idOf(takenBy) : ""));
  const starts = (taken.get("") ?? []).filter((removal) => taken.has(idOf(removal)));
  if (starts.length === 0) return "";

  const nodes = new Map<string, string>();
  const node = (key: string, text: string, style = ""): string => {
    const known = nodes.get(key);
    if (known) return known;
    nodes.set(key, `n${nodes.size}`);
    return `${nodes.get(key)}[${label(text)}]${style}`;
  };
  const objectNode = (removal: JudgedRemoval): string =>
    node(idOf(removal), idOf(removal), removal.irreplaceable ? ":::lost" : "");

  const edges: string[] = [];
  const queue = starts.slice(0, MOST_EDGES / 3);
  for (const start of queue) {
    edges.push(`${node(idOf(start.owner), idOf(start.owner))} -->|removes| ${objectNode(start)}`);
  }
  for (const from of queue) {
    const all = taken.get(idOf(from)) ?? [];
    const notable = all
      .filter((removal) => removal.irreplaceable || taken.has(idOf(removal)))
      .slice(0, Math.max(0, Math.min(5, MOST_EDGES - edges.length)));
    for (const removal of notable) edges.push(`${objectNode(from)} --> ${objectNode(removal)}`);
    queue.push(...notable);
    const rest = all.length - notable.length;
    const text = plural(rest, notable.length > 0 ? "other object" : "object");
    if (rest > 0) edges.push(`${objectNode(from)} --> ${node(`${idOf(from)} rest`, text)}`);
  }
  return ["flowchart LR", ...edges, "classDef lost stroke:#cf222e,stroke-width:3px"].join("\n  ");
}
