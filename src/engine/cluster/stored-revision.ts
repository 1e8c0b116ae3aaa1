// A suspended source keeps the last revision that it fetched, and its Kustomizations go on building that. Give one of
// them a new `path`, and it applies that directory as it was at the suspension, whatever Git has there today.

import { isPaused, sourceRefOf } from "../../model/owners.ts";
import type { Found } from "../../render/reads.ts";
import type { Tree } from "../../system/git/trees.ts";
import { findInCatalog } from "./catalog.ts";
import type { Cluster, Place } from "./state.ts";

type Moment = Pick<Cluster, "tree" | "catalog" | "arrival">;

/** The owner's source, if it is suspended. The owner itself need not be in this cluster yet. */
export function suspendedSourceOf({ catalog }: Moment, place: Place): Found | undefined {
  const source = findInCatalog(catalog, place, sourceRefOf(place.object));
  return source && isPaused(source.object) ? source : undefined;
}

/**
 * The commits that the owner's suspended source may have stored: the one that suspended it, and the one before. There
 * are none if the source runs, or if the commit that suspended it was not played.
 */
export function storedRevisionsOf(cluster: Moment, place: Place): string[] {
  const { previous, followsDirectly } = cluster.arrival;
  if (!previous || !suspendedSourceOf(cluster, place)) return [];
  if (suspendedSourceOf(previous, place)) return storedRevisionsOf(previous, place);
  return followsDirectly ? [cluster.tree.commit, previous.tree.commit] : [];
}

/** The files of this commit, or of one that was played before it. */
export const treeOfRevision = ({ tree, arrival: { previous } }: Moment, revision: string): Tree =>
  tree.commit === revision || !previous ? tree : treeOfRevision(previous, revision);
