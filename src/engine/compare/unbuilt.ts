// What a change takes from a Kustomization that we cannot build, and that Flux perhaps can. It is told from text alone.

import { difference, uniq } from "es-toolkit";
import { listAt, textAt } from "../../model/fields.ts";
import { idOf } from "../../model/objects.ts";
import { cleanPath, isKustomizationFile, isWithin, isYamlFile, parentOf } from "../../model/paths.ts";
import { Reach } from "../../render/discover/reach.ts";
import { type Inputs, inputsOf } from "../../render/kustomize/inputs.ts";
import { kustomizationIn, referencesOf } from "../../render/kustomize/references.ts";
import { artifactOfTree } from "../../render/sources/tree-source.ts";
import { declarationsIn } from "../../system/git/manifests.ts";
import { isLoaded, isOurs, type Tree, type TreeFile, textOf } from "../../system/git/trees.ts";
import type { Sides } from "../cluster/sides.ts";
import { NEVER_APPLIED, type OwnerState, pathsReadBy } from "../cluster/state.ts";

/** Something that a build would have, and the file that gives it. */
type Entry = readonly [what: string, file: string];

const VERSION = /\?.*|\bv?\d+(\.\d+)+/g;

/** The objects of a manifest, or what a kustomization file has that makes or names objects. */
function contentsOf(file: TreeFile): readonly string[] {
  if (!isKustomizationFile(file.path)) {
    const objects = declarationsIn(file).map(({ object }) => idOf(object));
    return objects.length > 0 ? objects : (textOf(file).match(/^(kind| {2}name): *\S+/gm) ?? []);
  }
  const { unparsed, resources } = referencesOf(file);
  if (unparsed) return resources;
  const fields = kustomizationIn(file);
  return [
    ...["namespace", "namePrefix", "nameSuffix"].flatMap(
      (key) => textAt(fields, key) && `${key} ${textAt(fields, key)}`,
    ),
    ...["configMapGenerator", "secretGenerator"].flatMap((key) =>
      listAt(fields, key).map((generator) => `${key} ${textAt(generator, "name")}`),
    ),
  ].filter(Boolean);
}

const entriesOf = (files: readonly TreeFile[]): Entry[] =>
  files
    .filter((file) => file.type === "file" && isOurs(file) && isLoaded(file))
    .flatMap((file) => contentsOf(file).map((what): Entry => [what, file.path]));

const entriesRead = (inputs: Inputs | undefined): Entry[] => [
  ...entriesOf(inputs?.manifests ?? []),
  ...[...(inputs?.remotes ?? [])].flatMap(([list, urls]) => urls.map((url): Entry => [url.replace(VERSION, ""), list])),
];

/** The files whose entries are nowhere afterwards. Two overlays can each have an object of one name, so they are counted. */
function losers(before: readonly Entry[], after: readonly Entry[]): string[] {
  const left = new Map<string, number>();
  for (const [what] of after) left.set(what, (left.get(what) ?? 0) + 1);
  const stays = new Set(after.map(String));
  const unmoved = before.filter((entry) => stays.has(String(entry)));
  return [...unmoved, ...difference(before, unmoved)].flatMap(([what, file]) => {
    const count = left.get(what) ?? 0;
    left.set(what, count - 1);
    return count > 0 ? [] : file;
  });
}

function lostBetween(before: Inputs | undefined, after: Inputs | undefined, head: Tree): string[] {
  // A listed path that we cannot find may exist for Flux, so dropping it is a loss. That holds only if every list was
  // parsed.
  const missing = before?.unparsed.length === 0 ? difference(before.missing, after?.missing ?? []) : [];
  const { files, directories } = after?.artifact ?? artifactOfTree(head);
  return [
    ...losers(entriesRead(before), entriesRead(after)),
    ...missing.filter((path) => !files.has(path) && !directories.has(path)),
  ];
}

/** The files that lose manifests or list entries, or that are no longer listed. */
export function takenFrom(sides: Sides, before: OwnerState, after: OwnerState, all: readonly Sides[]): string[] {
  const { base, head, readable } = sides.span;
  const read = lostBetween(before.job.inputs, after.job.inputs, head);
  if (after.key !== sides.head.rootKey || sides.builder.workspace.settings.platform) return uniq(read);

  // The root's path may not lead to its directory, and if it has never built, its children are not known.
  const directory = cleanPath(sides.base.start.cluster);
  const reach = new Reach(base).add(before.inventory === NEVER_APPLIED ? [directory] : []);
  const changed = (tree: Tree, isMeant: (path: string) => boolean): Entry[] =>
    entriesOf(
      readable.filter((path) => isYamlFile(path) && isMeant(path)).flatMap((path) => tree.files.get(path) ?? []),
    );
  // What a child shares with a cluster that builds is judged there.
  const judged = new Set(
    all
      .flatMap((each) => [...each.base.owners.values()])
      .filter(({ own }) => own.state !== "broken")
      .flatMap(pathsReadBy),
  );
  const isBelow = (path: string): boolean => isWithin(directory, path) || (reach.has(path) && !judged.has(path));
  const lists = readable.filter((path) => isKustomizationFile(path) && isBelow(path) && head.files.has(path));
  const unlisted = [directory, ...lists.map(parentOf)].flatMap((path) =>
    lostBetween(inputsOf(artifactOfTree(base), path), inputsOf(artifactOfTree(head), path), head),
  );
  return uniq([...read, ...unlisted, ...losers(changed(base, isBelow), changed(head, isBelow))]);
}
