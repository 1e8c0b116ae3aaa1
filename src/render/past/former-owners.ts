// The owners that left Git, and that would read a change if they still ran. They are found by parsing every past manifest.

import { memoize, once, uniq } from "es-toolkit";
import { at, listAt, textAt, textsAt } from "../../model/fields.ts";
import { idOf, isHelmRelease, type KubeObject, type ObjectRef, specOf } from "../../model/objects.ts";
import { baseNameOf, childOf, cleanPath, directoriesOf, isIgnoreFile } from "../../model/paths.ts";
import { isUrlOf } from "../../system/git/repository.ts";
import type { Tree, TreeFile } from "../../system/git/trees.ts";
import { placesOf } from "../discover/reach.ts";
import { inputsOf } from "../kustomize/inputs.ts";
import { artifactOfTree } from "../sources/tree-source.ts";
import { type Departure, departuresOf, type Past } from "./departures.ts";
import { objectsWith } from "./documents.ts";
import { contentsOf } from "./links.ts";

/** What a change edits, other than by adding to it. */
export interface Edited {
  readonly trees: readonly Tree[];
  readonly paths: readonly string[];
  /** Values, variables and sources, which an owner reads by their names. */
  readonly objects: readonly ObjectRef[];
}

/** What a cluster has today. */
export interface Present {
  readonly owners: readonly ObjectRef[];
  /** `Kind/name` of the sources that serve this repository. */
  readonly sources: ReadonlySet<string>;
}

const kindAndName = (reference: unknown): string => `${textAt(reference, "kind")}/${textAt(reference, "name")}`;

function namedBy({ body: { spec } }: KubeObject): string[] {
  const sources = [at(spec, "sourceRef"), at(spec, "chartRef"), at(spec, "chart", "spec", "sourceRef")];
  return [...sources, ...listAt(spec, "valuesFrom"), ...listAt(spec, "postBuild", "substituteFrom")].map(kindAndName);
}

/** Gives the owners in a version of a file that would read what the change edits. */
function readersOf(past: Past, { trees, paths, objects }: Edited, present: Present): (file: TreeFile) => KubeObject[] {
  const [base] = trees as [Tree];
  const ours = once(() =>
    past.versions
      .flatMap((file) => objectsWith(file, "GitRepository"))
      .filter(({ body }) => isUrlOf(base.reader.repository, textAt(body, "spec", "url")))
      .map(kindAndName),
  );
  const readsHere = (owner: KubeObject): boolean => {
    const source = kindAndName(specOf(owner).sourceRef);
    return /^\/|^ExternalArtifact|\$\{/.test(source) || present.sources.has(source) || ours().includes(source);
  };
  const readsPaths = memoize((key: string): boolean => {
    const [path = "", ...components] = key.split("\n");
    // A path that starts with a variable can be any.
    if (path.startsWith("${")) return paths.length > 0;
    return trees.some((tree) =>
      placesOf(path, tree).some((place) => {
        const { files } = inputsOf(artifactOfTree(tree), place, components);
        return paths.some((each) => files.has(each) || isIgnoreFile(each));
      }),
    );
  });
  const names = new Set(objects.map(kindAndName));
  const looksUp = (owner: KubeObject): boolean => namedBy(owner).some((each) => names.has(each));
  const reads = (owner: KubeObject): boolean => {
    // With neither, it is a patch of other fields.
    if (!specOf(owner).path && !specOf(owner).sourceRef) return false;
    const path = cleanPath(textAt(specOf(owner), "path"));
    const isEdited = readsPaths([path, ...textsAt(specOf(owner), "components")].join("\n"));
    return (isEdited || (looksUp(owner) && placesOf(path, base).length > 0)) && readsHere(owner);
  };

  const charts = [...directoriesOf(paths)].filter((each) => base.files.has(childOf(each, "Chart.yaml")));
  const words = uniq([...charts.map(baseNameOf), ...objects.map(({ name }) => name)]);
  const readsChart = (release: KubeObject): boolean =>
    charts.includes(cleanPath(textAt(specOf(release), "chart", "spec", "chart")));
  return (file) => [
    ...contentsOf(file).owners.filter(reads),
    ...(words.some((word) => file.reader.holds(file, word)) ? objectsWith(file, "HelmRelease") : []).filter(
      (each) => isHelmRelease(each) && (readsChart(each) || looksUp(each)),
    ),
  ];
}

/** Whether the cluster has the owner today, under every name that the files above it can have given it. */
function isStillThere(owner: KubeObject, { links }: Departure, known: ReadonlySet<string>): boolean {
  const imposed = links.map(({ namespace }) => namespace).filter(Boolean);
  const namespaces =
    imposed.length > 0 ? [...imposed, ...(owner.namespace ? [owner.namespace] : [])] : [owner.namespace];
  return (
    links.every(({ affixes }) => !affixes) && namespaces.every((namespace) => known.has(idOf({ ...owner, namespace })))
  );
}

/** The departures of owners that would read the change, and all files that ever led to such an owner. */
export function formerOwners(past: Past, edited: Edited, present: Present): ReturnType<typeof departuresOf> {
  const readersIn = readersOf(past, edited, present);
  const { departures, chain } = departuresOf(past, (file) =>
    readersIn(file).map((owner) => `${idOf(owner)} ${textAt(specOf(owner), "path")}`),
  );
  const known = new Set(present.owners.map(idOf));
  const isGone = (each: Departure): boolean => readersIn(each.file).some((owner) => !isStillThere(owner, each, known));
  return { departures: departures.filter(isGone), chain };
}
