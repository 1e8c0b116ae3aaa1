// Tells the author whether a protection that the change adds reaches the built objects.

import { sumBy, uniq } from "es-toolkit";
import { groupBy } from "../../model/collections.ts";
import { objectsIn } from "../../model/inventory.ts";
import { annotationOf, idOf, isOwner, type KubeObject, keyOf } from "../../model/objects.ts";
import { isYamlFile } from "../../model/paths.ts";
import { MARKERS, PROTECTING_LINE } from "../../model/protections.ts";
import { sample } from "../../model/text.ts";
import { objectsOfFile, readAt } from "../../render/file-losses.ts";
import { couldBeNamed } from "../../render/kustomize/declarations.ts";
import { overrideOf } from "../../render/kustomize/overrides.ts";
import { type Tree, textOf } from "../../system/git/trees.ts";
import type { Sides } from "../cluster/sides.ts";
import { lineOf, pathsReadBy } from "../cluster/state.ts";
import { gainsProtection, OWNER_PROTECTIONS } from "../plan/concerns.ts";
import type { Concern, Plan } from "../plan/types.ts";
import type { JudgedCluster } from "../proof/judged-cluster.ts";
import { locate } from "./causes.ts";
import { about } from "./notices.ts";

const objectsAt = (tree: Tree, path: string): readonly KubeObject[] =>
  isYamlFile(path) ? readAt(tree, path, objectsOfFile) : [];

/**
 * The change adds a protection to a manifest in this file, but the built object lacks it, as when a patch removes it.
 */
function undoneIn(sides: Sides, file: string): Concern[] {
  const { span, head } = sides;
  const old = groupBy(objectsAt(span.base, file), keyOf);
  const added = objectsAt(span.head, file).flatMap((object) =>
    [MARKERS.Kustomization, ...OWNER_PROTECTIONS]
      .filter(({ isOn }) => isOn(object) && old.get(keyOf(object))?.some((each) => !isOn(each)))
      .map((protection) => ({ object, protection })),
  );
  const readers =
    added.length > 0 ? [...head.owners.values()].filter((owner) => pathsReadBy(owner).includes(file)) : [];
  return readers.flatMap((owner) =>
    added.flatMap(({ object, protection }) =>
      objectsIn(owner.own)
        .filter(
          (built) =>
            built.kind === object.kind &&
            !protection.isOn(built) &&
            couldBeNamed(object.name, built.name) &&
            locate(head, owner, built)?.file === file,
        )
        .map((built): Concern => {
          const by = overrideOf(lineOf(head, owner), protection);
          const message = `${idOf(built)} gets ${protection.words} in ${file}, but ${by ? `${by.file}:${by.line}` : "a patch"} undoes that, so it is not protected. Use flux-prune-guard protect, which proves its edit.`;
          const line = locate(head, owner, built)?.line ?? 1;
          return {
            ...about(sides, owner, built),
            rule: "ineffective",
            message,
            edit: { file, line, change: "edited" },
          };
        }),
    ),
  );
}

const protectingLines = (tree: Tree, path: string): number =>
  isYamlFile(path) ? readAt(tree, path, (file) => textOf(file).match(PROTECTING_LINE) ?? []).length : 0;

/**
 * The change adds a protection to a patch or a template, but no built object gains one, as when the target matches
 * nothing.
 */
function idlePatches(all: readonly JudgedCluster[]): Concern[] {
  const [first] = all;
  // Where a build cannot be seen, the protection may have reached one of its objects.
  const mayProtectSomething = ({ planned: { edits, concerns } }: JudgedCluster): boolean =>
    edits.some(gainsProtection) || concerns.some(({ rule }) => rule.startsWith("unseen"));
  if (!first || all.some(mayProtectSomething)) return [];
  const { base, head, readable } = first.span;
  const added = (path: string): number => protectingLines(head, path) - protectingLines(base, path);
  const isPatch = (path: string): boolean =>
    base.files.has(path) &&
    !objectsAt(head, path).some((object) => annotationOf(object, MARKERS.HelmRelease.key) && !isOwner(object));
  return (sumBy(readable, added) > 0 ? readable : [])
    .filter((path) => added(path) > 0 && isPatch(path) && !objectsAt(head, path).some(MARKERS.Kustomization.isOn))
    .map((file) => ({
      rule: "ineffective",
      cluster: "",
      message: `${file} gets a protection that reaches no object. Its target may match nothing, a parent may replace it, or a chart may need a new version. Use flux-prune-guard protect, which proves its edit.`,
    }));
}

export function protectionsAdded(all: readonly JudgedCluster[]): Partial<Plan> {
  const undone = all.flatMap((sides) => sides.span.readable.flatMap((file) => undoneIn(sides, file)));
  const gained = uniq(
    all.flatMap(({ planned: { edits } }) =>
      edits.filter((edit) => edit.before && gainsProtection(edit)).map(({ after }) => idOf(after)),
    ),
  );
  const note = `This change protects ${sample(gained.sort(), 10)}. That holds once Flux has applied it, so let it land before any removal.`;
  return {
    concerns: undone.length > 0 ? undone : idlePatches(all),
    protections: gained,
    notes: gained.length > 0 ? [note] : [],
  };
}
