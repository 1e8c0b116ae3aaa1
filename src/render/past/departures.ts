// The commits that can have taken something out of a cluster's builds: by deleting its manifest, or a link that led to it.

import { difference, differenceBy, memoize, uniq } from "es-toolkit";
import { cached, groupBy } from "../../model/collections.ts";
import { idOf, type ObjectRef } from "../../model/objects.ts";
import { directoriesOf, isKustomizationFile, isWithin, parentOf } from "../../model/paths.ts";
import { type FileChange, type Landing, loadChanges } from "../../system/git/line.ts";
import { isConfiguration, type TreeFile } from "../../system/git/trees.ts";
import { placesAmong } from "../discover/reach.ts";
import { manifestsOf } from "./documents.ts";
import { contentsOf, type Link } from "./links.ts";

interface Edit extends FileChange {
  readonly landing: Landing;
  readonly order: number;
}

/** Every version of every YAML file of a branch, and the files that ever linked to each. */
export interface Past {
  /** The edits of some files, by commit and oldest first. */
  readonly editsOf: (paths: Iterable<string>) => Edit[][];
  readonly versions: readonly TreeFile[];
  readonly linkersOf: (path: string) => readonly string[];
  readonly leadsTo: (link: Link, path: string) => boolean;
}

async function read(line: readonly Landing[]): Promise<Past> {
  const all = line
    .toReversed()
    .flatMap((landing, order) =>
      landing.changes.flatMap((change) => (isConfiguration(change.path) ? { ...change, landing, order } : [])),
    );
  const byPath = groupBy(all, ({ path }) => path);
  await loadChanges(all);
  const versions = all.flatMap(({ after }) => after ?? []);
  const directories = directoriesOf(versions.map(({ path }) => path));
  const placesOf = memoize((path: string) => placesAmong(path, directories));

  const [listing, building] = [new Map<string, Set<string>>(), new Map<string, Set<string>>()];
  for (const file of versions) {
    for (const { target, owner } of contentsOf(file).links) {
      for (const place of owner ? placesOf(target) : [target])
        cached(owner ? building : listing, place, () => new Set<string>()).add(file.path);
    }
  }
  const entriesFor = (path: string): string[] => (isKustomizationFile(path) ? [path, parentOf(path)] : [path]);
  return {
    editsOf: (paths) => {
      const edits = [...paths].flatMap((path): Edit[] => byPath.get(path) ?? []).sort((a, b) => a.order - b.order);
      return [...groupBy(edits, ({ landing }) => landing.id).values()];
    },
    versions,
    linkersOf: memoize((path: string) =>
      uniq([
        ...entriesFor(path).flatMap((entry) => [...(listing.get(entry) ?? [])]),
        ...[...directoriesOf([path])].flatMap((directory) => [...(building.get(directory) ?? [])]),
      ]),
    ),
    leadsTo: ({ target, owner }, path) =>
      owner ? placesOf(target).some((place) => isWithin(place, path)) : entriesFor(path).includes(target),
  };
}

const latest = new WeakMap<Landing, { tip?: Landing; past?: Promise<Past> }>();

/** The clusters of a repository share it. Only the last is kept, since a replay asks for one at each commit. */
export function pastOf(line: readonly Landing[]): Promise<Past> {
  const known = cached(latest, line.at(-1) as Landing, (): { tip?: Landing; past?: Promise<Past> } => ({}));
  if (!known.past || known.tip !== line[0]) Object.assign(known, { tip: line[0], past: read(line) });
  return known.past as Promise<Past>;
}

/** A file whose objects may have left the builds with a commit. All is as it was just before that. */
export interface Departure {
  readonly landing: Landing;
  readonly file: TreeFile;
  /** The files that led to it in the builds that it left, all the way up, and their links that did. */
  readonly above: readonly TreeFile[];
  readonly links: readonly Link[];
  /** The patch files of those. */
  readonly patches: readonly TreeFile[];
}

export const byCommit = (departures: readonly Departure[]): [Departure, ...Departure[]][] => [
  ...groupBy(departures, ({ landing }) => landing.id).values(),
];

const idOfLink = ({ target, owner, namespace, affixes }: Link): string =>
  [target, namespace, affixes, owner?.namespace, owner?.name].join(" ");

/**
 * `sought` names what a version of a file holds of the things that are looked for. It gives their departures, newest
 * first, and the `chain` of all files that ever held one or led to it.
 */
