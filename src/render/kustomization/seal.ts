import { once } from "es-toolkit";
import type { KubeObject } from "../../model/objects.ts";
import { withoutHash } from "../../model/rotation.ts";
import { holdsEncrypted, SEAL } from "../../model/sops.ts";
import { digest } from "../../model/text.ts";
import { isLoaded, type TreeFile, textOf } from "../../system/git/trees.ts";

/** flux masks the ciphertext, so an edit would not show. The files that may hold it stand in for it. */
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
