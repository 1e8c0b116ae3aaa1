import { isDeepStrictEqual } from "node:util";
import { partition } from "es-toolkit";
import { cached } from "../../model/collections.ts";
import { dataOf } from "../../model/data.ts";
import type { Question } from "../../model/inventory.ts";
import { type KubeObject, type ObjectRef, specOf } from "../../model/objects.ts";
import { baseNameOf } from "../../model/paths.ts";
import { withoutHash } from "../../model/rotation.ts";
import type { Job } from "../../render/job.ts";
import type { WorkspaceSettings } from "../../render/workspace.ts";
import { mayHold } from "../../system/git/trees.ts";
import { hasCharts } from "../compare/readable.ts";
import { pairsOf, type Sides, type Span } from "../compare/sides.ts";
import { differs } from "../plan/context.ts";
import { isUnbuilt, type Selection } from "../resolve/builder.ts";
import type { Catalog } from "../resolve/catalog.ts";
import { type ClusterState, type OwnerState, pathsReadBy } from "../resolve/state.ts";
import { Outline, type Wanted } from "./outline.ts";

const OWNER_WORDS = ["fluxcd", "Kustomization", "HelmRelease", "ResourceSet"];
/** Kinds through which a release reaches files. */
const FILE_SOURCES = ["GitRepository", "Bucket", "ExternalArtifact", "HelmChart"];

type Questions = Map<string, Wanted>;

function addQuestion(questions: Questions, { kind = "", name, mentions }: Question): void {
  const wanted = cached(questions, kind, (): Wanted => ({ any: false, names: new Set(), words: new Set() }));
  if (name !== undefined) wanted.names.add(name).add(withoutHash(name));
  else if (mentions !== undefined) wanted.words.add(mentions);
  else wanted.any = true;
}

/** Whether anything that a chart of this repository reads hints at an owner. A packed chart cannot be searched. */
function hintsAtOwners({ object, job }: OwnerState): boolean {
  const values = job.lookups.flatMap(({ found }) =>
    found?.object.group === "" ? Object.values(dataOf(found.object)) : [],
  );
  const text = JSON.stringify([specOf(object).values, specOf(object).postRenderers, values]);
  return (
    job.lookups.some(({ ref, found }) => ref.group === "" && !found) ||
    OWNER_WORDS.some((word) => text.includes(word)) ||
    [...job.files].some((file) => file.path.endsWith(".tgz") || OWNER_WORDS.some((word) => mayHold(file, word)))
  );
}

/** The sources, values and variables that differ between the two sides. */
function changedReadables({ base, head }: Sides): KubeObject[] {
  const differing = (one: Catalog, other: Catalog): KubeObject[] =>
    [...one].flatMap(([shelf, entries]) =>
      [...entries].flatMap(([name, { object }]) => {
        const twin = other.get(shelf)?.get(name)?.object;
        return twin === object || isDeepStrictEqual(twin?.body, object.body) ? [] : object;
      }),
    );
  return [...differing(base.catalog, head.catalog), ...differing(head.catalog, base.catalog)];
}

/** Builds an owner of one cluster unless it is proved not to matter. It knows nothing of how Flux deletes. */
export class LazySelection implements Selection {
  readonly #settings: WorkspaceSettings;
  readonly #span: Span;
  readonly #outlines = new Map<string, Outline>();
  readonly #needed = new Set<string>();
  /** The owners that the change touches. */
  readonly #changed = new Set<string>();
  readonly #questions: Questions = new Map();
  /** A release that names one of these may read something that changed, or a chart that can be searched. */
  readonly #releaseWords = new Set<string>();

  constructor(settings: WorkspaceSettings, span: Span) {
    this.#settings = settings;
    this.#span = span;
    if ([span.base, span.head].some(hasCharts) || Object.keys(settings.sources).length > 0) this.#seekLocalCharts();
  }

  #seekLocalCharts(): void {
    const mapped = Object.keys(this.#settings.sources).map(baseNameOf);
    for (const word of [...FILE_SOURCES, ...mapped]) this.#releaseWords.add(word);
  }

