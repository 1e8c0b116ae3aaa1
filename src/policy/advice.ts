import { uniq, uniqBy } from "es-toolkit";
import { groupBy } from "../collections.ts";
import { MARKER, TRAILER } from "../model/marker.ts";
import { idOf, keyOf, type ObjectRef } from "../model/objects.ts";
import type { OwnerRef } from "../model/owners.ts";
import { toYaml } from "../model/yaml.ts";
import type { Edit, Move, Removal } from "../plan/types.ts";
import { sample, shellQuote } from "../text.ts";
import { escapeGlob } from "./patterns.ts";
import { ORPHAN, type Protection, patchFor, protectionFor } from "./protections.ts";
import type { Violation } from "./rules.ts";
import { ownerKey } from "./settings.ts";

export interface Step {
  readonly title: string;
  readonly text: string;
  readonly code?: { readonly language: "yaml" | "sh"; readonly text: string };
}

const MOST_PATCHES = 3;
const MOST_NAMED = 8;
const MOST_TRAILERS = 40;

export const describeEdit = ({ file, line, change }: Edit): string =>
  change === "deleted" ? `${file} (deleted)` : `${file}:${line}`;

const RECIPES: Readonly<Record<Move, { title: string; why: string; finish: string }>> = {
  moved: {
    title: "Move it in two merges",
    why: "the old owner can prune before the new one adopts",
    finish: "merge the move",
  },
  shared: {
    title: "Drop the second declaration in two merges",
    why: "whichever owner applied last can prune",
    finish: "merge this change",
  },
  "owner-renamed": {
    title: "Replace the owner in two merges",
    why: "the old owner's finalizer deletes its inventory before the new one adopts it",
    finish: "merge the rename",
  },
  "old-spec": {
    title: "Change the spec and the files in two merges",
    why: "the owner can build the new files with its old spec",
    finish: "merge this change. Or leave the old files in place until the new spec is applied",
  },
  "from-chart": {
    title: "Take it out of the chart in two merges",
    why: "Helm deletes what leaves a release, whoever else declares it",
    finish: "merge this change",
  },
  reinstalled: {
    title: "Keep the release's identity, or protect its data first",
    why: "a new release name, namespace or chart name is an uninstall and then an install",
    finish: "merge this change",
  },
};

