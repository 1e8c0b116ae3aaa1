// ExternalArtifacts, as source-watcher lays them out from an ArtifactGenerator's copies.

import { escapeRegExp, takeWhile } from "es-toolkit";
import picomatch from "picomatch";
import { cached } from "../../model/collections.ts";
import { fieldsAt, listAt, textAt, textsAt } from "../../model/fields.ts";
import { GO_GLOB } from "../../model/glob.ts";
import { GENERATOR_GROUP, idOf, type KubeObject, referenceFrom, SOURCE_GROUP, specOf } from "../../model/objects.ts";
import { baseNameOf, childOf, cleanPath, directoriesOf, isWithin, relativeTo } from "../../model/paths.ts";
import type { TreeFile } from "../../system/git/trees.ts";
import { type Artifact, artifactOf, filesAt, type Opaque } from "./artifact.ts";
import { blindSpotOf, failingSource, type Provider, type Source, type SourceRequest } from "./source.ts";

type Excluded = (path: string) => boolean;

/** An `exclude` is tried on the path in the source, and on the path from where the copy's glob starts. */
function excluderOf(copy: unknown, from: string): Excluded {
  const start = takeWhile(cleanPath(from).split("/"), (part) => !/[*?[\]]/.test(part)).join("/");
  const matchers = textsAt(copy, "exclude").map((glob) =>
    picomatch(glob, { dot: true, basename: !glob.includes("/") }),
  );
  return (path) =>
    [path, relativeTo(start, path)].some((each) => each !== "" && matchers.some((matches) => matches(each)));
}

/** Copies a file, or a directory with all that it holds. Excluding a directory excludes everything below it. */
function copied(source: Artifact, from: string, to: string, excluded: Excluded): [string, TreeFile][] {
  const file = source.files.get(from);
  if (file) return [[to, file]];
  return filesAt(source, from).flatMap(([path, each]): [string, TreeFile][] => {
    const isLeftOut = [path, ...directoriesOf([path])].some(
      (part) => part !== from && isWithin(from, part) && excluded(part),
    );
    return isLeftOut ? [] : [[childOf(to, relativeTo(from, path)), each]];
  });
}

const targetOfCopy = (copy: unknown): string => textAt(copy, "to").replace(/^@artifact\/?/, "");

/**
 * Where each file of one `copy` entry lands in the artifact, or undefined if its `from` matches nothing. `made` has the
 * directories that earlier entries made. As with `cp`, a file that is copied to one of those lands inside it.
 */
function destinations(
  copy: unknown,
  from: string,
  source: Artifact,
  made: ReadonlySet<string>,
): [string, TreeFile][] | undefined {
  const to = cleanPath(targetOfCopy(copy));
  const excluded = excluderOf(copy, from);
  if (/[*?[\]]/.test(from)) {
    const matches = picomatch(from, textAt(copy, "strategy") === "Extract" ? { dot: true } : GO_GLOB);
    const found = [...source.files.keys(), ...source.directories].filter(
      (path) => path && matches(path) && !excluded(path),
    );
    const prefix = from.endsWith("/**") ? from.slice(0, -3) : "";
    const landing = (path: string): string => childOf(to, isWithin(prefix, path) ? relativeTo(prefix, path) : path);
    return found.length > 0 ? found.flatMap((path) => copied(source, path, landing(path), excluded)) : undefined;
  }
  const path = cleanPath(from);
  const inside = cleanPath(`${to}/${baseNameOf(path)}`);
  if (source.directories.has(path)) return copied(source, path, inside, excluded);
  if (!source.files.has(path)) return undefined;
  return excluded(path)
    ? []
    : copied(source, path, targetOfCopy(copy).endsWith("/") || made.has(to) ? inside : to, excluded);
}

function sourceAt(generator: KubeObject, alias: string | undefined, { other }: SourceRequest): Promise<Source> {
  const entry = listAt(specOf(generator), "sources").find((each) => textAt(each, "alias") === alias);
  return other(referenceFrom(generator, entry, SOURCE_GROUP));
}

const CAPTURE = /\{(\w+)\}/g;

/** Turns `apps/{app}` into a pattern with a group for each capture. */
function matcherOf(template: string): RegExp {
  // Splitting on a pattern with a group puts the captures' names at the odd positions.
  const parts = template.split(CAPTURE).map((part, index) => (index % 2 ? "([^/]+)" : escapeRegExp(part)));
  return new RegExp(`^${parts.join("")}$`);
}

/**
 * The entry of `spec.artifacts` that makes the requested artifact. With a `pathPattern` such as `@repo/apps/{app}`,
 * each entry is a template that is filled in for every matching directory. The artifact's name is then put in lower
 * case.
 */
