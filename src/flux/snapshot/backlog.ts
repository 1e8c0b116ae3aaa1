import { unique } from "../../collections.ts";
import { commitsTouching } from "../../git/history.ts";
import { LIMITS } from "../../limits.ts";
import { textAt } from "../../model/fields.ts";
import { isHelmRelease, specOf } from "../../model/objects.ts";
import { cleanPath, parentOf } from "../../model/paths.ts";
import { ancestorsOf } from "../../plan/owners.ts";
import { anyOf, searchOf } from "../build/search.ts";
import type { Root } from "../discovery/root.ts";
import { inputPathsOf, type Node } from "../recipe.ts";
import { structuralNodes } from "./builder.ts";
import { type Pin, Snapshot } from "./snapshot.ts";

const MOST_PATHS = 1000;
const RECENT_EDITS = 20;

/** Builds what gives the tree its shape, and whatever else `wanted` picks. */
export async function settle(snapshot: Snapshot, wanted: (node: Node) => boolean): Promise<void> {
  do await snapshot.refresh();
  while (
    (await snapshot.builder.step([snapshot, structuralNodes(snapshot)])) ||
    (await snapshot.builder.step([snapshot, [...snapshot.nodes.values()].filter(wanted)]))
  );
}

export const isFailing = ({ own }: Node): boolean => own.state === "unseen" && own.failing === true;

/** Where a commit must have been at work to pause or break this owner, or with `content` to edit its objects. */
function watchedPaths(snapshot: Snapshot, node: Node, content = false): string[] {
  const find = (key: string | undefined): Node | undefined => snapshot.nodes.get(key ?? "");
  const around = [
    ...ancestorsOf(node, find).map(({ key }) => find(key)),
    ...node.lookups.map(({ found }) => find(found?.provider)),
  ];
  const { inputs } = node.recipe;
  const own = [
    cleanPath(textAt(specOf(node.object), "path")),
    ...inputPathsOf(node).map(parentOf),
    ...(inputs?.missing ?? []),
  ];
  const broken = node.own.state === "broken" || (isFailing(node) && node.recipe.localChart);
  const paths = unique([
    ...around.flatMap(inputPathsOf),
    ...(content || broken || !node.parent ? own : []),
    ".sourceignore",
  ]);
  return paths.length > MOST_PATHS || (broken && !inputs) ? [""] : paths;
}

/** The cluster just before the last edit of these paths, as of `commit`. */
async function beforeEdit(
  { builder, tree: { reader } }: Snapshot,
  root: Root,
  commit: string,
  paths: readonly string[],
  wanted: (node: Node) => boolean,
): Promise<Snapshot | undefined> {
  const [parent] = (await commitsTouching(reader.repository, commit, paths, 1))[0]?.parents ?? [];
  if (!parent) return undefined;
  const older = new Snapshot(builder, await reader.tree(parent), root);
  await settle(older, wanted);
  return older;
}

/** The owner before each of the last edits that bear on it, oldest first. No apply is left failing for long. */
export async function recentSelves(snapshot: Snapshot, root: Root, node: Node): Promise<Node[]> {
  let paths = watchedPaths(snapshot, node, true);
  const selves: Node[] = [];
  let older: Snapshot | undefined = snapshot;
  for (let step = 0; step < RECENT_EDITS; step++) {
    older = await beforeEdit(snapshot, root, older.tree.commit, paths, ({ key }) => key === node.key);
    const then = older?.nodes.get(node.key);
    if (!older || !then) break;
    if (then.own.state === "built") selves.unshift(then);
    paths = unique([...paths, ...watchedPaths(older, then, true)]);
  }
  return selves;
}

const unknown = (reason: string): Pin => ({ inventory: { state: "unseen", reason }, fingerprint: reason });
export const NEVER_APPLIED: Pin = { inventory: { state: "built", objects: [] }, fingerprint: "never applied" };

/** What Flux last applied for an owner that is paused or does not build: the newest commit at which it was neither. */
export async function lastApplied(snapshot: Snapshot, root: Root, node: Node): Promise<Pin> {
  const { repository } = snapshot.tree.reader;
  const declares = anyOf([node.object]);
  // What declares a Kustomization is always built. What declares a release has to be asked for.
  const wanted = ({ key, object, recipe }: Node): boolean =>
    key === node.key
      ? !recipe.paused
      : isHelmRelease(node.object) && recipe.inputs !== undefined && declares(searchOf(recipe.inputs, specOf(object)));

  let { commit } = snapshot.tree;
  let paths = watchedPaths(snapshot, node);
  for (let step = 0; step < LIMITS.backlogSteps; step++) {
    const older = await beforeEdit(snapshot, root, commit, paths, wanted);
    if (!older)
      return repository.shallow ? unknown("what Flux last applied is older than this shallow clone") : NEVER_APPLIED;
    const then = older.nodes.get(node.key);
    if (then && !then.recipe.paused && then.own.state !== "broken" && !(isFailing(node) && isFailing(then)))
      return { ...then, applied: then.object };
    // Below an owner that did not build, it may have been there all along.
    const hidden = ancestorsOf(node, (key) => snapshot.nodes.get(key ?? "")).some(
      ({ key }) => older.nodes.get(key)?.own.state === "broken",
    );
    if (!then && !hidden) return NEVER_APPLIED;
    commit = older.tree.commit;
    // Its files may have been elsewhere then.
    paths = unique([...paths, ...(then ? watchedPaths(older, then) : [])]);
  }
  return unknown(`what Flux last applied is more than ${LIMITS.backlogSteps} changes old`);
}
