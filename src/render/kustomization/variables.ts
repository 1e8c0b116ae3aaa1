import { isDeepStrictEqual } from "node:util";
import { dataOf } from "../../model/data.ts";
import { at, fieldsAt, listAt, textAt } from "../../model/fields.ts";
import { idOf, isSecret, referenceFrom } from "../../model/objects.ts";
import { placeholderFor } from "../../model/placeholders.ts";
import { valuesOfLines } from "../../model/secret-values.ts";
import { isEncrypted, sealOf } from "../../model/sops.ts";
import { keepSecret } from "../../secrets.ts";
import type { Reads } from "../reads.ts";

export interface Variables {
  readonly values: Readonly<Record<string, string>>;
  /** Some come from an object that only the cluster has, so any other name may be set too. */
  readonly open: boolean;
  readonly secrets: readonly string[];
  /** Stands for the values that are encrypted. */
  readonly sealed: string;
}

/** What the controller would substitute. `flux build` loads no `substituteFrom`, so we do. */
export function variablesOf(postBuild: unknown, reads: Reads): Variables {
  const given = reads.ask((world) => world.variables, isDeepStrictEqual);
  const values: Record<string, string> = {};
  const secrets: string[] = [];
  let sealed = "";
  let open = false;
  for (const entry of listAt(postBuild, "substituteFrom")) {
    const ref = { ...referenceFrom(reads.owner, entry, ""), namespace: reads.owner.namespace };
    const found = reads.locate(ref);
    // A required one that leaves Git freezes its users, unless an operator now makes it: its values hold either way.
    const dropped = found?.gone && at(entry, "optional") === true;
    if (!found || dropped) {
      if (!found) reads.unreadable(`variables from ${idOf(ref)}`);
      open ||= !found || isSecret(ref);
      continue;
    }
    sealed += sealOf(found.object);
    for (const [name, value] of Object.entries(dataOf(found.object))) {
      values[name] = isEncrypted(value) ? textAt(given, name) || placeholderFor(name) : value;
      if (isSecret(ref) && !isEncrypted(value)) secrets.push(value, ...valuesOfLines(value));
    }
  }
  keepSecret(secrets);
  const inline = Object.entries(fieldsAt(postBuild, "substitute")).map(([name, value]) => [name, String(value ?? "")]);
  return { values: { ...(open ? given : {}), ...values, ...Object.fromEntries(inline) }, open, secrets, sealed };
}

/** The values, with a placeholder for each unknown name in the texts that some use gives no default. */
export function withPlaceholders({ values, open }: Variables, texts: readonly string[]): Record<string, string> {
  if (!open) return values;
  const uses = texts.flatMap((text) => [...text.matchAll(/\$\{([_a-zA-Z]\w*)(?!\w|:?[=-])/g)]);
  const names = uses.map(([, name = ""]) => name);
  return { ...Object.fromEntries(names.map((name) => [name, placeholderFor(name)])), ...values };
}
