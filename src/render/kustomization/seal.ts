import { isLoaded, type TreeFile, textOf } from "../../git/trees.ts";
import type { KubeObject } from "../../model/objects.ts";
import { withoutHash } from "../../model/rotation.ts";
import { holdsEncrypted, SEAL } from "../../model/sops.ts";
import { digest } from "../../text.ts";

/** flux masks the ciphertext, so an edit would not show. The files that may hold it stand in for it. */
export function withSeal(object: KubeObject, files: readonly TreeFile[]): KubeObject {
  // A generator's hash already follows the ciphertext.
  if (object.group !== "" || !holdsEncrypted(object) || withoutHash(object.name) !== object.name) return object;
  const encrypted = files.filter((file) => isLoaded(file) && textOf(file).includes("ENC["));
  const named = encrypted.filter((file) =>
    textOf(file)
      .split(/[\s"',{}]+/)
      .includes(object.name),
  );
  const seal = digest((named.length > 0 ? named : encrypted).map(({ id }) => id));
  return { ...object, body: { ...object.body, [SEAL]: seal } };
}
