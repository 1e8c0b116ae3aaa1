// Tells which Kustomizations and HelmReleases have applied the pinned revision.

import { at, textAt } from "../../model/fields.ts";
import { idOf, isHelmRelease, isKustomization, type KubeObject } from "../../model/objects.ts";
import { isSuspended, sourceRefOf } from "../../model/owners.ts";
import { digest } from "../../model/text.ts";
import { generationOf, readyConditionOf } from "./conditions.ts";
import type { Readers } from "./readers.ts";
import { pinOf, revisionIn } from "./source.ts";

/**
 * A digest that changes whenever Flux applies something. A held revision is then judged again, since the cluster may
 * now have the protection that it lacked.
 */
export const progressOf = ({ owners, releases }: Readers): string =>
  digest(
    [...owners, ...releases].map(({ body }) => [
      at(body, "metadata", "generation"),
      at(body, "status", "observedGeneration"),
      at(body, "status", "lastAppliedRevision"),
      at(body, "status", "inventory"),
    ]),
  );

const readiness = (owner: KubeObject): string => textAt(readyConditionOf(owner), "status");

const isAtPin = (owner: KubeObject, field: string, source: KubeObject): boolean =>
  revisionIn(textAt(owner.body, "status", field)) === pinOf(source);

const isCurrent = (release: KubeObject): boolean =>
  readiness(release) === "True" && at(release.body, "status", "observedGeneration") === generationOf(release);

/** The owners that have not applied the pinned revision, so that a protection in it may not have reached the cluster. */
export const unappliedBy = ({ owners, releases }: Readers, source: KubeObject): KubeObject[] => [
  ...owners.filter(
    (owner) =>
      isKustomization(owner) &&
      idOf(sourceRefOf(owner)) === idOf(source) &&
      !isAtPin(owner, "lastAppliedRevision", source),
  ),
  ...releases.filter((release) => readiness(release) !== "" && !isCurrent(release)),
];

/**
 * The unapplied owners that are worth waiting for. One that is suspended, or has tried the revision and failed, is not.
 */
export const laggingBehind = (readers: Readers, source: KubeObject): KubeObject[] =>
  unappliedBy(readers, source).filter(
    (owner) =>
      !isSuspended(owner) &&
      !(readiness(owner) === "False" && (isHelmRelease(owner) || isAtPin(owner, "lastAttemptedRevision", source))),
  );
