// Errors and warnings that come from the builds and the history, and not from an object's fate.

import { isDeepStrictEqual } from "node:util";
import { differenceWith, uniq, uniqBy, xorWith } from "es-toolkit";
import { orphansOnDelete, prunes } from "../../model/exclusions.ts";
import { objectsIn } from "../../model/inventory.ts";
import { type UnknownField, unknownFieldsOf } from "../../model/known-fields.ts";
import { LIMITS } from "../../model/limits.ts";
import { idOf, isHelmRelease, type KubeObject, refOf, specOf } from "../../model/objects.ts";
import { ancestorsOf, clusterName, type Owner, ownerRefOf } from "../../model/owners.ts";
import { hasPlaceholder } from "../../model/placeholders.ts";
import { sample } from "../../model/text.ts";
import { misreadIgnoreFiles } from "../../render/sources/ignore-files.ts";
import { isLoaded, type Tree, type TreeFile, textOf } from "../../system/git/trees.ts";
import type { Span } from "../cluster/sides.ts";
import { isBlind, type Sides } from "../cluster/sides.ts";
import { isTop, type OwnerState, type Pair, pairsOf, racesAt } from "../cluster/state.ts";
import { findFrom } from "../cluster/world.ts";
import { differs } from "../plan/context.ts";
import { newlyForced } from "../plan/recreation.ts";
import type { Concern, Plan } from "../plan/types.ts";
import type { JudgedCluster } from "../proof/judged-cluster.ts";
import { rootAdvice } from "./inferences.ts";
import { isClusterRemoved, removedClusterConcerns } from "./removed-cluster.ts";
import { takenFrom } from "./unbuilt.ts";
import { editedUnread } from "./unread.ts";

export const about = (
  { base: { root } }: Sides,
  owner: Owner,
  object: KubeObject = owner.object,
): Omit<Concern, "rule" | "message"> => ({
  cluster: clusterName(root.cluster, owner.target),
  owner: ownerRefOf(owner),
  object: refOf(object),
});

/**
 * What to report for an owner that does not build after the change. If the change breaks it, that is an error. If it
 * was broken before, it may be only we who cannot build it, so the change may delete what we cannot see.
 */
function breakage(
  sides: JudgedCluster,
  { before, after }: Pair,
  someClusterIsChecked: boolean,
  all: readonly Sides[],
): Partial<Plan> {
  if (after?.own.state !== "broken" || sides.planned.finalized.has(after.key)) return {};
  const { head } = sides;
  const root = sides.base.start;
  const id = idOf(after.object);
  if (before?.own.state === "broken") {
    // A root that has never built hides its whole cluster, whatever the change touches.
    const hidesCluster = after.key === head.rootKey && isBlind(sides);
    if (hidesCluster && root.guessed) {
      return {
        errors: [
          `The entry ${root.cluster} has never built. Name the directory that Flux is bootstrapped to: ${after.own.reason}`,
        ],
      };
    }
    if (hidesCluster && !someClusterIsChecked) {
      return {
        errors: [
          `No cluster could be checked: the root of ${root.cluster} does not build, as ${after.own.reason}. ${rootAdvice(head)}`,
        ],
      };
    }
    const message = `${id} builds on neither side, so what it will delete cannot be seen: ${after.own.reason}.`;
    const { unparsed = [], manifests = [] } = after.job.inputs ?? {};
    const fluxMayBuildIt = isTop(head, after.key) || unparsed.length > 0;
    const taken =
      fluxMayBuildIt && !root.byHand && [before, after].some(({ object }) => prunes(object))
        ? takenFrom(sides, before, after, all)
        : [];
    if (taken.length > 0) {
      const loss = `${message} This change takes away what is in ${sample(taken)}.`;
      return { concerns: [{ ...about(sides, after), rule: "unseen", message: loss }] };
    }
    // If a kustomization.yaml cannot be parsed, the whole source counts as the owner's input, and every change gives a
    // new job key. Warn only if the error changes, or one of the manifests that the owner seems to read.
    const isAsBefore =
      before.job.key === after.job.key ||
      (unparsed.length > 0 &&
        before.own.reason === after.own.reason &&
        !manifests.some(({ path }) => sides.span.paths.has(path)));
    return isAsBefore && !hidesCluster
      ? {}
      : { concerns: [{ ...about(sides, after), rule: "unseen-change", message }] };
  }
  // An owner that left Git and still runs, or a cluster that is removed, loses its files on purpose. That is no error.
  const line = [after, ...ancestorsOf(after, (key) => head.owners.get(key ?? ""))];
  if (isClusterRemoved(sides) || line.some(({ key, parent }) => parent === undefined && !isTop(head, key))) return {};
  return {
    errors: [
      `${id} of ${root.cluster} does not build after this change, so Flux would stop applying it: ${after.own.reason}`,
    ],
  };
}

