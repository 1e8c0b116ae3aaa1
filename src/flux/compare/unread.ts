import { unique } from "../../collections.ts";
import { isLoaded, type Tree, textOf } from "../../git/trees.ts";
import { idOf, isKustomization, KUSTOMIZE_GROUP } from "../../model/objects.ts";
import { childOf, directoriesOf, isWithin, isYamlFile, parentOf, relativeTo } from "../../model/paths.ts";
import type { Concern } from "../../plan/types.ts";
import { blindSpot } from "../../plan/unseen.ts";
import { sample } from "../../text.ts";
import { declarationsIn, filesWith } from "../discovery/root.ts";
import { inputPathsOf, type Node } from "../recipe.ts";
import { NEVER_APPLIED } from "../snapshot/backlog.ts";
import type { Sides } from "./sides.ts";

const DEFAULTED_PATH = /\bpath["']?: .*\$\{(\w+):?[=-]/g;

function entriesIn(tree: Tree, path: string): number {
  const file = tree.files.get(path);
  if (file?.type !== "file" || !isLoaded(file)) return 0;
  const resources = /^resources:/m.test(textOf(file)) ? textOf(file).match(/^\s*- /gm) : [];
  return declarationsIn(file).length + (resources?.length ?? 0);
}

/** A Kustomization whose inputs, or whose children, are not known. */
function blindOwner(nodes: readonly Node[]): string | undefined {
  const hidesChildren = ({ recipe, inventory }: Node): boolean =>
    recipe.declaresOwners === true && (inventory.state === "unseen" || inventory === NEVER_APPLIED.inventory);
  // A path that was never there may be a wrong mapping or variable.
  const isLost = ({ recipe, own, inventory }: Node): boolean =>
    recipe.pathMissing ? inventory === NEVER_APPLIED.inventory : own.state === "broken" && !recipe.inputs;
  const blind = nodes.find(
    (node) => isKustomization(node.object) && (node.recipe.unmapped || hidesChildren(node) || isLost(node)),
  );
  if (!blind) return undefined;
  const advice = blind.recipe.unmapped
    ? `Tell the policy what it reads (${blind.recipe.unmapped}).`
    : `That cannot be told, because ${blindSpot(blind.own)}.`;
  return `${idOf(blind.object)} may. ${advice}`;
}

/** A child's path was built with a variable's default, though the cluster may set that variable. */
function defaultedPath({ object, lookups, recipe: { inputs, declaresOwners, variables = {} } }: Node): string[] {
  if (!declaresOwners || !lookups.some(({ ref, found }) => !found && ref.group === "")) return [];
  return (inputs?.manifests ?? [])
    .filter(isLoaded)
    .flatMap((file) => [...textOf(file).matchAll(DEFAULTED_PATH)].map(([, name = ""]) => name))
    .filter((name) => !Object.hasOwn(variables, name))
    .map(
      (name) =>
        `a child of ${idOf(object)} may. Its path depends on ${name}: give that a value under variables in the policy.`,
    );
}

/** A directory beside a cluster's that declares Kustomizations, and that nothing reads, may be a cluster too. */
function strayCluster(all: readonly Sides[], tree: Tree, read: ReadonlySet<string>): string | undefined {
  const homes = unique(all.map(({ root }) => parentOf(root.cluster))).filter(Boolean);
  const inUse = directoriesOf(read);
  const [stray] = filesWith(tree, `${KUSTOMIZE_GROUP}/v1`).flatMap((file) =>
    homes
      .filter((home) => isWithin(home, parentOf(parentOf(file.path))))
      .map((home) => childOf(home, relativeTo(home, file.path).split("/")[0] ?? ""))
      .filter(
        (directory) => !inUse.has(directory) && declarationsIn(file).some(({ object }) => isKustomization(object)),
      ),
  );
  return (
    stray &&
    `the Kustomizations in ${stray} may. If that is a cluster, list it with the others under entries in the policy.`
  );
}

/** Manifests go that no checked owner reads, while some owner may read this repository in a way that we cannot see. */
export function unreadRemovals(all: readonly Sides[], discovered: boolean): Concern[] {
  const [sides] = all;
  if (!sides) return [];
  const { base, head, paths } = sides;
  const nodes = all.flatMap((each) => [...each.base.nodes.values()]);
  const read = new Set(nodes.flatMap(inputPathsOf));
  const lost = [...paths].filter(
    (path) => isYamlFile(path) && !read.has(path) && entriesIn(head.tree, path) < entriesIn(base.tree, path),
  );
  if (lost.length === 0) return [];
  const reader =
    blindOwner(nodes) ?? nodes.flatMap(defaultedPath)[0] ?? (discovered && strayCluster(all, base.tree, read));
  const message = `Manifests go from ${sample(lost)}, which no checked owner reads, but ${reader}`;
  return reader ? [{ rule: "unseen-change", cluster: "", message }] : [];
}
