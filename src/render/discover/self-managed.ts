// Finds roots that apply their own manifest, where there is no gotk-sync.yaml to go by.

import { type Fields, fieldsAt, mergeFields, textAt } from "../../model/fields.ts";
import { isKustomization, KUSTOMIZE_GROUP, type KubeObject, specOf } from "../../model/objects.ts";
import { cleanPath, directoriesMatching, isKustomizationFile, isWithin } from "../../model/paths.ts";
import { expanded } from "../../model/placeholders.ts";
import { peekDocuments } from "../../model/yaml.ts";
import { type Declaration, declarationsIn, filesWith } from "../../system/git/manifests.ts";
import { type Tree, type TreeFile, textOf } from "../../system/git/trees.ts";
import { type Inputs, inputsOf } from "../kustomize/inputs.ts";
import { artifactOfTree } from "../sources/tree-source.ts";
import { clusterAt, isTopOfAnother, kustomizationsIn, patchesIn, type Root, rootObject, type Search } from "./root.ts";

/** A Kustomization, with a directory that its path can mean, and the files that a build of that directory reads. */
interface Reading extends Declaration {
  readonly directory: string;
  readonly inputs: Inputs;
}

const pathOf = ({ object }: Declaration): string => textAt(specOf(object), "path");

/**
 * A quick test on the text, which saves parsing most files. A likely root is named flux-system, or its file lies within
 * its own `spec.path`. A path that the text does not show, such as a YAML alias, passes too.
 */
function mayHoldRoot(file: TreeFile): boolean {
  const text = textOf(file);
  const paths = [...text.matchAll(/\bpath["']?:\s*["']?([^\s"',}]*)/g)].map(([, path = ""]) => path);
  const withoutSourceNames = text.replace(/sourceRef["']?:[\s\S]*?\bname["']?:\s*\S+/g, "");
  return (
    /\bname["']?:\s*(&\S+\s+)?["']?flux-system/.test(withoutSourceNames) ||
    paths.length === 0 ||
    paths.some((path) => /^[&*>|]/.test(path) || isWithin(cleanPath(path), file.path))
  );
}

/** The specs that patches give to every Kustomization of a build, and so to a root among them. */
const defaultsIn = (tree: Tree, { manifests }: Inputs): Fields[] =>
  manifests
    .filter(({ path }) => isKustomizationFile(path))
    .flatMap((file) =>
      patchesIn(tree, file)
        .filter(({ target }) => textAt(target, "kind") === "Kustomization" && !textAt(target, "name"))
        .map(({ patch }) => fieldsAt(peekDocuments(patch, file.path)[0], "spec")),
    );

const substituted = (spec: Fields, values: Fields): Fields =>
  JSON.parse(JSON.stringify(spec), (_, value) => (typeof value === "string" ? expanded(value, values) : value));

/** A first guess at the root, without a build. Overlays may patch it, so every document with its name is merged in. */
function guessRoot(tree: Tree, { object, directory, inputs }: Reading): Root {
  const specs = inputs.manifests
    .filter((file) => tree.reader.holds(file, `${KUSTOMIZE_GROUP}/v1`))
    .flatMap(declarationsIn)
    .filter((each) => isKustomization(each.object) && each.object.name === object.name)
    .map((each) => specOf(each.object));
  const spec = specs.reduce(mergeFields, {});
  const defaults = defaultsIn(tree, inputs);
  const patched = specs.toSpliced(1, 0, ...defaults).reduce(mergeFields, {});
  const rootWith = (fields: Fields): KubeObject =>
    rootObject(directory, fields, object.name, object.namespace || undefined);
  return {
    cluster: clusterAt(directory),
    object: rootWith(spec),
    likely: defaults.length > 0 ? rootWith(substituted(patched, fieldsAt(spec, "postBuild", "substitute"))) : undefined,
  };
}

/** Kustomizations whose own build declares them, and that nothing else declares. */
export function selfManagedRoots({ tree, known }: Search): Root[] {
  // Listing the files of every Kustomization's build is slow. Once some root is known, look only at the likely ones.
  const files = filesWith(tree, `${KUSTOMIZE_GROUP}/v1`);
  const likely = kustomizationsIn(known.length === 0 ? files : files.filter(mayHoldRoot)).filter(
    (each) => known.length === 0 || each.object.name === "flux-system" || isWithin(cleanPath(pathOf(each)), each.file),
  );
  const isKnown = (path: string): boolean => known.some(({ cluster }) => cluster === clusterAt(path));
  if (likely.every((each) => isKnown(pathOf(each)))) return [];

  const artifact = artifactOfTree(tree);
  const readings = (declarations: readonly Declaration[]): Reading[] =>
    declarations
      .filter(({ object }) => !isTopOfAnother(tree, object))
      .flatMap((declaration) =>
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
  // A directory that another root's build includes, such as `clusters/base`, is no cluster of its own.
  const isSharedBase = ({ directory }: Reading): boolean =>
    tops.some((other) => other.directory !== directory && other.inputs.directories.includes(directory));
  return tops.filter((each) => !isSharedBase(each)).map((each) => guessRoot(tree, each));
}
