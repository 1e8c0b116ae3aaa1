import type { Compared } from "../cluster/sides.ts";
import type { Doubt } from "../cluster/step.ts";
import type { History } from "../history/history.ts";
import type { ClusterPlan } from "../plan/plan.ts";
import type { OwnerChange } from "../plan/types.ts";

/** One cluster's answer to a change, with what it takes to ask which protections that answer rests on. */
export interface JudgedCluster extends Compared {
  readonly history: History;
  /** Each owner as the cluster holds it, and as the change leaves it. */
  readonly changes: () => readonly OwnerChange[];
  /** The plan again, for a cluster that lacks some protections. */
  readonly replan: (doubt: Doubt) => ClusterPlan;
}
