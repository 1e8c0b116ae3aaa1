// Finds why an owner applies nothing. It does no I/O. model/stalls.ts says how each cause behaves, and stall-start.ts
// works out when the stall began.

import { once } from "es-toolkit";
import { cached } from "../../model/collections.ts";
import { isCreateOnly, isForced, isSkipped } from "../../model/exclusions.ts";
import { fieldTooNewFor, type Installation } from "../../model/flux-versions.ts";
import { blindSpot, findIn, objectsIn } from "../../model/inventory.ts";
import type { KubeObject, ObjectRef } from "../../model/objects.ts";
import {
  GENERATOR_GROUP,
  idOf,
  isHelmRelease,
  isKustomization,
  isOwner,
  keyOf,
  SOURCE_GROUP,
  specOf,
} from "../../model/objects.ts";
import { addressOf, dependenciesOf, isPaused, sourceRefOf, templatedSourceOf } from "../../model/owners.ts";
import type { Stall, StallCause } from "../../model/stalls.ts";
import { causeKey, factsOf, hasSameCause, isUncertain } from "../../model/stalls.ts";
import type { Rejection } from "../../model/validation.ts";
import { invalidMetadata, rejections } from "../../model/validation.ts";
import type { Job } from "../../render/job.ts";
import type { Lookup } from "../../render/reads.ts";
import { whyInvalid } from "../plan/invalid.ts";
import { shelfOf } from "./catalog.ts";
import { beginningOf } from "./stall-start.ts";
import type { Arrival, Cluster, OwnerState } from "./state.ts";

export type Candidate = Pick<OwnerState, "key" | "object" | "home" | "own" | "parent"> & {
  readonly job: Pick<Job, "lookups" | "stuck" | "version">;
};

/** What a cause can ask of the rest of the cluster. */
export interface Surroundings {
  /** The owner before this commit. */
  readonly previous?: Pick<OwnerState, "inventory" | "stall" | "stallCauses" | "suspendedByHand">;
  /** Another owner, with its own stall. `circular` says that it is waiting for this one. */
  readonly find: (key: string) => { object: KubeObject; stall?: Stall; circular?: boolean } | undefined;
  /**
   * Whether a missing object is really gone: we saw it at the commit before or, for an owner, no unseen build can hold
   * it.
   */
  readonly wouldShow: (ref: ObjectRef) => boolean;
  readonly rootSource: ObjectRef;
  readonly flux: Pick<Installation, "version">;
  readonly arrival: Pick<Arrival, "isChange" | "assumes">;
}

type Evidence = Pick<Stall, "reason" | "blamed" | "isCircle" | "mayBeUnreal">;
type Test = (owner: Candidate, around: Surroundings) => Evidence[];

const when = (reason: string | false | undefined): Evidence[] => (reason ? [{ reason }] : []);
const about = (blamed: ObjectRef, what: string): Evidence => ({ blamed, reason: `${idOf(blamed)} ${what}` });

/** A HelmRepository only serves an index, and the charts in it go on being pulled. */
const sourcesOf = ({ job }: Candidate): Lookup[] =>
  job.lookups.filter(({ ref }) => [SOURCE_GROUP, GENERATOR_GROUP].includes(ref.group) && ref.kind !== "HelmRepository");

const dependencies: Test = (owner, { find }) =>
  dependenciesOf(owner).flatMap(({ key, ref, readyExpr }) => {
    const { object, stall, circular } = find(key) ?? {};
    // With a readyExpr, we cannot tell what Flux waits for.
    if (!object || readyExpr) return [];
    // A dependency that still applies this commit holds nothing up. Nor does a chart that fails to render only here.
    if (stall?.isAppliedFirst || stall?.cause === "render") return [];
    const comparesRevisions =
      isKustomization(object) && keyOf(sourceRefOf(object)) === keyOf(sourceRefOf(owner.object));
    const waits = circular ? comparesRevisions : stall && (comparesRevisions || !factsOf(stall).ready);
    const why = circular ? "in a circle" : `which is stalled (${stall?.reason.replace(/ \(.*/s, "")})`;
    const reason = `${idOf(owner.object)} depends on ${idOf(ref)}, ${why}`;
    const mayBeUnreal = stall && (isUncertain(stall) || stall.uncertainBefore !== undefined);
    return waits ? [{ blamed: ref, reason, isCircle: circular, mayBeUnreal }] : [];
  });

