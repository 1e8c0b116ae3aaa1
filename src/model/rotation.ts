// Recognises a generated ConfigMap or Secret that is only being replaced by one with a new hash.

import { keyOf, type ObjectRef } from "./objects.ts";

/** Kustomize's ten-character hash, which has no vowels and no 0, 1 or 3. */
const HASH_SUFFIX = /-[bcdfghkmt2456789]{10}$/;

export const withoutHash = (name: string): string => name.replace(HASH_SUFFIX, "");

function stemOf(ref: ObjectRef): string | undefined {
  const generated = ref.group === "" && (ref.kind === "ConfigMap" || ref.kind === "Secret");
  return generated && HASH_SUFFIX.test(ref.name) ? keyOf({ ...ref, name: withoutHash(ref.name) }) : undefined;
}

/** Tells whether a generated ConfigMap or Secret is only giving way to one of these, under a new hash. */
export function rotatesInto(successors: Iterable<ObjectRef>): (ref: ObjectRef) => boolean {
  const stems = new Set([...successors].map(stemOf));
  stems.delete(undefined);
  return (ref) => stems.has(stemOf(ref));
}
