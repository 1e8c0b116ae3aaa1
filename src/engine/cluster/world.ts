import { isDeepStrictEqual } from "node:util";
import { uniq } from "es-toolkit";
import { at } from "../../model/fields.ts";
import type { ObjectRef } from "../../model/objects.ts";
import { specOf } from "../../model/objects.ts";
import { addressOf, releaseTargetOf } from "../../model/owners.ts";
import { holdsEncrypted } from "../../model/sops.ts";
import type { Found, World } from "../../render/reads.ts";
import type { Tree } from "../../system/git/trees.ts";
import type { Builder } from "./builder.ts";
import { findInCatalog, shelfOf } from "./catalog.ts";
import type { Arrival, Cluster, OwnerState, Place } from "./state.ts";
import { baseOf } from "./state.ts";
import { treeOfRevision } from "./stored-revision.ts";

/** As much of a state as an owner can look into. */
export type View = Omit<Cluster, "owners">;

/** An object as an owner finds it: in this commit, or else in the base, where it is about to go or to be left behind. */
export function findFrom({ catalog, root, arrival }: View, place: Place, ref: ObjectRef): Found | undefined {
  const found = findInCatalog(catalog, place, ref);
  if (found) return found;
  const address = addressOf(place.home, ref);
  const [left, before] = [arrival.leftovers?.get(address), findInCatalog(baseOf(arrival)?.catalog, place, ref)];
  if (left) return before ?? { object: left.object };
  if (before) return { ...before, gone: true };
  return root.source && addressOf("", root.source) === address ? { object: root.source } : undefined;
}

/** Under `preserveValues`, a value that left Git is still in the release. */
export function preservedFor({ previous }: Arrival, { key, object }: Place): OwnerState["releases"] {
  const last = at(specOf(object), "upgrade", "preserveValues") === true ? previous?.owners.get(key) : undefined;
  return last && isDeepStrictEqual(releaseTargetOf(last.applied ?? last.object), releaseTargetOf(object))
    ? last.releases
    : undefined;
}

/**
 * The commit's own files, unless we assume that the owner ran here on the revision that its suspended source had stored.
 * For the change itself, passes.ts builds those revisions.
 */
function treeBuiltBy(view: View, { key }: Place): Tree {
  const { tree, arrival } = view;
  const race = arrival.assumes?.racesWon?.get(key);
  return race?.commit === tree.commit && !arrival.isChange ? treeOfRevision(view, race.revision) : tree;
}

/** What an owner at this place can see. `find` can give it another side's sources and variables. */
export function worldOf(
  { workspace, offline }: Builder,
  view: View,
  place: Place,
  findInGit: World["find"] = (ref) => findFrom(view, place, ref),
): World {
  const { root, rootSource, catalog, arrival } = view;
  const tree = treeBuiltBy(view, place);
  const [earlier, { live }] = [baseOf(arrival), arrival];
  const find: World["find"] = (ref) => {
    const [found, object] = [findInGit(ref), live?.get(addressOf(place.home, ref))];
    return object && (!found || holdsEncrypted(found.object)) ? { ...found, object } : found;
  };
  return {
    workspace,
    tree,
    baseTree: earlier?.tree ?? tree,
    self: place,
    rootSource,
    flux: view.flux,
    preserved: preservedFor(arrival, place),
    variables: workspace.settings.variablesOf(root.cluster),
    asItStands: !arrival.assumes?.stallsLifted,
    offline: offline.has(place.key) || !workspace.settings.network,
    find,
    list: (ref) => {
      const names = [catalog, earlier?.catalog].flatMap((each) => [
        ...(each?.get(shelfOf(place.home, ref))?.keys() ?? []),
      ]);
      const inCluster = [...(live?.values() ?? [])].flatMap((each) =>
        shelfOf("", each) === shelfOf(place.home, ref) ? each.name : [],
      );
      return uniq([...names, ...inCluster])
        .sort()
        .flatMap((name) => find({ ...ref, name }) ?? []);
    },
    earlier: (object) => {
      if (!earlier) return object;
      return (earlier.owners.get(addressOf(place.home, object)) ?? findInCatalog(earlier.catalog, place, object))
        ?.object;
    },
  };
}
