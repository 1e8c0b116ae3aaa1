import { isDeepStrictEqual } from "node:util";
import type { Cluster, OwnerState } from "../../engine/cluster/state.ts";
import { clustersAt } from "../../engine/compare/fleet.ts";
import { groupBy } from "../../model/collections.ts";
import { exclusionOf } from "../../model/exclusions.ts";
import { fieldTooNewFor } from "../../model/flux-versions.ts";
import { objectsIn } from "../../model/inventory.ts";
import { keyOf } from "../../model/objects.ts";
import { NO_PRUNE, ORPHAN, type Protection } from "../../model/protections.ts";
import type { Workspace } from "../../render/workspace.ts";
import { bytesOf, type Tree } from "../../system/git/trees.ts";
import { standing } from "../audit/survey.ts";
import { type Placement, placementsFor, type Target } from "./candidates.ts";
import { textWith, whyUneditable } from "./files.ts";

export interface Goal {
  /** A setting to give Kustomizations, in place of an annotation. */
  readonly orphan?: Protection;
  readonly undo: boolean;
}

/** The clusters as they build with some files edited. */
export interface Attempt {
  readonly texts: ReadonlyMap<string, string>;
  readonly states: readonly Cluster[];
  /** Every object, by its cluster, owner and identity. */
  readonly targets: ReadonlyMap<string, Target>;
}

export function attemptOf(texts: Attempt["texts"], states: readonly Cluster[]): Attempt {
  const targets = states.flatMap((state) =>
    standing(state).flatMap(({ key, before }) =>
      objectsIn(before?.inventory).map((object): [string, Target] => [
        `${state.root.cluster} ${key} ${keyOf(object)}`,
        { state, owner: state.owners.get(key) as OwnerState, object },
      ]),
    ),
  );
  return { texts, states, targets: new Map(targets) };
}

/**
 * The setting that makes these Kustomizations leave their objects behind. Flux before 2.5 refuses `deletionPolicy`,
 * and orphans under `prune: false`. Clusters share manifests, so one old cluster with such a Kustomization decides for all.
 */
export function orphaningFor({ targets }: Attempt, wanted: ReadonlySet<string>): Protection {
  const names = new Set([...targets].flatMap(([key, { object }]) => (wanted.has(key) ? keyOf(object) : [])));
  const refuses = ({ state, object }: Target): boolean =>
    names.has(keyOf(object)) && fieldTooNewFor(state.flux, { [ORPHAN.key]: ORPHAN.value }) !== undefined;
  return [...targets.values()].some(refuses) ? NO_PRUNE : ORPHAN;
}

/** True if the object is certainly protected, false if it only may be, and undefined if it has no protection. */
const protectionOf = (target: Target | undefined, { orphan }: Goal): boolean | undefined =>
  target && (orphan ? orphan.isOn(target.object) : exclusionOf(target.owner.object, target.object)?.certain);

export const isDone = (target: Target | undefined, goal: Goal): boolean =>
  target !== undefined && (protectionOf(target, goal) === true) !== goal.undo;

/** The objects besides `wanted` whose protection differs between two builds. */
export const othersReached = (from: Attempt, to: Attempt, wanted: ReadonlySet<string>, goal: Goal): Target[] =>
  [...to.targets].flatMap(([key, target]) =>
    !wanted.has(key) && protectionOf(target, goal) !== protectionOf(from.targets.get(key), goal) ? target : [],
  );

function textsWith(tree: Tree, { texts }: Attempt, placements: readonly Placement[], undo: boolean): Attempt["texts"] {
  const result = new Map(texts);
  for (const [path, own] of groupBy(placements, ({ file }) => file)) {
    const file = tree.files.get(path);
    if (file?.type !== "file" || !tree.reader.has(file) || whyUneditable(file)) continue;
    const text = texts.get(path) ?? bytesOf(file).toString();
    const edited = textWith(text, own, undo);
    if (edited !== text) result.set(path, edited);
  }
  return result;
}

