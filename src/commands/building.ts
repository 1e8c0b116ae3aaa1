// All that builds and compares. A change that no build could read never loads it.

export { buildAll, planOver } from "../engine/compare/change.ts";
export { LiveBase } from "../engine/compare/live-base.ts";
export { clustersAt } from "../engine/resolve/clusters.ts";
export { buildWhatMatters } from "../engine/select/strategy.ts";
export { connect } from "../system/cluster/reader.ts";
