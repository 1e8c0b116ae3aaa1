// Guesses which directory of this repository a source serves, when the policy does not map it.

import { uniq } from "es-toolkit";
import { at, textAt } from "../../model/fields.ts";
import { idOf, keyOf } from "../../model/objects.ts";
import { topsWith } from "../../model/paths.ts";
import { directoriesIn, type Tree } from "../../system/git/trees.ts";
import { isNamesake, publishedFrom } from "./published.ts";
import { takesArtifact } from "./pushed-tag.ts";
import { failingSource, type Inference, type Provider, type SourceRequest } from "./source.ts";
import { served } from "./tree-source.ts";

type Guess = Omit<Inference, "source">;

const PINNED_TAG = /\d+\.\d+\.\d+|[0-9a-f]{7,}$/;

async function fromScripts({ ref, spec }: SourceRequest, trees: readonly Tree[]): Promise<Guess | undefined> {
  for (const tree of ref.kind === "OCIRepository" ? trees : []) {
    const found = await publishedFrom(tree, spec);
    if (found) return { directory: found.directory, evidence: `${found.file} pushes it` };
  }
  return undefined;
}

/**
 * Guesses the directory from the path that an owner reads. A path like `apps` could be in anyone's artifact, so more
 * evidence is needed, such as a URL that ends in this repository's name.
 */
function fromPath(
  { ref, object, spec, path = "" }: SourceRequest,
  trees: readonly Tree[],
  isRoot: boolean,
): Guess | undefined {
  const isGit = ref.kind === "GitRepository";
  for (const tree of trees.toReversed()) {
    const isNamed = isRoot || isNamesake(tree, textAt(spec, "url"));
    const withoutPath = isNamed && !isRoot ? [""] : [];
    const [directory, other] = path ? topsWith(path, directoriesIn(tree)) : withoutPath;
    // A GitRepository that Git declares has a URL, and that URL was already found to be another repository's.
    const isLikely = isGit ? !object && directory === "" : isNamed || (object && path.includes("/"));
    if (directory !== undefined && other === undefined && isLikely)
      return { directory, evidence: path ? `only that directory has ${path}` : "it has this repository's name" };
  }
  return undefined;
}

/** Serves a source from a directory of this repository, if a script or a path suggests that it is made from that. */
export const inferredSource: Provider = async (request) => {
  const { ref, spec, context } = request;
  if (!["OCIRepository", "Bucket", "GitRepository"].includes(ref.kind)) return undefined;
  const isRoot = keyOf(ref) === keyOf(context.rootSource());
  const isPinned = at(spec, "ref", "digest") !== undefined || PINNED_TAG.test(textAt(spec, "ref", "tag"));
  // A merge does not change an artifact that is pinned to a digest or a version, so leave that to be fetched.
  if (isPinned && !isRoot) return undefined;
  const { platform } = context.settings;
  const tree = (isRoot && platform) || context.tree;
  const trees = tree === platform ? [tree] : uniq([tree, context.baseTree()]);
  const guess = (await fromScripts(request, trees)) ?? fromPath(request, trees, isRoot);
  if (!guess) return undefined;

  const inferred = { source: idOf(ref), ...guess, directory: guess.directory || "." };
  if (!directoriesIn(tree).has(guess.directory))
    return { ...failingSource(`${idOf(ref)} is made from ${guess.directory}, which is not there`), inferred };
  const lags = (isPinned || at(spec, "ref", "semver") !== undefined) && !takesArtifact(spec, context.settings.tag);
  const version = lags ? `${idOf(ref)} follows a version` : undefined;
  return { ...(await served(tree, guess.directory, request)), inferred, version };
};

export const describeInference = ({ source, directory, evidence }: Inference): string =>
  `${source} is taken to be ${directory === "." ? "this repository" : `the directory ${directory}`}, since ${evidence}.`;