export function departuresOf(
  { editsOf, versions, linkersOf, leadsTo }: Past,
  sought: (file: TreeFile) => readonly string[],
): { departures: Departure[]; chain: ReadonlySet<string> } {
  const holdings = new Map(versions.map((file) => [file, sought(file)] as const).filter(([, held]) => held.length > 0));
  const soughtIn = (file: TreeFile | undefined): readonly string[] => (file && holdings.get(file)) ?? [];
  const holders = uniq([...holdings.keys()].map(({ path }) => path));
  const chain = new Set(holders);
  const below = new Map<string, string[]>();
  for (const path of chain) {
    for (const linker of linkersOf(path)) {
      chain.add(linker);
      cached(below, linker, (): string[] => []).push(path);
    }
  }

  const current = new Map<string, TreeFile | undefined>();
  const linksOf = (path: string): readonly Link[] => contentsOf(current.get(path)).links;
  const linked = (from: string, links: readonly Link[]): string[] =>
    (links.length > 0 ? (below.get(from) ?? []) : []).filter(
      (path) => current.get(path) && links.some((link) => leadsTo(link, path)),
    );
  const takenBy = (file: TreeFile | undefined): string[] => {
    const { patchFiles, taken } = contentsOf(file);
    return [...taken, ...patchFiles.flatMap((path) => contentsOf(current.get(path)).taken)];
  };

  /** The files that lose what is sought for all their readers: by an edit of their own, or by a new patch. */
  function emptiedBy({ path, before, after }: FileChange): string[] {
    const taken = difference(takenBy(after), takenBy(before));
    const patched = (taken.length > 0 ? holders : []).filter((holder) =>
      contentsOf(current.get(holder)).owners.some(({ name }) => taken.includes(name) || taken.includes("")),
    );
    return difference(soughtIn(before), soughtIn(after)).length > 0 ? [...patched, path] : patched;
  }

  /** The files below the links that an edit drops. Other links may still lead to them. */
  function unlinkedBy({ path, before, after }: FileChange): string[] {
    if (!chain.has(path) || contentsOf(before) === contentsOf(after)) return [];
    const reached = new Set(linked(path, differenceBy(contentsOf(before).links, contentsOf(after).links, idOfLink)));
    for (const each of reached) for (const next of linked(each, linksOf(each))) reached.add(next);
    return [...reached];
  }

  /** These files and all that lead to them, with the links that do. With `among`, no other file is gone through. */
  function waysTo(starts: readonly string[], among?: ReadonlySet<string>): { paths: Set<string>; links: Set<Link> } {
    const [paths, links] = [new Set(starts), new Set<Link>()];
    for (const path of paths) {
      for (const linker of linkersOf(path).filter((each) => !among || among.has(each))) {
        for (const link of linksOf(linker).filter((each) => leadsTo(each, path))) {
          links.add(link);
          paths.add(linker);
        }
      }
    }
    return { paths, links };
  }

  function departureOf(landing: Landing, file: TreeFile, among?: ReadonlySet<string>): Departure {
    const { paths, links } = waysTo([file.path], among);
    const above = [...paths].slice(1).flatMap((path) => current.get(path) ?? []);
    const patches = above.flatMap((each) => contentsOf(each).patchFiles).flatMap((path) => current.get(path) ?? []);
    return { landing, file, above, links: [...links], patches };
  }

  /**
   * Sixty apps share a component, and a commit removes one of them. The component's files then leave only that app's
   * build. So of the ways that lead to an unlinked file, only those through an edited file count.
   */
  function departuresAt(changes: readonly Edit[]): Departure[] {
    const { landing } = changes[0] as Edit;
    const emptied = new Set(changes.flatMap(emptiedBy));
    const cuts = changes.map((change) => ({ at: change.path, unlinked: unlinkedBy(change) }));
    const unlinked = cuts.flatMap((cut) => cut.unlinked);
    const edited = cuts.flatMap((cut) => (cut.unlinked.length > 0 ? cut.at : []));
    const throughEdits = new Set([...unlinked, ...waysTo(edited).paths]);
    return uniq([...emptied, ...unlinked])
      .flatMap((path) => current.get(path) ?? [])
      .filter((file) => soughtIn(file).length > 0)
      .map((file) => departureOf(landing, file, emptied.has(file.path) ? undefined : throughEdits));
  }

  const departures: Departure[] = [];
  const patchFiles = editsOf(chain).flatMap((edits) => edits.flatMap(({ after }) => contentsOf(after).patchFiles));
  for (const changes of editsOf(new Set([...chain, ...patchFiles]))) {
    departures.push(...departuresAt(changes));
    for (const { path, after } of changes) current.set(path, after);
  }
  return { departures: departures.reverse(), chain };
}

export const departuresOfObjects = (past: Past, objects: readonly ObjectRef[]): Departure[] =>
  departuresOf(past, (file) => manifestsOf(file, objects).map(idOf)).departures;
