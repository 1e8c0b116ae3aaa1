import { duration, plural } from "../../model/text.ts";
import { toYaml } from "../../model/yaml.ts";
import { DEFAULT_LIMITS } from "../../verdict/settings.ts";
import type { Replay, ReplayedCommit } from "./types.ts";

export const shortId = (id: string): string => id.slice(0, 8);

export const CANDIDATES_TITLE = "Commits that would need a marker, with one limit changed";
export const WARNINGS_TITLE = "More commits that would need a marker, if a warning were raised to block";

export type CommitRow = Readonly<Record<"id" | "day" | "subject" | "rules" | "restored", string>> &
  Pick<ReplayedCommit, "error" | "removals">;

/** What the text and the page both say. */
interface Summary extends Readonly<Record<"headline" | "facts" | "advice" | "yaml", string>> {
  /** The commits worth a row, newest first, under their headings. */
  readonly lists: readonly (readonly [string, readonly CommitRow[]])[];
  /** The longest bar, which is the same for all limits so that their bars compare. */
  readonly mostStopped: number;
  readonly warnings: readonly string[][];
}

const rowOf = ({ id, time, rules, partial, restored, ...rest }: ReplayedCommit): CommitRow => ({
  ...rest,
  id: shortId(id),
  day: time.slice(0, 10),
  rules: rest.error ? "" : `${rules.join(", ")}${partial ? " (seen in part)" : ""}`,
  restored: restored
    ? `likely accident: ${restored.objects} put back after ${duration(restored.afterSeconds)}, in ${shortId(restored.commit)}`
    : "",
});

export function summaryOf({ counts, commits, candidates, suggestion, warningCosts }: Replay): Summary {
  const where = (test: (commit: ReplayedCommit) => boolean): CommitRow[] => commits.filter(test).reverse().map(rowOf);
  const total = counts.commits + counts.skipped;
  // An error fails a required check as a block does.
  const failed = counts.blocked + counts.errors;
  const share = ((failed * 100) / total).toFixed(1);
  const caught = where(({ likelyAccident, verdict }) => likelyAccident && verdict === "block").length;
  const facts = [
    `${counts.withRemovals} with removals`,
    counts.skipped && `${counts.skipped} skipped`,
    counts.declared && `${counts.declared} declared`,
    `${plural(counts.likelyAccidents, "likely accident")}${counts.likelyAccidents ? ` (${caught} blocked)` : ""}`,
    counts.partial && `${counts.partial} seen only in part`,
  ];
  return {
    headline: `The policy would have blocked ${failed} of ${plural(total, "commit")} (${share}%)${counts.errors ? `, ${counts.errors} of them with an error` : ""}`,
    facts: `${commits[0]?.time.slice(0, 10)} to ${commits.at(-1)?.time.slice(0, 10)}: ${facts.filter(Boolean).join(", ")}.`,
    lists: Object.entries({
      Blocked: where(({ verdict }) => verdict === "block"),
      Declared: where(({ verdict }) => verdict === "declared"),
      "Likely accidents that pass": where(({ verdict, likelyAccident }) => verdict === "pass" && likelyAccident),
      "Not judged": where(({ verdict }) => verdict === "error"),
    }).filter(([, list]) => list.length > 0),
    mostStopped: Math.max(...Object.values(candidates).flatMap((list) => list.map(({ stopped }) => stopped))),
    warnings: Object.entries(warningCosts)
      .sort(([, a], [, b]) => b - a)
      .map(([rule, count]) => [rule, String(count)]),
    advice:
      suggestion.newOverrides === 0
        ? "No override would spare a commit without weakening the check, so keep the policy as it is."
        : `With ${plural(suggestion.newOverrides, "new override")}, ${suggestion.stopped} commits need a marker in place of ` +
          `${counts.blocked + counts.declared}, and no more likely accidents pass.`,
    yaml: toYaml({ ...DEFAULT_LIMITS, ...suggestion.policy }),
  };
}
