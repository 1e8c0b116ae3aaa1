import { isDeepStrictEqual } from "node:util";
import { unique } from "../../collections.ts";
import { chartsInPlay } from "../../helm/local-chart.ts";
import {
  HELM_GROUP,
  isDefinition,
  isFluxInstance,
  isHelmRelease,
  isNamespace,
  type KubeObject,
} from "../../model/objects.ts";
import { baseNameOf } from "../../model/paths.ts";
import type { Loss } from "../../plan/context.ts";
import { releaseTargetOf } from "../../plan/releases.ts";
import { anyOf, type Search } from "../build/search.ts";
import { expanded } from "../build/variables.ts";
import type { Node } from "../recipe.ts";
import { unbuiltWhere } from "../snapshot/builder.ts";
import type { Snapshot } from "../snapshot/snapshot.ts";
import type { Sides } from "./sides.ts";

/** A JSON patch to one of these gives a name as its `value`. */
const PATCHED_REFERENCES = ["/valuesFrom", "/chartRef", "/sourceRef"];

function changedNames({ base, head }: Sides): Set<string> {
  const addresses = unique([...base.catalog.keys(), ...head.catalog.keys()]);
  return new Set(
    addresses.flatMap((address) => {
      const [old, next] = [base, head].map(({ catalog }) => catalog.get(address)?.object);
      return old === next || isDeepStrictEqual(old?.body, next?.body)
        ? []
        : [address.slice(address.lastIndexOf("/") + 1)];
    }),
  );
}

/** Unchanged Kustomizations that may hold a release whose chart, source or values the change touches. */
export function releaseHolders(sides: Sides): Node[] {
  const names = changedNames(sides);
  const charts = chartsInPlay(sides.base.tree, sides.head.tree, sides.paths);
  const files = unique([...sides.paths].map(baseNameOf));
  const refersToChanged = (search: Search, { recipe: { variables = {} } }: Node): boolean =>
    [...search.names()].some((name) => names.has(expanded(name, variables)));
  const patchesToChanged = (search: Search): boolean =>
    PATCHED_REFERENCES.some(search.mentions) && [...names].some(search.mentions);
  const mayUseChart = (search: Search, { recipe: { variables = {} } }: Node): boolean =>
    charts.some((chart) => search.mentions(chart) || Object.values(variables).some((value) => value.includes(chart)));
  return unbuiltWhere(
    sides.base,
    (search, node) =>
      // The cheapest test first: a fleet's other Kustomizations need no closer look.
      [HELM_GROUP, "HelmRelease"].some(search.mentions) &&
      ((names.size > 0 && (refersToChanged(search, node) || patchesToChanged(search))) ||
        mayUseChart(search, node) ||
        (search.mentions("valuesFiles") && files.some(search.mentions))) &&
      search.hasKind("HelmRelease"),
  );
}

const takesOthers = (object: KubeObject): boolean =>
  isNamespace(object) || isDefinition(object) || isFluxInstance(object);

/** Once objects leave an inventory: the owners that could hold them too, define their kind, or lose more through them. */
export function ownersInReach(snapshot: Snapshot, losses: readonly Loss[], everything: boolean): Node[] {
  const objects = losses.map(({ object }) => object);
  const going = losses.filter(({ fate }) => fate !== "kept").map(({ object }) => object);
  const wide = everything || going.some(takesOthers);
  const holds = anyOf(objects);
  const groups = unique(
    objects.filter(({ namespace, group }) => namespace && group.includes(".")).map(({ group }) => group),
  );
  const defines = (search: Search): boolean =>
    search.hasKind("CustomResourceDefinition") && groups.some(search.mentions);

  const namespaces = new Set(going.filter(isNamespace).map(({ name }) => name));
  const releases = [...snapshot.nodes.values()].filter(
    ({ object, recipe }) =>
      wide && isHelmRelease(object) && (recipe.localChart || namespaces.has(releaseTargetOf(object).targetNamespace)),
  );
  return [
    ...releases,
    ...(wide || losses.length > 0 ? unbuiltWhere(snapshot, (search) => wide || holds(search) || defines(search)) : []),
  ];
}
