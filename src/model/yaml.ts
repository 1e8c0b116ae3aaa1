import { CORE_SCHEMA, dump, loadAll, Type, types, YAMLException } from "js-yaml";
import { cached } from "./collections.ts";
import { GuardError } from "./errors.ts";
import { LIMITS } from "./limits.ts";

declare module "js-yaml" {
  export const types: Readonly<Record<"merge" | "binary", import("js-yaml").Type>>;
}

// No timestamps: to Kubernetes a date is a string.
const schema = CORE_SCHEMA.extend({ implicit: [types.merge], explicit: [types.binary] });

const yesOrNo = new Type("tag:yaml.org,2002:yes-or-no", {
  kind: "scalar",
  resolve: (text) => /^(y|Y|yes|Yes|YES|on|On|ON|n|N|no|No|NO|off|Off|OFF)$/.test(text),
  construct: (text) => /^(y|on)/i.test(text),
});

const DIALECTS = {
  flux: { schema, json: true },
  strict: { schema },
  helm: { schema: schema.extend({ implicit: [yesOrNo] }), json: true },
} as const;

export class YamlError extends GuardError {}

function expandedSize(value: unknown, sizes: Map<object, number>): number {
  if (typeof value !== "object" || value === null) return 1;
  return cached(sizes, value, () => {
    sizes.set(value, Number.POSITIVE_INFINITY); // An alias to its own ancestor never ends.
    return Object.values(value).reduce<number>((sum, item) => sum + expandedSize(item, sizes), 1);
  });
}

export const hasAliases = (text: string): boolean => /[\s[{,]&[^\s&]/.test(text) && /[\s[{,]\*[^\s*]/.test(text);

/** The documents of a file. Of a repeated key the last wins, as in Flux, unless the dialect is `strict`. */
export function parseDocuments(text: string, file: string, dialect: keyof typeof DIALECTS = "flux"): unknown[] {
  let documents: unknown[];
  try {
    documents = loadAll(text, undefined, DIALECTS[dialect]);
  } catch (error) {
    if (!(error instanceof YAMLException)) throw error;
    // The exception's own message quotes the text, which may be a Secret's.
    const reason = error.reason.replace(/(alias|tag|handle|characters:) ["!].*/s, "$1");
    throw new YamlError(`${file}:${(error.mark?.line ?? 0) + 1} is not valid YAML: ${reason}.`);
  }
  if (hasAliases(text) && expandedSize(documents, new Map()) > LIMITS.expandedNodes) {
    throw new GuardError(
      `${file}: its YAML aliases expand past the limit of ${LIMITS.expandedNodes} values. Use fewer aliases, or nest them less deeply.`,
    );
  }
  return documents.filter((document) => document !== null && document !== undefined);
}

/**
 * Like `parseDocuments`, but invalid YAML gives no documents. Use it on files that may be templates or broken, where
 * only flux can say whether they build.
 */
export function peekDocuments(text: string, file: string, dialect?: keyof typeof DIALECTS): unknown[] {
  try {
    return parseDocuments(text, file, dialect);
  } catch (error) {
    if (error instanceof YamlError) return [];
    throw error;
  }
}

export const toYaml = (value: unknown): string => dump(value, { lineWidth: -1, noRefs: true, skipInvalid: true });
