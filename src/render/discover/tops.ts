// Kustomizations that nothing in Git declares: their root was made outside Git, or they were applied by hand.

import { partition, sortBy } from "es-toolkit";
import { textAt } from "../../model/fields.ts";
import { type KubeObject, SOURCE_GROUP, specOf } from "../../model/objects.ts";
import { sourceRefOf } from "../../model/owners.ts";
import {
  baseNameOf,
  childOf,
  cleanPath,
  directoriesMatching,
  isKustomizationFile,
  isWithin,
  parentOf,
} from "../../model/paths.ts";
import { declarationsIn, filesWith } from "../../system/git/manifests.ts";
import { directoriesIn, type Tree, type TreeFile } from "../../system/git/trees.ts";
import { inputsOf } from "../kustomize/inputs.ts";
import { isAppliedByScript, publishedFrom } from "../sources/published.ts";
import { artifactOfTree } from "../sources/tree-source.ts";
import { declaringFiles, namedBy, placesOf, Reach } from "./reach.ts";
import {
  directoriesOfRoot,
  isTopOfAnother,
  kustomizationsIn,
  type Root,
  type Search,
  sourceOf,
  topOf,
} from "./root.ts";
import { CLUSTER_DIRECTORY, clusterDirectoryOf, type Entry, standInRoots } from "./stand-ins.ts";

/** Directories of manifests that are out of use. A Kustomization in one is never taken for a root. */
const SHELVED =
  /(^|\/)[._]?(archived?|attic|backups?|deprecated|disabled|graveyard|legacy|old|retired|unused|testdata|fixtures)\//i;
/** Directories of examples. A Kustomization in one counts only if the repository has no others. */
const SAMPLES = /(^|\/)(\.[^/]+|docs?|drafts?|examples?|samples?|templates?|tests?)\//i;

/** How these files would be applied: through the outermost overlays that include them, or alone if no overlay does. */
function entriesFor(tree: Tree, files: readonly TreeFile[], reach: Reach): Entry[] {
  const artifact = artifactOfTree(tree);
  const overlays = [...tree.files.keys()]
    .filter((path) => isKustomizationFile(path) && !reach.has(path) && !files.some((file) => file.path === path))
    .map((file) => ({ path: parentOf(file), ...inputsOf(artifact, parentOf(file)) }))
    .map((overlay) => ({ ...overlay, files: files.filter((file) => overlay.manifests.includes(file)) }))
    .filter((overlay) => overlay.files.length > 0);
  const inner = new Set(overlays.flatMap(({ directories }) => directories.slice(1)));
  const listed = new Set(overlays.flatMap((overlay) => overlay.files));
  return [
    ...overlays
      .filter(({ path }) => !inner.has(path))
      .map(({ path, files: own, manifests }) => ({
        path,
        isOverlay: true,
        files: own,
        leadsTo: namedBy(manifests, tree),
      })),
    ...files
      .filter((file) => !listed.has(file))
      .map((file) => ({ path: file.path, isOverlay: false, files: [file], leadsTo: namedBy([file], tree) })),
  ];
}

/**
 * Whether the entry lies among Kustomizations that an owner does apply, such as `apps/old/ks.yaml` beside
 * `apps/web/ks.yaml`. It is then taken to be switched off, and not to be a root.
 */
const isLeftOut = ({ files }: Entry, owned: readonly TreeFile[]): boolean =>
  files.every(({ path }) =>
    owned.some((other) => {
      const grandparent = parentOf(parentOf(other.path));
      return parentOf(other.path) === parentOf(path) || (grandparent !== "" && isWithin(grandparent, path));
    }),
  );

/**
 * A file that the kustomization.yaml beside it leaves out is a draft, unless something shows that it is applied by
 * hand. There are three such signs:
 * - Its Kustomization builds that same folder, or one above or below it, as an app's `ks.yaml` does.
 * - Its folder declares the source that it reads, which the first manifests of a cluster have to do.
 * - A script or a README runs `kubectl apply` and names the file.
 */
