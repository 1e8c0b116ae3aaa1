// Works out the trees of the steps, and checks each against the one before.

import type { Reliance } from "../../engine/proof/reliance.ts";
import { idOf } from "../../model/objects.ts";
import type { Workspace } from "../../render/workspace.ts";
import { editedTree, pickedTree, treeOf } from "../../system/git/branches.ts";
import { commitTree } from "../../system/git/change.ts";
import { changedPaths } from "../../system/git/trees.ts";
import { withoutSecrets } from "../../system/secrets.ts";
import { headline } from "../../verdict/formats/summary.ts";
import type { Policy } from "../../verdict/schema.ts";
import { type Report, reportOn } from "../../verdict/verdict.ts";
import { planFromGit } from "../git-planner.ts";
import { type Keep, lostIn, unseenMovesIn } from "./keep.ts";
import type { Progress } from "./progress.ts";
import type { Step } from "./record.ts";

/** One workspace serves every step, so that each build is made once. */
export interface Prover {
  readonly workspace: Workspace;
  readonly policy: Policy;
}

/** A step, with its check against its parent. */
export interface Proof {
  readonly step: Step;
  readonly tree: string;
  /** A temporary commit with this tree, for the check. The real one is written later, and may be signed. */
  readonly commit: string;
  readonly files: readonly string[];
  readonly report: Report;
  readonly additions: readonly string[];
  /** The protections that this step assumes Flux has already applied. */
  readonly reliance?: Reliance;
}

export async function prove({ workspace, policy }: Prover, step: Step, parent: string, tree: string): Promise<Proof> {
  const { reader } = workspace;
  const commit = await commitTree(reader.repository, tree, [parent]);
  let reliance: Reliance | undefined;
  const onReliance = (found: Reliance): void => {
    reliance = found;
  };
  const plan = await planFromGit({ workspace, onReliance }, parent, commit);
  return {
    step,
    tree,
    commit,
    files: changedPaths(await reader.tree(parent), await reader.tree(commit)),
    report: withoutSecrets(reportOn(plan, policy, { declarations: [] })),
    additions: withoutSecrets(plan.additions),
    reliance,
  };
}

const BEHIND_A_STALL =
  "An owner that is suspended or stalled cannot apply a protection. Keep the manifest in Git, or put it back, until the owner applies commits again.";

/** The objects that were to be kept and are lost, with what to do if a stall is the cause. */
function unkeptIn(report: Report, keep: Keep): string[] {
  const lost = lostIn(report, keep);
  const resumes = report.findings.some(({ rule }) => rule === "resumed");
  return [
    ...lost.map((each) => `No protection keeps ${idOf(each)} of ${each.cluster}. ${each.reason ?? ""}`.trim()),
    ...(lost.some(({ fate }) => fate === "deferred" || resumes) ? [BEHIND_A_STALL] : []),
  ];
}

/**
 * Why this step is not safe. Step 2 may still be blocked, for objects that the user means to delete and will declare.
 * The other steps must pass.
 */
export const faultsOf = ({ step, report }: Proof, keep: Keep): string[] => [
  ...report.errors.map((error) => `Step ${step} cannot be checked: ${error}`),
  ...unkeptIn(report, keep),
  ...unseenMovesIn(report),
  ...(report.verdict === "block" && step !== "2-change" ? [`Step ${step}: ${headline(report)}.`] : []),
];

/**
 * Steps 2 and 3, on a `parent` that has the protections. Step 2 keeps them, because the old owner may apply the new
 * files once more before it goes, and step 3 removes them. If Git's merge of the protections with the change is broken
 * or unsafe, try the user's own tree as a single step.
 */
async function stepsAfter(prover: Prover, parent: string, { bare, end }: Progress, keep: Keep): Promise<Proof[]> {
  const { repository } = prover.workspace.reader;
  const [{ tree: carried }, last] = await Promise.all([
    pickedTree(repository, end, bare, parent),
    treeOf(repository, end),
  ]);
  const change = await prove(prover, "2-change", parent, carried);
  if (carried === last) return [change];
  const steps = [
    change,
    ...(change.report.errors.length > 0 ? [] : [await prove(prover, "3-tidy", change.commit, last)]),
  ];
  const isSound = (proofs: readonly Proof[]): boolean => proofs.every((each) => faultsOf(each, keep).length === 0);
  if (isSound(steps)) return steps;
  const direct = [await prove(prover, "2-change", parent, last)];
  return isSound(direct) || steps.length === 1 ? direct : steps;
}

/** The steps from the base to the end. `texts` are the files with new protections, and without any there is no first step. */
export async function stepsWith(
  prover: Prover,
  base: string,
  texts: ReadonlyMap<string, string>,
  progress: Progress,
  keep: Keep,
): Promise<Proof[]> {
  if (texts.size === 0) return stepsAfter(prover, base, progress, keep);
  const first = await prove(
    prover,
    "1-protect",
    base,
    await editedTree(prover.workspace.reader.repository, base, texts),
  );
  return [first, ...(await stepsAfter(prover, first.commit, progress, keep))];
}
