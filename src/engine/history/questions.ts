// What a change makes it worth knowing of the past. One that only adds objects or bumps images asks nothing.

import { difference, partition, uniq } from "es-toolkit";
import { groupBy } from "../../model/collections.ts";
import { at } from "../../model/fields.ts";
import { findIn, objectsIn } from "../../model/inventory.ts";
import { isDefinition, isKustomization, isNamespace, type KubeObject, type ObjectRef } from "../../model/objects.ts";
import { accountOf, type Holding } from "../../model/owners.ts";
import { isIgnoreFile, isKustomizationFile, parentOf } from "../../model/paths.ts";
import { canBeRefused, isRejectedEitherWay } from "../../model/validation.ts";
import { onlyAdds } from "../../render/past/documents.ts";
import type { Edited } from "../../render/past/former-owners.ts";
import { directoriesIn } from "../../system/git/trees.ts";
import { changedIn } from "../cluster/catalog.ts";
import type { Compared } from "../cluster/sides.ts";
import { type Cluster, isTop, type OwnerState, pairsOf, pathsReadBy, withUpstream } from "../cluster/state.ts";
import { differs } from "../plan/context.ts";
import { startsEmpty } from "../plan/data.ts";
import { newlyForced } from "../plan/recreation.ts";
import type { Hints } from "./hints.ts";
import type { Watch } from "./timeline.ts";

export interface Questions {
  /** What piled up behind the stalls of these owners? */
  readonly stalled: readonly OwnerState[];
  /** The same, where the stall is doubtful and can only put off what goes anyway. */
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

const preserves = (owner: OwnerState | undefined): boolean =>
  at(owner?.object.body, "spec", "upgrade", "preserveValues") === true;

const causesOf = ({ stallCauses }: OwnerState): string[] =>
  stallCauses.map(({ cause, blamed }) => `${cause} ${blamed?.name}`);

const lineOf = ({ owners }: Cluster, key: string): string[] => [key, ...(owners.get(key)?.lineage ?? [])];

export const refusableIn = (owner: OwnerState, objects = objectsIn(owner.inventory)): Watch[] =>
  isKustomization(owner.object) && objects.some(canBeRefused) ? [{ owner, objects: objects.filter(canBeRefused) }] : [];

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
  const fresh = planned.edits.filter(startsEmpty);
  const above = uniq(fresh.flatMap(({ owner }) => lineOf(next, owner.key)));
  const newOwners = above.flatMap((key) => (held.owners.has(key) ? [] : (next.owners.get(key)?.object ?? [])));
  return {
    going,
    containers: going.filter((object) => isNamespace(object) || isDefinition(object)),
    returning: [...fresh.map(({ after }) => after), ...newOwners, ...accountsLacking(held, planned.finalized)],
    receivers: above.filter((key) => held.owners.has(key)),
  };
}

export function questionsOf(compared: Compared): Questions {
  const { span, held, next, planned } = compared;
  const pairs = pairsOf(held, next);
  const unstalled = pairs.filter(
    ({ before, after }) => before && (!after || difference(causesOf(before), causesOf(after)).length > 0),
  );
  // Where an owner simply loses objects, an earlier edit matters only if it is of one of those, whose going ends the stall.
  const losses = groupBy(planned.losses, ({ owner }) => owner.key);
  const isPlain = (key: string): boolean =>
    losses.get(key)?.every(({ fate, removal }) => fate === "deleted" && !removal.safeBy) === true;
  const lostBy = (key: string): KubeObject[] => losses.get(key)?.map(({ object }) => object) ?? [];
  const [plain, saved] = partition([...planned.atStake], isPlain);
  const mustHaveApplied = [
    ...saved,
    ...planned.edits.flatMap(({ owner, before, after }) =>
      before && isRejectedEitherWay(before, after) ? owner.key : [],
    ),
    ...pairs.filter((pair) => differs(pair) && newlyForced(pair).length > 0).map(({ key }) => key),
    ...unstalled.flatMap(({ key, after }) => (after ? key : [])),
  ];
  // A stall may have kept what a warning is about from the cluster. A chart that cannot be pulled is routine.
  const warned = planned.concerns.flatMap(({ rule, owner: { key } }) =>
    rule === "unseen-change" ? [] : lineOf(next, key),
  );
  const concerned = new Set(withUpstream(held, [...mustHaveApplied, ...unstalled.map(({ key }) => key), ...warned]));
  const losing = new Set(withUpstream(held, plain));
  // What an owner holds that does not build is not in the base at all, and a child among that may read the change.
  const read = new Set([...held.owners.values()].flatMap(pathsReadBy));
  const editsUnread = span.readable.some((path) => span.base.files.has(path) && !read.has(path));
  const isUnknown = ({ key, own, job }: OwnerState): boolean =>
    own.state === "broken" && (editsUnread || isTop(held, key) || job.key !== next.owners.get(key)?.job.key);
  return {
    stalled: [...held.owners.values()].filter(
      (owner) =>
        owner.stallCauses.length > 0 &&
        (concerned.has(owner) || (losing.has(owner) && owner.stall) || isUnknown(owner)),
    ),
    maybeStalled: [...losing].filter((owner) => owner.stallCauses.length > 0 && !owner.stall && !concerned.has(owner)),
    refusable: [
      ...withUpstream(held, mustHaveApplied).flatMap((owner) => refusableIn(owner)),
      ...plain.flatMap((key) => held.owners.get(key) ?? []).flatMap((owner) => refusableIn(owner, lostBy(owner.key))),
    ],
    forced: planned.forced,
    preserving: pairs.flatMap((pair) => (pair.before && preserves(pair.before) && differs(pair) ? pair.before : [])),
    edited: editedBy(compared),
    hints: hintsOf(compared),
  };
}

/** All that the past can say of what the owners hold. */
export function allQuestionsOf(cluster: Cluster, containers: Hints["containers"]): Questions {
  const owners = [...cluster.owners.values()];
  return {
    stalled: owners.filter(({ stallCauses }) => stallCauses.length > 0),
    maybeStalled: [],
    refusable: owners.flatMap((owner) => refusableIn(owner)),
    forced: [],
    preserving: owners.filter(preserves),
    hints: { going: [], containers, returning: [], receivers: [] },
  };
}
