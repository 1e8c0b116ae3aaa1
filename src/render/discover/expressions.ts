// Terraform, Terragrunt and Bicep, read as text: their blocks, and the paths that a variable can stand for.

import { baseNameOf, childOf, cleanPath, isWithin, parentOf, resolvePath } from "../../model/paths.ts";
import { CLUSTER_DIRECTORY } from "./stand-ins.ts";

/** A string in double or single quotes, or a reference such as `var.path`. */
const EXPRESSION = String.raw`("(?:\$\{[^}\n]*\}|[^"\n])*"|'[^'\n]*'|[\w.]+)`;
/** Terraform's `module "name" {`, or Bicep's `module name 'file.bicep' = {`, whose file it captures. */
const MODULE_CALL = /\bmodule\s+(?:"[^"]*"|\w+\s+'([^']*)'\s*=[^{]*)\s*\{/g;
/** Files that give values to a module's variables. */
const SETTINGS = /\.(hcl|tfvars|tfvars\.json|bicepparam)$/;
/** Terraform or Terragrunt reads these in every run. A file such as prod.tfvars is read only with `-var-file`. */
const ALWAYS_READ = /(\.hcl|(\bterraform|\.auto)\.tfvars(\.json)?)$/;
/** How many references in a row are followed. */
const MOST_STEPS = 4;

/** The expression that a block first assigns to one of `names`, which are written as `path|target_path`. */
export const attribute = (block: string, names: string): string | undefined =>
  new RegExp(String.raw`\b(?:${names})"?\s*[:=]\s*${EXPRESSION}`).exec(block)?.[1];

/**
 * The outermost blocks that start with `opening`, a pattern that ends in `{`. `body` is the text up to the matching
 * `}`, and `label` is the pattern's first group.
 */
export function blocksAfter(text: string, opening: RegExp): { label?: string; body: string }[] {
  const found: { label?: string; body: string }[] = [];
  let end = 0;
  for (const { index, 0: whole, 1: label } of text.matchAll(opening)) {
    if (index < end) continue;
    let depth = 1;
    for (end = index + whole.length; end < text.length && depth > 0; end++) {
      if (text[end] === "{") depth++;
      else if (text[end] === "}") depth--;
    }
    found.push({ label, body: text.slice(index + whole.length, end - 1) });
  }
  return found;
}

export interface Code {
  /** The text of each Terraform, Terragrunt and Bicep file, by its path. */
  readonly texts: ReadonlyMap<string, string>;
  /** Whether a path leads to a directory of this repository. */
  readonly leadsHere: (path: string) => boolean;
}

/** A module call, or a file of settings. */
interface Caller {
  /** The file that it is in. */
  readonly place: string;
  /** The text in which it assigns variables. */
  readonly body: string;
  /** It names the module as its source. A .tfvars file names no module, and so may be meant for another. */
  readonly calls: boolean;
}

/** The callers that can give values to the module that `file` is part of. */
function callersOf(file: string, { texts }: Code): Caller[] {
  const module = file.endsWith(".bicep") ? file : parentOf(file);
  const modules = new Set([...texts.keys()].filter((place) => /\.(tf|tofu)$/.test(place)).map(parentOf));
  const isModule = (source: string, place: string): boolean => {
    const path = source.replace(/^["']|(\?.*)?["']$/g, "");
    // A URL or an interpolated path cannot be resolved here, so only its last segment is compared.
    return /:|\$\{/.test(path)
      ? cleanPath(path).endsWith(`/${baseNameOf(module)}`)
      : resolvePath(parentOf(place), path) === module;
  };
  return [...texts].flatMap(([place, text]) => {
    if (SETTINGS.test(place)) {
      const source = /(?:\bsource\s*=|^using) *(["'](?:\.|.*\/\/|\$\{.*\/|.*\.bicep).*["'])/m.exec(text)?.[1];
      const calls = source !== undefined && isModule(source, place);
      const isForAnotherModule = source
        ? !calls && !source.endsWith('}"')
        : place.includes(".tfvars") && modules.has(parentOf(place)) && parentOf(place) !== module;
      // Terragrunt passes on only its `inputs`, so the text before that block is dropped.
      return isForAnotherModule ? [] : [{ place, body: text.replace(/^[\s\S]*?^inputs\b/m, ""), calls }];
    }
    return blocksAfter(text, MODULE_CALL).flatMap(({ label, body }) =>
      isModule(label ?? attribute(body, "source") ?? "?", place) ? [{ place, body, calls: true }] : [],
    );
  });
}

/**
 * The strings that an expression in `file` can evaluate to. A module's variable can have several: those that its
 * callers pass, and then its default, if some caller may leave it unset.
 */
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
  const isInModule = (place: string): boolean =>
    file.endsWith(".bicep") ? place === file : parentOf(place) === parentOf(file);
  // Terraform's `var.path` and Bicep's `param path` get their values from callers. Anything else, such as `local.path`
  // or Bicep's `var path`, is assigned somewhere in the code.
  const isParameter = /^(var\.)?\w+$/.test(reference) && valuesAfter(`^var ${name}`, isInModule).length === 0;
  if (!isParameter) {
    const assignment = String.raw`(?:^|\{)[ \t]*(?:var )?${name}`;
    const near = valuesAfter(assignment, (place) => isWithin(parentOf(file), place));
    // Only the first reference of a chain is looked for in the whole repository.
    return near.length > 0 || steps < MOST_STEPS ? near : valuesAfter(assignment, () => true);
  }

  const defaults = valuesAfter(String.raw`(?:variable "${name}"\s*\{[^}]*?default|^param ${name} string)`, isInModule);
  const callers = callersOf(file, code).map((caller) => {
    const value = attribute(caller.body, name);
    const paths = value ? pathsOf(value, caller.place, code, steps - 1).filter(code.leadsHere) : [];
    return { ...caller, value, paths };
  });
  const given = callers.flatMap(({ paths }) => paths);
  const isDefaultUnused =
    callers.some(({ place, calls, paths }) => paths.length > 0 && (calls || ALWAYS_READ.test(place))) &&
    !callers.some(({ calls, paths }) => calls && paths.length === 0);
  // A default such as `clusters` is the parent of the real roots, and no root itself, once a caller sets the variable.
  // That holds even if we cannot work out the caller's value.
  const holdsClusters = (path: string): boolean =>
    given.some((each) => isWithin(cleanPath(path), cleanPath(each))) ||
    (callers.some(({ value }) => value) &&
      CLUSTER_DIRECTORY.exec(childOf(cleanPath(path), "*/"))?.[0].endsWith("*") === true);
  return [...new Set([...given, ...defaults.filter((path) => !isDefaultUnused && !holdsClusters(path))])];
}