/**
 * The policy maps a source to a directory. If the change gives that source another URL or ref, we still build the same
 * files.
 */
function movedMappings(sides: Sides, { before, after }: Pair): Concern[] {
  const { sources } = sides.builder.workspace.settings;
  const where = (object: KubeObject | undefined): unknown[] =>
    ["url", "ref", "bucketName"].map((key) => object && specOf(object)[key]);
  return (before && after && !isHelmRelease(after.object) ? before.job.lookups : []).flatMap(({ found }): Concern[] => {
    if (!found || !after) return [];
    const id = idOf(found.object);
    const next = findFrom(sides.head, after, found.object);
    const moved = Object.hasOwn(sources, id) && !isDeepStrictEqual(where(found.object), where(next?.object));
    const message = `${id} gets another URL or ref, and its mapping does not show what that holds.`;
    return moved && before?.job.key === after.job.key
      ? [{ ...about(sides, after), rule: "unseen-change", message }]
      : [];
  });
}

/** SOPS hides which value changed, and one that is part of a name would rename its object. */
function encryptedVariableEdits(sides: Sides, { before, after }: Pair): Concern[] {
  if (!before || !after || before.job.variables?.sealed === after.job.variables?.sealed) return [];
  const named = objectsIn(after.own).find((object) => hasPlaceholder(idOf(object)));
  if (!named) return [];
  const message = `The encrypted variables of ${idOf(after.object)} change, and a new value would rename ${idOf(named)}.`;
  return [{ ...about(sides, after), rule: "unseen-change", message }];
}

/**
 * The change drops or replaces an input that Git does not show, such as a Secret in `substituteFrom`. Its values may
 * have decided an object's name, or whether a chart makes the object.
 */
