import type { Concern, Plan } from "../engine/plan/types.ts";
import type { Reliance } from "../engine/proof/reliance.ts";

/** A way to get a plan. */
export interface Planner {
  readonly plan: () => Promise<Plan>;
  /** The plan as a marked commit saw it. Absent where that cannot be known. */
  readonly planAt?: (base: string, commit: string) => Promise<Plan>;
  /** The plan between two commits, from Git alone. */
  readonly planBetween?: (from: string, to: string) => Promise<Plan>;
  /** The protections that `plan` rested on. */
  readonly reliance?: () => Reliance | undefined;
  /** What is wrong with the policy. */
  readonly policyConcerns?: (plan: Plan) => Promise<Concern[]>;
}
