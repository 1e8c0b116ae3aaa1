// Finds the fields that make up a protection, so that a live object can be checked for them.

import { at, isFields, mergeFields } from "./fields.ts";
import type { KubeObject } from "./objects.ts";
import { fieldsFor } from "./protections.ts";

export interface Field {
  /** `*` stands for any item of a list. */
  readonly path: readonly string[];
  readonly value: string;
  /** The object must not have this value, as with `force: true`. */
  readonly isUnwanted?: boolean;
}

export function fieldsOf(value: unknown, path: readonly string[] = []): Field[] {
  if (Array.isArray(value)) return value.flatMap((item) => fieldsOf(item, [...path, "*"]));
  if (isFields(value)) return Object.entries(value).flatMap(([key, item]) => fieldsOf(item, [...path, key]));
  return value === undefined || value === null ? [] : [{ path, value: String(value) }];
}

function onlyIn(one: KubeObject, other: KubeObject): Field[] {
  const shared = new Set(fieldsOf(other.body).map((field) => JSON.stringify(field)));
  return fieldsOf(one.body).filter((field) => !shared.has(JSON.stringify(field)));
}

/**
 * Compares a protected version of an object (`on`) with an unprotected one (`off`), and gives the fields that make the
 * difference.
 */
export function fieldsThatDiffer(on: KubeObject, off: KubeObject, isOn: (object: KubeObject) => boolean): Field[] {
  // A field decides if the protection is off once that field alone has its value from `off`.
  const decides = ({ path: whole }: Field): boolean => {
    const path = whole.includes("*") ? whole.slice(0, whole.indexOf("*")) : whole;
    return !isOn({ ...on, body: mergeFields(on.body, fieldsFor({ path, value: at(off.body, ...path) })) });
  };
  const [wanted, unwanted] = [onlyIn(on, off), onlyIn(off, on).map((field) => ({ ...field, isUnwanted: true }))];
  // Where two fields each suffice, as a label and an annotation do, neither decides alone.
  return [wanted.filter(decides), unwanted.filter(decides), wanted].find(({ length }) => length > 0) ?? unwanted;
}
