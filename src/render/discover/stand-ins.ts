// tops.ts finds the Kustomizations that no owner declares. Something outside Git must have applied them, so this file
// makes up a root to stand in for it: either the root of a `flux bootstrap`, or a `kubectl apply`.

import { partition } from "es-toolkit";
import { groupBy } from "../../model/collections.ts";
import { type Fields, textAt } from "../../model/fields.ts";
import { type KubeObject, keyOf, objectOf, SOURCE_GROUP, specOf } from "../../model/objects.ts";
import { sourceRefOf } from "../../model/owners.ts";
import { cleanPath, commonDirectory, directoriesMatching, isKustomizationFile, parentOf } from "../../model/paths.ts";
import { sample } from "../../model/text.ts";
import { declarationsIn } from "../../system/git/manifests.ts";
import { isUrlOf } from "../../system/git/repository.ts";
import { directoriesIn, mayHold, type Tree, type TreeFile, textOf } from "../../system/git/trees.ts";
import { type Inputs, inputsOf } from "../kustomize/inputs.ts";
import { APPLIED_FILES } from "../sources/applied-files.ts";
import { gitRefOf } from "../sources/git-ref.ts";
import { artifactOfTree } from "../sources/tree-source.ts";
import { clusterAt, isTopOfAnother, kustomizationsIn, type Root, rootObject, type Search, sourceOf } from "./root.ts";

/** What someone could apply in one go: an overlay, or a plain file. */
export interface Entry {
  readonly path: string;
  readonly isOverlay: boolean;
  /** Its files that declare Flux Kustomizations. */
  readonly files: readonly TreeFile[];
  /** The directories that its Kustomizations name. */
  readonly leadsTo: readonly string[];
}

/**
 * Matches the start of a path up to a directory that is named like a cluster's, such as `clusters/prod` or `envs/dev`.
 */
export const CLUSTER_DIRECTORY = /^(.*?\/)?(clusters?|envs?|environments?|sites|stages)\/[^/]+(?=\/)/i;
const BY_HAND = "applied-by-hand";

export const clusterDirectoryOf = ({ path, isOverlay }: Entry): string | undefined =>
  CLUSTER_DIRECTORY.exec(isOverlay ? `${path}/` : path)?.[0];

/**
 * Two entries that declare the same object must be for different clusters. This splits entries into groups with no such
 * clash.
 */
function splitByClashes(entries: readonly Entry[]): Entry[][] {
  const groups: { keys: Set<string>; entries: Entry[] }[] = [];
  for (const entry of entries) {
    const keys = entry.files.flatMap(declarationsIn).map(({ object }) => keyOf(object));
    const group = groups.find((each) => !keys.some((key) => each.keys.has(key)));
    if (group) {
      for (const key of keys) group.keys.add(key);
      group.entries.push(entry);
    } else {
      groups.push({ keys: new Set(keys), entries: [entry] });
    }
  }
  return groups.map((group) => group.entries);
}

/**
 * Makes up the GitRepository that a stand-in root reads. It copies the URL and branch from the source through which the
 * Kustomizations in `files` read this repository, if that source follows a branch.
 */
function ownSource(tree: Tree, files: readonly TreeFile[], name: string, spec: Fields = {}): KubeObject {
  const sources = kustomizationsIn(files)
    .filter(
      ({ object }) =>
        directoriesMatching(textAt(specOf(object), "path"), directoriesIn(tree)).length > 0 &&
        !isTopOfAnother(tree, object),
    )
    .flatMap(({ object }) => sourceOf(tree, object) ?? [])
    .filter(({ kind }) => kind === "GitRepository");
  const own = sources.find((each) => isUrlOf(tree.reader.repository, textAt(specOf(each), "url"))) ?? sources[0];
  const { url, ref } =
    own && gitRefOf(specOf(own)).type === "branch" ? specOf(own) : { url: undefined, ref: undefined };
  const metadata = { name, namespace: "flux-system" };
  return objectOf({ apiVersion: `${SOURCE_GROUP}/v1`, kind: "GitRepository", metadata, spec: { url, ref, ...spec } });
}

