import { cached } from "../collections.ts";
import { isLoaded, type Tree, type TreeFile, textOf } from "../git/trees.ts";
import { at, type Fields, listAt, textAt } from "../model/fields.ts";
import { idOf, KUSTOMIZE_GROUP, type KubeObject, type ObjectRef, objectOf, objectsOf } from "../model/objects.ts";
import { cleanPath, isYamlFile, parentOf, resolvePath } from "../model/paths.ts";
import { peekDocuments } from "../model/yaml.ts";

/** An object as a file has it, before any build. */
export interface Declaration {
  readonly file: string;
  readonly object: KubeObject;
}

/** Where a cluster's tree of owners starts. */
export interface Root {
  /** The directory that the cluster is bootstrapped to, which is also its name. */
  readonly cluster: string;
  /** A first guess. If the root's build declares the root, that declaration takes over. */
  readonly object: KubeObject;
  /** A bolder guess, which saves a build if it is right. */
  readonly likely?: KubeObject;
  readonly source?: KubeObject;
  /** The user named the directory, and nothing in Git says that it is a root. */
  readonly guessed?: boolean;
  /** The FluxInstance that generates the root. */
  readonly instance?: Declaration;
}

export interface Search {
  readonly tree: Tree;
  /** What earlier detectors found. */
  readonly known: readonly Root[];
  readonly seconds: number;
  /** `Kind/namespace/name` of a source, to the directory that holds its content. */
  readonly sources: Readonly<Record<string, string>>;
}

/** The directory of this repository at which a source's paths start. */
export const topOf = ({ sources }: Pick<Search, "sources">, source: ObjectRef): string =>
  resolvePath("", sources[idOf(source)] ?? "") ?? "";

/** Finds the roots of one way to start Flux. */
export type Detector = (search: Search) => Root[] | Promise<Root[]>;

export const clusterAt = (path: string): string => cleanPath(path) || ".";

/** The root that `flux bootstrap` makes, with any fields that are known better. */
export function rootObject(
  path: string,
  spec: Fields = {},
  name = "flux-system",
  namespace = "flux-system",
): KubeObject {
  return objectOf({
    apiVersion: `${KUSTOMIZE_GROUP}/v1`,
    kind: "Kustomization",
    metadata: { name, namespace },
    spec: {
      interval: "10m",
      prune: true,
      sourceRef: { kind: "GitRepository", name },
      ...spec,
      path: `./${cleanPath(path)}`,
    },
  });
}

const parsed = new Map<string, unknown[]>();

export const documentsOf = (file: TreeFile): unknown[] =>
  cached(parsed, file.id, () => peekDocuments(textOf(file), file.path));

export const declarationsIn = (file: TreeFile): Declaration[] =>
  objectsOf(documentsOf(file)).map((object) => ({ file: file.path, object }));

export interface Patch {
  readonly target: unknown;
  readonly patch: string;
}

/** The patches of a kustomization file, each with its text inline. */
export const patchesIn = (tree: Tree, file: TreeFile): Patch[] =>
  listAt(documentsOf(file)[0], "patches").map((entry) => {
    const named = tree.files.get(resolvePath(parentOf(file.path), textAt(entry, "path")) ?? "");
    return { target: at(entry, "target"), patch: named && isLoaded(named) ? textOf(named) : textAt(entry, "patch") };
  });

/** The YAML files that hold all of these words. Bytes are searched, so that most files are never decoded. */
export const filesWith = (tree: Tree, ...words: string[]): TreeFile[] =>
  [...tree.files.values()].filter(
    (file) => isYamlFile(file.path) && file.type === "file" && words.every((word) => tree.reader.holds(file, word)),
  );

/** The directories that a path can stand for, whatever values its variables take. */
export function directoriesMatching(path: string, directories: ReadonlySet<string>): string[] {
  const clean = cleanPath(path);
  if (!clean.includes("${")) return directories.has(clean) ? [clean] : [];
  const literals = clean.split(/\$\{[^}]*\}/).map((part) => part.replace(/[^\w/-]/g, "\\$&"));
  const pattern = new RegExp(`^${literals.join("[^/]+")}$`);
  return [...directories].filter((directory) => pattern.test(directory));
}
