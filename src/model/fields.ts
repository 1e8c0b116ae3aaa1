// Readers for parsed YAML, whose shape nothing guarantees.

export type Fields = Readonly<Record<string, unknown>>;

export const isFields = (value: unknown): value is Fields =>
  typeof value === "object" && value !== null && !Array.isArray(value);

export function at(value: unknown, ...path: string[]): unknown {
  let current = value;
  for (const key of path) current = isFields(current) && Object.hasOwn(current, key) ? current[key] : undefined;
  return current;
}

/** The scalar at a path as text, or "" when there is none. */
export function textAt(value: unknown, ...path: string[]): string {
  const found = at(value, ...path);
  return found === undefined || typeof found === "object" ? "" : String(found);
}

export function listAt(value: unknown, ...path: string[]): unknown[] {
  const found = at(value, ...path);
  return Array.isArray(found) ? found : [];
}

export function fieldsAt(value: unknown, ...path: string[]): Fields {
  const found = at(value, ...path);
  return isFields(found) ? found : {};
}

export const textsAt = (value: unknown, ...path: string[]): string[] =>
  listAt(value, ...path).filter((item) => typeof item === "string");

export const omit = (fields: Fields, keys: readonly string[]): Fields =>
  Object.fromEntries(Object.entries(fields).filter(([key]) => !keys.includes(key)));

/** Maps merge; lists and scalars replace. */
export function mergeFields(base: Fields, overlay: Fields): Fields {
  const merged = Object.entries(overlay).map(([key, value]) => {
    const previous = at(base, key);
    return [key, isFields(previous) && isFields(value) ? mergeFields(previous, value) : value];
  });
  return { ...base, ...Object.fromEntries(merged) };
}
