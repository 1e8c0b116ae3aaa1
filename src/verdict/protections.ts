import { uniq } from "es-toolkit";
import { type Fields, mergeFields } from "../model/fields.ts";
import { HELM_GROUP, KUSTOMIZE_GROUP, OPERATOR_GROUP } from "../model/objects.ts";
import type { OwnerRef } from "../model/owners.ts";
import { shellQuote } from "../model/text.ts";
import { toYaml } from "../model/yaml.ts";

/** Fields that make an owner spare an object. */
export type Protection = Fields;

const annotation = (key: string, value: string): Protection => ({ metadata: { annotations: { [key]: value } } });

export const ORPHAN: Protection = { spec: { deletionPolicy: "Orphan" } };

const BY_OWNER_KIND: Readonly<Record<string, Protection>> = {
  HelmRelease: annotation("helm.sh/resource-policy", "keep"),
  ResourceSet: annotation(`${OPERATOR_GROUP}/prune`, "disabled"),
};

const OWNER_VERSIONS: Readonly<Record<string, string>> = {
  Kustomization: `${KUSTOMIZE_GROUP}/v1`,
  HelmRelease: `${HELM_GROUP}/v2`,
};

type Target = OwnerRef & { readonly apiVersion?: string };

/** The annotation that an owner of this kind heeds. */
export const markerOf = (owner: OwnerRef): Protection =>
  BY_OWNER_KIND[owner.kind] ?? annotation(`${KUSTOMIZE_GROUP}/prune`, "disabled");

/** Its one field, as in `deletionPolicy: Orphan`. */
export const describeProtection = (protection: Protection): string =>
  toYaml(protection).trim().split("\n").at(-1)?.trim() ?? "";

export const protectCommand = (patterns: readonly string[], flags: readonly string[] = []): string =>
  ["flux-prune-guard protect --write", ...flags].join(" ") +
  uniq(patterns)
    .map((pattern) => ` ${patterns.length > 2 ? "\\\n  " : ""}${shellQuote(pattern)}`)
    .join("");

/** A strategic-merge patch. */
export function patchFor({ apiVersion, kind, namespace, name }: Target, protection: Protection): Fields {
  const metadata = { name, namespace: namespace || undefined };
  return mergeFields({ apiVersion: apiVersion || OWNER_VERSIONS[kind], kind, metadata }, protection);
}