async function rebuilt(
  workspace: Workspace,
  tree: Tree,
  { states }: Attempt,
  texts: Attempt["texts"],
): Promise<Cluster[]> {
  const edited = tree.reader.treeOfFiles(
    tree.commit,
    new Map([...texts].map(([path, text]) => [path, Buffer.from(text)])),
  );
  const files = new Map([...tree.files, ...edited.files]);
  return (
    await clustersAt(
      workspace,
      { ...tree, files },
      states.map((state) => state.start),
    )
  ).states;
}

/** For each object, the edit that works and reaches the fewest others. One that no edit reaches is left as it is. */
export async function searchEdits(
  workspace: Workspace,
  tree: Tree,
  start: Attempt,
  wanted: ReadonlySet<string>,
  goal: Goal,
): Promise<Attempt> {
  let current = start;
  const isOpen = (key: string): boolean => !isDone(current.targets.get(key), goal);
  const choicesFor = (key: string): Placement[] => placementsFor(current.targets.get(key) as Target, goal.orphan);
  /**
   * Builds with these edits added. Undefined if that makes an object vanish from the build, as when the edit breaks it.
   */
  const attempt = async (placements: readonly Placement[]): Promise<Attempt | undefined> => {
    const texts = textsWith(tree, current, placements, goal.undo);
    const trial = isDeepStrictEqual(texts, current.texts)
      ? current
      : attemptOf(texts, await rebuilt(workspace, tree, start, texts));
    return [...current.targets.keys()].every((each) => trial.targets.has(each)) ? trial : undefined;
  };

  /**
   * Tries the choice at index `rank` for many objects in one build, and keeps the edits if they reach no other object.
   * If they do, it splits the batch in half and tries again. Objects that share an edit stay in the same half.
   */
  async function settle(keys: readonly string[], rank: number): Promise<void> {
    const tries = keys.filter(isOpen).flatMap((key) => {
      const placement = choicesFor(key)[rank];
      return placement ? { key, placement } : [];
    });
    const groups = [...groupBy(tries, ({ placement }) => JSON.stringify(placement)).values()];
    const settleAll = (some: typeof groups): Promise<void> =>
      settle(
        some.flat().map(({ key }) => key),
        rank,
      );
    const trial = await attempt(groups.map(([{ placement }]) => placement));
    const working = groups.filter((group) => !trial || group.some(({ key }) => isDone(trial.targets.get(key), goal)));
    if (working.length === 0) return;
    if (working.length < groups.length) {
      await settleAll(working);
      // If two JSON patches each create the same list, the second overwrites the first. Now that the list exists, try
      // the failed one again as an append.
      if (!working.flat().some(({ key }) => isOpen(key))) await settleAll(groups);
    } else if (trial && othersReached(current, trial, wanted, goal).length === 0) {
      current = trial;
    } else if (groups.length > 1) {
      await settleAll(groups.slice(0, groups.length >> 1));
      await settleAll(groups.slice(groups.length >> 1));
    }
  }
  // First the edits that reach no other object, for many objects at once, narrowest choice first.
  const open = (): string[] => [...wanted].filter(isOpen);
  for (let rank = 0; open().some((key) => choicesFor(key).length > rank); rank++) await settle(open(), rank);

  // What is left needs an edit that reaches other objects too. Try each choice, and take the one that reaches fewest.
  for (const key of wanted) {
    if (!isOpen(key)) continue;
    const placements = choicesFor(key);
    let best: { trial: Attempt; others: number } | undefined;
    // An object can be protected in several places at once, so --undo also tries removing all of them together.
    for (const edits of [...placements.map((each) => [each]), ...(goal.undo ? [placements] : [])]) {
      const trial = await attempt(edits);
      if (!trial || !isDone(trial.targets.get(key), goal)) continue;
      const others = othersReached(current, trial, wanted, goal).length;
      if (!best || others < best.others) best = { trial, others };
      if (others === 0) break;
    }
    current = best?.trial ?? current;
  }
  return current;
}
