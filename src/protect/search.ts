import { isUtf8 } from "node:buffer";
import { isDeepStrictEqual } from "node:util";
import { uniqBy } from "es-toolkit";
import { scoped } from "../compare/scoped.ts";
import { bytesOf, type Tree, type TreeFile } from "../git/trees.ts";
import { objectsIn } from "../model/inventory.ts";
import { keyOf, specOf } from "../model/objects.ts";
import { exclusionOf } from "../plan/exclusions.ts";
import type { ClusterState, OwnerState } from "../resolve/state.ts";
import type { Placement } from "./candidates.ts";
import { placementsFor, type Target, textWith } from "./candidates.ts";
export interface Goal {
  /** Set `deletionPolicy: Orphan` on Kustomizations, in place of an annotation. */
  readonly orphan: boolean;
  readonly undo: boolean;
}

/** The clusters as they build with some files edited. */
export interface Attempt {
  readonly texts: ReadonlyMap<string, string>;
  readonly states: readonly ClusterState[];
  /** Every object, by its cluster, owner and identity. */
  readonly targets: ReadonlyMap<string, Target>;
}

type Rebuild = (texts: Attempt["texts"]) => Promise<readonly ClusterState[]>;

export function attemptOf(texts: Attempt["texts"], states: readonly ClusterState[]): Attempt {
  const targets = states.flatMap((state) =>
    scoped([...state.owners.values()].map((before) => ({ key: before.key, before }))).flatMap(({ key, before }) =>
      objectsIn(before?.inventory).map((object): [string, Target] => [
        `${state.root.cluster} ${key} ${keyOf(object)}`,
        { state, owner: state.owners.get(key) as OwnerState, object },
      ]),
    ),
  );
  return { texts, states, targets: new Map(targets) };
}

export function isDone(target: Target | undefined, { orphan, undo }: Goal): boolean {
  if (!target) return false;
  const { owner, object } = target;
  return (
    (orphan ? specOf(object).deletionPolicy === "Orphan" : exclusionOf(owner.object, object)?.certain === true) !== undo
  );
}

/** The objects besides `wanted` whose protection differs between two builds. */
export const othersReached = (from: Attempt, to: Attempt, wanted: ReadonlySet<string>, goal: Goal): Target[] =>
  [...to.targets].flatMap(([key, target]) =>
    !wanted.has(key) && isDone(target, goal) !== isDone(from.targets.get(key), goal) ? target : [],
  );

/** A file's text, byte for byte. One in another encoding than UTF-8 is not edited. */
export function exactText(tree: Tree, path: string): string | undefined {
  const bytes = bytesOf(tree.files.get(path) as TreeFile);
  return isUtf8(bytes) ? bytes.toString() : undefined;
}

function textsWith(tree: Tree, { texts }: Attempt, placements: readonly Placement[], undo: boolean): Attempt["texts"] {
  const result = new Map(texts);
  for (const placement of placements) {
    const text = result.get(placement.file) ?? exactText(tree, placement.file);
    const edited = text === undefined ? undefined : textWith(text, placement, undo);
    if (edited !== undefined) result.set(placement.file, edited);
  }
  return result;
}

/** For each object, the edit that works and reaches the fewest others. One that no edit reaches is left as it is. */
export async function searchEdits(
  tree: Tree,
  start: Attempt,
  wanted: ReadonlySet<string>,
  goal: Goal,
  build: Rebuild,
): Promise<Attempt> {
  const attempt = async (from: Attempt, placements: readonly Placement[]): Promise<Attempt | undefined> => {
    const texts = textsWith(tree, from, placements, goal.undo);
    const trial = isDeepStrictEqual(texts, from.texts) ? undefined : attemptOf(texts, await build(texts));
    return trial && [...from.targets.keys()].every((each) => trial.targets.has(each)) ? trial : undefined;
  };
  const openIn = ({ targets }: Attempt): Target[] =>
    [...wanted].flatMap((key) => targets.get(key) ?? []).filter((target) => !isDone(target, goal));

  // Most often each object's first placement is right, and one build shows that for all.
  const firsts = uniqBy(
    openIn(start).flatMap((target) => placementsFor(target, goal.orphan).slice(0, 1)),
    (each) => JSON.stringify(each),
  );
  const together = firsts.length > 1 && (await attempt(start, firsts));
  if (together && openIn(together).length === 0 && othersReached(start, together, wanted, goal).length === 0)
    return together;

  let current = start;
  for (const key of wanted) {
    const target = current.targets.get(key);
    if (!target || isDone(target, goal)) continue;
    const placements = placementsFor(target, goal.orphan);
    let best: { trial: Attempt; others: number } | undefined;
    // An object can be protected in several places at once.
    for (const edits of [...placements.map((each) => [each]), ...(goal.undo ? [placements] : [])]) {
      const trial = await attempt(current, edits);
      if (!trial || !isDone(trial.targets.get(key), goal)) continue;
      const others = othersReached(current, trial, wanted, goal).length;
      if (!best || others < best.others) best = { trial, others };
      if (others === 0) break;
    }
    current = best?.trial ?? current;
  }
  return current;
}
