import { clustersOf } from "../../render/discover/discover.ts";
import type { Root } from "../../render/discover/root.ts";
import type { Workspace } from "../../render/workspace.ts";
import type { Tree } from "../../system/git/trees.ts";
import { Builder } from "../cluster/builder.ts";
import { asGitAsks, lags, pendingChanges } from "../cluster/pending.ts";
import { settle } from "../cluster/settle.ts";
import type { Cluster } from "../cluster/state.ts";
import { planIn } from "../cluster/step.ts";
import type { Hints } from "../history/hints.ts";
import { History } from "../history/history.ts";
import { allQuestionsOf } from "../history/questions.ts";
import { Timeline } from "../history/timeline.ts";
import type { Loss } from "../plan/context.ts";
import { Selection } from "../select/selection.ts";
import { noReaderError, readsThisRepository } from "./inferences.ts";
/** What Git asks of every cluster at one commit, with every owner built. `known` are its roots, if they are not to be discovered. */
export async function clustersAt(
  workspace: Workspace,
  tree: Tree,
  known?: readonly Root[],
): Promise<{ states: Cluster[]; warnings: readonly string[] }> {
  const { roots, warnings } = known ? { roots: known, warnings: [] } : await clustersOf(tree, tree, workspace.settings);
  const all = await Promise.all(
    roots.map(async (root) => {
      const cluster = await settle(new Builder(workspace), root, { tree, assumes: { stallsLifted: true } });
      // With no history, what a broken owner holds is not known.
      const owners = [...cluster.owners].map(([key, owner]) => [key, { ...owner, inventory: owner.own }] as const);
      return { ...cluster, owners: new Map(owners) };
    }),
  );
  const states = workspace.settings.platform ? all.filter(readsThisRepository) : all;
  if (states.length === 0) throw noReaderError(all);
  return { states, warnings };
}

/** How a cluster differs from what Git asks for. */
export interface Lag {
  readonly held: Cluster;
  /** What goes once every stall is lifted. */
  readonly pending: readonly Loss[];
  readonly isCut: boolean;
}

/** `containers` says which leftovers are looked for. */
export async function lagOf(
  workspace: Workspace,
  { start, tree }: Cluster,
  containers: Hints["containers"],
): Promise<Lag> {
  const selection = new Selection(workspace.settings, { base: tree, head: tree, paths: new Set(), readable: [] });
  selection.deepen("everything");
  const builder = new Builder(workspace, (cluster) => selection.pick(cluster));
  const history = new History(new Timeline(builder, start, tree, selection.followed));
  for (;;) {
    const held = await history.holds();
    if (await builder.run([...held.owners.values()].flatMap(({ appliedJob }) => appliedJob ?? []))) continue;
    if (await history.widen(held, allQuestionsOf(held, containers))) continue;
    const changes = lags(held) ? pendingChanges(held, held, await asGitAsks(builder, held)) : [];
    return { held, pending: planIn(held, changes).losses, isCut: history.isCut || tree.reader.repository.shallow };
  }
}
