// A claim is reported as kept because the base gives it `prune: disabled`. If Flux has not applied that yet, the merge
// deletes it. So a pass that rests on a protection needs proof that the protection is in the cluster.

import { difference, filterAsync, memoize, once, partition, uniq } from "es-toolkit";
import { takerChains } from "../../engine/plan/takers.ts";
import { joinPlans, type Plan } from "../../engine/plan/types.ts";
import type { Reliance, Relied } from "../../engine/proof/reliance.ts";
import { keyOf, type ObjectRef } from "../../model/objects.ts";
import { isAncestor } from "../../system/git/history.ts";
import { resolveCommits } from "../../system/git/repository.ts";
import { confirmingSteps, type Unconfirmed, unconfirmedConcern } from "../../verdict/confirm.ts";
import { openViolations } from "../../verdict/coverage.ts";
import type { Policy } from "../../verdict/schema.ts";
import { settingsOf } from "../../verdict/settings.ts";
import type { Proof, Report, RestsOn } from "../../verdict/verdict.ts";
import type { Subject } from "../subject.ts";

const DAY_SECONDS = 86_400;

/** The protections without which the plan would block. */
export function neededBy({ protections, without }: Reliance, policy: Policy): Relied[] {
  if (protections.length === 0) return [];
  const plan = without(protections);
  const blamed = new Set(
    openViolations(plan, [], policy)
      .flatMap(({ removals, object }): readonly ObjectRef[] => [...removals, ...(object ? [object] : [])])
      .map(keyOf),
  );
  // A claim that blocks may go only because its Namespace does. Then it is the Namespace's protection that is needed.
  const chainOf = takerChains(plan.removals);
  for (const { takenBy } of plan.removals.filter((removal) => blamed.has(keyOf(removal))).flatMap(chainOf))
    if (takenBy) blamed.add(keyOf(takenBy));
  // The rule `in-use` names the object that needs the removed one, such as the Deployment that mounts a ConfigMap. So
  // we cannot tell which protection matters, and all of them count as needed.
  const isInUse = plan.concerns.some(({ rule, unconfirmed }) => unconfirmed && rule === "in-use");
  return protections.filter(({ saves }) => isInUse || [...saves].some((key) => blamed.has(key)));
}

export const unconfirmedOf = async (relied: Relied): Promise<Unconfirmed> => ({
  ...relied,
  fields: await relied.fields(),
  commit: (await relied.origin()).since.id,
});

/** Returns a test of whether a `Flux-Applied` trailer of the change names a commit that has a given protection. */
async function trailerTest({
  repository,
  change,
  confirmations,
}: Subject): Promise<(relied: Relied) => Promise<boolean>> {
  const ids = await confirmations();
  const named = ids.length > 0 ? (await resolveCommits(repository, ids)).flatMap((id) => id ?? []) : [];
  const liesBetween = memoize(async (range: string): Promise<boolean> => {
    const [first = "", last = ""] = range.split("..");
    for (const id of named)
      if ((await isAncestor(repository, first, id)) && (await isAncestor(repository, id, last))) return true;
    return false;
  });
  return async (relied) => {
    const { since, tip, onBase } = await relied.origin();
    return (await liesBetween(`${since.id}..${tip}`)) || (!!onBase && liesBetween(`${onBase.id}..${change.base}`));
  };
}

/** The proof of each protection that has one. `stillBlocks` says whether those that lack one are worth waiting for. */
async function proofsOf(
  needed: readonly Relied[],
  subject: Subject,
  stillBlocks: (lacking: readonly Relied[]) => boolean,
): Promise<Map<Relied, Proof>> {
  const proofs = new Map<Relied, Proof>();
  const loadTrailerTest = once(() => trailerTest(subject));
  const open: Relied[] = [];
  for (const relied of needed) {
    const { standing } = await relied.origin();
    if (relied.isLive || standing === "born") {
      proofs.set(relied, relied.isLive ? "live" : "born");
      continue;
    }
    // Git shows that Flux cannot have applied it, so no trailer or status can prove that it has.
    if (standing === "barred") continue;
    const hasTrailer = await loadTrailerTest();
    if (await hasTrailer(relied)) proofs.set(relied, "trailer");
    else open.push(relied);
  }
  const statuses = open.length > 0 ? await subject.fluxStatuses?.(open, stillBlocks) : undefined;
  for (const relied of open) {
    const status = statuses?.get(relied);
    if (status === "applied") proofs.set(relied, "status");
    else if (status !== "failing" && (await relied.origin()).standing === "old") proofs.set(relied, "age");
  }
  return proofs;
}

async function entryOf(relied: Relied, proof: Proof | undefined): Promise<RestsOn> {
  const { cluster, object, protection } = relied;
  const { id, time } = (await relied.origin()).since;
  return { cluster, object, protection, commit: id, recent: time > Date.now() / 1000 - DAY_SECONDS, proof };
}

/**
 * Takes the passing `report` of `plan`, and looks for proof of each protection that it depends on. If one has no proof,
 * `reportOf` judges the change again as if that protection were missing.
 */
export async function withProof(
  { plan, report, reliance }: { plan: Plan; report: Report; reliance: Reliance },
  policy: Policy,
  subject: Subject,
  reportOf: (plan: Plan) => Promise<Report>,
): Promise<Report> {
  // Find them as if `unconfirmed` blocked, so that they are listed even where the policy only warns.
  const needed = neededBy(reliance, { ...policy, rules: { ...policy.rules, unconfirmed: "block" } });
  if (needed.length === 0) return report;
  const settingsFor = settingsOf(policy, plan.owners);
  const blocks = (relied: Relied): boolean => settingsFor(relied).levels.unconfirmed === "block";
  const stillBlocks = (lacking: readonly Relied[]): boolean =>
    openViolations(reliance.without(lacking.filter(blocks)), [], policy).some(({ rule }) => rule === "unconfirmed");

  const proofs = await proofsOf(needed, subject, stillBlocks);
  // Do not list a default that the object has always had. Nobody would think of that as a protection.
  const listed = needed.filter((relied) => !relied.isDefault || proofs.get(relied) !== "born");
  const restsOn = await Promise.all(listed.map((relied) => entryOf(relied, proofs.get(relied))));
  const lacking = needed.filter((relied) => !proofs.has(relied));
  if (lacking.length === 0) return { ...report, restsOn };

  const barred = await filterAsync(lacking, async (relied) => (await relied.origin()).standing === "barred");
  // `tolerated` are those for which the policy has set the rule `unconfirmed` not to block.
  const [unconfirmed, tolerated] = partition(difference(lacking, barred), blocks);
  const concerns = (await Promise.all(tolerated.map(unconfirmedOf))).map(unconfirmedConcern);
  const unproven = await reportOf(joinPlans(reliance.without(unconfirmed, barred), { concerns }));
  if (unproven.verdict === report.verdict) return { ...(await reportOf(joinPlans(plan, { concerns }))), restsOn };
  if (unproven.verdict !== "block" || unconfirmed.length === 0) return { ...unproven, restsOn };

  const tips = uniq(await Promise.all(unconfirmed.map(async (relied) => (await relied.origin()).tip)));
  const steps = confirmingSteps(await Promise.all(unconfirmed.map(unconfirmedOf)), tips, plan.clusters.length > 1);
  // If confirming is all that it takes, drop the other advice. Keep only the last step, which says how to remove the
  // objects on purpose.
  const rest = barred.length > 0 ? unproven.nextSteps : unproven.nextSteps.slice(-1);
  return { ...unproven, restsOn, nextSteps: [...steps, ...rest] };
}
