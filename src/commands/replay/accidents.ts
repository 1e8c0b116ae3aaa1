import { removalKey } from "../../verdict/coverage.ts";
import type { Judged, Restoration } from "./types.ts";

const SOON_SECONDS = 24 * 3600;

/** A commit is a likely accident if, within a day, half of what it removed came back, or anything irreplaceable. */
export function restorationOf(history: readonly Judged[], index: number): Restoration | undefined {
  const { commit, report } = history[index] as Judged;
  // A release that comes back is not rendered, so it stands for its objects.
  const removals = report.removals.filter(({ counted, cause }) => counted && cause !== "uninstalled");
  if (removals.length === 0) return undefined;
  const gone = new Set(removals.map(removalKey));
  const returns = history
    .slice(index + 1)
    .filter((later) => later.commit.time - commit.time <= SOON_SECONDS)
    .filter((later) => later.plan.additions.some((key) => gone.has(key)));
  const added = new Set(returns.flatMap(({ plan }) => plan.additions));
  const back = removals.filter((removal) => added.has(removalKey(removal)));
  const [first] = returns;
  if (!first || (back.length * 2 < removals.length && !back.some(({ irreplaceable }) => irreplaceable)))
    return undefined;
  return { objects: back.length, commit: first.commit.id, afterSeconds: first.commit.time - commit.time };
}
