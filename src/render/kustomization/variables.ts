import { isDeepStrictEqual } from "node:util";
import { dataOf } from "../../model/data.ts";
import { at, fieldsAt, listAt, textAt } from "../../model/fields.ts";
import { idOf, isSecret, referenceFrom } from "../../model/objects.ts";
import { hasPlaceholder, placeholderFor } from "../../model/placeholders.ts";
import { valuesOfLines } from "../../model/secret-values.ts";
import { isEncrypted, sealOf } from "../../model/sops.ts";
import { substitutionsIn } from "../../model/substitutions.ts";
import { documentsOf } from "../../system/git/manifests.ts";
import { isConfiguration, isLoaded, type TreeFile, textOf } from "../../system/git/trees.ts";
import { keepSecret, keepSubstitutions, keepWritten } from "../../system/secrets.ts";
import type { Reads } from "../reads.ts";

export interface Variables {
  readonly values: Readonly<Record<string, string>>;
  /** Some come from an object that only the cluster has, so any other name may be set too. */
  readonly open: boolean;
  readonly secrets: readonly string[];
  /** The variables whose values come from a Secret. */
  readonly secretNames: readonly string[];
  /** Stands for the values that are encrypted. */
  readonly sealed: string;
}

/** What the controller would substitute. `flux build` loads no `substituteFrom`, so we do. */
export function variablesOf(postBuild: unknown, reads: Reads): Variables {
  const given = reads.ask((world) => world.variables, isDeepStrictEqual);
  const values: Record<string, string> = {};
  const secrets: string[] = [];
  const fromSecret = new Map<string, boolean>();
  let sealed = "";
  let open = false;
  for (const entry of listAt(postBuild, "substituteFrom")) {
    const ref = { ...referenceFrom(reads.owner, entry, ""), namespace: reads.owner.namespace };
    const found = reads.locate(ref);
    // If a required ConfigMap or Secret leaves Git, the Kustomization either stalls or finds one that an operator
    // makes. So we keep the old values. Only an optional one loses them.
    const dropped = found?.gone && at(entry, "optional") === true;
    if (!found || dropped) {
      if (!found) reads.unreadable(`variables from ${idOf(ref)}`);
      open ||= !found || isSecret(ref);
      continue;
    }
    sealed += sealOf(found.object);
    for (const [name, value] of Object.entries(dataOf(found.object))) {
      values[name] = isEncrypted(value) ? textAt(given, name) || placeholderFor(name) : value;
      fromSecret.set(name, isSecret(ref) && !isEncrypted(value) && !hasPlaceholder(value));
      if (isSecret(ref) && !isEncrypted(value)) secrets.push(value, ...valuesOfLines(value));
    }
  }
  keepSecret(secrets);
  const inline = Object.entries(fieldsAt(postBuild, "substitute")).map(([name, value]) => [name, String(value ?? "")]);
  const secretNames = [...fromSecret.keys()].filter(
    (name) => fromSecret.get(name) && !inline.some(([each]) => each === name),
  );
  return {
    values: { ...(open ? given : {}), ...values, ...Object.fromEntries(inline) },
    open,
    secrets,
    secretNames,
    sealed,
  };
}

/** The values, with a placeholder for each unknown name in the texts that some use gives no default. */
export function withPlaceholders({ values, open }: Variables, texts: readonly string[]): Record<string, string> {
  if (!open) return values;
  const uses = texts.flatMap((text) => [...text.matchAll(/\$\{([_a-zA-Z]\w*)(?!\w|:?[=-])/g)]);
  const names = uses.map(([, name = ""]) => name);
  return { ...Object.fromEntries(names.map((name) => [name, placeholderFor(name)])), ...values };
}

const UNSET = "_unset_by_flux_prune_guard_";

/**
 * With both `${A}` and `${A:=x}` in a build, the placeholder for the unknown `A` would override the default `x`. So the
 * use with a default is renamed to a variable that nothing sets.
 */
export const keepingDefaults = (text: string, isPlaceholder: (name: string) => boolean): string =>
  text.replace(/\$\{(\w+)(?=:?[=-])/g, (use, name) => (isPlaceholder(name) ? `\${${UNSET}${name}` : use));

/** Undoes `keepingDefaults` where flux left the text unsubstituted, as with an escaped `$${A:=x}`. */
export function withOwnNames<T>(result: T): T {
  const text = JSON.stringify(result);
  return text.includes(UNSET) ? JSON.parse(text.replaceAll(UNSET, "")) : result;
}

const NAME_FIELDS = [["metadata", "name"], ["metadata", "namespace"], ["namespace"], ["spec", "targetNamespace"]];

/** Tells the masking of reports where this owner puts a Secret's values, and which names it spells out. */
export function noteSubstitutions({ values, secretNames }: Variables, spec: unknown, all: Iterable<TreeFile>): void {
  const files = [...all].filter(isLoaded);
  for (const file of files.filter(({ path }) => isConfiguration(path)))
    keepWritten(file.id, () =>
      documentsOf(file).flatMap((document) => NAME_FIELDS.map((field) => textAt(document, ...field))),
    );
  if (secretNames.length === 0) return;
  const secrets = new Map(secretNames.map((name) => [name, values[name] ?? ""]));
  keepSubstitutions(
    [JSON.stringify(spec, null, 1), ...files.map(textOf)].flatMap((text) => substitutionsIn(text, secrets)),
  );
}
