import { at, type Fields, listAt, textAt } from "../../model/fields.ts";
import {
  idOf,
  isKustomization,
  KUSTOMIZE_GROUP,
  type KubeObject,
  type ObjectRef,
  objectOf,
  specOf,
} from "../../model/objects.ts";
import { sourceRefOf } from "../../model/owners.ts";
import { cleanPath, parentOf, resolvePath } from "../../model/paths.ts";
import { type Declaration, declarationsIn, documentsOf } from "../../system/git/manifests.ts";
import { isLoaded, type Tree, type TreeFile, textOf } from "../../system/git/trees.ts";
import { declaredSource } from "../sources/declared.ts";
import { isNamesake } from "../sources/published.ts";

/** Where a cluster's tree of owners starts. */
export interface Root {
  /** The directory that the cluster is bootstrapped to, which is also its name. */
  readonly cluster: string;
  /**
   * A first guess at the root Kustomization. If its build contains its own manifest, that manifest replaces the guess.
   */
  readonly object: KubeObject;
  /**
   * The root with the patches that target every Kustomization applied. If this guess is right, it saves a second build.
   */
  readonly likely?: KubeObject;
  readonly source?: KubeObject;
  /** The other Kustomizations that Azure's Flux extension makes in the same cluster. No owner declares them. */
  readonly peers?: readonly KubeObject[];
  /** The user named the directory, and nothing in Git says that it is a root. */
  readonly guessed?: boolean;
  /** The FluxInstance that generates the root. */
  readonly instance?: Declaration;
  /** Why it is taken to be a root, where Git does not declare one. */
  readonly inferred?: string;
  /** For a root that was read from the cluster: the sources through which it reads, by address. */
  readonly live?: ReadonlyMap<string, KubeObject>;
  /** The root is our stand-in for somebody who runs `kubectl apply`. The cluster has no such Kustomization. */
  readonly byHand?: boolean;
}

/** What each detector in discover.ts is given to look for roots. */
export interface Search {
  readonly tree: Tree;
  /** What earlier detectors found. */
  readonly known: readonly Root[];
  readonly seconds: number;
  /** `Kind/namespace/name` of a source, to the directory that holds its content. */
  readonly sources: Readonly<Record<string, string>>;
  readonly variablesOf: (cluster: string) => Readonly<Record<string, string>>;
}

/** The directory of this repository at which a source's paths start. */
export const topOf = ({ sources }: Pick<Search, "sources">, source: ObjectRef): string =>
  resolvePath("", sources[idOf(source)] ?? "") ?? "";

export const clusterAt = (path: string): string => cleanPath(path) || ".";

/** The directories that a root and its peers build. */
export const directoriesOfRoot = ({ cluster, peers = [] }: Root): string[] => [
  cluster,
  ...peers.map((peer) => cleanPath(textAt(specOf(peer), "path"))),
];

/** The root Kustomization that `flux bootstrap` makes. Fields in `spec` replace its defaults. */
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

export const kustomizationsIn = (files: readonly TreeFile[]): Declaration[] =>
  files
    .flatMap(declarationsIn)
    .filter(({ object }) => isKustomization(object) && (specOf(object).sourceRef || specOf(object).path));

/** The source that a Kustomization reads, as some file declares it. */
export const sourceOf = (tree: Tree, kustomization: KubeObject): KubeObject | undefined =>
  declaredSource(tree, sourceRefOf({ ...kustomization, namespace: kustomization.namespace || "flux-system" }));

/**
 * Whether the Kustomization builds the top directory of some other source. `path: ./` exists in every repository, so
 * only the source can tell whether it means this one.
 */
export function isTopOfAnother(tree: Tree, kustomization: KubeObject): boolean {
  if (cleanPath(textAt(specOf(kustomization), "path")) !== "") return false;
  const { kind, name } = sourceRefOf(kustomization);
  if (kind !== "GitRepository") return kind !== "";
  if (name === "flux-system") return false;
  const url = textAt(sourceOf(tree, kustomization)?.body, "spec", "url");
  return url !== "" && tree.reader.repository.urls.length > 0 && !isNamesake(tree, url);
}
