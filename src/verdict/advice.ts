import { uniq } from "es-toolkit";
import type { Edit, Move, Removal } from "../engine/plan/types.ts";
import { groupBy } from "../model/collections.ts";
import { idOf, isNamespace, keyOf, type ObjectRef } from "../model/objects.ts";
import { type OwnerRef, ownerKey } from "../model/owners.ts";
import { sample } from "../model/text.ts";
import type { Intent } from "./intent.ts";
import { escapeGlob } from "./patterns.ts";
import { protectCommand } from "./protections.ts";
import type { Violation } from "./rules.ts";

export interface Step {
  readonly title: string;
  readonly text: string;
  readonly code?: { readonly language: "yaml" | "sh"; readonly text: string };
}

const MOST_PATTERNS = 20;
const FIRST = "Run this on a new branch from your base, merge that, and let Flux apply it.";

/** The rules on how much goes, which all describe one loss. */
export const LIMIT_RULES: readonly string[] = ["emptied", "max-total", "max-deletions", "max-percentage"];

const isLostNamespace = (removal: Removal): boolean => isNamespace(removal) && removal.fate !== "kept";

export const describeEdit = ({ file, line, change, directory }: Edit): string =>
  change === "deleted" ? `${directory ? `${directory}/` : file} (deleted)` : `${file}:${line}`;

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
  relocated: {
    title: "To move it with its data, keep the old one first",
    why: "in another namespace it is a new object, and the old one is deleted",
    finish: "merge the move, declaring the rest, copy the data across, and delete the old one",
  },
  reinstalled: {
    title: "Keep the release's identity, or protect its data first",
    why: "a new release name, namespace or chart name is an uninstall and then an install",
    finish: "merge this change, with a declaration of the rest if it still blocks",
  },
};

/** The commands after which Flux keeps these objects. A Kustomization that goes with many is told to orphan them, unless only data is to stay. */
function protecting(removals: readonly Removal[], byCluster: boolean, onlyData: boolean): Step["code"] {
  const patternOf = (cluster: string, ref: OwnerRef): string =>
    (byCluster ? `${escapeGlob(cluster)}:` : "") + escapeGlob(idOf(ref)).replace(/-\\\*/g, "-*");
  const [owners, objects]: [string[], string[]] = [[], []];
  for (const group of groupBy(
    removals,
    ({ cluster, owner, cause }) => `${ownerKey(cluster, owner)} ${cause}`,
  ).values()) {
    const { cluster, owner, cause, move } = group[0];
    const orphans =
      !onlyData &&
      cause === "owner-removed" &&
      owner.kind === "Kustomization" &&
      (move === "owner-renamed" || group.length > MOST_PATTERNS);
    if (orphans) owners.push(patternOf(cluster, owner));
    else for (const removal of group) objects.push(patternOf(removal.cluster, removal));
  }
  const commands = [
    ...(objects.length > 0 ? [protectCommand(objects)] : []),
    ...(owners.length > 0 ? [protectCommand(owners, ["--orphan"])] : []),
  ];
  return { language: "sh", text: `${commands.join("\n")}\n` };
}

/**
 * What has to be protected for these to stay. Nothing on an object holds against its Namespace or CRD, so that is
 * protected too. And one that goes with an object that only moves is saved by that object's recipe.
 */
function removalsToMend(violations: readonly Violation[], all: readonly Removal[]): Removal[] {
  // An owner lives in the home cluster, and its objects may be in another.
  const placeOf = (cluster: string, ref: ObjectRef): string => `${cluster.split("@")[0]} ${keyOf(ref)}`;
  const byPlace = new Map(all.map((removal) => [placeOf(removal.cluster, removal), removal]));
  const find = (cluster: string, ref: ObjectRef | undefined): Removal | undefined =>
    ref && byPlace.get(placeOf(cluster, ref));
  const namespaces = groupBy(all.filter(isLostNamespace), ({ cluster, name }) => `${cluster} ${name}`);
  const mend = (removal: Removal, depth = 0): Removal[] => {
    const taker = depth < 64 ? find(removal.cluster, removal.takenBy) : undefined;
    const above = taker ? mend(taker, depth + 1) : [];
    const moved = above.filter(({ move }) => move && move !== "relocated");
    if (moved.length > 0) return moved;
    const container = namespaces.get(`${removal.cluster} ${removal.namespace}`) ?? [];
    return /^(namespace|definition)-removed/.test(removal.cause) ? above : [removal, ...container];
  };
  const blamed = violations.flatMap(({ cluster, object, removals }) =>
    removals.length > 0 ? removals.flatMap((each) => find(each.cluster, each) ?? []) : (find(cluster, object) ?? []),
  );
  return uniq(blamed.flatMap((removal) => mend(removal))).filter(({ cause }) => cause !== "recreated");
}

