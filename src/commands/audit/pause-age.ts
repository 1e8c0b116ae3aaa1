import type { Cluster } from "../../engine/cluster/state.ts";
import { locate } from "../../engine/compare/causes.ts";
import type { Holding } from "../../model/owners.ts";
import type { Location } from "../../model/paths.ts";
import { timeOfLine } from "../../system/git/history.ts";
import { isLoaded, textOf } from "../../system/git/trees.ts";

/** A line that pauses an object: a field, an annotation, or the path of a JSON patch. */
const PAUSE =
  /^[^#]*(\b(suspend|paused)["']?:\s*true\b|\/paused["']?:|\/reconcile["']?:\s*["']?disabled|path: \/spec\/(suspend|paused))/;

/**
 * The first line from `line` on that sets a pause. The search ends with the YAML document, unless `wholeFile` is set.
 */
function pauseFrom({ tree }: Cluster, { file, line }: Location, wholeFile: boolean): Location[] {
  const found = tree.files.get(file);
  const lines = found && isLoaded(found) ? textOf(found).split("\n") : [];
  const index = lines.findIndex(
    (text, at) => at >= line - 1 && (PAUSE.test(text) || (!wholeFile && text.startsWith("---"))),
  );
  return PAUSE.test(lines[index] ?? "") ? [{ file, line: index + 1 }] : [];
}

/**
 * When the line that pauses the object was committed. We look for it in the object's manifest, then in the build's
 * other files that name the object, and last in the owner's manifest, which can have patches too.
 */
export async function pausedSince(state: Cluster, { owner, object }: Holding): Promise<number | undefined> {
  const node = state.owners.get(owner.key);
  const own = locate(state, node, object);
  const parent = locate(state, state.owners.get(owner.parent ?? ""), owner.object);
  const patches = (node?.job.inputs?.manifests ?? [])
    .filter((file) => file.path !== own?.file && isLoaded(file) && textOf(file).includes(object.name))
    .map(({ path }) => ({ file: path, line: 1 }));
  const [place] = [
    ...(own ? pauseFrom(state, own, false) : []),
    ...patches.flatMap((patch) => pauseFrom(state, patch, true)),
    ...(parent ? pauseFrom(state, parent, false) : []),
  ];
  const { reader, commit } = state.tree;
  return place && timeOfLine(reader.repository, commit, place.file, place.line);
}
