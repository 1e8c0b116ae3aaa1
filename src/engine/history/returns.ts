// The commits that may have deleted what a change adds, told from their text.

import { difference } from "es-toolkit";
import type { ObjectRef } from "../../model/objects.ts";
import type { Landing } from "../../system/git/line.ts";
import { loadChanges } from "../../system/git/line.ts";
import type { Tree, TreeFile } from "../../system/git/trees.ts";
import { isLoaded, mayHold, textOf } from "../../system/git/trees.ts";
import type { OwnerState } from "../cluster/state.ts";
import { dropsIn } from "./drops.ts";

/** Data that a change adds. */
export interface Returning {
  /** The data itself, and the new owners above it. */
  readonly objects: readonly ObjectRef[];
  /** Its owners that were there before. */
  readonly owners: readonly OwnerState[];
  /** The lines that the change adds, by path. */
  readonly added: ReadonlyMap<string, readonly string[]>;
}

/** Each of them costs builds, and the last removal is the one that counts. */
const MOST = 5;

const linesOf = (file: TreeFile | undefined): string[] =>
  file?.type === "file" && isLoaded(file) ? textOf(file).split(/\r?\n/) : [];

/** The lines that one version of a file has more often than another. */
export function linesOver(one: TreeFile | undefined, other: TreeFile | undefined): string[] {
  const numbered = (file: TreeFile | undefined): string[] => {
    const counts = new Map<string, number>();
    const lines = linesOf(file).map((line) => line.trim());
    return lines.filter(Boolean).map((line) => `${counts.set(line, (counts.get(line) ?? 0) + 1).get(line)} ${line}`);
  };
  return difference(numbered(one), numbered(other)).map((line) => line.replace(/^\d+ /, ""));
}

/** Each commit comes with the files whose objects have to be followed through it. */
export async function deletingCommits(
  line: readonly Landing[],
  base: Tree,
  { objects, added }: Returning,
): Promise<Map<Landing, string[]>> {
  const edits = line.flatMap((landing) =>
    landing.changes.flatMap((change) => (change.before && added.has(change.path) ? { landing, change } : [])),
  );
  await loadChanges(edits.map(({ change }) => change));
  const undone = edits
    .filter(({ change: { path, before, after } }) =>
      linesOver(before, after).some((each) => added.get(path)?.includes(each)),
    )
    .map(({ landing, change }) => ({ landing, path: change.path }));

  // It can also come back in another file.
  const within = (file: TreeFile): ObjectRef[] => objects.filter(({ kind }) => mayHold(file, kind));
  const drops = await dropsIn(line, base, (file) => within(file).some(({ name }) => mayHold(file, name)));
  const named = drops
    .filter(({ file, lost }) =>
      within(file).some(({ name }) => lost.some((each) => each.split(/[\s"',{}]+/).includes(name))),
    )
    .map(({ landing, file }) => ({ landing, path: file.path }));

  const found = new Map<Landing, string[]>();
  for (const some of [undone, named]) {
    const latest = [...new Set(some.map(({ landing }) => landing))].slice(0, MOST);
    for (const { landing, path } of some)
      if (latest.includes(landing)) found.set(landing, [...(found.get(landing) ?? []), path]);
  }
  return found;
}
