// Finds the file and line to show for each removal. This is a best guess, and changes no object's fate.

import { uniq } from "es-toolkit";
import { cached } from "../../model/collections.ts";
import type { ObjectRef } from "../../model/objects.ts";
import { addressOf } from "../../model/owners.ts";
import {
  baseNameOf,
  directoriesOf,
  isIgnoreFile,
  isKustomizationFile,
  isWithin,
  type Location,
  parentOf,
} from "../../model/paths.ts";
import { lineOfEdit } from "../../render/file-losses.ts";
import { declarationOf } from "../../render/kustomize/declarations.ts";
import { directoriesIn, isConfiguration, isOurs } from "../../system/git/trees.ts";
import type { Sides } from "../cluster/sides.ts";
import { type Cluster, type OwnerState, pathsReadBy } from "../cluster/state.ts";
import type { Loss } from "../plan/context.ts";
import { outermostTaker } from "../plan/takers.ts";
import type { Edit, Plan } from "../plan/types.ts";
import type { JudgedCluster } from "../proof/judged-cluster.ts";

function editOf({ span: { base, head } }: Sides, file: string): Edit {
  const directory = [...directoriesOf([file])].findLast((each) => !directoriesIn(head).has(each));
  if (!head.files.has(file)) return { file, line: 1, change: "deleted", directory };
  return { file, line: lineOfEdit(base, head, file), change: "edited" };
}

/**
 * Where an owner's object is declared. If it comes from a chart, a template or another repository, no file here
 * declares it, so this gives the place of the owner's own manifest.
 */
export function locate(state: Cluster, owner: OwnerState | undefined, ref: ObjectRef): Location | undefined {
  if (!owner) return undefined;
  if (owner.job.inputs?.manifests.some(isOurs)) return declarationOf(owner.job.inputs, ref);
  return locate(state, state.owners.get(owner.parent ?? ""), owner.object);
}

/** The changed files that can have changed an owner's inventory, the likeliest first. */
function suspectsOf(sides: JudgedCluster, key: string, seen: Set<string> = new Set()): string[] {
  if (seen.has(key)) return [];
  seen.add(key);
  const { base, head } = sides;
  const { paths } = sides.span;
  const { root } = base;
  const owners = uniq([base, head, sides.held, sides.next]).flatMap((state) => state.owners.get(key) ?? []);
  const inputs = owners.filter(({ job }) => job.inputs).flatMap(pathsReadBy);
  // The files that declare the owner itself, and the sources, values and variables that it looks up.
  const declared = [head, base].flatMap((state) => {
    const owner = state.owners.get(key);
    const read =
      owner?.job.lookups.flatMap(({ found }) => (found?.provider ? [[found.provider, found.object] as const] : [])) ??
      [];
    const places = owner ? [[owner.parent ?? key, owner.object] as const, ...read] : [];
    return places.flatMap(([holder, object]) => locate(state, state.owners.get(holder), object)?.file ?? []);
  });
  const suspects = [
    ...inputs.filter(isKustomizationFile),
    ...[...paths].filter((path) => isIgnoreFile(path)),
    ...declared,
    ...(key === base.rootKey && root.instance ? [root.instance.file] : []),
    ...inputs,
    ...[...paths].filter((path) => owners[0]?.job.chart === "local" && baseNameOf(path) === "Chart.yaml"),
    ...owners.flatMap(pathsReadBy),
  ].filter((path) => paths.has(path));
  return suspects.length > 0
    ? suspects
    : owners.flatMap(({ parent }) => (parent ? suspectsOf(sides, parent, seen) : []));
}

/** Points each removal and concern at the line that declared its object, and at the edit behind it. */
export function withCauses(sides: JudgedCluster): Plan {
  const { base, head, held } = sides;
  const { plan, losses, concerns, changed } = sides.planned;
  const { paths } = sides.span;
  const suspects = new Map<string, string[]>();
  const edits = new Map<string, Edit>();
  const byAddress = new Map(losses.map((loss) => [addressOf(loss.owner.target, loss.object), loss]));
  const fallback = [...paths].filter(isConfiguration);

  // A change edits pvc.yaml, and also drops it from kustomization.yaml. The edit is then not why the claim goes.
  const isUnlisted = (key: string, file: string): boolean => {
    const [before, after] = [base, head].map(({ owners }) => owners.get(key));
    if (!before || !after || !head.tree.files.has(file)) return false;
    return pathsReadBy(before).includes(file) && !pathsReadBy(after).includes(file);
  };

  // Blames the object's own file if that changed, or else the nearest changed kustomization.yaml above it, or else the
  // likeliest suspect, or else the only configuration file that changed.
  const editFor = (key: string, at: Location | undefined): Edit | undefined => {
    const files = cached(suspects, key, () => suspectsOf(sides, key));
    const above = files.filter((file) => at && isKustomizationFile(file) && isWithin(parentOf(file), at.file));
    const nearest = above.sort((a, b) => b.length - a.length)[0];
    const own = at && paths.has(at.file) && !(nearest && isUnlisted(key, at.file)) ? at.file : undefined;
    const file = own ?? nearest ?? files[0] ?? (fallback.length === 1 ? fallback[0] : undefined);
    return file === undefined ? undefined : cached(edits, file, () => editOf(sides, file));
  };
  const declaredAt = ({ owner, object }: Loss): Location | undefined =>
    locate(base, base.owners.get(owner.key), object) ?? locate(held, held.owners.get(owner.key), object);
  const causes = new Map<Loss, Edit | undefined>();

  return {
    ...plan,
    changedOwners: changed.size,
    removals: losses.map((loss) => {
      const outermost = outermostTaker(byAddress, loss);
      return {
        ...loss.removal,
        declaredAt: declaredAt(loss),
        edit: cached(causes, outermost, () => editFor(outermost.owner.key, declaredAt(outermost))),
      };
    }),
    concerns: concerns.map(({ owner, object, concern }) => {
      const loss = byAddress.get(addressOf(owner.home, object));
      const outermost = loss && outermostTaker(byAddress, loss);
      const edit = outermost
        ? editFor(outermost.owner.key, declaredAt(outermost))
        : editFor(owner.key, locate(head, head.owners.get(owner.key), object));
      return { ...concern, edit };
    }),
  };
}