async function entryFor(generator: KubeObject, request: SourceRequest): Promise<unknown> {
  const entries = listAt(specOf(generator), "artifacts");
  const [, alias, pattern] = /^@([^/]+)\/(.+)/.exec(textAt(specOf(generator), "pathPattern")) ?? [];
  if (!pattern) return entries.find((each) => textAt(each, "name") === request.ref.name);

  const fitting = entries.filter((each) => matcherOf(textAt(each, "name")).test(request.ref.name));
  const { artifact } = fitting.length > 0 ? await sourceAt(generator, alias, request) : {};
  if (!artifact) return fitting[0];
  const names = [...pattern.matchAll(CAPTURE)].map(([, name]) => name);
  const matcher = matcherOf(pattern);
  for (const directory of artifact.directories) {
    const captures = matcher.exec(directory)?.slice(1);
    if (!captures) continue;
    const fill = (text: string): string =>
      text.replace(CAPTURE, (whole, name) => captures[names.indexOf(name)] ?? whole);
    const entry = fitting.find((each) => fill(textAt(each, "name")).toLowerCase() === request.ref.name);
    if (entry)
      return {
        copy: listAt(entry, "copy").map((copy) => ({
          ...fieldsAt(copy),
          from: fill(textAt(copy, "from")),
          to: fill(textAt(copy, "to")),
        })),
      };
  }
  return undefined;
}

/** A copy's `from`, which is `@alias/path`. */
const ORIGIN = /^@([^/]+)\/?(.*)$/;

const nothingToCopy = (generator: KubeObject, copy: unknown): string =>
  `${idOf(generator)} finds nothing to copy at ${textAt(copy, "from")}`;

async function assembled(generator: KubeObject, artifact: unknown, request: SourceRequest): Promise<Source> {
  const files = new Map<string, TreeFile>();
  const opaque = new Map<string, Opaque>();
  for (const copy of listAt(artifact, "copy")) {
    const [, alias, from = ""] = ORIGIN.exec(textAt(copy, "from")) ?? [];
    const source = await sourceAt(generator, alias, request);
    const to = cleanPath(targetOfCopy(copy));
    if (!source.artifact) {
      if (source.problem.state === "broken") return source;
      opaque.set(to, { blindSpot: blindSpotOf(source), revision: JSON.stringify([copy, source.revision]) });
      continue;
    }
    const landed = destinations(copy, from, source.artifact, directoriesOf(files.keys()));
    if (!landed) return failingSource(nothingToCopy(generator, copy));
    // We do not unpack archives or merge YAML, so what those strategies write is marked as impossible to see.
    const strategy = textAt(copy, "strategy");
    for (const [path, file] of landed) {
      const place = strategy === "Merge" ? path : to;
      const revision = `${opaque.get(place)?.revision} ${files.get(path)?.id} ${file.id}`;
      if (strategy === "Extract" || (strategy === "Merge" && files.has(path)))
        opaque.set(place, { blindSpot: { reason: `${idOf(generator)} uses the ${strategy} strategy` }, revision });
      files.set(path, file);
    }
  }
  return { artifact: artifactOf(files, { ignoreFiles: false, opaque }) };
}

const copying = new WeakMap<Artifact, Map<string, boolean>>();

/**
 * source-watcher makes a generator's artifacts in order, and stops at the first that fails. So if an earlier one has
 * nothing to copy, this one keeps its old content.
 */
async function failureBefore(
  generator: KubeObject,
  artifact: unknown,
  request: SourceRequest,
): Promise<string | undefined> {
  const entries = listAt(specOf(generator), "artifacts");
  for (const copy of entries.slice(0, Math.max(entries.indexOf(artifact), 0)).flatMap((each) => listAt(each, "copy"))) {
    const [, alias, from = ""] = ORIGIN.exec(textAt(copy, "from")) ?? [];
    const { artifact: source } = await sourceAt(generator, alias, request);
    const copies = (files: Artifact): boolean =>
      cached(
        cached(copying, files, () => new Map()),
        JSON.stringify(copy),
        () => destinations(copy, from, files, new Set()) !== undefined,
      );
    if (source && !copies(source)) return nothingToCopy(generator, copy);
  }
  return undefined;
}

export const generatedArtifact: Provider = async (request) => {
  const { ref, context } = request;
  for (const generator of context.list({
    group: GENERATOR_GROUP,
    kind: "ArtifactGenerator",
    namespace: ref.namespace,
  })) {
    const artifact = await entryFor(generator, request);
    if (!artifact) continue;
    const source = await assembled(context.find(generator) ?? generator, artifact, request);
    return { ...source, stuck: await failureBefore(generator, artifact, request) };
  }
  return undefined;
};
