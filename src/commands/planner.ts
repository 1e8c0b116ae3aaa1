import type { Concern, Plan } from "../engine/plan/types.ts";
import type { Reliance } from "../engine/proof/reliance.ts";

/** Produces the plan of a change, from Git or from the output of `flux diff`. */
export interface Planner {
  readonly plan: () => Promise<Plan>;
  /** The plan as a marked commit saw it. Absent where that cannot be known. */
  readonly planAt?: (base: string, commit: string) => Promise<Plan>;
  /** The plan between two commits, from Git alone. */
  readonly planBetween?: (from: string, to: string) => Promise<Plan>;
  /** The protections that `plan` assumed Flux has applied. Call it after `plan`. */
  readonly reliance?: () => Reliance | undefined;
  /** What is wrong with the policy. */
  readonly policyConcerns?: (plan: Plan) => Promise<Concern[]>;
}
