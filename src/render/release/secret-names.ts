// A chart can put a Secret's value into a name, as in `hook-{{ .Values.token }}`. The report then shows `hook-${token}`.

import { uniq } from "es-toolkit";
import { type Inventory, objectsIn } from "../../model/inventory.ts";
import { substitutionsOfValue } from "../../model/substitutions.ts";
import { keepSubstitutions } from "../../system/secrets.ts";
import type { SecretValue, Values } from "./inputs.ts";

/** A chart may cut a value short, to fit a name. A shorter piece than this gives nothing away. */
const SHORTEST_PIECE = 4;

const namesIn = (inventory: Inventory): string[] =>
  uniq(objectsIn(inventory).flatMap(({ name, namespace }) => [name, namespace]));

/** The longest start of the value that the name has, in any letter case. */
function pieceIn(name: string, value: string): string | undefined {
  for (let length = Math.min(value.length, name.length); length >= Math.min(value.length, SHORTEST_PIECE); length--)
    if (name.toLowerCase().includes(value.slice(0, length).toLowerCase())) return value.slice(0, length);
  return undefined;
}

/** A `--set` flag that gives the secret a different value of the same type. */
const changedValue = ({ path, value }: SecretValue): Values["sets"][number] => ({
  path,
  flag:
    typeof value === "number"
      ? `--set=${path}=${value + 1}`
      : `--set-string=${path}=x${value.replace(/[\\,[\]{}]/g, "\\$&")}`,
});

/**
 * Has the report mask the names that come from a Secret. `user: postgres` is found in `postgres-data` by chance, so the
 * chart is rendered again with other values, and a name that stays the same is shown as it is.
 */
export async function maskSecretNames(
  inventory: Inventory,
  values: Values,
  render: (other: Values) => Promise<Inventory>,
): Promise<void> {
  const names = values.fromSecrets.length > 0 ? namesIn(inventory) : [];
  const uses = values.fromSecrets.flatMap((secret) =>
    names.flatMap((name) => {
      const piece = pieceIn(name, String(secret.value));
      return piece ? { secret, name, piece } : [];
    }),
  );
  if (uses.length === 0) return;
  const sets = [...values.sets, ...uniq(uses.map(({ secret }) => secret)).map(changedValue)];
  // If the chart refuses the other values, every such name is masked.
  const unchanged = new Set(await render({ ...values, sets }).then(namesIn, () => []));
  for (const { secret, name, piece } of uses.filter(({ name }) => !unchanged.has(name)))
    keepSubstitutions(substitutionsOfValue(secret.variable, piece, [name]));
}