  need(job: Job): void {
    this.#needed.add(job.key);
  }

  ask(question: Question): void {
    // An owner that no longer builds still has what an older commit gave it, so its text cannot rule out a whole kind.
    addQuestion(this.#questions, (question.name ?? question.mentions) === undefined ? {} : question);
  }

  /** Any chart can hold any object. Only the search for a release's earlier owner leaves charts alone. */
  get #searchesCharts(): boolean {
    return [...this.#questions].some(([kind, { names }]) => kind !== "HelmRelease" || names.size > 0);
  }

  #outlineOf({ object, job }: OwnerState): Outline | undefined {
    const { inputs, key } = job;
    return inputs && cached(this.#outlines, key, () => new Outline(inputs, specOf(object), this.#settings.network));
  }

  #mayAnswer(owner: OwnerState, questions: Questions): boolean {
    const outline = this.#outlineOf(owner);
    return (
      outline !== undefined && [...questions].some(([kind, wanted]) => kind === "" || outline.mayHold(kind, wanted))
    );
  }

  #shapesTheTree(owner: OwnerState): boolean {
    if (owner.job.chart) return owner.job.chart === "local" && hintsAtOwners(owner);
    const outline = this.#outlineOf(owner);
    return (
      !outline ||
      owner.parent === undefined ||
      ["Kustomization", "ResourceSet"].some((kind) => outline.mayHoldKind(kind))
    );
  }

  #matters(owner: OwnerState): boolean {
    const { key, job } = owner;
    if (
      this.#needed.has(job.key) ||
      this.#changed.has(key) ||
      pathsReadBy(owner).some((path) => this.#span.paths.has(path))
    )
      return true;
    if (job.chart) return this.#searchesCharts;
    const { network, chartCache } = this.#settings;
    const outline = this.#outlineOf(owner);
    const pulls = this.#searchesCharts && (network || chartCache !== undefined);
    return (
      this.#mayAnswer(owner, this.#questions) ||
      (pulls && outline?.mayHoldKind("HelmRelease")) ||
      (this.#releaseWords.size > 0 && outline?.mayHoldReleaseNaming(this.#releaseWords) === true)
    );
  }

  pick({ owners }: ClusterState, sought?: ObjectRef): readonly OwnerState[] {
    const all = [...owners.values()];
    const [picked, rest] = partition(
      all.filter(isUnbuilt),
      (owner) => this.#matters(owner) || this.#shapesTheTree(owner),
    );
    // What is built next may be what the others look for.
    if (picked.some((owner) => !owner.job.chart && this.#shapesTheTree(owner))) return picked;

    // Values that an untouched owner gets from another are the same on both sides. Its source decides what it reads.
    const inUse = new Set([
      ...picked,
      ...all.filter(({ key, own }) => own.state === "built" || own.state === "broken" || this.#changed.has(key)),
    ]);
    const lookups = all.flatMap((owner) =>
      owner.job.lookups.filter(({ ref }) => inUse.has(owner) || (ref.group !== "" && !owner.job.chart)),
    );
    const questions: Questions = new Map();
    for (const ref of [...lookups.map((lookup) => lookup.ref), ...(sought ? [sought] : [])])
      addQuestion(questions, ref);
    const lacking = lookups.some(({ found }) => !found || found.gone);
    return [
      ...picked,
      ...rest.filter((owner) => (owner.job.chart === "local" ? lacking : this.#mayAnswer(owner, questions))),
    ];
  }

  /** Takes in what a comparison showed, and tells whether that calls for more builds. */
  widen(sides: Sides): boolean {
    for (const { key } of pairsOf(sides).filter(differs)) this.#changed.add(key);
    for (const { name, kind } of changedReadables(sides)) {
      // A release can reach it by name, through a HelmChart or a generator, or through a source that includes it.
      for (const word of [name, "HelmChart", "ExternalArtifact", ...(kind === "GitRepository" ? [kind] : [])])
        this.#releaseWords.add(word);
    }
    if (this.#searchesCharts) this.#seekLocalCharts();
    return [sides.base, sides.head].some((state) => this.pick(state).length > 0);
  }
}
