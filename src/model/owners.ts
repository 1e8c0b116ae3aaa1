import { createHash } from "node:crypto";
import { at, fieldsAt, listAt, textAt } from "./fields.ts";
import type { Inventory } from "./inventory.ts";
import {
  annotationOf,
  GENERATOR_GROUP,
  idOf,
  isKustomization,
  isResourceSet,
  type KubeObject,
  keyOf,
  type ObjectRef,
  OPERATOR_GROUP,
  referenceFrom,
  SOURCE_GROUP,
  specOf,
} from "./objects.ts";
import type { Stall, Wait } from "./stalls.ts";

export type OwnerRef = Omit<ObjectRef, "group">;

/** A Kustomization, HelmRelease or ResourceSet, on one side of a change. */
export interface Owner {
  readonly key: string;
  readonly object: KubeObject;
  /** The owner as it was when it last applied, if that was before a stall. */
  readonly applied?: KubeObject;
  /** The key of the owner that declares it. */
  readonly parent?: string;
  /** The kubeconfig that reaches the cluster which holds this object, or "" for the root's cluster. */
  readonly home: string;
  /** The same, for the cluster that it applies to. */
  readonly target: string;
  /** `inventory` is what it last applied, and `own` is what its spec builds now. They differ while it is stalled. */
  readonly inventory: Inventory;
  readonly own: Inventory;
  readonly stall?: Stall;
  /** The objects that have had the force annotation, which `spec.ignore` can keep on them. */
  readonly onceForced?: ReadonlySet<string>;
  /** Equal fingerprints give equal inventories. */
  readonly fingerprint: string;
  /** Set when planning what Git asks for but Flux has not applied yet: what the owner is waiting for. */
  readonly waiting?: Wait;
  /** Why its inventory cannot be trusted yet, as when only the change's own policy maps its source. */
  readonly caveat?: string;
  /** It left Git in an earlier commit and stayed in the cluster, unless someone has deleted it since. */
  readonly orphaned?: boolean;
  /** For a Helm release: a digest of its values, and the chart's name as far as the spec tells. */
  readonly values?: string;
  readonly chartName?: string;
  /** A release's values from all its sources, merged. They may hold secrets. */
  readonly mergedValues?: unknown;
}

/** An object, with the owner whose inventory lists it. */
export interface Holding {
  readonly owner: Owner;
  readonly object: KubeObject;
}

/**
 * Identifies an object among the clusters that one root reaches. `target` is as in `Owner`. An owner's key is its
 * address.
 */
export const addressOf = (target: string, ref: ObjectRef): string => `${target}|${keyOf(ref)}`;

export const addressOfHolding = ({ owner, object }: Holding): string => addressOf(owner.target, object);

/** What a report calls the cluster that a kubeconfig reaches. */
export const clusterName = (cluster: string, target: string): string => (target ? `${cluster}@${target}` : cluster);

/**
 * `cluster:key`, which identifies an object in a plan or a report, across all its clusters. `cluster` is a
 * `clusterName`. While the engine works on one root, it uses `addressOf` instead.
 */
export const keyInCluster = (ref: ObjectRef & { readonly cluster: string }): string => `${ref.cluster}:${keyOf(ref)}`;

export function targetOf(object: KubeObject, home: string): string {
  const { kubeConfig } = specOf(object);
  const name = textAt(kubeConfig, "secretRef", "name") || textAt(kubeConfig, "configMapRef", "name");
  return name ? `${home && `${home}@`}${object.namespace}/${name}` : home;
}

export const ownerRefOf = ({ object: { kind, namespace, name } }: Owner): OwnerRef => ({ kind, namespace, name });

export const isSuspended = (object: KubeObject): boolean => specOf(object).suspend === true;

/** Every way in which Git can tell Flux to leave one of its objects alone. */
export const isPaused = (object: KubeObject): boolean =>
  isSuspended(object) ||
  isOperatorPaused(object) ||
  annotationOf(object, `${GENERATOR_GROUP}/reconcile`).toLowerCase() === "disabled";