async function isDraft(tree: Tree, { path, isOverlay, files, leadsTo }: Entry): Promise<boolean> {
  if (isOverlay) return false;
  const folder = parentOf(path);
  if (leadsTo.some((directory) => isWithin(folder, directory) || isWithin(directory, folder))) return false;
  // A folder with no kustomization.yaml is built from all of its files, so nothing is left out there.
  const { manifests, unparsed } = inputsOf(artifactOfTree(tree), folder);
  if (unparsed.length > 0 || manifests.some((file) => file.path === path)) return false;
  const sources = kustomizationsIn(files).map(({ object }) => sourceRefOf(object));
  const hasOwnSource = filesWith(tree, SOURCE_GROUP)
    .filter((file) => isWithin(folder, file.path))
    .flatMap(declarationsIn)
    .some(({ object }) => sources.some(({ kind, name }) => kind === object.kind && name === object.name));
  return !hasOwnSource && !(await isAppliedByScript(tree, path));
}

/**
 * Whether every Kustomization of the entry has a `${VAR}` in its name, and so cannot be applied as it is. Entries in a
 * cluster's directory, and overlays of files elsewhere, do not count, as they may fill the name in.
 */
const isTemplate = (entry: Entry): boolean =>
  !clusterDirectoryOf(entry) &&
  entry.files.every(({ path }) => !entry.isOverlay || isWithin(entry.path, path)) &&
  kustomizationsIn(entry.files).every(({ object }) => object.name.includes("${"));

/** Whether the Kustomization seems to build a directory of this repository, and not of another. */
async function readsHere(search: Search, kustomization: KubeObject): Promise<boolean> {
  const { tree } = search;
  const [ref, source] = [sourceRefOf(kustomization), sourceOf(tree, kustomization)];
  const path = cleanPath(textAt(specOf(kustomization), "path"));
  if (ref.kind === "OCIRepository" && source && (await publishedFrom(tree, specOf(source)))) return true;
  if (ref.kind !== "GitRepository" && path) return placesOf(path, tree).length > 0;
  const here = directoriesMatching(childOf(topOf(search, ref), path), directoriesIn(tree));
  return here.length > 0 && !isTopOfAnother(tree, kustomization);
}

/** Finds the topmost Kustomizations that the known roots do not lead to, and makes up roots for them. */
export async function undeclaredRoots(search: Search): Promise<Root[]> {
  const { tree, known } = search;
  const all = declaringFiles(tree).filter(({ path }) => baseNameOf(path) !== "gotk-sync.yaml");
  const reach = new Reach(
    tree,
    known.map(({ cluster }) => search.variablesOf(cluster)),
  );
  const isUnowned = ({ path }: TreeFile): boolean => !reach.has(path) && !SHELVED.test(path);
  reach.add(
    known.flatMap(directoriesOfRoot).flatMap((directory) => placesOf(directory, tree)),
    () => !all.some(isUnowned),
  );

  const unowned = all.filter((file) => isUnowned(file) && kustomizationsIn([file]).length > 0);
  // The cluster's own name is left out of the test, since `clusters/test` is a real cluster.
  const [samples, others] = partition(unowned, ({ path }) => SAMPLES.test(path.replace(CLUSTER_DIRECTORY, "$1")));
  const files = others.length > 0 || known.length > 0 ? others : samples;
  if (files.length === 0) return [];

  // Like samples, templates count only if nothing else was found.
  const [templates, plain] = partition(entriesFor(tree, files, reach), isTemplate);
  const entries = plain.length > 0 || known.length > 0 ? plain : templates;
  const isChild = (entry: Entry): boolean =>
    entries.some((other) => other !== entry && other.leadsTo.some((directory) => isWithin(directory, entry.path)));
  // Take parents first, so that a child is not mistaken for a root.
  const parentsFirst = sortBy(entries, [(each) => Number(isChild(each)), (each) => Number(!clusterDirectoryOf(each))]);
  const tops: Entry[] = [];
  for (const entry of parentsFirst) {
    const owned = all.filter((file) => reach.has(file.path) && !tops.some((top) => top.files.includes(file)));
    if (reach.has(entry.path) || (!clusterDirectoryOf(entry) && isLeftOut(entry, owned))) continue;
    const isBesideCluster = known.length + tops.length > 0 && !clusterDirectoryOf(entry);
    if (isBesideCluster && (await isDraft(tree, entry))) continue;
    const reading = await Promise.all(kustomizationsIn(entry.files).map(({ object }) => readsHere(search, object)));
    // A cluster's overlay can patch in the path, so its Kustomizations need not name a directory themselves.
    const isClusterOverlay = entry.isOverlay && entry.leadsTo.length > 0 && clusterDirectoryOf(entry);
    if (!reading.includes(true) && !isClusterOverlay) continue;
    tops.push(entry);
    reach.withValuesIn(entry.files).add(entry.leadsTo);
  }
  return standInRoots(search, tops);
}
