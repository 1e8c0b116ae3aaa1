import { isLoaded, type TreeFile, textOf } from "../../git/trees.ts";
import { fieldsAt, textAt } from "../../model/fields.ts";
import type { KubeObject } from "../../model/objects.ts";
import { withoutHash } from "../../plan/rotation.ts";
import { digest } from "../../text.ts";

const SEAL = "flux-prune-guard/seal";
const MASK = "**SOPS**";
const MASK_IN_BASE64 = btoa(MASK);

/** What flux prints in place of an encrypted value. */
export const isEncrypted = (value: string): boolean => value === MASK || value.startsWith("ENC[");

function holdsEncrypted({ body }: KubeObject): boolean {
  const values = ["data", "stringData"].flatMap((key) => Object.values(fieldsAt(body, key)).map(String));
  return values.some((value) => isEncrypted(value) || value === MASK_IN_BASE64);
}

/** flux masks the ciphertext, so an edit would not show. The files that may hold it stand in for it. */
export function withSeal(object: KubeObject, manifests: readonly TreeFile[]): KubeObject {
  // A generator's hash already follows the ciphertext.
  if (object.group !== "" || !holdsEncrypted(object) || withoutHash(object.name) !== object.name) return object;
  const encrypted = manifests.filter((file) => isLoaded(file) && textOf(file).includes("ENC["));
  const named = encrypted.filter((file) =>
    textOf(file)
      .split(/[\s"',{}]+/)
      .includes(object.name),
  );
  const seal = digest((named.length > 0 ? named : encrypted).map(({ id }) => id));
  return { ...object, body: { ...object.body, [SEAL]: seal } };
}

/** Changes whenever the object's encrypted values may have. It is empty if there are none. */
export const sealOf = (object: KubeObject): string =>
  holdsEncrypted(object) ? object.name + textAt(object.body, SEAL) : "";
