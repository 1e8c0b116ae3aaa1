import { uniq } from "es-toolkit";
import { takerChains } from "../engine/plan/takers.ts";
import type { Edit, Move, Removal } from "../engine/plan/types.ts";
import { idOf, isKustomization, keyOf, type ObjectRef } from "../model/objects.ts";
import { markerOf, NO_PRUNE, ORPHAN } from "../model/protections.ts";
import { sample, shellQuote } from "../model/text.ts";
import type { Intent } from "./intent.ts";
import { patternFor } from "./patterns.ts";
import type { Violation } from "./rules.ts";

export interface Step {
  readonly title: string;
  readonly text: string;
  readonly code?: { readonly language: "yaml" | "sh"; readonly text: string };
}

/** The rules that limit how many objects go. One removal of many objects often breaks several of them at once. */
export const LIMIT_RULES: readonly string[] = ["emptied", "max-total", "max-deletions", "max-percentage"];

export const describeEdit = ({ file, line, change, directory }: Edit): string =>
  change === "deleted" ? `${directory ? `${directory}/` : file} (deleted)` : `${file}:${line}`;

const WHY_A_MOVE_DELETES: Readonly<Record<Exclude<Move, "relocated">, string>> = {
  moved: "the old owner can prune before the new one adopts",
  shared: "whichever owner applied last can prune",
  "owner-renamed": "the old owner's finalizer deletes its inventory before the new one adopts it",
  "old-spec": "the owner can build the new files with its old spec",
  "from-chart": "Helm deletes what leaves a release, whoever else declares it",
  reinstalled: "a new release name, namespace or chart name is an uninstall and then an install",
};

/**
 * Whether a new owner takes over this same object. If the move creates a new object instead, only data is worth
 * keeping: a kept Deployment would go on running beside its replacement.
 */
export const isAdopted = ({ move }: Removal): boolean =>
  move !== undefined && move !== "relocated" && move !== "reinstalled";

function stageCommand(keep: readonly Removal[], byCluster: boolean): Step["code"] {
  // Where a chart gives an object a different name on each render, we show that part as *. Leave it a wildcard.
  const patterns = uniq(keep.map((each) => patternFor(byCluster ? each.cluster : "", each).replace(/-\\\*/g, "-*")));
  const words = ["flux-prune-guard stage --write", ...patterns.map((pattern) => `--keep ${shellQuote(pattern)}`)];
  return { language: "sh", text: `${words.join(patterns.length > 1 ? " \\\n  " : " ")}\n` };
}

/**
 * The removals to give advice on. If a claim is deleted only because its Kustomization moves, the advice is about the
 * Kustomization, since keeping that keeps the claim.
 */
function removalsToMend(violations: readonly Violation[], all: readonly Removal[]): Removal[] {
  // An owner with a kubeConfig is in the cluster `prod` while its objects are in `prod@edge`, so ignore what follows
  // the @.
  const placeOf = (cluster: string, ref: ObjectRef): string => `${cluster.split("@")[0]} ${keyOf(ref)}`;
  const byPlace = new Map(all.map((removal) => [placeOf(removal.cluster, removal), removal]));
  const find = (cluster: string, ref: ObjectRef | undefined): Removal | undefined =>
    ref && byPlace.get(placeOf(cluster, ref));
  const chainOf = takerChains(all);
  const outermostMove = (removal: Removal): Removal =>
    chainOf(removal).findLast(({ move }) => move && move !== "relocated") ?? removal;
  const blamed = violations.flatMap(({ cluster, object, removals }) =>
    removals.length > 0 ? removals.flatMap((each) => find(each.cluster, each) ?? []) : (find(cluster, object) ?? []),
  );
  return uniq(blamed.map((removal) => outermostMove(removal))).filter(({ cause }) => cause !== "recreated");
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
  const going = removalsToMend(violations, all);
  const data = removalsToMend(
    violations.filter(({ rule }) => rule === "protected" || rule === "forbidden"),
    all,
  ).filter((each) => !isAdopted(each));
  const causes = Object.entries(WHY_A_MOVE_DELETES).flatMap(([move, why]) => {
    const ids = uniq(going.filter((each) => each.move === move).map(idOf));
    return ids.length > 0 ? `Git still has ${sample(ids)}, but ${why}.` : [];
  });
  const isMove = going.some(isAdopted) || data.some(({ move }) => move);
  const startsEmpty = data.some(({ move }) => move === "relocated") || intent.some(({ verb }) => verb === "renames");
  const hasSuccessor = data.some(({ successor }) => successor);
  // A tenant's Kustomization deletes what it applied even if its Namespace stays, and we cannot list that to protect it.
  const unseen = removalsToMend(
    violations.filter(({ rule }) => rule === "unseen" && data.length > 0),
    all,
  ).filter((each) => isKustomization(each) && !isAdopted(each));
  const [first] = [...going.filter(isAdopted), ...data];
  const isOrphaned = first?.move === "owner-renamed" && first.owner.kind === "Kustomization";
  const { key, value } = isOrphaned ? ORPHAN : markerOf(first?.owner ?? { kind: "" });
  const staging: Step = {
    title: isMove ? "Make the move in stages" : "To keep the data, protect it first",
    text: [
      ...causes,
      isMove && "Declaring does not stop the deletion.",
      "Run this on the branch. It splits the change into branches to merge one by one, and prints the commands for that.",
      `The first tells Flux to leave the objects in the cluster, with a setting such as ${key}: ${value}.`,
      unseen.length > 0 &&
        `It also makes ${sample(uniq(unseen.map(idOf)))} leave behind what cannot be seen from here, with ${ORPHAN.words}, or ${NO_PRUNE.words} before Flux 2.5.`,
      "To add only that setting, run flux-prune-guard protect --write with the object's name, on a new branch from the base.",
      hasSuccessor
        ? "The new claim starts empty, so copy the data across, or keep the old name."
        : data.length > 0 && startsEmpty && "The new object starts empty, so copy the data across.",
    ]
      .filter(Boolean)
      .join(" "),
    code: stageCommand([...data, ...unseen], byCluster),
  };
  const steps: Step[] = [];
  if (isMove) steps.push(staging);
  else if (causes.length > 0) steps.push({ title: "Keep the release's identity", text: causes.join(" ") });

  const edits = [...violations, ...removals].flatMap(({ edit }) => edit ?? []);
  // Deleting an app's files or renaming it is usually deliberate, while a line dropped from a file is often an
  // accident. Suggest undoing the change only when it does not look deliberate.
  const looksDeliberate =
    violations.every(({ rule }) => ["protected", "unseen", ...LIMIT_RULES].includes(rule)) &&
    ((intent.length > 0 && intent.every(({ verb }) => verb !== "retires")) ||
      (edits.length > 0 && edits.every(({ change }) => change === "deleted")));
  const places = sample(uniq(edits.map(describeEdit)));
  if (!looksDeliberate) steps.push({ title: "If it is a slip, undo it", text: places && `Look at ${places}.` });

  if (!isMove && data.length > 0) steps.push(staging);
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
          text: "Run this on the branch, once the removal is committed, and push. It adds an empty commit that names what may go, and the check then passes.",
          code: { language: "sh", text: `${command}\n` },
        }
      : { title: "If you mean it, change the policy first", text: "Take it out of forbid in a merge of its own." },
  );
  return steps;
}
