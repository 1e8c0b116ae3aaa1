import { chunk, partition, uniq } from "es-toolkit";
import { takerChains } from "../engine/plan/takers.ts";
import type { Removal } from "../engine/plan/types.ts";
import { groupBy } from "../model/collections.ts";
import { MARKER, ONLY_NAMED, readMarker, TRAILER } from "../model/marker.ts";
import { clip, sample, shellQuote } from "../model/text.ts";
import type { Consent, Declaration } from "./coverage.ts";
import { patternFor } from "./patterns.ts";
import type { JudgedRemoval, Violation } from "./rules.ts";

/**
 * Up to this many objects of one kind and namespace get a trailer each. More are grouped in braces, this many to a
 * trailer.
 */
const MOST_NAMED = 8;

/**
 * Patterns for these removals. Many objects of one kind and namespace are written as `ConfigMap/shop/{a,b,c}`, which is
 * short and still matches no other object.
 */
function inBraces(removals: readonly Removal[]): string[] {
  const groups = groupBy(removals, ({ cluster, kind, namespace }) => `${cluster} ${kind} ${namespace}`);
  return [...groups.values()].flatMap((group) => {
    // Between braces, a comma would end the name, and two dots would make a range.
    const [plain, odd] = partition(group, ({ name }) => /^[\w:-]+(\.[\w:-]+)*$/.test(name) && name.length <= 80);
    if (plain.length <= MOST_NAMED) return group.map((each) => patternFor(each.cluster, each));
    // `cluster:Kind/namespace/`: the pattern for a one-letter name, without that letter.
    const prefix = patternFor(group[0].cluster, { ...group[0], name: "-" }).slice(0, -1);
    const lists = chunk(plain, MOST_NAMED).map((some) => some.map(({ name }) => name).join(","));
    return [
      ...lists.map((names) => prefix + (names.includes(",") ? `{${names}}` : names)),
      ...odd.map((each) => patternFor(each.cluster, each)),
    ];
  });
}

/**
 * The patterns for the trailers that declare these violations. Each irreplaceable object is named. Any other object is
 * covered by naming the owner, Namespace or CRD whose removal deletes it, or else by its own name. We never suggest a
 * wildcard: if later commits were squashed into the marked one, it would cover deletions that nobody has seen.
 */
function trailers(violations: readonly Violation[], everyRemoval: readonly JudgedRemoval[]): string[] {
  const blamed = new Set(violations.flatMap(({ removals }) => removals.map((each) => patternFor(each.cluster, each))));
  const removals = everyRemoval.filter((each) => blamed.has(patternFor(each.cluster, each)));
  const named = new Set([
    ...violations.flatMap(({ cluster, object }) => (object ? patternFor(cluster, object) : [])),
    ...removals.flatMap((each) => (each.irreplaceable ? patternFor(each.cluster, each) : [])),
  ]);
  const chainOf = takerChains(everyRemoval);
  const outermost = uniq(removals.map((each) => chainOf(each).at(-1) ?? each));
  const others = outermost.filter((each) => !named.has(patternFor(each.cluster, each)));
  return uniq([...named, ...inBraces(others), ONLY_NAMED]);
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

/**
 * Drops each declaration that is not needed for the change to pass, so that the report does not credit its author with
 * someone else's removal.
 */
export const neededAmong = (
  all: readonly Declaration[],
  suffice: (some: readonly Declaration[]) => boolean,
): readonly Declaration[] =>
  all.reduce((kept, one) => {
    const others = kept.filter((each) => each !== one);
    return others.length > 0 && suffice(others) ? others : kept;
  }, all);

export const declarerNotes = (declarations: readonly Declaration[]): string[] =>
  declarations
    .flatMap(({ origin }) => origin ?? [])
    .map(
      ({ author, commit, isReview }) =>
        `Declared by "${clip(author.replaceAll('"', "'"), 60)}" in ${isReview ? "a review of " : ""}the commit ${commit.slice(0, 8)}.`,
    );

/** A note for an author who put the marker in the pull request's title or description, where it does not count. */
export const misplacedMarkerNotes = (text = ""): string[] =>
  readMarker(text)
    ? [
        "The marker in the title or description does not count, because it is tied to no commit and would cover later slips too. " +
          `In the browser, edit a file on this branch, if only to add a comment, and put \`${MARKER}\` and the trailers in that commit's message.`,
      ]
    : [];
