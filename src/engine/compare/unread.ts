import { uniq } from "es-toolkit";
import { blindSpot } from "../../model/inventory.ts";
import { HELM_GROUP, idOf, isKustomization, isResourceSet, KUSTOMIZE_GROUP, specOf } from "../../model/objects.ts";
import { isIgnoreFile, isKustomizationFile, isYamlFile } from "../../model/paths.ts";
import { sample } from "../../model/text.ts";
import { entriesOfFile, losesEntries, readAt } from "../../render/file-losses.ts";
import { onlyAdds } from "../../render/past/documents.ts";
import { hasCharts, namedIn } from "../../render/readable.ts";
import type { TreeFile } from "../../system/git/trees.ts";
import { isLoaded, mayHold, type Tree, textOf } from "../../system/git/trees.ts";
import type { Span } from "../cluster/sides.ts";
import { NEVER_APPLIED, type OwnerState, pathsReadBy } from "../cluster/state.ts";
import type { Concern } from "../plan/types.ts";
import type { JudgedCluster } from "../proof/judged-cluster.ts";

const DEFAULTED_PATH = /\bpath["']?: .*\$\{(\w+):?[=-]/g;

const mayDeclareOwners = ({ object, job }: OwnerState): boolean =>
  [...job.files].some((file) => isLoaded(file) && mayHold(file, KUSTOMIZE_GROUP)) ||
  (!isKustomization(object) && JSON.stringify(specOf(object)).includes(KUSTOMIZE_GROUP)) ||
  (isResourceSet(object) && JSON.stringify(specOf(object)).includes(HELM_GROUP)) ||
  job.inputs?.error !== undefined;

/** An owner whose inputs, or whose children, are not known. */
function blindOwner(owners: readonly OwnerState[]): string | undefined {
  const hidesChildren = (owner: OwnerState): boolean =>
    (owner.inventory.state === "unseen" || owner.inventory === NEVER_APPLIED) && mayDeclareOwners(owner);
  // A path that has never existed suggests a wrong mapping or variable, so the owner may really read other files.
  const isLost = ({ job, own, inventory }: OwnerState): boolean =>
    job.pathMissing ? inventory === NEVER_APPLIED : own.state === "broken" && !job.inputs;
  const blind = owners.find(
    (owner) => hidesChildren(owner) || (isKustomization(owner.object) && (owner.job.unmapped || isLost(owner))),
  );
  if (!blind) return undefined;
  const advice = blind.job.unmapped
    ? `Tell the policy what it reads (${blind.job.unmapped}).`
    : `That cannot be told, because ${blindSpot(blind.own)}.`;
  return `${idOf(blind.object)} may. ${advice}`;
}

/** A child's path was built with a variable's default, though the cluster may set that variable. */
function defaultedPath(owner: OwnerState): string[] {
  const { object, job } = owner;
  const { inputs, variables } = job;
  if (!variables?.open || !mayDeclareOwners(owner)) return [];
  return (inputs?.manifests ?? [])
    .filter(isLoaded)
    .flatMap((file) => [...textOf(file).matchAll(DEFAULTED_PATH)].map(([, name = ""]) => name))
    .filter((name) => !Object.hasOwn(variables.values, name))
    .map(
      (name) =>
        `a child of ${idOf(object)} may. Its path depends on ${name}: give that a value under variables in the policy.`,
    );
}

const ownersIn = (all: readonly JudgedCluster[]): OwnerState[] =>
  all.flatMap(({ base, held }) => uniq([base, held]).flatMap(({ owners }) => [...owners.values()]));

/** The files that lose manifests, and that no owner of the base reads. */
export function lostUnread(all: readonly JudgedCluster[]): string[] {
  const span = all[0]?.span;
  if (!span) return [];
  const read = new Set(ownersIn(all).flatMap(pathsReadBy));
  return span.readable.filter(
    (path) => isYamlFile(path) && !read.has(path) && losesEntries(span.base, span.head, path),
  );
}

/** The manifests and lists that no owner of the base reads, and that the change does more to than add to. */
export function editedUnread(all: readonly JudgedCluster[]): string[] {
  const read = new Set(ownersIn(all).flatMap(pathsReadBy));
  return (all[0]?.span.readable ?? []).filter((path) => {
    const [before, after] = [all[0]?.span.base.files.get(path), all[0]?.span.head.files.get(path)];
    return (
      !read.has(path) &&
      all[0] &&
      readAt(all[0].span.base, path, entriesOfFile).length > 0 &&
      !onlyAdds({ path, before, after })
    );
  });
}

/** Manifests go that no checked owner reads, while some owner may read this repository in a way that we cannot see. */
export function unreadRemovals(all: readonly JudgedCluster[]): Concern[] {
  const lost = lostUnread(all);
  if (lost.length === 0) return [];
  const owners = ownersIn(all);
  const reader = blindOwner(owners) ?? owners.flatMap(defaultedPath)[0];
  const message = `Manifests go from ${sample(lost)}, which no checked owner reads, but ${reader}`;
  return reader ? [{ rule: "unseen-change", cluster: "", message }] : [];
}

/** Whether an owner that nobody has found could make something of one of these files. */
function couldFeedAnOwner({ base, head }: Span, paths: readonly string[]): boolean {
  const isManifest = (file: TreeFile | undefined): boolean =>
    file !== undefined &&
    isYamlFile(file.path) &&
    ["apiVersion", "kind", "metadata"].every((word) => mayHold(file, word));
  const feeds = (tree: Tree): boolean => {
    const lists = [...tree.files.values()].filter((file) => isKustomizationFile(file.path));
    return (
      hasCharts(tree) || paths.some((path) => isManifest(tree.files.get(path))) || paths.some(namedIn(lists, paths))
    );
  };
  return paths.length > 0 && (paths.some(isKustomizationFile) || paths.some(isIgnoreFile) || [base, head].some(feeds));
}

/** Whether a changed file is read by no owner so far, so that one behind a skipped build may read it. */
export function isUnaccounted(span: Span, all: readonly JudgedCluster[]): boolean {
  const owners = all.flatMap(({ base, head }) => [...base.owners.values(), ...head.owners.values()]);
  const read = new Set(owners.flatMap(pathsReadBy));
  return (
    lostUnread(all).length > 0 ||
    couldFeedAnOwner(
      span,
      span.readable.filter((path) => !read.has(path)),
    )
  );
}
