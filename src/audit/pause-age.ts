import { locate } from "../flux/compare/causes.ts";
import type { Snapshot } from "../flux/snapshot/snapshot.ts";
import { timeOfLine } from "../git/history.ts";
import { isLoaded, textOf } from "../git/trees.ts";
import type { Holding } from "../plan/context.ts";
import type { Location } from "../plan/types.ts";

const PAUSE =
  /^[^#]*(\b(suspend|paused)["']?:\s*true\b|\/paused["']?:|\/reconcile["']?:\s*["']?disabled|path: \/spec\/(suspend|paused))/;

/** The first line that sets a pause, from a place to the end of its document or, for a patch, of its file. */
function pauseFrom({ tree }: Snapshot, { file, line }: Location, wholeFile: boolean): Location[] {
  const found = tree.files.get(file);
  const lines = found && isLoaded(found) ? textOf(found).split("\n") : [];
  const index = lines.findIndex(
    (text, at) => at >= line - 1 && (PAUSE.test(text) || (!wholeFile && text.startsWith("---"))),
  );
  return PAUSE.test(lines[index] ?? "") ? [{ file, line: index + 1 }] : [];
}

/** When the pause was committed: by the object's own manifest, or else by a patch that can reach it. */
export async function pausedSince(snapshot: Snapshot, { owner, object }: Holding): Promise<number | undefined> {
  const node = snapshot.nodes.get(owner.key);
  const own = locate(snapshot, node, object);
  const parent = locate(snapshot, snapshot.nodes.get(owner.parent ?? ""), owner.object);
  const patches = (node?.recipe.inputs?.manifests ?? [])
    .filter((file) => file.path !== own?.file && isLoaded(file) && textOf(file).includes(object.name))
    .map(({ path }) => ({ file: path, line: 1 }));
  const [place] = [
    ...(own ? pauseFrom(snapshot, own, false) : []),
    ...patches.flatMap((patch) => pauseFrom(snapshot, patch, true)),
    ...(parent ? pauseFrom(snapshot, parent, false) : []),
  ];
  const { reader, commit } = snapshot.tree;
  return place && timeOfLine(reader.repository, commit, place.file, place.line);
}
