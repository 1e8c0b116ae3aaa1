import { uniq } from "es-toolkit";
import { groupBy } from "../model/collections.ts";
import { MARKER, ONLY_NAMED, readMarker, TRAILER } from "../model/marker.ts";
import { idOf } from "../model/objects.ts";
import { type OwnerRef, ownerKey } from "../model/owners.ts";
import { sample, shellQuote } from "../model/text.ts";
import { escapeGlob } from "./patterns.ts";
import type { Violation } from "./rules.ts";
import type { Consent, JudgedRemoval } from "./verdict.ts";

const MOST_NAMED = 8;
const MOST_TRAILERS = 40;

const scoped = (cluster: string, glob: string): string => (cluster ? `${escapeGlob(cluster)}:${glob}` : glob);

export const patternFor = (cluster: string, ref: OwnerRef): string => scoped(cluster, escapeGlob(idOf(ref)));

/** Each irreplaceable object by name, and the rest by name, by kind, or by an owner that goes. */
function trailers(violations: readonly Violation[], everyRemoval: readonly JudgedRemoval[]): string[] {
  const removals = uniq(violations.flatMap((violation) => violation.removals));
  const each = new Set(removals.map((removal) => patternFor(removal.cluster, removal)));
  const spelt = uniq([
    ...violations.flatMap(({ cluster, object }) => (object ? patternFor(cluster, object) : [])),
    ...everyRemoval
      .flatMap((removal) => (removal.irreplaceable ? patternFor(removal.cluster, removal) : []))
      .filter((pattern) => each.has(pattern)),
  ]);
  const gone = new Set(everyRemoval.filter(({ fate }) => fate !== "kept").map((one) => ownerKey(one.cluster, one)));
  const others = [...groupBy(removals, ({ cluster, owner }) => ownerKey(cluster, owner)).values()].flatMap((group) => {
    const { cluster, owner } = group[0];
    if (gone.has(ownerKey(cluster.split("@")[0] ?? "", owner))) return [patternFor(cluster, owner)];
    return group.map((one) =>
      group.length > MOST_NAMED ? scoped(cluster, idOf({ ...one, name: "*" })) : patternFor(cluster, one),
    );
  });
  const all = uniq([...spelt, ...others]);
  const everything = uniq(violations.map(({ cluster }) => scoped(cluster, "*/*/*")));
  return [...(all.length <= MOST_TRAILERS ? all : [...everything, ...spelt]), ONLY_NAMED];
}

export function declareCommand(violations: readonly Violation[], all: readonly JudgedRemoval[]): string {
  const flags = trailers(violations, all).map((pattern) => `--trailer ${shellQuote(`${TRAILER}: ${pattern}`)}`);
  return [`git commit --allow-empty -m ${shellQuote(MARKER)}`, ...flags].join(" \\\n  ");
}

/** Why a change that has a marker is blocked all the same. */
export function markerNotes({ marked = [], unbuilt = [], nearMisses = [] }: Consent): string[] {
  const say = (commits: readonly string[], why: string): string[] =>
    commits.length > 0 ? [`The marker at ${sample(uniq(commits).map((id) => id.slice(0, 8)))} ${why}.`] : [];
  return [
    ...say(
      marked,
      "does not cover all of this: it covers only what its own pull request removed when that commit was written, and what its trailers match",
    ),
    ...say(unbuilt, "covers nothing, because that commit does not build"),
    ...nearMisses.slice(0, 3).map(({ commit, words }) => {
      const why = readMarker(words) ? "beside a box that is not ticked" : `and the marker is "${MARKER}"`;
      return `The commit ${commit.slice(0, 8)} declares nothing: it says "${words}", ${why}.`;
    }),
  ];
}
