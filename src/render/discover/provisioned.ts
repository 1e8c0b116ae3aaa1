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

/** A Kustomization that Terraform, Bicep or a command makes, as far as the text of `file` shows it. */
interface Sighting {
  readonly file: string;
  /** Its path, or one for each cluster that it is made in. */
  readonly paths: readonly string[];
  readonly name?: string;
  readonly prune: boolean;
  readonly dependsOn?: readonly string[];
}

/** The Kustomizations that one resource or one command makes. */
interface Configuration {
  /** Identifies the Azure cluster that they are made in, if the text shows it. */
  readonly target?: string;
  readonly sightings: readonly Sighting[];
}

/** A Kustomization with one of the directories that its path can mean. */
type Placed = Sighting & { readonly directory: string };

const PROVISIONING = /\.(tf|tofu|tfvars|tfvars\.json|bicep|bicepparam)$|(?<!\.lock)\.hcl$/;
const SCRIPTS = /(^|\/)(makefile|justfile|readme\.md|taskfile\.ya?ml)$|\.(sh|ps1|azcli)$/i;
const COMMAND = /\bflux (?:bootstrap|create kustomization) .*|\bk8s-configuration flux .*/g;

const dependenciesIn = (text: string): string[] =>
  /\bdepends_?on"?\s*[:=]\s*(\[[^\]]*\]|\S+)/i.exec(text)?.[1]?.match(/[\w-]+/g) ?? [];

/** Gives the paths that an expression of the file can stand for. */
type Resolve = (expression?: string) => string[];

/** The roots that Terraform makes with the Flux provider, or with the `sync` values of the flux-instance chart. */
function bootstrapsIn(file: string, text: string, resolve: Resolve): Configuration[] {
  const blocks = blocksAfter(text, /"flux_(?:bootstrap_git|sync)"\s+"[^"]*"\s*\{|\bsync\s*=\s*\{/g);
  const inBlocks = blocks.map(({ body }) => attribute(body, "path|target_path"));
  // A helm_release has `set { name = "instance.sync.path", value = … }`.
  const inHelmSets = [...text.matchAll(/"instance\.sync\.path"/g)].map(({ index }) =>
    attribute(text.slice(index, index + 300), "value"),
  );
  return [...inBlocks, ...inHelmSets].map((path) => ({ sightings: [{ file, paths: resolve(path), prune: true }] }));
}

