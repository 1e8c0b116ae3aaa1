// What has to outlive a change, and which objects to protect for that.

import { uniq } from "es-toolkit";
import { takerChains } from "../../engine/plan/takers.ts";
import type { Removal } from "../../engine/plan/types.ts";
import { isHelmRelease, isKustomization, isNamespace, keyOf } from "../../model/objects.ts";
import { keyInCluster, ownerKey } from "../../model/owners.ts";
import { isAdopted } from "../../verdict/advice.ts";
import { matchesObject } from "../../verdict/patterns.ts";
import type { Report } from "../../verdict/verdict.ts";

/**
 * Why an object is kept: an owner adopts it, a new object needs its data, or the user named it. An `orphaned`
 * Kustomization goes itself, and what is kept is all that it applied, which we cannot see.
 */
export type Purpose = "adopted" | "copied" | "named" | "orphaned";
export type Keep = ReadonlyMap<string, Purpose>;

export const isLost = ({ fate }: Removal): boolean => fate !== "kept";

/** Whether the change moves or renames an object, or something that holds it. */
function movesIn(report: Report): (removal: Removal) => boolean {
  const chainOf = takerChains<Removal>(report.removals);
  const names = new Set(report.intent.flatMap(({ verb, name }) => (verb === "retires" ? [] : name)));
  return (removal) => chainOf(removal).some(({ move, name }) => move !== undefined || names.has(name));
}

/** Whether the report says that what this removed owner deletes cannot be seen. */
const isUnseenIn = ({ findings }: Report, owner: Removal): boolean =>
  findings.some(({ rule, object }) => rule === "unseen" && object && keyOf(object) === keyOf(owner));

export interface Wishes {
  readonly patterns: readonly string[];
  readonly additions: readonly string[];
  /** Empty for a Kustomization that leaves the namespaces to its manifests. */
  readonly targetNamespaceOf: (kustomization: Removal) => string;
}

export function toKeep(report: Report, { patterns, additions, targetNamespaceOf }: Wishes): Keep {
  const isNamed = (each: Removal): boolean => patterns.some((pattern) => matchesObject(pattern, each.cluster, each));
  // A user who keeps a tenant's Namespace wants its contents too. The tenant's Kustomization would still delete those
  // when it is removed, so it has to orphan them.
  const namespaces = report.removals.filter((each) => isNamespace(each) && isNamed(each));
  const mayApplyToKeptNamespace = (owner: Removal): boolean =>
    namespaces.some(
      ({ cluster, name }) => cluster.split("@")[0] === owner.cluster && ["", name].includes(targetNamespaceOf(owner)),
    );
  const moves = movesIn(report);
  const added = new Set(additions);
  // Each is `cluster:group/kind`: a key without its namespace and name.
  const arrivingKinds = new Set(additions.map((key) => key.split("/").slice(0, -2).join("/")));
  const purposeOf = (removal: Report["removals"][number]): Purpose | undefined => {
    const { cluster, group, kind, move, irreplaceable } = removal;
    if (isAdopted(removal)) return "adopted";
    if (
      isKustomization(removal) &&
      isUnseenIn(report, removal) &&
      (isNamed(removal) || mayApplyToKeptNamespace(removal))
    )
      return "orphaned";
    // Only an object with data is kept until its replacement is filled. A kept Deployment would go on running beside
    // the new one.
    const hasDataToCarryOver =
      irreplaceable && !isHelmRelease(removal) && !isKustomization(removal) && !isNamespace(removal);
    if (hasDataToCarryOver && moves(removal) && (move || arrivingKinds.has(`${cluster}:${group}/${kind}`)))
      return added.has(keyInCluster(removal)) ? "adopted" : "copied";
    return isNamed(removal) ? "named" : undefined;
  };
  return new Map(
    report.removals.filter(isLost).flatMap((each) => {
      const purpose = purposeOf(each);
      return purpose ? [[keyInCluster(each), purpose]] : [];
    }),
  );
}

/** The objects to keep that this report still loses. */
export const lostIn = (report: Report, keep: Keep): Report["removals"] =>
  report.removals.filter((each) => {
    const purpose = keep.get(keyInCluster(each));
    return isLost(each) && purpose !== undefined && (purpose !== "orphaned" || isUnseenIn(report, each));
  });

/** The findings for owners that move and whose objects cannot be seen. They may hold data that no step can protect. */
export function unseenMovesIn(report: Report): string[] {
  const moving = new Set(report.removals.filter(isLost).filter(movesIn(report)).map(keyInCluster));
  return report.findings.flatMap(({ rule, cluster, object, message }) =>
    rule === "unseen" && object && moving.has(keyInCluster({ ...object, cluster })) ? message : [],
  );
}

/**
 * An object to protect. `heldBy` is its Kustomization, if deletionPolicy: Orphan on that can replace an annotation on
 * each object.
 */
export interface ToProtect {
  readonly object: Removal;
  readonly heldBy?: Removal;
}

export function toProtectIn(report: Report, keep: Keep): ToProtect[] {
  const chainOf = takerChains<Removal>(report.removals);
  // A chain runs from an object up through the removals that take it along. Protect the outermost link that is to be
  // kept, since a kept owner deletes nothing. If that link goes with a Namespace or CRD, an annotation on it would not
  // help, so protect the Namespace or CRD.
  const linkToProtect = (chain: readonly Removal[]): Removal | undefined =>
    chain
      .slice(chain.findLastIndex((each) => keep.has(keyInCluster(each))))
      .find(({ cause }) => !/^(namespace|definition)-removed/.test(cause));
  // `deletionPolicy: Orphan` keeps all of an owner's objects, so it fits only if another owner adopts every one.
  const ownersThatDrop = new Set(
    report.removals.flatMap((each) =>
      isLost(each) && keep.get(keyInCluster(each)) !== "adopted" ? ownerKey(each.cluster, each.owner) : [],
    ),
  );
  return uniq(lostIn(report, keep).flatMap((each) => linkToProtect(chainOf(each)) ?? [])).map((object) => {
    if (keep.get(keyInCluster(object)) === "orphaned") return { object, heldBy: object };
    const [, taker] = chainOf(object);
    const isAllAdopted =
      object.cause === "owner-removed" && !ownersThatDrop.has(ownerKey(object.cluster, object.owner));
    return { object, heldBy: isAllAdopted && taker && isKustomization(taker) ? taker : undefined };
  });
}
