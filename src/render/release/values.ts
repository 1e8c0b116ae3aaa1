import { uniq, uniqBy } from "es-toolkit";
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

const CREDENTIAL = /pass|token|key|secret|user|cred|auth|cert|client|ur[il]|host|domain|mail|id$/i;

const keysOf = (path: string): string[] =>
  (path.match(/(?:\\.|[^.[\]\\])+/g) ?? []).map((key) => key.replace(/\\(.)/g, "$1"));

/** Writes in place, as Helm does, and so also into whatever shares a map with `values`. */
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

function flagFor(entry: unknown, text: string): string {
  const path = textAt(entry, "targetPath");
  if (at(entry, "literal") === true) return `--set-string=${path}=${text.replace(/[\\,[\]{}]/g, "\\$&")}`;
  // As in helm-controller, quotes make it a string.
  return /^(["']).*\1$/s.test(text)
    ? `--set-string=${path}=${text.replace(/^["']+|["']+$/g, "")}`
    : `--set=${path}=${text}`;
}

type Step = { readonly document: Fields } | Values["sets"][number];

/**
 * The `targetPath` entries that hold in the end. helm-controller merges the inline values in before each and again
 * after all, so one beats them only by writing into a map that is still theirs. This plays the same steps.
 */
function survivors(steps: readonly Step[], given: Fields): Values["sets"] {
  const inline = structuredClone(given);
  let result: Fields = {};
  for (const step of steps) {
    result = mergeFields(result, "document" in step ? structuredClone(step.document) : inline);
    if ("path" in step) setAt(result, step.path, step.flag);
  }
  const final = mergeFields(result, inline);
  return steps.flatMap((step) => ("path" in step && valueAt(final, step.path) === step.flag ? step : []));
}

/** The texts and numbers in a Secret's values. A boolean cannot be hidden: what the chart makes shows it. */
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
  const [layers, hidden, secrets]: [string[], string[], string[]] = [[], [], []];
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
    if (known && isSecret(ref)) secrets.push(text, ...valuesOfLines(text), ...leavesOf(peekDocuments(text, idOf(ref))));
    if (known && isSecret(ref))
      fromSecrets.push(...secretValuesAt(path, path ? text : peekDocuments(text, idOf(ref))[0]));
    if (path ? !known && !CREDENTIAL.test(path) : !found && optional)
      reads.unreadable(`${path || "values"} from ${idOf(ref)}`, found && sealOf(found.object));
    if (text === undefined && optional) continue;

    if (path) steps.push({ path, flag: flagFor(entry, known ? text : UNKNOWN_VALUE) });
    else if (known) {
      const [document] = peekDocuments(text, idOf(ref), "helm");
      layers.push(text);
      steps.push({ document: fieldsAt(document) });
      if (document === undefined) unread.push(text);
    } else {
      unread.push(found && sealOf(found.object));
      hidden.push(`its values from ${idOf(ref)} are ${text === undefined ? "not in Git" : "encrypted"}`);
    }
  }
  keepSubstitutions(fromSecrets.flatMap(({ variable, value }) => substitutionsOfValue(variable, String(value))));
  const merged = [...steps.flatMap((step) => ("document" in step ? [step.document] : [])), inline].reduce(
    mergeFields,
    {},
  );
  // The controller gets them decrypted, and a template takes the ciphertext for any other text.
  if (JSON.stringify(merged).includes('"ENC[')) hidden.push("some of its values are encrypted");
  return { layers: [...layers, inline], merged, unread, sets: survivors(steps, inline), hidden, secrets, fromSecrets };
}

export const layersOf = ({ layers }: Values): string[] =>
  layers.map((each) => (typeof each === "string" ? each : toYaml(each)));

/** What `preserveValues` makes of two releases' values: the earlier hold unless the later set them. */
export const reusing = (earlier: Values, later: Values): Values => ({
  layers: [...earlier.layers, ...later.layers],
  merged: mergeFields(earlier.merged, later.merged),
  unread: uniq([...earlier.unread, ...later.unread]),
  sets: uniqBy(
    [...later.sets, ...earlier.sets.filter(({ path }) => valueAt(later.merged, path) === undefined)],
    ({ path }) => path,
  ),
  hidden: uniq([...earlier.hidden, ...later.hidden]),
  secrets: [...earlier.secrets, ...later.secrets],
  fromSecrets: [...earlier.fromSecrets, ...later.fromSecrets],
});
