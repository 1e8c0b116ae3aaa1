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
import { judge, type Report } from "../../verdict/verdict.ts";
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
  /** A stand-in for the commit that is written in the end, which may have to be signed. */
  readonly commit: string;
  readonly files: readonly string[];
  readonly report: Report;
  readonly additions: readonly string[];
  /** The protections that it is taken to find in the cluster. */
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
    report: withoutSecrets(judge(plan, policy, { declarations: [] })),
    additions: withoutSecrets(plan.additions),
    reliance,
  };
}

/** Only the change itself may still block, for what it is meant to delete. */
export const faultsOf = ({ step, report }: Proof, keep: Keep): string[] => [
  ...report.errors.map((error) => `Step ${step} cannot be checked: ${error}`),
  ...lostIn(report, keep).map((each) =>
    `No protection keeps ${idOf(each)} of ${each.cluster}. ${each.reason ?? ""}`.trim(),
  ),
  ...unseenMovesIn(report),
  ...(report.verdict === "block" && step !== "2-change" ? [`Step ${step}: ${headline(report)}.`] : []),
];

/**
 * The steps after the protections, which `parent` has. These stay on through the change, since an old owner can still
 * apply its files. Git can merge their lines into nonsense, and then the user's own tree is tried.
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
