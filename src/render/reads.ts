// Records all that a renderer reads, so that two builds with the same inputs run only once.

import { isDeepStrictEqual } from "node:util";
import { pickBy } from "es-toolkit";
import type { BlindSpot } from "../model/blind-spots.ts";
import { cached } from "../model/collections.ts";
import { type Fields, omit, textAt } from "../model/fields.ts";
import type { Installation } from "../model/flux-versions.ts";
import { type KubeObject, keyOf, type ObjectRef, refOf, specOf } from "../model/objects.ts";
import { isWithin } from "../model/paths.ts";
import { digest } from "../model/text.ts";
import { loadFiles, type Tree, type TreeFile } from "../system/git/trees.ts";
import { type Inputs, inputsOf } from "./kustomize/inputs.ts";
import type { ReleaseInputs } from "./release/inputs.ts";
import type { Artifact } from "./sources/artifact.ts";
import { resolveSource } from "./sources/providers.ts";
import type { Repositories } from "./sources/repositories.ts";
import type { RootSource, Source, SourceContext, SourceSettings, Standing } from "./sources/source.ts";
import type { Workspace } from "./workspace.ts";

export interface Found {
  readonly object: KubeObject;
  /** The key of the owner that applies it. */
  readonly provider?: string;
  /** The files that may declare it. */
  readonly manifests?: readonly TreeFile[];
  /** The change takes it out of Git, so this is the base's. */
  readonly gone?: boolean;
}

/** An object that was looked for. Without a name, it was every object of a kind in a namespace. */
export interface Lookup {
  readonly ref: Omit<ObjectRef, "name"> & { readonly name?: string };
  readonly found?: Found;
}

/** All that one owner can see. A renderer reaches it only through `Reads`. */
export interface World {
  readonly workspace: Workspace;
  readonly tree: Tree;
  readonly baseTree: Tree;
  /** The owner itself. */
  readonly self: Found;
  readonly rootSource: KubeObject;
  readonly flux: Installation;
  readonly preserved?: readonly ReleaseInputs[];
  /** The policy's values for what only this cluster has. */
  readonly variables: Readonly<Record<string, string>>;
  readonly asItStands: boolean;
  /** Remote bases are built as empty. */
  readonly offline: boolean;
  readonly find: (ref: ObjectRef) => Found | undefined;
  readonly list: (ref: Omit<ObjectRef, "name">) => readonly Found[];
  /** An owner or a source as the base has it, which for the base is the object itself. */
  readonly earlier: (object: KubeObject) => KubeObject | undefined;
}

const sameFound = (a: Found | undefined, b: Found | undefined): boolean =>
  a?.object === b?.object && a?.gone === b?.gone && a?.provider === b?.provider;

const places = new WeakMap<KubeObject, RootSource>();
const placeOf = (source: KubeObject): RootSource => ({
  ...refOf(source),
  url: textAt(specOf(source), "url"),
  ref: specOf(source).ref,
});
const isSame = (a: RootSource, b: RootSource): boolean =>
  a === b || (keyOf(a) === keyOf(b) && a.url === b.url && isDeepStrictEqual(a.ref, b.ref));

/**
 * The one way in which a renderer gets at specs, files, objects and settings. What it hands out for the build goes
 * into the key. What only says where to look, such as a source's spec, counts through the files that it leads to.
 */
export class Reads implements SourceContext {
  readonly owner: ObjectRef;
  readonly lookups: Lookup[] = [];
  readonly files = new Set<TreeFile>();
  readonly unreadables: { description: string; seal: string }[] = [];
  standing: Standing = {};
  readonly #world: World;
  readonly #record: unknown[];
  readonly #checks: ((world: World) => boolean)[] = [];

  constructor(world: World) {
    this.#world = world;
    this.owner = refOf(world.self.object);
    this.#record = [this.owner];
  }

  get workspace(): Workspace {
    return this.#world.workspace;
  }

  get tree(): Tree {
    return this.#world.tree;
  }

  get settings(): SourceSettings {
    return this.workspace.settings;
  }

  get repositories(): Repositories {
    return this.workspace.repositories;
  }

