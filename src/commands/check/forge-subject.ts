import type { Event, Pipeline } from "../../forges/forge.ts";
import { confirmationsOf, markersOf } from "../../forges/markers.ts";
import type { Subject } from "../subject.ts";

/** A change whose markers, trailers and Flux statuses come from the forge. */
export function forgeSubject(
  pipeline: Pipeline,
  event: Event,
  { repository, change }: Pick<Subject, "repository" | "change">,
  mayWait: boolean,
): Subject {
  const search = { repository, event, forge: pipeline.forge, warn: pipeline.warn };
  return {
    repository,
    change,
    markers: (policy) => markersOf({ ...search, policy }, change),
    confirmations: () => confirmationsOf({ ...search, policy: {} }, change),
    fluxStatuses: async (...given) =>
      (await import("../../forges/applied.ts")).fluxStatuses(pipeline, repository, mayWait)(...given),
  };
}
