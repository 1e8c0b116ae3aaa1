import { uniq } from "es-toolkit";
import { type Fields, mergeFields } from "../model/fields.ts";
import { HELM_GROUP, KUSTOMIZE_GROUP } from "../model/objects.ts";
import type { OwnerRef } from "../model/owners.ts";
import { fieldsFor, type Protection } from "../model/protections.ts";
import { shellQuote } from "../model/text.ts";

const OWNER_VERSIONS: Readonly<Record<string, string>> = {
  Kustomization: `${KUSTOMIZE_GROUP}/v1`,
  HelmRelease: `${HELM_GROUP}/v2`,
};

type Target = OwnerRef & { readonly apiVersion?: string };

export const protectCommand = (patterns: readonly string[], flags: readonly string[] = []): string =>
  ["flux-prune-guard protect --write", ...flags].join(" ") +
  uniq(patterns)
    .map((pattern) => ` ${patterns.length > 2 ? "\\\n  " : ""}${shellQuote(pattern)}`)
    .join("");

/** A strategic-merge patch. */
export function patchFor({ apiVersion, kind, namespace, name }: Target, protection: Protection): Fields {
  const metadata = { name, namespace: namespace || undefined };
  return mergeFields({ apiVersion: apiVersion || OWNER_VERSIONS[kind], kind, metadata }, fieldsFor(protection));
}
