// Terraform, Terragrunt and Bicep, read as text: their blocks, and the paths that a variable can stand for.

import { baseNameOf, childOf, cleanPath, isWithin, parentOf, resolvePath } from "../../model/paths.ts";
import { CLUSTER_DIRECTORY } from "./stand-ins.ts";

const EXPRESSION = String.raw`("(?:\$\{[^}\n]*\}|[^"\n])*"|'[^'\n]*'|[\w.]+)`;
const MODULE_CALL = /\bmodule\s+(?:"[^"]*"|\w+\s+'([^']*)'\s*=[^{]*)\s*\{/g;
const SETTINGS = /\.(hcl|tfvars|tfvars\.json|bicepparam)$/;
/** Terraform reads these unasked. Any other counts only in the runs that name it. */
const ALWAYS_READ = /(\.hcl|(\bterraform|\.auto)\.tfvars(\.json)?)$/;
const MOST_STEPS = 4;

export const attribute = (block: string, names: string): string | undefined =>
  new RegExp(String.raw`\b(?:${names})"?\s*[:=]\s*${EXPRESSION}`).exec(block)?.[1];

/** The text between the braces that open at the end of each match, with the match's first group. */
export function blocksAfter(text: string, opening: RegExp): { label?: string; body: string }[] {
  const found: { label?: string; body: string }[] = [];
  let end = 0;
  for (const { index, 0: whole, 1: label } of text.matchAll(opening)) {
    if (index < end) continue;
    let depth = 1;
    for (end = index + whole.length; end < text.length && depth > 0; end++)
      depth += { "{": 1, "}": -1 }[text.charAt(end)] ?? 0;
    found.push({ label, body: text.slice(index + whole.length, end - 1) });
  }
  return found;
}

export interface Code {
  readonly texts: ReadonlyMap<string, string>;
  /** Whether a path leads to a directory of this repository. */
  readonly leadsHere: (path: string) => boolean;
}

/** The module calls and files of settings that can give values to the module that `file` is part of. */
function callersOf(file: string, { texts }: Code): { place: string; body: string; calls: boolean }[] {
  const module = file.endsWith(".bicep") ? file : parentOf(file);
  const modules = new Set([...texts.keys()].filter((place) => /\.(tf|tofu)$/.test(place)).map(parentOf));
  const isModule = (source: string, place: string): boolean => {
    const path = source.replace(/^["']|(\?.*)?["']$/g, "");
    return /:|\$\{/.test(path)
      ? cleanPath(path).endsWith(`/${baseNameOf(module)}`)
      : resolvePath(parentOf(place), path) === module;
  };
  return [...texts].flatMap(([place, text]) => {
    if (SETTINGS.test(place)) {
      const source = /(?:\bsource\s*=|^using) *(["'](?:\.|.*\/\/|\$\{.*\/|.*\.bicep).*["'])/m.exec(text)?.[1];
      const calls = source !== undefined && isModule(source, place);
      const isAnothers = source
        ? !calls && !source.endsWith('}"')
        : place.includes(".tfvars") && modules.has(parentOf(place)) && parentOf(place) !== module;
      return isAnothers ? [] : [{ place, body: text.replace(/^[\s\S]*?^inputs\b/m, ""), calls }];
    }
    return blocksAfter(text, MODULE_CALL).flatMap(({ label, body }) =>
      isModule(label ?? attribute(body, "source") ?? "?", place) ? [{ place, body, calls: true }] : [],
    );
  });
}

/** The texts that an expression can stand for. What a module is given comes before its default. */
export function pathsOf(expression: string, file: string, code: Code, steps = MOST_STEPS): string[] {
  const reference = /^["']\$\{([\w.]+)\}["']$/.exec(expression)?.[1] ?? expression;
  if (/^["']/.test(reference)) return [reference.slice(1, -1)];
  if (steps === 0) return [];
  const name = reference.split(".").at(-1) ?? "";
  const valuesAfter = (start: string, files: (place: string) => boolean): string[] =>
    [...code.texts]
      .filter(([place]) => files(place))
      .flatMap(([place, text]) =>
        [...text.matchAll(new RegExp(String.raw`${start}\s*=\s*${EXPRESSION}`, "gm"))].flatMap(([, value = ""]) =>
          value === expression ? [] : pathsOf(value, place, code, steps - 1),
        ),
      );
  const isBeside = (place: string): boolean =>
    file.endsWith(".bicep") ? place === file : parentOf(place) === parentOf(file);
  if (!/^(var\.)?\w+$/.test(reference) || valuesAfter(`^var ${name}`, isBeside).length > 0) {
    const assignment = String.raw`(?:^|\{)[ \t]*(?:var )?${name}`;
    const near = valuesAfter(assignment, (place) => isWithin(parentOf(file), place));
    return near.length > 0 || steps < MOST_STEPS ? near : valuesAfter(assignment, () => true);
  }

  const defaults = valuesAfter(String.raw`(?:variable "${name}"\s*\{[^}]*?default|^param ${name} string)`, isBeside);
  const callers = callersOf(file, code).map((caller) => {
    const value = attribute(caller.body, name);
    const paths = value ? pathsOf(value, caller.place, code, steps - 1).filter(code.leadsHere) : [];
    return { ...caller, value, paths };
  });
  const given = callers.flatMap(({ paths }) => paths);
  const isReplaced =
    callers.some(({ place, calls, paths }) => paths.length > 0 && (calls || ALWAYS_READ.test(place))) &&
    !callers.some(({ calls, paths }) => calls && paths.length === 0);
  // A default such as `clusters` is the parent of the real roots, and no root itself, once a caller sets the variable.
  // That holds even if we cannot work out the caller's value.
  const holdsClusters = (path: string): boolean =>
    given.some((each) => isWithin(cleanPath(path), cleanPath(each))) ||
    (callers.some(({ value }) => value) &&
      CLUSTER_DIRECTORY.exec(childOf(cleanPath(path), "*/"))?.[0].endsWith("*") === true);
  return [...new Set([...given, ...defaults.filter((path) => !isReplaced && !holdsClusters(path))])];
}
