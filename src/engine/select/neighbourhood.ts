// Which releases from a registry could hold, adopt or need what a change removes. Only those are worth a pull.

import { isDeepStrictEqual } from "node:util";
import { at } from "../../model/fields.ts";
import { isDefinition, isFluxInstance, isNamespace, type KubeObject, specOf } from "../../model/objects.ts";
import { releaseTargetOf } from "../../model/owners.ts";
import { kindsThatNeed } from "../../model/references.ts";
import { hasKnownScopes } from "../../model/scope.ts";
import type { OwnerState } from "../cluster/state.ts";
import type { ClusterPlan } from "../plan/plan.ts";

/** These back up claims in other namespaces than their own. */
const BACKS_UP_ANYWHERE = /(^|\.)(velero\.io|longhorn\.io|kasten\.io)$/;

/** A chart can put an object into any Namespace, use any CRD, and name any StorageClass. Only its render can tell. */
const reachesAnywhere = (object: KubeObject): boolean =>
  isNamespace(object) ||
  isDefinition(object) ||
  isFluxInstance(object) ||
  BACKS_UP_ANYWHERE.test(object.group) ||
  (!object.namespace && kindsThatNeed(object.kind).length > 0);

/** The texts among values that stand under a key with this in its name. */
function textsUnder(wanted: RegExp, values: unknown, isUnder = false): string[] {
  if (typeof values === "string") return isUnder ? [values] : [];
  return Object.entries(values ?? {}).flatMap(([key, inner]) =>
    textsUnder(wanted, inner, wanted.test(key) || (isUnder && Array.isArray(values))),
  );
}

/** A pod can use only the claims, Secrets and accounts of its own namespace, so most removals matter only there. */
export class Neighbourhood {
  readonly #owners = new Set<string>();
  readonly #namespaces = new Set<string>();
  /** The storage classes of the claims that go, which a chart elsewhere can make. */
  readonly #classes = new Set<string>();
  /** The first words of the API groups at stake. An operator's chart has that in its name, and tells its kinds' scopes. */
  readonly #operators = new Set<string>();

  /** Takes in what a plan touches. It gives false if any release at all can bear on that. */
  add({ losses, edits, concerns, atStake, everyChart }: ClusterPlan): boolean {
    const going = losses.map(({ object }) => object);
    const edited = edits.flatMap(({ before, after }) =>
      before && !isDeepStrictEqual(before.body, after.body) ? before : [],
    );
    for (const key of atStake) this.#owners.add(key);
    for (const { namespace } of [...going, ...edited, ...concerns.map(({ object }) => object)])
      if (namespace) this.#namespaces.add(namespace);
    for (const name of going.flatMap((object) => textsUnder(/^storageClass/, specOf(object))))
      if (name) this.#classes.add(name);
    for (const { group } of [...going, ...concerns.map(({ object }) => object)])
      if (!hasKnownScopes(group)) this.#operators.add(group.replace(/\..*/, ""));
    // An object that gets another namespace stays where it is, if some chart's CRD makes its kind cluster-scoped.
    if (losses.some(({ object, move }) => move === "relocated" && !hasKnownScopes(object.group))) return false;
    return !everyChart && !going.some(reachesAnywhere) && !edited.some(({ group }) => BACKS_UP_ANYWHERE.test(group));
  }

  has({ key, object, mergedValues, chartName = "" }: OwnerState): boolean {
    const namespaces = [releaseTargetOf(object).targetNamespace, ...textsUnder(/namespace/i, mergedValues)];
    const patches = JSON.stringify(specOf(object).postRenderers ?? "");
    return (
      this.#owners.has(key) ||
      [...this.#operators].some((word) => chartName.includes(word)) ||
      namespaces.some((each) => this.#namespaces.has(each)) ||
      [...this.#namespaces].some((each) => patches.includes(each)) ||
      textsUnder(/^name$/, mergedValues).some((each) => this.#classes.has(each)) ||
      // Velero's chart makes a Schedule for each of these, and one Schedule can cover every namespace.
      at(mergedValues, "schedules") !== undefined
    );
  }
}
