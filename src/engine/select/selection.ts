import { partition, uniq, xorBy } from "es-toolkit";
import { cached } from "../../model/collections.ts";
import { dataOf } from "../../model/data.ts";
import { isHelmRelease, type ObjectRef, specOf } from "../../model/objects.ts";
import { dependenciesOf, LONGEST_RELEASE_NAME, releaseTargetOf } from "../../model/owners.ts";
import { baseNameOf, isKustomizationFile } from "../../model/paths.ts";
import { withoutHash } from "../../model/rotation.ts";
import { dropsResources } from "../../render/file-losses.ts";
import type { Job } from "../../render/job.ts";
import { Outline, type Wanted } from "../../render/kustomization/outline.ts";
import { hasCharts } from "../../render/readable.ts";
import type { Lookup } from "../../render/reads.ts";
import type { WorkspaceSettings } from "../../render/workspace.ts";
import { mayHold } from "../../system/git/trees.ts";
import { isUnbuilt } from "../cluster/builder.ts";
import { changedIn } from "../cluster/catalog.ts";
import type { Compared, Span } from "../cluster/sides.ts";
import { type Cluster, lacksSomething, type OwnerState, pairsOf, readsAny, withUpstream } from "../cluster/state.ts";
import { differs } from "../plan/context.ts";
import { Neighbourhood } from "./neighbourhood.ts";

const OWNER_WORDS = ["fluxcd", "Kustomization", "HelmRelease", "ResourceSet"];
/** Kinds through which a release reaches files. */
const FILE_SOURCES = ["GitRepository", "Bucket", "ExternalArtifact", "HelmChart"];

type WantedByKind = Map<string, Wanted>;

function addWanted(byKind: WantedByKind, { kind, name }: Lookup["ref"]): void {
  const wanted = cached(byKind, kind, (): Wanted => ({ any: false, names: new Set() }));
  if (name === undefined) wanted.any = true;
  else wanted.names.add(name).add(withoutHash(name));
}

function valuesHintAtOwners({ object, job }: OwnerState): boolean {
  const values = job.lookups.flatMap(({ found }) =>
    found?.object.group === "" ? Object.values(dataOf(found.object)) : [],
  );
  const text = JSON.stringify([specOf(object).values, specOf(object).postRenderers, values]);
  return OWNER_WORDS.some((word) => text.includes(word));
}

/** Whether anything that a chart of this repository reads hints at an owner. A packed chart cannot be searched. */
const hintsAtOwners = (owner: OwnerState): boolean =>
  owner.job.lookups.some(({ ref, found }) => ref.group === "" && !found) ||
  valuesHintAtOwners(owner) ||
  [...owner.job.files].some((file) => file.path.endsWith(".tgz") || OWNER_WORDS.some((word) => mayHold(file, word)));

/**
 * How much of the base and the head is built, least first. `touched`: the owners that the change touches, and those
 * needed to find them. `kustomizations`: every owner but the releases. `nearby`: also the releases with a local chart,
 * or in the `Neighbourhood` of what goes. `everything`: all owners.
 */
const DEPTHS = ["touched", "kustomizations", "nearby", "everything"] as const;

/**
 * A change deletes one file of `apps`, so at first only the base's `apps` is built, and all its releases seem to go.
 * Whether one really does shows in the next round. Until then it is no reason to pull a chart.
 */
function isBelowUnbuilt(from: Cluster, to: Cluster, key: string): boolean {
  const [known, lacking] = from.owners.has(key) ? [from, to] : [to, from];
  const above = lacking.owners.has(key) ? [] : (known.owners.get(key)?.lineage ?? []);
  return above.some((each) => {
    const [one, other] = [known, lacking].map(({ owners }) => owners.get(each));
    return other !== undefined && isUnbuilt(other) && other.job.key !== one?.job.key;
  });
}

const outlines = new WeakMap<Job, Outline>();

/** What is built at earlier commits. */
export interface Followed {
  /** These owners, or the owners of these objects, by address. */
  readonly objects: Map<string, ObjectRef>;
  /** The owners that read these files. */
  readonly files: Set<string>;
  /** More owners, for a question that goes back only 30 days. They are built at these `commits`, and at no older one. */
  readonly lately: { readonly owners: Map<string, ObjectRef>; readonly commits: Set<string> };
}

/**
 * Chooses which owners of a cluster to build. One is left out only if its files show that it cannot matter to the
 * change.
 */
