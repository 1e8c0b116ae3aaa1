import { mapValues } from "es-toolkit";
import type { Concern, OwnerSize, Removal, RULES } from "../engine/plan/types.ts";
import { cached } from "../model/collections.ts";
import { matchesGlob } from "../model/glob.ts";
import type { PolicyHazards } from "../model/hazards/hazard.ts";
import { irreplaceable } from "../model/irreplaceable.ts";
import { type OwnerRef, ownerKey } from "../model/owners.ts";
import { matchesCluster, matchesObject, matchesPattern } from "./patterns.ts";
import type { Override, Pattern, Policy } from "./schema.ts";

type Level = "block" | "warn" | "off";
export type Limit = "maxDeletions" | "maxDeletionPercentage" | "maxTotalDeletions";

export const DEFAULT_LIMITS: Readonly<Record<Limit, number>> = {
  maxDeletions: 5,
  maxDeletionPercentage: 10,
  maxTotalDeletions: 20,
};

export const DEFAULT_LEVELS: Readonly<Record<(typeof RULES)[number], Level>> = {
  forbidden: "block",
  protected: "block",
  unconfirmed: "block",
  emptied: "block",
  unseen: "block",
  "destructive-edit": "block",
  "scale-down": "block",
  "max-total": "block",
  "max-deletions": "block",
  "max-percentage": "block",
  "in-use": "block",
  "backup-removed": "warn",
  "comes-back-empty": "warn",
  uninstalled: "warn",
  ineffective: "warn",
  "cluster-removed": "warn",
  "left-running": "warn",
  "protection-lifted": "warn",
  stalled: "warn",
  paused: "warn",
  resumed: "warn",
  "dead-pattern": "warn",
  "unknown-variable": "warn",
  "unseen-change": "warn",
};

/** The policy as it applies to one owner of one cluster. */
export interface Settings {
  /** Each limit, with the key that sets it. */
  readonly limits: Readonly<Record<Limit, { readonly value: number; readonly key: string }>>;
  readonly levels: Readonly<Record<string, Level | undefined>>;
  readonly protect: readonly Pattern[];
  readonly ignore: readonly Pattern[];
  readonly forbid: readonly Pattern[];
  readonly hazards: PolicyHazards;
  readonly approvers: readonly string[];
  /** The owner has a limit of its own, so it is left out of the cluster's total. */
  readonly ownLimit: boolean;
}

/** What settings are looked up for: a removal, a concern, or a whole cluster if only `cluster` is set. */
export type Scope = Pick<Concern, "cluster" | "owner" | "object"> & Partial<OwnerRef>;

export type SettingsFor = (scope: Scope) => Settings;

/**
 * The namespace that an override's `namespace` is matched against. For a Namespace it is its name, and for any other
 * cluster-scoped object it is its owner's namespace.
 */
function namespaceOf({ owner, object, ...own }: Scope): string | undefined {
  const { kind, name, namespace } = object ?? own;
  return kind === "Namespace" ? name : namespace || owner?.namespace;
}

function applies(override: Override, scope: Scope, declaredBy?: OwnerRef): boolean {
  const { cluster, owner } = scope;
  const kustomization = owner?.kind === "Kustomization" ? owner : declaredBy;
  return (
    (override.cluster === undefined || matchesCluster(override.cluster, cluster)) &&
    (override.namespace === undefined || matchesGlob(override.namespace, namespaceOf(scope) ?? "")) &&
    (override.owner === undefined || (owner !== undefined && matchesObject(override.owner, cluster, owner))) &&
    (override.kustomization === undefined ||
      (kustomization?.kind === "Kustomization" &&
        matchesGlob(override.kustomization, `${kustomization.namespace}/${kustomization.name}`)))
  );
}

/**
 * Returns a test of whether an override applies. An override for a Kustomization also applies to the HelmReleases and
 * ResourceSets that it declares.
 */
