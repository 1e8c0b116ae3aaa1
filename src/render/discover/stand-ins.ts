// Roots that stand in for whatever applies the top Kustomizations.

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
  readonly files: readonly TreeFile[];
  /** The directories that its Kustomizations name. */
  readonly leadsTo: readonly string[];
}

export const CLUSTER_DIRECTORY = /^(.*?\/)?(clusters?|envs?|environments?|sites|stages)\/[^/]+(?=\/)/i;
const BY_HAND = "applied-by-hand";

export const clusterDirectoryOf = ({ path, isOverlay }: Entry): string | undefined =>
  CLUSTER_DIRECTORY.exec(isOverlay ? `${path}/` : path)?.[0];

/** Splits entries into groups that one cluster can hold, since none can have two objects of one name. */
function compatible(entries: readonly Entry[]): Entry[][] {
  const groups: { keys: Set<string>; entries: Entry[] }[] = [];
  for (const entry of entries) {
    const keys = entry.files.flatMap(declarationsIn).map(({ object }) => keyOf(object));
    const group = groups.find((each) => !keys.some((key) => each.keys.has(key)));
    if (group) for (const key of keys) group.keys.add(key);
    if (group) group.entries.push(entry);
    else groups.push({ keys: new Set(keys), entries: [entry] });
  }
  return groups.map((group) => group.entries);
}

/** A source for this repository under another name, with the URL and ref that the Kustomizations read it by. */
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

/** A root that was made outside Git, if a build of the directory gives these entries and not what they read. */
function bootstrapped(tree: Tree, entries: readonly Entry[]): Root | undefined {
  const files = entries.flatMap((entry) => entry.files);
  const directory = entries[0]?.isOverlay ? entries[0].path : commonDirectory(files.map(({ path }) => path));
  const { manifests, directories } = inputsOf(artifactOfTree(tree), directory);
  const isForeign = (file: TreeFile): boolean =>
    isKustomizationFile(file.path) ? files.includes(file) : !mayHold(file, "apiVersion") && /^\w/m.test(textOf(file));
  const holdsMore = entries.some(({ leadsTo }) => leadsTo.some((each) => directories.includes(each)));
  if (holdsMore || manifests.some(isForeign) || !files.every((file) => manifests.includes(file))) return undefined;
  return {
    cluster: clusterAt(directory),
    object: rootObject(directory),
    source: ownSource(tree, files, "flux-system"),
    inferred: "no owner declares the Kustomizations there, so its root is taken to be made outside Git",
  };
}

export function standInRoots({ tree, known }: Search, tops: readonly Entry[]): Root[] {
  const readsBootstrap = ({ files }: Entry): boolean =>
    known.length === 0 && kustomizationsIn(files).some(({ object }) => sourceRefOf(object).name === "flux-system");
  const homeOf = (entry: Entry): string => {
    if (entry.isOverlay) return entry.path;
    return clusterDirectoryOf(entry) ?? (readsBootstrap(entry) ? parentOf(entry.path) : "");
  };
  const made: Root[] = [];
  const loose: Entry[] = [];
  for (const group of [...groupBy(tops, (entry) => `${entry.isOverlay} ${homeOf(entry)}`).values()].flatMap(
    compatible,
  )) {
    const root = group.some((entry) => clusterDirectoryOf(entry) || readsBootstrap(entry)) && bootstrapped(tree, group);
    if (root) made.push(root);
    else loose.push(...group);
  }
  const inputsAt = ({ cluster }: Root): Inputs => inputsOf(artifactOfTree(tree), cleanPath(cluster));
  const isHeld = (path: string, by: Root): boolean =>
    inputsAt(by).directories.includes(path) || inputsAt(by).files.has(path);
  const roots = made.filter(
    (root) => !made.some((other) => other.cluster !== root.cluster && isHeld(root.cluster, other)),
  );
  const [overlays, files] = partition(
    loose.filter(({ path }) => !roots.some((root) => isHeld(path, root))),
    ({ isOverlay }) => isOverlay,
  );
  const byCluster = [...groupBy(files, (entry) => clusterDirectoryOf(entry) ?? "").values()];
  for (const group of [...overlays.map((entry) => [entry]), ...byCluster.flatMap(compatible)]) {
    const paths = group.map(({ path }) => path);
    const name = clusterAt(group[0]?.isOverlay ? paths.join() : commonDirectory(paths));
    const isTaken = [...known, ...roots].some(({ cluster }) => cluster === name);
    roots.push(appliedByHand(tree, group, isTaken ? (paths[0] ?? name) : name));
  }
  return roots;
}
