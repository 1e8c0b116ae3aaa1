// Turns the objects to keep into edits of the base's files.

import { keyInCluster } from "../../model/owners.ts";
import type { Workspace } from "../../render/workspace.ts";
import type { Tree } from "../../system/git/trees.ts";
import { withoutSecrets } from "../../system/secrets.ts";
import type { Target } from "../protect/candidates.ts";
import { failureOf, subjectFor } from "../protect/protect.ts";
import { type Attempt, type Goal, isDone, orphaningFor, othersReached, searchEdits } from "../protect/search.ts";
import type { ToProtect } from "./keep.ts";

const MARKING: Goal = { undo: false };

/** The target's key as `keyInCluster` gives it for a report's removal. Reports mask secrets in names, so this must too. */
export const keyOfTarget = (target: Target): string => keyInCluster(withoutSecrets(subjectFor(target)));

/** Translates from a report's keys to those of the attempt's `targets`. */
function keysOf({ targets }: Attempt, keysInCluster: readonly string[]): Set<string> {
  const wanted = new Set(keysInCluster);
  return new Set([...targets].flatMap(([key, each]) => (wanted.has(keyOfTarget(each)) ? key : [])));
}

/** Adds protections to an attempt. Where a Kustomization cannot be made to orphan, each of its objects gets its own. */
export async function guarded(
  workspace: Workspace,
  tree: Tree,
  start: Attempt,
  guards: readonly ToProtect[],
): Promise<{ attempt: Attempt; failures: string[]; others: Target[] }> {
  const owners = keysOf(
    start,
    guards.flatMap(({ heldBy }) => (heldBy ? keyInCluster(heldBy) : [])),
  );
  const goal: Goal = { orphan: orphaningFor(start, owners), undo: false };
  const orphaning = await searchEdits(workspace, tree, start, owners, goal);
  const orphaned = new Set(
    [...owners].flatMap((key) => {
      const target = orphaning.targets.get(key) as Target;
      return isDone(target, goal) ? keyOfTarget(target) : [];
    }),
  );
  const objects = keysOf(
    start,
    guards.flatMap(({ heldBy, object }) => (heldBy && orphaned.has(keyInCluster(heldBy)) ? [] : keyInCluster(object))),
  );
  const attempt = await searchEdits(workspace, tree, orphaning, objects, MARKING);
  return {
    attempt,
    failures: [...objects].flatMap((key) =>
      isDone(attempt.targets.get(key), MARKING) ? [] : failureOf(start.targets.get(key) as Target, MARKING),
    ),
    others: [...othersReached(start, attempt, owners, goal), ...othersReached(start, attempt, objects, MARKING)],
  };
}
