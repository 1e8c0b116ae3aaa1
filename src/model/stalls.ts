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
  /** A change that causes it gets the warning `stalled`. A suspension is `paused` instead, and a broken build an error. */
  readonly warns?: boolean;
}

export const STALLS = {
  suspended: { until: "that resumes", ready: true, races: true },
  frozen: { until: "that resumes", ready: true, reapplies: true, races: true },
  broken: { until: "it builds" },
  source: { until: "a source is back", doubtful: true, races: true, warns: true },
  generator: { until: "that is mended", ready: true, reapplies: true, warns: true },
  missing: { until: "that is back", doubtful: true, races: true, warns: true },
  dependency: { until: "that applies again", races: true },
  invalid: { until: "that is mended", doubtful: true, warns: true },
  "unknown-field": { until: "Flux is upgraded, or the field is gone", doubtful: true, warns: true },
  render: { until: "it renders", ready: true, doubtful: true },
  rejected: { until: "that is mended", warns: true },
  version: { until: "one is published and taken", ready: true, reapplies: true },
} as const satisfies Record<string, Facts>;

export type StallCause = keyof typeof STALLS;

export interface Stall {
  readonly cause: StallCause;
  readonly reason: string;
  /** The object that is missing, or at fault. */
  readonly blamed?: ObjectRef;
  /** It has always been so, and is taken to hold nothing up. */
  readonly isTakenAsMet?: boolean;
  /** For `dependency`: the owner that it waits for is waiting for this one. */
  readonly isCircle?: boolean;
  /** The commit with which it began, where that is known. */
  readonly since?: string;
  /** This commit still arrives, as it has to be applied to bring the stall. */
  readonly isAppliedFirst?: boolean;
  /** Its parent brought it, so the owner may have applied that commit first. */
  readonly raced?: boolean;
}

export const factsOf = ({ cause }: Stall): Facts => STALLS[cause];

/** Why an owner applies a commit only later, and when. */
export interface Wait {
  readonly reason: string;
  /** It completes "when …", as "that resumes" does. */
  readonly until: string;
}

export const waitFor = (stall: Stall): Wait => ({ reason: stall.reason, until: factsOf(stall).until });

/** The reason that a report gives for a `deferred` removal. */
export const describeWait = ({ reason, until }: Wait): string => `${reason}, so it goes when ${until}.`;
