import { changedPaths } from "../git/trees.ts";
import { joinPlans, type Plan } from "../plan/types.ts";
import { hasPlaceholder, revealPlaceholders } from "./build/variables.ts";
import type { LiveBase } from "./cluster/live-base.ts";
import { planSides } from "./compare/cluster.ts";
import type { Sides } from "./compare/sides.ts";
import { unreadRemovals } from "./compare/unread.ts";
import { clustersOf } from "./discovery/discover.ts";
import { isInert } from "./inert.ts";
import { Builder } from "./snapshot/builder.ts";
import { withLikelySpec } from "./snapshot/likely-root.ts";
import { Snapshot } from "./snapshot/snapshot.ts";
import type { Workspace } from "./workspace.ts";

/** Shows the placeholders in a value as the variables that they stand for. */
export function revealed<T>(value: T): T {
  const text = JSON.stringify(value);
  return hasPlaceholder(text) ? JSON.parse(revealPlaceholders(text)) : value;
}

/** What Flux deletes in every cluster when the branch moves from one commit to another. */
export async function planFromGit(workspace: Workspace, from: string, to: string, live?: LiveBase): Promise<Plan> {
  const { reader, settings } = workspace;
  const [baseTree, headTree] = await Promise.all([reader.tree(from), reader.tree(to)]);
  const { roots: all, added, concerns } = await clustersOf(baseTree, headTree, settings);
  const roots = live ? [await live.rootAmong(all)] : all;
  const clusters = [...roots.map(({ cluster }) => cluster), ...added];
  const changed = changedPaths(baseTree, headTree);
  const allSeen = roots.every(({ source }) => !source || source.kind === "GitRepository");
  if (!live && !settings.everything && allSeen && isInert(baseTree, headTree, changed))
    return joinPlans({ clusters, concerns });

  const paths = new Set(changed);
  const planned = roots.map(async (guess): Promise<{ sides: Sides; plan: Plan }> => {
    const root = await withLikelySpec(workspace, baseTree, guess);
    const base = new Snapshot(new Builder(workspace), baseTree, root);
    const sides = { root, base, head: new Snapshot(base.builder, headTree, root, base), paths };
    return { sides, plan: await planSides(sides, live) };
  });
  const results = await Promise.all(planned);
  const sides = results.map((each) => each.sides);
  const unread = unreadRemovals(sides, !live && settings.entries.only.length === 0);
  return revealed(joinPlans({ clusters, concerns }, ...results.map(({ plan }) => plan), { concerns: unread }));
}
