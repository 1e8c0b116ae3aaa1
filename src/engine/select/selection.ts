import { difference, partition, uniq, uniqBy, xorBy } from "es-toolkit";
import { cached } from "../../model/collections.ts";
import { dataOf } from "../../model/data.ts";
import { isHelmRelease, type ObjectRef, specOf } from "../../model/objects.ts";
import { dependenciesOf, LONGEST_RELEASE_NAME, releaseTargetOf } from "../../model/owners.ts";
import { baseNameOf, isKustomizationFile, parentOf, resolvePath } from "../../model/paths.ts";
import { withoutHash } from "../../model/rotation.ts";
import type { Job } from "../../render/job.ts";
import { Outline, type Wanted } from "../../render/kustomization/outline.ts";
import { referencesOf } from "../../render/kustomize/references.ts";
import { hasCharts } from "../../render/readable.ts";
import type { Lookup } from "../../render/reads.ts";
import type { WorkspaceSettings } from "../../render/workspace.ts";
import type { Tree } from "../../system/git/trees.ts";
import { directoriesIn, isLoaded, mayHold } from "../../system/git/trees.ts";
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

function addWanted(questions: WantedByKind, { kind, name }: Lookup["ref"]): void {
  const wanted = cached(questions, kind, (): Wanted => ({ any: false, names: new Set() }));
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

const entriesIn = ({ files }: Tree, lists: readonly string[]): string[] =>
  lists.flatMap((list) => {
    const file = files.get(list);
    const entries = file?.type === "file" && isLoaded(file) ? referencesOf(file).resources : [];
    return entries.flatMap((entry) => resolvePath(parentOf(list), entry) ?? []);
  });

const DEPTHS = ["touched", "kustomizations", "nearby", "everything"] as const;

const outlines = new WeakMap<Job, Outline>();

/** What is built at earlier commits: these owners or objects, by address, and the owners that read these files. */
export interface Followed {
  readonly objects: Map<string, ObjectRef>;
  readonly files: Set<string>;
}

/** Builds an owner of one cluster unless it is proved not to matter. It knows nothing of how Flux deletes. */
export class Selection {
  readonly #settings: WorkspaceSettings;
  readonly #span: Span;
  readonly followed: Followed = { objects: new Map(), files: new Set() };
  /** The owners that the change touches. */
  readonly #changed = new Set<string>();
  /** The dependencies that it adds or drops, which have to be found. One that it drops may have held its owner up. */
  readonly #sought = new Map<string, ObjectRef>();
  readonly #dropped = new Set<string>();
  /** A release that names one of these may read something that changed, or a chart that can be searched. */
  readonly #releaseWords = new Set<string>();
  /** The kustomization files of a change that leaves something out of them, and does not only rename it. */
  readonly #shrinking: ReadonlySet<string>;
  readonly #neighbourhood = new Neighbourhood();
  #depth: (typeof DEPTHS)[number] = "touched";

  constructor(settings: WorkspaceSettings, span: Span) {
    this.#settings = settings;
    this.#span = span;
    const lists = span.readable.filter(isKustomizationFile);
    const [old, next] = [entriesIn(span.base, lists), entriesIn(span.head, lists)];
    const isLeftOut = (path: string): boolean => span.head.files.has(path) || directoriesIn(span.head).has(path);
    this.#shrinking = new Set(next.length < old.length || difference(old, next).some(isLeftOut) ? lists : []);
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

  #shapesTheTree(owner: OwnerState): boolean {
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

  pick(cluster: Cluster): readonly OwnerState[] {
    const all = [...cluster.owners.values()];
    const isOfChange = [this.#span.base, this.#span.head].some(({ commit }) => commit === cluster.tree.commit);
    // A line dropped from a kustomization.yaml will make us build every Kustomization anyway. Start them all now, so
    // that they share flux processes.
    if (isOfChange && this.#shrinking.size > 0 && all.some((owner) => readsAny(owner, this.#shrinking)))
      this.deepen("nearby");
    const { objects, files } = this.followed;
    const readers = files.size > 0 && !isOfChange ? all.filter((owner) => readsAny(owner, files)) : [];
    // An owner applies only if those that it depends on do.
    const needed = new Set(
      withUpstream(cluster, [...objects.keys(), ...(isOfChange ? this.#dropped : readers.map(({ key }) => key))]),
    );
    const absent = [
      ...objects,
      ...(isOfChange ? this.#sought : []),
      ...[...needed].flatMap(dependenciesOf).map(({ key, ref }) => [key, ref] as const),
    ]
      .filter(([key]) => !cluster.owners.has(key))
      .map(([, ref]): Lookup => ({ ref }));
    // At an earlier commit, the rest of the tree matters only if something that is needed may lie in it.
    const needsTree = isOfChange || absent.length > 0 || [...needed].some(lacksSomething);
    const [picked, rest] = partition(
      all.filter(isUnbuilt),
      (owner) =>
        needed.has(owner) ||
        (isOfChange && this.#isTouched(owner)) ||
        ((needsTree || owner.parent === undefined) && this.#shapesTheTree(owner)),
    );
    if (!needsTree) return picked;
    // What is built next may be what the others look for.
    if (rest.length === 0 || picked.some((owner) => !owner.job.chart && this.#shapesTheTree(owner))) return picked;

    // Values that an untouched owner gets from another are the same on both sides. Its source decides what it reads.
    const inUse = new Set([
      ...picked,
      ...all.filter(({ key, own }) => own.state === "built" || own.state === "broken" || this.#changed.has(key)),
    ]);
    const lookups = all.flatMap((owner) =>
      owner.job.lookups.filter(({ ref }) => inUse.has(owner) || (ref.group !== "" && !owner.job.chart)),
    );
    // Of two owners of one object, the one nearer the root counts.
    const byDepth = new Map<number, WantedByKind>();
    for (const { ref, found } of [...lookups, ...absent]) {
      const provider = found && !found.gone ? cluster.owners.get(found.provider ?? "") : undefined;
      const depth = provider && !provider.job.chart ? provider.lineage.length : Number.POSITIVE_INFINITY;
      addWanted(
        cached(byDepth, depth, () => new Map()),
        ref,
      );
    }
    const mayAnswer = (owner: OwnerState): boolean =>
      [...byDepth].some(
        ([depth, questions]) =>
          owner.lineage.length <= depth &&
          [...questions].some(([kind, wanted]) => this.#outlineOf(owner)?.mayHold(kind, wanted)),
      );
    const lacking = lookups.some(({ found }) => !found || found.gone);
    return [...picked, ...rest.filter((owner) => (owner.job.chart === "local" ? lacking : mayAnswer(owner)))];
  }

  /** Takes in what an answer showed, and tells whether that calls for more builds. */
  widen({ held, next, base, head, planned }: Compared): boolean {
    if (planned.searched) this.deepen(this.#neighbourhood.add(planned) ? "nearby" : "everything");
    for (const key of planned.changed) this.#changed.add(key);
    for (const [from, to] of uniqBy(
      [
        [held, next],
        [base, head],
      ] as const,
      ([first]) => first,
    )) {
      for (const pair of pairsOf(from, to)) {
        const { key, before, after } = pair;
        if (differs(pair) || before?.job.key !== after?.job.key) this.#changed.add(key);
        const [old, edges] = [before, after].map((owner) => (before && after && owner ? dependenciesOf(owner) : []));
        for (const edge of xorBy(old ?? [], edges ?? [], (each) => `${each.key} ${each.readyExpr}`)) {
          this.#sought.set(edge.key, edge.ref);
          if (old?.includes(edge)) this.#dropped.add(edge.key);
        }
        if (before || !after || !isHelmRelease(after.object)) continue;
        // A new release can be another's missing dependency, or take over its release, whose name ends in the same word.
        const { releaseName } = releaseTargetOf(after.object);
        this.#releaseWords
          .add(after.object.name)
          .add((releaseName.length < LONGEST_RELEASE_NAME && releaseName.split("-").at(-1)) || "");
      }
      for (const { name, kind } of [...changedIn(from.catalog, to.catalog), ...changedIn(to.catalog, from.catalog)]) {
        // A release can reach it by name, through a HelmChart or a generator, or through a source that includes it.
        for (const word of [name, "HelmChart", "ExternalArtifact", ...(kind === "GitRepository" ? [kind] : [])])
          this.#releaseWords.add(word);
      }
    }
    return uniq([held, next, base, head]).some((state) => this.pick(state).length > 0);
  }
}
