// What a path such as `${TEAM_PATH}` can stand for, by the values that other files give to its variables.

import { uniq } from "es-toolkit";
import { isLoaded, mayHold, type TreeFile, textOf } from "../../system/git/trees.ts";

/** Flux's `${NAME}` with any default, or a ResourceSet's `<< inputs.name >>`. */
const VARIABLE = /\$\{(\w+)(?::?[=-]([^}]*))?\}|<<-?\s*\$?inputs\.(?:\w+\.)*(\w+)[^>]*>>/;
const PATH_WITH_VARIABLE = /^[^#\n]*?\bpath["']?:[ \t]*["']?([\w./-]*(?:(?:\$\{[^}\n]*\}|<<.*?>>)[\w./-]*)+)/gm;
/** A value can hold another variable, or even its own. */
const MOST_STEPS = 4;

/** The values in `NAME: value` of a `substitute` or a ConfigMap, and in `NAME=value` of a generator. */
function valuesOf(name: string, files: readonly TreeFile[]): string[] {
  const assignment = new RegExp(
    String.raw`^(?:[^#\n]*?[\s,"']|[^#\n$]*\{)?${name}["']?(?::[ \t]+|=)["']?((?:[\w./-]|\$\{[^}\n]*\})+)`,
    "gm",
  );
  const texts = files.filter((file) => isLoaded(file) && mayHold(file, name)).map(textOf);
  return uniq(texts.flatMap((text) => [...text.matchAll(assignment)].map(([, value = ""]) => value)));
}

export interface VariablePath {
  readonly path: string;
  readonly file: TreeFile;
}

export const variablePathsIn = (file: TreeFile): VariablePath[] =>
  [...textOf(file).matchAll(PATH_WITH_VARIABLE)].map(([, path = ""]) => ({ path, file }));

/** Where the values of variables come from. */
export interface Values {
  /**
   * The files that some known owner reads. A value in any other file may belong to a cluster that we have yet to find.
   * Using it would make that cluster's directories look owned, and we would then miss the cluster.
   */
  readonly files: readonly TreeFile[];
  /** What the policy gives to each cluster. */
  readonly given: readonly Readonly<Record<string, string>>[];
}

/** The path once for each combination of its variables' values. The list is empty if some variable has no value. */
export function filledPaths({ path, file }: VariablePath, values: Values, steps = MOST_STEPS): string[] {
  const [variable, name = "", fallback, input] = VARIABLE.exec(path) ?? [];
  if (!variable) return [path];
  if (steps === 0) return [];
  const found = input
    ? valuesOf(input, [file])
    : [...valuesOf(name, values.files), ...values.given.flatMap((each) => each[name] ?? [])];
  return (found.length === 0 && fallback ? [fallback] : found).flatMap((value) =>
    filledPaths({ path: path.replace(variable, () => value), file }, values, steps - 1),
  );
}