  /** Equal keys give equal inventories. */
  key(): string {
    return digest(this.#record);
  }

  /** Whether another world gives every answer that this one gave. */
  holdIn(world: World): boolean {
    return world.workspace === this.workspace && this.#checks.every((check) => check(world));
  }

  /**
   * Reads a value that only decides where to look. It stays out of the key, but `holdIn` checks that it is unchanged.
   */
  ask<T>(get: (world: World) => T, same: (a: T, b: T) => boolean = Object.is): T {
    const answer = get(this.#world);
    this.#checks.push((world) => same(get(world), answer));
    return answer;
  }

  #recorded<T>(value: T): T {
    this.#record.push(value);
    return value;
  }

  /** A setting that the build depends on. */
  setting<T>(get: (world: World) => T): T {
    return this.#recorded(this.ask(get, isDeepStrictEqual));
  }

  /** The owner's spec. The fields in `steering` only steer, and any other, known to us or not, goes into the key. */
  spec(steering: readonly string[]): Fields {
    const spec = specOf(this.#world.self.object);
    this.#recorded(omit(spec, steering));
    return spec;
  }

  /** The owner itself, or the object at `ref`, with where it is declared. */
  locate(ref?: ObjectRef): Found | undefined {
    if (!ref) return this.#world.self;
    const found = this.ask((world) => world.find(ref), sameFound);
    this.lookups.push({ ref: refOf(ref), found });
    return found;
  }

  find(ref: ObjectRef): KubeObject | undefined {
    return this.locate(ref)?.object;
  }

  list(ref: Omit<ObjectRef, "name">, withGone = true): readonly KubeObject[] {
    const same = (a: readonly Found[], b: readonly Found[]): boolean =>
      a.length === b.length && a.every((each, index) => sameFound(each, b[index]));
    this.lookups.push({ ref });
    return this.ask((world) => world.list(ref), same).flatMap(({ object, gone }) => (gone && !withGone ? [] : object));
  }

  /** What the build takes from other objects, such as values or variables. `take` looks them up. */
  objects<T>(take: () => T, identity: (taken: T) => unknown = (taken) => taken): T {
    const taken = take();
    this.#recorded(identity(taken));
    return taken;
  }

  baseTree(): Tree {
    return this.ask((world) => world.baseTree);
  }

  /** Something that the cluster may have, that Git does not show, and that can decide which objects are made. */
  unreadable(description: string, seal = ""): void {
    this.unreadables.push(this.#recorded({ description, seal }));
  }

  rootSource(): RootSource {
    // A root's source is first guessed and then built. That alone must not put every job out of date.
    return this.ask(({ rootSource }) => cached(places, rootSource, () => placeOf(rootSource)), isSame);
  }

  asItStands(): boolean {
    return this.ask((world) => world.asItStands);
  }

  note({ trailing, version, stuck, caveat, inferred, unfetched }: Standing): void {
    this.standing = { trailing, version, stuck, caveat, inferred, unfetched, ...pickBy(this.standing, Boolean) };
  }

  async source(ref: ObjectRef, path?: string): Promise<Source> {
    const source = await resolveSource(ref, this, path);
    if (!source.artifact) this.#recorded(source.revision);
    return source;
  }

  /**
   * The files of a Kustomize build. If an earlier build failed with just these and worked with the whole source, it is
   * the whole source.
   */
  inputs(artifact: Artifact, path: string, components: readonly string[]): Inputs {
    const narrow = inputsOf(artifact, path, components);
    const whole = this.ask(({ workspace }) => workspace.incompleteInputs.has(narrow.key));
    const inputs = whole ? inputsOf(artifact, path, components, true) : narrow;
    this.#recorded([inputs.key, artifact.directories.has(path)]);
    for (const file of inputs.files.values()) this.files.add(file);
    return inputs;
  }

  /** Why something at, above or below these paths of the artifact cannot be seen, if so. */
  hiddenAt({ opaque }: Artifact, paths: readonly string[]): BlindSpot | undefined {
    const touching = [...opaque].filter(([at]) => paths.some((path) => isWithin(at, path) || isWithin(path, at)));
    return this.#recorded(touching)[0]?.[1].blindSpot;
  }

  /** Other files, by their paths in the artifact. */
  async load(files: readonly (readonly [string, TreeFile])[]): Promise<void> {
    this.#recorded(files.map(([path, { id }]) => [path, id]).sort());
    for (const [, file] of files) this.files.add(file);
    await loadFiles(files.map(([, file]) => file));
  }
}