export class Selection {
  readonly #settings: WorkspaceSettings;
  readonly #span: Span;
  readonly followed: Followed = {
    objects: new Map(),
    files: new Set(),
    lately: { owners: new Map(), commits: new Set() },
  };
  /** The owners that the change touches. */
  readonly #changed = new Set<string>();
  /** The `dependsOn` entries that the change adds or drops. We have to find out whether those owners exist. */
  readonly #editedDependencies = new Map<string, ObjectRef>();
  /** Those that it drops. Their owner may have been waiting for one, and now applies all that piled up. */
  readonly #droppedDependencies = new Set<string>();
  /** A HelmRelease whose manifest has one of these words may be affected by the change, so its parent is built. */
  readonly #releaseWords = new Set<string>();
  /** The changed kustomization files, if the change drops something from their `resources`. */
  readonly #shrinking: ReadonlySet<string>;
  readonly #neighbourhood = new Neighbourhood();
  #depth: (typeof DEPTHS)[number] = "touched";

  constructor(settings: WorkspaceSettings, span: Span) {
    this.#settings = settings;
    this.#span = span;
    const lists = span.readable.filter(isKustomizationFile);
    this.#shrinking = new Set(dropsResources(span.base, span.head, lists) ? lists : []);
    const mapped = Object.keys(settings.sources).map(baseNameOf);
    if ([span.base, span.head].some(hasCharts) || mapped.length > 0)
      for (const word of [...FILE_SOURCES, ...mapped]) this.#releaseWords.add(word);
  }

