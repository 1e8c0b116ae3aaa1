import { GuardError } from "./errors.ts";

/** What keeps us from seeing an owner's objects. The audit has a piece of advice for each. */
export type Obstacle =
  | "no-flux-operator"
  | "network-off"
  | "unknown-variable"
  | "incomplete-clone"
  | "git-not-fetched"
  | "artifact-not-fetched"
  | "unmapped-source"
  | "remote-base"
  | "chart-not-pulled"
  | "encrypted"
  | "values-not-in-git"
  | "build-error"
  | "dynamic-inputs"
  | "submodule";

/** Why some or all of an owner's objects cannot be seen. */
export interface BlindSpot {
  /** Part of a sentence in a report. */
  readonly reason: string;
  /** Absent if we have no better advice than to check against the cluster. */
  readonly obstacle?: Obstacle;
}

/** A failure that makes an owner unseen, with its message as the reason. It never fails the check. */
export class UnseenError extends GuardError {
  readonly obstacle?: Obstacle;

  constructor(reason: string, obstacle?: Obstacle) {
    super(reason);
    this.obstacle = obstacle;
  }
}
