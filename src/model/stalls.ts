// Why an owner applies no new commit.
import { idOf, type ObjectRef } from "./objects.ts";

interface Facts {
  /** When the deletions that have piled up happen. It completes "so it goes when …". */
  readonly until: string;
  /**
   * Where the cause lies, which is where history is searched for its start:
   * - `specs`: in the spec of the owner, or of its source, its parent or a dependency;
   * - `files`: in the files that the owner builds;
   * - `absence`: in an object that is missing, which the stall names as `blamed`;
   * - `edit`: in the difference between two versions of an object, which no single commit shows.
   */
  readonly liesIn: "specs" | "files" | "absence" | "edit";
  /**
   * The owner stays Ready. A dependant waits for it only if both have the same source, as Flux then compares revisions.
   */
  readonly ready?: boolean;
  /** The owner goes on running, and applies the revision that its source has stored. Under other causes it is idle. */
  readonly reapplies?: boolean;
  /**
   * Something outside Git may make up for it, such as a source applied by hand. This has two effects:
   * - If the owner has always had the cause, it is taken to run all the same.
   * - If history shows the cause begin, the owner is stalled, but may have gone on applying. So the removal of an object
   *   that was added during the stall is still reported (see `cluster/floor.ts`).
   *
   * Leave it out only if Flux is sure to stall.
   */
  readonly doubtful?: boolean;
  /**
   * Another owner applies the cause, as a parent applies `suspend: true`. This one may apply that same commit first.
   */
  readonly races?: boolean;
  /** A change that causes it gets the warning `stalled`. A suspension is `paused` instead, and a broken build an error. */
  readonly warns?: boolean;
}

export const STALLS = {
  /** The owner has `suspend: true`, or an annotation that disables its reconciliation. */
  suspended: { until: "that resumes", liesIn: "specs", ready: true, races: true },
  /** Its source is suspended, and so fetches no new revision. */
  "source-suspended": { until: "that resumes", liesIn: "specs", ready: true, reapplies: true, races: true },
  /** Its build fails, as when a kustomization.yaml lists a file that is not there. */
  broken: { until: "it builds", liesIn: "files" },
  /** The source that it names has been removed, or is not in Git. */
  source: { until: "a source is back", liesIn: "absence", doubtful: true, races: true, warns: true },
  /** The ArtifactGenerator that makes its source fails, so the last artifact stays. */
  generator: { until: "that is mended", liesIn: "specs", ready: true, reapplies: true, warns: true },
  /** An owner in its `dependsOn` does not exist. */
  missing: { until: "that is back", liesIn: "absence", doubtful: true, races: true, warns: true },
  /** An owner in its `dependsOn` is stalled, or depends on this one in turn. */
  dependency: { until: "that applies again", liesIn: "specs", races: true },
  /**
   * The API server refuses an object of its build, which lacks a namespace or has a `${variable}` left in its name.
   * It is doubtful, because the cluster may have a value for the variable that Git does not show.
   */
  invalid: { until: "that is mended", liesIn: "files", doubtful: true, warns: true },
  /** It applies a Kustomization with a field that the cluster's Flux is too old for. */
  "unknown-field": { until: "Flux is upgraded, or the field is gone", liesIn: "files", doubtful: true, warns: true },
  /** It is a HelmRelease whose chart does not render with the values that Git shows. */
  render: { until: "it renders", liesIn: "files", ready: true, doubtful: true },
  /** The API server refuses an edit of an immutable field, such as a Deployment's selector, or an invalid label. */
  rejected: { until: "that is mended", liesIn: "edit", warns: true },
  /** Its source is an artifact made from this repository, and follows a version that does not have the change yet. */
  version: { until: "one is published and taken", liesIn: "specs", ready: true, reapplies: true },
} as const satisfies Record<string, Facts>;

export type StallCause = keyof typeof STALLS;

/** A moment at which a stalled owner may have run all the same. */
export interface Race {
  /** The commit that had just arrived, and that gave the owner its spec. */
  readonly commit: string;
  /** The commit whose files it built. That is an earlier one if its source was suspended. */
  readonly revision: string;
}

export interface Stall {
  readonly cause: StallCause;
  readonly reason: string;
  /** The object at fault. For a cause that lies in an `absence`, the one that is missing. */
  readonly blamed?: ObjectRef;
  /** A doubtful cause that we did not see begin, such as a dependency that was never in Git. It holds nothing up. */
  readonly isTakenAsMet?: boolean;
  /** For `dependency`: the owner that it waits for is waiting for this one. */
  readonly isCircle?: boolean;
  /** The cause is usually certain, but not here. The `suspend: true` may never have been applied, say. */
  readonly mayBeUnreal?: boolean;
  /** The commit with which it began, where that is known. */
  readonly since?: string;
  /** The owner still applies this commit, as a root does with the commit that suspends it. */
  readonly isAppliedFirst?: boolean;
  /**
   * When the owner may have run in spite of this stall, oldest first. One such commit is that which began the stall, if
   * another owner applied the cause. Others end one cause as another begins, or edit its spec under a suspended source.
   */
  readonly races?: readonly Race[];
  /**
   * An earlier cause of this same stall that may have kept nothing from the cluster, such as a missing dependency before
   * a suspension. The owner then holds the commit at which today's cause began.
   */
  readonly uncertainBefore?: Stall;
}

export const factsOf = ({ cause }: Stall): Facts => STALLS[cause];

/**
 * Tells one cause from another. Two missing dependencies are two causes. A cause that lies in the files stays the same
 * one even if the fault moves to another object, since Flux refuses the whole build either way.
 */
export const causeKey = (owner: string, stall: Stall): string =>
  `${owner} ${stall.cause} ${factsOf(stall).liesIn === "files" ? "" : stall.blamed && idOf(stall.blamed)}`;

export const hasSameCause = (one: Stall, other: Stall): boolean => causeKey("", one) === causeKey("", other);

/** A dependency or a source that Git lacks may be made by something else, and a rejected edit mended by hand. */
export const isUncertain = (stall: Stall): boolean =>
  factsOf(stall).doubtful === true || factsOf(stall).liesIn === "edit" || stall.mayBeUnreal === true;

/** Why an owner applies a commit only later, and when. */
export interface Wait {
  readonly reason: string;
  /** It completes "when …", as "that resumes" does. */
  readonly until: string;
}

export const waitFor = (stall: Stall): Wait => ({ reason: stall.reason, until: factsOf(stall).until });

/** The reason that a report gives for a `deferred` removal. */
export const describeWait = ({ reason, until }: Wait): string => `${reason}, so it goes when ${until}.`;
