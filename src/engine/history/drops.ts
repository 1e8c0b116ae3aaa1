// Which commits can have left something behind in a cluster, told from their text.

import { cached, groupBy } from "../../model/collections.ts";
import { KUSTOMIZE_GROUP } from "../../model/objects.ts";
import { isKustomizationFile, parentOf, resolvePath } from "../../model/paths.ts";
import { MAY_PROTECT } from "../../model/protections.ts";
import { oneLine } from "../../model/text.ts";
import { namedBy, Reach } from "../../render/discover/reach.ts";
import { inputsOf } from "../../render/kustomize/inputs.ts";
import { artifactOfTree } from "../../render/sources/tree-source.ts";
import type { FileChange, Landing } from "../../system/git/line.ts";
import { loadChanges } from "../../system/git/line.ts";
import type { Tree, TreeFile } from "../../system/git/trees.ts";
import { bytesOf, isConfiguration, isLoaded, loadFiles, mayHold, textOf } from "../../system/git/trees.ts";

/** A file that a commit deleted, or from which it took lines that make or name objects. */
export interface Drop {
  readonly landing: Landing;
  readonly file: TreeFile;
  readonly lost: readonly string[];
}

const IDENTITY = /^(kind| {2}(name|(target)?namespace|name(Prefix|Suffix)|path|releaseName)):.*/gim;
const ANY_IDENTITY = /\b(kind|name|namespace)"?:.*/g;
const LISTED = /^(name(space|Prefix|Suffix)|resources|components):.*|^ *- +(name: *)?[^\s:]+ *(#.*)?\r?$/gm;

function linesOf(file: TreeFile | undefined): string[] {
  const text = file && isLoaded(file) ? textOf(file) : "";
  const isPlain = /^ {2}name:/m.test(text) && !/^items:/m.test(text);
  const lines = file && isKustomizationFile(file.path) ? LISTED : isPlain ? IDENTITY : ANY_IDENTITY;
  return (text.match(lines) ?? []).map(oneLine);
}

/** Two documents can have the same line, so they are counted. */
export function linesLost({ before, after }: Omit<FileChange, "path">): string[] {
  const left = new Map([...groupBy(linesOf(after), String)].map(([line, same]) => [line, same.length]));
  return linesOf(before).filter((line) => (left.set(line, (left.get(line) ?? 0) - 1).get(line) ?? 0) < 0);
}

const lossesOf = new WeakMap<FileChange, string[]>();

/** Most edits are version bumps, so only those of lists, and of files that `isWatched` by their first or last version, are read. */
export async function dropsIn(
  line: readonly Landing[],
  base: Tree,
  isWatched: (file: TreeFile) => boolean,
): Promise<Drop[]> {
  const all = line.flatMap((landing) =>
    landing.changes.flatMap((change) => (isConfiguration(change.path) ? { landing, change } : [])),
  );
  const ends = all.flatMap(({ change: { before, after } }) => (before && after ? [] : (before ?? after ?? [])));
  await loadFiles(ends);
  const watched = new Set(
    [...ends, ...base.files.values()]
      .filter((file) => isLoaded(file) && (isKustomizationFile(file.path) || isWatched(file)))
      .map(({ path }) => path),
  );
  const read = all.filter(({ change }) => !change.after || watched.has(change.path));
  await loadChanges(read.map(({ change }) => change));
  return read.flatMap(({ landing, change }) => {
    const lost = cached(lossesOf, change, () => linesLost(change));
    return change.before && lost.length > 0 ? { landing, file: change.before, lost } : [];
  });
}

/** The paths that a kustomization file no longer lists. */
export const unlistedBy = ({ file, lost }: Drop): string[] =>
  (isKustomizationFile(file.path) ? lost : []).flatMap((line) =>
    [...line.replace(/^- |^\w+:|#.*/g, "").matchAll(/[^\s,"'[\]]+/g)].flatMap(
      ([entry]) => resolvePath(parentOf(file.path), entry) ?? [],
    ),
  );

/** A Namespace or a CRD lies in no Namespace, and a CRD's schema spells out every protection. */
const isProtecting = (text: string): boolean =>
  (MAY_PROTECT.test(text.replace(/deletionPolicy: *(Wait|Delete|Mirror)\w*/g, "")) ||
    /^ {2}suspend: *true/m.test(text)) &&
  !/^kind: (Namespace|CustomResourceDefinition)\b/m.test(text);

export const holdsOwner = (file: TreeFile): boolean => mayHold(file, `${KUSTOMIZE_GROUP}/v1`);

const protecting = new WeakMap<Buffer, boolean>();

/** Whether any protection, of the tree before or of `later` files, can have reached what these drops of one commit took away. */
export function mayLeaveBehind(
  tree: Tree,
  drops: readonly Drop[],
  ownersOnly: boolean,
  later: readonly TreeFile[],
): boolean {
  const files = [...tree.files.values()].filter(
    (file) => file.type === "file" && isConfiguration(file.path) && isLoaded(file),
  );
  const protections = [...files, ...later].filter((file) =>
    cached(protecting, bytesOf(file), () => textOf(file).split(/^---/m).some(isProtecting)),
  );
  if (protections.length === 0) return false;
  const paths = drops.flatMap((drop) => [drop.file.path, ...unlistedBy(drop)]);
  const named = namedBy([...drops.map(({ file }) => file), ...files.filter(({ path }) => paths.includes(path))], tree);
  const taken = new Reach(tree).add([...paths, ...named]);
  if (protections.some((file) => taken.has(file.path) && (!ownersOnly || holdsOwner(file)))) return true;
  // From above, an owner's spec or an overlay's patch can protect them.
  const overlays = files
    .filter(({ path }) => isKustomizationFile(path))
    .map(({ path }) => parentOf(path))
    .filter((directory) => protections.some((file) => inputsOf(artifactOfTree(tree), directory).patches.has(file)));
  const below = new Reach(tree).add([...overlays, ...namedBy(protections, tree)]);
  return paths.some((path) => below.has(path));
}
