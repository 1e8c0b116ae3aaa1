// All that builds and compares. A change that no build could read never loads it.

export { Cluster } from "../cluster/kubectl.ts";
export { buildAll, planOver } from "../compare/change.ts";
export { LiveBase } from "../compare/live-base.ts";
export { clustersAt } from "../resolve/clusters.ts";
export { buildWhatMatters } from "../select/strategy.ts";
