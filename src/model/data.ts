import { fieldsAt } from "./fields.ts";
import { isSecret, type KubeObject } from "./objects.ts";
import { hasPlaceholder } from "./placeholders.ts";
import { isEncrypted } from "./sops.ts";

/** A ConfigMap's or Secret's data, as text. */
export function dataOf(object: KubeObject): Record<string, string> {
  const read = (key: string, decode: boolean): [string, string][] =>
    Object.entries(fieldsAt(object.body, key)).map(([name, raw]) => {
      const value = String(raw ?? "");
      return [
        name,
        decode && !isEncrypted(value) && !hasPlaceholder(value) ? Buffer.from(value, "base64").toString() : value,
      ];
    });
  return Object.fromEntries([...read("data", isSecret(object)), ...read("stringData", false)]);
}
