import { dataOf, isEncrypted } from "../flux/build/variables.ts";
import type { Scope } from "../flux/recipe.ts";
import { valuesOfLines } from "../flux/redact.ts";
import { at, type Fields, fieldsAt, listAt, mergeFields, textAt } from "../model/fields.ts";
import { idOf, isSecret, type KubeObject, referenceFrom, specOf } from "../model/objects.ts";
import { peekDocuments } from "../model/yaml.ts";

export interface Values {
  readonly merged: Fields;
  /** `targetPath` entries, for helm's own `--set` parser. They win over the rest. */
  readonly sets: readonly string[];
  /** Why some values may be missing. */
  readonly hidden: readonly string[];
  readonly secrets: readonly string[];
}

/** Stands in for one secret value, such as a password, which a chart often requires and rarely branches on. */
const UNKNOWN_VALUE = "unknown";

/** `valuesFrom` in order, and then `spec.values`. */
export function valuesOf(release: KubeObject, scope: Scope): Values {
  let merged: Fields = {};
  const [sets, hidden, secrets]: [string[], string[], string[]] = [[], [], []];
  for (const entry of listAt(specOf(release), "valuesFrom")) {
    const ref = { ...referenceFrom(release, entry, ""), namespace: release.namespace };
    const found = scope.find(ref);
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
      // As in helm-controller, quotes make it a string.
      const [, , quoted] = (known && /^(["'])(.*)\1$/s.exec(text)) || [];
      sets.push(
        quoted === undefined
          ? `--set=${targetPath}=${known ? text : UNKNOWN_VALUE}`
          : `--set-string=${targetPath}=${quoted}`,
      );
    } else if (known) {
      merged = mergeFields(merged, fieldsAt(peekDocuments(text, idOf(ref))[0]));
    } else {
      hidden.push(`its values from ${idOf(ref)} are ${text === undefined ? "not in Git" : "encrypted"}`);
    }
  }
  return { merged: mergeFields(merged, fieldsAt(specOf(release), "values")), sets, hidden, secrets };
}
