import { once } from "es-toolkit";
import type { KubeObject } from "../../model/objects.ts";
import { withoutHash } from "../../model/rotation.ts";
import { holdsEncrypted, SEAL } from "../../model/sops.ts";
import { digest } from "../../model/text.ts";
import { isLoaded, type TreeFile, textOf } from "../../system/git/trees.ts";

/**
 * `flux build` masks SOPS values, so an edited Secret would look unchanged. This adds a digest of the encrypted files
 * to the object, which changes when they do.
 */
export function sealer(files: readonly TreeFile[]): (object: KubeObject) => KubeObject {
  const encrypted = once(() =>
    files
      .filter((file) => isLoaded(file) && textOf(file).includes("ENC["))
      .map((file) => ({ id: file.id, words: new Set(textOf(file).split(/[\s"',{}]+/)) })),
  );
  return (object) => {
    // A generator's hash already follows the ciphertext.
    if (object.group !== "" || !holdsEncrypted(object) || withoutHash(object.name) !== object.name) return object;
    const named = encrypted().filter(({ words }) => words.has(object.name));
    const seal = digest((named.length > 0 ? named : encrypted()).map(({ id }) => id));
    return { ...object, body: { ...object.body, [SEAL]: seal } };
  };
}
