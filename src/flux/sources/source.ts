import type { Inventory } from "../../plan/types.ts";
import type { Artifact } from "../build/artifact.ts";

interface Standing {
  readonly doubt?: string;
  readonly held?: string;
  readonly paused?: boolean;
  readonly trailing?: string;
}

export interface SeenSource extends Standing {
  readonly artifact: Artifact;
  readonly problem?: undefined;
}

/** A source that gives no artifact. It is never taken to be empty. */
export interface UnseenSource extends Standing {
  readonly artifact?: undefined;
  readonly problem: Extract<Inventory, { state: "unseen" | "broken" }>;
  /** Stands for its content: where this is equal on both sides, the change does not move it. */
  readonly revision: unknown;
  readonly unmapped?: string;
}

export type Source = SeenSource | UnseenSource;

export const unseenSource = (reason: string, revision: unknown): UnseenSource => ({
  problem: { state: "unseen", reason, foreign: true },
  revision,
});

export const failingSource = (reason: string): UnseenSource => ({
  problem: { state: "broken", reason },
  revision: reason,
});
