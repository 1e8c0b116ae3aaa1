import { uniq } from "es-toolkit";
import { groupBy } from "../model/collections.ts";
import { MARKER, ONLY_NAMED, readMarker, TRAILER } from "../model/marker.ts";
import { idOf } from "../model/objects.ts";
import { type OwnerRef, ownerKey } from "../model/owners.ts";
import { clip, sample, shellQuote } from "../model/text.ts";
import type { Declaration } from "./coverage.ts";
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

/** Who declared. A marker that the others make needless is left out, so that nobody is named for another's removal. */
export function declarerNotes(
  all: readonly Declaration[],
  suffice: (some: readonly Declaration[]) => boolean,
): string[] {
  const needed = all.reduce((kept, one) => {
    const others = kept.filter((each) => each !== one);
    return others.length > 0 && suffice(others) ? others : kept;
  }, all);
  return needed
    .flatMap(({ origin }) => origin ?? [])
    .map(
      ({ author, commit, isReview }) =>
        `Declared by "${clip(author.replaceAll('"', "'"), 60)}" in ${isReview ? "a review of " : ""}the commit ${commit.slice(0, 8)}.`,
    );
}

/** For a change that a marker would let through, and that has one only in its pull request's own text. */
export const misplacedMarkerNotes = (text = ""): string[] =>
  readMarker(text)
    ? [
        "The marker in the title or description does not count, because it is tied to no commit and would cover later slips too. " +
          `In the browser, edit a file on this branch, if only to add a comment, and put \`${MARKER}\` and the trailers in that commit's message.`,
      ]
    : [];
