import { unique, uniqueBy } from "../../collections.ts";
import { GuardError } from "../../errors.ts";
import type { Tree } from "../../git/trees.ts";
import { at, textAt } from "../../model/fields.ts";
import { isKustomization, keyOf, specOf } from "../../model/objects.ts";
import { baseNameOf, cleanPath, directoriesOf, parentOf } from "../../model/paths.ts";
import { sourceRefOf } from "../../plan/owners.ts";
import type { Concern } from "../../plan/types.ts";
import { POLICY_FILE } from "../../policy/load.ts";
import { compareText, sample } from "../../text.ts";
import type { WorkspaceSettings } from "../workspace.ts";
import { hasSync, instancesIn, syncOf } from "./instance.ts";
import { clusterAt, declarationsIn, directoriesMatching, type Root, rootObject } from "./root.ts";
import { selfManagedRoots } from "./self-managed.ts";

function bootstrapRoots(tree: Tree, directories: ReadonlySet<string>): Root[] {
  const files = [...tree.files.values()].filter(
    ({ path, type }) => type === "file" && baseNameOf(path) === "gotk-sync.yaml",
  );
  return files.flatMap((file): Root[] => {
    const objects = declarationsIn(file).map(({ object }) => object);
    const root = objects.find(isKustomization);
    const home = parentOf(parentOf(file.path));
    if (!root) return [{ cluster: clusterAt(home), object: rootObject(home) }];
    const source = objects.find((object) => keyOf(object) === keyOf(sourceRefOf(root)));
    const declared = directoriesMatching(textAt(specOf(root), "path"), directories);
    // A path that is not there is one that an overlay patches, or one that a change broke.
    return (declared.length > 0 ? declared : [home]).map((path) => ({
      cluster: clusterAt(path),
      object: rootObject(path, specOf(root), root.name, root.namespace || undefined),
      source,
    }));
  });
}

async function instanceRoots(tree: Tree, directories: ReadonlySet<string>, seconds: number): Promise<Root[]> {
  const all = await instancesIn(tree, seconds);
  const placed = all.filter(({ object }) => at(specOf(object), "sync", "path") !== undefined);
  // One with no path, beside others that have one, is the base of their overlays.
  const roots = (placed.length > 0 ? placed : all).flatMap((instance) => {
    const { sync } = specOf(instance.object);
    const path = textAt(sync, "path");
    const inGit = ["", "GitRepository"].includes(textAt(sync, "kind"));
    const paths = !hasSync(instance.object) ? [] : inGit ? directoriesMatching(path, directories) : [path];
    return paths.map(async (each) => ({
      cluster: clusterAt(each),
      instance,
      ...(await syncOf(instance.object, each, seconds)),
    }));
  });
  return Promise.all(roots);
}

async function discoverRoots(tree: Tree, seconds: number): Promise<Root[]> {
  const directories = directoriesOf(tree.files.keys());
  const declared = [...(await instanceRoots(tree, directories, seconds)), ...bootstrapRoots(tree, directories)];
  return uniqueBy([...declared, ...selfManagedRoots(tree, declared)], ({ cluster }) => cluster).sort((a, b) =>
    compareText(a.cluster, b.cluster),
  );
}

const NO_CLUSTER_FOUND =
  "No cluster was found: the repository has no gotk-sync.yaml, FluxInstance or Kustomization that manages itself. " +
  `Name the directory that Flux is bootstrapped to with --entry, or under entries in ${POLICY_FILE}.`;

export interface Clusters {
  readonly roots: readonly Root[];
  /** Clusters that only the head has. They have nothing to lose. */
  readonly added: readonly string[];
  readonly concerns: readonly Concern[];
}

/** The clusters to check. A cluster is known by its root in the base. */
export async function clustersOf(
  base: Tree,
  head: Tree,
  { entries, seconds }: Pick<WorkspaceSettings, "entries" | "seconds">,
): Promise<Clusters> {
  const discovered = await discoverRoots(base, seconds);
  const found = discovered.map(({ cluster }) => cluster);
  const names = unique([...(entries.only.length > 0 ? entries.only : found), ...entries.also].map(clusterAt));
  const isIn = (tree: Tree, name: string): boolean => directoriesOf(tree.files.keys()).has(cleanPath(name));
  const present = names.filter((name) => found.includes(name) || isIn(base, name));
  const absent = names.filter((name) => !present.includes(name));
  const missing = absent.filter((name) => !isIn(head, name));
  const arrived = names.length === 0 ? (await discoverRoots(head, seconds)).map(({ cluster }) => cluster) : [];
  const added = [...absent.filter((name) => !missing.includes(name)), ...arrived];

  const notThere = `The entry ${sample(missing)} is not a directory of this repository. Entries start at its top.`;
  if (present.length + added.length === 0) throw new GuardError(missing.length > 0 ? notThere : NO_CLUSTER_FOUND);
  const skipped = entries.warn ? found.filter((name) => !names.includes(name)) : [];
  const messages = [
    ...(missing.length > 0 ? [notThere] : []),
    ...(skipped.length > 0 ? [`The policy's entries leave out ${sample(skipped)}, so nothing there is checked.`] : []),
  ];
  return {
    roots: present.map(
      (name) =>
        discovered.find(({ cluster }) => cluster === name) ?? {
          cluster: name,
          object: rootObject(name),
          guessed: true,
        },
    ),
    added,
    concerns: messages.map((message) => ({ rule: "configuration", cluster: "", message })),
  };
}
