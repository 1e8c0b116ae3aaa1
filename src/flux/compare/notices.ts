import { isDeepStrictEqual } from "node:util";
import { uniqueBy } from "../../collections.ts";
import { SHALLOW_ADVICE } from "../../git/history.ts";
import { textAt } from "../../model/fields.ts";
import { idOf, isHelmRelease, type KubeObject, refOf, specOf } from "../../model/objects.ts";
import { ancestorsOf, clusterName, objectsIn, ownerRefOf } from "../../plan/owners.ts";
import type { ClusterPlan } from "../../plan/plan.ts";
import { newlyForced } from "../../plan/recreation.ts";
import type { Concern, Owner, Plan } from "../../plan/types.ts";
import { hasPlaceholder } from "../build/variables.ts";
import type { Node } from "../recipe.ts";
import { NEVER_APPLIED } from "../snapshot/backlog.ts";
import { type Pair, pairsOf, type Sides } from "./sides.ts";

const about = (
  { root }: Sides,
  owner: Owner,
  object: KubeObject = owner.object,
): Omit<Concern, "rule" | "message"> => ({
  cluster: clusterName(root.cluster, owner.target),
  owner: ownerRefOf(owner),
  object: refOf(object),
});

/** The root's directory is gone, and the root still points at it. */
function isClusterRemoved({ base, head }: Sides): boolean {
  const [before, after] = [base, head].map(({ nodes, rootKey }) => nodes.get(rootKey));
  const pathOf = (node: Node | undefined): string => textAt(node && specOf(node.object), "path");
  return after?.recipe.pathMissing === true && !before?.recipe.pathMissing && pathOf(before) === pathOf(after);
}

function breakage(sides: Sides, { before, after }: Pair, finalized: ReadonlySet<string>): Partial<Plan> {
  if (after?.own.state !== "broken" || finalized.has(after.key)) return {};
  const { head, root } = sides;
  const id = idOf(after.object);
  if (before?.own.state === "broken") {
    // A root that has never built hides its whole cluster, whatever the change touches.
    const blinds = after.key === head.rootKey && before.inventory === NEVER_APPLIED.inventory;
    if (blinds && root.guessed) {
      return {
        errors: [
          `The entry ${root.cluster} has never built. Name the directory that Flux is bootstrapped to: ${after.own.reason}`,
        ],
      };
    }
    const message = `${id} builds on neither side, so what it will delete cannot be seen: ${after.own.reason}.`;
    return before.recipe.key === after.recipe.key && !blinds
      ? {}
      : { concerns: [{ ...about(sides, after), rule: "unseen-change", message }] };
  }
  // Its files going with it is what its removal looks like.
  const line = [after, ...ancestorsOf(after, (key) => head.nodes.get(key ?? ""))];
  if (isClusterRemoved(sides) || line.some(({ key, parent }) => parent === undefined && key !== head.rootKey))
    return {};
  return {
    errors: [
      `${id} of ${root.cluster} does not build after this change, so Flux would stop applying it: ${after.own.reason}`,
    ],
  };
}

/** A mapping says where a source's content is, and nothing of what another URL or ref holds. */
function movedMappings(sides: Sides, { before, after }: Pair): Concern[] {
  const { sources } = sides.base.builder.workspace.settings;
  const where = (object: KubeObject | undefined): unknown[] =>
    ["url", "ref", "bucketName"].map((key) => object && specOf(object)[key]);
  return (before && after && !isHelmRelease(after.object) ? before.lookups : []).flatMap(
    ({ ref, found }): Concern[] => {
      const next = sides.head.find(before?.home ?? "", ref);
      const moved =
        Object.hasOwn(sources, idOf(ref)) && found && !isDeepStrictEqual(where(found.object), where(next?.object));
      const message = `${idOf(ref)} gets another URL or ref, and its mapping does not show what that holds.`;
      return after && moved && before?.recipe.key === after.recipe.key
        ? [{ ...about(sides, after), rule: "unseen-change", message }]
        : [];
    },
  );
}

/** SOPS hides which value changed, and one that is part of a name would rename its object. */
function resealed(sides: Sides, { before, after }: Pair): Concern[] {
  const named = objectsIn(after?.own).find((object) => hasPlaceholder(idOf(object)));
  if (!before || !after || !named || before.recipe.sealed === after.recipe.sealed) return [];
  const message = `The encrypted variables of ${idOf(after.object)} change, and a new value would rename ${idOf(named)}.`;
  return [{ ...about(sides, after), rule: "unseen-change", message }];
}

/** Whether force has a rejected edit to carry out shows only in history. */
function forcedBlindly(sides: Sides, pair: Pair): Concern[] {
  const { after } = pair;
  if (!after || !sides.base.tree.reader.repository.shallow || newlyForced(pair).length === 0) return [];
  const message = `Objects of ${idOf(after.object)} come under force, which also carries out earlier edits that were rejected. ${SHALLOW_ADVICE}`;
  return [{ ...about(sides, after), rule: "unseen-change", message }];
}

function unknownVariables(sides: Sides, { losses }: ClusterPlan): Concern[] {
  const unsure = losses.filter(({ object, fate }) => fate !== "kept" && hasPlaceholder(idOf(object)));
  return uniqueBy(unsure, ({ owner }) => owner.key).map(({ owner, object }) => ({
    ...about(sides, owner, object),
    rule: "unknown-variable",
    message: `The name of ${idOf(object)} has a variable that only the cluster knows. Give it a value under variables in the policy.`,
  }));
}

/** What the builds themselves have to say, besides removals. */
export function noticesOf(sides: Sides, result: ClusterPlan): Partial<Plan>[] {
  const { cluster } = sides.root;
  const pairs = pairsOf(sides);
  const message = `${cluster} is gone, so its root stops with an error and prunes nothing. The cluster itself keeps running.`;
  const removed: Concern[] = isClusterRemoved(sides) ? [{ rule: "cluster-removed", cluster, message }] : [];
  return [
    ...pairs.map((pair) => breakage(sides, pair, result.finalized)),
    {
      concerns: [
        ...removed,
        ...pairs.flatMap((pair) => [movedMappings, resealed, forcedBlindly].flatMap((notice) => notice(sides, pair))),
        ...unknownVariables(sides, result),
      ],
    },
  ];
}
