// Decides which steps are left, and what they must protect.

import { once, uniq } from "es-toolkit";
import type { Cluster } from "../../engine/cluster/state.ts";
import { clustersAt } from "../../engine/compare/fleet.ts";
import type { Removal } from "../../engine/plan/types.ts";
import { GuardError } from "../../model/errors.ts";
import { textAt } from "../../model/fields.ts";
import { idOf, specOf } from "../../model/objects.ts";
import { keyInCluster } from "../../model/owners.ts";
import { sample } from "../../model/text.ts";
import { treeOf } from "../../system/git/branches.ts";
import { headline } from "../../verdict/formats/summary.ts";
import { matchesObject } from "../../verdict/patterns.ts";
import { neededBy } from "../check/proof.ts";
import { subjectFor } from "../protect/protect.ts";
import { type Attempt, attemptOf } from "../protect/search.ts";
import { choresIn, successorNotes, successorsOf } from "./chores.ts";
import { guarded, keyOfTarget } from "./guarded.ts";
import { lostIn, toKeep, toProtectIn, unseenMovesIn } from "./keep.ts";
import type { Progress } from "./progress.ts";
import { faultsOf, type Proof, type Prover, prove, stepsWith } from "./proofs.ts";

export interface Outline {
  readonly steps: readonly (Proof & { readonly byHand: readonly string[] })[];
  /** The clusters at the base. */
  readonly states: readonly Cluster[];
  readonly kept: readonly Removal[];
  readonly failures: readonly string[];
  readonly notes: readonly string[];
}

const NO_STEPS: Outline = { steps: [], states: [], kept: [], failures: [], notes: [] };

const refusal = (failures: readonly string[]): Outline => ({ ...NO_STEPS, failures: uniq(failures) });

const objectsAt = async ({ workspace }: Prover, commit: string): Promise<Attempt> =>
  attemptOf(new Map(), (await clustersAt(workspace, await workspace.reader.tree(commit))).states);

/** For a base that has the change: the step that takes the protections off, if any are on. */
export async function outlineOfTidying(prover: Prover, base: string, { end }: Progress): Promise<Outline> {
  const { repository } = prover.workspace.reader;
  const tree = await treeOf(repository, end);
  if (tree === (await treeOf(repository, base))) return NO_STEPS;
  const tidy = await prove(prover, "3-tidy", base, tree);
  const faults = faultsOf(tidy, new Map());
  if (faults.length > 0) return refusal(faults);
  return { ...NO_STEPS, steps: [{ ...tidy, byHand: [] }], states: (await objectsAt(prover, base)).states };
}

/** For a change with nothing to keep. It needs no steps if it passes, and steps cannot help if it blocks. */
function withoutSteps({ report, reliance }: Proof, { policy }: Prover): Outline {
  if (report.verdict === "block")
    return refusal([
      `${headline(report)}.`,
      ...unseenMovesIn(report),
      "It moves nothing that a protection would save. Name the data to keep with --keep, or declare the removal.",
    ]);
  const isReliant = reliance && neededBy(reliance, policy).length > 0;
  const note =
    "It is safe only if Flux has applied protections that are already in Git. Run check to see whether that is proven.";
  return { ...NO_STEPS, notes: isReliant ? [note] : [] };
}

/** `hint` says what to do about a pattern that matches nothing. */
export async function outlineOf(
  prover: Prover,
  base: string,
  progress: Progress,
  patterns: readonly string[],
  hint: string,
): Promise<Outline> {
  const { workspace } = prover;
  const { reader } = workspace;
  const whole = await prove(prover, "2-change", progress.bare, await treeOf(reader.repository, progress.end));
  const { report, additions } = whole;
  if (report.errors.length > 0) throw new GuardError(report.errors.join(" "));
  const idle = patterns.find((pattern) => !report.removals.some((each) => matchesObject(pattern, each.cluster, each)));
  if (idle !== undefined) throw new GuardError(`--keep ${idle} matches nothing that the change removes. ${hint}`);

  const atTheBase = once(() => objectsAt(prover, base));
  const named = patterns.length > 0 ? [...(await atTheBase()).targets.values()] : [];
  const targetNamespaceOf = (owner: Removal): string => {
    const found = named.find((each) => each.object.kind === owner.kind && keyOfTarget(each) === keyInCluster(owner));
    return found ? textAt(specOf(found.object), "targetNamespace") : "";
  };
  const keep = toKeep(report, { patterns, additions, targetNamespaceOf });
  const isResumed = progress.landed.length > 0;
  if (keep.size === 0 && !isResumed) return withoutSteps(whole, prover);

  const notes: string[] = [];
  let attempt = await atTheBase();
  let proofs = isResumed ? await stepsWith(prover, base, attempt.texts, progress, keep) : [whole];
  // Repeat until nothing is lost, since one protection can reveal the need for another: a protected claim still goes
  // with its Namespace.
  for (let faults = proofs.flatMap((each) => faultsOf(each, keep)); faults.length > 0; ) {
    const guards = proofs.flatMap((each) => toProtectIn(each.report, keep));
    const next = await guarded(workspace, await reader.tree(base), attempt, guards);
    if (next.failures.length > 0) return refusal(next.failures);
    if (next.attempt === attempt) return refusal(faults);
    attempt = next.attempt;
    if (next.others.length > 0)
      notes.push(`The protections also reach ${sample(uniq(next.others.map((each) => idOf(subjectFor(each)))))}.`);
    proofs = await stepsWith(prover, base, attempt.texts, progress, keep);
    faults = proofs.flatMap((each) => faultsOf(each, keep));
  }

  const kept = lostIn(report, keep);
  const left = kept.filter((each) => keep.get(keyInCluster(each)) !== "adopted");
  const successors = await successorsOf(left, additions, async () => [
    ...(await objectsAt(prover, whole.commit)).targets.values(),
  ]);
  return {
    steps: proofs.map((each) => ({ ...each, byHand: choresIn(each.report, keep, successors) })),
    states: attempt.states,
    kept,
    failures: [],
    notes: uniq([...successorNotes(left, successors), ...notes]),
  };
}
