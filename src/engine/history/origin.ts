// Which commit brought something that a cluster has now.

import { memoize } from "es-toolkit";
import { ignoreGuardError } from "../../model/errors.ts";
import type { Workspace } from "../../render/workspace.ts";
import { type Landing, landingsUpTo } from "../../system/git/line.ts";
import { Builder } from "../cluster/builder.ts";
import { settle } from "../cluster/settle.ts";
import { type Cluster, pathsReadBy, withUpstream } from "../cluster/state.ts";
import { Selection } from "../select/selection.ts";

export const isFromLastDay = (time: number): boolean => time > Date.now() / 1000 - 86_400;

export type FindOrigin = (holds: (cluster: Cluster) => boolean) => Promise<Landing>;

/** Finds since when something holds of one owner. The last day is read commit by commit, and the rest by halves. */
export function originsIn(workspace: Workspace, now: Cluster, key: string): FindOrigin {
  const { tree, start } = now;
  const owners = withUpstream(now, [key]);
  const paths = new Set(owners.flatMap(pathsReadBy));
  const followed = new Map(owners.map((owner) => [owner.key, owner.object]));
  const selection = new Selection(
    workspace.settings,
    { base: tree, head: tree, paths: new Set(), readable: [] },
    followed,
  );
  const builder = new Builder(workspace, (cluster) => selection.pick(cluster));
  const at = memoize((commit: string) =>
    tree.reader
      .tree(commit)
      .then((old) => settle(builder, start, { tree: old, freed: true }))
      .catch(ignoreGuardError),
  );
  return async (holds) => {
    const line = await landingsUpTo(tree.reader, tree.commit);
    const edits = line.filter(({ parent, changes }) => !parent || changes.some(({ path }) => paths.has(path)));
    let [low, high] = [0, edits.length - 1];
    while (low < high) {
      const next = isFromLastDay(edits[low]?.time ?? 0) ? low : (low + high) >> 1;
      const before = await at(edits[next]?.parent ?? "");
      if (before && holds(before)) low = next + 1;
      else high = next;
    }
    return edits[low] as Landing;
  };
}
