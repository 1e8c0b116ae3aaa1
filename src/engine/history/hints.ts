// What history can add to a report: data that was left in a Namespace, deleted under a name, or is held behind a stall.
// A few commits are looked at for each, since no pass rests on them.

import { clamp } from "es-toolkit";
import { textAt } from "../../model/fields.ts";
import { objectsIn } from "../../model/inventory.ts";
import { hasIrreplaceableKind } from "../../model/irreplaceable.ts";
import { LIMITS } from "../../model/limits.ts";
import { idOf, isDefinition, isOwner, type KubeObject, type ObjectRef, specOf } from "../../model/objects.ts";
import { parentOf } from "../../model/paths.ts";
import { declarationOf } from "../../render/kustomize/declarations.ts";
import { byCommit, type Departure, departuresOfObjects, type Past } from "../../render/past/departures.ts";
import { droppedFrom, mayHaveStayed, spelling } from "../../render/past/hints.ts";
import { contentsOf } from "../../render/past/links.ts";
import { hasCharts } from "../../render/readable.ts";
import { declarationsIn } from "../../system/git/manifests.ts";
import type { TreeFile } from "../../system/git/trees.ts";
import { type Cluster, type OwnerState, pairsOf, readsAny } from "../cluster/state.ts";
import { differs } from "../plan/context.ts";
import type { Timeline } from "./timeline.ts";

export interface Hints {
  /** All that goes. A stalled owner may hold something that needs it, or that it takes along. */
  readonly going: readonly KubeObject[];
  /** The Namespaces and CRDs among that. `all` asks for every leftover, as an audit does. */
  readonly containers: readonly KubeObject[] | "all";
  /** Objects that an earlier commit may have deleted, and the keys of the owners that get them back. */
  readonly returning: readonly ObjectRef[];
  readonly receivers: readonly string[];
}

const wordOf = (object: KubeObject): string =>
  isDefinition(object) ? textAt(specOf(object), "names", "kind") : object.name;

/** Tells whether a file may have held something in these Namespaces, or of these CRDs' kinds. */
function concerning({ owners }: Cluster, containers: readonly KubeObject[]): (file: TreeFile) => boolean {
  const words = new Set(containers.map(wordOf));
  // An overlay or an owner can give the namespace to files that do not name it.
  const isInside = (object: KubeObject): boolean => words.has(object.namespace);
  const directories = new Set(
    [...owners.values()].flatMap(({ inventory, job: { inputs } }) => {
      const inside = objectsIn(inventory).filter(isInside);
      return inside.flatMap((object) => declarationOf(inputs, object)?.file ?? []).map(parentOf);
    }),
  );
  const names = spelling([...words]);
  return (file) => directories.has(parentOf(file.path)) || names(file);
}

/** Gives the objects of a file that no inventory has today. */
function formerObjects({ owners }: Cluster): (file: TreeFile) => KubeObject[] {
  const all = [...owners.values()].flatMap(({ inventory }) => objectsIn(inventory));
  const present = new Set(all.flatMap((object) => [idOf(object), idOf({ ...object, namespace: "" })]));
  return (file) => declarationsIn(file).flatMap(({ object }) => (present.has(idOf(object)) ? [] : object));
}

const mayHoldData = (object: KubeObject): boolean => isOwner(object) || hasIrreplaceableKind(object);

const newest = (departures: readonly Departure[]): Departure[] =>
  byCommit(departures).slice(0, LIMITS.hintedCommits).flat();

/**
 * How many commits are built to find leftovers. One old commit can need a build of every owner, so a large cluster gets
 * fewer. A check makes two searches of `hintedCommits` each, and those always fit.
 */
export const mostHintedCommits = ({ owners }: Cluster): number =>
  clamp(Math.floor(LIMITS.leftoverBuilds / owners.size), 2 * LIMITS.hintedCommits, LIMITS.backlogSteps);

export function hintedDepartures(past: Past, cluster: Cluster, hints: Hints, timeline: Timeline): Departure[] {
  const { containers, returning } = hints;
  const { network, chartCache } = timeline.builder.workspace.settings;
  const chartsAreSeen = network || chartCache !== undefined || hasCharts(cluster.tree);
  const left = (isSought: (file: TreeFile) => boolean): Departure[] =>
    droppedFrom(past, isSought).filter((each) => mayHaveStayed(each, chartsAreSeen));
  if (containers === "all") return left(() => true);
  const leftInside = (): Departure[] => {
    const formerIn = formerObjects(cluster);
    return left(concerning(cluster, containers)).filter(({ file, landing }) =>
      formerIn(file).some((object) => timeline.isRecent(landing) || mayHoldData(object)),
    );
  };
  return [
    ...newest(containers.length > 0 ? leftInside() : []),
    ...newest(returning.length > 0 ? departuresOfObjects(past, returning) : []),
  ];
}

/**
 * Follows the owners that lost these files. Following every reader would be simpler, but a shared component can have
 * sixty, and only one lost it. So we first build the parents on the way, and then see which reader the commit changed.
 */
export async function followLosers(timeline: Timeline, departures: readonly Departure[]): Promise<void> {
  const above = departures.flatMap((departure) => departure.above);
  timeline.followReadersOf(above.filter((file) => contentsOf(file).owners.length > 0));
  const losses = byCommit(departures).map(async (ofOneCommit) => {
    const { id, parent = "" } = ofOneCommit[0].landing;
    const paths = new Set(ofOneCommit.map(({ file }) => file.path));
    const [earlier, later] = await Promise.all([timeline.at(parent), timeline.at(id)]);
    if (!earlier || !later) return;
    const losers = pairsOf(earlier, later).filter(
      (pair) => pair.before && readsAny(pair.before, paths) && differs(pair),
    );
    timeline.follow(
      earlier,
      losers.map(({ key }) => key),
    );
  });
  await Promise.all(losses);
}

/** The stalled owners that have dropped from Git, and so may still hold, something that names what goes. */
export function hintedStalls(past: Past, { owners }: Cluster, { going }: Hints): OwnerState[] {
  const stalled = [...owners.values()].filter(({ stallCauses, stall }) => stallCauses.length > 0 && !stall?.since);
  if (stalled.length === 0 || going.length === 0) return [];
  const names = spelling(going.map(wordOf));
  const mayNeed = ({ job: { inputs } }: OwnerState): boolean => {
    const directories = new Set(inputs?.directories);
    const isDropped = ({ path }: TreeFile): boolean => directories.has(parentOf(path)) && !inputs?.files.has(path);
    return past.versions.some((file) => isDropped(file) && names(file));
  };
  return stalled.filter(mayNeed).slice(0, LIMITS.hintedCommits);
}