function unreadableDropped(sides: Sides, { before, after }: Pair): Concern[] {
  const [dropped] =
    before && after ? differenceWith(before.job.unreadables, after.job.unreadables, isDeepStrictEqual) : [];
  if (!dropped || !before || !after) return [];
  const namesVary = (file: TreeFile): boolean => isLoaded(file) && /^ {2}name(space)?: .*\$\{/m.test(textOf(file));
  if (before.job.inputs && !before.job.inputs.manifests.some(namesVary)) return [];
  const message = `${idOf(after.object)} no longer gets the same ${dropped.description}, which Git does not show, so what that deletes cannot be seen.`;
  return [{ ...about(sides, after), rule: "unseen-change", message }];
}

/** A field of a release or a source that is newer than the guard may do anything. */
function unknownFieldEdits(sides: Sides, { before, after }: Pair): Concern[] {
  if (!before || !after || ![before, after].some(({ object }) => prunes(object))) return [];
  const fieldsOf = ({ object, job }: OwnerState): (UnknownField & { holder: KubeObject })[] =>
    [object, ...job.lookups.flatMap(({ found }) => found?.object ?? [])].flatMap((holder) =>
      unknownFieldsOf(holder).map((field) => ({ ...field, holder })),
    );
  const edited = xorWith(
    fieldsOf(before),
    fieldsOf(after),
    (a, b) => a.path === b.path && isDeepStrictEqual(a.value, b.value),
  );
  return uniq(edited.map(({ holder, path }) => `${path} of ${idOf(holder)}`)).map((field) => ({
    ...about(sides, after),
    rule: "unseen-change",
    message: `The field ${field} changes. The guard does not know it, so what that deletes cannot be seen.`,
  }));
}

const adviceOnCut = ({ reader: { repository } }: Tree): string => {
  if (repository.shallow) return "Run `git fetch --unshallow`.";
  return repository.partial
    ? "Check it in a clone that has every file."
    : `A search goes through at most ${LIMITS.backlogSteps} commits, and none that is past a limit on input.`;
};

export const historyIsCut = (tree: Tree): string =>
  `Only a part of the history was read, so what earlier commits left in the cluster, or kept from it, may be missing. ${adviceOnCut(tree)}`;

/** Only history shows what a stalled owner holds, and which edits were refused. Says so where it could not be read. */
function missingHistory(sides: JudgedCluster): Partial<Plan> {
  const { held, next, history, planned } = sides;
  const advice = adviceOnCut(held.tree);
  // A stalled owner deletes if it runs or is removed, and will do so later if it loses an object meanwhile.
  const mayRun = (after: OwnerState): boolean => !after.stall || racesAt(next, after).length > 0;
  const mayDelete = (before: Owner, after: OwnerState | undefined): boolean =>
    after ? mayRun(after) || planned.atStake.has(before.key) : !orphansOnDelete(before.object);
  const concerns = pairsOf(held, next).flatMap((pair): Concern[] => {
    const { key, before, after } = pair;
    if (before?.stall && history.untraced.has(key) && mayDelete(before, after)) {
      const message = `${idOf(before.object)} is stalled (${before.stall.reason}) since before the history at hand, so what it deletes cannot be seen. ${advice}`;
      return [{ ...about(sides, before), rule: "unseen", message }];
    }
    if (!after || !history.isCut || !differs(pair) || newlyForced(pair).length === 0) return [];
    const message = `Objects of ${idOf(after.object)} come under force, which also carries out earlier edits that were rejected. ${advice}`;
    return [{ ...about(sides, after), rule: "unseen-change", message }];
  });
  return { concerns, notes: history.isCut ? [historyIsCut(held.tree)] : [] };
}

/** Only history shows an owner that left Git and still runs. Without it, a file that no owner reads may be such an owner's. */
export function unsearchedFiles(all: readonly JudgedCluster[]): Concern[] {
  const cut = all.find(({ history }) => history.mayMissOwners);
  const files = cut ? editedUnread(all) : [];
  if (!cut || files.length === 0) return [];
  const message = `No owner in Git reads ${sample(files)}, but one that left Git may still run and read it, and the history that would show this could not be read. ${adviceOnCut(cut.held.tree)}`;
  return [{ rule: "unseen", cluster: "", message }];
}

function unknownVariables(sides: JudgedCluster): Concern[] {
  const unsure = sides.planned.losses.filter(({ object, fate }) => fate !== "kept" && hasPlaceholder(idOf(object)));
  return uniqBy(unsure, ({ owner }) => owner.key).map(({ owner, object }) => ({
    ...about(sides, owner, object),
    rule: "unknown-variable",
    message: `The name of ${idOf(object)} has a variable that only the cluster knows. Give it a value under variables in the policy.`,
  }));
}

/**
 * An ignore file that Flux misreads is a finding only if the change edits it or removes something. Otherwise every pull
 * request would get a comment.
 */
export function ignoreFileConcerns(span: Span, all: readonly JudgedCluster[]): Concern[] {
  return misreadIgnoreFiles(span.head)
    .filter(({ path }) => span.paths.has(path) || all.some(({ planned }) => planned.losses.length > 0))
    .map(({ message }) => ({ rule: "configuration", cluster: "", message }));
}

/** The notices for one cluster. `all` are the clusters of the change, this one included. */
export function noticesOf(sides: JudgedCluster, someClusterIsChecked: boolean, all: readonly Sides[]): Partial<Plan>[] {
  const pairs = pairsOf(sides.base, sides.head);
  return [
    ...pairs.map((pair) => breakage(sides, pair, someClusterIsChecked, all)),
    missingHistory(sides),
    {
      concerns: [
        ...removedClusterConcerns(sides),
        ...pairs.flatMap((pair) =>
          [movedMappings, encryptedVariableEdits, unreadableDropped].flatMap((notice) => notice(sides, pair)),
        ),
        ...uniqBy(
          pairs.flatMap((pair) => unknownFieldEdits(sides, pair)),
          ({ message }) => message,
        ),
        ...unknownVariables(sides),
      ],
    },
  ];
}
