import { at, type Fields, fieldsAt, listAt, textAt } from "../../model/fields.ts";
import { isSecret, type KubeObject, referenceFrom, specOf } from "../../model/objects.ts";
import type { Scope } from "../recipe.ts";
import { isEncrypted, sealOf } from "./sops.ts";

export interface Variables {
  readonly values: Readonly<Record<string, string>>;
  /** Some come from an object that only the cluster has, so any other name may be set too. */
  readonly open: boolean;
  readonly secrets: readonly string[];
  /** Stands for the values that are encrypted. */
  readonly sealed: string;
}

/** The same on both sides, distinct for each variable, and valid as a name and as base64. */
function placeholderFor(name: string): string {
  const text = `unknown${Buffer.from(name).toString("hex")}x`;
  return text.padEnd(Math.ceil(text.length / 4) * 4, "x");
}

const PLACEHOLDER = /unknown((?:[3-7][0-9a-f])+)(x{1,3})/g;

export const hasPlaceholder = (text: string): boolean => text.search(PLACEHOLDER) >= 0;

/** Shows placeholders as the variables that they stand for. */
export const revealPlaceholders = (text: string): string =>
  text.replace(PLACEHOLDER, (whole, hex: string) => {
    const name = Buffer.from(hex, "hex").toString();
    const placeholder = placeholderFor(name);
    return /^\w+$/.test(name) && whole.startsWith(placeholder)
      ? `\${${name}}${whole.slice(placeholder.length)}`
      : whole;
  });

/** What the plain forms of substitution make of a text. It serves searches and guesses: flux does the real thing. */
export const expanded = (text: string, values: Fields): string =>
  text.replace(/\$\{(\w+)(?::?[=-]([^}]*))?\}/g, (_, name, fallback = "") => String(at(values, name) ?? fallback));

/** A ConfigMap's or Secret's data, as text. */
export function dataOf(object: KubeObject): Record<string, string> {
  const read = (key: string, decode: boolean): [string, string][] =>
    Object.entries(fieldsAt(object.body, key)).map(([name, raw]) => {
      const value = String(raw ?? "");
      return [
        name,
        decode && !isEncrypted(value) && !hasPlaceholder(value) ? Buffer.from(value, "base64").toString() : value,
      ];
    });
  return Object.fromEntries([...read("data", isSecret(object)), ...read("stringData", false)]);
}

/** What the controller would substitute. `flux build` loads no `substituteFrom`, so we do. */
export function variablesOf(kustomization: KubeObject, scope: Scope): Variables {
  const { postBuild } = specOf(kustomization);
  const given = scope.variables;
  const values: Record<string, string> = {};
  const secrets: string[] = [];
  let sealed = "";
  let open = false;
  for (const entry of listAt(postBuild, "substituteFrom")) {
    const ref = { ...referenceFrom(kustomization, entry, ""), namespace: kustomization.namespace };
    const found = scope.find(ref);
    // A required one that leaves Git freezes its users, unless an operator now makes it: its values hold either way.
    const dropped = found?.gone && at(entry, "optional") === true;
    if (!found || dropped) {
      open ||= !found || isSecret(ref);
      continue;
    }
    sealed += sealOf(found.object);
    for (const [name, value] of Object.entries(dataOf(found.object))) {
      values[name] = isEncrypted(value) ? textAt(given, name) || placeholderFor(name) : value;
      if (isSecret(ref)) secrets.push(value);
    }
  }
  const inline = Object.entries(fieldsAt(postBuild, "substitute")).map(([name, value]) => [name, String(value ?? "")]);
  return { values: { ...(open ? given : {}), ...values, ...Object.fromEntries(inline) }, open, secrets, sealed };
}

/** The values, with a placeholder for each unknown name in the texts that some use gives no default. */
export function withPlaceholders({ values, open }: Variables, texts: readonly string[]): Record<string, string> {
  if (!open) return values;
  const uses = texts.flatMap((text) => [...text.matchAll(/\$\{([_a-zA-Z]\w*)(?!\w|:?[=-])/g)]);
  // flux substitutes only if there is at least one variable.
  const names = ["_", ...uses.map(([, name = ""]) => name)];
  return { ...Object.fromEntries(names.map((name) => [name, placeholderFor(name)])), ...values };
}
