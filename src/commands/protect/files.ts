// Applies placements to a file. Each YAML document is edited on its own, so that a file with thousands is not parsed
// again for every edit.

import { isUtf8 } from "node:buffer";
import { uniqBy } from "es-toolkit";
import { groupBy } from "../../model/collections.ts";
import { at, listAt } from "../../model/fields.ts";
import { NO_PRUNE } from "../../model/protections.ts";
import { peekDocuments } from "../../model/yaml.ts";
import { documentsOf } from "../../system/git/manifests.ts";
import { bytesOf, type TreeFile } from "../../system/git/trees.ts";
import type { Placement } from "./candidates.ts";
import { type Change, withChanges } from "./splice.ts";

/**
 * Why this file must not be edited, if so. SOPS's MAC also covers unencrypted values, so adding an annotation would
 * make decryption fail.
 */
export function whyUneditable(file: TreeFile): string | undefined {
  if (!isUtf8(bytesOf(file))) return "is not in UTF-8";
  return documentsOf(file).some((each) => at(each, "sops", "mac")) ? "is encrypted with SOPS" : undefined;
}

// Normalises a patch so that --undo can find it. We write a JSON patch that either creates a list or appends to it with
// `/-`. Once it is applied the list exists either way, so both forms must compare as equal.
const wording = (item: unknown): string => JSON.stringify(item).replace(/\\+n|[\s-]|\/(?=-)/g, "");

function changesFor(document: unknown, placements: readonly Placement[], undo: boolean): Change[] {
  return [...groupBy(placements, ({ path }) => JSON.stringify(path)).values()].flatMap((group): Change[] => {
    const { path, value } = group[0];
    // A Kustomization without `prune` is invalid, so that is turned back on and not taken out.
    if (undo && path.at(-1) === NO_PRUNE.key) return [{ path, value: true }];
    if (path.at(-1) !== "-") {
      const asLabel = path.map((key) => (key === "annotations" ? "labels" : key));
      return undo ? uniqBy([path, asLabel], String).map((each) => ({ path: each })) : [{ path, value }];
    }
    const items = new Map(group.map((each) => [undo ? wording(each.value) : JSON.stringify(each.value), each.value]));
    if (!undo) return [{ path, value: [...items.values()] }];
    const list = path.slice(0, -1);
    return listAt(document, ...list.map(String))
      .flatMap((item, index) => (items.has(wording(item)) ? { path: [...list, index] } : []))
      .reverse();
  });
}

/** The file's text with the placements made, or with `undo` taken out again. One that cannot be made exactly is left out. */
export function textWith(text: string, placements: readonly Placement[], undo: boolean): string {
  const byDocument = groupBy(placements, ({ document }) => String(document));
  let count = 0;
  const parts = text.split(/(?<=^\ufeff)|(?<=\n)(?=---\s)/).map((part) => {
    const documents = peekDocuments(part, "");
    const own = documents.length === 1 && byDocument.get(String(count));
    count += documents.length;
    return own ? withChanges(part, changesFor(documents[0], own, undo)) : part;
  });
  return count === peekDocuments(text, "").length ? parts.join("") : text;
}