export function appliesAmong(owners: readonly OwnerSize[]): (override: Override, scope: Scope) => boolean {
  const parents = new Map(owners.map((each) => [ownerKey(each.cluster, each.owner), each.declaredBy]));
  return (override, scope) => applies(override, scope, parents.get(ownerKey(scope.cluster, scope.owner)));
}

export const hazardsIn =
  ({ hazards = [] }: Policy): PolicyHazards =>
  (cluster, object) =>
    hazards.filter(({ match }) => matchesObject(match, cluster, object));

/**
 * Returns a function that gives the settings for a scope: the defaults, then the policy, then each override that
 * matches.
 */
export function settingsOf(policy: Policy, owners: readonly OwnerSize[] = []): SettingsFor {
  const appliesTo = appliesAmong(owners);
  const known = new Map<string, Settings>();
  const overrides = (policy.overrides ?? []).map((values, index) => ({ values, prefix: `overrides[${index}].` }));
  return (scope) => {
    const matching = overrides.filter(({ values }) => appliesTo(values, scope));
    return cached(known, matching.map(({ prefix }) => prefix).join(), () => {
      const layers = [{ values: policy, prefix: "" }, ...matching];
      return {
        limits: mapValues(DEFAULT_LIMITS, (fallback, name) => {
          const layer = layers.findLast(({ values }) => values[name] !== undefined);
          return { value: layer?.values[name] ?? fallback, key: `${layer?.prefix ?? ""}${name}` };
        }),
        levels: Object.assign({}, DEFAULT_LEVELS, ...layers.map(({ values }) => values.rules)),
        protect: [
          ...(policy.protect ?? []),
          ...(matching.findLast((each) => each.values.protect)?.values.protect ?? []),
        ],
        forbid: layers.flatMap(({ values }) => values.forbid ?? []),
        hazards: hazardsIn(policy),
        approvers: layers.findLast(({ values }) => values.approvers)?.values.approvers ?? [],
        ignore: layers.findLast(({ values }) => values.ignore)?.values.ignore ?? [],
        ownLimit: matching.some(
          ({ values }) =>
            values.maxDeletions !== undefined &&
            (values.kustomization ?? values.namespace ?? values.owner) !== undefined,
        ),
      };
    });
  };
}

export const variablesIn = (policy: Policy, cluster: string): Record<string, string> =>
  Object.assign(
    {},
    policy.variables,
    ...(policy.overrides ?? []).filter((override) => applies(override, { cluster })).map(({ variables }) => variables),
  );

export const fluxVersionIn = (policy: Policy, cluster: string): string | undefined =>
  (
    policy.overrides?.findLast((override) => override.fluxVersion && applies(override, { cluster })) ?? policy
  ).fluxVersion?.toString();

/** A note for each override whose `cluster` matches none of these, which is usually a typo. */
export const idleOverrides = ({ overrides = [] }: Policy, clusters: readonly string[]): string[] =>
  overrides.flatMap(({ cluster: glob }, index) =>
    glob && !glob.includes("@") && !clusters.some((cluster) => matchesCluster(glob, cluster))
      ? [`The policy's overrides[${index}] is for the cluster ${glob}, and none has that name.`]
      : [],
  );

type Subject = Pick<
  Removal,
  "cluster" | "group" | "kind" | "namespace" | "name" | "apiVersion" | "partOfFlux" | "holds" | "safeBy" | "labels"
>;

export const isIgnored = (settings: Settings, subject: Subject): boolean =>
  settings.ignore.some((pattern) => matchesPattern(pattern, subject));

/**
 * Why this object is irreplaceable, so that deleting it alone blocks the change. Undefined if it is not, or if the
 * policy ignores it.
 */
export function protectionOf(settings: Settings, subject: Subject): string | undefined {
  if (isIgnored(settings, subject)) return undefined;
  const listed = settings.protect.some((pattern) => matchesPattern(pattern, subject));
  return (
    irreplaceable(subject, settings.hazards(subject.cluster, subject)) ??
    (listed ? "the policy's `protect` lists it" : undefined)
  );
}
