import { isDeepStrictEqual } from "node:util";
import { cached } from "../../model/collections.ts";
import { GENERATOR_GROUP, type KubeObject, type ObjectRef, OPERATOR_GROUP, SOURCE_GROUP } from "../../model/objects.ts";
import type { Found } from "../../render/reads.ts";
import type { Catalog, CatalogEntry, OwnerState, Place } from "./state.ts";

export const shelfOf = (target: string, { group, kind, namespace }: Omit<ObjectRef, "name">): string =>
  `${target}|${group}/${kind}/${namespace}`;

export const isReadable = ({ group, kind }: ObjectRef): boolean =>
  [SOURCE_GROUP, GENERATOR_GROUP, OPERATOR_GROUP].includes(group) ||
  (group === "" && /^(ConfigMap|Secret)$/.test(kind));

export type OpenCatalog = Map<string, Map<string, CatalogEntry>>;

/**
 * If two owners apply the same ConfigMap or source, any other owner wins over a HelmRelease, and then the one nearer
 * the root.
 */
export function addToCatalog(
  catalog: OpenCatalog,
  { key, target, job, manifests }: OwnerState,
  objects: readonly KubeObject[],
): void {
  for (const object of objects.filter(isReadable)) {
    const shelf = cached(catalog, shelfOf(target, object), () => new Map<string, CatalogEntry>());
    const known = shelf.get(object.name);
    if (known && (job.chart || !known.chart)) continue;
    shelf.set(object.name, { object, provider: key, manifests: job.inputs?.manifests ?? manifests, chart: job.chart });
  }
}

/**
 * Only owners below a release see what its pulled chart makes. Otherwise one missing Secret would make us pull every
 * chart.
 */
const isVisible = ({ chart, provider = "" }: CatalogEntry, { lineage }: Place): boolean =>
  chart !== "pulled" || lineage.includes(provider);

export function findInCatalog(catalog: Catalog | undefined, place: Place, ref: ObjectRef): Found | undefined {
  const entry = catalog?.get(shelfOf(place.home, ref))?.get(ref.name);
  return entry && isVisible(entry, place) ? entry : undefined;
}

/** The objects of one catalog that the other lacks, or has in another version. */
export const changedIn = (one: Catalog, other: Catalog): KubeObject[] =>
  [...one].flatMap(([shelf, entries]) =>
    [...entries].flatMap(([name, { object }]) => {
      const twin = other.get(shelf)?.get(name)?.object;
      return twin === object || isDeepStrictEqual(twin?.body, object.body) ? [] : object;
    }),
  );
