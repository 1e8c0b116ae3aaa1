// Why an owner applies no new commit.
import type { ObjectRef } from "./objects.ts";

interface Facts {
  /** When what has piled up goes. */
  readonly until: string;
  /** It stays Ready, so only a dependant that shares its source waits for it. */
  readonly ready?: boolean;
  /** It goes on applying the revision that it has. */
  readonly reapplies?: boolean;
  /** Something outside Git may make up for it, so it counts only where history shows how it began. */
  readonly doubtful?: boolean;
  /** It comes with another owner's apply, which runs side by side with the owner's own. */
  readonly races?: boolean;
}

export const STALLS = {
  suspended: { until: "that resumes", ready: true, races: true },
  frozen: { until: "that resumes", ready: true, reapplies: true, races: true },
  broken: { until: "it builds" },
  source: { until: "a source is back", doubtful: true, races: true },
  generator: { until: "that is mended", ready: true, reapplies: true },
  missing: { until: "that is back", doubtful: true, races: true },
  dependency: { until: "that applies again", races: true },
  invalid: { until: "that is mended", doubtful: true },
  "unknown-field": { until: "Flux is upgraded, or the field is gone", doubtful: true },
  render: { until: "it renders", ready: true, doubtful: true },
  rejected: { until: "that is mended" },
  version: { until: "one is published and taken", ready: true, reapplies: true },
} as const satisfies Record<string, Facts>;

export type StallCause = keyof typeof STALLS;

export interface Stall {
  readonly cause: StallCause;
  readonly reason: string;
  /** The object that is missing, or at fault. */
  readonly culprit?: ObjectRef;
  /** It has always been so, and is taken to hold nothing up. */
  readonly harmless?: boolean;
  /** The commit with which it began, where that is known. */
  readonly since?: string;
  /** This commit still arrives, as it has to be applied to bring the stall. */
  readonly lands?: boolean;
  /** Its parent brought it, so the owner may have applied that commit first. */
  readonly raced?: boolean;
}

export const factsOf = ({ cause }: Stall): Facts => STALLS[cause];

export const waitingFor = (stall: Stall): string => `${stall.reason}, so it goes when ${factsOf(stall).until}.`;
