// The phrases of CEL that the table repeats. A `fallback` is the operator's default, as a CEL literal.

/** The value at a dotted path below a variable. */
export const field = (root: string, path: string, fallback: string): string =>
  `dyn(${root}.?${path.replaceAll(".", ".?")}.orValue(${fallback}))`;

export const was = (path: string, fallback = "''"): string => field("oldObject", `spec.${path}`, fallback);
export const now = (path: string, fallback = "''"): string => field("object", `spec.${path}`, fallback);
export const wasOn = (path: string): string => `${was(path, "false")} == true`;
export const had = (path: string): string => `oldObject.?spec.?${path.replaceAll(".", ".?")}.hasValue()`;

export const annotation = (key: string): string => `oldObject.metadata.?annotations[?'${key}']`;

export const finalizer = (pattern: string, metadata = "metadata"): string =>
  `${field("oldObject", `${metadata}.finalizers`, "[]")}.exists(f, f.matches('${pattern}'))`;

export const onDeletion = (...all: string[]): string => `object == null && (${all.join(") && (")})`;
export const onEdit = (...all: string[]): string => `object != null && (${all.join(") && (")})`;

export const changes = (path: string, fallback = "''"): string => `${was(path, fallback)} != ${now(path, fallback)}`;
export const shrinks = (path: string): string => `${now(path, "1")} < ${was(path, "1")}`;

/**
 * The edit drops an item from the list: no new item has its `key`. `only` is CEL that limits which old items, `a`,
 * count.
 */
export const drops = (list: string, key: string, only = "true"): string =>
  `${was(list, "[]")}.exists(a, ${only} && !${now(list, "[]")}.exists(b, ${field("b", key, "''")} == ${field("a", key, "''")}))`;
