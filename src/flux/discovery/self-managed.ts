import { type Tree, type TreeFile, textOf } from "../../git/trees.ts";
import { mergeFields, textAt } from "../../model/fields.ts";
import { isKustomization, KUSTOMIZE_GROUP, specOf } from "../../model/objects.ts";
import { cleanPath, isWithin } from "../../model/paths.ts";
import { type Inputs, inputsOf } from "../build/inputs.ts";
import { fileDeclaresOwners } from "../build/search.ts";
import { artifactOfTree } from "../sources/resolve.ts";
import {
  clusterAt,
  type Declaration,
  declarationsIn,
  directoriesMatching,
  filesWith,
  type Root,
  rootObject,
} from "./root.ts";

interface Reading extends Declaration {
  readonly directory: string;
  readonly inputs: Inputs;
}

const pathOf = ({ object }: Declaration): string => textAt(specOf(object), "path");

const kustomizationsIn = (files: readonly TreeFile[]): Declaration[] =>
  files
    .flatMap(declarationsIn)
    .filter(({ object }) => isKustomization(object) && (specOf(object).sourceRef || specOf(object).path));

/** Saves parsing most files: a likely root is named flux-system, or lies within its own path. */
function mayHoldRoot(file: TreeFile): boolean {
  const text = textOf(file);
  const paths = [...text.matchAll(/\bpath["']?:\s*["']?([^\s"',}]*)/g)].map(([, path = ""]) => path);
  return (
    /\bname["']?:\s*(&\S+\s+)?["']?flux-system/.test(text.replace(/sourceRef["']?:[\s\S]*?\bname["']?:\s*\S+/g, "")) ||
    paths.length === 0 ||
    paths.some((path) => /^[&*>|]/.test(path) || isWithin(cleanPath(path), file.path))
  );
}

/** Overlays patch the root, so its documents are merged for a first guess at its spec. */
function guess({ object, directory, inputs }: Reading): Root {
  const specs = inputs.manifests
    .filter(fileDeclaresOwners)
    .flatMap(declarationsIn)
    .filter((each) => isKustomization(each.object) && each.object.name === object.name)
    .map((each) => specOf(each.object));
  const spec = specs.reduce(mergeFields, {});
  return {
    cluster: clusterAt(directory),
    object: rootObject(directory, spec, object.name, object.namespace || undefined),
  };
}

/** Kustomizations whose own build declares them, and that nothing else declares. `known` are the other roots. */
export function selfManagedRoots(tree: Tree, known: readonly Root[]): Root[] {
  // Following every path is slow, so beside other roots only the likely ones are followed.
  const files = filesWith(tree, `${KUSTOMIZE_GROUP}/v1`);
  const likely = kustomizationsIn(known.length === 0 ? files : files.filter(mayHoldRoot)).filter(
    (each) => known.length === 0 || each.object.name === "flux-system" || isWithin(cleanPath(pathOf(each)), each.file),
  );
  const isKnown = (path: string): boolean => known.some(({ cluster }) => cluster === clusterAt(path));
  if (likely.every((each) => isKnown(pathOf(each)))) return [];

  const artifact = artifactOfTree(tree);
  const readings = (declarations: readonly Declaration[]): Reading[] =>
    declarations.flatMap((declaration) =>
      directoriesMatching(pathOf(declaration), artifact.directories).map((directory) => ({
        ...declaration,
        directory,
        inputs: inputsOf(artifact, directory),
      })),
    );
  const declares = ({ inputs }: Pick<Reading, "inputs">, file: string): boolean =>
    inputs.manifests.some(({ path }) => path === file);

  const candidates = readings(
    likely.filter((each) => pathOf(each) !== "" || each.object.name === "flux-system"),
  ).filter((each) => declares(each, each.file) && !isKnown(each.directory));
  if (candidates.length === 0) return [];

  const others = readings(kustomizationsIn(files).filter((each) => pathOf(each) !== ""));
  const roots = known.map(({ cluster }) => ({ inputs: inputsOf(artifact, cleanPath(cluster)) }));
  const isChild = ({ file, object }: Reading): boolean =>
    object.name !== "flux-system" &&
    [...roots, ...others.filter((other) => other.object.name !== object.name)].some((parent) => declares(parent, file));
  const tops = candidates.filter((each) => !isChild(each));
  const isSharedBase = ({ directory }: Reading): boolean =>
    tops.some((other) => other.directory !== directory && other.inputs.directories.includes(directory));
  return tops.filter((each) => !isSharedBase(each)).map(guess);
}
