import { fieldsAt, textAt } from "./fields.ts";
import type { KubeObject } from "./objects.ts";

export const SEAL = "flux-prune-guard/seal";
const MASK = "**SOPS**";
const MASK_IN_BASE64 = btoa(MASK);

/** Whether the value is SOPS ciphertext, or the mask that flux prints in its place. */
export const isEncrypted = (value: string): boolean => value === MASK || value.startsWith("ENC[");

export function holdsEncrypted({ body }: KubeObject): boolean {
  const values = ["data", "stringData"].flatMap((key) => Object.values(fieldsAt(body, key)).map(String));
  return values.some((value) => isEncrypted(value) || value === MASK_IN_BASE64);
}

/** Changes whenever the object's encrypted values may have. It is empty if there are none. */
export const sealOf = (object: KubeObject): string =>
  holdsEncrypted(object) ? object.name + textAt(object.body, SEAL) : "";
