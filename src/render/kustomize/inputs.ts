import type { BlindSpot } from "../../model/blind-spots.ts";
import { cached } from "../../model/collections.ts";
import { childOf, isWithin, isYamlFile, KUSTOMIZATION_FILES, resolvePath } from "../../model/paths.ts";
import { compareText, digest } from "../../model/text.ts";
import { peekDocuments } from "../../model/yaml.ts";
import { isLoaded, type TreeFile, textOf } from "../../system/git/trees.ts";
import type { Artifact } from "../sources/artifact.ts";
import { filesNamedBy, isInline, isRemote, readingOf, referencesOf } from "./references.ts";

/** All that one build reads. */
export interface Inputs {
  readonly artifact: Artifact;
  readonly key: string;
  readonly files: ReadonlyMap<string, TreeFile>;
  /** Those of the files that can declare or patch objects. The rest is data. */
  readonly manifests: readonly TreeFile[];
  /** Those of the manifests that act on the others: kustomization files and patches. */
  readonly patches: ReadonlySet<TreeFile>;
  readonly directories: readonly string[];
  /** Paths that are named and not there. */
  readonly missing: readonly string[];
  /** Remote references, by the kustomization file that has them. */
  readonly remotes: ReadonlyMap<string, readonly string[]>;
  readonly whole: boolean;
  /** The files that are named as data, such as a generator's inputs. */
  readonly data: readonly TreeFile[];
  /** The kustomization files that we cannot parse. */
  readonly unparsed: readonly TreeFile[];
  /** Why it must not, or cannot, be built. */
  readonly error?: string;
  readonly unseen?: BlindSpot;
}

type Role = "resource" | "patch" | "data";

class Walk {
  readonly files = new Map<string, TreeFile>();
  readonly manifests = new Set<TreeFile>();
  readonly patches = new Set<TreeFile>();
  readonly directories = new Set<string>();
  readonly missing: string[] = [];
  readonly remotes = new Map<string, string[]>();
  readonly opaque = new Set<string>();
  readonly unparsed: TreeFile[] = [];
  whole = false;
  error?: string;
  readonly #artifact: Artifact;

  constructor(artifact: Artifact) {
    this.#artifact = artifact;
  }

  /** A directory with a kustomization file is what that file says. Any other is scanned, if it may be. */
  directory(path: string, scan: boolean): void {
    if (this.directories.has(path)) return;
    this.directories.add(path);
    const lists = KUSTOMIZATION_FILES.map((name) => childOf(path, name)).filter((list) =>
      this.#artifact.files.has(list),
    );
    for (const list of lists) this.#kustomization(path, list);
    if (lists.length > 0 || !scan) return;
    for (const hidden of this.#artifact.opaque.keys()) if (isWithin(path, hidden)) this.opaque.add(hidden);
    for (const child of this.#artifact.childrenOf(path)) {
      if (this.#artifact.directories.has(child)) this.directory(child, true);
      else if (isYamlFile(child)) this.#file(child, "resource");
    }
  }

  follow(from: string, list: string, reference: string, role: Role): void {
    const path = resolvePath(from, reference);
    const exists = path !== undefined && (this.#artifact.files.has(path) || this.#artifact.directories.has(path));
    if (isRemote(reference) && (!exists || reference.includes("://"))) {
      cached(this.remotes, list, (): string[] => []).push(reference);
    } else if (path === undefined || /^(git::)?file:/i.test(reference)) {
      this.error ??= `${list} refers to ${reference}, which lies outside the source. Use a path within it.`;
    } else {
      this.reach(path);
      if (this.#artifact.files.has(path)) this.#file(path, role);
      else if (exists) this.directory(path, false);
      else this.missing.push(path);
    }
  }

  reach(path: string): void {
    for (const hidden of this.#artifact.opaque.keys()) if (isWithin(hidden, path)) this.opaque.add(hidden);
  }

  #file(path: string, role: Role): TreeFile | undefined {
    const file = this.#artifact.files.get(path);
    if (file) this.files.set(path, file);
    if (file && role !== "data") this.manifests.add(file);
    if (file && role === "patch") this.patches.add(file);
    return file;
  }

  #kustomization(directory: string, list: string): void {
    const file = this.#file(list, "patch");
    if (!file) return;
    const { resources, patches, data, plugins, unknown, unparsed } = referencesOf(file);
    if (unparsed) this.unparsed.push(file);
    this.error ??= unparsed;
    this.whole ||= unknown || plugins.length > 0;
    for (const reference of resources) this.follow(directory, list, reference, "resource");
    for (const reference of patches) this.follow(directory, list, reference, "patch");
    for (const reference of data) this.follow(directory, list, reference, "data");
    for (const plugin of plugins) this.#plugin(directory, list, plugin);
  }

  /** The whole source is the input by now; this only makes sure that a plugin's paths stay inside it. */
  #plugin(directory: string, list: string, plugin: string): void {
    const walk = new Walk(this.#artifact);
    if (!isInline(plugin)) {
      this.follow(directory, list, plugin, "patch");
      if (!this.error && !isWithin(resolvePath(directory, plugin) ?? "", directory))
        walk.follow(directory, list, plugin, "patch");
    }
    if ([...walk.manifests].some((file) => !isLoaded(file)))
      this.error ??= `${list} uses the plugin configuration ${plugin}, which cannot be checked. Give its file a .yaml ending.`;
    const texts = isInline(plugin) ? [plugin] : [...walk.manifests].filter(isLoaded).map(textOf);
    for (const named of texts.flatMap((text) => peekDocuments(text, list)).flatMap(filesNamedBy)) {
      this.follow(directory, list, named, "patch");
    }
  }
}

const known = new WeakMap<Artifact, Map<string, Inputs>>();

/**
 * The files that a build of `path` reads. If we missed one, an edit of it would trigger no build and its deletions
 * would go unreported. So a plugin or an unknown field makes the whole source the input.
 */
export function inputsOf(artifact: Artifact, path: string, components: readonly string[] = [], whole = false): Inputs {
  const ofArtifact = cached(known, artifact, () => new Map<string, Inputs>());
  const key = JSON.stringify([path, components, whole]);
  if (ofArtifact.get(key)?.unparsed.some(readingOf)) ofArtifact.delete(key);
  return cached(ofArtifact, key, () => {
    const walk = new Walk(artifact);
    walk.reach(path);
    walk.directory(path, true);
    for (const component of components) walk.follow(path, "spec.components", component, "resource");

    const all = whole || walk.whole;
    const files = all ? artifact.files : walk.files;
    const opaque = [...walk.opaque].flatMap((directory) => artifact.opaque.get(directory) ?? []);
    const ids = [...files].map(([name, { id }]) => `${name} ${id}`).sort(compareText);
    return {
      artifact,
      key: digest(path, ids, walk.missing, opaque),
      files,
      manifests: [...walk.manifests],
      patches: walk.patches,
      directories: [...walk.directories],
      missing: walk.missing,
      remotes: walk.remotes,
      whole: all,
      data: [...walk.files.values()].filter((file) => !walk.manifests.has(file)),
      unparsed: walk.unparsed,
      error: walk.error,
      unseen: opaque[0]?.blindSpot,
    };
  });
}
