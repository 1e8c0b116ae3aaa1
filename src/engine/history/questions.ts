// What a change makes it worth knowing of the past. One that only adds objects or bumps images asks nothing.

import { difference, partition, uniq } from "es-toolkit";
import { groupBy } from "../../model/collections.ts";
import { at } from "../../model/fields.ts";
import { findIn, objectsIn } from "../../model/inventory.ts";
import { isDefinition, isKustomization, isNamespace, type ObjectRef } from "../../model/objects.ts";
import { accountOf, type Holding } from "../../model/owners.ts";
import { isIgnoreFile, isKustomizationFile, parentOf } from "../../model/paths.ts";
import { causeKey } from "../../model/stalls.ts";
import { canBeRefused, isRejectedEitherWay } from "../../model/validation.ts";
import { onlyAdds } from "../../render/past/documents.ts";
import type { Edited } from "../../render/past/former-owners.ts";
import { directoriesIn } from "../../system/git/trees.ts";
import { changedIn } from "../cluster/catalog.ts";
import type { Compared } from "../cluster/sides.ts";
import {
  type Cluster,
  isTop,
  type OwnerState,
  type Pair,
  pairsOf,
  pathsReadBy,
  racesAt,
  withUpstream,
} from "../cluster/state.ts";
import { differs } from "../plan/context.ts";
import { startsEmpty } from "../plan/data.ts";
import { newlyForced } from "../plan/recreation.ts";
import type { Hints } from "./hints.ts";
import type { Watch } from "./timeline.ts";

export interface Questions {
  /** What piled up behind the stalls of these owners? */
  readonly stalled: readonly OwnerState[];
  /**
   * The same for owners that only look stalled, as by lacking a source. That could only delay a deletion, so 30 days
   * are enough.
   */
  readonly maybeStalled: readonly OwnerState[];
  /** Did the API server refuse an edit of these objects in the last 30 days, which would have stalled their owners? */
  readonly refusable: readonly Watch[];
  /** Which versions may the cluster hold of these objects, which come under force? */
  readonly forced: readonly Holding[];
  /** Which earlier values do these releases reuse? */
  readonly preserving: readonly OwnerState[];
  /** Does an owner that left Git still read this? */
  readonly edited?: Edited;
  readonly hints: Hints;
}

const preservesValues = (owner: OwnerState | undefined): boolean =>
  at(owner?.object.body, "spec", "upgrade", "preserveValues") === true;

const causesOf = ({ key, stallCauses }: OwnerState): string[] => stallCauses.map((stall) => causeKey(key, stall));

const withAncestors = ({ owners }: Cluster, key: string): string[] => [key, ...(owners.get(key)?.lineage ?? [])];

/** Those of a Kustomization's objects of which the API server may have refused an edit. */
export const refusableIn = (owner: OwnerState, objects = objectsIn(owner.inventory)): Watch[] =>
  isKustomization(owner.object) && objects.some(canBeRefused) ? [{ owner, objects: objects.filter(canBeRefused) }] : [];

/** What the change edits that could make an owner delete something, if one that left Git still reads it. */
function editedBy({ span: { base, head, readable }, held, next }: Compared): Edited | undefined {
  const isNew = (path: string): boolean =>
    !base.files.has(path) && !(isKustomizationFile(path) && directoriesIn(base).has(parentOf(path)));
  const paths = readable.filter(
    (path) =>
      (!isNew(path) || isIgnoreFile(path)) &&
      !onlyAdds({ path, before: base.files.get(path), after: head.files.get(path) }),
  );
  const inUse = new Set([...held.owners.values()].flatMap(({ job }) => job.lookups.map(({ found }) => found?.object)));
  const objects = changedIn(held.catalog, next.catalog).filter((each) => each.group === "" || !inUse.has(each));
  return paths.length > 0 ? { trees: [base, head], paths, objects } : undefined;
}

/** The service accounts that these owners act as, and that no inventory has. */
function accountsLacking({ owners }: Cluster, keys: Iterable<string>): ObjectRef[] {
  return [...keys]
    .flatMap((key) => owners.get(key) ?? [])
    .flatMap((owner) => accountOf(owner) ?? [])
    .filter((account) => ![...owners.values()].some(({ inventory }) => findIn(inventory, account)));
}

function hintsOf({ held, next, planned }: Compared): Hints {
  const going = planned.losses.flatMap(({ object, fate }) => (fate === "kept" ? [] : object));
  const newData = planned.edits.filter(startsEmpty);
  const receiving = uniq(newData.flatMap(({ owner }) => withAncestors(next, owner.key)));
  const newOwners = receiving.flatMap((key) => (held.owners.has(key) ? [] : (next.owners.get(key)?.object ?? [])));
  return {
    going,
    containers: going.filter((object) => isNamespace(object) || isDefinition(object)),
    returning: [...newData.map(({ after }) => after), ...newOwners, ...accountsLacking(held, planned.finalized)],
    receivers: receiving.filter((key) => held.owners.has(key)),
  };
}

/** The owners for which the change takes away a cause of a stall, as by resuming them, or which it removes. */
const unstalledBy = ({ held, next }: Compared): Pair[] =>
  pairsOf(held, next).filter(
    ({ before, after }) => before && (!after || difference(causesOf(before), causesOf(after)).length > 0),
  );

