// What the two sides of a change say about each other. Each answer is given to `resolve`, for a new pair of states.

import { cached } from "../../model/collections.ts";
import { blindSpot, builtObjectsIn } from "../../model/inventory.ts";
import { isHelmRelease } from "../../model/objects.ts";
import { addressOf, isFrozen, type Owner } from "../../model/owners.ts";
import { isLeftRunning } from "../plan/concerns.ts";
import type { Loss } from "../plan/context.ts";
import { isAdopted } from "../plan/handover.ts";
import { hasInvalidName } from "../plan/rejected.ts";
import { takeoversIn } from "../plan/releases.ts";
import type { OperatorHandover } from "../plan/types.ts";
import { type Builder, isUnbuilt } from "../resolve/builder.ts";
import { isReadable } from "../resolve/catalog.ts";
import { lastApplied, NEVER_APPLIED } from "../resolve/history.ts";
import type { Applied, Given, OwnerState, Place } from "../resolve/state.ts";
import type { InstanceChange } from "./instance-change.ts";
import { withPreserved } from "./preserved.ts";
import { type Pair, pairsOf, type Sides } from "./sides.ts";

export interface Assumptions {
  readonly base: Given;
  readonly head: Given;
  /** The FluxInstance before and after, and the root that flux-operator then generates. */
  readonly instance?: InstanceChange;
}

const isBroken = (owner: OwnerState | undefined): boolean => owner?.own.state === "broken";
const isFailing = ({ own }: OwnerState): boolean => own.state === "unseen" && own.failing === true;
const isInvalid = ({ own, object }: OwnerState): boolean =>
  !isHelmRelease(object) && builtObjectsIn(own).some(hasInvalidName);

const lacksRemote = ({ own, job }: OwnerState): boolean =>
  own.state === "built" && !!own.hidden?.length && !!job.inputs?.remotes.size;

/** What the cluster has for an owner of the base, if not what the base builds. `successor` takes over its release. */
async function appliedOf(
  { builder, base }: Sides,
  before: OwnerState,
  after?: OwnerState,
  successor?: Owner,
): Promise<Applied | undefined> {
  // Behind a suspended source, a finalizer deletes what was last applied.
  const resumed = after ? !after.paused : !isFrozen(before.object);
  if (isBroken(before) || (before.paused && (resumed || (successor && !successor.waiting))))
    return lastApplied(builder, base, before);

  const mended = isFailing(before) ? after?.own.state === "built" : isInvalid(before) && !(after && isInvalid(after));
  if (mended) {
    // The cluster may have taken the base after all, with values or variables that Git does not show.
    const last = await lastApplied(builder, base, before, isFailing(before) ? isFailing : isInvalid);
    if (last === NEVER_APPLIED || last.inventory.state !== "built") return undefined;
    const why = blindSpot(before.own);
    return why ? { ...last, inventory: { ...last.inventory, hidden: [`in the base, ${why}`] } } : last;
  }
  return undefined;
}

const answers = new WeakMap<Builder, Map<string, Promise<Applied | undefined>>>();

/** History is walked once for each pair of jobs. */
function onceApplied(
  sides: Sides,
  { before, after }: Pair,
  successor?: Owner,
): Promise<Applied | undefined> | undefined {
  if (!before || [before, after].some((each) => each && isUnbuilt(each))) return undefined;
  const key = [before.job.key, before.paused, after?.job.key, after?.paused, successor?.key].join();
  return cached(
    cached(answers, sides.builder, () => new Map()),
    key,
    () => appliedOf(sides, before, after, successor),
  );
}

const plus = <T>(set: ReadonlySet<T> | undefined, more: readonly T[]): ReadonlySet<T> =>
  new Set([...(set ?? []), ...more]);

/** Makes the two sides comparable, or gives nothing if they are. The base is what Flux last applied. */
export async function aligned(sides: Sides, now: Assumptions): Promise<Assumptions | undefined> {
  const pairs = pairsOf(sides);
  const newly = (
    known: ReadonlySet<string> | undefined,
    test: (before: OwnerState, after?: OwnerState) => boolean,
  ): string[] =>
    pairs.flatMap(({ key, before, after }) => (before && !known?.has(key) && test(before, after) ? key : []));
  // A source that stops or starts trailing jumps to where its ref is now, and a finalizer deletes what that has.
  const jumping = newly(now.base.asItStands, (before, after) => before.job.trailing !== after?.job.trailing);
  const { network } = sides.builder.workspace.settings;
  const halfFetched = newly(
    now.base.offline,
    (before, after) =>
      network &&
      after?.own.state === "built" &&
      before.own.state === "built" &&
      lacksRemote(before) !== lacksRemote(after),
  );
  if (jumping.length + halfFetched.length > 0) {
    const both = { asItStands: plus(now.base.asItStands, jumping), offline: plus(now.base.offline, halfFetched) };
    const root = sides.head.owners.get(sides.head.rootKey);
    const declaredSource =
      root && jumping.includes(root.key) ? root.job.lookups[0]?.found?.object : now.head.declaredSource;
    return { ...now, base: { ...now.base, ...both }, head: { ...now.head, ...both, declaredSource } };
  }

  const preserving = await withPreserved(sides, now);
  if (preserving) return preserving;

  const successors = new Map(takeoversIn(pairs).map(({ key, after }) => [key, after]));
  const found = await Promise.all(pairs.map((pair) => onceApplied(sides, pair, successors.get(pair.key))));
  const older = pairs.flatMap(({ before }, index): [string, Applied][] => {
    const applied = found[index];
    return before && applied && !now.base.applied?.has(before.job.key) ? [[before.job.key, applied]] : [];
  });
  // A head that does not build leaves the cluster as it is.
  const unmoved = pairs.flatMap(({ before, after }, index): [string, Applied][] => {
    if (!before || !after || !isBroken(after) || now.head.applied?.has(after.job.key)) return [];
    const { inventory, fingerprint, applied } = found[index] ?? before;
    return [[after.job.key, { inventory, fingerprint, applied }]];
  });
  if (older.length + unmoved.length === 0) return undefined;
  const withApplied = (given: Given, more: [string, Applied][]): Given => ({
    ...given,
    applied: new Map([...(given.applied ?? []), ...more]),
  });
  return { ...now, base: withApplied(now.base, older), head: withApplied(now.head, unmoved) };
}

export const leftRunningAt = ({ key, object, home, manifests, orphaned }: OwnerState): Place => ({
  key,
  object,
  home,
  manifests,
  orphaned,
  lineage: [],
});

/** Adds to the head what leaves Git and stays in the cluster, where it can still act or be read. */
export function withKept(
  { base, head }: Sides,
  losses: readonly Loss[],
  now: Assumptions,
  handover?: OperatorHandover,
): Assumptions | undefined {
  const addressesOf = (some: readonly Loss[]): string[] =>
    some.map(({ owner, object }) => addressOf(owner.target, object));
  const running = addressesOf(losses.filter(isLeftRunning)).flatMap(
    (key) => (!head.owners.has(key) && base.owners.get(key)) || [],
  );
  const adopted = handover && isAdopted(handover, base.rootSource) ? [addressOf("", base.rootSource)] : [];
  const kept = [
    ...adopted,
    ...addressesOf(losses.filter(({ fate, object }) => fate === "kept" && isReadable(object))),
  ].filter((address) => !now.head.kept?.has(address));
  if (running.length + kept.length === 0) return undefined;
  const leftRunning = [...(now.head.leftRunning ?? []), ...running.map(leftRunningAt)];
  return { ...now, head: { ...now.head, leftRunning, kept: plus(now.head.kept, kept) } };
}
