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
  /** The commit is in the user's repository only with `--write`. */
  readonly commit: string;
  /** The verdict of checking this step against the one before. `block` means that its removals have to be declared. */
  readonly verdict: Verdict;
  readonly headline: string;
  readonly files: readonly string[];
  /** To run on this branch once the step before has merged. It adds the proof that the cluster has the protections. */
  readonly confirmCommand?: string;
  readonly confirmAdvice?: string;
  readonly declareCommand?: string;
  /** Manual work, such as copying data, to do once Flux has applied this step. */
  readonly byHand: readonly string[];
  /** Everything that the user does for this step, in order. It includes the commands and the manual work above. */
  readonly instructions: readonly Instruction[];
}

export interface StageResult {
  readonly schemaVersion: 1;
  /** `pass`: the steps keep all that was to be kept. `block`: no order is safe. */
  readonly verdict: "pass" | "block";
  /** The steps that are still to merge. */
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
