import { clustersOf } from "../../render/discover/discover.ts";
import type { Root } from "../../render/discover/root.ts";
import type { Workspace } from "../../render/workspace.ts";
import type { Tree } from "../../system/git/trees.ts";
import { Builder, EVERYTHING } from "./builder.ts";
import { noReaderError, readsThisRepository } from "./inferences.ts";
import { resolve } from "./resolve.ts";
import type { ClusterState } from "./state.ts";

/** Every cluster at one commit, with every owner built. `known` are its roots, where those are not to be discovered again. */
export async function clustersAt(
  workspace: Workspace,
  tree: Tree,
  known?: readonly Root[],
): Promise<{ states: ClusterState[]; warnings: readonly string[] }> {
  const { roots, warnings } = known ? { roots: known, warnings: [] } : await clustersOf(tree, tree, workspace.settings);
  const all = await Promise.all(roots.map((root) => resolve(new Builder(workspace, EVERYTHING), root, tree)));
  const states = workspace.settings.platform ? all.filter(readsThisRepository) : all;
  if (states.length === 0) throw noReaderError(all);
  return { states, warnings };
}
