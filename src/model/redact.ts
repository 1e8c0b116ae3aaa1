const SECRET_FILE = /kind:\s*["']?Secret\b|secretGenerator/;
const SHORTEST_VALUE = 4;

/** Values that may be a Secret's. It goes by lines, since a file that fails to build may not parse. */
export function secretValuesIn(text: string): string[] {
  if (!SECRET_FILE.test(text)) return [];
  const blocks = text.matchAll(/^([ -]*)(?:data|stringData|literals):(.*(?:\r?\n(?:\1[ \t-].*|(?=\r?\n)))*)/gm);
  return [...blocks].flatMap(([, , block = ""]) => valuesOfLines(block));
}

/** The value of each `key: value` or `key=value` line, and each other line whole. */
export const valuesOfLines = (text: string): string[] =>
  text
    .split("\n")
    .map((line) => line.replace(/^[\s{-]*["']?[\w.-]+["']?(: |=)/, "").replace(/^[\s"'[{]+|[\s"'}\],]+$/g, ""))
    // YAML takes a password that starts with * for an alias, and its error quotes the rest.
    .flatMap((value) => [
      value,
      /^[*&!]+([\w-]+)/.exec(value)?.[1] ?? "",
      ...value.split(/[\s"',{}[\]]+/).filter((word) => word.length >= 8),
    ]);

/** A tool's message without the given values, and without the data that Go prints of an object it cannot decode. */
export function redact(message: string, secrets: Iterable<string>): string {
  const values = [...new Set(secrets)].filter((value) => value.length >= SHORTEST_VALUE && message.includes(value));
  return values
    .sort((a, b) => b.length - a.length)
    .reduce((text, value) => text.replaceAll(value, "***"), message)
    .replace(/(!!\w+ )`[^`]*`/g, "$1`***`")
    .replace(/(unknown anchor ')[^']*/g, "$1***")
    .replace(/(map\[string\]interface ?\{\}\{|map\[(?:data|stringData|apiVersion):|\{"apiVersion").*/s, "***");
}

/** A report without these values in any of its texts. A short one would match plain words. */
export function withoutSecrets<T>(value: T, secrets: Iterable<string>): T {
  const long = [...secrets].map((each) => each.trim()).filter((each) => each.length >= 8);
  const masked = (text: string): string => long.reduce((rest, secret) => rest.replaceAll(secret, "***"), text);
  return long.length === 0
    ? value
    : JSON.parse(JSON.stringify(value), (_, each) => (typeof each === "string" ? masked(each) : each));
}