function patches(
  targets: readonly { ref: OwnerRef & { apiVersion?: string }; protection: Protection }[],
): Step["code"] {
  const distinct = uniqBy(targets, ({ ref }) => idOf(ref));
  const shown = distinct.slice(0, MOST_PATCHES).map(({ ref, protection }) => toYaml(patchFor(ref, protection)));
  const rest = distinct.length - shown.length;
  return { language: "yaml", text: `${shown.join("---\n")}${rest > 0 ? `# and likewise for ${rest} more\n` : ""}` };
}

const protectionPatches = (removals: readonly Removal[]): Step["code"] =>
  patches(removals.map((removal) => protectionFor(removal)));

function recipe(move: Move, removals: readonly Removal[]): Step {
  const { title, why, finish } = RECIPES[move];
  const orphans = move === "owner-renamed" && removals.every(({ owner }) => owner.kind === "Kustomization");
  return {
    title,
    text:
      `Git still has ${sample(uniq(removals.map(idOf)))}, but ${why}. Declaring does not stop the deletion. ` +
      `First merge this patch on its own and let Flux apply it. Then ${finish}.`,
    code: orphans
      ? patches(removals.map(({ owner }) => ({ ref: owner, protection: ORPHAN })))
      : protectionPatches(removals),
  };
}

/** Each protected object by name, and the rest by name or by owner. */
function trailers(violations: readonly Violation[], requireScope: boolean): string[] {
  const scoped = (cluster: string, glob: string): string => (cluster ? `${escapeGlob(cluster)}:${glob}` : glob);
  const named = (cluster: string, ref: OwnerRef): string => scoped(cluster, escapeGlob(idOf(ref)));
  const spelt = uniq(violations.flatMap(({ cluster, object }) => (object ? [named(cluster, object)] : [])));
  const removals = uniq(violations.flatMap((violation) => violation.removals));
  const others = [...groupBy(removals, ({ cluster, owner }) => ownerKey(cluster, owner)).values()].flatMap((group) => {
    const { cluster, owner, cause } = group[0];
    const whole = cause === "owner-removed" || cause === "uninstalled" || group.length > MOST_NAMED;
    return whole && owner.name ? [named(cluster, owner)] : group.map((removal) => named(cluster, removal));
  });
  const all = uniq([...spelt, ...others]);
  if (all.length <= MOST_TRAILERS) return all;
  const everything = uniq(violations.map(({ cluster }) => scoped(cluster, "*/*/*")));
  return [...(requireScope || spelt.length <= MOST_TRAILERS ? spelt : []), ...everything];
}

export function declareCommand(violations: readonly Violation[], requireScope: boolean): string {
  const flags = trailers(violations, requireScope).map(
    (pattern) => `--trailer ${shellQuote(`${TRAILER}: ${pattern}`)}`,
  );
  return [`git commit --allow-empty -m ${shellQuote(MARKER)}`, ...flags].join(" \\\n  ");
}

/** Why a change that has a marker is blocked all the same. */
export function markerNotes(marked: readonly string[], unbuilt: readonly string[]): string[] {
  const say = (commits: readonly string[], why: string): string[] =>
    commits.length > 0 ? [`The marker at ${sample(uniq(commits).map((id) => id.slice(0, 8)))} ${why}.`] : [];
  return [
    ...say(
      marked,
      "does not cover all of this: it covers only what its own pull request had removed by that commit, and what its trailers match",
    ),
    ...say(unbuilt, "covers nothing, because that commit does not build"),
  ];
}

/** The removals behind the violations. One that goes with an object that only moves is saved by that object's recipe. */
function removalsToMend(violations: readonly Violation[], all: readonly Removal[]): Removal[] {
  // An owner lives in the home cluster, and its objects may be in another.
  const placeOf = (cluster: string, ref: ObjectRef): string => `${cluster.split("@")[0]} ${keyOf(ref)}`;
  const byPlace = new Map(all.map((removal) => [placeOf(removal.cluster, removal), removal]));
  const movedAbove = (cluster: string, ref: ObjectRef | undefined): Removal | undefined => {
    const chain = new Set([ref && byPlace.get(placeOf(cluster, ref))]);
    for (const each of chain) chain.add(each?.takenBy && byPlace.get(placeOf(cluster, each.takenBy)));
    return [...chain].findLast((each) => each?.move);
  };
  return uniq(
    violations.flatMap(({ cluster, object, removals }) =>
      removals.length > 0
        ? removals.map((removal) => movedAbove(cluster, removal.takenBy) ?? removal)
        : (movedAbove(cluster, object) ?? []),
    ),
  );
}

/** The ways forward from a block. The safe recipe leads, and the declaration comes last. */
export function nextSteps(violations: readonly Violation[], all: readonly Removal[], command: string): Step[] {
  const removals = uniq(violations.flatMap((violation) => violation.removals));
  const moves = groupBy(removalsToMend(violations, all), (removal) => removal.move ?? "");
  const steps = [...moves].flatMap(([move, group]) => (move ? [recipe(move as Move, group)] : []));

  const edits = uniq([...violations, ...removals].flatMap(({ edit }) => (edit ? [describeEdit(edit)] : [])));
  steps.push({ title: "If it is a slip, undo it", text: edits.length > 0 ? `Look at ${sample(edits)}.` : "" });

  // What a Namespace or a CRD takes, and what force recreates, no marker saves.
  const savable = (moves.get("") ?? []).filter(({ cause }) => !/^(namespace|definition)-removed|recreated/.test(cause));
  if (savable.length > 0) {
    steps.push({
      title: "To take it out of Git and keep it running, protect it first",
      text: "Merge this patch on its own: Flux heeds only what is already in the cluster.",
      code: protectionPatches(savable),
    });
  }
  if (removals.some(({ cause, owner }) => cause === "recreated" && owner.kind === "HelmRelease")) {
    steps.push({
      title: "To keep it, stop the hook",
      text: "Set disableHooks on the release's upgrade or uninstall, or have the chart make the object an ordinary one.",
    });
  }
  if (removals.some(({ cause, owner }) => cause === "recreated" && owner.kind !== "HelmRelease")) {
    steps.push({ title: "To keep it, turn force off", text: "The apply then fails instead of deleting the object." });
  }
  steps.push({
    title: "If you mean it, declare it",
    text: "Run this on the branch, once the removal is committed, and push.",
    code: { language: "sh", text: `${command}\n` },
  });
  return steps;
}
