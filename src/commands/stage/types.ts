import type { Verdict } from "../../verdict/verdict.ts";
import type { Given, STAGE } from "../flags.ts";
import type { ProtectedObject } from "../protect/types.ts";

export type StageRequest = Pick<Given<typeof STAGE>, "base" | "head" | "branch" | "keep" | "write">;

/** One thing for the user to do. */
export interface Instruction {
  readonly text: string;
  /** Shell, to run in the repository. */
  readonly command?: string;
}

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
  /** All that this step takes, in order, with the commands and chores above among it. */
  readonly instructions: readonly Instruction[];
}

export interface StageResult {
  readonly schemaVersion: 1;
  /** `pass`: the steps keep all that was to be kept. `block`: no order is safe. */
  readonly verdict: "pass" | "block";
  /** Those that are still to merge. */
  readonly steps: readonly StageStep[];
  /** The branches of the steps that the base already has. */
  readonly merged: readonly string[];
  /** What the change would lose in one merge, and the steps keep. */
  readonly kept: readonly ProtectedObject[];
  /** Why no order is safe. */
  readonly failures: readonly string[];
  readonly written: boolean;
  readonly notes: readonly string[];
}
