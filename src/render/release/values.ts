import { dataOf } from "../../model/data.ts";
import { at, type Fields, fieldsAt, listAt, mergeFields, textAt } from "../../model/fields.ts";
import { idOf, isSecret, referenceFrom } from "../../model/objects.ts";
import { valuesOfLines } from "../../model/redact.ts";
import { isEncrypted, sealOf } from "../../model/sops.ts";
import { peekDocuments, toYaml } from "../../model/yaml.ts";
import type { Reads } from "../reads.ts";

export interface Values {
  /** The documents in order, as they are written: helm reads `no` and `off` as false, and we would not. */
  readonly layers: readonly string[];
  /** Stands for what the layers say, whatever their layout and comments. */
  readonly content: unknown;
  /** `targetPath` entries, for helm's own `--set` parser. They win over the rest. */
  readonly sets: readonly string[];
  /** Why some values may be missing. */
  readonly hidden: readonly string[];
  readonly secrets: readonly string[];
}

/** Stands in for one secret value, such as a password, which a chart often requires and rarely branches on. */
const UNKNOWN_VALUE = "unknown";

/** A `targetPath` beats inline values only where it reaches into their own maps, which it does not from these two. */
function inlineWins(targetPath: string, inline: Fields, earlier: Fields): boolean {
  const [top = "", ...rest] = targetPath.split(".");
  return at(inline, top, ...rest) !== undefined && (rest.length === 0 || at(earlier, top) !== undefined);
}

/** `valuesFrom` in order, and then `spec.values`. */
export function valuesOf(spec: Fields, reads: Reads): Values {
  const inline = fieldsAt(spec, "values");
  let merged: Fields = {};
  const unread: unknown[] = [];
  const [layers, sets, hidden, secrets]: [string[], string[], string[], string[]] = [[], [], [], []];
  for (const entry of listAt(spec, "valuesFrom")) {
    const ref = { ...referenceFrom(reads.owner, entry, ""), namespace: reads.owner.namespace };
    const found = reads.locate(ref);
    const optional = at(entry, "optional") === true;
    const text =
      found && !(found.gone && optional)
        ? dataOf(found.object)[textAt(entry, "valuesKey") || "values.yaml"]
        : undefined;
    const known = text !== undefined && !isEncrypted(text);
    const targetPath = textAt(entry, "targetPath");
    if (known && isSecret(ref)) secrets.push(text, ...valuesOfLines(text));
    if (text === undefined && optional) continue;

    if (targetPath) {
      if (inlineWins(targetPath, inline, merged)) continue;
      // As in helm-controller, quotes make it a string.
      const [, , quoted] = (known && /^(["'])(.*)\1$/s.exec(text)) || [];
      sets.push(
        quoted === undefined
          ? `--set=${targetPath}=${known ? text : UNKNOWN_VALUE}`
          : `--set-string=${targetPath}=${quoted}`,
      );
    } else if (known) {
      const [document] = peekDocuments(text, idOf(ref), "helm");
      layers.push(text);
      merged = mergeFields(merged, fieldsAt(document));
      if (document === undefined) unread.push(text);
    } else {
      unread.push(found && sealOf(found.object));
      hidden.push(`its values from ${idOf(ref)} are ${text === undefined ? "not in Git" : "encrypted"}`);
    }
  }
  return { layers: [...layers, toYaml(inline)], content: [mergeFields(merged, inline), unread], sets, hidden, secrets };
}
