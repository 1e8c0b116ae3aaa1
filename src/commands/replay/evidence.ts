import { countBy, mapValues, uniq } from "es-toolkit";
import { groupBy } from "../../model/collections.ts";
import { keyInCluster, ownerKey } from "../../model/owners.ts";
import { titleOf } from "../../system/git/history.ts";
import { countsTowardLimits, sizesByOwner } from "../../verdict/rules.ts";
import type { Policy } from "../../verdict/schema.ts";
import { DEFAULT_LIMITS } from "../../verdict/settings.ts";
import { candidatesFor, suggest } from "./tuning.ts";
import type { JudgedCommit, Replay, ReplayedCommit, Restoration } from "./types.ts";

const SQUASH_NOTE =
  "A squash or rebase merge can drop a marker, so a commit that shows as blocked may have been declared in its pull request.";

const SOON_SECONDS = 24 * 3600;

/**
 * Finds a commit's removals being put back, which marks it as a likely accident. Within a day, at least half of them
 * have to return, or any irreplaceable one.
 */
function restorationOf(history: readonly JudgedCommit[], index: number): Restoration | undefined {
  const { commit, report } = history[index] as JudgedCommit;
  // A HelmRelease that is added back is not rendered, so its objects never show as additions. Count the release and not
  // its objects.
  const removals = report.removals.filter(({ counted, cause }) => counted && cause !== "uninstalled");
  if (removals.length === 0) return undefined;
  const gone = new Set(removals.map(keyInCluster));
  const returns = history
    .slice(index + 1)
    .filter((later) => later.commit.time - commit.time <= SOON_SECONDS)
    .filter((later) => later.plan.additions.some((key) => gone.has(key)));
  const added = new Set(returns.flatMap(({ plan }) => plan.additions));
  const back = removals.filter((removal) => added.has(keyInCluster(removal)));
  const [first] = returns;
  if (!first || (back.length * 2 < removals.length && !back.some(({ irreplaceable }) => irreplaceable)))
    return undefined;
  return { objects: back.length, commit: first.commit.id, afterSeconds: first.commit.time - commit.time };
}

function replayed({ commit, plan, report }: JudgedCommit, restored: Restoration | undefined): ReplayedCommit {
  const sizes = sizesByOwner(plan);
  const counted = report.removals.filter(
    (each) => each.counted && countsTowardLimits(each, sizes.get(ownerKey(each.cluster, each.owner))),
  );
  const byOwner = groupBy(counted, ({ cluster, owner }) => ownerKey(cluster, owner));
  return {
    id: commit.id,
    time: new Date(commit.time * 1000).toISOString(),
    subject: titleOf(commit),
    verdict: report.verdict,
    rules: uniq(report.findings.filter(({ level }) => level === "block").map(({ rule }) => rule)),
    removals: report.counts.total,
    mostFromOneOwner: Math.max(0, ...[...byOwner.values()].map((group) => group.length)),
    likelyAccident: restored !== undefined,
    partial: report.findings.some(({ rule }) => rule.startsWith("unseen")),
    restored,
    error: report.errors[0],
  };
}

/** What a history, oldest first, says about a policy. */
export function evidenceOf(
  history: readonly JudgedCommit[],
  skipped: number,
  policy: Policy,
  notes: readonly string[],
): Replay {
  const commits = history.map((judged, index) => replayed(judged, restorationOf(history, index)));
  const samples = history
    .map(({ plan }, index) => ({ plan, accident: commits[index]?.likelyAccident === true }))
    .filter(({ plan }) => plan.errors.length === 0 && plan.removals.length + plan.concerns.length > 0);
  const count = (test: (commit: ReplayedCommit) => boolean): number => commits.filter(test).length;
  return {
    schemaVersion: 1,
    counts: {
      commits: commits.length,
      skipped,
      withRemovals: count(({ removals }) => removals > 0),
      blocked: count(({ verdict }) => verdict === "block"),
      declared: count(({ verdict }) => verdict === "declared"),
      errors: count(({ verdict }) => verdict === "error"),
      partial: count(({ partial }) => partial),
      likelyAccidents: count(({ likelyAccident }) => likelyAccident),
    },
    commits,
    candidates: mapValues(DEFAULT_LIMITS, (_, limit) => candidatesFor(limit, samples, policy)),
    warningCosts: countBy(
      history
        .filter(({ report }) => report.verdict === "pass")
        .flatMap(({ report }) => uniq(report.findings.map(({ rule }) => rule)))
        .filter((rule) => rule !== "configuration"),
      (rule) => rule,
    ),
    suggestion: suggest(samples, policy),
    notes: [SQUASH_NOTE, ...notes],
  };
}
