// The code that builds and compares, gathered for one lazy import. A change that touches no file a build could read,
// such as a README, then never pays for loading it.

export { LiveCluster } from "../engine/cluster/live.ts";
export { planOver } from "../engine/compare/change.ts";
export { clustersAt } from "../engine/compare/fleet.ts";
export { connect } from "../system/cluster/connect.ts";
