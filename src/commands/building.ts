// All that builds and compares. A change that no build could read never loads it.

export { LiveCluster } from "../engine/cluster/live.ts";
export { planOver } from "../engine/compare/change.ts";
export { clustersAt } from "../engine/compare/fleet.ts";
export { connect } from "../system/cluster/connect.ts";
