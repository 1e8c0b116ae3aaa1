import { uniq } from "es-toolkit";
import type { Plan } from "../../engine/plan/types.ts";
import { groupBy } from "../../model/collections.ts";
import { idOf } from "../../model/objects.ts";
import { ownerKey } from "../../model/owners.ts";
import { applyRules, blocks, sizesByOwner } from "../../verdict/rules.ts";
import type { Override, Policy } from "../../verdict/schema.ts";
import { DEFAULT_LIMITS, type Limit } from "../../verdict/settings.ts";
import { wouldBlock } from "../../verdict/verdict.ts";
import type { Candidate, Suggestion, Trial } from "./types.ts";

interface Sample {
  readonly plan: Plan;
  readonly accident: boolean;
}

const CANDIDATES: Readonly<Record<Limit, readonly number[]>> = {
  maxDeletions: [0, 1, 2, 3, 5, 10, 20, 50],
  maxDeletionPercentage: [5, 10, 25, 50, 100],
  maxTotalDeletions: [5, 10, 20, 50, 100],
};

/** An owner that trips a limit on purpose this often has a habit. Once is an event. */
const HABIT = 2;

function trial(samples: readonly Sample[], policy: Policy): Trial {
  const stopped = samples.filter(({ plan }) => wouldBlock(plan, [], policy));
  return { stopped: stopped.length, accidentsStopped: stopped.filter(({ accident }) => accident).length };
}

export function candidatesFor(limit: Limit, samples: readonly Sample[], policy: Policy): Candidate[] {
  const current = policy[limit] ?? DEFAULT_LIMITS[limit];
  return uniq([...CANDIDATES[limit], current])
    .sort((a, b) => a - b)
    .map((value) => ({ value, current: value === current, ...trial(samples, { ...policy, [limit]: value }) }));
}

interface Excess {
  readonly sample: Sample;
  readonly selector: Override;
  readonly limit: Limit;
  /** The lowest limit that would have let it pass. */
  readonly needed: number;
}

function excessesOf(sample: Sample, policy: Policy): Excess[] {
  const sizes = sizesByOwner(sample.plan);
  return applyRules(sample.plan, policy)
    .filter(blocks)
    .flatMap(({ rule, cluster, owner, removals, setting }): Excess[] => {
      // A limit that an override sets was chosen with care.
      if (!owner || setting?.startsWith("overrides")) return [];
      const selector =
        owner.kind === "Kustomization" ? { kustomization: `${owner.namespace}/${owner.name}` } : { owner: idOf(owner) };
      const share = Math.ceil((removals.length * 100) / (sizes.get(ownerKey(cluster, owner))?.size ?? 1));
      if (rule === "max-deletions") return [{ sample, selector, limit: "maxDeletions", needed: removals.length }];
      return rule === "max-percentage" ? [{ sample, selector, limit: "maxDeletionPercentage", needed: share }] : [];
    });
}

/** Adds an override for each owner with a habit, where that spares a commit and lets no likely accident through. */
export function suggest(samples: readonly Sample[], policy: Policy): Suggestion {
  const excesses = samples.filter(({ accident }) => !accident).flatMap((sample) => excessesOf(sample, policy));
  let best: Suggestion & { policy: Policy } = { policy, newOverrides: 0, ...trial(samples, policy) };
  for (const group of groupBy(excesses, ({ selector }) => JSON.stringify(selector)).values()) {
    if (uniq(group.map(({ sample }) => sample)).length < HABIT) continue;
    const limits = [...groupBy(group, ({ limit }) => limit)].map(([limit, all]) => [
      limit,
      Math.max(...all.map(({ needed }) => needed)),
    ]);
    const override: Override = { ...group[0].selector, ...Object.fromEntries(limits) };
    // The last match wins, so the policy's own overrides stay in force.
    const next = { ...policy, overrides: [override, ...(best.policy.overrides ?? [])] };
    const result = trial(samples, next);
    if (result.stopped < best.stopped && result.accidentsStopped === best.accidentsStopped) {
      best = { policy: next, newOverrides: best.newOverrides + 1, ...result };
    }
  }
  return best;
}