/**
 * The keys of the owners for which the answer is right only if they have applied the base. If `apps` has been failing
 * since before a claim got `prune: disabled`, the claim in the cluster lacks that, and "kept" would be wrong.
 */
function mustHaveApplied({ held, next, planned }: Compared, notDeleting: string[], unstalled: Pair[]): string[] {
  const withImmutableEdit = planned.edits.flatMap(({ owner, before, after }) =>
    before && isRejectedEitherWay(before, after) ? owner.key : [],
  );
  const withNewForce = pairsOf(held, next).filter((pair) => differs(pair) && newlyForced(pair).length > 0);
  const resumed = unstalled.filter(({ after }) => after);
  return [...notDeleting, ...withImmutableEdit, ...[...withNewForce, ...resumed].map(({ key }) => key)];
}

/**
 * The owners that a warning is about, with their ancestors. A stall may have kept its object from the cluster.
 * `unseen-change` is left out: every edit of a chart that cannot be pulled gives one, and history would not help.
 */
const warnedAbout = ({ next, planned }: Compared): string[] =>
  planned.concerns.flatMap(({ rule, owner }) => (rule === "unseen-change" ? [] : withAncestors(next, owner.key)));

/**
 * An owner that does not build at the base still holds its last good build, which only history shows. That matters
 * if it is a root, or if the change touches it. It also matters if the change may make a child in that build prune: by
 * editing a file that no other owner reads, or by ending the stall of an owner that the child may depend on.
 */
function needsLastGoodBuild({ span, held, next }: Compared, unstalled: Pair[]): (owner: OwnerState) => boolean {
  const read = new Set([...held.owners.values()].flatMap(pathsReadBy));
  const editsUnreadFile = span.readable.some((path) => span.base.files.has(path) && !read.has(path));
  const mayReachChild = editsUnreadFile || unstalled.some(({ after }) => after);
  return ({ key, own, job }) =>
    own.state === "broken" && (mayReachChild || isTop(held, key) || job.key !== next.owners.get(key)?.job.key);
}

/** What the past could change about this answer. */
export function questionsOf(compared: Compared): Questions {
  const { held, next, planned } = compared;
  // The past cannot make "deleted" any worse, so little is asked about an owner that only deletes. One that spares
  // something, by a protection, a safe move or a stall that defers it, may do so only in Git.
  const losses = groupBy(planned.losses, ({ owner }) => owner.key);
  const onlyDeletes = (key: string): boolean =>
    losses.get(key)?.every(({ fate, removal }) => fate === "deleted" && !removal.safeBy) === true;
  const [deleting, notDeleting] = partition([...planned.atStake], onlyDeletes);

  const unstalled = unstalledBy(compared);
  const reliedOn = mustHaveApplied(compared, notDeleting, unstalled);
  const mayRun = [...unstalled, ...[...next.owners.values()].filter((owner) => racesAt(next, owner).length > 0)];
  const decisive = new Set(
    withUpstream(held, [...reliedOn, ...mayRun.map(({ key }) => key), ...warnedAbout(compared)]),
  );
  const deletingOrUpstream = new Set(withUpstream(held, deleting));
  const needsLastBuild = needsLastGoodBuild(compared, unstalled);
  const looksStalled = ({ stallCauses }: OwnerState): boolean => stallCauses.length > 0;

  // If the API server refused an edit of an object, removing that object ends the stall, and all that piled up goes.
  const refusableAmongDeleted = deleting.flatMap((key) => {
    const owner = held.owners.get(key);
    return owner ? refusableIn(owner, losses.get(key)?.map(({ object }) => object) ?? []) : [];
  });
  return {
    stalled: [...held.owners.values()]
      .filter(looksStalled)
      .filter(
        (owner) => decisive.has(owner) || (deletingOrUpstream.has(owner) && owner.stall) || needsLastBuild(owner),
      ),
    maybeStalled: [...deletingOrUpstream].filter(
      (owner) => looksStalled(owner) && !owner.stall && !decisive.has(owner),
    ),
    refusable: [...withUpstream(held, reliedOn).flatMap((owner) => refusableIn(owner)), ...refusableAmongDeleted],
    forced: planned.forced,
    preserving: pairsOf(held, next).flatMap((pair) =>
      pair.before && preservesValues(pair.before) && differs(pair) ? pair.before : [],
    ),
    edited: editedBy(compared),
    hints: hintsOf(compared),
  };
}

/** The owner left Git and no longer builds, as when its files went too. No deletion waits behind that stall. */
const isAbandoned = ({ orphaned, own }: OwnerState): boolean => orphaned === true && own.state === "broken";

/** Every question, for a command that looks at one commit and has no change to narrow them down. */
export function allQuestionsOf(cluster: Cluster, containers: Hints["containers"]): Questions {
  const owners = [...cluster.owners.values()];
  return {
    stalled: owners.filter((owner) => owner.stallCauses.length > 0 && !isAbandoned(owner)),
    maybeStalled: [],
    refusable: owners.flatMap((owner) => refusableIn(owner)),
    forced: [],
    preserving: owners.filter(preservesValues),
    hints: { going: [], containers, returning: [], receivers: [] },
  };
}
