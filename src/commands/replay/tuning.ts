import { mergeWith, uniq } from "es-toolkit";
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

/**
 * Suggest an override only for an owner that exceeded a limit in at least this many commits that were not likely
 * accidents.
 */
const FEWEST_EXCESSES = 2;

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

/** Never suggest a maxDeletionPercentage above this, since the owner could then lose most of its objects unnoticed. */
const LARGEST_SHARE = 50;

interface NeededOverride {
  readonly selector: Override;
  /** The lowest limits under which the commit passes. */
  readonly limits: Partial<Record<Limit, number>>;
}

const OWNER_LIMITS: readonly string[] = ["max-deletions", "max-percentage"];

const highest = (all: readonly NeededOverride["limits"][]): NeededOverride["limits"] =>
  all.reduce((most, each) => mergeWith(most, each, (a = 0, b = 0) => Math.max(a, b)), {});

/** Puts the new override first. The last match wins, so the policy's own overrides still take precedence. */
const withOverride = (policy: Policy, override: Override): Policy => ({
  ...policy,
  overrides: [override, ...(policy.overrides ?? [])],
});

/**
 * The override that would let this commit pass, if there is one. A commit that blocks for another reason too, such as
 * one that deletes a Namespace with 150 objects, says nothing about what is routine for their owner.
 */
function overrideNeededBy({ plan }: Sample, policy: Policy): NeededOverride | [] {
  const excesses = applyRules(plan, policy).filter((each) => blocks(each) && OWNER_LIMITS.includes(each.rule));
  const { cluster = "", owner } = excesses[0] ?? {};
  const sizes = sizesByOwner(plan);
  // Suggest nothing for an owner that the commit removes, or for a limit that the user has already set in an override.
  if (!owner || !sizes.get(ownerKey(cluster, owner))?.stays) return [];
  if (excesses.some(({ setting }) => setting?.startsWith("overrides"))) return [];

  const limits = highest(
    excesses.map(({ rule, cluster, removals: { length } }) =>
      rule === "max-deletions"
        ? { maxDeletions: length }
        : { maxDeletionPercentage: Math.ceil((length * 100) / (sizes.get(ownerKey(cluster, owner))?.size ?? 1)) },
    ),
  );
  const selector =
    owner.kind === "Kustomization" ? { kustomization: `${owner.namespace}/${owner.name}` } : { owner: idOf(owner) };
  const passes = !wouldBlock(plan, [], withOverride(policy, { ...selector, ...limits }));
  return passes && (limits.maxDeletionPercentage ?? 0) <= LARGEST_SHARE ? { selector, limits } : [];
}

/**
 * Adds an override for each owner that repeatedly exceeds a limit, if that unblocks a commit and lets no likely
 * accident through.
 */
export function suggest(samples: readonly Sample[], policy: Policy): Suggestion {
  const needed = samples.filter(({ accident }) => !accident).flatMap((sample) => overrideNeededBy(sample, policy));
  let best: Suggestion & { policy: Policy } = { policy, newOverrides: 0, ...trial(samples, policy) };
  for (const group of groupBy(needed, ({ selector }) => JSON.stringify(selector)).values()) {
    if (group.length < FEWEST_EXCESSES) continue;
    const next = withOverride(best.policy, { ...group[0].selector, ...highest(group.map(({ limits }) => limits)) });
    const result = trial(samples, next);
    if (result.stopped < best.stopped && result.accidentsStopped === best.accidentsStopped) {
      best = { policy: next, newOverrides: best.newOverrides + 1, ...result };
    }
  }
  return best;
}
