// What helm-controller deletes when a HelmRelease stays and changes.

import { uninstallExclusion } from "../../model/exclusions.ts";
import { textAt } from "../../model/fields.ts";
import { objectsIn } from "../../model/inventory.ts";
import { isHelmRelease, type KubeObject, keyOf, specOf } from "../../model/objects.ts";
import { type Owner, releaseTargetOf } from "../../model/owners.ts";
import { asName } from "../../model/quoting.ts";
import { describeWait } from "../../model/stalls.ts";
import type { Context, Loss, Outcome } from "./context.ts";
import { doubtAbout } from "./guessed.ts";
import { hookLosses } from "./hooks.ts";
import { afterHandover } from "./moves.ts";
import { excluded, LEFT_BEHIND, lostToOtherBuilds, pruned, staleIn } from "./prune.ts";
import { remediationOf } from "./remediation.ts";
import type { OwnerChange } from "./types.ts";

function chartNames(before: Owner, after: Owner): [string | undefined, string | undefined] {
  const [old, next] = [before.inventory, after.inventory];
  // The name in Chart.yaml is known only once the chart is built. The spec's name for the chart can differ from it, so
  // never compare one with the other.
  return old.state === "built" && next.state === "built"
    ? [old.chartName, next.chartName]
    : [before.chartName, after.chartName];
}

/** What in this edit makes helm-controller uninstall the release and install it again, if anything. */
export function reinstallReason(before: Owner, after: Owner): string | undefined {
  const [old, next] = [
    releaseTargetOf(before.applied ?? before.object),
    releaseTargetOf(after.applied ?? after.object),
  ];
  const inPlace = textAt(specOf(after.object), "upgrade", "chartNameChangeStrategy") === "InPlaceUpdate";
  const fields: [string, string | undefined, string | undefined][] = [
    ["release name", old.releaseName, next.releaseName],
    ["target namespace", old.targetNamespace, next.targetNamespace],
    ["storage namespace", old.storageNamespace, next.storageNamespace],
  ];
  if (!inPlace) fields.push(["chart name", ...chartNames(before, after)]);
  const changed = fields.find(([, from, to]) => from && to && from !== to);
  return changed && `the ${changed[0]} changes from ${asName(changed[1] ?? "")} to ${asName(changed[2] ?? "")}`;
}

/** One release under its owner in the base, and under the owner that upgrades it. */
type Upgrade = Required<Pick<OwnerChange, "key" | "before" | "after">>;

/**
 * A new HelmRelease can name the same Helm release as an existing one. Helm then treats it as an upgrade, and deletes
 * whatever the new chart lacks. Each result has the old HelmRelease as `before`, and the new one as `after`.
 */
export function takeoversIn(changes: readonly OwnerChange[]): Upgrade[] {
  const releaseOf = ({ target, object }: Owner): string => JSON.stringify([target, releaseTargetOf(object)]);
  const successors = new Map(
    changes.flatMap(({ before, after }) =>
      !before && after && isHelmRelease(after.object) ? [[releaseOf(after), after]] : [],
    ),
  );
  return changes.flatMap(({ key, before }) => {
    const after = before && successors.size > 0 && isHelmRelease(before.object) && successors.get(releaseOf(before));
    return after ? [{ key, before, after }] : [];
  });
}

const NEW_CHART =
  "The new chart drops it under the old values, and can be installed before the new values arrive. Make the chart work with both first.";

/** What an upgrade deletes: the objects that the new render lacks, and the hooks that it runs again. */
export function upgradeLosses(context: Context, { key, before, after }: Upgrade): Loss[] {
  const { waiting } = after;
  const { otherBuilds, firstPass, underOldValues } = context.owners.get(key) ?? {};
  const isStaleAtFirst = staleIn(before, firstPass);
  const lostAtFirstPass = (object: KubeObject): Outcome | undefined =>
    isStaleAtFirst(object) && pruned(context, before, object).fate !== "kept"
      ? { fate: "at-risk", reason: NEW_CHART }
      : undefined;
  const isStale = staleIn(before, after.inventory);
  const isStaleUnderOldValues = staleIn(before, underOldValues);
  const overwritten = lostToOtherBuilds(context, [before, after], otherBuilds);
  const upgrades = before.fingerprint !== after.fingerprint && after.inventory.state === "built";
  const fleeting = before.inventory.state === "built" ? before.inventory.fleeting : undefined;
  const dropped = objectsIn(before.inventory).flatMap((object) => {
    // We may render an object on both sides that a real upgrade drops, as when its name has a random part.
    const whyFleeting = upgrades ? fleeting?.get(keyOf({ ...object, namespace: "" })) : undefined;
    const asRendered =
      isStale(object) || whyFleeting
        ? pruned(context, after, object, waiting)
        : (lostAtFirstPass(object) ?? overwritten(object));
    const doubt = asRendered?.fate === "deleted" && (whyFleeting ?? doubtAbout(before, after, object));
    const outcome: Outcome | undefined = doubt ? { fate: "at-risk", reason: doubt } : asRendered;
    const tidied = (isStale(object) && isStaleUnderOldValues(object)) || undefined;
    if (whyFleeting && outcome?.fate === "kept") return [];
    return (outcome && afterHandover(context, { owner: before, object, cause: "upgraded", tidied, ...outcome })) ?? [];
  });
  return [...(upgrades ? hookLosses(before, after, "upgrade", waiting ? "deferred" : "deleted") : []), ...dropped];
}

/** What a HelmRelease that stays deletes: all of it on a reinstall, or what an upgrade drops. */
export function releaseLosses(context: Context, { key, before, after }: OwnerChange): Loss[] {
  if (!before || !after) return [];
  const loseEverything = (outcomeOf: (object: KubeObject) => Omit<Loss, "owner" | "object">): Loss[] =>
    objectsIn(before.inventory).flatMap(
      (object) => afterHandover(context, { owner: before, object, ...outcomeOf(object) }) ?? [],
    );
  if (before.target !== after.target) return loseEverything(() => ({ cause: "upgraded", ...LEFT_BEHIND }));
  const reinstall = reinstallReason(before, after);
  const uninstall: Outcome | undefined = reinstall
    ? { fate: "deleted", reason: `The release is uninstalled, because ${reinstall}.` }
    : remediationOf(before, after);
  if (!uninstall) return upgradeLosses(context, { key, before, after });

  const { fate, reason }: Outcome = after.waiting
    ? { fate: "deferred", reason: describeWait(after.waiting) }
    : uninstall;
  return [
    ...loseEverything((object) => ({
      cause: "uninstalled",
      move: "reinstalled",
      ...excluded(uninstallExclusion(object), fate, reason),
    })),
    ...hookLosses(before, before, "uninstall", fate),
    ...hookLosses(before, after, "install", fate),
  ];
}
