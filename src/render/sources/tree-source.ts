// Makes a source's artifact from a Git tree, applying `sparseCheckout`, `include` and `ignore`.

import { cached } from "../../model/collections.ts";
import { type Fields, listAt, textAt, textsAt } from "../../model/fields.ts";
import { idOf } from "../../model/objects.ts";
import { childOf, cleanPath } from "../../model/paths.ts";
import type { Tree } from "../../system/git/trees.ts";
import { type Artifact, artifactOf, filesBelow, type Opaque } from "./artifact.ts";
import { blindSpotOf, failingSource, type Source, type SourceRequest } from "./source.ts";

const artifacts = new WeakMap<Tree, Map<string, Artifact>>();

/** What a source with this spec serves of a directory of the tree. */
export function artifactOfTree(tree: Tree, directory = "", spec: Fields = {}, included: Included[] = []): Artifact {
  // go-git treats a sparseCheckout entry as a plain prefix, so `apps` keeps `apps-data` too, and `apps/` does not.
  const sparse = textsAt(spec, "sparseCheckout").map((path) => path.replace(/^\.\//, ""));
  const ignore = textAt(spec, "ignore");
  const make = (): Artifact => {
    const all = [...filesBelow(tree.files, directory)];
    const files = new Map(all.filter(([path]) => sparse.length === 0 || sparse.some((kept) => path.startsWith(kept))));
    const submodules = [...files].filter(([, { type }]) => type === "submodule" && spec.recurseSubmodules === true);
    const opaque = new Map<string, Opaque>();
    for (const [path, { id }] of submodules)
      opaque.set(path, { blindSpot: { reason: `${path} is a submodule`, obstacle: "submodule" }, revision: id });
    for (const { source, from, to } of included) {
      if (!source.artifact)
        opaque.set(to, { blindSpot: blindSpotOf(source), revision: JSON.stringify(source.revision) });
      else for (const [path, file] of filesBelow(source.artifact.files, from)) files.set(childOf(to, path), file);
    }
    return artifactOf(files, { ignore, ignoreFiles: true, opaque });
  };
  if (included.length > 0) return make();
  const ofTree = cached(artifacts, tree, () => new Map<string, Artifact>());
  return cached(ofTree, JSON.stringify([directory, sparse, ignore, spec.recurseSubmodules === true]), make);
}

interface Included {
  readonly source: Source;
  readonly from: string;
  readonly to: string;
}

export async function includedBy({ ref, spec, other }: SourceRequest): Promise<Included[]> {
  const included: Included[] = [];
  for (const include of listAt(spec, "include")) {
    const name = textAt(include, "repository", "name");
    const [from, to] = [cleanPath(textAt(include, "fromPath")), cleanPath(textAt(include, "toPath") || name)];
    included.push({ source: await other({ ...ref, name }), from, to });
  }
  return included;
}

/** The source as it serves a directory of this tree, with what it includes from others. */
export async function served(tree: Tree, directory: string, request: SourceRequest): Promise<Source> {
  const { ref, spec } = request;
  const included = await includedBy(request);
  const artifact = artifactOfTree(tree, directory, spec, included);
  const absent = textsAt(spec, "sparseCheckout")
    .map(cleanPath)
    .find((path) => !artifact.directories.has(path) && !artifact.files.has(path));
  return absent ? failingSource(`${idOf(ref)} has ${absent} in its sparseCheckout, which is not there`) : { artifact };
}
