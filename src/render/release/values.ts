import { uniq, uniqBy } from "es-toolkit";
import type { BlindSpot } from "../../model/blind-spots.ts";
import { dataOf } from "../../model/data.ts";
import { at, type Fields, fieldsAt, isFields, listAt, mergeFields, textAt } from "../../model/fields.ts";
import { idOf, isSecret, referenceFrom } from "../../model/objects.ts";
import { leavesOf, valuesOfLines } from "../../model/secret-values.ts";
import { isEncrypted, sealOf } from "../../model/sops.ts";
import { substitutionsOfValue } from "../../model/substitutions.ts";
import { peekDocuments, toYaml } from "../../model/yaml.ts";
import { keepSubstitutions } from "../../system/secrets.ts";
import type { Reads } from "../reads.ts";
import type { SecretValue, Values } from "./inputs.ts";

/** Stands in for one secret value, such as a password, which a chart often requires and rarely branches on. */
export const UNKNOWN_VALUE = "unknown";

/** A `targetPath` that looks like a login or an address. Such a value is taken not to decide which objects are made. */
const CREDENTIAL = /pass|token|key|secret|user|cred|auth|cert|client|ur[il]|host|domain|mail|id$/i;

/** Splits a path in the syntax of helm's `--set`, such as `a.b\.c[0]`, into its keys. */
const keysOf = (path: string): string[] =>
  (path.match(/(?:\\.|[^.[\]\\])+/g) ?? []).map((key) => key.replace(/\\(.)/g, "$1"));

/** Writes in place, as Helm does. `effectiveSets` relies on the write showing in all values that share a nested map. */
function setAt(values: Fields, path: string, value: unknown): void {
  const keys = keysOf(path).filter((key) => key !== "__proto__");
  let holder = values as Record<string, unknown>;
  for (const key of keys.slice(0, -1)) {
    if (!Object.hasOwn(holder, key) || typeof holder[key] !== "object" || holder[key] === null) holder[key] = {};
    holder = holder[key] as Record<string, unknown>;
  }
  holder[keys.at(-1) ?? ""] = value;
}

const valueAt = (values: Fields, path: string): unknown =>
  keysOf(path).reduce<unknown>(
    (holder, key) => (Array.isArray(holder) ? holder[Number(key)] : at(holder, key)),
    values,
  );

