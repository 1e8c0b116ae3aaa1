// Data that a new object replaces. The new one starts empty, whether the old one is deleted or kept.

import { groupBy } from "../../model/collections.ts";
import { listAt, textAt } from "../../model/fields.ts";
import { idOf, isHelmRelease, isOwner, type KubeObject, refOf } from "../../model/objects.ts";
import { addressOf, addressOfHolding, keyInCluster } from "../../model/owners.ts";
import { podSpecOf } from "../../model/references.ts";
import { type Loss, withAddedReason } from "./context.ts";
import type { ObjectEdit } from "./edits.ts";
import { takerChains } from "./takers.ts";
import type { Plan, Removal } from "./types.ts";

const CLAIM = { group: "", kind: "PersistentVolumeClaim" };

/** The name of the claim that a workload mounts at each path. */
function claimsByPath(workload: KubeObject): Map<string, string> {
  const pod = podSpecOf(workload);
  const claims = new Map(
    listAt(pod, "volumes").map((each) => [textAt(each, "name"), textAt(each, "persistentVolumeClaim", "claimName")]),
  );
  const mounts = listAt(pod, "containers").flatMap((container) => listAt(container, "volumeMounts"));
  return new Map(
    mounts.flatMap((mount): [string, string][] => {
      const claim = claims.get(textAt(mount, "name"));
      return claim ? [[textAt(mount, "mountPath"), claim]] : [];
    }),
  );
}

/** Names the successor of each claim whose mount a new claim takes, as when a chart renames `wiki-pages` to `wiki-store`. */
export function withSuccessors(losses: readonly Loss[], edits: readonly ObjectEdit[]): Loss[] {
  const newClaims = new Map(
    edits
      .filter(({ before, after }) => !before && after.kind === CLAIM.kind)
      .map(({ owner, after }) => [addressOf(owner.target, after), after]),
  );
  if (newClaims.size === 0) return [...losses];
  // A chart often renames the workload along with the claim. In a Kustomization, a new workload may be another app.
  const dropped = groupBy(
    losses.filter(({ owner }) => isHelmRelease(owner.object)),
    ({ owner }) => owner.key,
  );
  const successors = new Map<string, KubeObject>();
  for (const { owner, before, after } of edits) {
    const earlier = before ? [before] : (dropped.get(owner.key) ?? []).map(({ object }) => object);
    const addressIn = ({ namespace }: KubeObject, name: string): string =>
      addressOf(owner.target, { ...CLAIM, namespace, name });
    for (const [path, name] of claimsByPath(after)) {
      const successor = newClaims.get(addressIn(after, name));
      for (const workload of earlier) {
        const old = claimsByPath(workload).get(path);
        if (old && successor) successors.set(addressIn(workload, old), successor);
      }
    }
  }
  return losses.map((loss) => {
    const successor = successors.get(addressOfHolding(loss));
    if (!successor) return loss;
    return withAddedReason({ ...loss, successor: refOf(successor) }, `${idOf(successor)} takes its place.`);
  });
}

/** Marks what leaves one cluster and arrives in another. Flux copies no data between the two. */
export function withClusterMoves(plan: Plan): Plan {
  if (plan.clusters.length < 2) return plan;
  const additions = new Set(plan.additions);
  const chainOf = takerChains(plan.removals);
  // A release that is only added is not rendered, so its arrival stands for that of its objects.
  const destinationOf = (removal: Removal): string | undefined => {
    const movers = chainOf(removal).filter((each) => each === removal || isOwner(each));
    return plan.clusters.find(
      (cluster) =>
        cluster !== removal.cluster && movers.some((each) => additions.has(keyInCluster({ ...each, cluster }))),
    );
  };
  const removals = plan.removals.map((removal): Removal => {
    const toCluster = removal.fate === "kept" || removal.move ? undefined : destinationOf(removal);
    if (!toCluster) return removal;
    const moved: Removal = { ...removal, move: "relocated", toCluster };
    return withAddedReason(moved, `It moves to ${toCluster}, where it starts empty.`);
  });
  return { ...plan, removals };
}