/** With the Namespaces that would take them along. */
function withNamespaces(some: readonly Removal[], all: readonly Removal[]): Removal[] {
  const places = new Set(some.map(({ cluster, namespace }) => `${cluster} ${namespace}`));
  return [...some, ...all.filter(isLostNamespace).filter(({ cluster, name }) => places.has(`${cluster} ${name}`))];
}

/** The ways forward from a block. The one that fits best leads, and the declaration comes last. */
export function nextSteps(
  violations: readonly Violation[],
  all: readonly Removal[],
  intent: readonly Intent[],
  byCluster: boolean,
  command?: string,
): Step[] {
  const removals = uniq(violations.flatMap((violation) => violation.removals));
  const moves = groupBy(removalsToMend(violations, all), (removal) => removal.move ?? "");
  const irreplaceable = removalsToMend(
    violations.filter(({ rule }) => rule === "protected" || rule === "forbidden"),
    all,
  );
  const steps = [...moves].flatMap(([move, group]): Step[] => {
    if (!move) return [];
    const { title, why, finish } = RECIPES[move as Move];
    const last =
      move === "relocated" ? "" : " Once that has landed, take off a protection that is left, with protect --undo.";
    // No new owner adopts these, so a workload that was kept would run on beside its copy.
    const onlyData = move === "relocated" || move === "reinstalled";
    const kept = onlyData
      ? withNamespaces(
          irreplaceable.filter((each) => each.move === move),
          all,
        )
      : group;
    if (kept.length === 0 && move === "relocated") return [];
    const cause = `Git still has ${sample(uniq((kept.length > 0 ? kept.filter((each) => each.move) : group).map(idOf)))}, but ${why}.`;
    if (kept.length === 0) return [{ title, text: cause }];
    const code = protecting(kept, byCluster, onlyData);
    // The finding on a relocated object has told why already.
    const lead = move === "relocated" ? "" : `${cause} `;
    const text = `${lead}Declaring does not stop the deletion. ${FIRST} Then ${finish}.${last}`;
    return [{ title, text, code }];
  });

  const edits = [...violations, ...removals].flatMap(({ edit }) => edit ?? []);
  const isRenamed = intent.some(({ verb }) => verb === "renames");
  // Who deletes an app's files or renames it means that. A line is lost by accident.
  const isMeant =
    violations.every(({ rule }) => ["protected", "unseen", ...LIMIT_RULES].includes(rule)) &&
    ((intent.length > 0 && intent.every(({ verb }) => verb !== "retires")) ||
      (edits.length > 0 && edits.every(({ change }) => change === "deleted")));
  const places = sample(uniq(edits.map(describeEdit)));
  if (!isMeant) steps.push({ title: "If it is a slip, undo it", text: places && `Look at ${places}.` });

  const data = irreplaceable.filter(({ move }) => !move);
  if (data.length > 0) {
    const code = protecting(data, byCluster, true);
    const then = isRenamed
      ? "Copy the data across, as the new name starts empty"
      : "The data stays until you delete it";
    const text = `${FIRST} Then merge this change, declaring the rest. ${then}.`;
    steps.push({ title: "To keep the data, protect it first", text, code });
  }
  const recreators = removals.filter(({ cause }) => cause === "recreated").map(({ owner }) => owner.kind);
  if (recreators.includes("HelmRelease"))
    steps.push({
      title: "To keep it, stop the hook",
      text: "Set disableHooks on the release's upgrade or uninstall, or have the chart make the object an ordinary one.",
    });
  if (recreators.some((kind) => kind !== "HelmRelease"))
    steps.push({ title: "To keep it, turn force off", text: "The apply then fails instead of deleting the object." });
  steps.push(
    command
      ? {
          title: "If you mean it, declare it",
          text: "Run this on the branch, once the removal is committed, and push. The trailers keep it from covering anything else.",
          code: { language: "sh", text: `${command}\n` },
        }
      : { title: "If you mean it, change the policy first", text: "Take it out of forbid in a merge of its own." },
  );
  return steps;
}