/** The helm flag that does what a `valuesFrom` entry with a `targetPath` does. */
function flagFor(entry: unknown, text: string): string {
  const path = textAt(entry, "targetPath");
  if (at(entry, "literal") === true) return `--set-string=${path}=${text.replace(/[\\,[\]{}]/g, "\\$&")}`;
  // As in helm-controller, quotes make it a string.
  return /^(["']).*\1$/s.test(text)
    ? `--set-string=${path}=${text.replace(/^["']+|["']+$/g, "")}`
    : `--set=${path}=${text}`;
}

/** A `valuesFrom` entry: a whole document of values, or one value for a `targetPath`. */
type Step = { readonly document: Fields } | Values["sets"][number];

/**
 * The `targetPath` entries that nothing overrides. helm-controller merges the inline values in before each such entry,
 * and again at the end, so inline values usually win. But a merge can share a nested map with the inline values, and an
 * entry that writes into that map changes them too. We play the same steps, with each entry's flag as its value, and
 * see which flags are left.
 */
function effectiveSets(steps: readonly Step[], given: Fields): Values["sets"] {
  const inline = structuredClone(given);
  let result: Fields = {};
  for (const step of steps) {
    result = mergeFields(result, "document" in step ? structuredClone(step.document) : inline);
    if ("path" in step) setAt(result, step.path, step.flag);
  }
  const final = mergeFields(result, inline);
  return steps.flatMap((step) => ("path" in step && valueAt(final, step.path) === step.flag ? step : []));
}

/**
 * The strings and numbers in a Secret's values, which reports mask. Masking a boolean is no use, as its effect shows.
 */
function secretValuesAt(path: string, value: unknown): SecretValue[] {
  if (Array.isArray(value)) return value.flatMap((each, index) => secretValuesAt(`${path}[${index}]`, each));
  if (isFields(value))
    return Object.entries(value).flatMap(([key, each]) =>
      secretValuesAt(`${path && `${path}.`}${key.replace(/[\\.,=[\]]/g, "\\$&")}`, each),
    );
  const variable = (keysOf(path).at(-1) ?? "").replace(/\W/g, "_");
  return path && ((typeof value === "string" && value) || typeof value === "number") ? [{ path, variable, value }] : [];
}

/** `valuesFrom` in order, and then `spec.values`. */
export function valuesOf(spec: Fields, reads: Reads): Values {
  const inline = fieldsAt(spec, "values");
  const steps: Step[] = [];
  const unread: unknown[] = [];
  const fromSecrets: SecretValue[] = [];
  const layers: string[] = [];
  const hidden: BlindSpot[] = [];
  const secrets: string[] = [];
  for (const entry of listAt(spec, "valuesFrom")) {
    const ref = { ...referenceFrom(reads.owner, entry, ""), namespace: reads.owner.namespace };
    const found = reads.locate(ref);
    const optional = at(entry, "optional") === true;
    const text =
      found && !(found.gone && optional)
        ? dataOf(found.object)[textAt(entry, "valuesKey") || "values.yaml"]
        : undefined;
    const known = text !== undefined && !isEncrypted(text);
    const path = textAt(entry, "targetPath");
    if (known && isSecret(ref)) {
      const documents = peekDocuments(text, idOf(ref));
      secrets.push(text, ...valuesOfLines(text), ...leavesOf(documents));
      fromSecrets.push(...secretValuesAt(path, path ? text : documents[0]));
    }
    // Two cases do not make the release unseen, though the cluster may have a value that decides its objects: a single
    // value that we cannot read, and an optional object that is not in Git.
    const mayDecideObjects = path ? !known && !CREDENTIAL.test(path) : !found && optional;
    if (mayDecideObjects) reads.unreadable(`${path || "values"} from ${idOf(ref)}`, found && sealOf(found.object));
    if (text === undefined && optional) continue;

    if (path) steps.push({ path, flag: flagFor(entry, known ? text : UNKNOWN_VALUE) });
    else if (known) {
      const [document] = peekDocuments(text, idOf(ref), "helm");
      layers.push(text);
      steps.push({ document: fieldsAt(document) });
      if (document === undefined) unread.push(text);
    } else {
      unread.push(found && sealOf(found.object));
      hidden.push(
        text === undefined
          ? { reason: `its values from ${idOf(ref)} are not in Git`, obstacle: "values-not-in-git" }
          : { reason: `its values from ${idOf(ref)} are encrypted`, obstacle: "encrypted" },
      );
    }
  }
  keepSubstitutions(fromSecrets.flatMap(({ variable, value }) => substitutionsOfValue(variable, String(value))));
  const merged = [...steps.flatMap((step) => ("document" in step ? [step.document] : [])), inline].reduce(
    mergeFields,
    {},
  );
  // helm-controller sees these values decrypted. Here a template sees the ciphertext, so an encrypted `false` is true.
  if (JSON.stringify(merged).includes('"ENC['))
    hidden.push({ reason: "some of its values are encrypted", obstacle: "encrypted" });
  return {
    layers: [...layers, inline],
    merged,
    unread,
    sets: effectiveSets(steps, inline),
    hidden,
    secrets,
    fromSecrets,
  };
}

export const layersOf = ({ layers }: Values): string[] =>
  layers.map((each) => (typeof each === "string" ? each : toYaml(each)));

/** The values of an upgrade under `preserveValues`: each earlier value stays, unless the later release sets it. */
export const reusing = (earlier: Values, later: Values): Values => ({
  layers: [...earlier.layers, ...later.layers],
  merged: mergeFields(earlier.merged, later.merged),
  unread: uniq([...earlier.unread, ...later.unread]),
  sets: uniqBy(
    [...later.sets, ...earlier.sets.filter(({ path }) => valueAt(later.merged, path) === undefined)],
    ({ path }) => path,
  ),
  hidden: uniqBy([...earlier.hidden, ...later.hidden], ({ reason }) => reason),
  secrets: [...earlier.secrets, ...later.secrets],
  fromSecrets: [...earlier.fromSecrets, ...later.fromSecrets],
});