/** `kubectl apply` of a directory or of some files, as a root that never prunes. */
function appliedByHand(tree: Tree, entries: readonly Entry[], cluster: string): Root {
  const files = entries.flatMap((entry) => entry.files);
  const overlay = entries.find(({ isOverlay }) => isOverlay);
  const kind = overlay ? "GitRepository" : APPLIED_FILES;
  return {
    cluster,
    object: rootObject(overlay?.path ?? "", { prune: false, sourceRef: { kind, name: BY_HAND } }, BY_HAND),
    source: { ...ownSource(tree, files, BY_HAND, { files: files.map(({ path }) => path) }), kind },
    inferred: `no owner declares the Kustomizations in ${sample(entries.map(({ path }) => path || "."))}, so they are taken to be applied by hand`,
    byHand: true,
  };
}

/**
 * The root that `flux bootstrap` would have made for the directory of these entries, if that is plausible. A build of
 * the directory must include all of the entries, and none of the directories that their Kustomizations apply.
 */
function bootstrapped(tree: Tree, entries: readonly Entry[]): Root | undefined {
  const files = entries.flatMap((entry) => entry.files);
  const directory = entries[0]?.isOverlay ? entries[0].path : commonDirectory(files.map(({ path }) => path));
  const { manifests, directories } = inputsOf(artifactOfTree(tree), directory);
  const isNoManifest = (file: TreeFile): boolean =>
    isKustomizationFile(file.path) ? files.includes(file) : !mayHold(file, "apiVersion") && /^\w/m.test(textOf(file));
  const includesChildPaths = entries.some(({ leadsTo }) => leadsTo.some((each) => directories.includes(each)));
  const includesEntries = files.every((file) => manifests.includes(file));
  if (includesChildPaths || manifests.some(isNoManifest) || !includesEntries) return undefined;
  return {
    cluster: clusterAt(directory),
    object: rootObject(directory),
    source: ownSource(tree, files, "flux-system"),
    inferred: "no owner declares the Kustomizations there, so its root is taken to be made outside Git",
  };
}

/** Gives each group of entries a bootstrap root where that is plausible. The rest are taken to be applied by hand. */
export function standInRoots({ tree, known }: Search, tops: readonly Entry[]): Root[] {
  // A source named flux-system is a sign of flux bootstrap, unless a root that we already know accounts for it.
  const readsFluxSystem = ({ files }: Entry): boolean =>
    known.length === 0 && kustomizationsIn(files).some(({ object }) => sourceRefOf(object).name === "flux-system");
  const likelyRootPath = (entry: Entry): string => {
    if (entry.isOverlay) return entry.path;
    return clusterDirectoryOf(entry) ?? (readsFluxSystem(entry) ? parentOf(entry.path) : "");
  };
  const byRootPath = groupBy(tops, (entry) => `${entry.isOverlay} ${likelyRootPath(entry)}`);
  const candidates: Root[] = [];
  const withoutRoot: Entry[] = [];
  for (const group of [...byRootPath.values()].flatMap(splitByClashes)) {
    const looksBootstrapped = group.some((entry) => clusterDirectoryOf(entry) || readsFluxSystem(entry));
    const root = looksBootstrapped && bootstrapped(tree, group);
    if (root) candidates.push(root);
    else withoutRoot.push(...group);
  }

  // Whatever one root's build includes, such as a shared base, needs no root of its own.
  const inputsAt = ({ cluster }: Root): Inputs => inputsOf(artifactOfTree(tree), cleanPath(cluster));
  const isBuiltBy = (path: string, root: Root): boolean =>
    inputsAt(root).directories.includes(path) || inputsAt(root).files.has(path);
  const roots = candidates.filter(
    (root) => !candidates.some((other) => other.cluster !== root.cluster && isBuiltBy(root.cluster, other)),
  );
  const byHand = withoutRoot.filter(({ path }) => !roots.some((root) => isBuiltBy(path, root)));

  // Each overlay counts as a cluster. Plain files are grouped by their cluster directory.
  const [overlays, files] = partition(byHand, ({ isOverlay }) => isOverlay);
  const byCluster = [...groupBy(files, (entry) => clusterDirectoryOf(entry) ?? "").values()];
  for (const group of [...overlays.map((entry) => [entry]), ...byCluster.flatMap(splitByClashes)]) {
    const paths = group.map(({ path }) => path);
    const name = clusterAt(group[0]?.isOverlay ? paths.join() : commonDirectory(paths));
    const isTaken = [...known, ...roots].some(({ cluster }) => cluster === name);
    roots.push(appliedByHand(tree, group, isTaken ? (paths[0] ?? name) : name));
  }
  return roots;
}