const suspended: Test = ({ object, parent = "" }, { previous, find }) => {
  if (!isPaused(object)) return previous?.suspendedByHand ? [about(object, "is suspended in the cluster")] : [];
  // With ssa: IfNotPresent, or spec.ignore in the parent, an edit of `suspend` may never reach the cluster.
  const above = find(parent)?.object;
  const mayBeUnreal = isCreateOnly(object) || isSkipped(object) || (above && specOf(above).ignore !== undefined);
  return [{ ...about(object, "is suspended"), mayBeUnreal }];
};

const sureRejections = new WeakMap<KubeObject, WeakMap<KubeObject, Rejection | undefined>>();

const sureRejectionOf = (old: KubeObject, object: KubeObject): Rejection | undefined =>
  cached(
    cached(sureRejections, object, () => new WeakMap()),
    old,
    () => rejections(old, object).find(({ certain }) => certain),
  );

const rejected: Test = ({ object: owner, own }, { previous, arrival }) => {
  const wasRejected = previous?.stallCauses.some(({ cause, isTakenAsMet }) => cause === "rejected" && !isTakenAsMet);
  // spec.ignore can keep a field out of the apply.
  if (
    !previous ||
    previous.inventory === own ||
    !(arrival.assumes?.refusedEditsStall || wasRejected) ||
    !isKustomization(owner) ||
    specOf(owner).ignore
  )
    return [];
  return objectsIn(own).flatMap((object) => {
    const old = findIn(previous.inventory, object);
    if (isSkipped(object)) return [];
    if (!old) {
      // Only its metadata is judged. The rest may be a few fields to merge into an object that something else has made.
      const [field] = previous.inventory.state === "built" ? invalidMetadata(object.body.metadata) : [];
      return field ? about(object, `has an invalid ${field}, which the API server rejects`) : [];
    }
    // A Job with ttlSecondsAfterFinished is deleted once it has run, so Flux creates the edited one afresh.
    const cannotFail = isForced(owner, old, object) || isCreateOnly(object) || "ttlSecondsAfterFinished" in specOf(old);
    const found = cannotFail ? undefined : sureRejectionOf(old, object);
    return found ? about(object, `has an edit of its ${found.field}, which the API server rejects`) : [];
  });
};

/** The first cause that holds is the owner's stall. */
const CONDITIONS: Readonly<Record<StallCause, Test>> = {
  suspended,
  "source-suspended": (owner) =>
    [templatedSourceOf(owner.object), ...sourcesOf(owner).map(({ found }) => found?.object)].flatMap((source) =>
      source && isPaused(source) ? about(source, "is suspended") : [],
    ),
  broken: ({ object, own }) => when(own.state === "broken" && `${idOf(object)} does not build (${own.reason})`),
  source: (owner, { rootSource }) =>
    sourcesOf(owner).flatMap(({ ref: { name = "", ...kind }, found }) => {
      const made = [rootSource, templatedSourceOf(owner.object) ?? rootSource].map(keyOf);
      const isMadeElsewhere = !name || kind.kind === "ExternalArtifact" || made.includes(keyOf({ ...kind, name }));
      return (found ? found.gone : !isMadeElsewhere) ? about({ ...kind, name }, "is removed") : [];
    }),
  generator: ({ job }) => when(job.stuck),
  missing: (owner, { find }) =>
    dependenciesOf(owner).flatMap(({ key, ref }) =>
      find(key) ? [] : { blamed: ref, reason: `${idOf(owner.object)} depends on ${idOf(ref)}, which is missing` },
    ),
  dependency: dependencies,
  invalid: ({ object, own }) => when(!isHelmRelease(object) && whyInvalid(own)),
  "unknown-field": ({ own }, { flux }) =>
    objectsIn(own).flatMap((object) => {
      const field = isKustomization(object) && !isSkipped(object) && fieldTooNewFor(flux, specOf(object));
      return field ? about(object, `has ${field}, which Flux ${flux.version} does not know`) : [];
    }),
  render: ({ object, own }) => when(own.state === "unseen" && own.failing && `${idOf(object)} does not render`),
  rejected,
  version: ({ job }, { arrival }) => when(arrival.isChange && job.version),
};