/** Azure's Flux extension makes a Kustomization of each entry of `kustomizations`. By default they do not prune. */
function azureConfigurationsIn(file: string, text: string, resolve: Resolve): Configuration[] {
  const module = file.endsWith(".bicep") ? file : parentOf(file);
  return text.split(/^(?=[ \t]*(?:resource|module)\s+["\w])/m).map((resource) => {
    // The entries are either repeated blocks, or one map from name to entry.
    const entries = [
      ...blocksAfter(resource, /\bkustomizations\s*\{/g),
      ...blocksAfter(resource, /\bkustomizations\s*[:=]\s*\{/g).flatMap(({ body }) =>
        blocksAfter(body, /([\w-]+)["']?\s*[:=]\s*\{/g),
      ),
    ];
    const cluster = attribute(resource, "cluster_id|parent_id") ?? /\bscope: *(\w+)\s/.exec(resource)?.[1];
    return {
      // Under for_each, `each.value.id` is a different cluster each time.
      target: cluster && !cluster.startsWith("each.") ? `${module} ${cluster}` : undefined,
      sightings: entries.map(({ label, body }) => ({
        file,
        paths: resolve(attribute(body, "path")),
        name: label ?? /^"([\w-]+)"$/.exec(attribute(body, "name") ?? "")?.[1],
        prune: (attribute(body, "prune|garbage_collection_enabled") ?? "false") !== "false",
        dependsOn: dependenciesIn(body),
      })),
    };
  });
}

/** The text of each file whose path matches, without its comment lines. */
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

/** The words of a directory's path that tell it from the Kustomization's other directories: `prod` in `apps/prod`. */
function distinctWords(one: Placed, alternatives: readonly Placed[]): string[] {
  const other = alternatives.find((each) => each !== one);
  return difference(one.directory.split(/\W/), other?.directory.split(/\W/) ?? []);
}

/**
 * Sorts Kustomizations into clusters. Each comes as the list of directories that its path can mean. With the paths
 * `apps/${env}` and `infra/${env}` there is a cluster for each value, in which `apps/prod` goes with `infra/prod`. A
 * Kustomization with just one directory is in every cluster.
 */
function clustersAmong(kustomizations: readonly (readonly Placed[])[]): Placed[][] {
  const mostVaried = maxBy(kustomizations, ({ length }) => length) ?? [];
  const clusters = mostVaried.map((lead) =>
    kustomizations.flatMap((alternatives) => {
      if (alternatives === mostVaried) return [lead];
      const sharedWords = (one: Placed): number =>
        intersection(distinctWords(one, alternatives), distinctWords(lead, mostVaried)).length;
      const fitting = alternatives.filter((one) => alternatives.length === 1 || sharedWords(one) > 0);
      return maxBy(fitting, sharedWords) ?? [];
    }),
  );
  const unmatched = difference(kustomizations.flat(), clusters.flat());
  return [...clusters, ...unmatched.map((one) => [one])];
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
  // A directory is no root if it holds a known root, or if another of these directories leads to it.
  const isPartOfAnother = (directory: string): boolean =>
    known.some(({ cluster }) => isWithin(directory, cluster)) ||
    found.some((other) => other.directory !== directory && other.reaches.includes(directory));
  const tops = found
    .filter(
      ({ directory, manifests }) =>
        manifests.some((file) => mayHold(file, "apiVersion")) && !isPartOfAnother(directory),
    )
    .map(({ directory }) => directory);

  const candidates = byTarget(configurations).flatMap((sightings) =>
    clustersAmong(
      sightings.map((each) => intersection(placesOf(each), tops).map((directory) => ({ ...each, directory }))),
    ),
  );
  // Of candidates with the same directories, keep the one that prunes most, as it has the most to lose.
  const pruning = (cluster: readonly Placed[]): number => cluster.filter(({ prune }) => prune).length;
  const directoriesKey = (cluster: readonly Placed[]): string =>
    cluster
      .map(({ directory }) => directory)
      .sort()
      .join();
  candidates.sort((a, b) => pruning(b) - pruning(a));
  const clusters = uniqBy(candidates, directoriesKey).sort((a, b) => a.length - b.length);

  // Name each cluster after its first directory that no other cluster builds. If it has none, take its first directory
  // that is not yet a cluster's name. Small clusters choose first, as they have the fewest to choose from.
  const names = new Set<string>();
  return clusters.flatMap((cluster): Root[] => {
    const isOwn = ({ directory }: Placed): boolean =>
      clusters.every((other) => other === cluster || other.every((each) => each.directory !== directory));
    const lead = cluster.find(isOwn) ?? cluster.find(({ directory }) => !names.has(directory));
    if (!lead) return [];
    names.add(lead.directory);
    const peers = cluster.filter((each) => each !== lead);
    return [
      {
        cluster: clusterAt(lead.directory),
        object: kustomizationOf(lead, false),
        peers: peers.map((each) => kustomizationOf(each, true)),
        inferred: `${lead.file} points Flux at ${["it", ...peers.map(({ directory }) => directory)].join(" and ")}`,
      },
    ];
  });
}

export async function provisionedRoots(search: Search): Promise<Root[]> {
  const texts = await textsOf(search.tree, PROVISIONING);
  const code = { texts, leadsHere: (path: string) => directoriesAt(path, search.tree).length > 0 };
  const configurations = [...texts].flatMap(([file, text]) => {
    if (!/flux/i.test(text)) return [];
    const resolve: Resolve = (expression) => (expression ? pathsOf(expression, file, code) : []);
    return [...bootstrapsIn(file, text, resolve), ...azureConfigurationsIn(file, text, resolve)];
  });
  return rootsAt(search, configurations);
}

/** What a `flux bootstrap`, `flux create kustomization` or `az k8s-configuration flux` command makes. */
function configurationOfCommand(file: string, command: string): Configuration {
  const isAzure = command.startsWith("k8s");
  const [cluster, group] = ["-c|--cluster-name", "-g|--resource-group"].map(
    (flag) => new RegExp(String.raw`\s(?:${flag})[= ]+(\S+)`).exec(command)?.[1],
  );
  const sightings = (isAzure ? command.split(/\s(?:--kustomization|-k)\s/) : [command]).flatMap((part) => {
    // The shell's `$ENV` is rewritten as `${ENV}`, the form in which paths are matched.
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
    [...text.replace(/[\\`]\r?\n/g, " ").matchAll(COMMAND)].map(([command]) => configurationOfCommand(file, command)),
  );
  return rootsAt(search, configurations);
}
