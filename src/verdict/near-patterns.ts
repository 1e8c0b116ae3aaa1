// Finds patterns in the policy that are probably typos.
import { uniq } from "es-toolkit";
import type { Plan, Removal } from "../engine/plan/types.ts";
import { matchesGlob } from "../model/glob.ts";
import { matchesPattern } from "./patterns.ts";
import type { Pattern, Policy } from "./schema.ts";
import { settingsOf } from "./settings.ts";

export const patternText = (pattern: Pattern): string =>
  typeof pattern === "string" ? pattern : JSON.stringify(pattern);

export const hazardPatterns = ({ hazards = [] }: Policy): string[] => hazards.map(({ match }) => match);

/** Whether a glob has the shape Kind/namespace/name or Kind/name, with characters that those parts can have. */
function canNameObject(glob: string): boolean {
  // Reduce variables to a letter, and braces, classes and groups to wildcards, so that only the shape is left.
  const plain = glob
    .replace(/\$\\?\{\w+\\?\}/g, "x")
    .replace(/\{.*?\}+|\[.*?\]+|\(.*?\)+/g, (group) => (group.includes("/") ? "**" : "*"));
  const parts = plain.replace(/^\.\/|\\/g, "").split("/");
  const [kind = "", name = ""] = [parts[0], parts.at(-1)];
  const fixed = parts.filter((part) => part !== "**").length;
  // Only the kinds of RBAC take nearly any text for a name.
  const isName = /role/i.test(kind) ? /^\S(.*\S)?$/.test(name) : /^[\w.:@+=*?-]+$/.test(name);
  const isShaped = fixed <= 3 && (parts.length > 1 || plain.includes("**"));
  return (
    plain.includes("|") ||
    (isShaped && isName && /^[\w*?-]+$/.test(kind) && parts.slice(1, -1).every((part) => /^[\w*?~-]+$/.test(part)))
  );
}

function canMatch(pattern: Pattern): boolean {
  if (typeof pattern !== "string")
    return Object.entries(pattern.labels)
      .flat()
      .every((text) => /^[\w./${}-]*$/.test(text));
  // Slips that no object matches: typographic quotes, a leading quote or !, and two patterns with a space between them.
  if (/[‘-‟]|^["'!]|^[A-Z]\w+\/\S+\s.*\//.test(pattern)) return false;
  return [pattern, pattern.slice(pattern.indexOf(":") + 1)].some(canNameObject);
}

/** The patterns and selectors that no object could match, in any cluster. */
export const impossiblePatterns = (policy: Policy): string[] =>
  uniq([
    ...[policy, ...(policy.overrides ?? [])]
      .flatMap(({ protect = [], ignore = [], forbid = [] }) => [...protect, ...ignore, ...forbid])
      .concat(hazardPatterns(policy))
      .filter((pattern) => !canMatch(pattern))
      .map(patternText),
    ...(policy.overrides ?? []).flatMap(({ owner, kustomization, namespace }) => [
      ...(owner && !canMatch(owner) ? [owner] : []),
      ...(kustomization && !canNameObject(`Kustomization/${kustomization}`) ? [kustomization] : []),
      ...(namespace && !canNameObject(`Secret/${namespace}/*`) ? [namespace] : []),
    ]),
  ]);

/** Whether the glob matches the text, or would if up to two adjacent letters were corrected. */
function isClose(glob: string, text: string): boolean {
  if (matchesGlob(glob, text)) return true;
  const [a, b] = [glob.toLowerCase(), text.toLowerCase().slice(0, glob.endsWith("*") ? glob.length : undefined)];
  const shorter = Math.min(a.length, b.length);
  // Count the letters that the two have in common at the start, and then at the end.
  let start = 0;
  let end = 0;
  while (start < shorter && a[start] === b[start]) start++;
  while (start + end < shorter && a.at(-1 - end) === b.at(-1 - end)) end++;
  return start + end >= Math.max(2, a.length - 2, b.length - 2);
}

/**
 * Whether a pattern looks as if it was meant for this object. It allows for a typo, a wrong kind or namespace, a kind
 * written as `pvc` or with its group, and several patterns in one string.
 */
function nearlyNames(pattern: Pattern, { kind, namespace, name, labels = {} }: Removal): boolean {
  if (typeof pattern !== "string")
    return Object.entries(pattern.labels).every(([key, value]) =>
      Object.entries(labels).some((label) => isClose(key, label[0]) && isClose(value, label[1])),
    );
  return pattern.split(/[\s;"'‘-‟]+|,(?![^{]*\})/).some((piece) => {
    const parts = piece.replace(/^.*:(?=.*\/)|\/$/g, "").split("/");
    const last = parts.at(-1) ?? "";
    const leading = parts.slice(0, -1);
    const initials = kind.replace(/[^A-Z]/g, "");
    const hasKind = leading.some(
      (part) => /\w/.test(part) && (isClose(part.replace(/\..*/, ""), kind) || matchesGlob(part, initials)),
    );
    const hasNamespace = leading.some((part) => /\w/.test(part) && isClose(part, namespace));
    const fitsNamespace = hasNamespace || leading.length < 2 || !namespace || leading.at(-1) === "*";
    // The name is right, and so is nearly the kind or the namespace.
    if (/\w/.test(last) && matchesGlob(last, name) && (hasKind || hasNamespace)) return true;
    // Kind/namespace, with the name forgotten.
    if (leading.length === 1 && hasKind && last === namespace) return true;
    return (hasKind || leading[0] === "*") && fitsNamespace && isClose(last, name);
  });
}

/**
 * Each pattern that nearly matches a removal, with that removal. The caller reports it as a typo only if it matches no
 * other object.
 */
export function nearMisses(
  { removals, owners }: Plan,
  policy: Policy,
): { pattern: Pattern; key: string; removal: Removal }[] {
  const settingsFor = settingsOf(policy, owners);
  return removals
    .filter(({ fate }) => fate !== "kept")
    .flatMap((removal) => {
      const { forbid, protect, ignore } = settingsFor(removal);
      const lists: Record<string, readonly Pattern[]> = { forbid, protect, ignore, hazards: hazardPatterns(policy) };
      return Object.entries(lists).flatMap(([key, patterns]) =>
        patterns
          .filter((pattern) => !matchesPattern(pattern, removal) && nearlyNames(pattern, removal))
          .map((pattern) => ({ pattern, key, removal })),
      );
    });
}