/**
 * Every cause that holds for the owner. A doubtful one is taken as met unless we saw it begin: a `dependsOn` that Git
 * has never had is likely made by something else.
 */
export function stallCausesOf(owner: Candidate, around: Surroundings): Stall[] {
  const { previous, arrival, wouldShow } = around;
  const causes = arrival.assumes?.stallsLifted ? (["broken"] as const) : (Object.keys(CONDITIONS) as StallCause[]);
  return causes.flatMap((cause) =>
    CONDITIONS[cause](owner, around).map((evidence): Stall => {
      const stall = { ...evidence, cause };
      if (arrival.assumes?.causesMet?.has(causeKey(owner.key, stall))) return { ...stall, isTakenAsMet: true };
      const { doubtful, liesIn } = factsOf(stall);
      if (!doubtful) return stall;
      const earlier = previous?.stallCauses.find((each) => hasSameCause(each, stall));
      if (earlier) return { ...stall, isTakenAsMet: earlier.isTakenAsMet };
      const mayBeHidden = liesIn === "absence" && stall.blamed && !wouldShow(stall.blamed);
      return { ...stall, isTakenAsMet: !previous || mayBeHidden };
    }),
  );
}

export const stallOf = (owner: Candidate, around: Surroundings): Stall | undefined =>
  stallCausesOf(owner, around).find(({ isTakenAsMet }) => !isTakenAsMet);

export type Diagnosis = Pick<OwnerState, "stall" | "stallCauses">;

/** What an owner's causes can ask, where `find` gives the others. */
export function surroundingsIn(cluster: Cluster, find: Surroundings["find"]): (owner: Candidate) => Surroundings {
  const { owners, arrival, rootSource, flux } = cluster;
  const { previous } = arrival;
  const isAllSeen = once(() =>
    [...owners.values()].every(({ object, inventory }) => isHelmRelease(object) || !blindSpot(inventory)),
  );
  return ({ key, home }) => ({
    previous: previous?.owners.get(key),
    find,
    wouldShow: (ref) =>
      isOwner(ref)
        ? previous?.owners.has(addressOf(home, ref)) || isAllSeen()
        : previous?.catalog.get(shelfOf(home, ref))?.has(ref.name) === true,
    rootSource,
    flux,
    arrival,
  });
}

/**
 * Finds the stall of each owner, by key. `stallsItself` names the owners whose stall comes from an object that they
 * apply themselves, such as a Kustomization that suspends its own source.
 */
export function diagnose(cluster: Cluster, stallsItself: (key: string) => boolean): Map<string, Diagnosis> {
  const diagnoses = new Map<string, Diagnosis>();
  // An owner's stall depends on those of its `dependsOn`, which are diagnosed on the way. To come back to an owner
  // that is still in progress means that they depend on each other in a circle.
  const inProgress = new Set<string>();
  const surroundingsOf = surroundingsIn(cluster, (key) => {
    const other = cluster.owners.get(key);
    const circular = inProgress.has(key);
    return other && { object: other.object, circular, stall: circular ? undefined : diagnosisOf(other).stall };
  });
  const diagnosisOf = (owner: OwnerState): Diagnosis =>
    cached(diagnoses, owner.key, () => {
      inProgress.add(owner.key);
      const stallCauses = stallCausesOf(owner, surroundingsOf(owner));
      inProgress.delete(owner.key);
      const stall = stallCauses.find(({ isTakenAsMet }) => !isTakenAsMet);
      if (!stall) return { stallCauses };
      const beginning = beginningOf(stall, { ...owner, stallCauses }, cluster, stallsItself(owner.key));
      return { stallCauses, stall: { ...stall, ...beginning } };
    });
  for (const owner of cluster.owners.values()) diagnosisOf(owner);
  return diagnoses;
}
