// Which texts of a file are secret. A file that fails to build may not parse, so this also goes by lines.

import { at, fieldsAt, isFields, textAt } from "./fields.ts";
import { peekDocuments } from "./yaml.ts";

const MAY_HOLD_SECRETS = /\bSecret\b|secretGenerator|stringData|\/data\b/i;
const SECRET_PATH = /^\/(data|stringData)\b/;
const IDENTITY_LINE = /^[\s-]*(apiVersion|kind|name|namespace|op|path): *[^\s,]*\s*$|^[\s-]*\w+:\s*[|>]?-?\s*$/gm;

/** Each line, its value if it is `key: value` or `key=value`, and its longer words, since an error can quote any part. */
export const valuesOfLines = (text: string): string[] =>
  text.split("\n").flatMap((line) => {
    const value = line.replace(/^[\s{-]*["']?[\w.-]+["']?(: |=)/, "").replace(/^[\s"'[{]+|[\s"'}\],]+$/g, "");
    // YAML takes a password that starts with * for an alias, and its error quotes the rest.
    const alias = /^[*&!]+([\w-]+)/.exec(value)?.[1] ?? "";
    return [
      line.trim(),
      value,
      value.replace(/["']?\s+#.*/, ""),
      alias,
      ...value.split(/[\s"',:={}[\]]+/).filter((word) => word.length >= 8),
    ];
  });

/**
 * Every text below a value. A password written as `{abc}` parses as a map with the key `abc`, so a key with no value
 * counts too.
 */
export const leavesOf = (value: unknown): string[] =>
  typeof value === "object"
    ? Object.entries(value ?? {}).flatMap(([key, inner]) => (inner === null ? [key] : leavesOf(inner)))
    : valuesOfLines(String(value ?? ""));

function secretsOf(value: unknown, depth: number): string[] {
  // An inline patch is a file within a file.
  if (typeof value === "string") return /\n|: |":/.test(value) && depth < 4 ? secretValuesIn(value, depth + 1) : [];
  if (typeof value !== "object" || value === null) return [];
  const generators = Object.entries(value).flatMap(([key, inner]) => (/^secretGenerator$/i.test(key) ? inner : []));
  const kind = textAt(value, "kind");
  const own = [
    at(value, "stringData"),
    kind === "Secret" ? at(value, "data") : undefined,
    SECRET_PATH.test(textAt(value, "path")) ? at(value, "value") : undefined,
    ...[...generators, ...(kind === "SecretGenerator" ? [value] : [])].map((each) =>
      isFields(each) ? each.literals : each,
    ),
  ];
  const encoded = kind === "Secret" ? Object.values(fieldsAt(value, "data")) : [];
  return [
    ...own.flatMap(leavesOf),
    ...encoded.flatMap((each) => leavesOf(Buffer.from(String(each), "base64").toString())),
    ...Object.values(value).flatMap((inner) => secretsOf(inner, depth)),
  ];
}

/** The values of Secrets, of their generators and of patches on them. */
export function secretValuesIn(text: string, depth = 0): string[] {
  return text.split(/^---/m).flatMap((part) => {
    if (!MAY_HOLD_SECRETS.test(part)) return [];
    const [document] = peekDocuments(part, "A file with secrets");
    return typeof document === "object" ? secretsOf(document, depth) : valuesOfLines(part.replace(IDENTITY_LINE, ""));
  });
}
