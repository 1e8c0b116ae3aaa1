import { duration, plural } from "../../model/text.ts";
import { toYaml } from "../../model/yaml.ts";
import { DEFAULT_LIMITS } from "../../verdict/settings.ts";
import type { Replay, ReplayedCommit } from "./types.ts";

export const shortId = (id: string): string => id.slice(0, 8);

export function replayHeadline({ counts }: Replay): string {
  const share = ((counts.blocked * 100) / counts.commits).toFixed(1);
  return `The policy would have blocked ${counts.blocked} of ${plural(counts.commits, "commit")} (${share}%)`;
}

export function replayFacts({ counts, commits }: Replay): string {
  const caught = commits.filter(({ likelyAccident, verdict }) => likelyAccident && verdict === "block").length;
  const facts = [
    `${counts.withRemovals} with removals`,
    counts.declared && `${counts.declared} declared`,
    `${plural(counts.likelyAccidents, "likely accident")}${counts.likelyAccidents ? ` (${caught} blocked)` : ""}`,
    counts.partial && `${counts.partial} seen only in part`,
    counts.errors && `${counts.errors} that could not be judged`,
  ];
  return `${commits[0]?.time.slice(0, 10)} to ${commits.at(-1)?.time.slice(0, 10)}: ${facts.filter(Boolean).join(", ")}.`;
}

export const restoredOf = ({ restored }: ReplayedCommit): string =>
  restored
    ? `likely accident: ${restored.objects} put back after ${duration(restored.afterSeconds)}, in ${shortId(restored.commit)}`
    : "";

/** The commits worth a row, newest first, under their headings. */
export function commitLists({ commits }: Replay): [string, ReplayedCommit[]][] {
  const where = (test: (commit: ReplayedCommit) => boolean): ReplayedCommit[] => commits.filter(test).reverse();
  const lists: [string, ReplayedCommit[]][] = [
    ["Blocked", where(({ verdict }) => verdict === "block")],
    ["Declared", where(({ verdict }) => verdict === "declared")],
    ["Likely accidents that pass", where(({ verdict, likelyAccident }) => verdict === "pass" && likelyAccident)],
    ["Not judged", where(({ verdict }) => verdict === "error")],
  ];
  return lists.filter(([, list]) => list.length > 0);
}

export const CANDIDATES_TITLE = "Commits that would need a marker, with one limit changed";

/** The longest bar, which is the same for all limits so that their bars compare. */
export const mostStopped = ({ candidates }: Replay): number =>
  Math.max(...Object.values(candidates).flatMap((list) => list.map(({ stopped }) => stopped)));

export function suggestionOf({ suggestion, counts }: Replay): { readonly text: string; readonly yaml: string } {
  const { newOverrides, stopped, policy } = suggestion;
  const text =
    newOverrides === 0
      ? "No override would spare a commit without weakening the check, so keep the policy as it is."
      : `With ${plural(newOverrides, "new override")}, ${stopped} commits need a marker in place of ` +
        `${counts.blocked + counts.declared}, and no more likely accidents pass.`;
  return { text, yaml: toYaml({ ...DEFAULT_LIMITS, ...policy }) };
}

export const WARNINGS_TITLE = "More commits that would need a marker, if a warning were raised to block";

export const warningRows = ({ warningCosts }: Replay): string[][] =>
  Object.entries(warningCosts)
    .sort(([, a], [, b]) => b - a)
    .map(([rule, count]) => [rule, String(count)]);

export const rulesOfCommit = ({ error, rules, partial }: ReplayedCommit): string =>
  error ? "" : `${rules.join(", ")}${partial ? " (seen in part)" : ""}`;
