import { uniq } from "es-toolkit";
import type { ObjectRef } from "../../model/objects.ts";
import { addressOf } from "../../model/owners.ts";
import { holdsEncrypted } from "../../model/sops.ts";
import type { Found, World } from "../../render/reads.ts";
import type { Workspace } from "../../render/workspace.ts";
import { findInCatalog, shelfOf } from "./catalog.ts";
import type { ClusterState, Place } from "./state.ts";

/** As much of a state as an owner can look into. */
export type View = Omit<ClusterState, "owners">;

/** An object as an owner finds it: in this commit, or else in the base, where it is about to go or to be left behind. */
export function findFrom({ catalog, root, given }: View, place: Place, ref: ObjectRef): Found | undefined {
  const found = findInCatalog(catalog, place, ref);
  if (found) return found;
  const address = addressOf(place.home, ref);
  const before = findInCatalog(given.earlier?.catalog, place, ref);
  if (before) return given.kept?.has(address) ? before : { ...before, gone: true };
  return root.source && addressOf("", root.source) === address ? { object: root.source } : undefined;
}

/** What an owner at this place can see. `find` can give it another side's sources and variables. */
export function worldOf(
  workspace: Workspace,
  view: View,
  place: Place,
  findInGit: World["find"] = (ref) => findFrom(view, place, ref),
): World {
  const { tree, root, rootSource, catalog, given } = view;
  const { earlier, live } = given;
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
    preserved: given.preserved?.get(place.key),
    variables: workspace.settings.variablesOf(root.cluster),
    asItStands: given.asItStands?.has(place.key) === true,
    offline: given.offline?.has(place.key) === true || !workspace.settings.network,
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
