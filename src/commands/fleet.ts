import type { Cluster } from "../engine/cluster/state.ts";
import { clustersAt } from "../engine/compare/fleet.ts";
import type { Workspace } from "../render/workspace.ts";
import type { Repository } from "../system/git/repository.ts";
import { type Tree, TreeReader } from "../system/git/trees.ts";
import type { Policy } from "../verdict/schema.ts";
import { workspaceFor } from "./git-planner.ts";
import type { Options } from "./options.ts";
import { withRealPlaces } from "./places.ts";
import { policyAt } from "./policy-file.ts";
export interface Fleet {
  readonly tree: Tree;
  readonly policy: Policy;
  readonly workspace: Workspace;
  readonly states: readonly Cluster[];
  readonly warnings: readonly string[];
}

/** Every cluster at one commit, with every owner built. */
export async function fleetAt(
  options: Options,
  repository: Repository,
  commit: string,
  branch?: string,
): Promise<Fleet> {
  const reader = new TreeReader(repository);
  const tree = await reader.tree(commit);
  const loaded = withRealPlaces(await policyAt(tree, options.config), options, [tree]);
  const workspace = await workspaceFor(options, reader, loaded, { branch });
  return { tree, policy: loaded.policy, workspace, ...(await clustersAt(workspace, tree)) };
}
