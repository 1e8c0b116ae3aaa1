// Changed files that no known owner reads. They are harmless, unless an owner that we cannot see reads them.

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

/** Names an owner whose files or children are not known, to end the sentence "… no checked owner reads, but …". */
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

/** The manifests and kustomization files that no owner of the base reads, and whose change is more than an addition. */
export function editedUnread(all: readonly JudgedCluster[]): string[] {
  const span = all[0]?.span;
  if (!span) return [];
  const read = new Set(ownersIn(all).flatMap(pathsReadBy));
  return span.readable.filter(
    (path) =>
      !read.has(path) &&
      readAt(span.base, path, entriesOfFile).length > 0 &&
      !onlyAdds({ path, before: span.base.files.get(path), after: span.head.files.get(path) }),
  );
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

/** Whether one of these files could be part of a build, if there were an owner that we have not found. */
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

/** Whether no owner found so far reads some changed file. A build that was skipped may declare an owner that does. */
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
