// Roots that Terraform, OpenTofu, Bicep or a command makes. Their files are read as text, for the paths alone.

import { difference, intersection, maxBy, uniq, uniqBy } from "es-toolkit";
import { groupBy } from "../../model/collections.ts";
import type { KubeObject } from "../../model/objects.ts";
import { directoriesMatching, isWithin, parentOf } from "../../model/paths.ts";
import { directoriesIn, isLoaded, loadFiles, mayHold, type Tree, textOf } from "../../system/git/trees.ts";
import { inputsOf } from "../kustomize/inputs.ts";
import { artifactOfTree } from "../sources/tree-source.ts";
import { attribute, blocksAfter, pathsOf } from "./expressions.ts";
import { namedBy } from "./reach.ts";
import { clusterAt, type Root, rootObject, type Search } from "./root.ts";

/** A Kustomization that something makes. */
interface Sighting {
  readonly file: string;
  /** Its path, or one for each cluster that it is made in. */
  readonly paths: readonly string[];
  readonly name?: string;
  readonly prune: boolean;
  readonly dependsOn?: readonly string[];
}

/** Kustomizations that are made together. Configurations with the same target share a cluster. */
interface Configuration {
  readonly target?: string;
  readonly sightings: readonly Sighting[];
}

type Placed = Sighting & { readonly directory: string };

const PROVISIONING = /\.(tf|tofu|tfvars|tfvars\.json|bicep|bicepparam)$|(?<!\.lock)\.hcl$/;
const SCRIPTS = /(^|\/)(makefile|justfile|readme\.md|taskfile\.ya?ml)$|\.(sh|ps1|azcli)$/i;
const COMMAND = /\bflux (?:bootstrap|create kustomization) .*|\bk8s-configuration flux .*/g;

const dependenciesIn = (text: string): string[] =>
  /\bdepends_?on"?\s*[:=]\s*(\[[^\]]*\]|\S+)/i.exec(text)?.[1]?.match(/[\w-]+/g) ?? [];