  /** Builds more of the change's two sides, and tells whether that is more than before. */
  deepen(depth: (typeof DEPTHS)[number]): boolean {
    const isDeeper = DEPTHS.indexOf(depth) > DEPTHS.indexOf(this.#depth);
    if (isDeeper) this.#depth = depth;
    return isDeeper;
  }

  #outlineOf({ object, job }: OwnerState): Outline | undefined {
    const { inputs } = job;
    return inputs && cached(outlines, job, () => new Outline(inputs, specOf(object), this.#settings.network));
  }

  #mayDeclareOwners(owner: OwnerState): boolean {
    if (owner.job.chart) return owner.job.chart === "local" && hintsAtOwners(owner);
    const outline = this.#outlineOf(owner);
    return (
      !outline ||
      owner.parent === undefined ||
      ["Kustomization", "ResourceSet"].some((kind) => outline.mayHoldKind(kind))
    );
  }

  #isTouched(owner: OwnerState): boolean {
    if (this.#depth === "everything" || this.#changed.has(owner.key)) return true;
    if (readsAny(owner, this.#span.paths)) return true;
    if (owner.job.chart)
      return (
        this.#depth === "nearby" &&
        (owner.job.chart === "local" || this.#neighbourhood.has(owner) || valuesHintAtOwners(owner))
      );
    return (
      this.#depth !== "touched" ||
      (this.#releaseWords.size > 0 && this.#outlineOf(owner)?.mayHoldReleaseNaming(this.#releaseWords) === true)
    );
  }

  /** The owners to build next. `settle` asks again after each round of builds, until this gives none. */
  pick(cluster: Cluster): readonly OwnerState[] {
    const all = [...cluster.owners.values()];
    const isBaseOrHead = [this.#span.base, this.#span.head].some(({ commit }) => commit === cluster.tree.commit);
    // A line dropped from a kustomization.yaml will make us build every Kustomization anyway. Start them all now, so
    // that they share flux processes.
    if (isBaseOrHead && this.#shrinking.size > 0 && all.some((owner) => readsAny(owner, this.#shrinking)))
      this.deepen("nearby");

    const { needed, notFound } = this.#askedFor(cluster, isBaseOrHead);
    // At an earlier commit we look for the other owners only if an object that we need has not turned up yet.
    const needsAllOwners = isBaseOrHead || notFound.length > 0 || [...needed].some(lacksSomething);
    const [picked, rest] = partition(
      all.filter(isUnbuilt),
      (owner) =>
        needed.has(owner) ||
        (isBaseOrHead && this.#isTouched(owner)) ||
        ((needsAllOwners || owner.parent === undefined) && this.#mayDeclareOwners(owner)),
    );
    if (!needsAllOwners || rest.length === 0) return picked;
    // Find all owners before looking for who provides a source or a ConfigMap. These builds may bring it anyway.
    if (picked.some((owner) => !owner.job.chart && this.#mayDeclareOwners(owner))) return picked;
    return [...picked, ...rest.filter(this.#mayProvide(cluster, picked, notFound))];
  }

  /** The owners that were asked for by name or by file, and what was asked for and is no known owner. */
  #askedFor(cluster: Cluster, isBaseOrHead: boolean): { needed: Set<OwnerState>; notFound: Lookup[] } {
    const { files, lately } = this.followed;
    const isLate = isBaseOrHead || lately.commits.has(cluster.tree.commit);
    const objects = new Map([...this.followed.objects, ...(isLate ? lately.owners : [])]);
    const readers =
      files.size > 0 && !isBaseOrHead ? [...cluster.owners.values()].filter((owner) => readsAny(owner, files)) : [];
    const keys = [...objects.keys(), ...(isBaseOrHead ? this.#droppedDependencies : readers.map(({ key }) => key))];
    // Whether an owner applies a commit depends on its parents, its providers and its `dependsOn`, so build those too.
    const needed = new Set(withUpstream(cluster, keys));
    const notFound = [
      ...objects,
      ...(isBaseOrHead ? this.#editedDependencies : []),
      ...[...needed].flatMap(dependenciesOf).map(({ key, ref }) => [key, ref] as const),
    ]
      .filter(([key]) => !cluster.owners.has(key))
      .map(([, ref]): Lookup => ({ ref }));
    return { needed, notFound };
  }

  /** Tells whether an unbuilt owner may apply a source, values or variables that another owner looks up. */
  #mayProvide(
    cluster: Cluster,
    picked: readonly OwnerState[],
    notFound: readonly Lookup[],
  ): (owner: OwnerState) => boolean {
    const all = [...cluster.owners.values()];
    const inUse = new Set([
      ...picked,
      ...all.filter(({ key, own }) => own.state === "built" || own.state === "broken" || this.#changed.has(key)),
    ]);
    // An owner that we do not build needs no ConfigMaps or Secrets. Unless it is a release it still needs its source,
    // which tells which files it reads, and so whether the change touches it.
    const lookups = all.flatMap((owner) =>
      owner.job.lookups.filter(({ ref }) => inUse.has(owner) || (ref.group !== "" && !owner.job.chart)),
    );
    // If two owners apply one ConfigMap, the one nearer the root counts. So once an object has been found, only an
    // owner that lies no deeper than its provider can still replace it.
    const wantedByNesting = new Map<number, WantedByKind>();
    for (const { ref, found } of [...lookups, ...notFound]) {
      const provider = found && !found.gone ? cluster.owners.get(found.provider ?? "") : undefined;
      const nesting = provider && !provider.job.chart ? provider.lineage.length : Number.POSITIVE_INFINITY;
      addWanted(
        cached(wantedByNesting, nesting, () => new Map()),
        ref,
      );
    }
    const mayHoldWanted = (owner: OwnerState): boolean =>
      [...wantedByNesting].some(
        ([nesting, byKind]) =>
          owner.lineage.length <= nesting &&
          [...byKind].some(([kind, wanted]) => this.#outlineOf(owner)?.mayHold(kind, wanted)),
      );
    // A chart's templates do not show what it makes, so one of this repository is rendered while anything is missing.
    const isAnyMissing = lookups.some(({ found }) => !found || found.gone);
    return (owner) => (owner.job.chart === "local" ? isAnyMissing : mayHoldWanted(owner));
  }

  /** Learns from an answer which other owners matter. Gives true if any of those has yet to be built. */
  widen({ held, next, base, head, planned }: Compared): boolean {
    if (planned.searched) this.deepen(this.#neighbourhood.add(planned) ? "nearby" : "everything");
    for (const key of planned.changed) if (!isBelowUnbuilt(held, next, key)) this.#changed.add(key);
    this.#noteDifferences(held, next);
    if (base !== held) this.#noteDifferences(base, head);
    return uniq([held, next, base, head]).some((state) => this.pick(state).length > 0);
  }

  #noteDifferences(from: Cluster, to: Cluster): void {
    for (const pair of pairsOf(from, to)) {
      const { key, before, after } = pair;
      if (isBelowUnbuilt(from, to, key)) continue;
      if (differs(pair) || before?.job.key !== after?.job.key) this.#changed.add(key);
      if (before && after) this.#noteDependencyEdits(before, after);
      if (!before && after && isHelmRelease(after.object)) this.#noteNewRelease(after);
    }
    for (const { name, kind } of [...changedIn(from.catalog, to.catalog), ...changedIn(to.catalog, from.catalog)]) {
      // A release can read the changed object by its name, through a HelmChart or an ExternalArtifact, or through a
      // GitRepository that includes the changed one.
      for (const word of [name, "HelmChart", "ExternalArtifact", ...(kind === "GitRepository" ? [kind] : [])])
        this.#releaseWords.add(word);
    }
  }

  #noteDependencyEdits(before: OwnerState, after: OwnerState): void {
    const old = dependenciesOf(before);
    for (const dependency of xorBy(old, dependenciesOf(after), ({ key, readyExpr }) => `${key} ${readyExpr}`)) {
      this.#editedDependencies.set(dependency.key, dependency.ref);
      if (old.includes(dependency)) this.#droppedDependencies.add(dependency.key);
    }
  }

  /**
   * A new HelmRelease can be the dependency that another has been waiting for, or have the same Helm release name as
   * another and so upgrade it. That name may be `<targetNamespace>-<name>`, so only its last word is sure to be in the
   * other's manifest. A long name is cut and ends in a hash: then the empty word makes every release match.
   */
  #noteNewRelease({ object }: OwnerState): void {
    const { releaseName } = releaseTargetOf(object);
    const lastWord = releaseName.length < LONGEST_RELEASE_NAME ? releaseName.split("-").at(-1) : undefined;
    this.#releaseWords.add(object.name).add(lastWord ?? "");
  }
}