export const sourceRefOf = (kustomization: KubeObject): ObjectRef =>
  referenceFrom(kustomization, specOf(kustomization).sourceRef, SOURCE_GROUP);

export type FindOwner = (key: string | undefined) => Owner | undefined;

export function ancestorsOf(owner: Owner, find: FindOwner): Owner[] {
  const chain: Owner[] = [];
  for (let next = find(owner.parent); next && !chain.includes(next); next = find(next.parent)) chain.push(next);
  return chain;
}

interface Dependency {
  readonly key: string;
  readonly ref: ObjectRef;
  readonly readyExpr: boolean;
}

/** A ResourceSet's `dependsOn` names objects of any kind, and is not followed. */
export const dependenciesOf = ({ object, home }: Pick<Owner, "object" | "home">): Dependency[] =>
  (isResourceSet(object) ? [] : listAt(specOf(object), "dependsOn")).map((edge) => {
    const ref = { ...referenceFrom(object, edge, object.group), kind: object.kind };
    return { key: addressOf(home, ref), ref, readyExpr: Boolean(at(edge, "readyExpr")) };
  });

/** The service account that the owner acts as. */
export function accountOf({ object }: Pick<Owner, "object">): ObjectRef | undefined {
  const name = textAt(specOf(object), "serviceAccountName");
  return name ? { group: "", kind: "ServiceAccount", namespace: object.namespace, name } : undefined;
}

/**
 * Whether `owner` applies a commit only after `other` has. The controller compares revisions only along
 * `dependsOn` edges that share a source and have no `readyExpr`.
 */
export function waitsFor(owner: Owner, other: string | undefined, find: FindOwner): boolean {
  if (!isKustomization(owner.object)) return false;
  const source = keyOf(sourceRefOf(owner.object));
  const reached = new Set([owner]);
  for (const each of reached) {
    for (const { key, readyExpr } of dependenciesOf(each)) {
      const next = find(key);
      if (!next || readyExpr || keyOf(sourceRefOf(next.object)) !== source) continue;
      if (next.key === other) return true;
      reached.add(next);
    }
  }
  return false;
}

export const isOperatorPaused = (object: KubeObject): boolean =>
  annotationOf(object, `${OPERATOR_GROUP}/reconcile`).toLowerCase() === "disabled";

interface ReleaseTarget {
  readonly releaseName: string;
  readonly targetNamespace: string;
  readonly storageNamespace: string;
}

export const LONGEST_RELEASE_NAME = 53;

/** The effective values, so that spelling out a default changes nothing. */
export function releaseTargetOf(release: KubeObject): ReleaseTarget {
  const spec = specOf(release);
  const target = textAt(spec, "targetNamespace");
  const name = textAt(spec, "releaseName") || (target ? `${target}-${release.name}` : release.name);
  const hash = (): string => createHash("sha256").update(name).digest("hex").slice(0, 12);
  return {
    releaseName: name.length > LONGEST_RELEASE_NAME ? `${name.slice(0, 40)}-${hash()}` : name,
    targetNamespace: target || release.namespace,
    storageNamespace: textAt(spec, "storageNamespace") || release.namespace,
  };
}

export const ownerKey = (cluster: string, owner?: OwnerRef): string => `${cluster}:${owner ? idOf(owner) : ""}`;

/** The source that helm-controller makes from `spec.chart` when that has a `kind` other than HelmChart. */
export function templatedSourceOf(release: KubeObject): KubeObject | undefined {
  const { chart } = specOf(release);
  const kind = textAt(chart, "kind");
  if (!kind || kind === "HelmChart") return undefined;
  const { namespace, name } = release;
  return {
    group: SOURCE_GROUP,
    kind,
    namespace,
    name: `${namespace}-${name}`,
    body: { spec: fieldsAt(chart, "spec") },
  };
}