function configurationsIn(file: string, text: string, resolve: (expression?: string) => string[]): Configuration[] {
  const bootstraps = [
    ...blocksAfter(text, /"flux_(?:bootstrap_git|sync)"\s+"[^"]*"\s*\{|\bsync\s*=\s*\{/g).map(({ body }) =>
      attribute(body, "path|target_path"),
    ),
    ...[...text.matchAll(/"instance\.sync\.path"/g)].map(({ index }) =>
      attribute(text.slice(index, index + 300), "value"),
    ),
  ];
  // Azure's extension makes a Kustomization of each entry, and prunes only where it is told to.
  const azure = text.split(/^(?=[ \t]*(?:resource|module)\s+["\w])/m).map((resource) => {
    const entries = [
      ...blocksAfter(resource, /\bkustomizations\s*\{/g),
      ...blocksAfter(resource, /\bkustomizations\s*[:=]\s*\{/g).flatMap(({ body }) =>
        blocksAfter(body, /([\w-]+)["']?\s*[:=]\s*\{/g),
      ),
    ];
    const cluster = attribute(resource, "cluster_id|parent_id") ?? /\bscope: *(\w+)\s/.exec(resource)?.[1];
    return {
      target:
        cluster && !cluster.startsWith("each.")
          ? `${file.endsWith(".bicep") ? file : parentOf(file)} ${cluster}`
          : undefined,
      sightings: entries.map(({ label, body }) => ({
        file,
        paths: resolve(attribute(body, "path")),
        name: label ?? /^"([\w-]+)"$/.exec(attribute(body, "name") ?? "")?.[1],
        prune: (attribute(body, "prune|garbage_collection_enabled") ?? "false") !== "false",
        dependsOn: dependenciesIn(body),
      })),
    };
  });
  return [...bootstraps.map((path) => ({ sightings: [{ file, paths: resolve(path), prune: true }] })), ...azure];
}

async function textsOf(tree: Tree, names: RegExp): Promise<Map<string, string>> {
  const files = [...tree.files.values()].filter(({ path, type }) => type === "file" && names.test(path));
  await loadFiles(files);
  return new Map(files.filter(isLoaded).map((file) => [file.path, textOf(file).replace(/^[ \t]*(#|\/\/).*/gm, "")]));
}

/** The directories that a path matches. `./` or `${path}` could belong to any repository, so those match none. */
const directoriesAt = (path: string, tree: Tree): string[] =>
  /\w/.test(path.replace(/\$\{[^}]*\}/g, "")) ? directoriesMatching(path, directoriesIn(tree)) : [];

/**
 * Merges the configurations that target one cluster. If a Kustomization's name repeats among them, they cannot be for
 * the same cluster, and stay apart.
 */
const byTarget = (configurations: readonly Configuration[]): (readonly Sighting[])[] =>
  [...groupBy(configurations, (each) => each.target ?? `${configurations.indexOf(each)}`).values()].flatMap((group) => {
    const all = group.flatMap(({ sightings }) => sightings);
    return uniqBy(all, ({ name }) => name).length === all.length ? [all] : group.map(({ sightings }) => sightings);
  });

/** Where paths vary, there is a cluster for each value: `apps/prod` goes with `infra/prod`. */
function clustersAmong(entries: readonly (readonly Placed[])[]): Placed[][] {
  const marksOf = (one: Placed, entry: readonly Placed[]): string[] =>
    difference(one.directory.split(/\W/), entry.find((other) => other !== one)?.directory.split(/\W/) ?? []);
  const widest = maxBy(entries, ({ length }) => length) ?? [];
  const clusters = widest.map((lead) =>
    entries.flatMap((entry) => {
      if (entry === widest) return [lead];
      const shared = (one: Placed): number => intersection(marksOf(one, entry), marksOf(lead, widest)).length;
      return (
        maxBy(
          entry.filter((one) => entry.length === 1 || shared(one) > 0),
          shared,
        ) ?? []
      );
    }),
  );
  return [...clusters, ...difference(entries.flat(), clusters.flat()).map((one) => [one])];
}

const kustomizationOf = ({ directory, name, prune, dependsOn = [] }: Placed, isPeer: boolean): KubeObject =>
  rootObject(
    directory,
    {
      prune,
      sourceRef: { kind: "GitRepository", name: "flux-system" },
      ...(dependsOn.length > 0 && { dependsOn: dependsOn.map((each) => ({ name: each })) }),
    },
    name ?? (isPeer ? directory.toLowerCase().replace(/\W/g, "-") : undefined),
  );

function rootsAt({ tree, known }: Search, configurations: readonly Configuration[]): Root[] {
  const placesOf = ({ paths }: Sighting): string[] => uniq(paths.flatMap((path) => directoriesAt(path, tree)));
  const found = uniq(configurations.flatMap(({ sightings }) => sightings.flatMap(placesOf))).map((directory) => {
    const { manifests, directories } = inputsOf(artifactOfTree(tree), directory);
    return { directory, manifests, reaches: [...directories, ...namedBy(manifests, tree)] };
  });
  const isPartOfAnother = (directory: string): boolean =>
    known.some(({ cluster }) => isWithin(directory, cluster)) ||
    found.some((other) => other.directory !== directory && other.reaches.includes(directory));
  const tops = found
    .filter(
      ({ directory, manifests }) =>
        manifests.some((file) => mayHold(file, "apiVersion")) && !isPartOfAnother(directory),
    )
    .map(({ directory }) => directory);

  const pruning = (cluster: readonly Placed[]): number => cluster.filter(({ prune }) => prune).length;
  const clusters = uniqBy(
    byTarget(configurations)
      .flatMap((sightings) =>
        clustersAmong(
          sightings.map((each) => intersection(placesOf(each), tops).map((directory) => ({ ...each, directory }))),
        ),
      )
      .sort((a, b) => pruning(b) - pruning(a)),
    (cluster) =>
      cluster
        .map(({ directory }) => directory)
        .sort()
        .join(),
  ).sort((a, b) => a.length - b.length);

  // A cluster is named for its first directory that no other has, or else for the first that names no other.
  const names = new Set<string>();
  return clusters.flatMap((cluster): Root[] => {
    const isOwn = ({ directory }: Placed): boolean =>
      clusters.every((other) => other === cluster || other.every((each) => each.directory !== directory));
    const lead = cluster.find(isOwn) ?? cluster.find(({ directory }) => !names.has(directory));
    if (!lead) return [];
    names.add(lead.directory);
    return [
      {
        cluster: clusterAt(lead.directory),
        object: kustomizationOf(lead, false),
        peers: cluster.filter((each) => each !== lead).map((each) => kustomizationOf(each, true)),
        inferred: `${lead.file} points Flux at ${["it", ...cluster.flatMap((each) => (each === lead ? [] : each.directory))].join(" and ")}`,
      },
    ];
  });
}

export async function provisionedRoots(search: Search): Promise<Root[]> {
  const texts = await textsOf(search.tree, PROVISIONING);
  const code = { texts, leadsHere: (path: string) => directoriesAt(path, search.tree).length > 0 };
  const configurations = [...texts].flatMap(([file, text]) =>
    /flux/i.test(text) ? configurationsIn(file, text, (path) => (path ? pathsOf(path, file, code) : [])) : [],
  );
  return rootsAt(search, configurations);
}

function commanded(file: string, command: string): Configuration {
  const isAzure = command.startsWith("k8s");
  const [cluster, group] = ["-c|--cluster-name", "-g|--resource-group"].map(
    (flag) => new RegExp(String.raw`\s(?:${flag})[= ]+(\S+)`).exec(command)?.[1],
  );
  const sightings = (isAzure ? command.split(/\s(?:--kustomization|-k)\s/) : [command]).flatMap((part) => {
    const path = /\bpath[= ]["']?([^\s"']+)/.exec(part)?.[1]?.replace(/\$(\w+)/g, "$${$1}");
    const name = /(?:(?<!-)\bname=|create kustomization +|--kustomization-name[= ]+)([\w-]+)/.exec(part)?.[1];
    const prune = /bootstrap|prune(?![= ]false)/.test(part);
    return path ? [{ file, paths: [path], name, prune, dependsOn: dependenciesIn(part) }] : [];
  });
  return { target: isAzure && cluster ? `${file} ${group} ${cluster}` : undefined, sightings };
}

/** The last resort: a command in a script or a README that makes a Kustomization. */
export async function commandedRoots(search: Search): Promise<Root[]> {
  const texts = search.known.length === 0 ? await textsOf(search.tree, SCRIPTS) : [];
  const configurations = [...texts].flatMap(([file, text]) =>
    [...text.replace(/[\\`]\r?\n/g, " ").matchAll(COMMAND)].map(([command]) => commanded(file, command)),
  );
  return rootsAt(search, configurations);
}
