import { memoize, once } from "es-toolkit";
import ignore from "ignore";
import { LRUCache } from "lru-cache";
import type { BlindSpot } from "../../model/blind-spots.ts";
import { cached, groupBy } from "../../model/collections.ts";
import { directoriesOf, isWithin, parentOf, relativeTo } from "../../model/paths.ts";
import { bytesOf, type TreeFile } from "../../system/git/trees.ts";
import type { Pattern } from "./ignore-files.ts";
import { ignoreFilesIn, patternsIn } from "./ignore-files.ts";

/** A part of an artifact whose content we cannot see, such as a submodule. */
export interface Opaque {
  readonly blindSpot: BlindSpot;
  /** Changes whenever the content may have. */
  readonly revision: string;
}

/** What a source serves. */
export interface Artifact {
  readonly files: ReadonlyMap<string, TreeFile>;
  /** Git has no empty directories, but an artifact does, and they build to nothing. */
  readonly directories: ReadonlySet<string>;
  /** By the path that each is at. */
  readonly opaque: ReadonlyMap<string, Opaque>;
  readonly childrenOf: (directory: string) => readonly string[];
}

const VCS_PATTERNS = [".git/", ".gitignore", ".gitmodules", ".gitattributes"];

const DEFAULT_PATTERNS = (
  "*.jpg *.jpeg *.gif *.png *.wmv *.flv *.tar.gz *.zip .github/ .circleci/ .travis.yml .gitlab-ci.yml appveyor.yml " +
  ".drone.yml cloudbuild.yaml codeship-services.yml codeship-steps.yml .goreleaser.yml .sops.yaml .flux.yaml"
).split(" ");

/**
 * In Flux the last matching pattern wins, so `!apps/web` brings a path back even after `apps/` was excluded. Git and
 * the `ignore` library do not allow that, so each run of excluding or including patterns gets its own matcher.
 */
function ignorer(patterns: readonly Pattern[]): (path: string) => boolean {
  let run = 0;
  const runs = groupBy(patterns.entries(), ([index, { directory, text }]) => {
    const previous = patterns[index - 1];
    const same = previous?.directory === directory && previous.text.startsWith("!") === text.startsWith("!");
    return String(same ? run : ++run);
  });
  const matchers = [...runs.values()].reverse().map((group) => {
    const { directory, text } = group[0][1];
    // In Flux, unlike Git, `dir/**` also matches the directory itself.
    const globs = group.map(([, each]) => each.text.replace(/^!/, "").replace(/^\/?(.+)\/\*\*$/, "/$1/"));
    return {
      directory,
      excludes: !text.startsWith("!"),
      matcher: ignore({ ignorecase: false, allowRelativePaths: true }).add(globs),
    };
  });
  return memoize(
    (path) =>
      matchers.find(({ directory, matcher }) => {
        const relative = isWithin(directory, path) ? relativeTo(directory, path) : "";
        return relative !== "" && matcher.ignores(relative);
      })?.excludes ?? false,
  );
}

/** An ignorer remembers its answer for each path. Sharing it between commits saves matching the same paths again. */
const ignorers = new LRUCache<string, (path: string) => boolean>({ max: 4 });

export interface Filter {
  /** The source's `spec.ignore`. */
  readonly ignore?: string;
  /** Whether `.sourceignore` files are read. */
  readonly ignoreFiles: boolean;
  readonly opaque?: Artifact["opaque"];
}

/** Applies source-controller's filter, which also leaves out symlinks. */
export function artifactOf(all: ReadonlyMap<string, TreeFile>, filter: Filter): Artifact {
  const own = (filter.ignoreFiles ? ignoreFilesIn(all) : [])
    .sort(([a], [b]) => a.length - b.length)
    .flatMap(([path, file]) => patternsIn(bytesOf(file).toString(), parentOf(path)))
    .concat(patternsIn(filter.ignore ?? "", ""));
  // source-controller drops its default exclusions, such as `.github/`, once the user has any pattern at all.
  const builtIn = own.length > 0 ? VCS_PATTERNS : [...VCS_PATTERNS, ...DEFAULT_PATTERNS];
  const patterns = [...builtIn.map((text) => ({ directory: "", text })), ...own];
  const ignores = cached(ignorers, JSON.stringify(patterns), () => ignorer(patterns));

  const files = new Map([...all].filter(([path, { type }]) => type === "file" && !ignores(path)));
  const directories = directoriesOf(files.keys());
  for (const directory of directoriesOf(all.keys())) {
    if (!directories.has(directory) && !ignores(`${directory}/`)) directories.add(directory);
  }
  const children = once(() => groupBy([...files.keys(), ...directories].filter(Boolean), parentOf));
  return {
    files,
    directories,
    opaque: filter.opaque ?? new Map(),
    childrenOf: (directory) => children().get(directory) ?? [],
  };
}

/** The files below a directory, by their paths from there. */
export const filesBelow = (files: ReadonlyMap<string, TreeFile>, directory: string): Map<string, TreeFile> =>
  new Map(
    directory === ""
      ? files
      : [...files]
          .filter(([path]) => isWithin(directory, path))
          .map(([path, file]) => [relativeTo(directory, path), file]),
  );

/** The file at a path, or the files below it, by their paths in the artifact. */
export function filesAt(artifact: Artifact, path: string): [string, TreeFile][] {
  const file = artifact.files.get(path);
  return file ? [[path, file]] : artifact.childrenOf(path).flatMap((child) => filesAt(artifact, child));
}
