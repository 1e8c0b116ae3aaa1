// The commits at which something left Git that still matters to a change.

import { escapeRegExp } from "es-toolkit";
import { groupBy } from "../../model/collections.ts";
import { textAt } from "../../model/fields.ts";
import { objectsIn } from "../../model/inventory.ts";
import { LIMITS } from "../../model/limits.ts";
import type { KubeObject } from "../../model/objects.ts";
import { isNamespace, specOf } from "../../model/objects.ts";
import { isWithin, isYamlFile, parentOf } from "../../model/paths.ts";
import { declaringFiles, namedBy, Reach } from "../../render/discover/reach.ts";
import type { Landing } from "../../system/git/line.ts";
import type { TreeFile } from "../../system/git/trees.ts";
import { isLoaded, mayHold, textOf } from "../../system/git/trees.ts";
import type { Cluster, OwnerState } from "../cluster/state.ts";
import { pathsReadBy } from "../cluster/state.ts";
import type { Drop } from "./drops.ts";
import { dropsIn, holdsOwner, mayLeaveBehind, unlistedBy } from "./drops.ts";

export interface Sought {
  /** Files that lose manifests. An owner that left Git and runs on may read them. */
  readonly paths: readonly string[];
  /** The Namespaces and CRDs that go, and take along what was left in them. `all` asks for every leftover. */
  readonly containers: readonly KubeObject[] | "all";
  /** Dependencies and accounts that are not in the cluster, and may have been. */
  readonly missing: readonly string[];
}

const spells = (words: readonly string[]): ((file: TreeFile) => boolean) => {
  const word = new RegExp(String.raw`(?<![\w-])(${words.map(escapeRegExp).join("|")})(?![\w-])`);
  return (file) => words.length > 0 && (word.test(file.path) || word.test(textOf(file)));
};

/** Tells whether a file may have held something in these Namespaces, or of these CRDs' kinds. */
function concerning({ owners }: Cluster, containers: readonly KubeObject[]): (file: TreeFile) => boolean {
  const words = new Set(
    containers.map((each) => (isNamespace(each) ? each.name : textAt(specOf(each), "names", "kind"))),
  );
  // An overlay or an owner can give the namespace to files that do not name it.
  const directories = new Set(
    [...owners.values()].flatMap(({ object, inventory, job }) =>
      words.has(textAt(specOf(object), "targetNamespace")) ||
      objectsIn(inventory).some((each) => words.has(each.namespace) || words.has(each.name))
        ? (job.inputs?.directories ?? [])
        : [],
    ),
  );
  const names = spells([...words]);
  return (file) => directories.has(parentOf(file.path)) || names(file);
}

interface Leaving {
  /** Each commit comes with the files whose objects have to be followed through it. */
  readonly commits: Map<Landing, string[]>;
  /** The owners that declared a former owner. If one is stalled, it has yet to delete that. */
  readonly parents: OwnerState[];
}

export async function leavingCommits(
  cluster: Cluster,
  line: readonly Landing[],
  sought: Sought,
  chartsAreSeen: boolean,
): Promise<Leaving> {
  const { tree, owners } = cluster;
  const { paths, containers, missing } = sought;
  const isInside = containers === "all" ? () => true : concerning(cluster, containers);
  const isMissed = spells(missing);
  const drops = await dropsIn(line, tree, (file) => holdsOwner(file) || isInside(file) || isMissed(file));

  const reads = (file: TreeFile, some: readonly string[]): boolean => {
    const reach = some.length > 0 && holdsOwner(file) && new Reach(tree).add(namedBy([file], tree));
    return reach && some.some((path) => reach.has(path));
  };
  const readsChange = (file: TreeFile): boolean => reads(file, paths);
  const read = new Set([...owners.values()].flatMap(pathsReadBy));
  const unlisted = declaringFiles(tree).filter((file) => !read.has(file.path) && readsChange(file));
  const unlists = (drop: Drop, files: readonly TreeFile[]): boolean =>
    unlistedBy(drop).some((entry) => files.some(({ path }) => isWithin(entry, path)));
  const unread = [...tree.files.values()].filter(
    (file) => isYamlFile(file.path) && isLoaded(file) && !read.has(file.path),
  );
  const [inside, missed] = [unread.filter(isInside), unread.filter(isMissed)];

  const found = new Map<Landing, string[]>();
  const homes = new Set<string>();
  const dropsAt = groupBy(drops, ({ landing }) => landing.id);
  const laterOwners: TreeFile[] = [];
  for (const landing of line) {
    // `dropsIn` has loaded each version of the files that begin or end with an owner.
    for (const { after } of landing.changes) if (after && isLoaded(after) && holdsOwner(after)) laterOwners.push(after);
    const some = dropsAt.get(landing.id);
    if (!some) continue;
    const namesMissing = (drop: Drop): boolean =>
      drop.lost.some((line) => missing.includes(line.replace(/^name: |["']/g, ""))) || unlists(drop, missed);
    const contents = some.filter(
      (drop) =>
        isInside(drop.file) ||
        unlists(drop, inside) ||
        reads(
          drop.file,
          inside.map(({ path }) => path),
        ),
    );
    const formerOwners = some.filter((drop) => readsChange(drop.file) || unlists(drop, unlisted));
    for (const { file } of formerOwners) homes.add(parentOf(file.path));
    // A protection counts when the removal arrives: it can come with it, or later while a stall holds both back.
    const mayLeave = async (each: readonly Drop[], ownersOnly: boolean): Promise<boolean> => {
      if (each.length === 0 || !landing.parent) return false;
      const before = await tree.reader.tree(landing.parent);
      return mayLeaveBehind(before, each, ownersOnly, laterOwners);
    };
    // A chart can tell Helm to keep an object.
    const uninstalls = chartsAreSeen && contents.some(({ file }) => mayHold(file, "HelmRelease"));
    const dropped = [
      ...some.filter(namesMissing),
      ...(uninstalls || (await mayLeave(contents, false)) ? contents : []),
    ];
    if (dropped.length > 0 || (await mayLeave(formerOwners, true)))
      found.set(
        landing,
        dropped.map(({ file }) => file.path),
      );
    if (found.size > LIMITS.backlogSteps) break;
  }
  const parents = [...owners.values()].filter(({ job }) => job.inputs?.directories.some((each) => homes.has(each)));
  return { commits: found, parents };
}
