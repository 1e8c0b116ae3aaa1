import { uniq } from "es-toolkit";
import { groupBy } from "../collections.ts";
import { MARKER, TRAILER } from "../model/marker.ts";
import { idOf } from "../model/objects.ts";
import type { OwnerRef } from "../model/owners.ts";
import type { Removal } from "../plan/types.ts";
import { sample, shellQuote } from "../text.ts";
import { escapeGlob } from "./patterns.ts";
import type { Violation } from "./rules.ts";
import { ownerKey } from "./settings.ts";

const MOST_NAMED = 8;
const MOST_TRAILERS = 40;

/** Each protected object by name, and the rest by name, by kind, or by an owner that goes. */
function trailers(violations: readonly Violation[], everyRemoval: readonly Removal[], requireScope: boolean): string[] {
  const scoped = (cluster: string, glob: string): string => (cluster ? `${escapeGlob(cluster)}:${glob}` : glob);
  const named = (cluster: string, ref: OwnerRef): string => scoped(cluster, escapeGlob(idOf(ref)));
  const spelt = uniq(violations.flatMap(({ cluster, object }) => (object ? [named(cluster, object)] : [])));
  const removals = uniq(violations.flatMap((violation) => violation.removals));
  const gone = new Set(everyRemoval.filter(({ fate }) => fate !== "kept").map((each) => ownerKey(each.cluster, each)));
  const others = [...groupBy(removals, ({ cluster, owner }) => ownerKey(cluster, owner)).values()].flatMap((group) => {
    const { cluster, owner } = group[0];
    if (gone.has(ownerKey(cluster.split("@")[0] ?? "", owner))) return [named(cluster, owner)];
    return group.map((each) =>
      group.length > MOST_NAMED ? scoped(cluster, idOf({ ...each, name: "*" })) : named(cluster, each),
    );
  });
  const all = uniq([...spelt, ...others]);
  if (all.length <= MOST_TRAILERS) return all;
  const everything = uniq(violations.map(({ cluster }) => scoped(cluster, "*/*/*")));
  return [...(requireScope || spelt.length <= MOST_TRAILERS ? spelt : []), ...everything];
}

export function declareCommand(
  violations: readonly Violation[],
  all: readonly Removal[],
  requireScope: boolean,
): string {
  const flags = trailers(violations, all, requireScope).map(
    (pattern) => `--trailer ${shellQuote(`${TRAILER}: ${pattern}`)}`,
  );
  return [`git commit --allow-empty -m ${shellQuote(MARKER)}`, ...flags].join(" \\\n  ");
}

/** Why a change that has a marker is blocked all the same. */
export function markerNotes(marked: readonly string[], unbuilt: readonly string[]): string[] {
  const say = (commits: readonly string[], why: string): string[] =>
    commits.length > 0 ? [`The marker at ${sample(uniq(commits).map((id) => id.slice(0, 8)))} ${why}.`] : [];
  return [
    ...say(
      marked,
      "does not cover all of this: it covers only what its own pull request had removed by that commit, and what its trailers match",
    ),
    ...say(unbuilt, "covers nothing, because that commit does not build"),
  ];
}
