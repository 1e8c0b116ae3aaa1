import type { Verdict } from "../../verdict/verdict.ts";
import type { Given, STAGE } from "../flags.ts";
import type { ProtectedObject } from "../protect/types.ts";

export type StageRequest = Pick<Given<typeof STAGE>, "base" | "head" | "branch" | "keep" | "write">;

/** One merge. */
export interface StageStep {
  readonly branch: string;
  /** It is in the repository only once it is written. */
  readonly commit: string;
  /** Of a check against the step before. `block` means that what still goes has to be declared. */
  readonly verdict: Verdict;
  readonly headline: string;
  readonly files: readonly string[];
  /** To run on this branch once the step before has merged. It adds the proof that the cluster has the protections. */
  readonly confirmCommand?: string;
  readonly confirmAdvice?: string;
  readonly declareCommand?: string;
  /** What Git cannot do, for once Flux has applied this step. */
  readonly byHand: readonly string[];
}

export interface StageResult {
  readonly schemaVersion: 1;
  /** `pass`: the steps keep all that was to be kept. `block`: no order is safe. */
  readonly verdict: "pass" | "block";
  readonly steps: readonly StageStep[];
  /** What the change would lose in one merge, and the steps keep. */
  readonly kept: readonly ProtectedObject[];
  /** Why no order is safe. */
  readonly failures: readonly string[];
  readonly written: boolean;
  readonly notes: readonly string[];
}
